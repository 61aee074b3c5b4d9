//! All the figures that a par is set by.

use geo_core::putt::Pull;
use geo_levels::hole::Hole;

use super::strategy::HOPELESS;
use super::{Ace, AceSearch, Banks, Rounds, RouteSearch, Tally, Unreachable};
use crate::Search;

/// A par is fair within this many strokes of the fallible player's average.
pub const FAIR_MARGIN: f64 = 0.75;
/// Banks matter if doing without them costs this many strokes.
const BANK_MARGIN: f64 = 0.5;

/// A hole's figures.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    /// The shortest route found.
    pub route: Vec<Pull>,
    /// The fallible player's rounds.
    pub with_banks: Tally,
    /// The strokes that it means to make, which are the safe way. See [`Rounds::plan`].
    pub plan: Vec<Pull>,
    /// Its rounds with half its error. They score no better on a hole that is all luck.
    pub steadier: Tally,
    /// The most forgiving hole in one that was found.
    pub ace: Option<Ace>,
    /// Its rounds when it never means to touch a rail.
    pub without_banks: Tally,
    /// On a hole with pieces, its average with them absent: 20 if the cup is then out of reach.
    pub average_unbuilt: Option<f64>,
}

impl Solution {
    /// Whether a search for its averages stopped at its budget, so that they are not valid.
    pub fn is_partial(&self) -> bool {
        [self.with_banks, self.steadier, self.without_banks].iter().any(|tally| tally.is_partial)
    }

    /// Whether `par` is within [`FAIR_MARGIN`] of the average.
    pub fn is_fair(&self, par: u32) -> bool {
        self.with_banks.is_fair(par)
    }

    /// Whether the average without banks is half a stroke or more above both `par` and the average.
    pub fn needs_a_bank(&self, par: u32) -> bool {
        self.without_banks.average() >= self.with_banks.average().max(par.into()) + BANK_MARGIN
    }
}

/// Finds a hole's [`Solution`]. If the cup cannot be reached it says so early, and plays no rounds.
#[derive(Clone, Debug)]
pub struct Solving {
    route: RouteSearch,
    with_banks: Rounds,
    ace: AceSearch,
    /// It begins when `with_banks` has ended.
    sequel: Option<Sequel>,
    unbuilt: Option<Unbuilt>,
    unreachable: bool,
}

/// The searches that build on the rounds with banks.
#[derive(Clone, Debug)]
struct Sequel {
    plan: Vec<Pull>,
    steadier: Rounds,
    without_banks: Rounds,
}

/// The searches on a hole without the player's mirrors.
#[derive(Clone, Debug)]
struct Unbuilt {
    route: RouteSearch,
    rounds: Rounds,
}

impl Unbuilt {
    fn new(hole: &Hole) -> Self {
        let bare = hole.built(&[]);
        Self {
            route: RouteSearch::new(&bare, Banks::Allowed),
            rounds: Rounds::new(&bare, Banks::Allowed),
        }
    }

    /// The average, once it is known, unless a search was partial.
    fn step(&mut self) -> Option<Option<f64>> {
        Some(match self.route.step()? {
            Ok(_) => {
                Some(self.rounds.step()?).filter(|tally| !tally.is_partial).map(|it| it.average())
            }
            Err(unreachable) => (!unreachable.is_partial).then_some(HOPELESS.into()),
        })
    }
}

impl Solving {
    /// Starts on `hole`, with its pieces in their stored arrangement.
    pub fn new(hole: &Hole) -> Self {
        Self {
            route: RouteSearch::new(hole, Banks::Allowed),
            with_banks: Rounds::new(hole, Banks::Allowed),
            ace: AceSearch::new(hole),
            sequel: None,
            unbuilt: (hole.has_pieces()).then(|| Unbuilt::new(hole)),
            unreachable: false,
        }
    }
}

impl Search for Solving {
    type Output = Result<Solution, Unreachable>;

    fn step(&mut self) -> Option<Self::Output> {
        // A finished search just returns its result again, so only the first unfinished one does
        // work.
        let route = self.route.step()?;
        self.unreachable = route.is_err();
        let route = match route {
            Ok(route) => route,
            Err(unreachable) => return Some(Err(unreachable)),
        };
        let average_unbuilt = match &mut self.unbuilt {
            Some(unbuilt) => unbuilt.step()?,
            None => None,
        };
        let (ace, with_banks) = (self.ace.step()?, self.with_banks.step()?);
        let sequel = self.sequel.get_or_insert_with(|| Sequel {
            plan: if with_banks.is_partial { Vec::new() } else { self.with_banks.plan() },
            steadier: self.with_banks.with_error(0.5),
            without_banks: self.with_banks.again(Banks::Forbidden),
        });
        let (steadier, without_banks) = (sequel.steadier.step()?, sequel.without_banks.step()?);
        let plan = sequel.plan.clone();
        // The other searches look more closely at their own strokes, and may have done better.
        let found = [Some(route), ace.map(|ace| vec![ace.pull]), Some(plan.clone())];
        let route = found.into_iter().flatten().filter(|it| !it.is_empty()).min_by_key(Vec::len)?;
        Some(Ok(Solution {
            route,
            with_banks,
            plan,
            steadier,
            ace,
            without_banks,
            average_unbuilt,
        }))
    }

    fn progress(&self) -> f64 {
        let sequel = self.sequel.as_ref().map_or(0.0, |sequel| sequel.without_banks.progress());
        let rounds = 1.5 * self.with_banks.progress() + 0.5 * sequel;
        let built = (self.route.progress() + 4.0 * rounds) / 9.0;
        match &self.unbuilt {
            _ if self.unreachable => 1.0,
            // The hole is played without its pieces first, so that part is done once `rounds` is
            // above zero.
            Some(unbuilt) if rounds == 0.0 => (2.0 * built + unbuilt.rounds.progress()) / 3.0,
            Some(_) => (2.0 * built + 1.0) / 3.0,
            None => built,
        }
    }
}
