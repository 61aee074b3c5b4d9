//! Validation of holes. Whether the cup can be reached is left to the solver.

use geo_core::putt::rules::CUP_RADIUS;
use geo_core::putt::{Machine, Pull};
use geo_core::{Board, Outline, Rect, Vec2};

use super::{Hole, MAX_CORNERS, MAX_CORNERS_IN_ALL, MAX_CYCLE, MAX_PAR, MAX_PATCHES, MAX_PROOF};
use crate::element::{ElementKind, Fairway};
use crate::file::{check_author, check_count, check_number, check_sentence, check_title, in_field};
use crate::{FieldPath, Game, ValidationError, Violation};

/// The tee and the cup are at least this far from the edge of an outline of wood.
const ON_EDGE: f64 = 0.05;

impl Hole {
    /// Checks a hole that was made or changed in memory by the same rules as a file.
    pub fn validate(&self) -> Result<(), ValidationError> {
        self.validate_draft()?;
        self.check_tee_and_cup(|spot| self.check_on_fairway(spot))?;
        self.check_clear(Game::Putt, CUP_RADIUS)?;
        self.check_solution()
    }

    /// The rules that even an unfinished hole keeps, so that it can be drawn and edited. Something
    /// may still cover its tee or its cup.
    pub fn validate_draft(&self) -> Result<(), ValidationError> {
        check_title(&self.name).map_err(in_field("name"))?;
        check_author(&self.author).map_err(in_field("author"))?;
        check_sentence(&self.tip).map_err(in_field("tip"))?;
        check_count(self.par, 1..=MAX_PAR).map_err(in_field("par"))?;
        // A hole's file has no field for another board.
        if self.board != Board::default() {
            return Err(Violation::OtherGame.at(FieldPath::of("board")));
        }
        let mut patches = self.with_paths(Game::Putt).filter(|(_, element)| {
            matches!(element.kind(), ElementKind::Rail | ElementKind::Sand | ElementKind::Water)
        });
        if let Some((path, _)) = patches.nth(MAX_PATCHES) {
            return Err(Violation::TooManyPieces(MAX_PATCHES).at(path));
        }
        let mut corners = 0;
        for (path, element) in self.with_paths(Game::Putt) {
            corners += element.corner_count().unwrap_or_default().min(MAX_CORNERS);
            if corners > MAX_CORNERS_IN_ALL {
                return Err(Violation::TooManyCorners(MAX_CORNERS_IN_ALL).at(path));
            }
        }
        self.check_elements(Game::Putt)?;
        self.check_cycle()?;
        self.check_tee_and_cup(|spot| {
            check_number(spot.x)?;
            check_number(spot.y)?;
            if self.bounds().surrounds(spot) {
                Ok(())
            } else {
                Err(Violation::OffGreen(self.bounds()))
            }
        })?;
        check_proof(&self.proof, self.cycle())
    }

    fn check_cycle(&self) -> Result<(), ValidationError> {
        let mut machines = Vec::new();
        for (path, element) in self.with_paths(Game::Putt) {
            machines.extend(element.machine());
            if Machine::cycle(machines.iter().copied()) > MAX_CYCLE {
                return Err(Violation::LongCycle(MAX_CYCLE).at(path.field("period")));
            }
        }
        Ok(())
    }

    /// Accepts a spot that is on the fairway, if there is one, and not on the very edge of any wood,
    /// from where a ball could leave to either side.
    fn check_on_fairway(&self, spot: Vec2) -> Result<(), Violation> {
        let round_it = Rect::around(spot, ON_EDGE).corners();
        let fairways: Vec<_> = self.all::<Fairway>().map(|fairway| fairway.0.edges()).collect();
        let is_on = |spot| fairways.iter().filter(|it| it.contains(spot)).count() % 2 == 1;
        if !fairways.is_empty() && !round_it.into_iter().all(is_on) {
            return Err(Violation::OffFairway);
        }
        let is_cut =
            |wood: &Outline| round_it.iter().any(|&it| wood.contains(it) != wood.contains(spot));
        let mut elements = self.with_paths(Game::Putt);
        match elements.find(|(_, element)| element.definition().wood().iter().any(is_cut)) {
            Some((path, _)) => Err(Violation::OnCurve(path)),
            None => Ok(()),
        }
    }

    /// Accepts a stored arrangement that a player can reach. The error names the first piece that
    /// cannot be reached.
    fn check_solution(&self) -> Result<(), ValidationError> {
        let mut arrangement = self.start();
        for (index, piece) in self.pieces().enumerate() {
            arrangement[index] = piece.solution;
            if !self.is_reachable(&arrangement) {
                let path = FieldPath::of("pieces").item(index).field("solution");
                return Err(Violation::OutOfReach.at(path));
            }
        }
        Ok(())
    }
}

fn check_proof(proof: &[Pull], cycle: u32) -> Result<(), ValidationError> {
    let list = FieldPath::of("proof");
    if proof.len() > MAX_PROOF {
        return Err(Violation::TooManyItems(MAX_PROOF).at(list.item(MAX_PROOF)));
    }
    proof.iter().enumerate().try_for_each(|(index, pull)| {
        let result = match pull.frame() {
            _ if !pull.is_stroke() => Err(Violation::NoStroke),
            frame if frame >= cycle => Err(Violation::OffCycle { frame, cycle }),
            _ => Ok(()),
        };
        result.map_err(|violation| violation.at(list.item(index)))
    })
}
