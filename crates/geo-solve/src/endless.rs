//! The holes of an Endless run, which are generated one by one and grow harder.

use geo_levels::Theme;
use geo_levels::hole::Hole;

use crate::Search;
use crate::lane::{Feature, Plan};
use crate::putt::Planning;
use crate::rng::Rng;

/// Makes its random numbers differ from the dailies'.
const SEED: u64 = 3;
/// The theme changes after this many holes.
const HOLES_A_THEME: u32 = 2;
/// A draft is dropped if the fallible player expects more strokes than this.
const HARDEST: f64 = 6.5;
/// How far par is above what that player expects: on the first hole, and at the least. A quick plan is
/// about half a stroke too hopeful, so the second figure is about a stroke too few.
const SLACK: [f64; 2] = [0.9, -0.5];
/// How much of that goes with each hole.
const SQUEEZE: f64 = 0.055;

/// Drafts holes until one can be played, and sets its par. The result depends on nothing but its
/// arguments.
#[derive(Clone, Debug)]
pub struct EndlessHole {
    number: u32,
    rng: Rng,
    hole: Hole,
    planning: Planning,
    is_done: bool,
}

impl EndlessHole {
    /// Starts on the hole that follows `holed` others, in the run of this `seed`.
    pub fn new(seed: u32, holed: u32) -> Self {
        let mut rng = Rng::new(&[SEED, seed.into(), holed.into()]);
        let hole = draft(theme(seed, holed), holed, &mut rng);
        Self { number: holed, rng, planning: Planning::quick(&hole), hole, is_done: false }
    }
}

/// Each theme has its turn, in an order that depends on the `seed`.
fn theme(seed: u32, holed: u32) -> Theme {
    let (mut rng, count) = (Rng::new(&[SEED, seed.into()]), Theme::ALL.len());
    let mut themes = Theme::ALL.to_vec();
    let order: Vec<_> = (0..count).map(|_| themes.remove(rng.below(themes.len()))).collect();
    order[(holed / HOLES_A_THEME) as usize % count]
}

fn features_of(theme: Theme) -> &'static [Feature] {
    use Feature::*;
    match theme {
        Theme::Lawn => &[Bunker, Pond, Baffle],
        Theme::Lagoon => &[Pond, Pane, Bunker],
        Theme::Workshop => &[Baffle, Pane, Gate],
        Theme::Garden => &[Slope, Hill, Tunnel, Pond],
        Theme::Funfair => &[Bumper, Windmill, Boost, Gate],
        Theme::Glacier => &[Ice, Crack, Bunker],
        Theme::DeepSpace => &[Bowl, BlackHole, Hill],
    }
}

fn draft(theme: Theme, holed: u32, rng: &mut Rng) -> Hole {
    let holed = holed as usize;
    let legs = (1 + (holed + 2 + rng.below(3)) / 4).min(4 + rng.below(3));
    loop {
        let mut kinds = features_of(theme).to_vec();
        let count = (1 + holed / 4).min(legs).min(kinds.len());
        let features: Vec<_> = (0..count).map(|_| kinds.remove(rng.below(kinds.len()))).collect();
        let half_width =
            (14.0 - (holed / 3) as f64).clamp(9.0, [14.0, 14.0, 14.0, 11.0, 10.0, 9.0][legs - 1]);
        if let Some(hole) = (Plan { theme, legs, half_width, features: &features }).draft(rng) {
            return Hole { name: "Endless".into(), author: "Conic Golf".into(), ..hole };
        }
    }
}

impl Search for EndlessHole {
    type Output = Hole;

    fn step(&mut self) -> Option<Hole> {
        if !self.is_done {
            let expected = self.planning.step()?.expected_strokes(self.hole.tee);
            self.is_done = expected <= HARDEST;
            if self.is_done {
                let slack = (SLACK[0] - SQUEEZE * f64::from(self.number)).max(SLACK[1]);
                self.hole.par = libm::round(expected + slack).max(2.0) as u32;
            } else {
                self.hole = draft(self.hole.theme, self.number, &mut self.rng);
                self.planning = Planning::quick(&self.hole);
            }
        }
        self.is_done.then(|| self.hole.clone())
    }

    fn progress(&self) -> f64 {
        f64::from(self.is_done)
    }
}
