//! The one model of a level's geometry, which holes, puzzles and the editor share.

mod game;
pub(crate) mod serial;
mod theme;
mod validate;
mod wells;

use geo_core::putt::Machine;
use geo_core::{Board, Rect, Vec2, vec2};

pub use game::Game;
pub use theme::Theme;
pub(crate) use wells::Clearing;

use crate::element::{Element, ElementKind, ElementType, Pair, Piece};
use crate::puzzle::{Shot, Source};
use crate::shape::Conic;

const NO_SUCH_PIECE: &str = "an arrangement has a shape for each piece and no more";

/// A board and everything on it.
#[derive(Clone, Debug)]
pub struct Scene {
    /// Where a ball can be.
    pub board: Board,
    /// Where a ball starts.
    pub tee: Vec2,
    /// The centre of the cup.
    pub cup: Vec2,
    /// How a puzzle's balls leave the tee.
    pub shot: Shot,
    /// How a hole is painted.
    pub theme: Theme,
    /// Only the order among elements of one kind matters, and only that is stored.
    pub elements: Vec<Element>,
}

impl Scene {
    /// The cup of a scene that has none, which no ball can get to.
    pub const NO_CUP: Vec2 = vec2(-1e6, -1e6);

    /// An empty board of the usual size.
    pub fn new(tee: Vec2, cup: Vec2) -> Self {
        let (board, theme) = Default::default();
        Self { board, tee, cup, shot: Shot::AllRound, theme, elements: Vec::new() }
    }

    /// Whether it has no cup, and so nothing to prove: it only shows where rays go.
    pub fn is_lab(&self) -> bool {
        self.cup == Self::NO_CUP
    }

    /// Each tee, with its shot and its cup.
    pub fn sources(&self) -> impl Iterator<Item = Source<'_>> + Clone {
        let pairs = self.all::<Pair>().map(|Pair { tee, cup, shot }| (tee, cup, shot));
        let all = [(&self.tee, &self.cup, &self.shot)].into_iter().chain(pairs);
        all.enumerate().map(|(index, (&tee, &cup, shot))| Source { index, tee, cup, shot })
    }

    /// Every tee and every cup.
    pub fn spots(&self) -> impl Iterator<Item = Vec2> + Clone {
        self.sources().flat_map(|it| [it.tee, it.cup]).filter(|&spot| spot != Self::NO_CUP)
    }

    /// The same scene with its tees and cups alone.
    pub(crate) fn bare(&self) -> Self {
        let elements = self.of_kind(ElementKind::Pair).cloned().collect();
        Self { elements, shot: self.shot.clone(), ..*self }
    }

    /// The board's edges.
    pub fn bounds(&self) -> Rect {
        self.board.bounds
    }

    /// Adds an element, as the last.
    pub fn add(&mut self, element: impl Into<Element>) {
        self.elements.push(element.into());
    }

    /// Adds each of `elements`.
    pub fn add_all(&mut self, elements: impl IntoIterator<Item = impl Into<Element>>) {
        self.elements.extend(elements.into_iter().map(Into::into));
    }

    /// The elements of one type.
    pub fn all<T: ElementType>(&self) -> impl Iterator<Item = &T> + Clone {
        self.elements.iter().filter_map(T::of)
    }

    /// The elements of one type, as mutable references.
    pub fn all_mut<T: ElementType>(&mut self) -> impl Iterator<Item = &mut T> {
        self.elements.iter_mut().filter_map(T::of_mut)
    }

    /// The elements of one kind.
    pub fn of_kind(&self, kind: ElementKind) -> impl Iterator<Item = &Element> + Clone {
        self.elements.iter().filter(move |element| element.kind() == kind)
    }

    /// The elements kind by kind, as a file lists them. Whatever depends on their order uses this.
    pub fn in_order(&self, game: Game) -> impl Iterator<Item = &Element> {
        game.kinds().flat_map(|kind| self.of_kind(kind))
    }

    /// The mirrors that the player shapes.
    pub fn pieces(&self) -> impl Iterator<Item = &Piece> + Clone {
        self.all()
    }

    /// The piece of this index, which must exist.
    pub fn piece(&self, index: usize) -> &Piece {
        self.pieces().nth(index).expect(NO_SUCH_PIECE)
    }

    /// The piece of this index, which must exist, as a mutable reference.
    pub fn piece_mut(&mut self, index: usize) -> &mut Piece {
        self.all_mut().nth(index).expect(NO_SUCH_PIECE)
    }

    /// Removes every element of one kind.
    pub fn remove_all(&mut self, kind: ElementKind) {
        self.elements.retain(|element| element.kind() != kind);
    }

    /// Whether the player has anything to shape.
    pub fn has_pieces(&self) -> bool {
        self.pieces().next().is_some()
    }

    /// The starting *arrangement*: the shape of each piece before the player changes it.
    pub fn start(&self) -> Vec<Conic> {
        self.pieces().map(|piece| piece.start).collect()
    }

    /// The author's winning arrangement.
    pub fn solution(&self) -> Vec<Conic> {
        self.pieces().map(|piece| piece.solution).collect()
    }

    /// Stores `arrangement` as the author's.
    pub fn set_solution(&mut self, arrangement: &[Conic]) {
        self.all_mut::<Piece>().zip(arrangement).for_each(|(piece, &it)| piece.solution = it);
    }

    /// The curves that the player cannot change: the banks, the fixed mirrors and then the wells.
    pub fn fixed_curves(&self) -> impl Iterator<Item = Conic> + Clone {
        let kinds = [ElementKind::Bank, ElementKind::Mirror, ElementKind::Well].into_iter();
        kinds.flat_map(|kind| self.of_kind(kind)).filter_map(|element| element.shape().conic())
    }

    /// Its windmills and gates.
    pub fn machines(&self) -> impl Iterator<Item = Machine> {
        self.elements.iter().filter_map(Element::machine)
    }

    /// After how many frames its machines repeat: 1 if it has none.
    pub fn cycle(&self) -> u32 {
        Machine::cycle(self.machines())
    }

    /// Whether a ball can cross a seam or enter a well.
    pub fn has_crossings(&self) -> bool {
        let is_well = |element: &Element| element.shape().conic().and_then(Conic::well).is_some();
        self.board.is_glued() || self.elements.iter().any(is_well)
    }

    /// The oldest format of files and links that can hold it.
    pub(crate) fn format_version(&self, game: Game) -> u32 {
        let is_old = |element: &Element| {
            game.version_1_kinds().contains(&element.kind()) && element.corner_count().is_none()
        };
        let is_new = self.has_crossings() || self.shot.beam_axis().is_some() || self.is_lab();
        if self.elements.iter().all(is_old) && !is_new { 1 } else { 2 }
    }

    /// The numbers that a fingerprint hashes of its elements.
    pub(crate) fn fingerprint_numbers(&self, game: Game) -> impl Iterator<Item = f64> {
        self.in_order(game).flat_map(move |element| element.fingerprint_numbers(game))
    }
}

impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        let Self { board, tee, cup, ref shot, theme, elements: _ } = *self;
        (board, tee, cup, theme) == (other.board, other.tee, other.cup, other.theme)
            && *shot == other.shot
            && ElementKind::ALL.iter().all(|&kind| self.of_kind(kind).eq(other.of_kind(kind)))
    }
}
