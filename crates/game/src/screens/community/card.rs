//! The sheet of one shared level.

use bevy::prelude::*;
use geo_draw as draw;
use geo_edit::Draft;
use geo_levels::catalogue::Entry;
use geo_levels::puzzle::{Puzzle, Verdict};
use geo_levels::solutions::Solutions;
use geo_levels::{Level, Replay, link};

use super::{kind, puzzles, share, title, translated};
use crate::layout::GAP;
use crate::navigation::{Navigator, Screen, Sheet};
use crate::play::{
    self, MatchConfig, PlayHoles, PlayPuzzle, ShareLevel, ShowLevel, match_on, shared_course,
    shared_entry, solutions_to,
};
use crate::storage::{Progress, SavedLevels};
use crate::text::{Text, byline, continue_label, tr};
use crate::widgets::{Gui, Tone, Widgets, columns};

/// The level on the sheet, with the results of replaying it, so that it is replayed only once.
#[derive(Resource)]
pub(super) struct Presented {
    level: Level,
    link: String,
    replay: Replay,
    config: Option<MatchConfig>,
    /// Its puzzles, as the save knows them.
    entries: Vec<Entry<Puzzle>>,
    /// Other players' solutions to those.
    received: Vec<Solutions>,
}

/// Opens the sheet of `level`.
pub(super) fn present(commands: &mut Commands, level: Level) {
    let replay = level.replay();
    commands.trigger(ShowLevel(level, replay));
}

pub(super) fn show(
    show: On<ShowLevel>,
    mut commands: Commands,
    levels: Res<SavedLevels>,
    mut navigator: Navigator,
) {
    let (level, replay) = (show.0.clone(), show.1.clone());
    let (link, config) = (link::write(&level, None), match_on(&level, &replay));
    let entries = level.puzzles().into_iter().map(shared_entry).collect();
    let received = puzzles::received(&level, &levels);
    commands.insert_resource(Presented { level, link, replay, config, entries, received });
    navigator.open(Sheet::Level);
}

pub(super) fn card_ui(
    mut commands: Commands,
    mut gui: Gui,
    presented: If<Res<Presented>>,
    (levels, progress): (Res<SavedLevels>, Res<Progress>),
) -> Result {
    let Presented { level, link, replay, config, entries, received } = &**presented;
    let is_proved = replay.verdict == Verdict::Accepted;
    let is_race = matches!(level, Level::Challenge(_)) && is_proved;
    gui.sheet(&title(&gui.text, level), 400.0, |ui| {
        ui.note(&facts(ui.text, level, replay));
        if replay.is_outdated() {
            ui.note(&tr!(ui, "proof-outdated"));
        } else if replay.verdict == Verdict::OverBudget {
            ui.note(&tr!(ui, "proof-over-budget"));
        }
        ui.gap(GAP);
        let mut picked = None;
        if let Level::Set(set) = level {
            let next = puzzles::set_ui(ui, set, entries, &progress);
            let next =
                next.and_then(|index| PlayPuzzle::in_set(Level::Set(set.clone()).into(), index));
            next.into_iter().for_each(|next| commands.trigger(next));
        } else if let Level::Solutions(solutions) = level {
            puzzles::solutions_ui(ui, solutions, link);
        } else {
            picked = pictures_ui(ui, level, link);
        }
        picked = picked.or(puzzles::received_ui(ui, received));
        let is_lab = matches!(level, Level::Puzzle(lab) if lab.is_lab());
        let go = match config.as_ref().and_then(|config| Some((config, config.saved(&progress)?))) {
            Some((config, _)) if config.is_single() => tr!(ui, "continue"),
            Some((_, round)) => continue_label(ui.text, round),
            None if is_lab => tr!(ui, "lab-open"),
            None => tr!(ui, if is_race { "race-it" } else { "play" }),
        };
        if ui.wide_button(Tone::Primary, &go) {
            match level {
                _ if is_lab => play::remix(&mut commands, level),
                Level::Set(_) | Level::Solutions(_) => {
                    puzzles::play(&mut commands, level, &progress)
                }
                Level::Hole(_)
                | Level::Puzzle(_)
                | Level::Course(_)
                | Level::Challenge(_)
                | Level::GeoGolf(_) => {
                    play::shared_level(&mut commands, level, replay);
                }
            }
        }
        let has_solved = entries.iter().any(|entry| !progress.solves(entry).is_empty());
        if has_solved && ui.wide_button(Tone::Plain, &tr!(ui, "send-solution")) {
            let title = if entries.len() > 1 { level.name() } else { "" };
            solutions_to(title, entries, &progress)
                .into_iter()
                .for_each(|it| commands.trigger(ShareLevel(it)));
        }
        let offers = [
            ("watch", is_race),
            ("remix", Draft::can_remix(level) && !is_lab),
            ("share", is_proved),
            ("forget", levels.has_opened(link)),
        ];
        let offers: Vec<_> =
            offers.into_iter().filter_map(|(key, applies)| applies.then_some(key)).collect();
        match (ui.choices(Tone::Plain, &offers), level) {
            (Some("watch"), Level::Challenge(challenge)) => {
                let watch = MatchConfig::watch(challenge.clone(), Screen::Community);
                commands.trigger(PlayHoles(watch));
            }
            (Some("remix"), _) => play::remix(&mut commands, &translated(ui.text, level)),
            (Some("share"), _) => share::pass_on(&mut commands, ui.navigator, level.clone()),
            (Some(_), _) => ui.navigator.open(Sheet::Forget),
            (None, _) => {}
        }
        if let Some(picked) = picked {
            ui.navigator.close();
            present(&mut commands, picked);
        }
    })
}

pub(super) fn forget_ui(
    mut gui: Gui,
    presented: If<Res<Presented>>,
    mut levels: ResMut<SavedLevels>,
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
    if let Level::Solutions(it) = level {
        let (name, [stars, _]) = (text.rival(&it.player), it.stars());
        return tr!(
            text,
            "solutions-facts",
            name = name,
            solved = it.solved(),
            puzzles = it.puzzles.len(),
            stars = stars
        );
    }
    let facts = format!("{} · {}", kind(text, level), byline(text, level));
    replay.scores().map_or(facts.clone(), |scores| {
        let strokes: u32 = scores.iter().sum();
        tr!(text, "facts-to-beat", facts = facts, strokes = strokes)
    })
}

/// The level's picture, or one of each hole. Returns a hole of a course that was pressed.
fn pictures_ui(ui: &mut Widgets, level: &Level, link: &str) -> Option<Level> {
    const ACROSS: usize = 5;
    let Level::Course(course) = level else {
        let row = ui.row((ui.layout.safe.height() * 0.34).min(300.0));
        ui.thumbnail(row, link, || draw::preview(level));
        return None;
    };
    let mut picked = None;
    for (holes, keys) in
        course.holes.chunks(ACROSS).zip(shared_course(&course.holes).entries.chunks(ACROSS))
    {
        let row = ui.row(ui.width() / ACROSS as f32 * 1.5);
        for ((cell, hole), entry) in columns(row, ACROSS, 0.0).zip(holes).zip(keys) {
            let (pressed, face) = ui.cell(cell, &hole.name);
            ui.thumbnail(face.shrink(4.0), &entry.key, || draw::putt::card(hole, 0.0));
            picked = picked.or(pressed.then(|| Level::Hole(hole.clone())));
        }
    }
    picked
}
