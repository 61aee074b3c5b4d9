//! Checks and an audit. Each check builds its geometry from the level's parameters, as Check does.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};
use geo_core::trace::Ending;
use geo_core::{Vec2, vec2};
use geo_levels::catalogue;
use geo_levels::element::Piece;
use geo_levels::handle::HandleKind;
use geo_levels::puzzle::{BALLS, Puzzle, Shot, Wedge};
use geo_levels::shape::Conic;
use geo_solve::Search;
use geo_solve::puzzle::Audit;

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    eight_balls(&mut criterion, &one_ellipse());
    eight_balls(&mut criterion, &two_arcs());
    full_sweep(&mut criterion, slowest_built_in(false));
    let slowest = slowest_built_in(true);
    full_sweep(&mut criterion, slowest);
    audit(&mut criterion, slowest);
    criterion.final_summary();
}

fn eight_balls(criterion: &mut Criterion, puzzle: &Puzzle) {
    let (solution, directions) = (puzzle.solution(), puzzle.shot.spread(BALLS));
    let holed = |puzzle: &Puzzle, solution: &[Conic]| {
        let table = puzzle.table(solution);
        let flights = directions.iter().map(|&way| table.trace(puzzle.tee, way, |_| {}));
        flights.filter(|flight| flight.ending == Ending::Holed).count()
    };
    assert_eq!(holed(puzzle, &solution), BALLS, "{} must be solved", puzzle.name);

    let mut group = criterion.benchmark_group(format!("eight balls, {}", puzzle.name));
    group.bench_function("check", |bencher| {
        bencher.iter(|| holed(black_box(puzzle), black_box(&solution)));
    });
    group.bench_function(REFERENCE, |bencher| {
        bencher.iter(|| round_a_circle(black_box(&directions), puzzle.bounces));
    });
    group.finish();
}

fn full_sweep(criterion: &mut Criterion, puzzle: &Puzzle) {
    let (solution, directions) = (puzzle.solution(), puzzle.shot.spread(geo_levels::puzzle::SWEEP));
    let mut group = criterion.benchmark_group(format!("full sweep, {}", puzzle.name));
    group.bench_function("check", |bencher| {
        bencher.iter(|| black_box(puzzle).check(black_box(&solution)));
    });
    let turns = puzzle.bounces + if puzzle.has_crossings() { puzzle.crossings } else { 0 };
    group.bench_function(REFERENCE, |bencher| {
        bencher.iter(|| round_a_circle(black_box(&directions), turns));
    });
    group.finish();
}

fn audit(criterion: &mut Criterion, puzzle: &Puzzle) {
    let mut group = criterion.benchmark_group("audit");
    group.sampling_mode(SamplingMode::Flat).sample_size(10);
    group.bench_function(&puzzle.name, |bencher| bencher.iter(|| Audit::new(puzzle).finish()));
    group.finish();
}

fn one_ellipse() -> Puzzle {
    let (tee, cup) = (vec2(44.0, 90.0), vec2(56.0, 50.0));
    let mut puzzle = Puzzle::new("one ellipse", tee, cup, Shot::AllRound);
    let ellipse = Conic::Ellipse { foci: [tee, cup], size: 32.0 };
    puzzle.add(Piece::new(ellipse, ellipse, [HandleKind::Size]));
    puzzle
}

fn two_arcs() -> Puzzle {
    let (tee, shared, cup) = (vec2(35.0, 70.0), vec2(50.0, 70.0), vec2(65.0, 70.0));
    let fan = Shot::Fan(vec![Wedge::new(-90.0, 50.0)]);
    let mut puzzle = Puzzle::new("two arcs", tee, cup, fan);
    puzzle.bounces = 2;
    for (foci, middle) in [([tee, shared], -110.0), ([shared, cup], 75.0)] {
        let arc = Conic::Arc { foci, size: 24.0, middle, length: 40.0 };
        puzzle.add(Piece::new(arc, arc, [HandleKind::Slide]));
    }
    puzzle
}

/// Each puzzle is timed by the fastest of a few checks, which a busy machine disturbs least.
fn slowest_built_in(has_crossings: bool) -> &'static Puzzle {
    let time = |puzzle: &&Puzzle| -> Option<Duration> {
        let once = |_| {
            let began = Instant::now();
            black_box(puzzle.check(&puzzle.solution()));
            began.elapsed()
        };
        (0..50).map(once).min()
    };
    let entries = catalogue::stages().iter().flat_map(|stage| &stage.entries);
    entries
        .map(|entry| &entry.level)
        .filter(|it| it.has_crossings() == has_crossings)
        .max_by_key(time)
        .expect("puzzles are built in")
}

const REFERENCE: &str = "reference: a bare circle";

/// The same number of bounces inside the unit circle, with no geometry to build. Timings relative
/// to this baseline can be compared between machines.
fn round_a_circle(directions: &[Vec2], bounces: u32) -> Vec2 {
    let fly = |mut direction: Vec2| {
        let mut at = vec2(0.5, 0.0);
        for _ in 0..=bounces {
            let along = at.dot(direction);
            at += direction * ((along * along + 1.0 - at.length_squared()).sqrt() - along);
            direction = direction - at * (2.0 * direction.dot(at) / at.length_squared());
        }
        at
    };
    directions.iter().fold(Vec2::ZERO, |sum, &direction| sum + fly(direction))
}
