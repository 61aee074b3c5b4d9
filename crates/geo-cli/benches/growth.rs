//! How time and memory grow when there is ten times as much: of elements in a level, of drafts in a
//! library, and of days in a save. A ratio of 10 or less is in step with the work.

use std::hint::black_box;
use std::time::{Duration, Instant};

use geo_core::putt::Pull;
use geo_core::{Vec2, vec2};
use geo_edit::Draft;
use geo_levels::catalogue::Entry;
use geo_levels::element::{Mirror, Rail, Sand};
use geo_levels::hole::Hole;
use geo_levels::puzzle::{Puzzle, Shot};
use geo_levels::round::Round;
use geo_levels::shape::{Area, Conic};
use geo_levels::{Date, Level, link};
use geo_save::{Document, Grade, Library, Save};
use peak_alloc::PeakAlloc;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

const FIRST_DAY: Date = Date::new(2027, 1, 1).expect("it is a date");

fn main() {
    println!("{:44}{:>12}{:>8}{:>8}", "At ten times the size", "takes", "time", "memory");
    let holes = [6, 60].map(hole);
    let texts = holes.each_ref().map(|hole| hole.to_ron());
    let links = holes.each_ref().map(|hole| link::write(&Level::Hole(hole.clone()), None));
    compare("60 elements of a hole: read the file", &texts, |text| Level::from_ron(text));
    compare("  read the link", &links, |text| link::read(text));
    compare("  draw", &holes, geo_draw::putt::hole);
    compare(
        "  play 100 shots",
        &holes.each_ref().map(|hole| (hole.green(), hole.tee)),
        |(green, tee)| {
            (0..100)
                .map(|turn| green.shoot(*tee, Vec2::from_angle(turn.into()) * 25.0).frames)
                .sum::<u32>()
        },
    );
    compare("60 mirrors of a puzzle: sweep", &[6, 60].map(puzzle), |puzzle| puzzle.check(&[]));

    let libraries = [30, 300].map(|drafts| [library("Ours", drafts), library("Theirs", drafts)]);
    let texts = libraries.each_ref().map(|[ours, _]| ours.to_ron());
    compare("300 drafts: read", &texts, |text| Library::from_ron(text));
    compare("  write", &libraries, |[ours, _]| ours.to_ron());
    compare("  import as many others", &libraries, |[ours, theirs]| ours.clone().absorb(theirs));

    let saves = [100, 1000].map(save);
    compare("1,000 days: read", &saves.each_ref().map(Save::to_ron), |text| Save::from_ron(text));
    compare("  write", &saves, Save::to_ron);
    compare("  import", &saves, |save| Save::default().absorb(save));
    compare("  find the longest streak", &saves, Save::longest_streak);
}

/// Prints what `work` takes on the larger input, and that over what it takes on the smaller.
fn compare<T, R>(name: &str, inputs: &[T; 2], work: impl Fn(&T) -> R) {
    let [(small, little), (large, much)] = inputs.each_ref().map(|input| {
        let before = ALLOCATOR.current_usage();
        ALLOCATOR.reset_peak_usage();
        // The fastest of several runs is the one that a busy machine has disturbed least.
        let once = |_| {
            let began = Instant::now();
            black_box(work(black_box(input)));
            began.elapsed()
        };
        let time: Duration = (0..30).map(once).min().unwrap_or_default();
        (time, (ALLOCATOR.peak_usage() - before).max(1))
    });
    let (time, memory) = (large.div_duration_f64(small), much as f64 / little as f64);
    println!("{name:44}{large:>12.2?}{time:>8.1}{memory:>8.1}");
}

/// The first `count` places of a lattice of sixty, in an order that spreads any few over the board.
fn places(count: u32) -> impl Iterator<Item = Vec2> {
    let place =
        |index: u32| vec2(22.0 + 11.0 * f64::from(index % 6), 28.0 + 9.0 * f64::from(index / 6));
    (0..count).map(move |index| place(index * 37 % 60))
}

fn flat(at: Vec2) -> Mirror {
    Mirror(Conic::Flat { ends: [at - vec2(2.0, 1.0), at + vec2(2.0, 1.0)] })
}

fn hole(elements: u32) -> Hole {
    let mut hole = Hole::new("Many", 3, vec2(50.0, 124.0), vec2(50.0, 16.0));
    for (index, at) in places(elements).enumerate() {
        let area = Area::Rect { x: at.x - 2.0, y: at.y - 2.0, w: 4.0, h: 4.0 };
        match index % 3 {
            0 => hole.add(Rail(area)),
            1 => hole.add(Sand(area)),
            _ => hole.add(flat(at)),
        }
    }
    hole.validate().expect("the benchmark's hole is valid");
    hole
}

fn puzzle(mirrors: u32) -> Puzzle {
    let mut puzzle = Puzzle::new("Many", vec2(50.0, 124.0), vec2(50.0, 16.0), Shot::AllRound);
    puzzle.bounces = 4;
    puzzle.add_all(places(mirrors).map(flat));
    puzzle
}

fn library(title: &str, drafts: u32) -> Library {
    let mut library = Library::default();
    for number in 0..drafts {
        let level = Level::Hole(Hole { name: format!("{title} {number}"), ..hole(6) });
        library.add_draft(&Draft::reopen(&level).expect("a hole can be a draft"));
    }
    library
}

/// A save with both dailies won on each of so many days.
fn save(days: i32) -> Save {
    let mut save = Save::default();
    for date in (0..days).map(|day| FIRST_DAY.plus_days(day)) {
        let open = Hole::new("Open", 2, vec2(50.0, 125.0), vec2(50.0, 22.0));
        let mut round = Round::new([Entry::hole(&date.daily_id(), open)]);
        round.strike(Pull::rounded(vec2(0.0, 28.0)).expect("it is a stroke"));
        save.record_daily_hole(date, date, &round);
        save.record_daily_puzzle(date, date, Grade::Unaided);
    }
    save
}
