//! Generated holes that wind like a lane, in any theme and with any of its elements.
//!
//! A [`Plan`] says how long and how busy a hole is. Its [`Centreline`] is a walk over a coarse grid, which is
//! widened into a fairway, and each leg of that may carry one [`Feature`].

mod feature;
mod route;

use geo_levels::Theme;
use geo_levels::element::Fairway;
use geo_levels::hole::Hole;

pub(crate) use feature::Feature;
use route::Centreline;

use crate::rng::Rng;

/// What a hole is to be like.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan<'a> {
    pub theme: Theme,
    /// How many straight legs it has, from 1 to 6.
    pub legs: usize,
    /// Half the width of its lane, from 9 to 14.
    pub half_width: f64,
    /// What its legs carry, in any order. There must be no more than legs.
    pub features: &'a [Feature],
}

impl Plan<'_> {
    /// A hole to this plan, whose name and par are yet to be set. `None` if it came out unfit.
    pub fn draft(&self, rng: &mut Rng) -> Option<Hole> {
        let route = Centreline::walk(self.legs, self.half_width, rng)?;
        let mut hole = Hole::new("Draft", 3, route.tee(), route.cup());
        hole.theme = self.theme;
        let mut legs: Vec<_> = route.legs().enumerate().collect();
        let mut cut = None;
        for &feature in self.features {
            let (index, leg) = legs.remove(rng.below(legs.len()));
            feature.add(&mut hole, leg, rng)?;
            cut = cut.or((feature == Feature::Tunnel).then_some(index));
        }
        hole.add_all(route.outlines(cut).into_iter().map(Fairway));
        hole.validate().is_ok().then_some(hole)
    }
}
