//! Checking puzzles, sets of them, and players' solutions.

use geo_levels::construction::Construction;
use geo_levels::puzzle::{self, Proof, Puzzle};
use geo_levels::set::Set;
use geo_levels::solutions::{Solutions, Solved};
use serde::Serialize;

use super::{Figures, Finding, Status};
use crate::level::Origin;
use crate::output::counted;

#[derive(Default, Serialize)]
pub(super) struct PuzzleFigures {
    balls: Option<usize>,
    holed_start: Option<usize>,
    holed_solution: Option<usize>,
    #[serde(flatten)]
    built: Option<TrayFigures>,
}

/// What a puzzle with a tray has besides.
#[derive(Serialize)]
struct TrayFigures {
    constructions: usize,
    /// The placings and drags that lead to the first construction, if any do.
    moves: Option<usize>,
    pieces: u32,
    glass: u32,
}

#[derive(Serialize)]
pub(super) struct SolvedFigures {
    name: String,
    solved: bool,
    stars: usize,
    of: usize,
}

/// A solution that snapping makes unreachable fails a file. A link with one still opens in the
/// game, so a link only gets a note.
pub(super) fn check_puzzle(puzzle: &Puzzle, origin: Origin) -> (Finding, Figures) {
    if puzzle.tray.is_some() {
        return check_constructions(puzzle);
    }
    let (Finding(verdict, detail), figures) = check_proof(puzzle.proof());
    let stolen = (verdict == Status::Accepted).then(|| puzzle.stolen_focus()).flatten();
    let finding = match (stolen, origin) {
        (Some(stolen), Origin::File) => Finding(Status::SolutionUnreachable, stolen.to_string()),
        (Some(stolen), Origin::Link) => Finding(verdict, format!("{detail}; but {stolen}")),
        (None, _) => Finding(verdict, detail),
    };
    (finding, figures)
}

pub(super) fn check_proof(
    Proof { verdict, balls, holed_start, holed_solution, .. }: Proof,
) -> (Finding, Figures) {
    let of_all = format!("of {}", counted(balls, "ball"));
    let finding = match verdict {
        puzzle::Verdict::Accepted => {
            Finding(Status::Accepted, format!("whose start holes {holed_start} {of_all}"))
        }
        puzzle::Verdict::SolutionDoesNotWin => Finding(
            Status::SolutionDoesNotWin,
            format!("the solution does not win: it holes {holed_solution} {of_all}"),
        ),
        puzzle::Verdict::StartAlreadyWins => {
            Finding(Status::StartAlreadyWins, "the start already wins".to_owned())
        }
        puzzle::Verdict::OverBudget => Finding(
            Status::OverBudget,
            "its proof takes far more work to check than a level may".to_owned(),
        ),
        puzzle::Verdict::SolutionUnreachable | puzzle::Verdict::Outdated => Finding(
            Status::SolutionUnreachable,
            "the solution cannot be reached: it changes a locked value or is out of range"
                .to_owned(),
        ),
    };
    let [balls, holed_start, holed_solution] = [balls, holed_start, holed_solution].map(Some);
    (finding, Figures::Puzzle(PuzzleFigures { balls, holed_start, holed_solution, built: None }))
}

fn check_constructions(puzzle: &Puzzle) -> (Finding, Figures) {
    let (Finding(verdict, detail), mut figures) = check_proof(puzzle.proof());
    let Some(targets) = puzzle.targets() else {
        let cause = "there is no construction to prove it: `solve` looks for some";
        return (Finding(Status::SolutionDoesNotWin, cause.to_owned()), figures);
    };
    let failed = (1..).zip(&puzzle.constructions).find(|(_, it)| !puzzle.is_won_by(it));
    let moves =
        failed.is_none().then(|| puzzle.moves_to(&Construction::default(), &puzzle.answer()));
    let (moves, constructions) = (moves.flatten().map(|it| it.len()), puzzle.constructions.len());
    if let Figures::Puzzle(PuzzleFigures { built, .. }) = &mut figures {
        *built = Some(TrayFigures {
            constructions,
            moves,
            pieces: targets.pieces,
            glass: targets.glass,
        });
    }
    let detail = match failed {
        Some((number, it)) => format!("construction {number} {}", why_not(puzzle, it)),
        None if verdict != Status::Accepted => detail,
        None => format!(
            "{}, targets {} and {} of glass, moves {}",
            counted(constructions, "construction"),
            counted(targets.pieces, "piece"),
            targets.glass,
            moves.map_or("unknown".to_owned(), |moves| moves.to_string()),
        ),
    };
    (Finding(verdict, detail), figures)
}

