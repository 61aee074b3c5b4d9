//! The sheet of one shared level.

use bevy::prelude::*;
use geo_levels::editor::Draft;
use geo_levels::{Level, link, look};

use super::{byline, course_of, kind, play, share, title, translated};
use crate::editor::Desk;
use crate::layout::GAP;
use crate::navigation::{Navigator, Screen, Sheet};
use crate::progress::{Levels, Progress};
use crate::putt::Outing;
use crate::text::{Text, tr};
use crate::ui::{Gui, Kit, Tone, columns};

/// The level on the sheet, with what takes a replay to know.
#[derive(Resource)]
pub(super) struct Presented {
    level: Level,
    link: String,
    to_beat: Option<u32>,
    is_shareable: bool,
}

/// Opens the sheet of `level`.
pub fn present(commands: &mut Commands, navigator: &mut Navigator, level: Level) {
    let to_beat = match &level {
        Level::Hole(hole) => hole.score_to_beat(),
        Level::Course(course) => course.holes.iter().map(|hole| hole.score_to_beat()).sum(),
        _ => None,
    };
    let (link, is_shareable) = (link::write(&level, None), level.is_shareable());
    commands.insert_resource(Presented { level, link, to_beat, is_shareable });
    navigator.open(Sheet::Level);
}

pub(super) fn card_ui(
    mut commands: Commands,
    mut gui: Gui,
    presented: If<Res<Presented>>,
    (mut levels, progress): (ResMut<Levels>, Res<Progress>),
) -> Result {
    let Presented { level, link, to_beat, is_shareable } = &**presented;
    gui.sheet(&title(&gui.text, level), 400.0, |kit| {
        kit.note(&facts(kit.text, level, *to_beat));
        kit.gap(GAP);
        let picked = pictures_ui(kit, level, link);
        let go = if matches!(level, Level::Challenge(_)) { "race-it" } else { "play" };
        if kit.wide_button(Tone::Primary, &tr!(kit, go)) {
            play(&mut commands, kit.navigator, level, &progress, kit.text);
        }
        let offers = [
            ("watch", matches!(level, Level::Challenge(_))),
            ("remix", Draft::can_remix(level)),
            ("share", *is_shareable),
            ("forget", levels.has_opened(link)),
        ];
        let offers: Vec<_> =
            offers.into_iter().filter_map(|(key, applies)| applies.then_some(key)).collect();
        match (kit.choices(Tone::Plain, &offers), level) {
            (Some("watch"), Level::Challenge(challenge)) => {
                let watch = Outing::watch(
                    challenge.round.clone(),
                    title(kit.text, level),
                    Screen::Community,
                );
                watch.begin(&progress, &mut commands, kit.navigator);
            }
            (Some("remix"), _) => {
                Desk::remix(&translated(kit.text, level), &mut levels, &mut commands, kit.navigator)
            }
            (Some("share"), _) => share::pass_on(&mut commands, kit.navigator, level.clone()),
            (Some(_), _) => kit.navigator.open(Sheet::Forget),
            (None, _) => {}
        }
        if let Some(hole) = picked {
            kit.navigator.close();
            present(&mut commands, kit.navigator, hole);
        }
    })
}

pub(super) fn forget_ui(
    mut gui: Gui,
    presented: If<Res<Presented>>,
    mut levels: ResMut<Levels>,
) -> Result {
    let note = tr!(gui.text, "forget-note", name = title(&gui.text, &presented.level));
    if gui.confirm(["forget-title", "discard-keep", "forget"], &note)? {
        levels.forget(&presented.link);
        gui.navigator.close();
    }
    Ok(())
}

fn facts(text: &Text, level: &Level, to_beat: Option<u32>) -> String {
    if let Level::Challenge(challenge) = level {
        let (card, player) = (challenge.round.scorecard(), challenge.player.as_str());
        let name = text.rival(player);
        return tr!(
            text,
            "challenge-facts",
            name = name,
            strokes = card.strokes(),
            par = card.par()
        );
    }
    let facts = format!("{} · {}", kind(text, level), byline(text, level));
    to_beat.map_or(facts.clone(), |strokes| {
        tr!(text, "facts-to-beat", facts = facts, strokes = strokes)
    })
}

/// The level's picture, or one of each hole. Returns a hole of a course that was pressed.
fn pictures_ui(kit: &mut Kit, level: &Level, link: &str) -> Option<Level> {
    const ACROSS: usize = 5;
    let Level::Course(course) = level else {
        let row = kit.row((kit.layout.safe.height() * 0.34).min(300.0));
        kit.thumbnail(row, link, || look::preview(level));
        return None;
    };
    let mut picked = None;
    for (holes, keys) in
        course.holes.chunks(ACROSS).zip(course_of(&course.holes).entries.chunks(ACROSS))
    {
        let row = kit.row(kit.width() / ACROSS as f32 * 1.5);
        for ((cell, hole), entry) in columns(row, ACROSS, 0.0).zip(holes).zip(keys) {
            let (pressed, face) = kit.cell(cell, &hole.name);
            kit.thumbnail(face.shrink(4.0), &entry.key, || {
                (look::putt::unplayed(hole), look::HOLE_FRAME)
            });
            picked = picked.or(pressed.then(|| Level::Hole(hole.clone())));
        }
    }
    picked
}
