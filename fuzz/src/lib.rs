//! What the game does with a level that it has accepted. None of it may panic or hang.

use geo_core::putt::Pull;
use geo_core::{Rect, Vec2};
use geo_draw::puzzle as draw;
use geo_levels::catalogue::Entry;
use geo_levels::construction::{Construction, Mark, Move, PieceKind, Point};
use geo_levels::handle::{Handle, HandleKind};
use geo_levels::hole::Hole;
use geo_levels::puzzle::Puzzle;
use geo_levels::round::{Challenge, Round};
use geo_levels::shape::Conic;
use geo_levels::{Game, Level, MAX_FILE_BYTES, Scene, link};

/// Proves, plays and draws `level`, and reads it back from its link and its file.
pub fn exercise(level: &Level) {
    level.prove();
    match level {
        Level::Hole(hole) => play_hole(hole),
        Level::Course(course) => course.holes.iter().for_each(play_hole),
        Level::Challenge(challenge) => play_on(&challenge.round),
        Level::Puzzle(puzzle) => play_puzzle(puzzle),
        Level::Set(set) => set.puzzles.iter().for_each(play_puzzle),
        Level::Solutions(solutions) => {
            for solved in &solutions.puzzles {
                solved.stars();
                let built = solved.solves.iter().map(|solve| &solve.construction);
                for built in built.filter(|built| solved.puzzle.allows(built)) {
                    draw::solved(&solved.puzzle, built);
                }
            }
        }
        Level::GeoGolf(level) => {
            let puzzle = level.puzzle();
            let arrangement =
                drag_all(puzzle, |from, handle, to| level.drag(from, handle, to).mirror);
            level.check(&arrangement);
            draw_puzzle(puzzle, &arrangement);
            level.remix().validate().unwrap();
        }
    }
    assert_comes_back(level);
    let text = level.to_ron();
    if text.len() <= MAX_FILE_BYTES {
        assert_eq!(Level::from_ron(&text).unwrap().to_ron(), text);
    }
}

/// Draws each hole of `round` as it was played, and plays one stroke more.
pub fn play_on(round: &Round) {
    for play in round.plays() {
        draw_hole(&play.entry().level.built(play.arrangement()), play.pulls());
    }
    round.clone().strike(full_power(1.0));
    round.scorecard().to_par();
}

/// Draws a puzzle with its pieces as in `arrangement`.
pub fn draw_puzzle(puzzle: &Puzzle, arrangement: &[Conic]) {
    let mut picture = draw::arranged(puzzle, arrangement);
    picture.append(draw::free_handles(puzzle, arrangement, 0.2));
    geo_draw::svg(&picture, puzzle.bounds(), &puzzle.name);
}

fn assert_comes_back(level: &Level) {
    let link = link::write(level, None);
    assert_eq!(link::write(&link::read(&link).unwrap(), None), link);
}

fn full_power(radians: f64) -> Pull {
    Pull::rounded(Vec2::from_angle(radians) * 99.0).unwrap()
}

fn play_puzzle(puzzle: &Puzzle) {
    let arrangement = match &puzzle.tray {
        Some(tray) => construct(puzzle, &tray.kinds()).pieces,
        None => drag_all(puzzle, |from, handle, to| puzzle.drag(from, handle, to).mirror),
    };
    puzzle.check(&arrangement);
    draw_puzzle(puzzle, &arrangement);
}

/// The stored construction after one move of every kind, and a hint from there.
fn construct(puzzle: &Puzzle, kinds: &[PieceKind]) -> Construction {
    let mut built = Some(puzzle.answer()).filter(|it| puzzle.can_make(it)).unwrap_or_default();
    let middle = puzzle.bounds().centre();
    let placing = kinds.iter().map(|&kind| Move::Place(kind, middle));
    let dragging = [HandleKind::Focus1, HandleKind::Move, HandleKind::End2]
        .map(|kind| Move::Drag(Handle { piece: 0, kind }, puzzle.cup));
    let mark = Mark::Midpoint(Point::at(puzzle.tee), Point::Piece(0, 1));
    for made in placing.chain(dragging).chain([Move::Mark(mark), Move::Unmark(0), Move::Remove(1)])
    {
        built = puzzle.make(&built, made).map_or(built, |(next, _)| next);
    }
    draw::marks(puzzle, &built, None);
    puzzle.next_move(&built);
    built
}

fn play_hole(hole: &Hole) {
    let mut round = Round::new([Entry::hole("fuzzed", hole.clone())]);
    if hole.has_pieces() {
        round.arrange(&drag_all(hole, |from, handle, to| hole.drag(from, handle, to).mirror));
    }
    for radians in [1.5, 4.0, 0.2] {
        round.strike(full_power(radians));
    }
    assert_comes_back(&Level::Challenge(Challenge::new("", round)));
    draw_hole(hole, &hole.proof);
}

fn draw_hole(hole: &Hole, pulls: &[Pull]) {
    let mut picture = geo_draw::putt::hole(hole);
    picture.append(geo_draw::putt::route(hole, pulls));
    geo_draw::svg(&picture, geo_draw::frame(hole, Game::Putt), &hole.name);
}

/// The start, with each handle dragged in turn to a place that is likely to expose a bug.
fn drag_all(puzzle: &Scene, drag: impl Fn(&[Conic], Handle, Vec2) -> Conic) -> Vec<Conic> {
    let Rect { min, max } = puzzle.bounds();
    let places = [puzzle.cup, min, puzzle.tee, max, min.lerp(max, 0.37)];
    let mut arrangement = puzzle.start();
    for (handle, to) in puzzle.free_handles().zip(places.into_iter().cycle()) {
        arrangement[handle.piece] = drag(&arrangement, handle, to);
    }
    arrangement
}
