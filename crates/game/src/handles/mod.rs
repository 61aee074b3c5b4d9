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
use geo_core::{Rect, Vec2};
use geo_edit::History;
use geo_levels::construction::{self, Construction, Move};
use geo_levels::handle::{Dragged, Handle, HandleKind, Snap};
use geo_levels::puzzle::{Playable, Puzzle};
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
        .add_systems(Update, drop_stale_selection.in_set(GameSet::React).run_if(has_editor()))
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
    rules: Rules,
    pub history: History<PuzzleState>,
}

/// How a [`MirrorEditor`]'s pieces come and are dragged.
enum Rules {
    /// They are the scene's own.
    Scene,
    /// By GeoGolf's rules, in this level.
    GeoGolf(Box<geogolf::Level>),
    /// From the tray of this puzzle.
    Tray(Box<Puzzle>),
}

impl MirrorEditor {
    /// For the pieces of a hole.
    pub fn new(scene: Scene, arrangement: Vec<Conic>) -> Self {
        Self { scene, rules: Rules::Scene, history: History::new(arrangement.into()) }
    }

    pub fn of_puzzle(playable: &Playable, state: PuzzleState) -> Self {
        let puzzle = playable.puzzle();
        let rules = match playable.geogolf() {
            Some(level) => Rules::GeoGolf(level.clone().into()),
            None if puzzle.tray.is_some() => Rules::Tray(puzzle.clone().into()),
            None => Rules::Scene,
        };
        Self { scene: puzzle.scene.clone(), rules, history: History::new(state) }
    }

    pub fn has_tray(&self) -> bool {
        matches!(self.rules, Rules::Tray(_))
    }

    /// What a move would make of the committed pieces, and what it would snap to. Changes nothing.
    pub fn preview(&self, made: Move) -> Option<(Construction, Option<Snap>)> {
        let (handle, Dragged { mirror, snap }) = match (&self.rules, made) {
            (Rules::Tray(puzzle), _) => return puzzle.make(self.built(), made),
            (Rules::GeoGolf(level), Move::Drag(it, to)) => {
                (it, level.drag(self.arrangement(), it, to))
            }
            (Rules::Scene, Move::Drag(it, to)) => (it, self.scene.drag(self.arrangement(), it, to)),
            _ => return None,
        };
        let mut built = self.built().clone();
        built.pieces[handle.piece] = mirror;
        Some((built, snap))
    }

    /// The pieces and marks as last committed, without any move in progress.
    pub fn built(&self) -> &Construction {
        &self.history.now().built
    }

    /// Just the pieces.
    pub fn arrangement(&self) -> &[Conic] {
        &self.built().pieces
    }

    /// Every handle that can be dragged.
    pub fn handles(&self) -> Vec<Handle> {
        if !self.has_tray() {
            return self.scene.free_handles().collect();
        }
        let of_piece = |(piece, &it)| {
            construction::handles(it).iter().map(move |&kind| Handle { piece, kind })
        };
        self.arrangement().iter().enumerate().flat_map(of_piece).collect()
    }

    /// Those that are shown while one is `selected`. With a tray, they are that piece's alone.
    pub fn shown_handles(&self, selected: Option<Handle>) -> Vec<Handle> {
        let mut handles = self.handles();
        handles.retain(|it| !self.has_tray() || selected.is_some_and(|on| on.piece == it.piece));
        handles
    }

    /// Where a handle can be.
    pub fn room(&self) -> Rect {
        match self.has_tray() {
            true => geo_draw::puzzle::construction_frame(&self.scene, self.built()),
            false => self.scene.board.room(),
        }
    }

    /// Where `handle` is among `pieces`.
    pub fn position_among(&self, pieces: &[Conic], handle: Handle) -> Vec2 {
        match self.has_tray() {
            true => {
                self.room().clamp(construction::handle_position(pieces[handle.piece], handle.kind))
            }
            false => self.scene.handle_position(pieces, handle),
        }
    }

    /// Where `handle` is, as last committed.
    pub fn position(&self, handle: Handle) -> Vec2 {
        self.position_among(self.arrangement(), handle)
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
    pub ball: Option<Vec2>,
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
    Make(Move),
    Undo,
    Redo,
}

fn apply(
    mut reshapes: MessageReader<Reshape>,
    (mut editor, mut input): (ResMut<MirrorEditor>, ResMut<HandleInput>),
) {
    for &reshape in reshapes.read() {
        let count = editor.arrangement().len();
        match reshape {
            Reshape::Make(made) => {
                if let Some((built, _)) = editor.preview(made).filter(|it| it.0 != *editor.built())
                {
                    let state = editor.history.now().then(built);
                    editor.history.push(state);
                }
            }
            Reshape::Undo => editor.history.undo(),
            Reshape::Redo => editor.history.redo(),
        }
        // Once a piece has come or gone, the indices of the others may have changed.
        if editor.arrangement().len() != count || matches!(reshape, Reshape::Make(Move::Unmark(_)))
        {
            *input = HandleInput::default();
            let is_new = editor.arrangement().len() > count && matches!(reshape, Reshape::Make(_));
            input.selected = is_new.then_some(Handle { piece: count, kind: HandleKind::Move });
        }
    }
}

/// Lets go of a handle or a mark that is gone, as after a reset.
fn drop_stale_selection(editor: Res<MirrorEditor>, mut input: ResMut<HandleInput>) {
    let is_stale = input.selected.is_some_and(|handle| !editor.handles().contains(&handle))
        || input.mark.is_some_and(|mark| mark >= editor.built().marks.len());
    if is_stale {
        *input = HandleInput::default();
    }
}

/// Clears the selection and pending changes, so that they cannot affect the next scene.
fn forget(mut input: ResMut<HandleInput>, mut reshapes: ResMut<Messages<Reshape>>) {
    *input = HandleInput::default();
    reshapes.clear();
}
