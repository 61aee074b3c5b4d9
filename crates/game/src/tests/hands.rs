//! The raw input that a [`Player`] gives.

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent, WindowFocused, WindowResized};
use bevy_egui::egui::Pos2;
use bevy_egui::egui::accesskit::{Action, ActionRequest, NodeId, TreeId};

use super::player::Player;
use crate::platform::PlatformEvent;

impl Player {
    pub fn tap(&mut self, spot: Pos2) {
        self.touch(0, TouchPhase::Started, spot);
        self.touch(0, TouchPhase::Ended, spot);
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.touch(0, TouchPhase::Started, from);
        self.touch(0, TouchPhase::Moved, from.lerp(to, 0.5));
        self.touch(0, TouchPhase::Moved, to);
        self.touch(0, TouchPhase::Ended, to);
    }

    pub fn touch(&mut self, id: u64, phase: TouchPhase, spot: Pos2) {
        if self.uses_mouse && id == 0 {
            // In the same frame as its button, as a touch has both at once.
            let moved =
                CursorMoved { window: self.window, position: self.pixels(spot), delta: None };
            self.app.world_mut().write_message(WindowEvent::from(moved.clone()));
            self.app.world_mut().write_message(moved);
            return match phase {
                TouchPhase::Started => self.mouse(MouseButton::Left, ButtonState::Pressed),
                TouchPhase::Ended | TouchPhase::Canceled => {
                    self.mouse(MouseButton::Left, ButtonState::Released)
                }
                TouchPhase::Moved => self.frame(),
            };
        }
        self.send(TouchInput {
            phase,
            position: self.pixels(spot),
            window: self.window,
            force: None,
            id,
        });
    }

    pub fn move_mouse(&mut self, spot: Pos2) {
        self.send(CursorMoved { window: self.window, position: self.pixels(spot), delta: None });
    }

    pub fn mouse(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
    }

    pub fn wheel(&mut self, notches: f32) {
        let (unit, phase) = (MouseScrollUnit::Line, TouchPhase::Moved);
        self.send(MouseWheel { unit, x: 0.0, y: notches, window: self.window, phase });
    }

    pub fn type_key(&mut self, character: &str) {
        self.key(Key::Character(character.into()));
    }

    pub fn key(&mut self, key: Key) {
        self.hold(key.clone(), ButtonState::Pressed);
        self.hold(key, ButtonState::Released);
    }

    #[expect(clippy::wildcard_enum_match_arm, reason = "a keyboard has hundreds of keys")]
    pub fn hold(&mut self, logical_key: Key, state: ButtonState) {
        let key_code = match logical_key {
            Key::Shift => KeyCode::ShiftLeft,
            Key::Space => KeyCode::Space,
            Key::Control => KeyCode::ControlLeft,
            _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
        };
        let text =
            if let Key::Character(typed) = &logical_key { Some(typed.clone()) } else { None };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text,
            repeat: false,
            window: self.window,
        });
    }

    /// Presses a control as a screen reader does.
    pub fn activate(&mut self, target_node: NodeId) {
        let (action, target_tree) = (Action::Click, TreeId::ROOT);
        let request = ActionRequest { action, target_tree, target_node, data: None };
        self.app.world_mut().write_message(bevy::a11y::ActionRequest(request));
        self.frame();
        self.frame();
    }

    /// Sends `event` as the platform would.
    pub fn notify(&mut self, event: PlatformEvent) {
        self.app.world_mut().write_message(event);
        self.frame();
    }

    pub fn focus(&mut self, focused: bool) {
        self.send(WindowFocused { window: self.window, focused });
    }

    pub fn suspend(&mut self) {
        [AppLifecycle::Suspended, AppLifecycle::Running]
            .into_iter()
            .for_each(|stage| self.send(stage));
    }

    pub fn resize(&mut self, size: Vec2) {
        self.the::<Window>().resolution.set(size.x, size.y);
        self.send(WindowResized { window: self.window, width: size.x, height: size.y });
    }

    fn pixels(&self, spot: Pos2) -> Vec2 {
        Vec2::new(spot.x, spot.y) * self.layout().zoom
    }
}
