//! Text in the platform's own fonts. The platform shapes and draws a line, and lines are broken here.

use std::sync::{Arc, OnceLock};

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::{
    self, Align, Color32, ColorImage, Id, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2,
    vec2,
};
use unicode_segmentation::UnicodeSegmentation;

use super::recent;
use super::theme::Type;
use super::writing::Flow;
use crate::platform::{Pen, lettering};

/// The height of a line's picture, as a share of the type's size. Stacked accents need all of it.
const HEIGHT: f32 = 1.7;
/// How far the baseline lies below a line's middle, as a share of the type's size. It matches the
/// game's own font.
const BASELINE: f32 = 0.36;

pub(super) struct Lettering {
    lines: Vec<Line>,
    pen: Pen,
    pixels_per_point: f32,
    line_height: f32,
    align: Align,
    pub is_cut: bool,
}

struct Line {
    words: String,
    /// In pixels.
    width: f32,
    /// Drawn when the line first comes into view.
    picture: OnceLock<Option<TextureHandle>>,
}

impl Lettering {
    /// `None` if the platform has no fonts to offer.
    pub fn of(
        egui: &egui::Ui,
        words: &str,
        style: Type,
        Flow { width, rows, align, .. }: Flow,
        line_height: f32,
    ) -> Option<Arc<Self>> {
        let (pixels_per_point, [red, green, blue, _]) =
            (egui.pixels_per_point(), style.color.to_array());
        let size = style.size * pixels_per_point;
        let pen = Pen { size, is_bold: style.is_bold, color: [red, green, blue] };
        let room = (width * pixels_per_point).floor();
        let sizes = [size, room, line_height].map(f32::to_bits);
        recent::kept(egui, Id::new((words, sizes, pen.is_bold, pen.color, rows, align)), || {
            let fits = |line: &str| lettering::measure(line, pen).is_none_or(|width| width <= room);
            let (lines, is_cut) = break_lines(words, rows, &fits);
            let lines = lines.into_iter().map(|words| {
                let width = if words.is_empty() { 0.0 } else { lettering::measure(&words, pen)? };
                Some(Line { words, width, picture: OnceLock::new() })
            });
            let lines = lines.collect::<Option<_>>()?;
            Some(Arc::new(Self { lines, pen, pixels_per_point, line_height, align, is_cut }))
        })
    }

    pub fn size(&self) -> Vec2 {
        let widest = self.lines.iter().map(|line| line.width).fold(0.0, f32::max);
        vec2(widest / self.pixels_per_point, self.line_height * self.lines.len() as f32)
    }

    pub fn paint(&self, egui: &egui::Ui, corner: Pos2) {
        let Self { pen, pixels_per_point, line_height, align, .. } = *self;
        for (row, line) in self.lines.iter().enumerate() {
            let pixels = vec2(line.width + 1.0, pen.size * HEIGHT).ceil();
            let size = pixels / pixels_per_point;
            let indent = (self.size().x - line.width / pixels_per_point) * align.to_factor();
            let top = (row as f32 + 0.5) * line_height - size.y / 2.0;
            let place = (corner + vec2(indent, top)).round_to_pixels(pixels_per_point);
            let place = Rect::from_min_size(place, size);
            if egui.is_rect_visible(place)
                && let Some(picture) = line.picture.get_or_init(|| draw(egui, line, pen, pixels))
            {
                let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
                egui.painter().image(picture.id(), place, whole, Color32::WHITE);
            }
        }
    }
}

fn draw(egui: &egui::Ui, line: &Line, pen: Pen, pixels: Vec2) -> Option<TextureHandle> {
    let most = egui.input(|input| input.max_texture_side) as f32;
    let size = [pixels.x, pixels.y].map(|side| side.min(most) as u16);
    let baseline = (pixels.y / 2.0 + BASELINE * pen.size).round();
    let rgba = lettering::draw(&line.words, pen, size, baseline)?;
    let image = ColorImage::from_rgba_unmultiplied(size.map(usize::from), &rgba);
    // The texture reaches the GPU a frame later.
    egui.request_repaint();
    Some(egui.load_texture("lettering", image, TextureOptions::LINEAR))
}

/// At most `rows` lines that each fit, and whether the last had to be cut.
fn break_lines(words: &str, rows: usize, fits: &dyn Fn(&str) -> bool) -> (Vec<String>, bool) {
    let (mut lines, mut rest) = (Vec::new(), words);
    loop {
        let (paragraph, after) = rest.split_once('\n').map_or((rest, None), |(a, b)| (a, Some(b)));
        let (is_last, is_whole) = (lines.len() + 1 >= rows, fits(paragraph));
        match after {
            None if is_whole => return ([lines, vec![paragraph.into()]].concat(), false),
            _ if is_last => {
                let kept = longest(paragraph, letter_ends(paragraph), |it| fits(&format!("{it}…")));
                lines.push(format!("{}…", kept.unwrap_or_default().trim_end()));
                return (lines, true);
            }
            Some(after) if is_whole => {
                lines.push(paragraph.into());
                rest = after;
            }
            _ => {
                let line = longest(paragraph, word_ends(paragraph), |it| fits(it.trim_end()))
                    .or_else(|| longest(paragraph, letter_ends(paragraph), fits))
                    .or(paragraph.graphemes(true).next());
                let Some(line) = line else { return (lines, true) };
                lines.push(line.trim_end().into());
                rest = &rest[line.len()..];
            }
        }
    }
}

/// The longest start of `text` that `fits`, of those that stop at one of `ends`.
fn longest(text: &str, ends: Vec<usize>, fits: impl Fn(&str) -> bool) -> Option<&str> {
    let count = ends.partition_point(|&end| fits(&text[..end]));
    Some(&text[..ends[count.checked_sub(1)?]])
}

/// An accent stays with its letter, and an emoji of several parts stays whole.
fn letter_ends(text: &str) -> Vec<usize> {
    text.grapheme_indices(true).map(|(start, letter)| start + letter.len()).collect()
}

/// Where a line may break: after a space, or between two words with none between, as in Chinese.
fn word_ends(text: &str) -> Vec<usize> {
    let starts = text.split_word_bound_indices().skip(1).filter(|&(start, word)| {
        let before = text[..start].chars().next_back().unwrap_or_default();
        let is_opened = before.is_ascii_punctuation() || "“„«（「《\u{2068}".contains(before);
        before == ' ' || (word.starts_with(char::is_alphanumeric) && !is_opened)
    });
    starts.map(|(start, _)| start).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn broken(words: &str, rows: usize, letters: usize) -> String {
        break_lines(words, rows, &|line| line.graphemes(true).count() <= letters).0.join("|")
    }

    #[test]
    fn lines_break_between_words_and_never_before_punctuation() {
        assert_eq!(broken("Nguyễn thắng rồi!\n\nOK", 9, 11), "Nguyễn|thắng rồi!||OK");
        assert_eq!(broken("先打墙，再进洞。", 9, 3), "先打|墙，再|进洞。");
        assert_eq!(broken("ễễễễễ", 9, 2), "ễễ|ễễ|ễ");
    }

    #[test]
    fn what_has_no_room_is_cut_between_whole_letters() {
        assert_eq!(broken("🇵🇱👨‍👩‍👧🇻🇳🐢", 1, 3), "🇵🇱👨‍👩‍👧…");
        assert_eq!(broken("一二三四五六七", 2, 3), "一二三|四五…");
        assert_eq!(broken("王\n\n明", usize::MAX, 0), "王|||明|");
    }
}
