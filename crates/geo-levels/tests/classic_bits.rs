//! Saved rounds are replayed, so no change to the integrator may move a ball on the Classic nine.

use geo_core::Vec2;
use geo_core::putt::Attempt;
use geo_levels::catalogue::courses;

#[test]
fn nine_thousand_shots_keep_their_bits() {
    let classic = courses().iter().find(|course| course.id == "classic").unwrap();
    let mut hash = 0_u64;
    for hole in classic.entries.iter().map(|entry| &entry.level) {
        let (green, mut attempt) = (hole.green(), Attempt::new(hole.tee));
        for stroke in 0..1000 {
            let pull = Vec2::from_angle(2.4 * f64::from(stroke)) * f64::from(2 + stroke * 7 % 29);
            let shot = attempt.play(&green, pull);
            let counts = [shot.frames, shot.bounces, attempt.strokes()].map(u64::from);
            for word in counts.into_iter().chain([shot.end.x, shot.end.y].map(f64::to_bits)) {
                hash = (hash.rotate_left(5) ^ word).wrapping_mul(0x0100_0000_01b3);
            }
            if attempt.is_holed() {
                attempt = Attempt::new(hole.tee);
            }
        }
    }
    assert_eq!(hash, 6_580_891_430_594_191_742);
}
