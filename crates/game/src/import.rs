//! Importing links, level files and exported progress.

use bevy::prelude::*;
use geo_edit::Draft;
use geo_levels::puzzle::Verdict;
use geo_levels::{Date, FileKind, Level, ParseError, Replay, link};
use geo_save::{Backup, ReadError, Report};

use crate::navigation::{Navigator, Screen, Sheet};
use crate::platform::PlatformEvent;
use crate::play::daily::ShowDay;
use crate::play::{self, EditDraft, ShowLevel};
use crate::schedule::GameSet;
use crate::storage::{Progress, SavedLevels, Saving};
use crate::text::{Text, tr};
use crate::toast::Toast;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (report, receive).chain().after(GameSet::Measure).before(GameSet::Input),
    );
}

/// What an imported text contains.
enum Import {
    Level(Level, Replay),
    /// A level file whose stored solution does not win.
    Unproved(Draft),
    Backup(Box<Backup>, Report),
    /// A link to the dailies of a date.
    Day(Date),
}

fn report(
    mut platform_events: MessageReader<PlatformEvent>,
    mut toast: ResMut<Toast>,
    text: Res<Text>,
) {
    for event in platform_events.read() {
        match event {
            PlatformEvent::Exported(place) => {
                toast.show(tr!(text, "export-done", place = place.as_str()))
            }
            PlatformEvent::Failed(cause) => {
                toast.show(tr!(text, "request-failed", error = cause.as_str()))
            }
            PlatformEvent::ProgressCopied => toast.flash(tr!(text, "progress-copied")),
            PlatformEvent::Copied => toast.flash(tr!(text, "share-copied")),
            PlatformEvent::Back
            | PlatformEvent::Received(_)
            | PlatformEvent::File { .. }
            | PlatformEvent::Answered(_)
            | PlatformEvent::Insets(_)
            | PlatformEvent::StorageChanged
            | PlatformEvent::DateChanged
            | PlatformEvent::Pinched(_)
            | PlatformEvent::Assisted(_)
            | PlatformEvent::Installable(_) => {}
        }
    }
}

fn receive(
    mut commands: Commands,
    mut platform_events: MessageReader<PlatformEvent>,
    (mut progress, mut levels, mut saving): (ResMut<Progress>, ResMut<SavedLevels>, ResMut<Saving>),
    (mut toast, text): (ResMut<Toast>, Res<Text>),
    mut navigator: Navigator,
) {
    let is_typing = navigator.stack.sheet() == Some(Sheet::Typing);
    // If several arrive in one frame, all are stored and the last is shown.
    let (mut level_to_show, mut draft_to_show) = (None, None);
    for event in platform_events.read().filter(|_| !is_typing) {
        let import = if let PlatformEvent::Received(pasted) = event {
            let is_too_large = pasted.len() > link::MAX_TEXT_BYTES && !Backup::is_meant(pasted);
            if is_too_large {
                Err(tr!(text, "link-too-large"))
            } else {
                identify(pasted, "link-none", &text)
            }
        } else if let PlatformEvent::File { name, bytes } = event {
            geo_levels::decode(bytes)
                .map_err(|_| tr!(text, "file-not-text"))
                .and_then(|contents| identify(&contents, "file-unknown", &text))
                .map_err(|message| format!("{name}\n{message}").trim_start().to_owned())
        } else {
            continue;
        };
        match import {
            Ok(Import::Level(level, replay)) => {
                levels.open(&level);
                level_to_show = Some((level, replay));
            }
            Ok(Import::Unproved(draft)) => draft_to_show = Some(levels.add_draft(&draft)),
            Ok(Import::Backup(backup, report)) => {
                backup.add_to(&mut progress, &mut levels);
                saving.import = Some(report);
            }
            Ok(Import::Day(date)) => commands.trigger(ShowDay(date)),
            Err(message) => toast.show(message),
        }
    }
    match (level_to_show, draft_to_show) {
        (_, Some(id)) => {
            commands.trigger(EditDraft::Stored(id));
            toast.remark(tr!(text, "file-unproved"));
        }
        (Some((level, replay)), _) if !is_played_at_once(&level) => {
            navigator.go(Screen::Community);
            commands.trigger(ShowLevel(level, replay));
        }
        (Some((level, replay)), _) => {
            play::shared_level(&mut commands, &level, &replay);
            if replay.is_outdated() {
                toast.show(tr!(text, "proof-outdated"));
            }
        }
        (None, None) => {}
    }
}

/// Whether `level` is one hole or one puzzle. Anything else has a sheet to read first.
fn is_played_at_once(level: &Level) -> bool {
    matches!(level, Level::Hole(_)) || level.playable(play::SHARED).is_some()
}

/// Parses `received`, or returns an error for the player. `nothing` is the key of the message for
/// text in no known format.
fn identify(received: &str, nothing: &str, text: &Text) -> Result<Import, String> {
    // Files are tried first, because a level file's hint could contain a link.
    let (is_progress, is_level) =
        (Backup::is_meant(received), FileKind::named_in(received).is_some());
    if is_level && !is_progress {
        let unreadable = |ParseError { line, kind }| {
            tr!(text, "file-error", line = line, error = text.parse_error(&kind))
        };
        return file(Level::from_ron(received).map_err(unreadable)?, text);
    }
    if let Some(date) = link::day_in(received).filter(|_| !is_progress) {
        return Ok(Import::Day(date));
    } else if !is_progress && link::is_in(received) {
        let opened = link::open_with_replay(received).map_err(|error| link_error(&error, text));
        return opened.map(|(level, replay)| Import::Level(level, replay));
    }
    match Backup::read(received) {
        Ok((backup, report)) => Ok(Import::Backup(Box::new(backup), report)),
        Err(ReadError::Newer(_)) => Err(tr!(text, "import-newer")),
        Err(ReadError::Damaged) if is_progress => Err(tr!(text, "import-damaged")),
        Err(ReadError::Damaged) => Err(tr!(text, nothing)),
    }
}

/// A level whose proof fails cannot be played, so it becomes a draft for its author to fix.
fn file(level: Level, text: &Text) -> Result<Import, String> {
    let replay = level.replay();
    if replay.is_playable {
        return Ok(Import::Level(level, replay));
    }
    let is_over_budget = replay.verdict == Verdict::OverBudget;
    let error = || tr!(text, if is_over_budget { "proof-over-budget" } else { "file-not-won" });
    Draft::reopen(&level).map(Import::Unproved).ok_or_else(error)
}

fn link_error(error: &link::Error, text: &Text) -> String {
    use link::Error::*;
    match error {
        NoLink => tr!(text, "link-none"),
        Newer => tr!(text, "link-newer"),
        TooLarge => tr!(text, "link-too-large"),
        UnknownHole => tr!(text, "link-unknown-hole"),
        UnknownPuzzle => tr!(text, "link-unknown-puzzle"),
        Invalid(error) => tr!(text, "link-invalid", error = text.validation_error(error)),
        GeoGolf(cause) => tr!(text, "link-geogolf", error = text.geogolf_error(cause)),
        Unproved(Verdict::StartAlreadyWins) => tr!(text, "link-already-won"),
        Unproved(Verdict::SolutionUnreachable) => tr!(text, "link-unreachable"),
        Unproved(Verdict::OverBudget) => tr!(text, "proof-over-budget"),
        Unproved(_) => tr!(text, "link-unproved"),
        Damaged => tr!(text, "link-damaged"),
    }
}
