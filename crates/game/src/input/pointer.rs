//! The mouse and fingers. A pointer belongs to the board or to egui from press to release.

use bevy::input::mouse::MouseScrollUnit;
use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent};
use bevy_egui::EguiContexts;
use bevy_egui::egui::{Pos2, pos2};

use crate::layout::Layout;
use crate::navigation::Stack;
use crate::platform::PlatformEvent;

const ZOOM_PER_NOTCH: f32 = 1.2;

/// What pointers do on the board, in interface points. Every press ends in a release or a cancel.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Press(Pos2),
    Move(Pos2),
    Release(Pos2),
    Cancel,
    /// Two fingers, a trackpad or the wheel: what was at `from` should be at `to`, `factor` times as large.
    Zoom {
        from: Pos2,
        to: Pos2,
        factor: f32,
    },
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
    /// Whether the first pointer is making a gesture. No other can start one until all have lifted.
    gesturing: bool,
    mouse: Pos2,
}

impl Pointers {
    /// Whether the player is pressing on the board.
    pub fn is_held(&self) -> bool {
        !self.down.is_empty()
    }

    /// The position of the finger that is making a gesture. `None` for a mouse.
    pub fn finger(&self) -> Option<Pos2> {
        match self.down[..] {
            [(Id::Finger(_), at)] if self.gesturing => Some(at),
            _ => None,
        }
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
        let before = self.pinch();
        self.down.iter_mut().find(|(other, _)| *other == id)?.1 = to;
        match before.zip(self.pinch()) {
            Some(((from, was), (to, is))) => Some(Gesture::Zoom { from, to, factor: is / was }),
            None => self.gesturing.then_some(Gesture::Move(to)),
        }
    }

    /// The middle of two fingers, and how far apart they are.
    fn pinch(&self) -> Option<(Pos2, f32)> {
        let [(_, first), (_, second)] = self.down[..] else { return None };
        Some((first.lerp(second, 0.5), first.distance(second).max(1.0)))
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

#[expect(clippy::wildcard_enum_match_arm, reason = "a window has dozens of events")]
pub(super) fn read(
    (mut events, mut platform_events): (MessageReader<WindowEvent>, MessageReader<PlatformEvent>),
    mut contexts: EguiContexts,
    layout: Res<Layout>,
    stack: Res<Stack>,
    mut pointers: ResMut<Pointers>,
    mut gestures: MessageWriter<Gesture>,
) -> Result {
    let egui = contexts.ctx_mut()?;
    let covered = stack.sheet().is_some();
    let in_points = |pixels: Vec2| pos2(pixels.x, pixels.y) / layout.zoom;
    // egui's own "wants the pointer" is a frame late when a finger lands, so test against its
    // widgets' positions.
    let on_board = |at: Pos2| {
        !covered && !egui.interactive_rects_last_pass().iter().any(|rect| rect.contains(at))
    };

    if covered || layout.is_changed() {
        gestures.write_batch(pointers.cancel());
    }
    let zoom = |at: Pos2, factor| {
        let is_over_board = !covered && layout.board.contains(at);
        is_over_board.then_some(Gesture::Zoom { from: at, to: at, factor })
    };
    let mut made = Vec::new();
    for event in events.read() {
        let mouse = pointers.mouse;
        made.extend(match event {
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
            WindowEvent::MouseWheel(wheel) => {
                let notches =
                    if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / 100.0 };
                zoom(mouse, ZOOM_PER_NOTCH.powf(notches))
            }
            WindowEvent::PinchGesture(pinch) => zoom(mouse, pinch.0.exp()),
            WindowEvent::WindowFocused(focus) if !focus.focused => pointers.drop_all(),
            WindowEvent::AppLifecycle(AppLifecycle::Suspended) => pointers.drop_all(),
            _ => None,
        });
    }
    for event in platform_events.read() {
        if let PlatformEvent::Pinched(factor) = *event {
            made.extend(zoom(pointers.mouse, factor));
        }
    }
    // A mouse may report many moves in a frame. Only the last of each run would be drawn.
    let runs = made.chunk_by(|a, b| matches!((a, b), (Gesture::Move(_), Gesture::Move(_))));
    gestures.write_batch(runs.filter_map(|run| run.last().copied()));
    Ok(())
}