/// Why `construction` is no win of `puzzle`.
fn why_not(puzzle: &Puzzle, construction: &Construction) -> String {
    use geo_levels::construction::Breach;
    match puzzle.breach(construction) {
        Some(Breach::TooNear(piece)) => format!("has piece {} too near a tee or a cup", piece + 1),
        Some(Breach::TooMuchGlass) => {
            format!("has {:.1} of glass, which is more than the tray", construction.glass())
        }
        None if puzzle.allows(construction) => {
            let check = puzzle.check(&construction.pieces);
            format!(
                "does not win: it holes {} of {}",
                check.holed(),
                counted(check.balls.len(), "ball")
            )
        }
        None if puzzle.tray.is_some() => "cannot be made from the tray".to_owned(),
        None => "cannot be reached: it changes a locked value or is out of range".to_owned(),
    }
}

pub(super) fn check_set(set: &Set, origin: Origin) -> (Finding, Figures) {
    let figures = Figures::Set { puzzles: Some(set.puzzles.len()) };
    for (number, puzzle) in (1..).zip(&set.puzzles) {
        let (Finding(verdict, cause), _) = check_puzzle(puzzle, origin);
        if verdict != Status::Accepted {
            return (
                Finding(verdict, format!("puzzle {number}, {}: {cause}", puzzle.name)),
                figures,
            );
        }
    }
    (Finding(Status::Accepted, format!("a set of {} puzzles", set.puzzles.len())), figures)
}

pub(super) fn check_solutions(solutions: &Solutions) -> (Finding, Figures) {
    for (number, solved @ Solved { puzzle, solves }) in (1..).zip(&solutions.puzzles) {
        let (Finding(own, cause), _) = check_proof(puzzle.proof());
        let wrong = solves.iter().map(|it| &it.construction).find(|it| !puzzle.is_won_by(it));
        let Finding(verdict, cause) = match wrong {
            _ if own != Status::Accepted => {
                Finding(own, format!("the puzzle is not proved: {cause}"))
            }
            None => continue,
            Some(wrong) => {
                let is_unmade = solved.prove() == puzzle::Verdict::SolutionUnreachable;
                let verdict = if is_unmade {
                    Status::SolutionUnreachable
                } else {
                    Status::SolutionDoesNotWin
                };
                Finding(verdict, format!("a solution {}", why_not(puzzle, wrong)))
            }
        };
        let figures = Figures::Solutions { solved: None, stars: None, puzzles: Vec::new() };
        return (Finding(verdict, format!("puzzle {number}, {}: {cause}", puzzle.name)), figures);
    }
    let puzzles: Vec<_> = solutions.puzzles.iter().map(SolvedFigures::of).collect();
    let each = puzzles.iter().map(|SolvedFigures { name, solved, stars, of }| match solved {
        true => format!("{name} with {stars} of {}", counted(of, "star")),
        false => format!("{name} not solved"),
    });
    let player =
        if solutions.player.is_empty() { "a player with no name" } else { &solutions.player };
    let detail = format!("solutions by {player}: {}", each.collect::<Vec<_>>().join("; "));
    let (solved, stars) = (Some(solutions.solved()), Some(solutions.stars()[0]));
    (Finding(Status::Accepted, detail), Figures::Solutions { solved, stars, puzzles })
}

impl SolvedFigures {
    fn of(solved: &Solved) -> Self {
        let earned = solved.stars();
        Self {
            name: solved.puzzle.name.clone(),
            solved: !solved.solves.is_empty(),
            stars: earned.iter().filter(|&&is_earned| is_earned).count(),
            of: earned.len(),
        }
    }
}
