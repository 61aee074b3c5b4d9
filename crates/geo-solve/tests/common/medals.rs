//! Holds a course's medals to the simulated players that they are set from.

use geo_levels::catalogue::courses;
use geo_levels::medal::Medal;

/// `averages` has a row for each hole of the course `id`, with the average of each medal's player.
pub fn check(id: &str, averages: &[[f64; 3]]) {
    let course = courses().iter().find(|course| course.id == id).unwrap();
    let expected = Medal::ALL.map(|medal| {
        let strokes: f64 = averages.iter().map(|hole| hole[medal as usize]).sum();
        libm::round(strokes) as i64 - i64::from(course.par())
    });
    let scores = course.manifest.medals.map(|medals| Medal::ALL.map(|it| medals.score(it)));
    assert_eq!(scores, Some(expected), "{id}");
    assert!(expected.is_sorted_by(|easier, harder| easier > harder), "{id}");
}
