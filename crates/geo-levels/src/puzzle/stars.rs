//! The stars that solving a puzzle earns.

use geo_core::Budget;
use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::catalogue;
use crate::construction::Construction;

/// The glass target is this many times the author's least, so that no one has to hit a pixel.
const GLASS_LEEWAY: f64 = 1.05;

/// One win of a puzzle.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Solve {
    /// What won.
    pub construction: Construction,
    /// Whether no hint had been read.
    pub unaided: bool,
    /// How many drags led to it from the start, where those are counted.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub drags: Option<u32>,
}

/// What a star is given for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Star {
    /// A win without hints.
    Unaided,
    /// A win in no more drags than this.
    Drags(u32),
    /// A win with no more pieces than this.
    Pieces(u32),
    /// A win with no more glass than this.
    Glass(u32),
}

/// What the stars of a puzzle with a tray ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Targets {
    /// The most pieces.
    pub pieces: u32,
    /// The most glass.
    pub glass: u32,
}

impl Targets {
    /// The targets that `construction` would set.
    pub fn set_by(construction: &Construction) -> Self {
        let glass = libm::ceil(construction.glass() * GLASS_LEEWAY) as u32;
        Self { pieces: construction.pieces.len() as u32, glass }
    }
}

impl Star {
    /// How `solve` measures up, the lower the better. `None` if it cannot earn this star at all.
    pub fn measure(self, solve: &Solve) -> Option<f64> {
        match self {
            Self::Unaided => solve.unaided.then_some(0.0),
            Self::Drags(_) => solve.drags.map(f64::from),
            Self::Pieces(_) => Some(solve.construction.pieces.len() as f64),
            Self::Glass(_) => Some(solve.construction.glass()),
        }
    }

    /// The greatest [measure](Self::measure) that earns it.
    pub fn target(self) -> u32 {
        match self {
            Self::Unaided => 0,
            Self::Drags(most) | Self::Pieces(most) | Self::Glass(most) => most,
        }
    }

    /// The one of `solves` that measures best, the earliest if several do.
    pub fn best(self, solves: &[Solve]) -> Option<&Solve> {
        let measured = solves.iter().filter_map(|solve| Some((self.measure(solve)?, solve)));
        measured.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, solve)| solve)
    }

    /// Whether one of `solves` earns it.
    pub fn is_earned(self, solves: &[Solve]) -> bool {
        solves.iter().filter_map(|it| self.measure(it)).any(|it| it <= self.target().into())
    }
}

impl Solve {
    /// Those of `solves` that are the best by some measure. There are at most four.
    pub fn bests(solves: &[Self]) -> Vec<Self> {
        let measures = [Star::Unaided, Star::Drags(0), Star::Pieces(0), Star::Glass(0)];
        let bests: Vec<_> = measures.iter().filter_map(|star| star.best(solves)).collect();
        let is_best = |solve: &&Self| bests.iter().any(|&best| std::ptr::eq(best, *solve));
        solves.iter().filter(is_best).cloned().collect()
    }
}

impl Puzzle {
    /// The least that its stored constructions ask for, if it has any.
    pub fn targets(&self) -> Option<Targets> {
        let least = |a: Targets, b: Targets| Targets {
            pieces: a.pieces.min(b.pieces),
            glass: a.glass.min(b.glass),
        };
        self.constructions.iter().map(Targets::set_by).reduce(least)
    }

    /// The stars that it offers.
    pub fn stars(&self) -> Vec<Star> {
        let built = self.targets().map(|it| [Star::Pieces(it.pieces), Star::Glass(it.glass)]);
        let dragged = catalogue::fewest_drags(self).map(Star::Drags);
        [Star::Unaided].into_iter().chain(dragged).chain(built.into_iter().flatten()).collect()
    }

    /// Whether `construction`, however damaged, is one that a player may make, and wins.
    pub fn is_won_by(&self, construction: &Construction) -> bool {
        self.allows(construction) && self.all_drop(&construction.pieces, &mut Budget::new(u64::MAX))
    }
}
