//! A scene's elements as entities. Whatever kind each is, it is drawn and animated here.

use bevy::prelude::*;
use geo_core::conic::Segment;
use geo_draw::Picture;
use geo_draw::element::{self, Drawn, Motion};
use geo_levels::{Game, Scene};

use super::Drawing;
use crate::pacing::FramePacing;
use crate::schedule::GameSet;

/// A bounce within this distance of an element's outline counts as a hit on that element.
const TOUCH: f64 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_message::<Hit>()
        .add_systems(Update, (take_hits, animate).chain().in_set(GameSet::Pose));
}

/// A ball has bounced at this point.
#[derive(Message, Clone, Copy)]
pub struct Hit(pub geo_core::Vec2);

/// Marks the player's piece of this index. The screen draws it, in its current shape.
#[derive(Component)]
#[require(Drawing)]
pub struct PieceIndex(pub usize);

/// The part of an element that moves.
#[derive(Component)]
#[require(Drawing)]
struct Animated {
    picture: Box<dyn Fn(Motion) -> Picture + Send + Sync>,
    outline: Vec<geo_core::Vec2>,
    since_hit: f64,
}

/// Spawns an entity for each element, and another for any part of it that moves.
pub fn spawn_elements(commands: &mut Commands, scene: &Scene, game: Game) {
    for element in element::fixed(scene, game) {
        let Drawn { still, moving } = element::draw(element, scene, game);
        commands.spawn(Drawing(still));
        if let Some(picture) = moving {
            let outline = element.shape().outline();
            commands.spawn(Animated { picture, outline, since_hit: Motion::SETTLED });
        }
    }
    commands.spawn_batch((0..scene.pieces().count()).map(PieceIndex));
}

fn take_hits(mut hits: MessageReader<Hit>, mut elements: Query<&mut Animated>) {
    for &Hit(at) in hits.read() {
        for mut element in &mut elements {
            let mut sides = element.outline.windows(2).map(|side| Segment(side[0], side[1]));
            if sides.any(|side| side.nearest(at).distance(at) <= TOUCH) {
                element.since_hit = 0.0;
            }
        }
    }
}

fn animate(mut elements: Query<(&mut Animated, &mut Drawing)>, mut pacing: ResMut<FramePacing>) {
    for (mut element, mut drawing) in &mut elements {
        if pacing.is_reduced() {
            element.since_hit = Motion::SETTLED;
        }
        pacing.advance(&mut element.since_hit, Motion::SETTLED);
        let motion = Motion { breeze: pacing.breeze(), since_hit: element.since_hit };
        drawing.set_if_neq(Drawing((element.picture)(motion)));
    }
}
