//! Text that is ready to paint: in the game's font if that has its letters, or else in the
//! platform's, since a player may write in any script.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{self, Align, FontFamily, Galley, Pos2, Vec2, vec2};

use super::lettering::Lettering;
use super::theme::Type;

/// The distance between lines that the game's font asks for, as a share of its size.
const NATURAL_LINE: f32 = 1.21;

/// The room that text is laid out in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Flow {
    pub width: f32,
    /// What does not fit in this many rows gives way to "…".
    pub rows: usize,
    pub align: Align,
    pub line_height: Option<f32>,
}

impl Flow {
    /// One line of at most this `width`.
    pub fn line(width: f32) -> Self {
        Self { width, rows: 1, align: Align::LEFT, line_height: None }
    }
}

pub(super) enum Writing {
    Own(Arc<Galley>),
    Platform(Arc<Lettering>),
}

impl Writing {
    pub fn of(egui: &egui::Ui, words: &str, style: Type, flow: Flow) -> Self {
        let line_height = flow.line_height.unwrap_or(style.size * NATURAL_LINE);
        let lettering = || Lettering::of(egui, words, style, flow, line_height);
        if let Some(lettering) = lacks_letters(egui, words).then(lettering).flatten() {
            return Self::Platform(lettering);
        }
        let mut job = LayoutJob::simple(words.into(), style.font(), style.color, flow.width);
        (job.halign, job.wrap.max_rows) = (flow.align, flow.rows);
        if flow.rows == 1 {
            (job.wrap, job.break_on_newline) = (TextWrapping::truncate_at_width(flow.width), false);
        }
        job.sections.iter_mut().for_each(|section| section.format.line_height = flow.line_height);
        Self::Own(egui.painter().layout_job(job))
    }

    pub fn size(&self) -> Vec2 {
        match self {
            Self::Own(galley) => galley.size(),
            Self::Platform(lettering) => lettering.size(),
        }
    }

    /// Whether it ends in "…" for want of room.
    pub fn is_cut(&self) -> bool {
        match self {
            Self::Own(galley) => galley.elided,
            Self::Platform(lettering) => lettering.is_cut,
        }
    }

    /// Paints it with its top left at `corner`.
    pub fn paint(self, egui: &egui::Ui, corner: Pos2) {
        match self {
            Self::Own(galley) => {
                let anchor = corner - vec2(galley.rect.left(), 0.0);
                egui.painter().galley(anchor, galley, super::theme::TEXT);
            }
            Self::Platform(lettering) => lettering.paint(egui, corner),
        }
    }
}

/// Whether the game's font cannot write all of `words`.
pub(super) fn lacks_letters(egui: &egui::Ui, words: &str) -> bool {
    !words.is_ascii()
        && egui.fonts_mut(|fonts| {
            let mut font = fonts.fonts.font(&FontFamily::Proportional);
            let letters = font.characters();
            words.chars().any(|letter| !letter.is_ascii() && !letters.contains_key(&letter))
        })
}
