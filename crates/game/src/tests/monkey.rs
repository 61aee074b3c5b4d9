//! Monkey tests: long runs of random input.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy_egui::egui::{Pos2, pos2};
use geo_levels::Level;
use geo_levels::catalogue::{community, courses, stages};
use geo_levels::puzzle::Solve;
use geo_levels::set::Set;
use geo_levels::solutions::{Solutions, Solved};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::accessibility::Widget;
use super::constructor::keyhole;
use super::player::{PHONE, Player};
use super::storage::Memory;
use crate::navigation::{Screen, Stack};
use crate::platform::{Install, PlatformEvent};

/// Overrides how many random actions each run makes. `docs/contributors/testing.md` has the command for a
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

/// A run of this many actions must reach every screen and every sheet.
const THOROUGH: usize = 50_000;

struct Monkey {
    random: Xoshiro256PlusPlus,
    /// How often each button has been pressed, by its place and the start of its name.
    presses: BTreeMap<(String, String), u32>,
    /// The screens and sheets that it has acted on.
    reached: BTreeSet<String>,
}

/// The name of the sheet on top, or else of the screen.
fn place(player: &Player) -> String {
    let world = player.app.world();
    let name = match world.resource::<Stack>().sheet() {
        Some(sheet) => format!("{sheet:?}"),
        None => format!("{:?}", **world.resource::<State<Screen>>()),
    };
    name.chars().take_while(char::is_ascii_alphabetic).collect()
}

/// Every variant of `Screen` and `Sheet`, read from their source so that a new one cannot be missed.
fn every_place() -> BTreeSet<String> {
    let source = include_str!("../navigation.rs");
    let body = |name| source.split_once(name).unwrap().1.split_once("\n}").unwrap().0;
    let lines =
        ["pub enum Screen {", "pub enum Sheet {"].into_iter().flat_map(|it| body(it).lines());
    let names =
        lines.map(|line| line.trim().chars().take_while(char::is_ascii_alphabetic).collect());
    names.filter(|name: &String| !name.is_empty()).collect()
}

impl Monkey {
    fn one_of<T: Clone>(&mut self, all: &[T]) -> T {
        all[self.random.random_range(0..all.len())].clone()
    }

    /// A random point, mostly near the ball or a handle, since little else on a board reacts.
    fn spot(&mut self, player: &mut Player) -> Pos2 {
        let screen = player.layout().screen;
        let showing = **player.app.world().resource::<State<Screen>>();
        let aimed = if showing == Screen::Putt && self.random.random_bool(0.5) {
            Some(player.beside_ball(geo_core::Vec2::ZERO))
        } else if showing == Screen::Build && self.random.random_bool(0.5) {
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
            pos2(
                self.random.random::<f32>() * screen.width(),
                self.random.random::<f32>() * screen.height(),
            )
        })
    }

    /// Presses a button that it has pressed least, wherever that has scrolled to, which takes it deep
    /// into the menus.
    fn press_something_new(&mut self, player: &mut Player) {
        // The many tiles of a list count as a few buttons.
        let (here, mut buttons) = (place(player), player.widgets());
        let key = |words: &str| (here.clone(), words.chars().take(6).collect());
        buttons.retain(|widget| widget.pressable);
        let rank = |widget: &&Widget| {
            (self.presses.get(&key(&widget.words)).copied(), self.random.random::<u32>())
        };
        if let Some(button) = buttons.iter().min_by_key(rank) {
            *self.presses.entry(key(&button.words)).or_default() += 1;
            player.activate(button.id);
        }
    }

    fn receive_something(&mut self, player: &mut Player) {
        let solve = Solve { construction: keyhole().answer(), unaided: true, drags: None };
        let level = match self.random.random_range(0..12) {
            0 => self.one_of(community()).level,
            1 => Level::Puzzle(self.one_of(&stages()[7].entries).level),
            2 => {
                let course = self.one_of(courses());
                Level::Hole(self.one_of(&course.entries).level)
            }
            3 => {
                Level::Set(Set::new("Two".into(), String::new(), String::new(), vec![keyhole(); 2]))
            }
            4 => {
                let solved = vec![Solved::new(&keyhole(), &[solve]); 2];
                Level::Solutions(Solutions::new("Ada".into(), String::new(), solved))
            }
            5 => return player.notify(PlatformEvent::Installable(Some(Install::Prompt))),
            6 => {
                return player
                    .receive(include_str!("../../../geo-levels/tests/samples/backup-v2.ron"));
            }
            _ => return,
        };
        player.receive(&level.to_ron());
    }

    fn act(&mut self, player: &mut Player) {
        use Key::*;
        use TouchPhase::*;
        let spot = self.spot(player);
        self.reached.insert(place(player));
        match self.random.random_range(0..100) {
            0..20 => self.press_something_new(player),
            20..32 => {
                let mut buttons = player.widgets();
                buttons.retain(|widget| widget.pressable);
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
                self.random.random_range(0..2),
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
            88..90 => player.wheel(self.random.random_range(-3.0..3.0)),
            90..92 => player.resize(self.one_of(&SIZES).into()),
            92..94 => player.suspend(),
            94 => player.focus(self.random.random()),
            95 => self.receive_something(player),
            _ => player.frame_after(Duration::from_secs(2)),
        }
    }
}

/// Goes home by Back alone, and takes the counts that would reveal a leak.
fn census(player: &mut Player) -> (usize, usize) {
    player.resize(PHONE);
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

fn rampage(seed: u64, storage: &Memory) {
    let acts = std::env::var(ACTS_VARIABLE).map_or(ACTS, |acts| acts.parse().unwrap());
    let (random, (presses, reached)) = (Xoshiro256PlusPlus::seed_from_u64(seed), default());
    let (mut monkey, mut player) =
        (Monkey { random, presses, reached }, Player::with(storage, PHONE, 1.0));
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
    let missed = &every_place() - &monkey.reached;
    let may_miss = if acts < THOROUGH { every_place().len() / 2 } else { 0 };
    assert!(missed.len() <= may_miss, "the monkey never reached {missed:?}");
}

#[test]
fn one_monkey_breaks_nothing() {
    rampage(1, &Memory::default());
}

#[test]
fn nor_does_another_with_a_save_of_the_first_release() {
    rampage(2, &Memory::of_first_release());
}
