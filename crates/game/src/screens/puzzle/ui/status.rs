//! What the panel says: how the balls did, the limits, the counts that earn stars, and tips.

use bevy_egui::egui::{Align2, Rect, vec2};
use geo_core::conic::Segment;
use geo_core::trace::{Ending, Path};
use geo_draw::puzzle::color_in;
use geo_levels::construction::{Breach, Move};
use geo_levels::puzzle::{CUP_RADIUS, Check, Puzzle, Star};
use geo_save::Hint;

use crate::handles::{HandleInput, MirrorEditor};
use crate::navigation::Sheet;
use crate::play::PuzzleSource;
use crate::screens::puzzle::PuzzleSession;
use crate::screens::puzzle::flight::Flight;
use crate::screens::puzzle::marking::Marking;
use crate::screens::puzzle::session::{FIRST_DRAG, FIRST_PIECE};
use crate::storage::Progress;
use crate::text::{Text, mark_name, piece_name, tr};
use crate::widgets::{Widgets, columns, theme};

const SMALL: theme::Type = theme::NOTE.sized(13.0);

/// Whether the limits take a row of their own, as two do in a side panel.
pub(super) fn has_limits_apart(ui: &Widgets, puzzle: &Puzzle) -> bool {
    ui.layout.landscape && puzzle.has_crossings()
}

pub(super) struct Status<'a> {
    pub session: &'a PuzzleSession,
    pub editor: &'a MirrorEditor,
    pub input: &'a HandleInput,
    pub progress: &'a Progress,
}

