//! A level that is being edited.

use geo_core::putt::Pull;
use geo_core::vec2;
use geo_levels::construction::{Construction, PINHOLE, Tray};
use geo_levels::element::{Element, Mirror, Piece};
use geo_levels::hole::Hole;
use geo_levels::puzzle::{Puzzle, Shot, Solve, Wedge};
use geo_levels::shape::Conic;
use geo_levels::{Game, Level, PathSegment, Scene, ValidationError, Violation};

/// A puzzle or a hole, finished or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub(crate) level: DraftLevel,
    /// Whether its author has won it since the last edit that affects play. If not, it has no
    /// strokes, and each piece's solution is its start.
    pub(crate) has_proof: bool,
}

/// The levels that can be edited.
#[derive(Clone, Debug, PartialEq)]
pub enum DraftLevel {
    /// A hole.
    Hole(Hole),
    /// A puzzle.
    Puzzle(Puzzle),
}

/// Something in a draft that can be selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// The tee, with a puzzle's shot.
    Tee,
    /// The cup.
    Cup,
    /// The scene's element of this index.
    Element(usize),
}

/// One of a draft's texts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Words {
    /// Its name.
    Title,
    /// Who made it.
    Author,
    /// A puzzle's first hint, or a hole's tip.
    Hint,
    /// Why a puzzle's solution works.
    Why,
}

/// Why a draft cannot be played yet. Unlike an error, it does not stop the editing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// A puzzle has no mirror for the player.
    NoPiece,
    /// Something lies on the tee.
    TeeCovered,
    /// Something lies on the cup.
    CupCovered,
    /// The tee or the cup is off the fairway.
    OffFairway,
    /// The tee is in the cup.
    TeeOnCup,
    /// The puzzle is solved before the player moves anything.
    AlreadyWon,
}

impl Draft {
    /// An empty puzzle.
    pub fn puzzle(title: &str) -> Self {
        let puzzle = Puzzle::new(title, vec2(44.0, 94.0), vec2(56.0, 46.0), Shot::AllRound);
        Self::unproved(DraftLevel::Puzzle(puzzle))
    }

    /// An empty puzzle with a tray.
    pub fn construction(title: &str) -> Self {
        let shot = Shot::Fan(vec![Wedge::new(-150.0, 50.0)]);
        let puzzle = Puzzle::new(title, vec2(57.0, 101.0), vec2(61.0, 37.0), shot);
        let tray = Some(Tray::default());
        Self::unproved(DraftLevel::Puzzle(Puzzle {
            tray,
            cup_radius: PINHOLE,
            bounces: 2,
            ..puzzle
        }))
    }

    /// A lab, in which a parabola gathers a beam.
    pub fn lab(title: &str) -> Self {
        let beam = Shot::Beam { toward: -90.0, width: 40.0 };
        let mut lab = Puzzle::new(title, vec2(50.0, 118.0), Scene::NO_CUP, beam);
        let (focus, vertex) = (vec2(50.0, 70.0), vec2(50.0, 46.0));
        lab.add(Mirror(Conic::Parabola { focus, vertex, span: [-26.0, 26.0] }));
        Self::unproved(DraftLevel::Puzzle(lab))
    }

    /// An open green.
    pub fn hole(title: &str) -> Self {
        Self::unproved(DraftLevel::Hole(Hole::new(title, 2, vec2(50.0, 120.0), vec2(50.0, 24.0))))
    }

    /// Whether `level` is one puzzle or one hole.
    pub fn can_remix(level: &Level) -> bool {
        matches!(level, Level::Puzzle(_) | Level::GeoGolf(_) | Level::Hole(_))
    }

    /// A draft for editing `level`, if that is one puzzle or one hole. It needs a new proof.
    pub fn reopen(level: &Level) -> Option<Self> {
        Some(Self::unproved(match level {
            Level::Puzzle(puzzle) => DraftLevel::Puzzle(puzzle.clone()),
            Level::GeoGolf(geogolf) => DraftLevel::Puzzle(geogolf.remix()),
            Level::Hole(hole) => DraftLevel::Hole(hole.clone()),
            Level::Course(_) | Level::Challenge(_) | Level::Set(_) | Level::Solutions(_) => {
                return None;
            }
        }))
    }

    /// The same without its author's name, for someone else to make their own.
    pub fn remix(level: &Level) -> Option<Self> {
        let mut draft = Self::reopen(level)?;
        draft.words_mut(Words::Author)?.clear();
        Some(draft)
    }

    pub(crate) fn unproved(level: DraftLevel) -> Self {
        let mut draft = Self { level, has_proof: false };
        draft.drop_proof();
        draft
    }

    /// The hole or the puzzle. It is valid unless the draft has a [`Warning`].
    pub fn level(&self) -> &DraftLevel {
        &self.level
    }

    /// The same as a level to write, draw or play.
    pub fn to_level(&self) -> Level {
        match self.level.clone() {
            DraftLevel::Hole(hole) => Level::Hole(hole),
            DraftLevel::Puzzle(puzzle) => Level::Puzzle(puzzle),
        }
    }

    /// The game that it is for.
    pub fn game(&self) -> Game {
        match self.level {
            DraftLevel::Hole(_) => Game::Putt,
            DraftLevel::Puzzle(_) => Game::Build,
        }
    }

    /// Its board and everything on it.
    pub fn scene(&self) -> &Scene {
        match &self.level {
            DraftLevel::Hole(hole) => hole,
            DraftLevel::Puzzle(puzzle) => puzzle,
        }
    }

    pub(crate) fn scene_mut(&mut self) -> &mut Scene {
        match &mut self.level {
            DraftLevel::Hole(hole) => hole,
            DraftLevel::Puzzle(puzzle) => puzzle,
        }
    }

