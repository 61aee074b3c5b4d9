//! The web app: the game as WebAssembly, in the page that `web/` holds.

mod bindgen;
mod checks;
mod serve;
mod site;
mod template;

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use brotli::enc::BrotliEncoderParams;

use crate::setup::needs::{self, Need};
use crate::{cross, licences, shell};
use site::Site;

/// To build the app.
pub const NEEDS: &[Need] = &[needs::RUST_SRC];

/// The most that a first visit may download, in gzipped bytes.
const BUDGET: usize = 3_500_000;

/// What to build the app from, and what to do with it.
#[derive(clap::Args)]
pub struct Options {
    /// Then serve it; give 0.0.0.0:8080 to let a phone on your network in
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = "127.0.0.1:8080")]
    serve: Option<SocketAddr>,
    /// Then lint the page and run the browser tests
    #[arg(long)]
    test: bool,
    /// Build quickly, for trying a change: the download is large, and not held to its budget
    #[arg(long, conflicts_with = "test")]
    dev: bool,
    /// Use this conic_golf.wasm from an earlier build, and do not compile the game
    #[arg(long, value_name = "FILE")]
    wasm: Option<PathBuf>,
}

impl Options {
    /// Build the app and test it.
    pub const TEST: Self = Self { serve: None, test: true, dev: false, wasm: None };

    /// What the machine must have for all that is asked.
    pub fn needs(&self) -> Vec<Need> {
        [NEEDS, if self.test { checks::NEEDS } else { &[] }].concat()
    }
}

/// Builds the app into `dist/web`. With `may_install`, fetches the tools that it lacks.
pub fn build(options: &Options, may_install: bool) -> Result<()> {
    let root = shell::workspace_root()?;
    let bindgen = bindgen::find(&root, may_install)?;
    let (target, finish): (_, fn(_) -> _) = match options.dev {
        true => (cross::WEB_DEV, |wasm| pack(wasm, 1)),
        false => (cross::WEB, |wasm| pack(wasm, 11)),
    };
    let wasm = match &options.wasm {
        Some(wasm) => wasm.clone(),
        None => target.build("game", &[])?.join("conic_golf.wasm"),
    };
    let unpacker = target.build("unbrotli", &[])?.join("unbrotli.wasm");
    let unpacker = bindgen::bind(&bindgen, &unpacker, "unbrotli", Ok)?;
    let game =
        bindgen::bind(&bindgen, &wasm, if options.dev { "game-dev" } else { "game" }, finish)?;
    let site = Site::assemble(&root, &game, &unpacker)?;
    let folder = root.join("dist").join("web");
    site.write(&folder)?;
    if options.dev {
        eprintln!("Built {}, which is not for publishing", folder.display());
    } else {
        // It is published beside the app, and no visit downloads it.
        fs::write(folder.join(licences::FILE), cross::WEB.licences(&["game", "unbrotli"])?)?;
        let size = site.gzipped_size();
        eprintln!("Built {}: a first visit downloads {size} bytes gzipped", folder.display());
        check_budget(size)?;
    }

    if options.test {
        checks::run(&root.join("web"), may_install)?;
    }
    options.serve.map_or(Ok(()), |address| serve::forever(&site, address))
}

/// Builds the app, and takes its pictures into `dist/screenshots` and `docs/images`.
pub fn screenshots(may_install: bool) -> Result<()> {
    build(&Options { test: false, ..Options::TEST }, may_install)?;
    checks::take_screenshots(&shell::workspace_root()?.join("web"), may_install)
}

/// Brotli, whose best `quality` of 11 takes about a minute. The page unpacks it, since hosts offer only
/// gzip.
fn pack(wasm: Vec<u8>, quality: i32) -> Result<Vec<u8>> {
    let settings = BrotliEncoderParams { quality, lgwin: 24, ..Default::default() };
    let mut packed = Vec::new();
    brotli::BrotliCompress(&mut wasm.as_slice(), &mut packed, &settings)?;
    Ok(packed)
}

fn check_budget(size: usize) -> Result<()> {
    ensure!(size <= BUDGET, "the web app is {} bytes over its budget of {BUDGET}", size - BUDGET);
    Ok(())
}

/// A hash for file names. It may differ between toolchains, which is harmless: so does the wasm.
fn hash(contents: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_byte_over_three_and_a_half_megabytes_fails_the_build() {
        assert!(super::check_budget(3_500_000).is_ok());
        assert!(super::check_budget(3_500_001).unwrap_err().to_string().contains(" 1 bytes over"));
    }
}
