//! Text in the phone's own fonts, shaped and drawn by Android. Any thread may do this.

use jni::objects::{JObject, JValue};

use crate::members::*;
use crate::{Java, Result};

/// `Paint.ANTI_ALIAS_FLAG` and `Paint.SUBPIXEL_TEXT_FLAG`.
const SMOOTH: i32 = 0x01 | 0x80;

/// A size, weight and colour of text.
pub struct Paint<'frame>(JObject<'frame>);

impl<'frame> Paint<'frame> {
    /// `size` is in pixels.
    pub fn new(
        java: &mut Java<'_, 'frame>,
        size: f32,
        is_bold: bool,
        [red, green, blue]: [u8; 3],
    ) -> Result<Self> {
        let paint = java.construct(NEW_PAINT, &[SMOOTH.into()])?;
        // `Typeface.NORMAL` is 0, and `Typeface.BOLD` is 1.
        let typeface = java.static_object(DEFAULT_TYPEFACE, &[i32::from(is_bold).into()])?;
        java.call(&paint, SET_TYPEFACE, &[(&typeface).into()])?;
        java.call(&paint, SET_TEXT_SIZE, &[size.into()])?;
        java.call(&paint, SET_COLOR, &[i32::from_be_bytes([0xFF, red, green, blue]).into()])?;
        Ok(Self(paint))
    }

    /// How many pixels wide `line` is.
    pub fn measure(&self, java: &mut Java, line: &str) -> Result<f32> {
        let line = java.string(line)?;
        java.call(&self.0, MEASURE_TEXT, &[(&line).into()])?.f().map_err(|error| error.to_string())
    }

    /// `line` in a picture of this size, as red, green, blue and alpha that is not premultiplied.
    pub fn draw(
        &self,
        java: &mut Java,
        line: &str,
        [width, height]: [u16; 2],
        baseline: f32,
    ) -> Result<Vec<u8>> {
        let mut pixels = vec![0; usize::from(width) * usize::from(height)];
        let (width, height) = (JValue::Int(width.into()), JValue::Int(height.into()));
        let (format, line) = (java.string("ARGB_8888")?, java.string(line)?);
        let format = java.static_object(BITMAP_CONFIG, &[(&format).into()])?;
        let bitmap = java.static_object(CREATE_BITMAP, &[width, height, (&format).into()])?;
        let canvas = java.construct(NEW_CANVAS, &[(&bitmap).into()])?;
        let place = [(&line).into(), 0.0_f32.into(), baseline.into(), (&self.0).into()];
        java.call(&canvas, DRAW_TEXT, &place)?;

        let (array, zero) = (java.catch(|env| env.new_int_array(pixels.len() as i32))?, 0.into());
        java.call(&bitmap, GET_PIXELS, &[(&array).into(), zero, width, zero, zero, width, height])?;
        java.catch(|env| env.get_int_array_region(&array, 0, &mut pixels))?;
        Ok(pixels.into_iter().flat_map(|argb| argb.rotate_left(8).to_be_bytes()).collect())
    }
}