    /// Everything that can be selected.
    pub fn items(&self) -> impl Iterator<Item = Item> + use<> {
        [Item::Tee]
            .into_iter()
            .chain((!self.scene().is_lab()).then_some(Item::Cup))
            .chain((0..self.scene().elements.len()).map(Item::Element))
    }

    /// The element that `item` is, unless it is the tee or the cup.
    pub fn element(&self, item: Item) -> Option<&Element> {
        let Item::Element(index) = item else { return None };
        self.scene().elements.get(index)
    }

    pub(crate) fn element_mut(&mut self, item: Item) -> Option<&mut Element> {
        let Item::Element(index) = item else { return None };
        self.scene_mut().elements.get_mut(index)
    }

    /// One of its texts, or an empty string if its kind of level lacks that one.
    pub fn words(&self, words: Words) -> &str {
        use DraftLevel::{Hole as H, Puzzle as P};
        match (words, &self.level) {
            (Words::Title, H(Hole { name, .. }) | P(Puzzle { name, .. })) => name,
            (Words::Author, H(Hole { author, .. }) | P(Puzzle { author, .. })) => author,
            (Words::Hint, H(Hole { tip: hint, .. }) | P(Puzzle { hint, .. })) => hint,
            (Words::Why, P(puzzle)) => &puzzle.why,
            (Words::Why, H(_)) => "",
        }
    }

    pub(crate) fn words_mut(&mut self, words: Words) -> Option<&mut String> {
        use DraftLevel::{Hole as H, Puzzle as P};
        Some(match (words, &mut self.level) {
            (Words::Title, H(Hole { name, .. }) | P(Puzzle { name, .. })) => name,
            (Words::Author, H(Hole { author, .. }) | P(Puzzle { author, .. })) => author,
            (Words::Hint, H(Hole { tip: hint, .. }) | P(Puzzle { hint, .. })) => hint,
            (Words::Why, P(puzzle)) => &mut puzzle.why,
            (Words::Why, H(_)) => return None,
        })
    }

    /// What keeps it from being played, if anything.
    pub fn warning(&self) -> Option<Warning> {
        let (result, is_won) = match &self.level {
            DraftLevel::Hole(hole) => (hole.validate(), false),
            DraftLevel::Puzzle(it) => {
                (it.validate(), !it.is_lab() && it.check(&it.start()).is_win())
            }
        };
        let Err(ValidationError { path, violation }) = result else {
            return is_won.then_some(Warning::AlreadyWon);
        };
        match path.steps() {
            [PathSegment::Field("pieces")] => Some(Warning::NoPiece),
            _ if violation == Violation::OnCup => Some(Warning::TeeOnCup),
            _ if violation == Violation::OffFairway => Some(Warning::OffFairway),
            [.., PathSegment::Field("tee")] => Some(Warning::TeeCovered),
            [.., PathSegment::Field("cup")] => Some(Warning::CupCovered),
            _ => None,
        }
    }

    /// Accepts a draft that has nothing worse than a [`Warning`].
    pub fn validate(&self) -> Result<(), ValidationError> {
        match &self.level {
            DraftLevel::Hole(hole) => hole.validate_draft(),
            DraftLevel::Puzzle(puzzle) => puzzle.validate_draft(),
        }
    }

    /// The level to share, once its author has won it.
    pub fn proved(&self) -> Option<Level> {
        self.has_proof().then(|| self.to_level()).filter(Level::is_shareable)
    }

    /// Whether its author has won it since the last edit that affects play. Unlike
    /// [`proved`](Self::proved), this replays nothing. A lab needs no proof.
    pub fn has_proof(&self) -> bool {
        self.has_proof || self.scene().is_lab()
    }

    /// With this win as its proof, unless it has a better one.
    pub(crate) fn proved_by(&self, win: &Construction, pulls: &[Pull]) -> Option<Self> {
        let mut draft = self.clone();
        draft.set_proof(&win.pieces, pulls);
        if let DraftLevel::Puzzle(Puzzle { tray: Some(_), constructions, .. }) = &mut draft.level {
            *constructions =
                worth_keeping([&constructions[..], std::slice::from_ref(win)].concat());
        }
        draft.proved()?;
        match (&mut draft.level, self.proved()) {
            (DraftLevel::Puzzle(puzzle), _) => puzzle.tidy(),
            (DraftLevel::Hole(new), Some(Level::Hole(old)))
                if old.score_to_beat() < new.score_to_beat() =>
            {
                return Some(self.clone());
            }
            (DraftLevel::Hole(_), _) => {}
        }
        Some(draft)
    }

    pub(crate) fn set_proof(&mut self, arrangement: &[Conic], pulls: &[Pull]) {
        self.has_proof = true;
        self.scene_mut().set_solution(arrangement);
        if let DraftLevel::Hole(hole) = &mut self.level {
            hole.proof = pulls.to_vec();
        }
    }

    pub(crate) fn drop_proof(&mut self) {
        self.has_proof = false;
        self.scene_mut().all_mut::<Piece>().for_each(|piece| piece.solution = piece.start);
        match &mut self.level {
            DraftLevel::Hole(hole) => hole.proof.clear(),
            DraftLevel::Puzzle(puzzle) => puzzle.constructions.clear(),
        }
    }
}

/// Of an author's `wins`: the first, which hints lead to, and those that set the targets.
fn worth_keeping(wins: Vec<Construction>) -> Vec<Construction> {
    let solve = |(index, construction)| Solve { construction, unaided: index == 0, drags: None };
    let solves: Vec<_> = wins.into_iter().enumerate().map(solve).collect();
    Solve::bests(&solves).into_iter().map(|solve| solve.construction).collect()
}
