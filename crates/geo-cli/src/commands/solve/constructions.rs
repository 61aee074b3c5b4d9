//! What `solve` prints for a puzzle with a tray.

use std::fmt;
use std::path::Path;

use geo_levels::construction::Construction;
use geo_levels::puzzle::Puzzle;
use geo_solve::construction::Found;
use serde::Serialize;

use crate::failure::Failure;
use crate::level::LevelError;
use crate::output::{Output, counted, to_ron};

pub(super) fn report(
    file: &Path,
    puzzle: &Puzzle,
    found: Found,
    output: Output,
) -> Result<(), Failure> {
    if found.wins.is_empty() {
        let cause = format!("no exact construction was found in {} tries", found.tried);
        return Err(LevelError::whole(file, cause).into());
    }
    let win = |win: &Construction| Win {
        pieces: win.pieces.len(),
        marks: win.marks.len(),
        glass: win.glass(),
        moves: puzzle.moves_to(&Construction::default(), win).map(|moves| moves.len()),
        ron: to_ron(win),
    };
    let constructions = found.wins.iter().map(win).collect();
    output.print(&Report {
        name: puzzle.name.clone(),
        wrong_wins: found.inexact.len(),
        constructions,
    })
}

#[derive(Serialize)]
struct Report {
    name: String,
    wrong_wins: usize,
    constructions: Vec<Win>,
}

#[derive(Serialize)]
struct Win {
    pieces: usize,
    marks: usize,
    glass: f64,
    moves: Option<usize>,
    /// Ready to be an item of a file's `constructions`.
    ron: String,
}

impl fmt::Display for Report {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (exact, wrong) = (self.constructions.len(), counted(self.wrong_wins, "wrong win"));
        write!(formatter, "{}: {}, {wrong}", self.name, counted(exact, "exact construction"))?;
        self.constructions.iter().try_for_each(|Win { pieces, marks, glass, ron, .. }| {
            let (pieces, marks) = (counted(pieces, "piece"), counted(marks, "mark"));
            write!(formatter, "\n  // {pieces}, {marks}, {glass:.1} of glass\n  {ron},")
        })
    }
}
