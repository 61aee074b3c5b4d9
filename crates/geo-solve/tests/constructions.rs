//! The stage of constructions, and the search that keeps its targets honest.

use std::thread;

use geo_core::vec2;
use geo_levels::catalogue::stages;
use geo_levels::construction::{Construction, PieceKind};
use geo_levels::puzzle::{Puzzle, Solve, Targets};
use geo_levels::shape::Conic;
use geo_solve::Search;
use geo_solve::construction::{Found, TraySearch};

fn stage() -> Vec<&'static Puzzle> {
    let stage = stages().iter().find(|stage| stage.id == "constructions").unwrap();
    stage.entries.iter().map(|entry| &entry.level).collect()
}

fn keyhole() -> Puzzle {
    Puzzle::from_ron(include_str!("../../geo-levels/tests/samples/tray-puzzle-v2.ron")).unwrap()
}

fn search(puzzle: &Puzzle) -> Found {
    TraySearch::new(puzzle, 0).finish()
}

fn has_well(puzzle: &Puzzle) -> bool {
    let pieces = puzzle.constructions.iter().flat_map(|it| it.pieces.iter().copied());
    pieces.chain(puzzle.fixed_curves()).any(|piece| piece.well().is_some())
}

#[test]
fn no_search_beats_a_target_or_wins_inexactly() {
    thread::scope(|scope| {
        for puzzle in stage() {
            scope.spawn(move || {
                let (found, targets) = (search(puzzle), puzzle.targets().unwrap());
                let better =
                    [found.fewer_pieces(targets), found.less_glass(targets), found.inexact.first()];
                assert_eq!(better, [None; 3], "{}", puzzle.name);
            });
        }
    });
}

#[test]
fn the_search_beats_slack_targets() {
    let mut puzzle = keyhole();
    let honest = puzzle.targets().unwrap();
    let built = &mut puzzle.constructions[0];
    built.pieces[1] = PieceKind::Arc.with_foci(built.pieces[1].anchors(), vec2(39.0, 37.0), 50.0);
    built.pieces.push(Conic::Flat { ends: [vec2(76.0, 126.0), vec2(86.0, 126.0)] });
    assert!(puzzle.is_won_by(&puzzle.answer()));
    let (found, slack) = (search(&puzzle), puzzle.targets().unwrap());
    assert_eq!(found.fewer_pieces(slack).unwrap().pieces.len(), 2);
    let better = found.less_glass(slack).unwrap();
    assert!(puzzle.is_won_by(better) && Targets::set_by(better).glass <= honest.glass);
}

#[test]
fn the_search_wins_inexactly_where_the_cup_is_wide() {
    let puzzle = Puzzle { cup_radius: 4.0, ..keyhole() };
    let win = search(&puzzle).inexact.pop().unwrap();
    assert!(puzzle.is_won_by(&win) && !puzzle.is_exact(&win.pieces));
}

#[test]
fn the_median_first_construction_takes_eight_moves() {
    let moves = |it: &Puzzle| it.moves_to(&Construction::default(), &it.answer()).unwrap().len();
    let mut moves: Vec<_> = stage().into_iter().map(moves).collect();
    moves.sort_unstable();
    assert!(moves[moves.len() / 2 - 1] >= 8, "{moves:?}");
}

#[test]
fn after_the_lessons_the_obvious_construction_misses_a_star() {
    for puzzle in &stage()[3..] {
        let obvious = [Solve { construction: puzzle.answer(), unaided: true, drags: None }];
        assert!(puzzle.constructions.len() > 1, "{}", puzzle.name);
        assert!(!puzzle.stars().iter().all(|star| star.is_earned(&obvious)), "{}", puzzle.name);
    }
}

#[test]
fn the_stage_is_varied() {
    let count = |is: fn(&Puzzle) -> bool| stage()[3..].iter().filter(|it| is(it)).count();
    assert!(count(|it| it.sources().count() > 1) >= 4);
    assert!(count(|it| it.sources().any(|source| source.shot.beam_axis().is_some())) >= 2);
    assert!(count(|it| it.board.is_glued() || has_well(it)) >= 4);
}

#[test]
fn four_puzzles_after_the_lessons_cannot_be_won_without_a_mark() {
    let is_marked = |puzzle: &&&Puzzle| puzzle.constructions.iter().all(|it| !it.marks.is_empty());
    let needs_one = |puzzle: &&&Puzzle| {
        let mut unmarked = Puzzle::clone(puzzle);
        unmarked.tray.as_mut().unwrap().marks.clear();
        search(&unmarked).wins.is_empty()
    };
    assert_eq!(stage()[3..].iter().filter(is_marked).filter(needs_one).take(4).count(), 4);
}
