//! Someone at the controls of a headless game. They read the screen as a screen reader does.

use std::time::Duration;

use bevy::audio::AudioPlugin;
use bevy::ecs::message::MessageCursor;
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{RequestRedraw, WindowEvent, WindowFocused, WindowResized, WindowResolution};
use bevy::winit::WinitPlugin;
use bevy_egui::egui::{self, Pos2, pos2};
use bevy_egui::{EguiContext, EguiOutput};

use super::storage::Memory;
use crate::board::{Mapping, View};
use crate::layout::Layout;
use crate::platform::{Notice, Request};
use crate::progress::Progress;
use crate::putt::Rolled;
use crate::sound::{Cue, Sound};

pub const PHONE: Vec2 = Vec2::new(390.0, 844.0);

pub struct Player {
    pub app: App,
    window: Entity,
    frame_time: Duration,
    redraws: MessageCursor<RequestRedraw>,
    /// The last frame asked for another.
    awake: bool,
    /// Every integrator frame so far.
    pub rolled: Vec<Rolled>,
    rolls: MessageCursor<Rolled>,
    pub heard: Vec<Sound>,
    cues: MessageCursor<Cue>,
    /// Everything asked of the platform so far.
    pub asked: Vec<Request>,
    requests: MessageCursor<Request>,
}

/// Something on screen that has words.
pub struct Widget {
    pub words: String,
    pub rect: egui::Rect,
    pub pressable: bool,
}

impl Player {
    pub fn new() -> Self {
        Self::with(&Memory::default(), PHONE, 1.0)
    }

    pub fn with(storage: &Memory, size: Vec2, pixel_ratio: f32) -> Self {
        let pixels = (size * pixel_ratio).as_uvec2();
        let resolution = WindowResolution::from(pixels).with_scale_factor_override(pixel_ratio);
        let no_gpu = WgpuSettings { backends: None, ..default() };
        let mut app = App::new();
        app.add_plugins(
            crate::startup::Engine
                .build()
                .set(WindowPlugin {
                    primary_window: Some(Window { resolution, ..default() }),
                    ..default()
                })
                .set(RenderPlugin { render_creation: no_gpu.into(), ..default() })
                .disable::<WinitPlugin>()
                .disable::<AudioPlugin>(),
        );
        crate::add_game(&mut app, Box::new(storage.clone()));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let (redraws, rolls, cues, rolled, heard, asked, requests) = default();
        let frame_time = Duration::from_secs(1) / 30;
        let mut player = Self {
            app,
            window,
            frame_time,
            redraws,
            awake: true,
            rolled,
            rolls,
            heard,
            cues,
            asked,
            requests,
        };
        player.frame();
        player.the::<EguiContext>().get_mut().enable_accesskit();
        player.wait(0.5);
        player
    }

    pub fn set_refresh_rate(&mut self, hertz: u32) {
        self.frame_time = Duration::from_secs(1) / hertz;
    }

    pub fn frame(&mut self) {
        self.frame_after(self.frame_time);
    }

    pub fn frame_after(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time));
        self.app.update();
        let world = self.app.world();
        self.awake = self.redraws.read(world.resource()).count() > 0;
        self.asked.extend(self.requests.read(world.resource()).cloned());
        self.rolled.extend(self.rolls.read(world.resource()));
        self.heard.extend(self.cues.read(world.resource()).map(|cue| cue.sound));
    }

    pub fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / self.frame_time.as_secs_f64()).ceil() as u32 {
            self.frame();
        }
    }

    /// Runs frames until `done`, and returns the seconds that took. The game must keep asking for
    /// them, as it must with a real window.
    #[track_caller]
    pub fn wait_until(&mut self, mut done: impl FnMut(&mut Self) -> bool) -> f64 {
        let mut waited = Duration::ZERO;
        while !done(self) {
            assert!(
                self.awake && waited.as_secs() < 20,
                "it never happened; on screen: {:?}",
                self.words()
            );
            self.frame();
            waited += self.frame_time;
        }
        waited.as_secs_f64()
    }

    /// Seconds until the game asks for no more frames.
    #[track_caller]
    pub fn time_to_rest(&mut self) -> f64 {
        self.wait_until(|player| !player.awake)
    }

    pub fn the<C: Component<Mutability = bevy::ecs::component::Mutable>>(&mut self) -> Mut<'_, C> {
        let world = self.app.world_mut();
        world.query::<&mut C>().single_mut(world).unwrap()
    }

    pub fn progress(&self) -> &Progress {
        self.app.world().resource()
    }

    pub fn layout(&self) -> &Layout {
        self.app.world().resource()
    }

    pub fn mapping(&self) -> Mapping {
        self.app.world().resource::<View>().mapping(self.layout())
    }

    pub fn widgets(&mut self) -> Vec<Widget> {
        let output = self.the::<EguiOutput>();
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        let widget = |(_, node): &(_, egui::accesskit::Node)| {
            let bounds = node.bounds()?;
            let corner = |x: f64, y: f64| pos2(x as f32, y as f32);
            Some(Widget {
                words: node.label().or(node.value())?.into(),
                rect: egui::Rect::from_min_max(
                    corner(bounds.x0, bounds.y0),
                    corner(bounds.x1, bounds.y1),
                ),
                pressable: node.supports_action(egui::accesskit::Action::Click),
            })
        };
        nodes.filter_map(widget).collect()
    }

    pub fn words(&mut self) -> Vec<String> {
        self.widgets().into_iter().map(|widget| widget.words).collect()
    }

    pub fn sees(&mut self, words: &str) -> bool {
        self.words().iter().any(|seen| seen.contains(words))
    }

    /// The middle of the button whose name begins with `name`.
    #[track_caller]
    pub fn button(&mut self, name: &str) -> Pos2 {
        let found = self
            .widgets()
            .into_iter()
            .find(|widget| widget.pressable && widget.words.starts_with(name));
        found.unwrap_or_else(|| panic!("no button `{name}` among {:?}", self.words())).rect.center()
    }

    /// Taps a button, and waits for whatever it opens to ease in.
    #[track_caller]
    pub fn press(&mut self, name: &str) {
        let spot = self.button(name);
        self.tap(spot);
        self.wait(0.45);
    }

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

    pub fn hold(&mut self, logical_key: Key, state: ButtonState) {
        let key_code = match logical_key {
            Key::Shift => KeyCode::ShiftLeft,
            Key::Space => KeyCode::Space,
            Key::Control => KeyCode::ControlLeft,
            _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
        };
        self.send(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window: self.window,
        });
    }

    /// Plays the platform's part.
    pub fn notify(&mut self, notice: Notice) {
        self.app.world_mut().write_message(notice);
        self.frame();
    }

    pub fn focus(&mut self, focused: bool) {
        self.send(WindowFocused { window: self.window, focused });
    }

    pub fn resize(&mut self, size: Vec2) {
        self.the::<Window>().resolution.set(size.x, size.y);
        self.send(WindowResized { window: self.window, width: size.x, height: size.y });
    }

    fn pixels(&self, spot: Pos2) -> Vec2 {
        Vec2::new(spot.x, spot.y) * self.layout().zoom
    }

    /// Delivers an event both ways that winit does, and runs the frame that it wakes.
    fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.app.world_mut().write_message(message.clone().into());
        self.app.world_mut().write_message(message);
        self.frame();
    }
}
