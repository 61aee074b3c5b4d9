//! The card that names a hole's result. It takes the panel's place, so that the whole path stays in view.

use std::cmp::Ordering;

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, Rect, vec2};
use geo_core::score::ScoreName;
use geo_draw::{Picture, effects};
use geo_levels::round::Challenge;
use geo_levels::{Date, Game, Level};

use super::hole_result::{self, HoleResult};
use crate::audio::{Cue, Sound};
use crate::board::{Effect, Upright, View};
use crate::layout::{GAP, TARGET};
use crate::navigation::Sheet;
use crate::pacing::ease_out;
use crate::platform::{Request, Today};
use crate::play::{Mode, PlayEndless, ShareLevel, daily, play_opening_puzzle};
use crate::screens::putt::PuttSession;
use crate::screens::putt::session::Intent;
use crate::screens::putt::trails::Rerun;
use crate::storage::Progress;
use crate::text::{Text, tr};
use crate::widgets::{Gui, Icon, Tone, Widgets, columns, theme};

/// The card waits this long, so that the ball is seen to drop.
const DELAY: f64 = 0.45;
const RISE_SECONDS: f64 = 0.3;

#[derive(Resource, Default)]
pub(super) struct ResultCard {
    /// Seconds since the hole ended.
    age: f64,
    /// How tall it came out when it was last drawn.
    height: f32,
}

impl ResultCard {
    pub fn is_showing(&self) -> bool {
        self.age >= DELAY
    }
}

/// What the card's buttons do.
#[derive(Clone, Copy)]
enum Action {
    Share,
    Replay,
    Retry,
    Onward,
}

pub(super) fn result_ui(
    mut commands: Commands,
    mut gui: Gui,
    (session, mut view, mut card): (Res<PuttSession>, ResMut<View>, ResMut<ResultCard>),
    (mut progress, today): (ResMut<Progress>, Res<Today>),
) -> Result {
    if !session.is_finished() {
        (*card, view.covered) = (ResultCard::default(), 0.0);
        return Ok(());
    }
    let was_showing = card.is_showing();
    if gui.navigator.stack.sheet().is_none() {
        gui.pacing.advance(&mut card.age, DELAY + RISE_SECONDS);
    }
    if !card.is_showing() {
        return Ok(());
    }
    let result = hole_result::of(&gui.text, &session, &progress, today.0);
    if !was_showing {
        gui.navigator.guard();
        commands.write_message(Request::Announce(format!("{} · {}", result.name, result.detail)));
        celebrate(&mut commands, &session, &result);
    }

    let risen = if gui.pacing.is_reduced() {
        1.0
    } else {
        ease_out((card.age - DELAY) / RISE_SECONDS) as f32
    };
    let overflow = (card.height - gui.layout.panel.height()).max(0.0);
    view.covered = if gui.layout.landscape { 0.0 } else { overflow * risen };
    gui.region("result", gui.layout.panel.translate(vec2(0.0, -view.covered)), |ui| {
        let mut pressed = None;
        let used = ui.boxed(if ui.layout.is_low() { GAP - 2.0 } else { GAP + 2.0 }, |ui| {
            words_ui(ui, &session, &result);
            pressed = buttons_ui(ui, &session, &onward(ui.text, &session, &progress));
        });
        card.height = used.height();
        match pressed {
            Some(Action::Share) => share(&mut commands, ui.text, &session, &progress, today.0),
            Some(Action::Replay) => commands.insert_resource(Rerun::of(&session)),
            Some(Action::Retry) => drop(commands.write_message(Intent::Retry)),
            Some(Action::Onward) => go_on(ui, &mut commands, &session, &mut progress, today.0),
            None => {}
        }
    })
}

/// An ace, an eagle and a birdie each have a sound and a sight of their own.
fn celebrate(commands: &mut Commands, session: &PuttSession, result: &HoleResult) {
    type Sight = (f64, fn(geo_core::Vec2, f64) -> Picture);
    let (sound, sight): (_, Option<Sight>) = match (result.outcome, result.score) {
        (Ordering::Greater, _) => (Sound::Shrug, None),
        (_, Some(ScoreName::HoleInOne)) => (Sound::Ace, Some((2.2, effects::fireworks))),
        (_, Some(ScoreName::Albatross | ScoreName::Eagle)) => {
            (Sound::Soar, Some((1.8, effects::wings)))
        }
        (Ordering::Less, _) => (Sound::Cheer, Some((1.5, effects::confetti))),
        (Ordering::Equal, _) => (Sound::Fair, None),
    };
    commands.write_message::<Cue>(sound.cue());
    if let Some((seconds, picture)) = sight {
        let cup = session.green.cup();
        commands.spawn((Effect::new(seconds, move |t| picture(cup, t)), Upright(cup)));
    }
}

