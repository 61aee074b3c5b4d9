//! The loupe: a magnified view, beside a finger, of what the finger hides.

use bevy::prelude::*;
use bevy_egui::egui::{self, Rect, vec2};
use geo_draw::Picture;

use super::{Gui, theme};
use crate::board::{Drawing, Mapping, View};
use crate::input::Pointers;
use crate::layout::clamp;

const SIZE: f32 = 104.0;
/// From the finger to the middle of the loupe.
const DISTANCE: f32 = 104.0;

/// The point of the board that is being placed. Whatever drags sets it on every frame.
#[derive(Resource, Default)]
pub struct Loupe(pub Option<geo_core::Vec2>);

pub(super) fn loupe_ui(
    mut gui: Gui,
    mut loupe: ResMut<Loupe>,
    (pointers, view): (Res<Pointers>, Res<View>),
    drawings: Query<(&Drawing, &Transform)>,
) -> Result {
    let Some((point, finger)) = loupe.0.take().zip(pointers.finger()) else { return Ok(()) };
    let room = gui.layout.safe.shrink(SIZE / 2.0);
    let above = finger - vec2(0.0, DISTANCE);
    let aside = finger + vec2(DISTANCE.copysign(room.center().x - finger.x), 0.0);
    let centre = clamp(if above.y >= room.top() { above } else { aside }, room);
    let lens = Rect::from_center_size(centre, egui::Vec2::splat(SIZE));
    let mapping = view.mapping(&gui.layout).pinning(point, centre);
    let seen = geo_core::Rect::around(point, f64::from(SIZE / 2.0 / mapping.scale));
    gui.region("loupe", lens, |ui| {
        let rim = lens.expand(5.0);
        ui.egui.painter().rect_filled(rim, theme::RADIUS, theme::INK);
        ui.egui.set_clip_rect(lens);
        let (still, moved): (Vec<_>, Vec<_>) = drawings
            .iter()
            .filter(|(_, place)| place.rotation == Quat::IDENTITY)
            .partition(|(_, place)| place.translation == Vec3::ZERO);
        let near = still.iter().map(|(drawing, _)| drawing.0.near(seen));
        ui.picture(mapping, &near.collect::<Picture>());
        for (drawing, place) in moved {
            let origin = mapping.screen_from_board(geo_core::vec2(
                place.translation.x.into(),
                place.translation.y.into(),
            ));
            ui.picture(Mapping { origin, ..mapping }, &drawing.0);
        }
        ui.egui.set_clip_rect(ui.layout.screen);
        // The thick rim rounds off the corners of the clip.
        ui.egui.painter().rect_stroke(
            rim,
            theme::RADIUS,
            (6.0, theme::RAISED),
            egui::StrokeKind::Inside,
        );
        ui.egui.painter().rect_stroke(
            rim,
            theme::RADIUS,
            (1.5, theme::DIM),
            egui::StrokeKind::Outside,
        );
    })
}
