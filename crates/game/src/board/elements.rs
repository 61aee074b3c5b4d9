//! A scene's elements as entities. Whatever kind each is, it is drawn and animated here.

use bevy::prelude::*;
use geo_draw::element::{self, Drawn, Motion, Moving, Touch};
use geo_levels::{Game, Scene};

use super::Drawing;
use crate::pacing::FramePacing;
use crate::schedule::GameSet;

pub fn plugin(app: &mut App) {
    app.add_message::<Hit>()
        .init_resource::<MachineTime>()
        .add_systems(Update, (take_hits, animate).chain().in_set(GameSet::Pose));
}

/// A ball has touched whatever is there.
#[derive(Message, Clone, Copy)]
pub struct Hit(pub Touch);

/// The frame that machines are drawn at, with the share of the next that has passed.
#[derive(Resource, Default)]
pub struct MachineTime(pub f64);

/// Marks the player's piece of this index. The screen draws it, in its current shape.
#[derive(Component)]
#[require(Drawing)]
pub struct PieceIndex(pub usize);

/// The part of an element that moves.
#[derive(Component)]
#[require(Drawing)]
struct Animated {
    moving: Moving,
    since_hit: f64,
}

/// Spawns an entity for each element, and another for any part of it that moves.
pub fn spawn_elements(commands: &mut Commands, scene: &Scene, game: Game) {
    for element in element::fixed(scene, game) {
        let Drawn { still, moving } = element::draw(element, scene, game);
        commands.spawn(Drawing(still));
        commands.spawn_batch(moving.map(|moving| Animated { moving, since_hit: Motion::SETTLED }));
    }
    commands.spawn_batch((0..scene.pieces().count()).map(PieceIndex));
}

fn take_hits(mut hits: MessageReader<Hit>, mut elements: Query<&mut Animated>) {
    for &Hit(touch) in hits.read() {
        for mut element in elements.iter_mut().filter(|element| (element.moving.feels)(touch)) {
            element.since_hit = 0.0;
        }
    }
}

fn animate(
    mut elements: Query<(&mut Animated, &mut Drawing)>,
    time: Res<MachineTime>,
    mut pacing: ResMut<FramePacing>,
) {
    for (mut element, mut drawing) in &mut elements {
        if pacing.is_reduced() {
            element.since_hit = Motion::SETTLED;
        }
        pacing.advance(&mut element.since_hit, Motion::SETTLED);
        let motion =
            Motion { breeze: pacing.breeze(), clock: time.0, since_hit: element.since_hit };
        drawing.set_if_neq(Drawing((element.moving.picture)(motion)));
    }
}
