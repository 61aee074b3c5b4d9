//! Rule cards: one line on a law of mirrors, under a scene that the engine traces.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Rect, vec2};
use geo_levels::look::build::{self as look, Demo};
use geo_levels::puzzle::Handle;

use crate::board::Mapping;
use crate::build::Bench;
use crate::navigation::Sheet;
use crate::shaping::Rig;
use crate::text::tr;
use crate::ui::{Gui, Kit, Lesson, columns, theme};

/// Seconds in a loop of a scene, and the moment at which it rests, just before the balls arrive.
pub const DEMO_LOOP: (f64, f64) = (3.4, 2.1);
const FLIGHT_SECONDS: f64 = 2.4;

const HANDLES: Lesson =
    Lesson { title: "rule-handles", words: "rule-handles-words", picture: legend_ui };

/// The share of their way that a scene's balls have flown, `time` seconds into its loop.
pub fn demo_share(time: f64) -> f64 {
    time / FLIGHT_SECONDS
}

/// The card of one law. Its title's key is also its name in the save.
pub fn lesson(rule: Demo) -> Lesson {
    macro_rules! card {
        ($demo:ident, $key:literal) => {
            Lesson {
                title: $key,
                words: concat!($key, "-words"),
                picture: |kit, area, time| {
                    kit.picture(
                        Mapping::fit(Demo::BOARD.grown(0.5), area),
                        &Demo::$demo.picture(demo_share(time)),
                    );
                },
            }
        };
    }
    match rule {
        Demo::EqualAngles => card!(EqualAngles, "rule-angles"),
        Demo::Obstacle => card!(Obstacle, "rule-obstacle"),
        Demo::Foci => card!(Foci, "rule-foci"),
        Demo::Arc => card!(Arc, "rule-arc"),
        Demo::Relay => card!(Relay, "rule-relay"),
        Demo::Parabola => card!(Parabola, "rule-parabola"),
        Demo::Hyperbola => card!(Hyperbola, "rule-hyperbola"),
        _ => HANDLES,
    }
}

pub(super) fn rules_ui(
    mut gui: Gui,
    (bench, rig): (Res<Bench>, Res<Rig>),
    mut phase: Local<f64>,
) -> Result {
    let cards: Vec<_> = if gui.navigator.stack.sheet() == Some(Sheet::NewRules) {
        bench.new_rules.iter().copied().map(lesson).collect()
    } else {
        // The law that is newest is the one that is most likely wanted.
        Demo::of(rig.puzzle()).into_iter().rev().map(lesson).chain([HANDLES]).collect()
    };
    gui.pace.advance_loop(&mut phase, DEMO_LOOP.0, DEMO_LOOP.1);
    gui.lessons(&cards, *phase)
}

fn legend_ui(kit: &Kit, area: Rect, _: f64) {
    use Handle::*;
    let origin = geo_core::Vec2::ZERO;
    let sign = |handle| look::handle(handle, origin, 1.0, false);
    let signs = [
        (sign(Focus1), "handle-focus"),
        (look::lock(origin, 1.0, false), "handle-locked"),
        (sign(Size), "handle-size"),
        (sign(Vertex), "handle-vertex"),
        (sign(End1), "handle-end"),
        (sign(Slide), "handle-slide"),
        (sign(Move), "handle-move"),
        (sign(Turn), "handle-turn"),
    ];
    kit.panel(area);
    let (top, bottom) = area.shrink(8.0).split_top_bottom_at_fraction(0.5);
    for (cell, (picture, name)) in columns(top, 4, 0.0).chain(columns(bottom, 4, 0.0)).zip(signs) {
        kit.picture(Mapping { scale: 1.0, origin: cell.center() - vec2(0.0, 10.0) }, &picture);
        kit.label(
            cell.translate(vec2(0.0, 23.0)),
            Align2::CENTER_CENTER,
            &tr!(kit, name),
            theme::NOTE.sized(13.0),
        );
    }
}
