//! The scenery round a hole, which fills the screen whatever its size.

use bevy::prelude::*;
use geo_core::Rect;
use geo_draw::scenery::Scenery;

use super::{Drawing, View};
use crate::layout::Layout;
use crate::schedule::GameSet;

/// It is drawn this far beyond the screen, so that the view can slide for a full pull.
const SPARE: f64 = 30.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill_screen.in_set(GameSet::Pose));
}

/// A hole's scenery.
#[derive(Component)]
#[require(Drawing)]
pub struct Backdrop {
    scenery: Scenery,
    /// The part of the sheet that it has been drawn for.
    drawn: Rect,
}

impl Backdrop {
    pub fn of(scenery: Scenery) -> Self {
        Self { scenery, drawn: Rect::default() }
    }

    /// Shows `scenery` from now on.
    pub fn show(&mut self, scenery: Scenery) {
        if scenery != self.scenery {
            *self = Self::of(scenery);
        }
    }
}

fn fill_screen(
    backdrop: Single<(&mut Backdrop, &mut Drawing)>,
    view: Res<View>,
    layout: Res<Layout>,
) {
    let ((mut backdrop, mut drawing), mapping) = (backdrop.into_inner(), view.mapping(&layout));
    let corners = [layout.screen.min, layout.screen.max].map(|it| mapping.board_from_screen(it));
    let seen = Rect::holding(&corners);
    // A board is a little smaller while it eases in, and shows more.
    let seen = seen.grown(0.025 * seen.size().x.max(seen.size().y));
    let up = mapping.board_way(-geo_core::Vec2::Y);
    let has_turned = std::mem::replace(&mut backdrop.scenery.up, up) != up;
    if has_turned || !backdrop.drawn.contains(seen.min) || !backdrop.drawn.contains(seen.max) {
        backdrop.drawn = seen.grown(SPARE);
        drawing.0 = backdrop.scenery.filling(backdrop.drawn);
    }
}
