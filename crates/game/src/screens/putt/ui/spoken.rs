//! The green in words, for a screen reader.

use std::collections::BTreeSet;

use bevy::prelude::*;
use geo_core::putt::rules::MAX_PULL;
use geo_core::{Edges, Vec2};
use geo_levels::element::ElementKind;

use crate::board::View;
use crate::handles::{self, HandleInput, MirrorEditor};
use crate::screens::putt::PuttSession;
use crate::screens::putt::aim::Aim;
use crate::text::{Text, tr};
use crate::widgets::Gui;

/// The line to the cup is sampled for obstacles at this spacing. No element is thinner.
const STEP: f64 = 2.0;

pub(super) fn green_ui(
    mut gui: Gui,
    (session, aim, view): (Res<PuttSession>, Res<Aim>, Res<View>),
    (editor, input): (Option<Res<MirrorEditor>>, Res<HandleInput>),
    mut hazards: Local<Vec<String>>,
) -> Result {
    // Finding them takes too long to do on every frame of an aim.
    if session.is_changed() || gui.text.is_changed() {
        hazards.clear();
    }
    let (text, green, lie) = (&*gui.text, &session.green, session.attempt().lie());
    let up = view.mapping(&gui.layout).board_way(-Vec2::Y);
    let (bearing, mut sentences) = (|way| bearing(up, way), Vec::new());
    if session.attempt().is_holed() {
        sentences.push(tr!(text, "spoken-holed"));
    } else if !session.awaits_stroke() {
        sentences.push(tr!(text, "spoken-rolling"));
    } else if let Aim::Keys { heading, length } = *aim {
        let (bearing, power) = (bearing(Vec2::from_angle(heading)), length / MAX_PULL * 100.0);
        sentences.push(tr!(text, "spoken-aim", bearing = bearing, power = power.round()));
    } else {
        let way = green.cup() - lie;
        let distance = way.length().round();
        sentences.push(tr!(text, "spoken-cup", distance = distance, bearing = bearing(way)));
        sentences.extend(green.in_sand(lie).then(|| tr!(text, "spoken-in-sand")));
        if hazards.is_empty() {
            *hazards = vec![first_in_the_way(text, &session, lie)];
            hazards.extend(features(text, &session));
        }
        sentences.extend_from_slice(&hazards);
        let editor = editor.filter(|_| session.can_build());
        sentences.extend(editor.map(|editor| handles::spoken(text, &editor, &input)));
    }
    gui.describe_board(&view, session.green.bounds(), &sentences)
}

/// Names what the hole has that a straight line to the cup does not tell of.
fn features(text: &Text, session: &PuttSession) -> Option<String> {
    use ElementKind::*;
    let hole = &session.entry().level;
    let acting = [Slope, PuttWell, Ice, Boost, Tunnel, Windmill, Gate]
        .into_iter()
        .flat_map(|it| hole.of_kind(it));
    let labels: BTreeSet<_> = acting.map(|element| element.label()).collect();
    let mut names: Vec<_> =
        labels.iter().map(|label| tr!(text, &format!("shape-{label}"))).collect();
    names.extend((hole.edges != Edges::Walls).then(|| tr!(text, "spoken-seam")));
    (!names.is_empty()).then(|| tr!(text, "spoken-features", names = names.join(", ")))
}

/// Whole degrees clockwise from `up`.
fn bearing(up: Vec2, way: Vec2) -> f64 {
    up.cross(way).atan2(up.dot(way)).to_degrees().round().rem_euclid(360.0) + 0.0
}

fn first_in_the_way(text: &Text, session: &PuttSession, lie: Vec2) -> String {
    let (green, length) = (&session.green, lie.distance(session.green.cup()));
    let steps = (length / STEP).ceil() as u32;
    let along = |step| lie.lerp(green.cup(), f64::from(step) / f64::from(steps));
    let met = (1..=steps).find_map(|step| {
        let key = match along(step) {
            at if green.in_water(at) && !green.in_wood(at) => "spoken-water",
            at if green.in_wood(at) || green.curve_between(along(step - 1), at) => "spoken-wall",
            at if green.in_sand(at) && !green.in_sand(along(step - 1)) => "spoken-sand",
            _ => return None,
        };
        Some(tr!(text, key, distance = lie.distance(along(step)).round()))
    });
    met.unwrap_or_else(|| tr!(text, "spoken-clear"))
}
