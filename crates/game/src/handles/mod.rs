//! Shaping mirrors by their handles, in a puzzle or before a hole's first stroke.
//!
//! A screen inserts a [`MirrorEditor`] and sets [`HandleAccess`] on each frame to say what the
//! player may do. [`grab`] and [`keys`] turn input into [`Reshape`] messages, which change the
//! mirrors. The screen reads them too, to react to the change.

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

/// This module's systems within each [`GameSet`], so that a screen can order its own around them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HandleSet {
    Intend,
    Apply,
    Pose,
}

/// The player's mirrors, with their undo history.
#[derive(Resource)]
pub struct MirrorEditor {
    pub scene: Scene,
    /// The original level, if the scene came from GeoGolf. Its pieces are dragged by GeoGolf's
    /// rules.
    geogolf: Option<geogolf::Level>,
    pub history: History<PuzzleState>,
}

impl MirrorEditor {
    pub fn new(scene: Scene, geogolf: Option<geogolf::Level>, arrangement: Vec<Conic>) -> Self {
        Self { scene, geogolf, history: History::new(arrangement.into()) }
    }

    /// The result of dragging `handle` from its committed position to `to`. Changes nothing.
    pub fn drag(&self, handle: Handle, to: geo_core::Vec2) -> Dragged {
        match &self.geogolf {
            Some(level) => level.drag(self.arrangement(), handle, to),
            None => self.scene.drag(self.arrangement(), handle, to),
        }
    }

    /// The pieces as last committed, without any drag in progress.
    pub fn arrangement(&self) -> &[Conic] {
        &self.history.now().mirrors
    }
}

/// What the player can do with the mirrors just now.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct HandleAccess {
    pub pointer: bool,
    pub keys: bool,
    /// The opacity of the handles. Below 1, their construction lines are hidden.
    pub opacity: f64,
    /// Where the ball is. A press nearer to it than to any handle aims, and grabs no handle.
    pub ball: Option<geo_core::Vec2>,
}

impl HandleAccess {
    /// The handle hidden under the ball, such as a focus that has snapped to the tee.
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

/// A change to the mirrors that the player has asked for.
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

/// Clears the selection and pending changes, so that they cannot affect the next scene.
fn forget(mut input: ResMut<HandleInput>, mut reshapes: ResMut<Messages<Reshape>>) {
    *input = HandleInput::default();
    reshapes.clear();
}
