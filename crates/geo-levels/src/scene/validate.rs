//! The rules of a scene that both games share.

use geo_core::Vec2;

use super::wells::Moment;
use super::{Game, Scene};
use crate::element::{Element, ElementType, Piece};
use crate::puzzle::Source;
use crate::{FieldPath, ValidationError, Violation};

impl Scene {
    /// Accepts elements that `game` has, if each is valid and no kind is over its limit.
    pub(crate) fn check_elements(&self, game: Game) -> Result<(), ValidationError> {
        if let Some(stray) = self.elements.iter().find(|element| game.limit(element.kind()) == 0) {
            return Err(Violation::OtherGame.at(FieldPath::of(stray.kind().info().list)));
        }
        for kind in game.kinds() {
            let most = game.limit(kind);
            if self.of_kind(kind).count() > most {
                return Err(
                    Violation::TooManyItems(most).at(FieldPath::of(kind.info().list).item(most))
                );
            }
        }
        self.with_paths(game).try_for_each(|(path, element)| element.validate(&path))?;
        if game == Game::Putt && self.has_crossings() {
            let well = self.wells_at(Moment::Start).next().map(|(path, ..)| path);
            return Err(Violation::OtherGame.at(well.unwrap_or_else(|| FieldPath::of("edges"))));
        }
        self.check_wells(Moment::Start)?;
        self.check_wells(Moment::Solution)?;
        self.check_reach(game)?;
        match self.pieces().position(|piece| !piece.is_in_range(piece.start, self.board)) {
            Some(index) => {
                let path = FieldPath::of("pieces").item(index).field("start");
                Err(Violation::StrayHandle(self.board.room()).at(path))
            }
            None => Ok(()),
        }
    }

    /// Accepts shapes that run no further over a seam than the next copy of the board.
    fn check_reach(&self, game: Game) -> Result<(), ValidationError> {
        for (path, element) in self.with_paths(game).filter(|_| self.board.is_glued()) {
            let solution =
                Piece::of(element).map(|it| (path.field("solution"), it.solution.bounds()));
            let own = (element.definition().shape_path(&path), element.shape().bounds());
            let mut extents = [own].into_iter().chain(solution);
            if let Some((path, _)) = extents.find(|&(_, it)| !self.board.is_within_reach(it)) {
                return Err(Violation::BeyondCopies(self.board.reach()).at(path));
            }
        }
        Ok(())
    }

    /// The points that nothing may cover: where balls start, and the cups. Each comes after the
    /// index of its source and the name of its field.
    pub(super) fn kept_clear(&self) -> impl Iterator<Item = ((usize, &'static str), Vec2)> {
        self.sources().flat_map(|source| {
            let starts = source.starts().into_iter().map(|start| ("tee", start));
            let cup = Some(("cup", source.cup)).filter(|_| source.cup != Self::NO_CUP);
            starts.chain(cup).map(move |(field, at)| ((source.index, field), at))
        })
    }

    /// Accepts tees and cups that `check` accepts.
    pub(crate) fn check_tee_and_cup(
        &self,
        check: impl Fn(Vec2) -> Result<(), Violation>,
    ) -> Result<(), ValidationError> {
        self.kept_clear().try_for_each(|((source, field), spot)| {
            check(spot).map_err(|violation| violation.at(path_in(source, field)))
        })
    }

    /// Accepts a tee and a cup that nothing covers, with the tee outside the cup.
    pub(crate) fn check_clear(&self, game: Game, cup_radius: f64) -> Result<(), ValidationError> {
        self.check_tee_and_cup(|spot| {
            let blocked = self.with_paths(game).find_map(|(path, element)| {
                let mut copies = self.board.copies(spot, self.board.reach());
                copies
                    .find_map(|it| element.definition().blocks(it, game))
                    .map(|violation| violation(path))
            });
            blocked.or_else(|| self.well_over(spot).map(Violation::InWell)).map_or(Ok(()), Err)
        })?;
        let is_on_cup = |it: &Source| self.board.distance(it.tee, it.cup) <= cup_radius;
        match self.sources().filter(|it| it.cup != Self::NO_CUP).find(is_on_cup) {
            Some(source) => Err(Violation::OnCup.at(path_in(source.index, "tee"))),
            None => Ok(()),
        }
    }

    /// Each element, with its path in a level file.
    pub(crate) fn with_paths(&self, game: Game) -> impl Iterator<Item = (FieldPath, &Element)> {
        game.kinds().flat_map(|kind| {
            let list = FieldPath::of(kind.info().list);
            self.of_kind(kind).enumerate().map(move |(index, element)| (list.item(index), element))
        })
    }
}

/// Where a file holds this field of the source of this index.
fn path_in(source: usize, field: &'static str) -> FieldPath {
    match source.checked_sub(1) {
        Some(pair) => FieldPath::of("pairs").item(pair).field(field),
        None => FieldPath::of(field),
    }
}
