//! A puzzle under construction: its solution first, then its obstacles, and last its start.

use geo_core::Vec2;
use geo_core::conic::Segment;
use geo_core::trace::Ending;
use geo_levels::element::{Mirror, Obstacle, Piece};
use geo_levels::handle::HandleKind;
use geo_levels::puzzle::{Puzzle, Shot, Wedge};
use geo_levels::shape::{Area, Conic};

use super::beam::Beam;
use super::disturb::disturb;
use super::room::{clearance, has_room, outline, require};
use crate::daily::flip::Flip;
use crate::rng::Rng;

/// How far an obstacle keeps from the balls of the solution.
const BERTH: f64 = 3.0;
const WALL_THICKNESS: f64 = 3.0;
const SHORTEST_WALL: f64 = 6.0;
const ROCK_RADIUS: f64 = 5.0;
/// This many balls detect most solutions that do not win, much faster than a full sweep.
const PROBES: usize = 24;

pub(super) struct Sketch {
    puzzle: Puzzle,
    legs: Vec<Segment>,
    outlines: Vec<Segment>,
}

impl Sketch {
    /// A board for `beams`, which have reached the cup.
    pub fn new(tee: Vec2, cup: Vec2, bounces: u32, beams: &[Beam]) -> Self {
        let shot = Shot::Fan(beams.iter().map(|beam| beam.wedge).collect());
        let mut puzzle = Puzzle::new("", tee, cup, shot);
        puzzle.bounces = bounces;
        let legs = beams.iter().flat_map(|beam| beam.legs.iter().copied()).collect();
        Self { puzzle, legs, outlines: Vec::new() }
    }

    /// Adds a mirror of the solution. With no `free` handle it is fixed.
    pub fn mirror(&mut self, mirror: Conic, free: &[HandleKind]) -> Option<()> {
        require(has_room(&self.puzzle, mirror, &self.outlines))?;
        self.outlines.extend(outline(mirror));
        match free {
            [] => self.puzzle.add(Mirror(mirror)),
            _ => self.puzzle.add(Piece::new(mirror, mirror, free)),
        }
        Some(())
    }

    /// Builds a wall across the board at `y`, with doors where the balls pass. It must hide the cup.
    pub fn wall(&mut self, y: f64) -> Option<()> {
        let faces = [y - WALL_THICKNESS / 2.0, y + WALL_THICKNESS / 2.0];
        let crossing = |&Segment(from, to): &Segment, y: f64| {
            let share = (y - from.y) / (to.y - from.y);
            (0.0..=1.0).contains(&share).then(|| from.lerp(to, share).x)
        };
        let passing = |leg| faces.into_iter().filter_map(move |y| crossing(leg, y));
        let mut posts: Vec<f64> = self.legs.iter().flat_map(passing).collect();
        posts.extend([self.puzzle.bounds().min.x - BERTH, self.puzzle.bounds().max.x + BERTH]);
        posts.sort_by(f64::total_cmp);
        let direct = crossing(&Segment(self.puzzle.tee, self.puzzle.cup), y)?;
        let (mut built, mut hides) = (0.0, false);
        for pair in posts.windows(2) {
            let [x, end] = [pair[0] + BERTH, pair[1] - BERTH].map(libm::round);
            if end - x >= SHORTEST_WALL {
                let (y, w, h) = (faces[0], end - x, WALL_THICKNESS);
                self.puzzle.add(Obstacle(Area::Rect { x, y, w, h }));
                built += w;
                hides |= (x + BERTH..=end - BERTH).contains(&direct);
            }
        }
        require(hides && built >= self.puzzle.bounds().size().x / 3.0)
    }

    /// Covers `focus`, which no ball reaches, with a round obstacle.
    pub fn bury(&mut self, focus: Vec2) -> Option<()> {
        self.puzzle.add(Obstacle(Area::Circle { centre: focus, radius: ROCK_RADIUS }));
        require(clearance(focus, &self.legs) >= ROCK_RADIUS + BERTH)
    }

    /// The puzzle, with a start for each piece and turned one of four ways.
    pub fn finish(self, rng: &mut Rng, hint: &str, why: &str) -> Option<Puzzle> {
        let mut puzzle = self.puzzle;
        let solution = puzzle.solution();
        require(seems_to_win(&puzzle, &solution))?;
        require(
            solution.into_iter().chain(puzzle.fixed_curves()).all(|it| has_room(&puzzle, it, &[])),
        )?;
        disturb(&mut puzzle, rng)?;
        require(!has_one_drag_answer(&puzzle))?;
        turn_over(&mut puzzle, Flip { x: rng.coin(), y: rng.below(3) == 0 });
        (puzzle.hint, puzzle.why) = (hint.into(), why.into());
        Some(puzzle)
    }
}

fn seems_to_win(puzzle: &Puzzle, arrangement: &[Conic]) -> bool {
    let table = puzzle.table(arrangement);
    let drops = |way| table.trace(puzzle.tee, way, |_| {}).ending == Ending::Holed;
    puzzle.shot.spread(PROBES).into_iter().all(drops)
}

/// Whether taking one focus to the tee or the cup is all that it needs.
fn has_one_drag_answer(puzzle: &Puzzle) -> bool {
    let start = puzzle.start();
    puzzle.free_handles().any(|handle| {
        let held = puzzle.handle_position(&start, handle);
        let foci = start[handle.piece].foci().iter();
        foci.flat_map(|&focus| [puzzle.tee - focus, puzzle.cup - focus]).any(|shift| {
            let mut arrangement = start.clone();
            arrangement[handle.piece] = puzzle.drag(&start, handle, held + shift).mirror;
            seems_to_win(puzzle, &arrangement)
        })
    })
}

fn turn_over(puzzle: &mut Puzzle, flip: Flip) {
    flip.scene(puzzle);
    let flipped = |wedge: &Wedge| Wedge::new(flip.heading(wedge.toward), wedge.width);
    puzzle.shot = Shot::Fan(puzzle.shot.wedges().iter().map(flipped).collect());
}
