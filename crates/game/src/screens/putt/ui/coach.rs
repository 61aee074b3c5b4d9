//! Teaching aids drawn over the green: the ghost hand, and short tips.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Pos2, vec2};
use geo_core::putt::Pull;
use geo_core::putt::rules::FRAME_RATE;
use geo_draw::{self as draw};
use geo_solve::putt::Advice;

use crate::board::View;
use crate::handles::{HandleAccess, HandleInput, MirrorEditor};
use crate::layout::GAP;
use crate::pacing::ease_out;
use crate::screens::putt::PuttSession;
use crate::screens::putt::aim::Aim;
use crate::screens::putt::caddie::Caddie;
use crate::screens::putt::feedback::black_hole_at;
use crate::screens::putt::scene::Ball;
use crate::screens::putt::session::FIRST_STROKE;
use crate::storage::Progress;
use crate::text::tr;
use crate::widgets::{Gui, PILL_HEIGHT, Widgets, theme};

/// The length of the ghost hand's loop, and the time in it at which the hand stops, in seconds.
pub(super) const HAND_LOOP: (f64, f64) = (2.4, 1.6);
/// A cup that is nearer than this many points to the top rail has its flag over it.
const FLAG_ROOM: f32 = 44.0;

pub(super) fn coach_ui(
    mut gui: Gui,
    (session, aim, progress, view): (Res<PuttSession>, Res<Aim>, Res<Progress>, Res<View>),
    (ball, caddie, input): (Single<&Ball>, Res<Caddie>, Res<HandleInput>),
    (editor, access): (Option<Res<MirrorEditor>>, Res<HandleAccess>),
    mut phase: Local<f64>,
) -> Result {
    let mapping = view.mapping(&gui.layout);
    let (lie, board) = (session.attempt().lie(), mapping.screen_rect(session.frame()));
    let waiting = session.takes_aim() && *aim == Aim::Idle && input.held.is_none();
    let (anchor, green) = (aim.anchor(lie), mapping.screen_rect(session.green.bounds()));
    let off_green = vec2(0.0, PILL_HEIGHT / 2.0 + 1.5);
    let (top_rail, bottom_rail) =
        (green.center_top() - off_green, green.center_bottom() + off_green);
    gui.region("coach", board, |ui| {
        // The caddie's marker is drawn with the interface, since it often overlaps the panel.
        if let Some(advice) = caddie.advice {
            ui.picture(mapping, &draw::putt::release_mark(anchor, advice.pull));
        }
        if let (Aim::Dragging { pointer, .. }, Some(_)) = (*aim, aim.pull(mapping)) {
            ui.picture(mapping, &draw::putt::tether(anchor, mapping.board_from_screen(pointer)));
        } else if let Aim::Dragging { moved: true, .. } = *aim {
            let above = mapping.screen_from_board(anchor) - vec2(0.0, 64.0);
            ui.pill(board, above, &tr!(ui, "coach-cancel"));
        } else if waiting && caddie.is_called && session.is_practice() {
            let words = caddie_words(ui, &caddie);
            aside_ui(ui, top_rail, &words);
        } else if waiting && session.can_build() {
            let covered = editor
                .as_ref()
                .and_then(|editor| access.handle_under_ball(editor, editor.arrangement()));
            let words = match covered {
                None => "coach-build",
                covered if covered == input.selected => "coach-uncovered",
                Some(_) => "coach-covered",
            };
            let cup = mapping.screen_from_board(session.green.cup());
            let rail = if cup.y - green.top() < FLAG_ROOM { bottom_rail } else { top_rail };
            aside_ui(ui, rail, &tr!(ui.text, words));
        } else if waiting
            && !progress.has_learnt(FIRST_STROKE)
            && ui.navigator.stack.sheet().is_none()
        {
            ui.pacing.advance_loop(&mut phase, HAND_LOOP.0, HAND_LOOP.1);
            let away = (lie - session.green.cup()).direction().unwrap_or_default();
            ui.picture(mapping, &ghost_stroke(lie, away * 10.0, *phase));
            aside_ui(ui, top_rail, &tr!(ui.text, "coach-drag"));
        } else if waiting && session.strokes() > 0 && ball.has_sunk() {
            let words = if black_hole_at(&session, ball.stopped_at).is_some() {
                "coach-swallowed"
            } else {
                "coach-water"
            };
            ui.pill(board, mapping.screen_from_board(ball.stopped_at), &tr!(ui.text, words));
        } else if waiting && session.strokes() > 0 && ball.last_frame.is_moved_clear {
            aside_ui(ui, top_rail, &tr!(ui.text, "coach-moved-clear"));
        }
    })
}

/// Shows `words` clear of the green: under the title where that has a column, and otherwise at `rail`.
fn aside_ui(ui: &mut Widgets, rail: Pos2, words: &str) {
    let (title, safe) = (ui.layout.title, ui.layout.safe);
    if !ui.layout.landscape || ui.layout.is_turned {
        return ui.pill(safe, rail, words);
    }
    let (drop, size) = if ui.layout.is_low() { (136.0, 13.5) } else { (176.0, 16.0) };
    ui.within(title.with_min_y(title.top() + drop), |ui| {
        let style = theme::LABEL.sized(size).in_color(theme::ACTION);
        ui.boxed(GAP, |ui| ui.paragraph(Align::LEFT, words, style));
    });
}

fn caddie_words(ui: &Widgets, caddie: &Caddie) -> String {
    match caddie.advice {
        Some(Advice { frames: Some(frames), .. }) if !ui.pacing.is_reduced() => {
            tr!(ui, "caddie-timed", seconds = ui.text.decimal(f64::from(frames) / FRAME_RATE, 2))
        }
        Some(advice) => tr!(
            ui,
            if advice.holes { "caddie-holes" } else { "caddie-lays-up" },
            degrees = ui.text.decimal(advice.degrees, 1),
            percent = (advice.pace * 100.0).round()
        ),
        None if caddie.progress() < 1.0 => {
            tr!(ui, "caddie-studying", percent = (caddie.progress() * 100.0).floor())
        }
        None => tr!(ui, "caddie-lost"),
    }
}

/// A hand that comes to the ball, draws it back by `pull` and lets go.
pub(super) fn ghost_stroke(ball: geo_core::Vec2, pull: geo_core::Vec2, time: f64) -> draw::Picture {
    let part = |from: f64, to: f64| ease_out((time - from) / (to - from));
    let (drawn, released) = (pull * part(0.5, 1.5), part(1.8, HAND_LOOP.0));
    let hover = geo_core::vec2(5.0, 6.0);
    let finger = (ball + drawn + hover * (1.0 - part(0.0, 0.4))).lerp(ball + hover, released);
    let pressing = (0.4..1.8).contains(&time);
    let mut picture = draw::hand(finger, pressing);
    if let Some(pull) = Pull::rounded(drawn).filter(|_| pressing) {
        picture.append(draw::putt::aim(ball, pull, None));
    }
    picture
}
