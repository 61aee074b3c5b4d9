//! Validation of holes. Whether the cup can be reached is left to the solver.

use geo_core::Board;
use geo_core::putt::Pull;
use geo_core::putt::rules::CUP_RADIUS;

use super::{Hole, MAX_PAR, MAX_PATCHES, MAX_PROOF};
use crate::element::ElementKind;
use crate::file::{check_author, check_count, check_number, check_sentence, check_title, in_field};
use crate::{FieldPath, Game, ValidationError, Violation};

impl Hole {
    /// Checks a hole that was made or changed in memory by the same rules as a file.
    pub fn validate(&self) -> Result<(), ValidationError> {
        self.validate_draft()?;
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
        self.check_elements(Game::Putt)?;
        self.check_tee_and_cup(|spot| {
            check_number(spot.x)?;
            check_number(spot.y)?;
            if self.bounds().surrounds(spot) {
                Ok(())
            } else {
                Err(Violation::OffGreen(self.bounds()))
            }
        })?;
        check_proof(&self.proof)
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

fn check_proof(proof: &[Pull]) -> Result<(), ValidationError> {
    let list = FieldPath::of("proof");
    if proof.len() > MAX_PROOF {
        return Err(Violation::TooManyItems(MAX_PROOF).at(list.item(MAX_PROOF)));
    }
    match proof.iter().position(|pull| !pull.is_stroke()) {
        Some(index) => Err(Violation::NoStroke.at(list.item(index))),
        None => Ok(()),
    }
}
