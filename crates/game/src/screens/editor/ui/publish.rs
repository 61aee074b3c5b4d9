//! The review of a proved draft before sharing: its name, and what the searches have found.

use bevy::prelude::*;
use geo_draw as draw;
use geo_edit::{DraftLevel, Edit, Words};
use geo_levels::construction::Construction;
use geo_levels::puzzle::{Puzzle, Targets};
use geo_levels::{Game, check_author};
use geo_solve::puzzle::{Bypass, WrongWin};

use crate::layout::GAP;
use crate::play::{DraftWon, ShareLevel};
use crate::screens::editor::advice::{Advice, Advisor};
use crate::screens::editor::state::{EditorState, Intent};
use crate::storage::Progress;
use crate::text::tr;
use crate::toast::Toast;
use crate::widgets::{Gui, Tone, Widgets};

pub(super) fn publish_ui(
    mut commands: Commands,
    mut gui: Gui,
    (state, advisor): (Res<EditorState>, Res<Advisor>),
    (mut progress, mut toast): (ResMut<Progress>, ResMut<Toast>),
    (mut intents, mut wins): (MessageWriter<Intent>, MessageWriter<DraftWon>),
) -> Result {
    let draft = state.draft();
    // On the sheet's first frame, fill an empty author field with the name that the player last
    // used.
    if std::mem::replace(&mut gui.navigator.stack.page, 1) == 0
        && draft.words(Words::Author).is_empty()
    {
        intents.write(Intent::Edit(Edit::Write(Words::Author, progress.settings.name.clone())));
    }
    gui.sheet(&tr!(gui.text, "publish"), 420.0, |ui| {
        for (words, label) in [(Words::Title, "title"), (Words::Author, "author")] {
            let Some(typed) = ui.field_row(&tr!(ui, label), draft.words(words)) else { continue };
            if words == Words::Author && check_author(typed.trim()).is_ok() {
                progress.settings.name = typed.trim().into();
            }
            intents.write(Intent::Edit(Edit::Write(words, typed)));
        }
        ui.gap(4.0);
        let advice = advisor.advice().unwrap_or(Advice::Pending(0.0));
        let is_lab = draft.scene().is_lab();
        if !is_lab {
            advice_ui(ui, &state, &advice);
        }
        if let Advice::Slack(built) = &advice
            && ui.wide_button(Tone::Plain, &tr!(ui, "audit-adopt"))
        {
            wins.write(DraftWon { built: built.clone(), pulls: Vec::new() });
            ui.navigator.guard();
        }
        let (tone, key) = match (&advice, draft.game()) {
            _ if is_lab => (Tone::Primary, "publish-go"),
            (Advice::Pending(_), Game::Build) => (Tone::Plain, "publish-skip"),
            (Advice::Shortcut(_) | Advice::Slack(_), _) => (Tone::Primary, "publish-anyway"),
            _ => (Tone::Primary, "publish-go"),
        };
        if ui.wide_button(tone, &tr!(ui, key)) {
            match draft.proved() {
                Some(level) => {
                    ui.navigator.close();
                    commands.trigger(ShareLevel(level));
                }
                None => toast.show(tr!(ui, "proof-unusable")),
            }
        }
    })
}

fn advice_ui(ui: &mut Widgets, state: &EditorState, advice: &Advice) {
    match (advice, state.draft().level()) {
        (&Advice::Pending(share), DraftLevel::Puzzle(_)) => {
            ui.working(&tr!(ui, "audit-running"), share)
        }
        (Advice::TooIntricate, DraftLevel::Puzzle(_)) => ui.note(&tr!(ui, "audit-partial")),
        (Advice::Sound, _) => ui.note(&tr!(ui, "audit-sound")),
        (Advice::Shortcut(WrongWin { arrangement, bypass, .. }), DraftLevel::Puzzle(puzzle)) => {
            let skips = matches!(bypass, Bypass::SkipsMirror(_));
            ui.note(&tr!(ui, if skips { "audit-skips" } else { "audit-inexact" }));
            found_ui(ui, puzzle, &arrangement.clone().into());
        }
        (Advice::Honest, DraftLevel::Puzzle(puzzle)) => {
            if let Some(Targets { pieces, glass }) = puzzle.targets() {
                ui.note(&tr!(ui, "audit-honest", pieces = pieces, glass = glass));
            }
        }
        (Advice::Slack(built), DraftLevel::Puzzle(puzzle)) => {
            ui.note(&tr!(
                ui,
                "audit-slack",
                pieces = built.pieces.len(),
                glass = built.glass().ceil()
            ));
            found_ui(ui, puzzle, built);
        }
        (_, DraftLevel::Hole(hole)) => {
            ui.note(&tr!(ui, "publish-hole", strokes = hole.score_to_beat().unwrap_or_default()));
            if let Advice::Played(tally) = advice
                && let Some(fair) = tally.fairer_par(hole.par)
            {
                ui.note(&tr!(ui, "publish-unfair", par = hole.par, fair = fair));
            }
        }
        _ => {}
    }
}

/// The picture of a win that a search has found.
fn found_ui(ui: &mut Widgets, puzzle: &Puzzle, built: &Construction) {
    ui.gap(GAP);
    let row = ui.row((ui.layout.safe.height() * 0.32).min(300.0));
    let key = ("found", puzzle.fingerprint(), built.glass().to_bits());
    ui.thumbnail(row, key, || draw::puzzle::solved(puzzle, built));
}
