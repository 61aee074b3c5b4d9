//! Selecting, carrying and reshaping by pointer.

use bevy::prelude::*;
use bevy_egui::egui::Pos2;
use geo_core::Vec2;
use geo_levels::editor::{Edit, Item, Knob};

use super::desk::{Desk, Intent};
use crate::Step;
use crate::board::{self, View};
use crate::input::{Cancellable, Gesture, REACH, SLOP};
use crate::layout::Layout;
use crate::navigation::Screen;
use crate::sound::{Cue, Sound};
use crate::ui::Loupe;

/// A tap may wander this many points without moving what it selects.
const TAP: f32 = 2.0 * SLOP;

pub fn plugin(app: &mut App) {
    let subject = |desk: Res<Desk>| desk.subject();
    app.add_systems(
        Update,
        Step::Intend.on(Screen::Editor, (point, subject.pipe(board::zoom)).chain()),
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
    /// A knob of this item, and where the knob was.
    Knob(Item, Knob, Vec2),
}

/// What a press at `point` takes hold of. The selected item comes first, and its knobs before it
/// unless the press is well inside it.
fn target(desk: &Desk, point: Vec2, reach: f64) -> Target {
    let draft = desk.shown();
    let under = draft.items_at(point, reach);
    let Some(selected) = desk.selected else {
        return under.first().map_or(Target::Nothing, |&item| Target::Item(item));
    };
    let to_middle = draft.place_of(selected).distance(point);
    let is_solid = draft.thing(selected).is_none_or(|thing| thing.curve().is_none());
    let reach = if is_solid { reach.min(to_middle) } else { reach };
    let near = draft.knobs(selected).into_iter().filter(|(_, at)| at.distance(point) <= reach);
    match near.min_by(|a, b| a.1.distance(point).total_cmp(&b.1.distance(point))) {
        Some((knob, at)) => Target::Knob(selected, knob, at),
        None => {
            // A thing that is selected keeps the press, except from the tee and the cup.
            let keeps = under.contains(&selected)
                && (draft.thing(selected).is_none() || draft.thing(under[0]).is_some());
            under
                .first()
                .map_or(Target::Nothing, |&top| Target::Item(if keeps { selected } else { top }))
        }
    }
}

pub(super) fn point(
    mut gestures: MessageReader<Gesture>,
    (mut desk, mut press): (ResMut<Desk>, Local<Option<Press>>),
    (mut view, layout): (ResMut<View>, Res<Layout>),
    (mut intents, mut cues): (MessageWriter<Intent>, MessageWriter<Cue>),
    (mut cancellable, mut loupe): (ResMut<Cancellable>, ResMut<Loupe>),
) {
    for &gesture in gestures.read() {
        let (mapping, reach) = (view.mapping(&layout), f64::from(REACH) * view.unit(&layout));
        if let (Gesture::Move(at) | Gesture::Release(at), Some(press)) = (gesture, &mut *press) {
            press.moved |= press.began.distance(at) >= TAP;
            let (shift, grid) =
                (mapping.board_from_screen(at) - mapping.board_from_screen(press.began), desk.grid);
            match press.on {
                Target::Item(item) if press.moved => desk.hold(Edit::Carry(item, shift, grid)),
                Target::Knob(item, knob, from) if press.moved => {
                    desk.hold(Edit::Drag(item, knob, from + shift, grid))
                }
                Target::Nothing if view.is_zoomed() => view.zoom(&layout, press.last, at, 1.0),
                _ => {}
            }
            press.last = at;
        }
        match gesture {
            Gesture::Press(at) => {
                intents.write_batch(desk.held().map(|_| Intent::PutDown));
                let (on, before) =
                    (target(&desk, mapping.board_from_screen(at), reach), desk.selected);
                match on {
                    Target::Item(item) => desk.select(Some(item)),
                    Target::Knob(_, knob, _) => desk.knob = Some(knob),
                    Target::Nothing => {}
                }
                cues.write_batch((desk.selected != before).then(|| Sound::Grab.cue()));
                *press = Some(Press {
                    began: at,
                    last: at,
                    moved: false,
                    on,
                    again: desk.selected == before,
                });
            }
            Gesture::Release(at) => match press.take() {
                Some(Press { moved: true, .. }) => drop(intents.write(Intent::PutDown)),
                Some(Press { on: Target::Nothing, .. }) => desk.select(None),
                // A second tap goes on to whatever else lies there.
                Some(Press {
                    on: Target::Item(item) | Target::Knob(item, ..),
                    again: true,
                    ..
                }) => {
                    let under = desk.draft().items_at(mapping.board_from_screen(at), reach);
                    let next =
                        under.iter().position(|&other| other == item).map_or(0, |index| index + 1);
                    desk.select(under.get(next).or(under.first()).copied().or(Some(item)));
                }
                _ => {}
            },
            Gesture::Cancel => {
                *press = None;
                desk.let_go();
            }
            _ => {}
        }
    }
    cancellable.0 |= desk.held().is_some();
    if let Some(press) = press.filter(|_| desk.held().is_some()) {
        let under_finger = view.mapping(&layout).board_from_screen(press.last);
        loupe.0 =
            if matches!(press.on, Target::Knob(..)) { desk.subject() } else { Some(under_finger) };
    }
}
