//! The search itself: which chains are kept, and what is reported.

use std::collections::BTreeMap;

use geo_core::trace::{Leg, Surface};
use geo_levels::construction::{Construction, PieceKind};
use geo_levels::puzzle::{Puzzle, Targets};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::bundle::Bundle;
use super::chain::Chain;
use super::climb;
use super::points::Points;
use super::propose::Proposer;
use super::retrace::retrace;
use crate::Search;

/// How many tries a search makes on a simple board. It makes fewer where each takes more work.
const TRIES: u64 = 200_000;
/// The work of a leg on such a board, as a [`Budget`](geo_core::Budget) counts it.
const SIMPLE_WORK: u64 = 40 * geo_core::CURVE_WORK;
const TRIES_A_STEP: u64 = 100;
/// The shares of the tries after which no new chains are grown, and no more glass is saved.
const PHASES: [f64; 2] = [0.65, 0.9];
/// Chains that leave the light in the same square of this size are alike.
const CELL: f64 = 12.0;
/// A way is given up once so many of its wins could not be made by a player's moves.
const MOST_UNMADE: u32 = 12;
/// More inexact wins than this would tell an author nothing.
const MOST_INEXACT: usize = 5;

/// What a [`TraySearch`] has found.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    /// How many steps and drags were tried.
    pub tried: u64,
    /// An exact win for each way that the light can take, with as little glass as was found. Those
    /// with the fewest pieces come first, and then those with the least glass.
    pub wins: Vec<Construction>,
    /// Wins that are not exact.
    pub inexact: Vec<Construction>,
}

impl Found {
    /// The win with the fewest pieces, if those are fewer than the target.
    pub fn fewer_pieces(&self, targets: Targets) -> Option<&Construction> {
        self.wins.first().filter(|win| Targets::set_by(win).pieces < targets.pieces)
    }

    /// The win with the least glass, if it would set a lower target.
    pub fn less_glass(&self, targets: Targets) -> Option<&Construction> {
        let least = self.wins.iter().min_by(|a, b| a.glass().total_cmp(&b.glass()));
        least.filter(|win| Targets::set_by(win).glass < targets.glass)
    }
}

/// What the light meets in turn, and whether that takes a mark.
type Way = (Vec<u32>, bool);

/// The best wins that take one [`Way`].
#[derive(Clone, Debug, Default)]
struct Best {
    /// The best that a player's moves are known to make.
    made: Option<Construction>,
    /// The best of all, which is checked against a player's moves less often than it improves.
    chain: Option<Chain>,
    unmade: u32,
}

/// Searches a puzzle with a tray for exact wins with few pieces and little glass, and for inexact wins.
#[derive(Clone, Debug)]
pub struct TraySearch {
    puzzle: Puzzle,
    points: Points,
    random: Xoshiro256PlusPlus,
    /// The chains that are worth growing, each unlike the others. They are in rows, by their number of
    /// steps and by which sources they hole, so that the few which are far along get their turns.
    open: BTreeMap<(usize, Vec<bool>), Vec<Chain>>,
    empty: Chain,
    /// The index there of the chain of each likeness.
    places: BTreeMap<(Way, [i32; 4]), usize>,
    bests: BTreeMap<Way, Best>,
    /// The puzzle's own constructions that are not yet among those.
    stored: Vec<Construction>,
    tries: u64,
    found: Found,
}

impl TraySearch {
    /// Starts on `puzzle`. Each `seed` tries other constructions.
    pub fn new(puzzle: &Puzzle, seed: u64) -> Self {
        let legs = u64::from(puzzle.bounces + puzzle.crossings).max(8);
        let work = (puzzle.table(&[]).work() * legs / 8).max(SIMPLE_WORK);
        Self {
            puzzle: puzzle.clone(),
            points: Points::of(puzzle),
            random: Xoshiro256PlusPlus::seed_from_u64(seed),
            open: BTreeMap::from([((0, Vec::new()), vec![Chain::empty(puzzle)])]),
            empty: Chain::empty(puzzle),
            places: BTreeMap::new(),
            bests: BTreeMap::new(),
            stored: puzzle.constructions.clone(),
            tries: TRIES * SIMPLE_WORK / work,
            found: Found::default(),
        }
    }