impl Status<'_> {
    /// A dot for each ball beside the limits, above a line that explains the result.
    pub fn plain(&self, ui: &Widgets, area: Rect, flight: Option<&Flight>, tip: Option<&str>) {
        let puzzle = self.session.puzzle();
        let is_apart = has_limits_apart(ui, puzzle);
        let (top, bottom) =
            area.split_top_bottom_at_fraction(if is_apart { 2.0 / 3.0 } else { 0.5 });
        let (limit, missed) = (limit_words(ui.text, puzzle), missed(flight));
        let style = theme::LABEL.sized(14.0).in_color(if is_spent(missed) {
            theme::MISS
        } else {
            theme::TEXT
        });
        let dots = if is_apart {
            let (dots, words) = top.split_top_bottom_at_fraction(0.5);
            ui.label(words, Align2::LEFT_CENTER, &limit, style);
            dots
        } else {
            let words = top.with_min_x(top.left() + 0.3 * top.width());
            top.with_max_x(ui.label(words, Align2::RIGHT_CENTER, &limit, style).left() - 8.0)
        };
        dots_ui(ui, dots, puzzle.ball_count(), flight);
        let tip =
            tip.or((self.session.source == PuzzleSource::Opening).then_some("opening-mirror"));
        let tip = tip.or((!self.progress.has_learnt(FIRST_DRAG)).then_some("coach-handle"));
        if let Some(check) = missed {
            let words = miss_words(ui.text, check);
            let style = theme::LABEL.sized(14.0);
            if 0.75 * ui.width_of(&words, style) > bottom.width() {
                return ui.two_lines(bottom.translate(vec2(0.0, 3.0)), &words, style.sized(12.0));
            }
            let used = ui.label(bottom, Align2::LEFT_CENTER, &words, style);
            let rest = bottom.with_min_x(used.right() + 8.0);
            if rest.width() > 150.0 {
                ui.label(rest, Align2::RIGHT_CENTER, &tr!(ui, "missed-tip"), SMALL);
            }
        } else if let Some(tip) = tip.filter(|_| flight.is_none()) {
            ui.label(bottom, Align2::LEFT_CENTER, &tr!(ui, tip), SMALL.in_color(theme::ACTION));
        } else {
            let drags = self.session.stars.iter().find(|star| matches!(star, Star::Drags(_)));
            let count = drags.and_then(|&star| self.count(ui.text, star)).map(|(words, _)| words);
            let count = count.map(|words| ui.label(bottom, Align2::RIGHT_CENTER, &words, SMALL));
            let room = bottom.with_max_x(count.map_or(bottom.right(), |used| used.left() - 8.0));
            if count.is_none() || room.width() > 150.0 {
                ui.label(
                    room,
                    Align2::LEFT_CENTER,
                    &tr!(ui, "goal", balls = puzzle.ball_count()),
                    SMALL,
                );
            }
        }
    }

    /// The live counts beside their stars, and a line on what to do or on what went wrong. A press
    /// opens the player's bests.
    pub fn with_tray(
        &self,
        ui: &mut Widgets,
        area: Rect,
        flight: Option<&Flight>,
        marking: &Marking,
        hinted: Option<Move>,
        tip: Option<&str>,
    ) {
        let (entry, is_draft) =
            (self.session.playable.entry(), self.session.source == PuzzleSource::Draft);
        let is_beside = ui.layout.landscape;
        if is_beside {
            ui.panel(area);
        }
        if !is_draft && ui.bare_button(area, &tr!(ui, "bests")) {
            ui.navigator.open(Sheet::Bests);
        }
        let inner = if is_beside { area.shrink2(vec2(12.0, area.height() * 0.05)) } else { area };
        let (top, bottom) = inner.split_top_bottom_at_fraction(if is_beside { 0.6 } else { 0.52 });
        // A draft that has no construction yet has no targets, but is counted all the same.
        let unset = [(Star::Pieces(0), false), (Star::Glass(0), false)];
        let mut stars = self.progress.stars(entry);
        stars.retain(|&(star, _)| !is_draft || star != Star::Unaided);
        stars.extend(unset.into_iter().filter(|_| entry.level.constructions.is_empty()));
        let cells: Vec<_> = match is_beside {
            true => (0..stars.len()).map(|row| row_of(top, row, stars.len())).collect(),
            false => columns(top, stars.len(), 2.0).collect(),
        };
        for (cell, (star, is_earned)) in cells.into_iter().zip(stars) {
            let Some((words, is_met)) = self.count(ui.text, star) else { continue };
            ui.star(cell.left_center() + vec2(8.0, 0.0), is_earned);
            let style =
                theme::LABEL.sized(13.5).in_color(if is_met { theme::TEXT } else { theme::DIM });
            ui.label(cell.with_min_x(cell.left() + 20.0), Align2::LEFT_CENTER, &words, style);
        }

        let limit = limit_words(ui.text, self.session.puzzle());
        let limit_style =
            SMALL.in_color(if is_spent(missed(flight)) { theme::MISS } else { theme::DIM });
        let line = self.line(ui.text, flight, marking, hinted, tip);
        match (line, is_beside) {
            (Some((words, color)), true) => ui.two_lines(bottom, &words, SMALL.in_color(color)),
            (None, true) => ui.two_lines(bottom, &limit, limit_style),
            (Some((words, color)), false) => {
                let used = ui.label(bottom, Align2::LEFT_CENTER, &words, SMALL.in_color(color));
                let rest = bottom.with_min_x(used.right() + 10.0);
                if rest.width() >= ui.width_of(&limit, SMALL) {
                    ui.label(rest, Align2::RIGHT_CENTER, &limit, limit_style);
                }
            }
            (None, false) => {
                let used = ui.label(bottom, Align2::RIGHT_CENTER, &limit, limit_style);
                let dots = bottom.with_max_x(used.left() - 10.0).shrink2(vec2(2.0, 0.0));
                let dots = dots.with_max_x(dots.right().min(dots.left() + 150.0));
                dots_ui(ui, dots, self.session.puzzle().ball_count(), flight);
            }
        }
    }

    /// The most pressing thing to tell a player who has a tray.
    fn line(
        &self,
        text: &Text,
        flight: Option<&Flight>,
        marking: &Marking,
        hinted: Option<Move>,
        tip: Option<&str>,
    ) -> Option<(String, bevy_egui::egui::Color32)> {
        let (puzzle, built) = (self.session.puzzle(), self.input.built(self.editor));
        if let Some(prompt) = marking.prompt() {
            return Some((tr!(text, prompt), theme::ACTION));
        } else if let Some(check) = missed(flight) {
            let words = if is_near_miss(puzzle, check) {
                tr!(text, "missed-narrowly")
            } else {
                miss_words(text, check)
            };
            return Some((words, theme::TEXT));
        } else if let Some(breach) = puzzle.breach(built).filter(|_| !self.input.is_returning) {
            return Some((breach_words(text, puzzle, breach), theme::MISS));
        }
        let advice = match hinted {
            _ if flight.is_some() || marking.is_on() => None,
            Some(Move::Place(kind, _)) => {
                Some(tr!(text, "hint-place", piece = piece_name(text, kind)))
            }
            Some(Move::Mark(mark)) => {
                Some(tr!(text, "hint-mark", mark = mark_name(text, mark.kind())))
            }
            Some(Move::Remove(_) | Move::Unmark(_)) => Some(tr!(text, "hint-remove")),
            _ if !self.progress.has_learnt(FIRST_PIECE) => Some(tr!(text, "coach-tray")),
            _ if self.progress.best_grade(self.session.playable.entry()).is_none()
                && is_loose(puzzle, self) =>
            {
                Some(tr!(text, "coach-foci"))
            }
            _ => tip.map(|tip| tr!(text, tip)),
        };
        advice.map(|words| (words, theme::ACTION))
    }

    /// The live count for `star` in words, and whether it is within the target.
    fn count(&self, text: &Text, star: Star) -> Option<(String, bool)> {
        let built = self.input.built(self.editor);
        let (key, count) = match star {
            Star::Unaided => {
                let is_met = self.progress.hint(self.session.playable.entry()) == Hint::Unread;
                return Some((tr!(text, "star-unaided"), is_met));
            }
            Star::Drags(_) => ("count-drags", self.editor.history.now().drags?),
            Star::Pieces(_) => ("count-pieces", built.pieces.len() as u32),
            Star::Glass(_) => ("count-glass", built.glass().ceil() as u32),
        };
        let has_target = self.session.stars.contains(&star);
        let figures =
            if has_target { format!("{count}/{}", star.target()) } else { count.to_string() };
        Some((tr!(text, key, figures = figures), !has_target || count <= star.target()))
    }
}

