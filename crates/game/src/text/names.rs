//! What more than one screen calls courses, stages, rounds and handles.

use geo_levels::Level;
use geo_levels::catalogue::{Course, Stage, course_of};
use geo_levels::construction::{MarkKind, PieceKind};
use geo_levels::element::{Field, Unit};
use geo_levels::handle::HandleKind;
use geo_levels::medal::Medal;
use geo_levels::party::Party;
use geo_levels::round::Round;

use super::{Text, tr};
use crate::storage::Progress;

/// The words of the button that starts or resumes a round on `course`.
pub fn play_label(text: &Text, course: &Course, progress: &Progress) -> String {
    progress.round(course).map_or_else(|| tr!(text, "play-round"), |it| continue_label(text, it))
}

/// The same for a round with friends.
pub fn party_label(text: &Text, party: &Party) -> String {
    match party.up().and_then(|up| party.players()[up].round.current()) {
        Some(index) => tr!(text, "party-continue", number = index + 1),
        None => tr!(text, "party-result"),
    }
}

/// What to call a finished `round`, which was played on a shared course if it has a `title`.
pub fn round_title(text: &Text, round: &Round, title: &str) -> String {
    match (course_of(round), round.plays()) {
        (Some(course), _) => course_name(text, course),
        _ if !title.is_empty() => title.to_owned(),
        (_, [first, .., last]) => {
            let [first, last] = [first, last].map(|play| text.name_of(play.entry()));
            tr!(text, "holes-from-to", first = first, last = last)
        }
        (_, plays) => plays.iter().map(|play| text.name_of(play.entry())).collect(),
    }
}

/// The words of the button that goes on with `round`.
pub fn continue_label(text: &Text, round: &Round) -> String {
    match round.current() {
        Some(index) => tr!(text, "continue-round", number = index + 1),
        None => tr!(text, "finish-round"),
    }
}

pub fn course_name(text: &Text, course: &Course) -> String {
    text.or_own(&format!("course-{}", course.id), &course.manifest.name)
}

pub fn medal_name(text: &Text, medal: Medal) -> String {
    match medal {
        Medal::Bronze => tr!(text, "medal-bronze"),
        Medal::Silver => tr!(text, "medal-silver"),
        Medal::Gold => tr!(text, "medal-gold"),
    }
}

pub fn stage_name(text: &Text, stage: &Stage) -> String {
    text.or_own(&format!("stage-{}", stage.id), &stage.manifest.name)
}

/// Who `level` is from.
pub fn byline(text: &Text, level: &Level) -> String {
    if let Level::GeoGolf(_) = level {
        tr!(text, "from-geogolf")
    } else {
        text.byline(level.author())
    }
}

pub fn piece_name(text: &Text, kind: PieceKind) -> String {
    tr!(text, &format!("shape-{}", kind.sample().label()))
}

pub fn mark_name(text: &Text, kind: MarkKind) -> String {
    match kind {
        MarkKind::Midpoint => tr!(text, "mark-midpoint"),
        MarkKind::Image => tr!(text, "mark-image"),
        MarkKind::Crossing => tr!(text, "mark-crossing"),
    }
}

pub fn handle_name(text: &Text, kind: HandleKind) -> String {
    match kind {
        HandleKind::Move => tr!(text, "handle-move"),
        HandleKind::Turn => tr!(text, "handle-turn"),
        HandleKind::Size => tr!(text, "handle-size"),
        HandleKind::Slide => tr!(text, "handle-slide"),
        HandleKind::Strength => tr!(text, "handle-strength"),
        HandleKind::Vertex => tr!(text, "handle-vertex"),
        HandleKind::Focus1 => tr!(text, "field-focus", number = 1),
        HandleKind::Focus2 => tr!(text, "field-focus", number = 2),
        HandleKind::End1 => tr!(text, "field-end", number = 1),
        HandleKind::End2 => tr!(text, "field-end", number = 2),
    }
}

/// The name of one number of an element.
pub fn field_name(text: &Text, Field { label, number, unit }: Field) -> String {
    let name = tr!(text, &format!("field-{label}"), number = number);
    match unit {
        Unit::X => name + " · x",
        Unit::Y => name + " · y",
        Unit::Length
        | Unit::Offset
        | Unit::Direction
        | Unit::Degrees
        | Unit::Ratio
        | Unit::Count => name,
    }
}
