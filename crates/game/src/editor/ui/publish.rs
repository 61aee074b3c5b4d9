//! The last look at a proved draft: its name, and what the searches have found.

use bevy::prelude::*;
use geo_levels::editor::{Edit, Game, Words};
use geo_levels::{Level, check_author, look};
use geo_solve::puzzle::{Bypass, WrongWin};

use crate::community;
use crate::editor::advice::{Advice, Advisor};
use crate::editor::desk::{Desk, Intent};
use crate::layout::GAP;
use crate::progress::Progress;
use crate::text::tr;
use crate::ui::{Gui, Kit, Toast, Tone};

pub(super) fn publish_ui(
    mut commands: Commands,
    mut gui: Gui,
    (desk, advisor): (Res<Desk>, Res<Advisor>),
    (mut progress, mut toast): (ResMut<Progress>, ResMut<Toast>),
    mut intents: MessageWriter<Intent>,
) -> Result {
    let draft = desk.draft();
    // The name that the author last went by is offered once, as the sheet opens.
    if std::mem::replace(&mut gui.navigator.stack.page, 1) == 0
        && draft.words(Words::Author).is_empty()
    {
        intents.write(Intent::Edit(Edit::Write(Words::Author, progress.settings.name.clone())));
    }
    gui.sheet(&tr!(gui.text, "publish"), 420.0, |kit| {
        for (words, label) in [(Words::Title, "title"), (Words::Author, "author")] {
            let Some(typed) = kit.field_row(&tr!(kit, label), draft.words(words)) else { continue };
            if words == Words::Author && check_author(typed.trim()).is_ok() {
                progress.settings.name = typed.trim().into();
            }
            intents.write(Intent::Edit(Edit::Write(words, typed)));
        }
        kit.gap(4.0);
        let advice = advisor.advice().unwrap_or(Advice::Pending(0.0));
        advice_ui(kit, &desk, &advice);
        let (tone, key) = match (&advice, draft.game()) {
            (Advice::Pending(_), Game::Puzzle(_)) => (Tone::Plain, "publish-skip"),
            (Advice::Shortcut(_), _) => (Tone::Primary, "publish-anyway"),
            _ => (Tone::Primary, "publish-go"),
        };
        if kit.wide_button(tone, &tr!(kit, key)) {
            match draft.proved() {
                Some(level) => {
                    kit.navigator.close();
                    community::share(&mut commands, kit.navigator, level);
                }
                None => toast.show(tr!(kit, "proof-refused")),
            }
        }
    })
}

fn advice_ui(kit: &mut Kit, desk: &Desk, advice: &Advice) {
    match (advice, desk.draft().level()) {
        (&Advice::Pending(share), Level::Puzzle(_)) => {
            kit.working(&tr!(kit, "audit-running"), share)
        }
        (Advice::TooIntricate, Level::Puzzle(_)) => kit.note(&tr!(kit, "audit-partial")),
        (Advice::Sound, _) => kit.note(&tr!(kit, "audit-sound")),
        (Advice::Shortcut(WrongWin { arrangement, bypass, .. }), Level::Puzzle(puzzle)) => {
            let skips = matches!(bypass, Bypass::SkipsMirror(_));
            kit.note(&tr!(kit, if skips { "audit-skips" } else { "audit-inexact" }));
            kit.gap(GAP);
            let row = kit.row((kit.layout.safe.height() * 0.32).min(300.0));
            kit.thumbnail(row, ("shortcut", puzzle.fingerprint()), || {
                let parts = [
                    look::build::arranged(&puzzle, arrangement),
                    look::build::paths(&puzzle, arrangement),
                ];
                (parts.into_iter().collect(), look::build::frame(&puzzle))
            });
        }
        (_, Level::Hole(hole)) => {
            kit.note(&tr!(kit, "publish-hole", strokes = hole.score_to_beat().unwrap_or_default()));
            if let Advice::Played(tally) = advice
                && let Some(fair) = tally.fairer_par(hole.par)
            {
                kit.note(&tr!(kit, "publish-unfair", par = hole.par, fair = fair));
            }
        }
        _ => {}
    }
}
