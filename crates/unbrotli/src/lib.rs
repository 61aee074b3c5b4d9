//! A brotli decoder for the web page, as a small WebAssembly module of its own.

use std::io::Write;

use brotli_decompressor::DecompressorWriter;
use wasm_bindgen::prelude::*;

const BUFFER_BYTES: usize = 1 << 16;

/// Decompresses one stream, chunk by chunk as it arrives.
#[wasm_bindgen]
pub struct Unpacker(DecompressorWriter<Vec<u8>>);

#[wasm_bindgen]
impl Unpacker {
    /// A decoder at the start of a stream.
    pub fn start() -> Self {
        Self(DecompressorWriter::new(Vec::new(), BUFFER_BYTES))
    }

    /// Adds `piece` to the input, and returns the newly decompressed bytes.
    pub fn unpack(&mut self, piece: &[u8]) -> Result<Vec<u8>, JsError> {
        self.0.write_all(piece).map_err(|_| JsError::new("damaged brotli"))?;
        Ok(std::mem::take(self.0.get_mut()))
    }
}
