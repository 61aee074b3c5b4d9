//! Text in the browser's own fonts.

use wasm_bindgen::prelude::*;

use crate::platform::Pen;

#[wasm_bindgen(js_namespace = conicGolf)]
extern "C" {
    #[wasm_bindgen(js_name = measureLine)]
    fn measure_line(line: &str, font: &str) -> f32;
    #[wasm_bindgen(js_name = drawLine)]
    fn draw_line(
        line: &str,
        font: &str,
        color: &[u8],
        width: u16,
        height: u16,
        baseline: f32,
    ) -> Vec<u8>;
}

/// How many pixels wide `line` is.
pub fn measure(line: &str, pen: Pen) -> Option<f32> {
    Some(measure_line(line, &font(pen)))
}

/// `line` in a picture of this size, as red, green, blue and alpha that is not premultiplied.
pub fn draw(line: &str, pen: Pen, [width, height]: [u16; 2], baseline: f32) -> Option<Vec<u8>> {
    Some(draw_line(line, &font(pen), &pen.color, width, height, baseline))
}

fn font(Pen { size, is_bold, .. }: Pen) -> String {
    format!("{} {size}px system-ui, sans-serif", if is_bold { "bold" } else { "normal" })
}
