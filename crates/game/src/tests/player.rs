//! A simulated player of a headless game, who reads the screen through the accessibility tree.

use std::time::Duration;

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{RequestRedraw, WindowEvent, WindowResolution};
use bevy::winit::WinitPlugin;
use bevy_egui::egui::accesskit::{Node, NodeId, Role};
use bevy_egui::egui::{Pos2, pos2};
use bevy_egui::{EguiContext, EguiOutput};
use geo_levels::Date;

use super::accessibility::{self, Widget};
use super::storage::Memory;
use crate::audio::{Cue, Sound};
use crate::board::{Mapping, View};
use crate::layout::Layout;
use crate::pacing::FramePacing;
use crate::platform::outline::outline;
use crate::platform::{Request, Today};
use crate::play::OPENING;
use crate::screens::putt::RollEvent;
use crate::storage::Progress;
use crate::text::LANGUAGES;

pub const TODAY: Date = Date::new(2027, 3, 9).unwrap();
pub const PHONE: Vec2 = Vec2::new(390.0, 844.0);

pub struct Player {
    pub app: App,
    pub window: Entity,
    /// The first finger is played by the mouse.
    pub uses_mouse: bool,
    frame_time: Duration,
    redraws: MessageCursor<RequestRedraw>,
    /// The last frame asked for another.
    awake: bool,
    /// Every integrator frame so far.
    pub rolled: Vec<RollEvent>,
    rolls: MessageCursor<RollEvent>,
    pub heard: Vec<Sound>,
    cues: MessageCursor<Cue>,
    /// Everything asked of the platform so far.
    pub asked: Vec<Request>,
    requests: MessageCursor<Request>,
}

impl Player {
    pub fn new() -> Self {
        Self::with(&Memory::default(), PHONE, 1.0)
    }

    /// A player who is past the opening.
    pub fn with(storage: &Memory, size: Vec2, pixel_ratio: f32) -> Self {
        let mut player = Self::newcomer(storage, size, pixel_ratio);
        player.app.world_mut().resource_mut::<Progress>().bypass_change_detection().learn(OPENING);
        player.frame();
        player
    }

    pub fn newcomer(storage: &Memory, size: Vec2, pixel_ratio: f32) -> Self {
        let pixels = (size * pixel_ratio).as_uvec2();
        let resolution = WindowResolution::from(pixels).with_scale_factor_override(pixel_ratio);
        let mut app = App::new();
        app.add_plugins(
            crate::startup::Engine
                .build()
                .set(WindowPlugin {
                    primary_window: Some(Window { resolution, ..default() }),
                    ..default()
                })
                .disable::<WinitPlugin>(),
        );
        crate::add_game(&mut app, Box::new(storage.clone()));
        app.insert_resource(Today(TODAY));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let (redraws, rolls, cues, rolled, heard, asked, requests) = default();
        let frame_time = Duration::from_secs(1) / 30;
        let mut player = Self {
            app,
            window,
            uses_mouse: false,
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
            // A search takes as many frames as the machine needs.
            if !self.app.world().resource::<FramePacing>().is_working() {
                waited += self.frame_time;
            }
        }
        waited.as_secs_f64()
    }

    /// Runs frames until `words` are on screen and can be pressed.
    #[track_caller]
    pub fn wait_for(&mut self, words: &str) {
        self.wait_until(|player| player.sees(words));
        self.wait(0.45);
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
        accessibility::widgets(&self.the::<EguiOutput>())
    }

    /// The words that do not fit on this screen, in any language. It ends in English.
    pub fn words_cut_short(&mut self) -> Vec<String> {
        let (mut cut, width) = (Vec::new(), self.layout().screen.width());
        for language in LANGUAGES.iter().rev() {
            self.app.world_mut().resource_mut::<Progress>().settings.language =
                Some(language.tag.into());
            self.frame();
            self.frame();
            let widgets = self.widgets().into_iter().filter(|widget| widget.is_cut);
            cut.extend(widgets.map(|widget| format!("{} at {width}", widget.words)));
        }
        cut
    }

    /// What a screen reader is told of the board.
    pub fn board_words(&mut self) -> String {
        let board = self.outline().into_iter().find(|(_, node)| node.role() == Role::Figure);
        board.unwrap().1.value().unwrap().to_owned()
    }

    pub fn outline(&mut self) -> Vec<(NodeId, Node)> {
        let output = self.the::<EguiOutput>();
        let parts = outline(output.platform_output.accesskit_update.as_ref().unwrap());
        parts.into_iter().map(|(id, node)| (id, node.clone())).collect()
    }

    pub fn words(&mut self) -> Vec<String> {
        self.widgets().into_iter().map(|widget| widget.words).collect()
    }

    pub fn sees(&mut self, words: &str) -> bool {
        self.words().iter().any(|seen| seen.contains(words))
    }

    /// The middle of the button called `name`, or else of the first whose name begins so.
    #[track_caller]
    pub fn button(&mut self, name: &str) -> Pos2 {
        let mut buttons = self.widgets();
        buttons.retain(|widget| widget.pressable && widget.words.starts_with(name));
        let found = buttons.iter().min_by_key(|widget| widget.words != name);
        found.unwrap_or_else(|| panic!("no button `{name}` among {:?}", self.words())).rect.center()
    }

    pub fn has_button(&mut self, name: &str) -> bool {
        self.widgets().iter().any(|widget| widget.pressable && widget.words == name)
    }

    /// Scrolls until the button `name` is on screen.
    #[track_caller]
    pub fn scroll_to(&mut self, name: &str) -> Pos2 {
        let mut last: Option<Pos2> = None;
        for _ in 0..80 {
            let (spot, safe) = (self.button(name), self.layout().safe);
            // Coming down from above, it passes under a page's title bar.
            let is_covered = last.is_some_and(|last| last.y < spot.y) && spot.y < safe.top() + 70.0;
            if safe.shrink2([0.0, 20.0].into()).contains(spot) && !is_covered {
                return spot;
            }
            last = Some(spot);
            self.move_mouse(pos2(spot.x, safe.center().y + safe.height() / 4.0));
            self.wheel(if spot.y > safe.center().y { -3.0 } else { 3.0 });
            self.wait(0.3);
        }
        panic!("`{name}` cannot be scrolled to");
    }

    /// Presses each of `names` in turn.
    #[track_caller]
    pub fn follow(&mut self, names: &[&str]) {
        for name in names {
            self.press(name);
        }
    }

    /// Types into the field of this label.
    #[track_caller]
    pub fn fill_in(&mut self, label: &str, text: &str) {
        self.press(label);
        for character in text.chars() {
            self.type_key(&character.to_string());
        }
        self.key(Key::Enter);
        self.wait(0.45);
    }

    /// Taps a button, and waits for whatever it opens to ease in.
    #[track_caller]
    pub fn press(&mut self, name: &str) {
        let spot = self.scroll_to(name);
        self.tap(spot);
        self.wait(0.45);
    }

    /// Delivers an event both ways that winit does, and runs the frame that it wakes.
    pub fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.app.world_mut().write_message(message.clone().into());
        self.app.world_mut().write_message(message);
        self.frame();
    }
}
