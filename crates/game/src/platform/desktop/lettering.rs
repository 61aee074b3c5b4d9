//! Text in the system's own fonts.

use std::sync::{LazyLock, Mutex};

use cosmic_text::{
    Align, Attrs, Buffer, Color, Family, FontSystem, Metrics, Shaping, SwashCache, Weight,
};
use unicode_segmentation::UnicodeSegmentation;

use crate::platform::Pen;

/// These are asked for by name, because some fonts for text have a few emoji too, without colour.
const EMOJI_FONTS: [&str; 3] = ["Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji"];

/// Loaded on first use: scanning the fonts is slow, and most players never need them.
static FONTS: LazyLock<Mutex<FontSystem>> = LazyLock::new(|| Mutex::new(FontSystem::new()));

/// How many pixels wide `line` is.
pub fn measure(line: &str, pen: Pen) -> Option<f32> {
    shaped(line, pen, |buffer, _| Some(buffer.layout_runs().next()?.line_w))
}

/// `line` in a picture of this size, as red, green, blue and alpha that is not premultiplied.
pub fn draw(line: &str, pen: Pen, [width, height]: [u16; 2], baseline: f32) -> Option<Vec<u8>> {
    let (width, height) = (i32::from(width), i32::from(height));
    let (mut pixels, [red, green, blue]) = (vec![[0; 4]; (width * height) as usize], pen.color);
    shaped(line, pen, |buffer, fonts| {
        let drop = (baseline - buffer.layout_runs().next()?.line_y).ceil() as i32;
        let ink = Color::rgb(red, green, blue);
        buffer.draw(fonts, &mut SwashCache::new(), ink, |x, y, _, _, color| {
            if (0..width).contains(&x) && (0..height).contains(&(y + drop)) {
                // Joined letters overlap, and one's transparent pixels must not erase its
                // neighbour.
                let pixel = &mut pixels[((y + drop) * width + x) as usize];
                if color.a() > pixel[3] {
                    *pixel = color.as_rgba();
                }
            }
        });
        Some(())
    })?;
    Some(pixels.into_flattened())
}

fn shaped<T>(
    line: &str,
    pen: Pen,
    read: impl FnOnce(&mut Buffer, &mut FontSystem) -> Option<T>,
) -> Option<T> {
    // With no font at all, cosmic-text would panic.
    let fonts = &mut *FONTS.lock().ok().filter(|fonts| !fonts.db().is_empty())?;
    let mut buffer = Buffer::new_empty(Metrics::relative(pen.size, 1.0));
    let style = Attrs::new().weight(if pen.is_bold { Weight::BOLD } else { Weight::NORMAL });
    let is_installed = |name: &&str| {
        fonts.db().faces().any(|face| face.families.iter().any(|(family, _)| family == name))
    };
    let emoji = EMOJI_FONTS.into_iter().find(is_installed).map(Family::Name);
    let spans = line.graphemes(true).map(|letter| match emoji {
        Some(family) if is_emoji(letter) => (letter, Attrs::new().family(family)),
        _ => (letter, style.clone()),
    });
    buffer.set_rich_text(spans, &style, Shaping::Advanced, Some(Align::Left));
    buffer.shape_until_scroll(fonts, false);
    read(&mut buffer, fonts)
}

fn is_emoji(letter: &str) -> bool {
    letter.contains(|part| matches!(part, '\u{1F000}'..='\u{1FAFF}' | '\u{FE0F}'))
}

#[cfg(test)]
mod tests {
    use super::*;

    const PEN: Pen = Pen { size: 32.0, is_bold: false, color: [255; 3] };

    fn picture(line: &str, is_bold: bool) -> Vec<u8> {
        draw(line, Pen { is_bold, ..PEN }, [96, 52], 37.0).unwrap()
    }

    #[test]
    fn letters_of_every_script_differ_from_each_other_and_from_a_missing_one() {
        for is_bold in [false, true] {
            let letters = ["\u{10FFFD}", "", "ễ", "ự", "王", "明", "م", "ع", "😀", "🐢"];
            let pictures = letters.map(|letter| picture(letter, is_bold));
            for (index, (letter, drawn)) in letters.iter().zip(&pictures).enumerate() {
                assert!(!pictures[..index].contains(drawn), "{letter}, bold: {is_bold}");
            }
        }
    }

    #[test]
    fn arabic_is_joined_a_flag_is_one_picture_and_emoji_have_colour() {
        let width = |line| measure(line, PEN).unwrap();
        assert!(width("سسس") < 0.9 * 3.0 * width("س"));
        assert!(width("🇵🇱") < 1.5 * width("😀"));
        let is_yellow = |pixel: &[u8]| pixel[3] == 255 && pixel[0] > 200 && pixel[2] < 100;
        assert!(picture("😀", true).chunks(4).any(is_yellow));
    }
}
