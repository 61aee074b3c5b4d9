//! The card that says why a solution worked.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Align2, vec2};
use geo_levels::catalogue::stages;
use geo_levels::save::Mark;

use crate::board::View;
use crate::build::bench::Intent;
use crate::build::flight::Flight;
use crate::build::{Bench, Source};
use crate::layout::{GAP, TARGET};
use crate::pace::ease_out;
use crate::progress::Progress;
use crate::shaping::{Hand, Rig};
use crate::text::tr;
use crate::ui::{Gui, Icon, Tone, theme};

/// The card waits this long, so that the landing is seen.
const DELAY: f64 = 0.7;
const RISE_SECONDS: f64 = 0.4;

/// Whether the card has taken the panel's place.
pub(super) fn is_showing(flight: Option<&Flight>, hand: &Hand) -> bool {
    flight.is_some_and(|flight| flight.has_won() && flight.landed_for >= DELAY)
        && hand.held.is_none()
}

pub(super) fn solved_ui(
    mut gui: Gui,
    (bench, hand, flight): (Res<Bench>, Res<Hand>, Option<Res<Flight>>),
    (rig, progress, mut view): (Res<Rig>, Res<Progress>, ResMut<View>),
    mut intents: MessageWriter<Intent>,
    mut height: Local<Option<f32>>,
) -> Result {
    let Some(flight) = flight.as_deref().filter(|&flight| is_showing(Some(flight), &hand)) else {
        // The board must not move under a finger.
        if hand.held.is_none() {
            view.covered = 0.0;
        }
        *height = None;
        return Ok(());
    };
    let risen = if gui.pace.is_reduced() {
        1.0
    } else {
        ease_out((flight.landed_for - DELAY) / RISE_SECONDS) as f32
    };
    let overflow = (height.unwrap_or_default() - gui.layout.panel.height()).max(0.0);
    view.covered = if gui.layout.landscape { 0.0 } else { overflow * risen };
    let place = gui.layout.panel.translate(vec2(0.0, -view.covered));
    gui.region("solved", place, |kit| {
        let card = kit.boxed(if kit.layout.is_low() { GAP } else { 16.0 }, |kit| {
            let heading = kit.row(30.0);
            let used = kit.label(
                heading,
                Align2::LEFT_CENTER,
                &tr!(kit, "solved"),
                theme::TITLE.sized(22.0).in_color(theme::ACTION),
            );
            if flight.mark == Some(Mark::Unaided) {
                kit.icon(heading.right_center() - vec2(8.0, 0.0), Icon::Star, theme::ACTION);
                let words =
                    heading.with_min_x(used.right() + 6.0).with_max_x(heading.right() - 22.0);
                if !kit.layout.is_sideways_phone() {
                    kit.label(
                        words,
                        Align2::RIGHT_CENTER,
                        &tr!(kit, "solved-unaided"),
                        theme::NOTE,
                    );
                }
            }
            if let Source::Stage(stage, _) = bench.source
                && flight.ends_stage
                && !kit.layout.is_sideways_phone()
            {
                let stage = super::stage_name(kit.text, &stages()[stage]);
                kit.paragraph(Align::LEFT, &tr!(kit, "solved-stage", stage = stage), theme::LABEL);
            }
            kit.gap(4.0);
            let why = match bench.source {
                Source::Draft => tr!(kit, "solved-draft"),
                _ => kit.text.of_level(rig.playable.entry(), "-why", &rig.puzzle().why),
            };
            if !why.is_empty() {
                let size = if kit.layout.is_low() { 13.5 } else { 15.0 };
                kit.paragraph(Align::LEFT, &why, theme::BODY.sized(size));
            }
            if height.is_none() {
                kit.navigator.guard();
            }
            let next = match bench.source {
                Source::Stage(..) if bench.following().is_some() => "next-puzzle",
                Source::Stage(..) => "all-puzzles",
                Source::Draft => "back-to-editor",
                Source::Daily(_) | Source::Shared => "done",
            };
            let lacks_star = progress.mark(rig.playable.entry()) == Some(Mark::Helped);
            if lacks_star && bench.source != Source::Draft {
                kit.gap(GAP - 2.0);
                let row = kit.row(if kit.layout.is_low() { TARGET } else { 50.0 });
                if kit.button(row, Tone::Raised, &tr!(kit, "solved-try-star")) {
                    intents.write(Intent::Reset);
                    kit.navigator.guard();
                }
            }
            if kit.wide_button(Tone::Primary, &tr!(kit, next)) {
                intents.write(Intent::Next);
            }
        });
        *height = Some(card.height());
    })
}
