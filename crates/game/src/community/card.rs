//! The sheet of one shared level.

use bevy::prelude::*;
use geo_levels::editor::Draft;
use geo_levels::puzzle::Verdict;
use geo_levels::{Level, Replay, link, look};

use super::{byline, course_of, kind, outing_on, play, share, title, translated};
use crate::editor::Desk;
use crate::layout::GAP;
use crate::navigation::{Navigator, Screen, Sheet};
use crate::progress::{Levels, Progress};
use crate::putt::{Outing, continue_label};
use crate::text::{Text, tr};
use crate::ui::{Gui, Kit, Tone, columns};

/// The level on the sheet, with what takes a replay to know.
#[derive(Resource)]
pub(super) struct Presented {
    level: Level,
    link: String,
    replay: Replay,
    outing: Option<Outing>,
}

/// Opens the sheet of `level`.
pub fn present(commands: &mut Commands, navigator: &mut Navigator, level: Level) {
    let replay = level.replay();
    present_replayed(commands, navigator, level, replay);
}

/// The same for a level whose proof has had this `replay` already.
pub fn present_replayed(
    commands: &mut Commands,
    navigator: &mut Navigator,
    level: Level,
    replay: Replay,
) {
    let (link, outing) = (link::write(&level, None), outing_on(&level, &replay));
    commands.insert_resource(Presented { level, link, replay, outing });
    navigator.open(Sheet::Level);
}

pub(super) fn card_ui(
    mut commands: Commands,
    mut gui: Gui,
    presented: If<Res<Presented>>,
    (mut levels, progress): (ResMut<Levels>, Res<Progress>),
) -> Result {
    let Presented { level, link, replay, outing } = &**presented;
    let is_proved = replay.verdict == Verdict::Accepted;
    let is_race = matches!(level, Level::Challenge(_)) && is_proved;
    gui.sheet(&title(&gui.text, level), 400.0, |kit| {
        kit.note(&facts(kit.text, level, replay));
        if replay.is_outdated() {
            kit.note(&tr!(kit, "proof-outdated"));
        } else if replay.verdict == Verdict::OverBudget {
            kit.note(&tr!(kit, "proof-over-budget"));
        }
        kit.gap(GAP);
        let picked = pictures_ui(kit, level, link);
        let go = match outing.as_ref().and_then(|outing| Some((outing, outing.saved(&progress)?))) {
            Some((outing, _)) if outing.is_single() => tr!(kit, "continue"),
            Some((_, round)) => continue_label(kit.text, round),
            None => tr!(kit, if is_race { "race-it" } else { "play" }),
        };
        if kit.wide_button(Tone::Primary, &go) {
            play(&mut commands, kit.navigator, level, replay, &progress);
        }
        let offers = [
            ("watch", is_race),
            ("remix", Draft::can_remix(level)),
            ("share", is_proved),
            ("forget", levels.has_opened(link)),
        ];
        let offers: Vec<_> =
            offers.into_iter().filter_map(|(key, applies)| applies.then_some(key)).collect();
        match (kit.choices(Tone::Plain, &offers), level) {
            (Some("watch"), Level::Challenge(challenge)) => {
                let watch = Outing::watch(challenge.clone(), Screen::Community);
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

fn facts(text: &Text, level: &Level, replay: &Replay) -> String {
    if let Level::Challenge(challenge) = level {
        if replay.verdict != Verdict::Accepted {
            return byline(text, level);
        }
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
    replay.scores().map_or(facts.clone(), |scores| {
        let strokes: u32 = scores.iter().sum();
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