/// Whether the only piece is a mirror that has no focus on any marked point yet.
fn is_loose(puzzle: &Puzzle, status: &Status) -> bool {
    let built = status.input.built(status.editor);
    let [piece] = &built.pieces[..] else { return false };
    let is_marked = |focus: &geo_core::Vec2| puzzle.spots().any(|spot| spot == *focus);
    built.marks.is_empty() && piece.foci().len() == 2 && !piece.foci().iter().any(is_marked)
}

fn row_of(area: Rect, index: usize, count: usize) -> Rect {
    let height = area.height() / count as f32;
    Rect::from_min_size(area.min + vec2(0.0, height * index as f32), vec2(area.width(), height))
}

/// The check of `flight`, once it is seen to have missed.
fn missed(flight: Option<&Flight>) -> Option<&Check> {
    flight.filter(|flight| flight.has_landed() && !flight.has_won()).map(|flight| &flight.check)
}

/// Whether a limit is to blame for a miss.
fn is_spent(missed: Option<&Check>) -> bool {
    missed
        .is_some_and(|check| count(check, Ending::Spent) + count(check, Ending::OutOfCrossings) > 0)
}

/// Whether every ball would have dropped in a cup of the usual size, so that its miss is hard to see.
fn is_near_miss(puzzle: &Puzzle, check: &Check) -> bool {
    let passes = |ball: &Path| {
        let steps: Vec<_> = ball
            .up_to(f64::INFINITY)
            .iter()
            .flat_map(|it| it.windows(2).map(|it| Segment(it[0], it[1])))
            .collect();
        puzzle
            .sources()
            .any(|it| steps.iter().any(|step| step.nearest(it.cup).distance(it.cup) <= CUP_RADIUS))
    };
    check.balls.iter().all(passes)
        && puzzle.cup_radius < CUP_RADIUS
        && check.holed() < check.balls.len() / 2
}

fn dots_ui(ui: &Widgets, area: Rect, balls: usize, flight: Option<&Flight>) {
    let step = (area.width() / balls as f32).min(22.0);
    let (painter, radius) = (ui.egui.painter(), step * 0.33);
    for index in 0..balls {
        let centre = area.left_center() + vec2(radius + step * index as f32, 0.0);
        match flight.filter(|flight| flight.has_stopped(&flight.check.balls[index])) {
            None => drop(painter.circle_stroke(centre, radius - 0.7, (1.5, theme::DIM))),
            Some(flight) => {
                let color = theme::opaque(color_in(&flight.check, index));
                if flight.check.balls[index].is_holed() {
                    painter.circle_filled(centre, radius, color);
                } else {
                    for arm in [vec2(0.7, 0.7), vec2(0.7, -0.7)] {
                        painter.line_segment(
                            [centre - arm * radius, centre + arm * radius],
                            (2.2, color),
                        );
                    }
                }
            }
        }
    }
}

pub fn breach_words(text: &Text, puzzle: &Puzzle, breach: Breach) -> String {
    let glass = puzzle.tray.as_ref().map_or(0.0, |tray| tray.glass);
    match breach {
        Breach::TooNear(_) => tr!(text, "breach-near"),
        Breach::TooMuchGlass => tr!(text, "breach-glass", most = text.decimal(glass, 1)),
    }
}

fn limit_words(text: &Text, puzzle: &Puzzle) -> String {
    let Puzzle { bounces, crossings, .. } = *puzzle;
    if puzzle.has_crossings() {
        tr!(text, "both-limits", bounces = bounces, crossings = crossings)
    } else {
        tr!(text, "bounce-limit", bounces = bounces)
    }
}

fn count(check: &Check, ending: Ending) -> usize {
    check.balls.iter().filter(|ball| ball.flight.ending == ending).count()
}

/// How many of a check's balls missed, and why. There is room for the two commonest reasons.
pub fn miss_words(text: &Text, check: &Check) -> String {
    let blocked = count(check, Ending::Blocked) + count(check, Ending::Lost);
    let mut reasons = [
        (count(check, Ending::Spent), "missed-spent", "reason-spent"),
        (blocked, "missed-blocked", "reason-blocked"),
        (count(check, Ending::Swallowed), "missed-swallowed", "reason-swallowed"),
        (count(check, Ending::OutOfCrossings), "missed-crossings", "reason-crossings"),
    ];
    reasons.sort_by_key(|&(count, ..)| std::cmp::Reverse(count));
    let short = |(count, _, key): (usize, &str, &str)| tr!(text, key, count = count);
    match reasons {
        [first, second @ (1.., ..), ..] => {
            tr!(text, "missed-both", first = short(first), second = short(second))
        }
        _ => tr!(text, reasons[0].1, count = reasons[0].0, balls = check.balls.len()),
    }
}
