//! Tells a scripted player what to drag, as a JSON list of `[from, to, seconds]`: two points on
//! the usual board, and how long the ball will then roll.
//!
//! ```text
//! adviser puzzle NUMBER                a built-in puzzle, from its start
//! adviser daily-puzzle DATE
//! adviser course ID TURN < save.ron    the rest of a flat hole, or the next stroke of another
//! adviser daily-hole DATE 1 < save.ron
//! ```
//!
//! Each player's go at each hole is a turn, counted from 1. A turn that is over has no drags.

use std::error::Error;
use std::io;

use geo_core::Vec2;
use geo_core::putt::rules::{FRAME_RATE, GREEN};
use geo_levels::catalogue::{Course, Entry, courses, stages};
use geo_levels::handle::Handle;
use geo_levels::puzzle::Puzzle;
use geo_levels::round::Round;
use geo_levels::shape::Conic;
use geo_save::{Document, Save};
use geo_solve::Search;
use geo_solve::daily::{DailyHole, DailyPuzzle};
use geo_solve::putt::Planning;

/// Handles this near one another overlap on a phone.
const PILE: f64 = 3.0;

type Drag = (Vec2, Vec2, f64);

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [kind, which, rest @ ..] = &arguments[..] else { return Err("name a level".into()) };
    let turn = rest.first().map_or(Ok(1), |turn| turn.parse())?;
    let drags = match kind.as_str() {
        "course" => {
            putt(courses().iter().find(|it| it.id == which).ok_or("no such course")?, turn)?
        }
        "daily-hole" => {
            let hole = DailyHole::new(which.parse()?).finish();
            putt(&Course::of("daily", vec![Entry::hole(&format!("daily-{which}"), hole)]), turn)?
        }
        "puzzle" => {
            let mut puzzles = stages().iter().flat_map(|stage| &stage.entries);
            solve(&puzzles.nth(which.parse::<usize>()? - 1).ok_or("no such puzzle")?.level)?
        }
        "daily-puzzle" => solve(&DailyPuzzle::new(which.parse()?).finish())?,
        _ => return Err("no such kind".into()),
    };
    let in_json = |(from, to, seconds): &Drag| {
        format!("[[{}, {}], [{}, {}], {seconds}]", from.x, from.y, to.x, to.y)
    };
    println!("[{}]", drags.iter().map(in_json).collect::<Vec<_>>().join(", "));
    Ok(())
}

fn putt(course: &Course, turn: usize) -> Result<Vec<Drag>, Box<dyn Error>> {
    let save = Save::from_ron(&io::read_to_string(io::stdin())?).unwrap_or_default();
    let fresh = Round::new(course.entries.iter().cloned());
    let (rounds, up) = match save.party(course) {
        Some(party) => (party.players().iter().map(|it| &it.round).collect(), party.up()),
        None => (vec![save.round(course).unwrap_or(&fresh)], Some(0)),
    };
    let over: usize = rounds.iter().map(|it| it.current().unwrap_or(it.plays().len())).sum();
    // The save drops a one-hole round as soon as it ends, so look for a best score instead.
    let is_won = course.entries.len() == 1 && save.best_hole(&course.entries[0].key).is_some();
    let play = up.and_then(|up| rounds[up].plays().get(rounds[up].current()?));
    let Some(play) = play.filter(|_| over < turn && !is_won) else { return Ok(Vec::new()) };
    let hole = &play.entry().level;

    let (mut hands, mut arrangement) = (Hands::default(), play.arrangement().to_vec());
    if play.can_build() {
        let scene = &hole.scene;
        for handle in scene.free_handles().chain(scene.free_handles()) {
            let place = scene.place_for(&arrangement, handle);
            if scene.handle_position(&arrangement, handle).distance(place) > 2.0 {
                hands.drag(scene, &mut arrangement, handle, place);
            }
        }
    }
    let built = hole.built(&arrangement);
    let strategy = Planning::quick(&built).finish();
    let mut attempt = play.attempt();
    while !attempt.is_holed() && !attempt.can_give_up() {
        let lie = attempt.lie();
        let pull = strategy.advice(lie).ok_or("the caddie is lost")?.pull.vector();
        let frames = attempt.play(&built.green(), pull).frames;
        hands.drags.push((lie, lie + pull, f64::from(frames) / FRAME_RATE));
        // The script does not time its strokes, and terrain magnifies the rounding of its touches.
        if !built.green().is_flat() {
            break;
        }
    }
    Ok(hands.drags)
}

fn solve(puzzle: &Puzzle) -> Result<Vec<Drag>, Box<dyn Error>> {
    let (mut hands, mut arrangement) = (Hands::default(), puzzle.start());
    for (handle, place) in puzzle.walkthrough(&arrangement).ok_or("dragging does not win")? {
        hands.drag(puzzle, &mut arrangement, handle, place);
    }
    // The script lays the usual board over whatever board is shown.
    let (room, usual) = (puzzle.board.room(), GREEN.size());
    let on_usual = |point: Vec2| {
        let Vec2 { x, y } = point - room.min;
        GREEN.min + geo_core::vec2(x * usual.x / room.size().x, y * usual.y / room.size().y)
    };
    Ok(hands
        .drags
        .into_iter()
        .map(|(from, to, wait)| (on_usual(from), on_usual(to), wait))
        .collect())
}

#[derive(Default)]
struct Hands {
    drags: Vec<Drag>,
    last_touched: Option<Handle>,
}

impl Hands {
    /// Where handles overlap, a tap (a drag of no length) selects the next one.
    fn drag(
        &mut self,
        puzzle: &geo_levels::Scene,
        arrangement: &mut [Conic],
        handle: Handle,
        to: Vec2,
    ) {
        let from = puzzle.handle_position(arrangement, handle);
        let away = |other| puzzle.handle_position(arrangement, other).distance(from);
        let pile: Vec<_> = puzzle.free_handles().filter(|&other| away(other) <= PILE).collect();
        let place_of = |wanted| pile.iter().position(|&other| Some(other) == wanted);
        let wanted = place_of(Some(handle)).unwrap_or_default();
        let taps = match place_of(self.last_touched) {
            Some(top) => (wanted + pile.len() - top) % pile.len(),
            None => match pile.iter().position(|&other| away(other) < 1e-6) {
                Some(top) if top != wanted => wanted - top + 1,
                _ => 0,
            },
        };
        self.drags.extend(std::iter::repeat_n((from, from, 0.0), taps).chain([(from, to, 0.0)]));
        arrangement[handle.piece] = puzzle.drag(arrangement, handle, to).mirror;
        self.last_touched = Some(handle);
    }
}
