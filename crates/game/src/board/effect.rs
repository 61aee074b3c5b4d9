//! Short animations that remove themselves.

use bevy::prelude::*;
use geo_draw::Picture;

use super::Drawing;
use crate::pacing::FramePacing;
use crate::schedule::GameSet;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, play.in_set(GameSet::Pose));
}

/// A decorative animation, left out when the player asks for reduced motion.
#[derive(Component)]
#[require(Drawing)]
pub struct Effect {
    age: f64,
    seconds: f64,
    picture_at: Box<dyn Fn(f64) -> Picture + Send + Sync>,
}

impl Effect {
    /// Shows `picture_at` as its argument goes from 0 to 1 over `seconds`.
    pub fn new(seconds: f64, picture_at: impl Fn(f64) -> Picture + Send + Sync + 'static) -> Self {
        Self { age: 0.0, seconds, picture_at: Box::new(picture_at) }
    }
}

fn play(
    mut commands: Commands,
    mut effects: Query<(Entity, &mut Effect, &mut Drawing)>,
    mut pacing: ResMut<FramePacing>,
) {
    for (entity, effect, mut drawing) in &mut effects {
        let effect = effect.into_inner();
        if effect.age >= effect.seconds || pacing.is_reduced() {
            commands.entity(entity).despawn();
        } else {
            pacing.advance(&mut effect.age, effect.seconds);
            drawing.0 = (effect.picture_at)(effect.age / effect.seconds);
        }
    }
}
