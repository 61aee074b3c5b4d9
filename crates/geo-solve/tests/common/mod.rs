//! What the tests of the courses share.

use std::thread;

use geo_core::Vec2;
use geo_core::putt::{Attempt, Pull, ShotResult};
use geo_levels::catalogue;
use geo_levels::hole::Hole;
use geo_solve::Search;
use geo_solve::putt::{Solution, Solving};

/// The holes of the built-in course `id`, in order.
pub fn course(id: &str) -> Vec<&'static Hole> {
    let course = catalogue::courses().iter().find(|course| course.id == id).unwrap();
    course.entries.iter().map(|entry| &entry.level).collect()
}

/// Each hole with its figures, worked out on a thread of its own.
pub fn solve(holes: Vec<&'static Hole>) -> Vec<(&'static Hole, Solution)> {
    let start = |hole| thread::spawn(move || (hole, Solving::new(hole).finish().unwrap()));
    let workers: Vec<_> = holes.into_iter().map(start).collect();
    workers.into_iter().map(|worker| worker.join().unwrap()).collect()
}

/// Each stroke of a route that must hole out: its lie, its pull and how it went.
pub fn replay(hole: &Hole, route: &[Pull]) -> Vec<(Vec2, Pull, ShotResult)> {
    let (green, mut attempt) = (hole.green(), Attempt::new(hole.tee));
    let play = |&pull: &Pull| (attempt.lie(), pull, attempt.play(&green, pull));
    let strokes = route.iter().map(play).collect();
    assert_eq!(attempt.score(), Some(route.len() as u32), "{}", hole.name);
    strokes
}
