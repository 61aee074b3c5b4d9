//! Shaping mirrors by their handles, in a puzzle or before a hole's first stroke.
//!
//! A screen sets up a [`Rig`] and says on each frame what [`Access`] the player has to it. [`grab`]
//! and [`keys`] turn input into [`Reshape`]s, which change the rig, and the screen answers those.

mod grab;
mod keys;
mod scene;
mod spoken;

use bevy::prelude::*;
use geo_core::putt::rules::BALL_RADIUS;
use geo_levels::History;
use geo_levels::puzzle::{Grip, Mirror, Playable, Puzzle};
use geo_levels::save::Arranged;

pub use grab::{Hand, Tapped, pile};
pub use scene::handle_position;
pub use spoken::spoken;

use crate::Step;
use crate::navigation::Screen;

pub fn plugin(app: &mut App) {
    let is_rigged =
        || in_state(Screen::Build).or_else(in_state(Screen::Putt)).and_then(resource_exists::<Rig>);
    app.add_message::<Reshape>()
        .init_resource::<Access>()
        .configure_sets(
            Update,
            (
                Shaping::Intend.in_set(Step::Intend).run_if(is_rigged()),
                Shaping::Apply.in_set(Step::Apply).run_if(is_rigged()),
                Shaping::Pose.in_set(Step::Pose).run_if(is_rigged()),
            ),
        )
        .add_systems(Update, apply.in_set(Shaping::Apply))
        .add_plugins((grab::plugin, keys::plugin, scene::plugin));
}

/// Shaping's part of each [`Step`], for a screen to order itself by.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shaping {
    Intend,
    Apply,
    Pose,
}

/// The player's mirrors, and every arrangement that they have had.
#[derive(Resource)]
pub struct Rig {
    pub playable: Playable,
    pub history: History<Arranged>,
}

impl Rig {
    pub fn new(playable: Playable, arrangement: Vec<Mirror>) -> Self {
        Self { playable, history: History::new(arrangement.into()) }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.playable.puzzle()
    }

    /// The pieces as they were last put down.
    pub fn arrangement(&self) -> &[Mirror] {
        &self.history.now().mirrors
    }
}

/// What the player can do with the rig just now.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Access {
    pub pointer: bool,
    pub keys: bool,
    /// How strongly the handles are drawn. Below 1 they have stepped back, and have no guides.
    pub opacity: f64,
    /// A ball, which takes a press that is nearer to it than to any handle.
    pub ball: Option<geo_core::Vec2>,
}

impl Access {
    /// The handle that the ball covers, as it does a focus that has snapped to the tee.
    pub fn handle_under_ball(&self, rig: &Rig, arrangement: &[Mirror]) -> Option<Grip> {
        let (ball, puzzle) = (self.ball?, rig.puzzle());
        puzzle
            .grips()
            .find(|&grip| puzzle.grip_position(arrangement, grip).distance(ball) <= BALL_RADIUS)
    }
}

/// A change that the player wants.
#[derive(Message, Clone, Copy, Debug)]
pub enum Reshape {
    /// A drag has ended with the piece of this index in this shape.
    Place(usize, Mirror),
    Undo,
    Redo,
}

fn apply(mut reshapes: MessageReader<Reshape>, mut rig: ResMut<Rig>) {
    for &reshape in reshapes.read() {
        match reshape {
            Reshape::Place(piece, mirror) => {
                let mut arrangement = rig.arrangement().to_vec();
                arrangement[piece] = mirror;
                if arrangement != rig.arrangement() {
                    rig.history.push(arrangement.into());
                }
            }
            Reshape::Undo => rig.history.undo(),
            Reshape::Redo => rig.history.redo(),
        }
    }
}

/// What was meant for one rig must not reach the next.
fn forget(mut hand: ResMut<Hand>, mut reshapes: ResMut<Messages<Reshape>>) {
    *hand = Hand::default();
    reshapes.clear();
}
