//! Selecting, moving and reshaping by pointer.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use geo_core::Vec2;
use geo_edit::{Edit, EditHandle, Grid, Item};

use super::state::{EditorState, Intent};
use crate::audio::{Cue, Sound};
use crate::board::{self, View};
use crate::input::{Cancellable, Gesture, REACH, SLOP};
use crate::layout::Layout;
use crate::navigation::Screen;
use crate::schedule::GameSet;
use crate::widgets::Loupe;

/// A tap may wander this many points without moving what it selects.
const TAP: f32 = 2.0 * SLOP;

pub fn plugin(app: &mut App) {
    let subject = |state: Res<EditorState>| state.subject();
    app.add_systems(
        Update,
        GameSet::Intend.on(Screen::Editor, (point, subject.pipe(board::zoom)).chain()),
    );
}

/// A pointer that is down on the board.
#[derive(Clone, Copy)]
pub(super) struct Press {
    began: Pos2,
    last: Pos2,
    moved: bool,
    on: Target,
    /// Its item was selected before this press.
    again: bool,
}

#[derive(Clone, Copy)]
enum Target {
    Nothing,
    Item(Item),
    /// A handle of this item, and where the handle was.
    EditHandle(Item, EditHandle, Vec2),
}

/// What a press at `point` grabs. The selected item has priority, and its handles have priority
/// over it unless the press is well inside it.
fn target(state: &EditorState, point: Vec2, reach: f64) -> Target {
    let draft = state.shown();
    let under = draft.items_at(point, reach);
    let Some(selected) = state.selected else {
        return under.first().map_or(Target::Nothing, |&item| Target::Item(item));
    };
    let to_middle = draft.place_of(selected).distance(point);
    let is_solid = draft
        .element(selected)
        .is_none_or(|element| element.shape().conic().is_none_or(|curve| curve.well().is_some()));
    let reach = if is_solid { reach.min(to_middle) } else { reach };
    let near = draft.handles(selected).into_iter().filter(|(_, at)| at.distance(point) <= reach);
    match near.min_by(|a, b| a.1.distance(point).total_cmp(&b.1.distance(point))) {
        Some((handle, at)) => Target::EditHandle(selected, handle, at),
        None => {
            // The selected item wins over others at this point, except that the tee and the cup win
            // over an element.
            let keeps = under.contains(&selected)
                && (draft.element(selected).is_none() || draft.element(under[0]).is_some());
            under
                .first()
                .map_or(Target::Nothing, |&top| Target::Item(if keeps { selected } else { top }))
        }
    }
}

pub(super) fn point(
    mut gestures: MessageReader<Gesture>,
    (mut state, mut press): (ResMut<EditorState>, Local<Option<Press>>),
    (mut view, layout): (ResMut<View>, Res<Layout>),
    (mut intents, mut cues): (MessageWriter<Intent>, MessageWriter<Cue>),
    (mut cancellable, mut loupe): (ResMut<Cancellable>, ResMut<Loupe>),
) {
    for &gesture in gestures.read() {
        let (mapping, reach) = (view.mapping(&layout), f64::from(REACH) * view.unit(&layout));
        if let (Gesture::Move(at) | Gesture::Release(at), Some(press)) = (gesture, &mut *press) {
            press.moved |= press.began.distance(at) >= TAP;
            let (shift, grid) = (
                mapping.board_from_screen(at) - mapping.board_from_screen(press.began),
                state.grid,
            );
            match press.on {
                Target::Item(item) if press.moved => state.hold(Edit::Move(item, shift, grid)),
                Target::EditHandle(item, handle, from) if press.moved => {
                    state.hold(Edit::Drag(item, handle, from + shift, grid))
                }
                Target::Nothing if view.is_zoomed() => view.zoom(&layout, press.last, at, 1.0),
                Target::Nothing | Target::Item(_) | Target::EditHandle(..) => {}
            }
            press.last = at;
        }
        match gesture {
            Gesture::Press(at) => {
                intents.write_batch(state.held().map(|_| Intent::PutDown));
                let (on, before) =
                    (target(&state, mapping.board_from_screen(at), reach), state.selected);
                match on {
                    Target::Item(item) => state.select(Some(item)),
                    Target::EditHandle(_, handle, _) => state.handle = Some(handle),
                    Target::Nothing => {}
                }
                cues.write_batch((state.selected != before).then(|| Sound::Grab.cue()));
                *press = Some(Press {
                    began: at,
                    last: at,
                    moved: false,
                    on,
                    again: state.selected == before,
                });
            }
            Gesture::Release(at) => match press.take() {
                Some(Press { moved: true, .. }) => drop(intents.write(Intent::PutDown)),
                Some(Press { on: Target::Nothing, .. }) => state.select(None),
                // A tap on an outline's corner selects it, and one on a side's plus makes a corner.
                Some(Press { on: Target::EditHandle(item, handle, _), .. })
                    if state.draft().corner_of(item, handle).is_some() => {}
                Some(Press {
                    on: Target::EditHandle(item, handle @ EditHandle::Side(_), at),
                    ..
                }) => {
                    let edit = Edit::Drag(item, handle, at, Grid::Off);
                    state.hold(edit.clone());
                    // If it cannot be held, making it says why.
                    intents.write(if state.held().is_some() {
                        Intent::PutDown
                    } else {
                        Intent::Edit(edit)
                    });
                }
                // A second tap selects the next item under the pointer.
                Some(Press {
                    on: Target::Item(item) | Target::EditHandle(item, ..),
                    again: true,
                    ..
                }) => {
                    let under = state.draft().items_at(mapping.board_from_screen(at), reach);
                    let next =
                        under.iter().position(|&other| other == item).map_or(0, |index| index + 1);
                    state.select(under.get(next).or(under.first()).copied().or(Some(item)));
                }
                _ => {}
            },
            Gesture::Cancel => {
                *press = None;
                state.let_go();
            }
            Gesture::Move(_) | Gesture::Zoom { .. } => {}
        }
    }
    cancellable.0 |= state.held().is_some();
    if let Some(press) = press.filter(|_| state.held().is_some()) {
        let under_finger = view.mapping(&layout).board_from_screen(press.last);
        loupe.0 = if matches!(press.on, Target::EditHandle(..)) {
            state.subject()
        } else {
            Some(under_finger)
        };
    }
}
