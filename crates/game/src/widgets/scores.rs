//! Scores, and the medals that they earn.

use bevy_egui::egui::{self, Align2, Color32, Pos2, Rect, Vec2};
use geo_core::score::{Line, ScoreName};
use geo_levels::catalogue::Course;
use geo_levels::medal::Medal;

use super::{Icon, Widgets, theme};
use crate::text::{medal_name, tr};

const MEDAL: f32 = 26.0;
const METALS: [Color32; 3] =
    [Color32::from_rgb(214, 142, 84), Color32::from_rgb(200, 210, 214), theme::ACTION];

impl Widgets<'_, '_> {
    /// A hole's score as golfers mark it: a ring for each stroke under par, up to two, and a square when
    /// over. An ace is a star.
    pub fn score(&self, centre: Pos2, size: f32, line: Line, in_play: bool) {
        let (rect, painter) =
            (Rect::from_center_size(centre, Vec2::splat(size)), self.egui.painter());
        let name = line.score.map(|score| ScoreName::of(score, line.par));
        let (ink, figure) = match name {
            Some(ScoreName::HoleInOne) => {
                self.icon_sized(centre, Icon::Star, theme::ACTION, size / 12.0);
                painter.circle_filled(centre, 0.34 * size, theme::ACTION);
                (theme::INK, 0.42)
            }
            Some(ScoreName::Albatross | ScoreName::Eagle) => {
                painter.circle_stroke(centre, size / 2.0 - 0.5, (1.5, theme::ACTION));
                painter.circle_filled(centre, size / 2.0 - 3.0, theme::ACTION);
                (theme::INK, 0.46)
            }
            Some(ScoreName::Birdie) => {
                painter.circle_filled(centre, size / 2.0, theme::ACTION);
                (theme::INK, 0.52)
            }
            Some(
                ScoreName::Par | ScoreName::Bogey | ScoreName::DoubleBogey | ScoreName::OverPar,
            )
            | None => {
                // A lighter wash, so that it shows on a card that is lit, too.
                let radius = if line.to_par() > Some(0) { size / 6.0 } else { size / 2.0 };
                painter.rect_filled(rect, radius, theme::fade(theme::MIRROR, 0.04));
                (theme::TEXT, 0.52)
            }
        };
        if in_play && line.score.is_none() {
            painter.rect_stroke(rect, size / 2.0, (2.0, theme::TEXT), egui::StrokeKind::Inside);
        }
        if let Some(score) = line.score {
            let style = theme::LABEL.sized((size * figure).round()).in_color(ink);
            self.label(rect, Align2::CENTER_CENTER, &score.to_string(), style);
        }
    }

    /// A figure under its caption.
    pub fn figure(&self, cell: Rect, caption: &str, figure: &str, good: bool) {
        let color = if good { theme::ACTION } else { theme::TEXT };
        let size = (cell.height() - 18.0).min(theme::HEADLINE.size);
        self.label(cell, Align2::CENTER_TOP, &caption.to_uppercase(), theme::CAPTION);
        self.label(
            cell,
            Align2::CENTER_BOTTOM,
            figure,
            theme::HEADLINE.sized(size).in_color(color),
        );
    }

    /// The medals of `course` at one side of `area`, each with its score. Those that a round of `to_par`
    /// earns are solid. Returns where they went.
    pub fn medals(&self, area: Rect, align: Align2, course: &Course, to_par: Option<i64>) -> Rect {
        let Some(medals) = course.manifest.medals else {
            return align.align_size_within_rect(Vec2::ZERO, area);
        };
        let row = align.align_size_within_rect(egui::vec2(3.0 * MEDAL + 6.0, MEDAL), area);
        let best = to_par.and_then(|to_par| medals.earned(to_par));
        for ((cell, medal), metal) in super::columns(row, 3, 3.0).zip(Medal::ALL).zip(METALS) {
            let is_earned = best >= Some(medal);
            let fill = if is_earned { metal } else { Color32::TRANSPARENT };
            let rim = if is_earned { metal } else { theme::fade(metal, 0.25) };
            self.egui.painter().circle(cell.center(), MEDAL / 2.0 - 0.6, fill, (1.2, rim));
            let style =
                theme::LABEL.sized(11.0).in_color(if is_earned { theme::INK } else { theme::DIM });
            self.label(cell, Align2::CENTER_CENTER, &self.text.to_par(medals.score(medal)), style);
        }
        self.describe(
            row,
            &best.map_or_else(|| tr!(self, "medal-none"), |it| medal_name(self.text, it)),
        );
        row
    }
}