    /// With `times` as many tries.
    pub fn longer(self, times: u64) -> Self {
        Self { tries: self.tries.saturating_mul(times), ..self }
    }

    /// Adds a step to a chain that is open.
    fn grow(&mut self) -> Option<Chain> {
        let Self { puzzle, points, random, open, .. } = self;
        let mut proposer = Proposer { puzzle, points, random };
        let row = open.values().nth(proposer.below(open.len()))?;
        let chain = row.get(proposer.below(row.len()))?;
        chain.then(puzzle, points, proposer.step(chain)?)
    }

    /// Builds a winning chain again, a little changed. The best wins are chosen most often.
    fn vary(&mut self) -> Option<Chain> {
        let Self { puzzle, points, random, empty, bests, .. } = self;
        let mut proposer = Proposer { puzzle, points, random };
        let chains: Vec<_> = bests.values().filter_map(|best| best.chain.as_ref()).collect();
        let drawn = (0..1 + proposer.below(8)).filter_map(|_| proposer.one_of(&chains));
        let mut steps =
            drawn.min_by(|a, b| a.built.glass().total_cmp(&b.built.glass()))?.steps.clone();
        loop {
            let index = proposer.below(steps.len());
            steps[index] = proposer.varied(steps[index]);
            if proposer.random.random() {
                break;
            }
        }
        steps.iter().try_fold(empty.clone(), |chain, &step| chain.then(puzzle, points, step))
    }

    fn keep_open(&mut self, chain: Chain) {
        let tray_size = self.puzzle.tray.as_ref().map_or(0, |tray| tray.pieces.len());
        // With the tray empty, all that is left to do is to lengthen a mirror for a second source.
        let can_grow = chain.built.pieces.len() < tray_size
            || chain.bundles.iter().any(Bundle::is_holed) && chain.steps.len() < 2 * tray_size;
        let Some(last) =
            chain.steps.last().filter(|_| can_grow && chain.steps.len() <= 2 * tray_size)
        else {
            return;
        };
        let path = chain.bundles[last.source].middle();
        let (from, to) = (path.legs.last().map_or(path.origin, Leg::start), path.flight.end);
        let cells = [from.x, from.y, to.x, to.y].map(|it| libm::floor(it / CELL) as i32);
        let holed = chain.bundles.iter().map(Bundle::is_holed).collect();
        let (mut way, row) =
            (way_of(&chain), self.open.entry((chain.steps.len(), holed)).or_default());
        way.0.push(chain.steps.len() as u32);
        match *self.places.entry((way, cells)).or_insert(row.len()) {
            new if new == row.len() => row.push(chain),
            // Now and then a worse chain takes the place, in case the better one leads nowhere.
            old if chain.built.glass() < row[old].built.glass() || self.random.random_bool(0.2) => {
                row[old] = chain;
            }
            _ => {}
        }
    }

    fn keep_win(&mut self, chain: Chain) {
        let (puzzle, glass) = (&self.puzzle, chain.built.glass());
        let best = self.bests.entry(way_of(&chain)).or_default();
        let is_better = best.chain.as_ref().is_none_or(|old| glass <= old.built.glass());
        if !is_better || best.unmade >= MOST_UNMADE || !puzzle.is_won_by(&chain.built) {
            return;
        }
        if best.made.as_ref().is_none_or(|made| glass < made.glass() - 1.0) {
            let made = made_by_moves(puzzle, &chain.built);
            if made.is_none() || !puzzle.is_exact(&chain.built.pieces) {
                best.unmade += 1;
                // A player's snaps may well make an exact win of it.
                let inexact = made.filter(|made| !puzzle.is_exact(&made.pieces));
                return inexact.into_iter().for_each(|win| self.keep_inexact(win));
            }
            best.made = Some(chain.built.clone());
        }
        best.chain = Some(chain);
    }

