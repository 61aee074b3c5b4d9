//! Monkey tests: long runs of random input.

use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{Pos2, pos2};
use geo_levels::Level;
use geo_levels::catalogue::{community, stages};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::player::Player;
use crate::navigation::Screen;
use crate::platform::PlatformEvent;

/// Overrides how many random actions each run makes. `docs/architecture.md` has the command for a
/// long run.
const ACTS_VARIABLE: &str = "CONIC_GOLF_MONKEY_ACTS";
const ACTS: usize = 2_500;
/// After this many actions, check that Back still leads home and that nothing has leaked.
const BOUT: usize = 250;
const SIZES: [(f32, f32); 7] = [
    (390.0, 844.0),
    (320.0, 568.0),
    (568.0, 320.0),
    (1280.0, 800.0),
    (120.0, 700.0),
    (900.0, 110.0),
    (1.0, 1.0),
];

struct Monkey(Xoshiro256PlusPlus);

impl Monkey {
    fn one_of<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.0.random_range(0..all.len())].clone()
    }

    /// A random point, mostly near the ball or a handle, since little else on a board reacts.
    fn spot(&mut self, player: &mut Player) -> Pos2 {
        let screen = player.layout().screen;
        let showing = **player.app.world().resource::<State<Screen>>();
        let aimed = if showing == Screen::Putt && self.0.random_bool(0.5) {
            Some(player.beside_ball(geo_core::Vec2::ZERO))
        } else if showing == Screen::Build && self.0.random_bool(0.5) {
            let editor = player.editor();
            let points = editor.built().points(&editor.scene).into_iter().map(|(_, place)| place);
            let points = points.filter(|_| editor.has_tray());
            let places: Vec<_> =
                editor.handles().into_iter().map(|it| editor.position(it)).chain(points).collect();
            Some(player.mapping().screen_from_board(self.one_of(&places)))
        } else {
            None
        };
        aimed.unwrap_or_else(|| {
            pos2(self.0.random::<f32>() * screen.width(), self.0.random::<f32>() * screen.height())
        })
    }

    fn act(&mut self, player: &mut Player) {
        use Key::*;
        use TouchPhase::*;
        let spot = self.spot(player);
        match self.0.random_range(0..100) {
            0..32 => {
                let mut buttons = player.widgets();
                buttons.retain(|widget| {
                    widget.pressable && !matches!(&*widget.words, "Back" | "Home")
                });
                let spots: Vec<_> =
                    buttons.iter().map(|widget| widget.rect.center()).chain([spot]).collect();
                player.tap(self.one_of(&spots));
            }
            32..37 => player.tap(spot),
            37..55 => {
                let to = self.spot(player);
                player.touch(0, Started, spot);
                player.touch(0, Ended, to);
            }
            55..65 => player.touch(
                self.0.random_range(0..2),
                self.one_of(&[Started, Moved, Moved, Ended, Canceled]),
                spot,
            ),
            65..77 => player.key(self.one_of(&[
                Tab, Enter, Space, Escape, Delete, ArrowUp, ArrowDown, ArrowLeft, ArrowRight,
            ])),
            77..88 => player.type_key(self.one_of(&[
                "z", "y", "r", "h", "p", "m", "c", "a", "e", "k", "t", "d", "+", "0", "1", "2",
                "4", "ż",
            ])),
            88..90 => player.wheel(self.0.random_range(-3.0..3.0)),
            90..92 => player.resize(self.one_of(&SIZES).into()),
            92..94 => player.suspend(),
            94 => player.focus(self.0.random()),
            95 if self.0.random_bool(0.3) => player.open(&self.one_of(community()).level),
            95 if self.0.random_bool(0.4) => {
                player.open(&Level::Puzzle(self.one_of(&stages()[7].entries).level));
            }
            _ => player.frame_after(Duration::from_secs(2)),
        }
    }
}

/// Goes home by Back alone, and takes the counts that would reveal a leak.
fn census(player: &mut Player) -> (usize, usize) {
    player.resize(super::player::PHONE);
    (0..2).for_each(|finger| player.touch(finger, TouchPhase::Canceled, Pos2::ZERO));
    (0..8).for_each(|_| player.notify(PlatformEvent::Back));
    player.wait(0.5);
    let screen = **player.app.world().resource::<State<Screen>>();
    assert_eq!(screen, Screen::Home, "stuck on {:?}", player.words());
    let world = player.app.world_mut();
    let entities =
        world.query_filtered::<(), Without<bevy::ecs::resource::IsResource>>().iter(world).count();
    (entities, world.resource::<Assets<Mesh>>().len())
}

fn rampage(seed: u64) {
    let acts = std::env::var(ACTS_VARIABLE).map_or(ACTS, |acts| acts.parse().unwrap());
    let (mut monkey, mut player) = (Monkey(Xoshiro256PlusPlus::seed_from_u64(seed)), Player::new());
    player.set_refresh_rate(10);
    let at_first = census(&mut player);
    for bout in 0..acts / BOUT {
        (0..BOUT).for_each(|_| monkey.act(&mut player));
        assert_eq!(census(&mut player), at_first, "after bout {bout}");
    }
    assert!(
        !player.rolled.is_empty() && !player.levels().opened().is_empty(),
        "the monkey got nowhere"
    );
}

#[test]
fn one_monkey_breaks_nothing() {
    rampage(1);
}

#[test]
fn nor_does_another() {
    rampage(2);
}
