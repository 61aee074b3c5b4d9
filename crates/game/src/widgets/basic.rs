//! Laying out rows, and painting text and panels.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{self, Align, Align2, Rect, UiBuilder, vec2};

use super::theme::{self, Type};
use super::typing::Typing;
use super::writing::{Flow, Writing};
use crate::layout::{GAP, Layout, clamp};
use crate::navigation::Navigator;
use crate::pacing::FramePacing;
use crate::text::Text;

/// A label shrinks to fit its place, down to this share of its size; after that it ends in "…".
const SMALLEST_FIT: f32 = 0.7;
const LINE_HEIGHT: f32 = 1.4;
/// The height of a [pill](Widgets::pill), which fits on a green's rail.
pub const PILL_HEIGHT: f32 = 25.0;

/// A layout area that is filled from the top down, with methods that add widgets to it.
pub struct Widgets<'a, 'w> {
    pub egui: &'a mut egui::Ui,
    pub text: &'a Text,
    pub layout: &'a Layout,
    pub pacing: &'a mut FramePacing,
    pub navigator: &'a mut Navigator<'w>,
    pub(super) typing: &'a mut Typing,
    /// Whether its widgets accept input.
    pub(super) live: bool,
}

impl<'w> Widgets<'_, 'w> {
    /// Lets [`tr`](crate::text::tr) take a `Widgets` in place of a `Text`.
    pub fn get(&self, key: &str, arguments: &[(&str, fluent_bundle::FluentValue)]) -> String {
        self.text.get(key, arguments)
    }

    /// The width of a row.
    pub fn width(&self) -> f32 {
        self.egui.max_rect().width()
    }

    /// Takes the next row.
    pub fn row(&mut self, height: f32) -> Rect {
        self.egui.allocate_space(vec2(self.width(), height)).1
    }

    /// Leaves space before the next row.
    pub fn gap(&mut self, height: f32) {
        self.row(height);
    }

    /// Takes rows for `count` tiles, `across` to a row.
    pub fn grid(&mut self, count: usize, across: usize, height: f32) -> Vec<Rect> {
        self.spaced_grid(count, across, height, GAP)
    }

    /// The same with half the gaps.
    pub fn tight_grid(&mut self, count: usize, across: usize, height: f32) -> Vec<Rect> {
        self.spaced_grid(count, across, height, GAP / 2.0)
    }

    fn spaced_grid(&mut self, count: usize, across: usize, height: f32, gap: f32) -> Vec<Rect> {
        let rows = (0..count.div_ceil(across)).map(|index| {
            self.gap(if index == 0 { 0.0 } else { gap });
            self.row(height)
        });
        rows.flat_map(|row| columns(row, across, gap)).take(count).collect()
    }

    /// Fills `rect` as a nested layout area, and returns the part that was used.
    pub fn within(&mut self, rect: Rect, fill: impl FnOnce(&mut Widgets<'_, 'w>)) -> Rect {
        let Self { egui, text, layout, pacing, navigator, typing, live } = self;
        let egui = &mut egui.new_child(UiBuilder::new().max_rect(rect));
        fill(&mut Widgets { egui, text, layout, pacing, navigator, typing, live: *live });
        egui.min_rect()
    }

    /// Takes a row for a panel that is as tall as what `fill` puts in it.
    pub fn boxed(&mut self, padding: f32, fill: impl FnOnce(&mut Widgets<'_, 'w>)) -> Rect {
        let backdrop = self.egui.painter().add(egui::Shape::Noop);
        let inside = Rect::from_min_size(self.egui.cursor().min, vec2(self.width(), 2.0 * padding))
            .shrink(padding);
        let height = self.within(inside, fill).height();
        let rect = self.row(height + 2.0 * padding);
        self.egui
            .painter()
            .set(backdrop, egui::Shape::rect_filled(rect, theme::RADIUS, theme::PANEL));
        rect
    }

    /// A plain panel.
    pub fn panel(&self, rect: Rect) {
        self.egui.painter().rect_filled(rect, theme::RADIUS, theme::PANEL);
    }

    /// One line of text that never leaves `rect`'s width. Returns where it went.
    pub fn label(&self, rect: Rect, align: Align2, words: &str, style: Type) -> Rect {
        self.fit_line(rect, align, words, style).0
    }

    /// A [label](Self::label) that is marked as a heading, so that a screen reader can jump to it.
    pub fn headline(&self, rect: Rect, align: Align2, words: &str, style: Type) {
        let (_, id) = self.fit_line(rect, align, words, style);
        self.egui.accesskit_node_builder(id, |node| node.set_role(Role::Heading));
    }

    fn fit_line(&self, rect: Rect, align: Align2, words: &str, style: Type) -> (Rect, egui::Id) {
        let write =
            |size, width| Writing::of(self.egui, words, style.sized(size), Flow::line(width));
        let growth = self.layout.label_growth();
        let mut writing = write(style.size * growth, f32::INFINITY);
        if writing.size().x > rect.width() {
            let fit = (growth * rect.width() / (writing.size().x + 2.0)).max(SMALLEST_FIT);
            writing = write((style.size * fit * 2.0).floor() / 2.0, rect.width());
        }
        let place = align.align_size_within_rect(writing.size(), rect);
        (place, self.place(place, words, writing))
    }

    /// How wide `words` are as a [label](Self::label) that has all the room it wants.
    pub fn width_of(&self, words: &str, style: Type) -> f32 {
        self.natural_width(words, style.sized(style.size * self.layout.label_growth()))
    }

    pub(super) fn natural_width(&self, words: &str, style: Type) -> f32 {
        Writing::of(self.egui, words, style, Flow::line(f32::INFINITY)).size().x
    }

    /// At most two lines of text in the middle of `rect`.
    pub fn two_lines(&self, rect: Rect, words: &str, style: Type) {
        let whole = self.natural_width(words, style);
        // Wrap into two lines of similar length, so that no word is left by itself.
        let even = if whole > rect.width() { whole * 0.62 } else { rect.width() };
        let write = |width: f32, share: f32| {
            let flow = Flow { rows: 2, align: Align::Center, ..Flow::line(width) };
            Writing::of(self.egui, words, style.sized((style.size * share).round()), flow)
        };
        let tries = [(even.min(rect.width()), 1.0), (rect.width(), 1.0), (rect.width(), 0.85)];
        let mut writings = tries.into_iter().map(|(width, share)| write(width, share));
        let writing =
            writings.find(|it| !it.is_cut()).unwrap_or_else(|| write(rect.width(), SMALLEST_FIT));
        self.place(Rect::from_center_size(rect.center(), writing.size()), words, writing);
    }

    fn place(&self, place: Rect, words: &str, writing: Writing) -> egui::Id {
        let id = self.describe(place, words);
        if writing.is_cut() {
            self.egui.accesskit_node_builder(id, |node| node.set_clips_children());
        }
        writing.paint(self.egui, place.min);
        id
    }

    /// Takes a row for one line of text.
    pub fn line(&mut self, align: Align, words: &str, style: Type) {
        let row = self.row_for(style);
        self.label(row, Align2([align, Align::Center]), words, style);
    }

    /// Takes a row that is as tall as a line in `style`.
    pub fn row_for(&mut self, style: Type) -> Rect {
        self.row((style.size * LINE_HEIGHT).round())
    }

    /// Takes as many rows as the text needs.
    pub fn paragraph(&mut self, align: Align, words: &str, style: Type) {
        let style = style.sized(style.size * self.layout.prose);
        let line_height = Some((style.size * LINE_HEIGHT).round());
        let flow = Flow { width: self.width(), rows: usize::MAX, align, line_height };
        let writing = Writing::of(self.egui, words, style, flow);
        let row = self.row(writing.size().y);
        let indent = (row.width() - writing.size().x) * align.to_factor();
        writing.paint(self.egui, row.min + vec2(indent, 1.0));
        self.describe(row, words);
    }

    /// Takes a row for the heading of what follows.
    pub fn heading(&mut self, words: &str) {
        let row = self.row(38.0).shrink2(vec2(4.0, 7.0));
        self.headline(row, Align2::LEFT_BOTTOM, &words.to_uppercase(), theme::CAPTION.sized(12.5));
    }

    /// Takes a row for a plain paragraph of explanation.
    pub fn note(&mut self, words: &str) {
        self.paragraph(Align::LEFT, words, theme::NOTE.sized(15.0));
    }

    /// Takes a row for a bar that shows how far some work has got, under its name.
    pub fn working(&mut self, words: &str, share: f64) {
        self.note(words);
        let bar = self.row(22.0).shrink2(vec2(0.0, 8.0));
        self.progress_bar(bar, share as f32);
    }

    /// A few words over a board, as near to `centre` as they fit in `bounds`.
    pub fn pill(&self, bounds: Rect, centre: egui::Pos2, words: &str) {
        let style = theme::LABEL.sized(14.0);
        let size = vec2((self.width_of(words, style) + 28.0).min(bounds.width()), PILL_HEIGHT);
        let pill = Rect::from_center_size(clamp(centre, bounds.shrink2(size / 2.0)), size);
        self.egui.painter().rect(
            pill,
            PILL_HEIGHT / 2.0,
            theme::INK,
            (1.5, theme::RAISED),
            egui::StrokeKind::Outside,
        );
        self.label(pill.shrink2(vec2(10.0, 0.0)), Align2::CENTER_CENTER, words, style);
    }

    /// A bar that is `share` full.
    pub fn progress_bar(&self, rect: Rect, share: f32) {
        let radius = rect.height() / 2.0;
        self.egui.painter().rect_filled(rect, radius, theme::RAISED);
        if share > 0.0 {
            let filled = rect.with_max_x(rect.left() + (rect.width() * share).max(rect.height()));
            self.egui.painter().rect_filled(filled, radius, theme::ACTION);
        }
    }
}

/// Cuts `row` into `count` equal cells with `gap` between them.
pub fn columns(row: Rect, count: usize, gap: f32) -> impl Iterator<Item = Rect> {
    let step = (row.width() + gap) / count as f32;
    (0..count).map(move |index| {
        Rect::from_min_size(
            row.min + vec2(step * index as f32, 0.0),
            vec2(step - gap, row.height()),
        )
    })
}
