//! The mouse and fingers. Each pointer gets one owner when it goes down, and keeps it.

use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Pos2, pos2};

use crate::layout::Layout;
use crate::navigation::Stack;

/// What one pointer does on the board, in interface points. Every press ends in a release or a
/// cancel.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press(Pos2),
    Move(Pos2),
    Release(Pos2),
    Cancel,
}

#[derive(Clone, Copy, PartialEq)]
enum Id {
    Mouse,
    Finger(u64),
}

/// The pointers that went down on the board and are still down.
#[derive(Resource, Default)]
pub struct Pointers {
    down: Vec<(Id, Pos2)>,
    /// The first of them is making a gesture. Nothing else can until all have lifted.
    gesturing: bool,
    mouse: Pos2,
}

impl Pointers {
    /// Whether the player is pressing on the board.
    pub fn is_held(&self) -> bool {
        !self.down.is_empty()
    }

    pub(super) fn cancel(&mut self) -> Option<Gesture> {
        std::mem::take(&mut self.gesturing).then_some(Gesture::Cancel)
    }

    fn press(&mut self, id: Id, at: Pos2, on_board: bool) -> Option<Gesture> {
        self.down.retain(|&(other, _)| other != id);
        let interrupted = self.cancel();
        if on_board {
            self.gesturing = self.down.is_empty() && interrupted.is_none();
            self.down.push((id, at));
        }
        interrupted.or(self.gesturing.then_some(Gesture::Press(at)))
    }

    fn shift(&mut self, id: Id, to: Pos2) -> Option<Gesture> {
        self.down.iter_mut().find(|(other, _)| *other == id)?.1 = to;
        self.gesturing.then_some(Gesture::Move(to))
    }

    fn lift(&mut self, id: Id, ending: Gesture) -> Option<Gesture> {
        self.down.remove(self.down.iter().position(|&(other, _)| other == id)?);
        std::mem::take(&mut self.gesturing).then_some(ending)
    }

    fn drop_all(&mut self) -> Option<Gesture> {
        self.down.clear();
        self.cancel()
    }
}

pub(super) fn read(
    mut events: MessageReader<WindowEvent>,
    mut contexts: EguiContexts,
    layout: Res<Layout>,
    stack: Res<Stack>,
    mut pointers: ResMut<Pointers>,
    mut gestures: MessageWriter<Gesture>,
) -> Result {
    let egui = contexts.ctx_mut()?;
    let covered = stack.sheet().is_some();
    let in_points = |pixels: Vec2| pos2(pixels.x, pixels.y) / layout.zoom;
    // egui's own "wants the pointer" is a frame stale when a finger lands, so ask where its buttons are.
    let on_board = |at: Pos2| {
        !covered && !egui.interactive_rects_last_pass().iter().any(|rect| rect.contains(at))
    };

    if covered || layout.is_changed() {
        gestures.write_batch(pointers.cancel());
    }
    for event in events.read() {
        let mouse = pointers.mouse;
        gestures.write_batch(match event {
            WindowEvent::CursorMoved(moved) => {
                pointers.mouse = in_points(moved.position);
                pointers.shift(Id::Mouse, in_points(moved.position))
            }
            WindowEvent::MouseButtonInput(click) => {
                match (click.button, click.state.is_pressed()) {
                    (MouseButton::Left, true) => pointers.press(Id::Mouse, mouse, on_board(mouse)),
                    (MouseButton::Left, false) => pointers.lift(Id::Mouse, Gesture::Release(mouse)),
                    _ => pointers.cancel(),
                }
            }
            WindowEvent::TouchInput(touch) => {
                use bevy::input::touch::TouchPhase::*;
                let (id, at) = (Id::Finger(touch.id), in_points(touch.position));
                match touch.phase {
                    Started => pointers.press(id, at, on_board(at)),
                    Moved => pointers.shift(id, at),
                    Ended => pointers.lift(id, Gesture::Release(at)),
                    Canceled => pointers.lift(id, Gesture::Cancel),
                }
            }
            WindowEvent::WindowFocused(focus) if !focus.focused => pointers.drop_all(),
            WindowEvent::AppLifecycle(AppLifecycle::Suspended) => pointers.drop_all(),
            _ => None,
        });
    }
    Ok(())
}
