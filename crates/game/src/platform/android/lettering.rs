//! Text in the phone's own fonts.

use android_java::lettering::Paint;
use android_java::{Java, Result};

use super::entry::with_activity;
use crate::platform::Pen;

/// How many pixels wide `line` is.
pub fn measure(line: &str, pen: Pen) -> Option<f32> {
    with_paint(pen, |java, paint| paint.measure(java, line))
}

/// `line` in a picture of this size, as red, green, blue and alpha that is not premultiplied.
pub fn draw(line: &str, pen: Pen, size: [u16; 2], baseline: f32) -> Option<Vec<u8>> {
    with_paint(pen, |java, paint| paint.draw(java, line, size, baseline))
}

fn with_paint<T>(pen: Pen, job: impl FnOnce(&mut Java, &Paint) -> Result<T>) -> Option<T> {
    let done = with_activity(|java, _| {
        let paint = Paint::new(java, pen.size, pen.is_bold, pen.color)?;
        job(java, &paint)
    });
    done.inspect_err(|cause| super::log::write(cause)).ok()
}