fn words_ui(ui: &mut Widgets, session: &PuttSession, result: &HoleResult) {
    let is_low = ui.layout.is_low();
    let mut row = ui.row(if is_low { 26.0 } else { 30.0 });
    if session.attempt().is_holed() {
        let line = geo_core::score::Line::new(session.entry().level.par, session.attempt().score());
        ui.score(row.left_center() + vec2(row.height() / 2.0, 0.0), row.height(), line, false);
        row = row.with_min_x(row.left() + row.height() + 10.0);
    }
    let color = if result.is_good() { theme::ACTION } else { theme::TEXT };
    let style = theme::HEADLINE.sized(if is_low { 20.0 } else { 24.0 }).in_color(color);
    ui.label(row, Align2::LEFT_CENTER, &result.name, style);
    ui.gap(2.0);
    ui.paragraph(Align::LEFT, &result.detail, theme::NOTE.sized(if is_low { 13.0 } else { 14.0 }));
    if let Some(advice) = &result.advice {
        ui.paragraph(Align::LEFT, advice, theme::BODY.sized(if is_low { 13.0 } else { 14.0 }));
    }
}

fn buttons_ui(ui: &mut Widgets, session: &PuttSession, onward: &str) -> Option<Action> {
    let (mode, is_holed) = (&session.config.mode, session.attempt().is_holed());
    let is_daily = matches!(mode, Mode::Daily(_));
    let can_share =
        is_daily || is_holed && !matches!(mode, Mode::Draft | Mode::Watch(_) | Mode::Opening);
    let tools = [
        can_share.then_some((
            Action::Share,
            Icon::Share,
            if is_daily { "share" } else { "challenge" },
        )),
        (is_holed && !matches!(mode, Mode::Watch(_))).then_some((
            Action::Replay,
            Icon::Play,
            "replay",
        )),
        session.can_retry().then_some((Action::Retry, Icon::Reset, "retry")),
    ];
    let tools: Vec<_> = tools.into_iter().flatten().collect();
    let height = if ui.layout.is_low() { TARGET } else { 50.0 };
    ui.gap(GAP - 4.0);
    let row = ui.row(height);
    let (small, large): (Rect, Rect) = if ui.layout.landscape && !tools.is_empty() {
        ui.gap(6.0);
        (row, ui.row(height))
    } else {
        let (small, large) =
            row.split_left_right_at_x(row.left() + (height + 6.0) * tools.len() as f32);
        (ui.layout.handed(row, small.with_max_x(small.right() - 6.0)), ui.layout.handed(row, large))
    };
    let cells = columns(small, tools.len().max(1), 6.0).zip(tools);
    let tool =
        cells.filter(|&(cell, (_, icon, name))| ui.raised_tool(cell, icon, &tr!(ui, name))).last();
    ui.button(large, Tone::Primary, onward)
        .then_some(Action::Onward)
        .or(tool.map(|(_, (action, ..))| action))
}

fn share(
    commands: &mut Commands,
    text: &Text,
    session: &PuttSession,
    progress: &Progress,
    today: Date,
) {
    let mode = &session.config.mode;
    if let Mode::Daily(date) = *mode {
        commands.write_message(daily::share(text, progress, date, today));
    } else {
        let player =
            if let Mode::Party(party, up) = mode { party.players()[*up].name.as_str() } else { "" };
        commands.trigger(ShareLevel(Level::Challenge(Challenge::new(
            player,
            session.play().clone().into(),
        ))));
    }
}

/// The label of the button that continues.
fn onward(text: &Text, session: &PuttSession, progress: &Progress) -> String {
    match &session.config.mode {
        Mode::Party(party, now) if let Some(next) = party.up().filter(|next| next != now) => {
            tr!(text, "party-pass", name = party.players()[next].name.as_str())
        }
        Mode::Opening => tr!(text, "next"),
        _ if !session.is_over() => tr!(text, "next-hole"),
        Mode::Draft => tr!(text, "back-to-editor"),
        Mode::Endless(_) => tr!(text, "endless-again"),
        Mode::Daily(date) if !progress.day(*date).puzzle => tr!(text, "daily-to-puzzle"),
        Mode::Daily(_) => tr!(text, "daily-to-calendar"),
        _ if session.config.is_single() => tr!(text, "done"),
        Mode::Round | Mode::Practice(_) | Mode::Race(_) | Mode::Party(..) | Mode::Watch(_) => {
            tr!(text, "scorecard")
        }
    }
}

fn go_on(
    ui: &mut Widgets,
    commands: &mut Commands,
    session: &PuttSession,
    progress: &mut Progress,
    today: Date,
) {
    match session.config.mode {
        _ if !session.is_over() => drop(commands.write_message(Intent::Next)),
        Mode::Opening => play_opening_puzzle(progress, commands),
        Mode::Endless(_) => commands.trigger(PlayEndless),
        Mode::Daily(date) if !progress.day(date).puzzle => {
            daily::play(Game::Build, date, today, progress, commands)
        }
        Mode::Daily(date) => commands.trigger(daily::ShowDay(date)),
        _ if session.config.is_single() => ui.navigator.return_to_origin(),
        Mode::Round
        | Mode::Practice(_)
        | Mode::Race(_)
        | Mode::Party(..)
        | Mode::Watch(_)
        | Mode::Draft => {
            ui.navigator.open(Sheet::Scorecard);
            commands
                .write_message(if session.is_won() { Sound::Fanfare } else { Sound::Fair }.cue());
        }
    }
}