    fn keep_inexact(&mut self, win: Construction) {
        if self.found.inexact.len() < MOST_INEXACT {
            self.found.inexact.push(win);
        }
    }

    fn climb(&mut self) {
        let Self { puzzle, points, random, bests, .. } = self;
        let mut proposer = Proposer { puzzle, points, random };
        let made = bests.values().filter_map(|best| best.made.as_ref());
        let wins: Vec<_> = made.chain(&puzzle.constructions).collect();
        let inexact = proposer.one_of(&wins).and_then(|win| climb::climb(&mut proposer, win));
        inexact.into_iter().for_each(|win| self.keep_inexact(win));
    }

    /// Reports the best win of one way.
    fn report(&mut self, Best { made, chain, .. }: Best) {
        let puzzle = &self.puzzle;
        let is_sound = |win: &Construction| {
            made_by_moves(puzzle, win).is_some() && puzzle.is_exact(&win.pieces)
        };
        let tidy = chain.map(|chain| puzzle.tidied(&chain.built));
        self.found.wins.extend(tidy.filter(is_sound).or(made));
        let order = |win: &Construction| (win.pieces.len(), win.glass());
        self.found.wins.sort_by(|a, b| order(a).partial_cmp(&order(b)).expect("glass is finite"));
    }
}

/// What a player ends with who sets out to build `win`, if that wins.
fn made_by_moves(puzzle: &Puzzle, win: &Construction) -> Option<Construction> {
    let mut moves = puzzle.moves_to(&Construction::default(), win)?.into_iter();
    moves.try_fold(Construction::default(), |built, next| Some(puzzle.make(&built, next)?.0))
}

fn way_of(chain: &Chain) -> Way {
    const WALL: u32 = 10;
    const SEAM: u32 = 11;
    const DROP: u32 = 12;
    const FIXED: u32 = 20;
    let pieces = &chain.built.pieces;
    let name = |index: usize| match pieces.get(index) {
        Some(&piece) => PieceKind::of(piece).map_or(0, |kind| kind as u32),
        None => FIXED + (index - pieces.len()) as u32,
    };
    let mut met = vec![pieces.len() as u32];
    for bundle in &chain.bundles {
        let path = bundle.middle();
        met.extend(path.bounces.iter().map(|bounce| match bounce.surface {
            Surface::Mirror(index) => name(index),
            Surface::Edge | Surface::Obstacle => WALL,
        }));
        met.extend(path.legs.iter().filter_map(|leg| match *leg {
            Leg::Orbit(index, _) => Some(name(index)),
            Leg::Jump(_) => Some(SEAM),
            Leg::Line(_) => None,
        }));
        met.push(DROP + u32::from(bundle.is_holed()));
    }
    (met, !chain.built.marks.is_empty())
}

impl Search for TraySearch {
    type Output = Found;

    fn step(&mut self) -> Option<Found> {
        let share = self.found.tried as f64 / self.tries as f64;
        if let Some(stored) = self.stored.pop() {
            retrace(&self.puzzle, &self.points, &stored)
                .into_iter()
                .for_each(|it| self.keep_win(it));
        } else if share >= 1.0 {
            let Some((_, best)) = self.bests.pop_first() else { return Some(self.found.clone()) };
            self.report(best);
        } else if share >= PHASES[1] {
            self.climb();
            self.found.tried += u64::from(climb::DRAGS);
        } else {
            for _ in 0..TRIES_A_STEP {
                let varies =
                    !self.bests.is_empty() && (share >= PHASES[0] || self.random.random_bool(0.1));
                match if varies { self.vary() } else { self.grow() } {
                    Some(chain) if chain.is_holed() => self.keep_win(chain),
                    Some(chain) if !varies => self.keep_open(chain),
                    _ => {}
                }
            }
            self.found.tried += TRIES_A_STEP;
        }
        None
    }

    fn progress(&self) -> f64 {
        (self.found.tried as f64 / self.tries as f64).min(1.0)
    }
}
