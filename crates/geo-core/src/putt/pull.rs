//! The pull: the vector from the ball to the pointer. The ball leaves the opposite way.

use serde::{Deserialize, Serialize, Serializer};

use super::rules::{MAX_PULL, MIN_PULL};
use crate::{Vec2, vec2};

/// What `pull` counts as: itself, capped at [`MAX_PULL`]. `None` if it is too short to be a stroke
/// or is not a number.
pub fn effective_pull(pull: Vec2) -> Option<Vec2> {
    // Scaled down first where squaring would overflow.
    let largest = pull.x.abs().max(pull.y.abs());
    let pull = if largest > 1e100 { pull / largest * 100.0 } else { pull };
    let length = pull.length();
    if !pull.is_finite() || length < MIN_PULL {
        return None;
    }
    Some(if length > MAX_PULL { pull * (MAX_PULL / length) } else { pull })
}

/// Any pull, and the frame of the machines' cycle on which it is played.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stroke {
    /// The pull.
    pub pull: Vec2,
    /// The frame. It makes no difference on a green without machines.
    pub frame: u32,
}

impl From<Vec2> for Stroke {
    fn from(pull: Vec2) -> Self {
        Self { pull, frame: 0 }
    }
}

impl From<Pull> for Stroke {
    fn from(pull: Pull) -> Self {
        Self { pull: pull.vector(), frame: pull.frame() }
    }
}

/// A [`Stroke`] whose pull is in whole 16ths of a unit: what the game plays, saves and shares.
/// Files write it as `(x, y)`, or as `(x, y, frame)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub struct Pull(i16, i16, #[serde(default)] u32);

impl Serialize for Pull {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let Self(x, y, frame) = *self;
        if frame == 0 { (x, y).serialize(to) } else { (x, y, frame).serialize(to) }
    }
}

impl Pull {
    const STEPS_PER_UNIT: f64 = 16.0;

    /// Caps and rounds `pull`. `None` if the result would be no stroke.
    pub fn rounded(pull: Vec2) -> Option<Self> {
        let nearest = |pull: Vec2| {
            let steps = pull * Self::STEPS_PER_UNIT;
            Self::from_steps(libm::round(steps.x) as i16, libm::round(steps.y) as i16)
        };
        // A pull that is already rounded stays as it is, though it may be a hair over the cap.
        let capped = effective_pull(pull)?;
        nearest(pull).or_else(|| nearest(capped))
    }

    /// The pull of so many 16ths. `None` if it is no stroke, or a whole step beyond full power,
    /// which [`rounded`](Self::rounded) never gives.
    pub fn from_steps(x: i16, y: i16) -> Option<Self> {
        let pull = Self(x, y, 0);
        let lengths = MIN_PULL..MAX_PULL + 1.0 / Self::STEPS_PER_UNIT;
        lengths.contains(&pull.vector().length()).then_some(pull)
    }

    /// Whether the game could have played it. One that was read from a file may be anything.
    pub fn is_stroke(self) -> bool {
        Self::from_steps(self.0, self.1).is_some()
    }

    /// The pull in 16ths, each from -448 to 448.
    pub fn steps(self) -> (i16, i16) {
        (self.0, self.1)
    }

    /// The same pull, played on this frame of the machines' cycle.
    pub fn on_frame(self, frame: u32) -> Self {
        Self(self.0, self.1, frame)
    }

    /// The frame of the machines' cycle on which it is played.
    pub fn frame(self) -> u32 {
        self.2
    }

    /// The pull in course units.
    pub fn vector(self) -> Vec2 {
        vec2(self.0.into(), self.1.into()) / Self::STEPS_PER_UNIT
    }

    /// The share of full power, up to 1.
    pub fn power(self) -> f64 {
        (self.vector().length() / MAX_PULL).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_and_unreal_pulls_are_no_stroke() {
        for pull in [vec2(0.0, 1.499), Vec2::ZERO, vec2(f64::NAN, 9.0), vec2(f64::INFINITY, 0.0)] {
            assert_eq!(effective_pull(pull), None, "{pull:?}");
        }
        assert_eq!(effective_pull(vec2(0.0, 1.5)), Some(vec2(0.0, 1.5)));
    }

    #[test]
    fn long_pulls_count_as_the_longest() {
        for length in [28.0, 56.0, 1e20, f64::MAX] {
            let pull = effective_pull(vec2(0.0, length)).unwrap();
            approx::assert_relative_eq!(pull.y, MAX_PULL);
        }
    }

    #[test]
    fn the_game_rounds_to_sixteenths() {
        let pull = Pull::rounded(vec2(3.04, -7.26)).unwrap();
        assert_eq!(pull.vector(), vec2(49.0 / 16.0, -116.0 / 16.0));
        assert_eq!(
            Pull::rounded(vec2(1.0607, 1.0607)).map(Pull::vector),
            Some(vec2(1.0625, 1.0625))
        );
        assert_eq!(Pull::rounded(vec2(1.46, 0.37)), None, "rounds to less than a stroke");
    }

    #[test]
    fn steps_make_just_the_pulls_that_can_be_played() {
        for turn in 0..3600 {
            let pull = Pull::rounded(Vec2::from_angle(f64::from(turn)) * 99.0).unwrap();
            let (x, y) = pull.steps();
            assert_eq!(Pull::from_steps(x, y), Some(pull));
        }
        assert_eq!(Pull::from_steps(0, -24).map(Pull::vector), Some(vec2(0.0, -1.5)));
        for (x, y) in [(0, 0), (23, 0), (0, 449), (i16::MIN, i16::MAX)] {
            assert_eq!(Pull::from_steps(x, y), None);
        }
    }
}
