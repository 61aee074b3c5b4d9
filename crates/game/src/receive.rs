//! What comes from outside: links, level files and exported progress.

use bevy::prelude::*;
use geo_levels::editor::Draft;
use geo_levels::puzzle::Verdict;
use geo_levels::save::{Backup, Unreadable};
use geo_levels::{Level, link};

use crate::editor::Desk;
use crate::navigation::{Navigator, Screen, Sheet};
use crate::platform::Notice;
use crate::progress::{Levels, Progress};
use crate::text::{Text, tr};
use crate::ui::Toast;
use crate::{Step, community};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (report, receive).chain().after(Step::Measure).before(Step::Input));
}

/// What a text has turned out to be.
enum Parcel {
    Level(Level),
    /// A level file that its own proof does not win.
    Unproved(Draft),
    Backup(Box<Backup>),
}

fn report(mut notices: MessageReader<Notice>, mut toast: ResMut<Toast>, text: Res<Text>) {
    for notice in notices.read() {
        match notice {
            Notice::Exported(place) => toast.show(tr!(text, "export-done", place = place.as_str())),
            Notice::Failed(cause) => {
                toast.show(tr!(text, "request-failed", cause = cause.as_str()))
            }
            Notice::Copied => toast.flash(tr!(text, "share-copied")),
            _ => {}
        }
    }
}

fn receive(
    mut commands: Commands,
    mut notices: MessageReader<Notice>,
    (mut progress, mut levels): (ResMut<Progress>, ResMut<Levels>),
    (mut toast, text): (ResMut<Toast>, Res<Text>),
    mut navigator: Navigator,
) {
    let is_typing = navigator.stack.sheet() == Some(Sheet::Typing);
    // Of several that come together, all are kept and the last is shown.
    let (mut level_to_show, mut draft_to_show) = (None, None);
    for notice in notices.read().filter(|_| !is_typing) {
        let (name, received) = match notice {
            Notice::Received(received) => (None, received),
            Notice::File { name, text } => (Some(name), text),
            _ => continue,
        };
        match unwrap(received, &text) {
            Ok(Parcel::Level(level)) => {
                levels.open(&level);
                level_to_show = Some(level);
            }
            Ok(Parcel::Unproved(draft)) => draft_to_show = Some((levels.add_draft(&draft), draft)),
            Ok(Parcel::Backup(backup)) => {
                backup.add_to(&mut progress, &mut levels);
                toast.flash(tr!(text, "import-done"));
            }
            Err(message) => {
                toast.show(name.map_or(message.clone(), |name| format!("{name}\n{message}")))
            }
        }
    }
    match (level_to_show, draft_to_show) {
        (_, Some((id, draft))) => {
            Desk::begin(id, draft, &mut commands, &mut navigator);
            toast.remark(tr!(text, "file-unproved"));
        }
        (Some(level @ (Level::Course(_) | Level::Challenge(_))), _) => {
            navigator.go(Screen::Community);
            community::present(&mut commands, &mut navigator, level);
        }
        (Some(level), _) => {
            community::play(&mut commands, &mut navigator, &level, &progress, &text)
        }
        (None, None) => {}
    }
}

/// What `received` holds, or else the message that says why it is refused.
fn unwrap(received: &str, text: &Text) -> Result<Parcel, String> {
    // Files are tried first, because a link could be quoted in one's hint.
    let backup = Backup::from_ron(received);
    let refusal = match (backup, Level::from_ron(received)) {
        (Ok(backup), _) => return Ok(Parcel::Backup(Box::new(backup))),
        (_, Ok(level)) => return file(level, text),
        (Err(Unreadable::Newer(_)), _) => return Err(tr!(text, "import-newer")),
        (_, Err(refusal)) => refusal,
    };
    match link::open(received) {
        Ok(level) => Ok(Parcel::Level(level)),
        Err(link::Error::NoLink) if received.trim_start().starts_with('(') => {
            Err(tr!(text, "import-damaged"))
        }
        Err(link::Error::NoLink) if received.contains("version:") => Err(tr!(
            text,
            "file-refused",
            line = refusal.line,
            cause = text.problem(&refusal.problem)
        )),
        Err(error) => Err(refusal_of(&error, text)),
    }
}

/// A file whose proof fails is not played, but its author may want to mend it.
fn file(level: Level, text: &Text) -> Result<Parcel, String> {
    if level.is_playable() {
        return Ok(Parcel::Level(level));
    }
    let refusal = || refusal_of(&link::Error::Unproved(level.prove()), text);
    Draft::reopen(&level).map(Parcel::Unproved).ok_or_else(refusal)
}

fn refusal_of(error: &link::Error, text: &Text) -> String {
    use link::Error::*;
    match error {
        NoLink => tr!(text, "link-none"),
        Newer => tr!(text, "link-newer"),
        TooLarge => tr!(text, "link-too-large"),
        UnknownHole => tr!(text, "link-unknown-hole"),
        Invalid(problem) => tr!(text, "link-invalid", cause = text.problem(problem)),
        GeoGolf(cause) => tr!(text, "link-geogolf", cause = text.malformed(cause)),
        Unproved(Verdict::StartAlreadyWins) => tr!(text, "link-already-won"),
        Unproved(Verdict::SolutionUnreachable) => tr!(text, "link-unreachable"),
        Unproved(_) => tr!(text, "link-unproved"),
        _ => tr!(text, "link-damaged"),
    }
}
