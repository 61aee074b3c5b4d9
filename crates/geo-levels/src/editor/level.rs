//! Between drafts and levels.

use geo_core::putt::Pull;

use super::draft::Proof;
use super::{Draft, Game, Ground, Rules, Thing};
use crate::Level;
use crate::hole::Hole;
use crate::puzzle::{Conic, Piece, Puzzle};

impl Draft {
    /// Whether `level` is one puzzle or one hole.
    pub fn can_remix(level: &Level) -> bool {
        matches!(level, Level::Puzzle(_) | Level::GeoGolf(_) | Level::Hole(_))
    }

    /// A draft to go on from `level`, if that is one puzzle or one hole. It needs a new proof.
    pub fn remix(level: &Level) -> Option<Self> {
        match level {
            Level::Puzzle(puzzle) => Some(Self::of_puzzle(puzzle)),
            Level::GeoGolf(foreign) => Some(Self::of_puzzle(&foreign.remix())),
            Level::Hole(hole) => Some(Self::of_hole(hole)),
            _ => None,
        }
    }

    /// The same with its author's name still on it, for them to mend.
    pub fn reopen(level: &Level) -> Option<Self> {
        Some(Self { author: level.author().to_owned(), ..Self::remix(level)? })
    }

    /// The draft as a level, with its proof if it has one. It is valid unless the draft has a
    /// [`Warning`](super::Warning).
    pub fn level(&self) -> Level {
        match &self.game {
            Game::Puzzle(rules) => Level::Puzzle(self.to_puzzle(rules)),
            Game::Hole { par, tip } => Level::Hole(self.to_hole(*par, tip)),
        }
    }

    /// The level to share, once its author has won it.
    pub fn proved(&self) -> Option<Level> {
        self.has_proof().then(|| self.level()).filter(Level::is_shareable)
    }

    /// Whether its author has won it as it plays now. Unlike [`proved`](Self::proved), this
    /// replays nothing.
    pub fn has_proof(&self) -> bool {
        self.proof.is_some()
    }

    /// With this win as its proof, unless it has a better one.
    pub(super) fn proved_by(&self, arrangement: &[Conic], pulls: &[Pull]) -> Option<Self> {
        let proof = Proof { arrangement: arrangement.to_vec(), pulls: pulls.to_vec() };
        let mut draft = Self { proof: Some(proof), ..self.clone() };
        match (draft.proved()?, self.proved()) {
            (Level::Puzzle(mut puzzle), _) => {
                puzzle.tidy();
                draft.proof = Some(Proof { arrangement: puzzle.solution(), pulls: Vec::new() });
            }
            (Level::Hole(new), Some(Level::Hole(old)))
                if old.score_to_beat() < new.score_to_beat() =>
            {
                return Some(self.clone());
            }
            _ => {}
        }
        Some(draft)
    }

    fn of_puzzle(puzzle: &Puzzle) -> Self {
        let Puzzle { shot, bounces, hint, why, board, cup_radius, swept, .. } = puzzle.clone();
        let rules = Rules { shot, bounces, hint, why, board, cup_radius, swept };
        let mut draft = Self::empty(&puzzle.name, puzzle.tee, puzzle.cup, Game::Puzzle(rules));
        draft.things.extend(puzzle.obstacles.iter().copied().map(Thing::Obstacle));
        draft.add_mirrors(&puzzle.mirrors, &puzzle.pieces);
        draft
    }

    fn of_hole(hole: &Hole) -> Self {
        let game = Game::Hole { par: hole.par, tip: hole.tip.clone() };
        let mut draft = Self::empty(&hole.name, hole.tee, hole.cup, game);
        let lists =
            [(Ground::Sand, &hole.sand), (Ground::Water, &hole.water), (Ground::Rail, &hole.rails)];
        for (ground, patches) in lists {
            draft.things.extend(patches.iter().map(|&patch| Thing::Patch(ground, patch)));
        }
        draft.things.extend(hole.banks.iter().copied().map(Thing::Bank));
        draft.add_mirrors(&hole.mirrors, &hole.pieces);
        draft
    }

    fn add_mirrors(&mut self, fixed: &[Conic], pieces: &[Piece]) {
        self.things.extend(fixed.iter().copied().map(Thing::Mirror));
        self.things.extend(pieces.iter().map(|piece| Thing::Piece {
            start: piece.start,
            free: piece.free.clone(),
            longest: piece.longest,
        }));
    }

    fn to_puzzle(&self, rules: &Rules) -> Puzzle {
        let mut puzzle = Puzzle::new(&self.title, self.tee, self.cup, rules.shot.clone());
        Rules {
            bounces: puzzle.bounces,
            hint: puzzle.hint,
            why: puzzle.why,
            board: puzzle.board,
            cup_radius: puzzle.cup_radius,
            swept: puzzle.swept,
            ..
        } = rules.clone();
        puzzle.author.clone_from(&self.author);
        puzzle.pieces = self.pieces();
        for thing in &self.things {
            match *thing {
                Thing::Mirror(mirror) => puzzle.mirrors.push(mirror),
                Thing::Obstacle(obstacle) => puzzle.obstacles.push(obstacle),
                _ => {}
            }
        }
        puzzle
    }

    fn to_hole(&self, par: u32, tip: &str) -> Hole {
        let mut hole = Hole::new(&self.title, par, self.tee, self.cup);
        hole.author.clone_from(&self.author);
        hole.tip = tip.to_owned();
        hole.pieces = self.pieces();
        hole.proof = self.proof.iter().flat_map(|proof| &proof.pulls).copied().collect();
        for thing in &self.things {
            match *thing {
                Thing::Mirror(mirror) => hole.mirrors.push(mirror),
                Thing::Bank(bank) => hole.banks.push(bank),
                Thing::Patch(Ground::Rail, patch) => hole.rails.push(patch),
                Thing::Patch(Ground::Sand, patch) => hole.sand.push(patch),
                Thing::Patch(Ground::Water, patch) => hole.water.push(patch),
                _ => {}
            }
        }
        hole
    }

    /// Until there is a proof, each piece's solution is its start.
    fn pieces(&self) -> Vec<Piece> {
        let mut solutions = self.proof.iter().flat_map(|proof| &proof.arrangement).copied();
        let piece = |thing: &Thing| {
            let Thing::Piece { start, free, longest } = thing.clone() else { return None };
            Some(Piece { start, solution: solutions.next().unwrap_or(start), free, longest })
        };
        self.things.iter().filter_map(piece).collect()
    }
}
