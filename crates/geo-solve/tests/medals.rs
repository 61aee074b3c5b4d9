//! The medals of the flat courses. The others' are checked where their holes are played anyway.

#[path = "common/medals.rs"]
mod medals;

use geo_levels::catalogue::{Entry, courses};
use geo_levels::hole::Hole;
use geo_levels::medal::Medal;
use geo_solve::Search;
use geo_solve::putt::{Banks, Rounds};

fn averages(entry: &Entry<Hole>) -> [f64; 3] {
    let mut rounds = Rounds::new(&entry.level, Banks::Allowed);
    while rounds.step().is_none() {}
    Medal::ALL.map(|medal| rounds.with_error(medal.error()).finish().average())
}

#[test]
fn each_medal_is_what_its_simulated_player_averages() {
    for course in &courses()[..3] {
        medals::check(course.id, &course.entries.iter().map(averages).collect::<Vec<_>>());
    }
}
