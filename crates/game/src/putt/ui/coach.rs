//! What is drawn over the green to teach: the ghost hand, and a word when it helps.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Pos2, vec2};
use geo_core::putt::Pull;
use geo_core::putt::rules::GREEN;
use geo_levels::look::{self, HOLE_FRAME};

use crate::board::View;
use crate::layout::GAP;
use crate::pace::ease_out;
use crate::progress::Progress;
use crate::putt::Session;
use crate::putt::aim::Aim;
use crate::putt::caddie::Caddie;
use crate::putt::scene::Ball;
use crate::putt::session::FIRST_STROKE;
use crate::shaping::{Access, Hand, Rig};
use crate::text::tr;
use crate::ui::{Gui, Kit, PILL_HEIGHT, theme};

/// Seconds in one showing of the ghost hand, and the moment at which it rests.
pub(super) const HAND_LOOP: (f64, f64) = (2.4, 1.6);
/// A cup that is nearer than this many points to the top rail has its flag over it.
const FLAG_ROOM: f32 = 44.0;

pub(super) fn coach_ui(
    mut gui: Gui,
    (session, aim, progress, view): (Res<Session>, Res<Aim>, Res<Progress>, Res<View>),
    (ball, caddie, hand): (Single<&Ball>, Res<Caddie>, Res<Hand>),
    (rig, access): (Option<Res<Rig>>, Res<Access>),
    mut phase: Local<f64>,
) -> Result {
    let mapping = view.mapping(&gui.layout);
    let (lie, board) = (session.attempt().lie(), mapping.screen_rect(HOLE_FRAME));
    let waiting = session.takes_aim() && *aim == Aim::Idle && hand.held.is_none();
    let (anchor, green) = (aim.anchor(lie), mapping.screen_rect(GREEN));
    let off_green = vec2(0.0, PILL_HEIGHT / 2.0 + 1.5);
    let (top_rail, bottom_rail) =
        (green.center_top() - off_green, green.center_bottom() + off_green);
    gui.region("coach", board, |kit| {
        // Drawn here, since it often lies over the panel.
        if let Some(advice) = caddie.advice {
            kit.picture(mapping, &look::putt::release_mark(anchor, advice.pull));
        }
        if let (Aim::Dragging { pointer, .. }, Some(_)) = (*aim, aim.pull(mapping)) {
            kit.picture(mapping, &look::putt::tether(anchor, mapping.board_from_screen(pointer)));
        } else if let Aim::Dragging { moved: true, .. } = *aim {
            let above = mapping.screen_from_board(anchor) - vec2(0.0, 64.0);
            kit.pill(board, above, &tr!(kit, "coach-cancel"));
        } else if waiting && caddie.is_called && session.is_practice() {
            let words = caddie_words(kit, &caddie);
            aside_ui(kit, top_rail, &words);
        } else if waiting && session.can_build() {
            let covered =
                rig.as_ref().and_then(|rig| access.handle_under_ball(rig, rig.arrangement()));
            let words = match covered {
                None => "coach-build",
                covered if covered == hand.selected => "coach-uncovered",
                Some(_) => "coach-covered",
            };
            let cup = mapping.screen_from_board(session.green.cup());
            let rail = if cup.y - green.top() < FLAG_ROOM { bottom_rail } else { top_rail };
            aside_ui(kit, rail, &tr!(kit.text, words));
        } else if waiting
            && !progress.has_learnt(FIRST_STROKE)
            && kit.navigator.stack.sheet().is_none()
        {
            kit.pace.advance_loop(&mut phase, HAND_LOOP.0, HAND_LOOP.1);
            let away = (lie - session.green.cup()).direction().unwrap_or_default();
            kit.picture(mapping, &ghost_stroke(lie, away * 10.0, *phase));
            aside_ui(kit, top_rail, &tr!(kit.text, "coach-drag"));
        } else if waiting && session.strokes() > 0 && session.green.in_water(ball.stopped_at) {
            kit.pill(board, mapping.screen_from_board(ball.stopped_at), &tr!(kit, "coach-water"));
        }
    })
}

/// Shows `words` where they hide nothing of the green: at `rail`, or else under the title.
fn aside_ui(kit: &mut Kit, rail: Pos2, words: &str) {
    let (title, safe) = (kit.layout.title, kit.layout.safe);
    if !kit.layout.landscape {
        return kit.pill(safe, rail, words);
    }
    let (drop, size) = if kit.layout.is_low() { (136.0, 13.5) } else { (176.0, 16.0) };
    kit.within(title.with_min_y(title.top() + drop), |kit| {
        let style = theme::LABEL.sized(size).in_color(theme::ACTION);
        kit.boxed(GAP, |kit| kit.paragraph(Align::LEFT, words, style));
    });
}

fn caddie_words(kit: &Kit, caddie: &Caddie) -> String {
    match caddie.advice {
        Some(advice) => tr!(
            kit,
            if advice.holes { "caddie-holes" } else { "caddie-lays-up" },
            degrees = kit.text.decimal(advice.degrees, 1),
            percent = (advice.pace * 100.0).round()
        ),
        None if caddie.progress() < 1.0 => {
            tr!(kit, "caddie-studying", percent = (caddie.progress() * 100.0).floor())
        }
        None => tr!(kit, "caddie-lost"),
    }
}

/// A hand that comes to the ball, draws it back by `pull` and lets go.
pub(super) fn ghost_stroke(ball: geo_core::Vec2, pull: geo_core::Vec2, time: f64) -> look::Picture {
    let part = |from: f64, to: f64| ease_out((time - from) / (to - from));
    let (drawn, released) = (pull * part(0.5, 1.5), part(1.8, HAND_LOOP.0));
    let hover = geo_core::vec2(5.0, 6.0);
    let finger = (ball + drawn + hover * (1.0 - part(0.0, 0.4))).lerp(ball + hover, released);
    let pressing = (0.4..1.8).contains(&time);
    let mut picture = look::hand(finger, pressing);
    if let Some(pull) = Pull::rounded(drawn).filter(|_| pressing) {
        picture.append(look::putt::aim(ball, pull));
    }
    picture
}
