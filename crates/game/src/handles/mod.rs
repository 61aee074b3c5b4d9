//! Shaping mirrors by their handles, in a puzzle or before a hole's first stroke.
//!
//! A screen sets up a [`MirrorEditor`] and says on each frame what [`HandleAccess`] the player has to it. [`grab`]
//! and [`keys`] turn input into [`Reshape`]s, which change the mirrors, and the screen answers those.

mod grab;
mod keys;
mod scene;
mod spoken;

use bevy::prelude::*;
use geo_core::putt::rules::BALL_RADIUS;
use geo_edit::History;
use geo_levels::handle::{Dragged, Handle};
use geo_levels::shape::Conic;
use geo_levels::{Scene, geogolf};
use geo_save::PuzzleState;

pub use grab::{HandleInput, Tapped, pile};
pub use scene::handle_position;
pub use spoken::spoken;

use crate::navigation::Screen;
use crate::schedule::GameSet;

pub fn plugin(app: &mut App) {
    let has_editor = || {
        in_state(Screen::Build)
            .or_else(in_state(Screen::Putt))
            .and_then(resource_exists::<MirrorEditor>)
    };
    app.add_message::<Reshape>()
        .init_resource::<HandleAccess>()
        .configure_sets(
            Update,
            (
                HandleSet::Intend.in_set(GameSet::Intend).run_if(has_editor()),
                HandleSet::Apply.in_set(GameSet::Apply).run_if(has_editor()),
                HandleSet::Pose.in_set(GameSet::Pose).run_if(has_editor()),
            ),
        )
        .add_systems(Update, apply.in_set(HandleSet::Apply))
        .add_plugins((grab::plugin, keys::plugin, scene::plugin));
}

/// Shaping's part of each [`GameSet`], for a screen to order itself by.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HandleSet {
    Intend,
    Apply,
    Pose,
}

/// The player's mirrors, and every arrangement that they have had.
#[derive(Resource)]
pub struct MirrorEditor {
    pub scene: Scene,
    /// If the scene is a GeoGolf level's, that level, whose own rules drag its pieces.
    geogolf: Option<geogolf::Level>,
    pub history: History<PuzzleState>,
}

impl MirrorEditor {
    pub fn new(scene: Scene, geogolf: Option<geogolf::Level>, arrangement: Vec<Conic>) -> Self {
        Self { scene, geogolf, history: History::new(arrangement.into()) }
    }

    /// What dragging `handle` from where it was last put down `to` there would do.
    pub fn drag(&self, handle: Handle, to: geo_core::Vec2) -> Dragged {
        match &self.geogolf {
            Some(level) => level.drag(self.arrangement(), handle, to),
            None => self.scene.drag(self.arrangement(), handle, to),
        }
    }

    /// The pieces as they were last put down.
    pub fn arrangement(&self) -> &[Conic] {
        &self.history.now().mirrors
    }
}

/// What the player can do with the mirrors just now.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct HandleAccess {
    pub pointer: bool,
    pub keys: bool,
    /// How strongly the handles are drawn. Below 1 they have stepped back, and have no guides.
    pub opacity: f64,
    /// A ball, which takes a press that is nearer to it than to any handle.
    pub ball: Option<geo_core::Vec2>,
}

impl HandleAccess {
    /// The handle that the ball covers, as it does a focus that has snapped to the tee.
    pub fn handle_under_ball(
        &self,
        editor: &MirrorEditor,
        arrangement: &[Conic],
    ) -> Option<Handle> {
        let (ball, scene) = (self.ball?, &editor.scene);
        scene.free_handles().find(|&handle| {
            scene.handle_position(arrangement, handle).distance(ball) <= BALL_RADIUS
        })
    }
}

/// A change that the player wants.
#[derive(Message, Clone, Copy, Debug)]
pub enum Reshape {
    /// A drag has ended with the piece of this index in this shape.
    Place(usize, Conic),
    Undo,
    Redo,
}

fn apply(mut reshapes: MessageReader<Reshape>, mut editor: ResMut<MirrorEditor>) {
    for &reshape in reshapes.read() {
        match reshape {
            Reshape::Place(piece, mirror) => {
                let mut arrangement = editor.arrangement().to_vec();
                arrangement[piece] = mirror;
                if arrangement != editor.arrangement() {
                    editor.history.push(arrangement.into());
                }
            }
            Reshape::Undo => editor.history.undo(),
            Reshape::Redo => editor.history.redo(),
        }
    }
}

/// What was meant for one scene must not reach the next.
fn forget(mut input: ResMut<HandleInput>, mut reshapes: ResMut<Messages<Reshape>>) {
    *input = HandleInput::default();
    reshapes.clear();
}
