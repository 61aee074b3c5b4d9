//! Small valid puzzles pass the audit and the rules, and each way of spoiling one is caught.

use geo_core::{Vec2, vec2};
use geo_levels::element::{Mirror, Piece};
use geo_levels::handle::{Handle, HandleKind};
use geo_levels::puzzle::{Puzzle, Shot, Verdict, Wedge};
use geo_levels::shape::Conic;
use geo_solve::Search;
use geo_solve::puzzle::{Audit, Bypass, DesignWarning, WrongWin, warnings};

fn puzzle(tee: Vec2, cup: Vec2, shot: Shot, pieces: impl Into<Vec<Piece>>) -> Puzzle {
    let mut puzzle = Puzzle::new("Test", tee, cup, shot);
    (puzzle.hint, puzzle.why) = ("Hint".into(), "Why".into());
    puzzle.add_all(pieces.into());
    puzzle
}

fn flat(from: (f64, f64), to: (f64, f64)) -> Conic {
    Conic::Flat { ends: [vec2(from.0, from.1), vec2(to.0, to.1)] }
}

/// An ellipse whose second focus starts at `loose` and belongs on the cup.
fn oval_from(loose: Vec2) -> Puzzle {
    let (tee, cup) = (vec2(50.0, 90.0), vec2(50.0, 50.0));
    let ellipse = |focus| Conic::Ellipse { foci: [tee, focus], size: 32.0 };
    puzzle(
        tee,
        cup,
        Shot::AllRound,
        [Piece::new(ellipse(loose), ellipse(cup), [HandleKind::Focus2])],
    )
}

fn oval() -> Puzzle {
    oval_from(vec2(35.0, 60.0))
}

/// Two arcs that hand the balls on through a shared focus. The first must be slid into place.
fn cascade() -> Puzzle {
    let (tee, shared, cup) = (vec2(35.0, 70.0), vec2(50.0, 70.0), vec2(65.0, 70.0));
    let first = |middle| Conic::Arc { foci: [tee, shared], size: 24.0, middle, length: 40.0 };
    let second = Conic::Arc { foci: [shared, cup], size: 24.0, middle: 75.0, length: 40.0 };
    let fan = Shot::Fan(vec![Wedge::new(-90.0, 50.0)]);
    let mut puzzle =
        puzzle(tee, cup, fan, [Piece::new(first(170.0), first(-110.0), [HandleKind::Slide])]);
    puzzle.bounces = 2;
    puzzle.add(Mirror(second));
    puzzle
}

/// One ball, and a flat mirror that turns it to the right.
fn billiard() -> Puzzle {
    let (start, solution) = (flat((20.0, 50.0), (60.0, 90.0)), flat((20.0, 90.0), (60.0, 50.0)));
    let piece = Piece::new(start, solution, [HandleKind::Turn]);
    let mut puzzle =
        puzzle(vec2(40.0, 100.0), vec2(60.0, 70.0), Shot::Directions(vec![-90.0]), [piece]);
    puzzle.cup_radius = 3.0;
    puzzle
}

fn changed(mut puzzle: Puzzle, change: impl FnOnce(&mut Puzzle)) -> Puzzle {
    change(&mut puzzle);
    puzzle
}

fn handle(kind: HandleKind) -> Handle {
    Handle { piece: 0, kind }
}

/// The wrong wins of a puzzle whose own proof is good. Each must be a win that a player can reach.
fn wrong_wins(puzzle: &Puzzle) -> Vec<WrongWin> {
    assert_eq!(puzzle.proof().verdict, Verdict::Accepted);
    let wins = Audit::new(puzzle).finish().wrong_wins;
    for WrongWin { arrangement, .. } in &wins {
        assert!(puzzle.check(arrangement).is_win() && puzzle.can_reach(arrangement));
    }
    wins
}

#[test]
fn sound_puzzles_pass() {
    for puzzle in [oval(), cascade(), billiard()] {
        assert_eq!(warnings(&puzzle), []);
        assert_eq!(wrong_wins(&puzzle), []);
    }
}

#[test]
fn the_audit_finds_one_big_ellipse_that_bypasses_a_cascade() {
    let puzzle = changed(cascade(), |puzzle| {
        puzzle.piece_mut(0).free.extend([
            HandleKind::Focus2,
            HandleKind::Size,
            HandleKind::End1,
            HandleKind::End2,
        ]);
    });
    let is_the_bypass = |win: &WrongWin| {
        let ellipse = win.arrangement[0];
        win.bypass == Bypass::SkipsMirror(1)
            && ellipse.foci() == [puzzle.tee, puzzle.cup]
            && ellipse.size() > Some(30.0)
    };
    assert!(wrong_wins(&puzzle).iter().any(is_the_bypass));
}

#[test]
fn the_audit_finds_a_win_that_leaves_a_fixed_mirror_unused() {
    let puzzle = changed(billiard(), |puzzle| {
        (puzzle.cup, puzzle.bounces) = (vec2(70.0, 95.0), 2);
        puzzle.add(Mirror(flat((65.0, 65.0), (75.0, 75.0))));
    });
    let wins = wrong_wins(&puzzle);
    assert!(!wins.is_empty() && wins.iter().all(|win| win.bypass == Bypass::SkipsMirror(1)));
}

#[test]
fn the_audit_finds_that_a_cup_is_too_forgiving() {
    let wins = wrong_wins(&changed(oval(), |puzzle| puzzle.cup_radius = 14.0));
    assert!(!wins.is_empty() && wins.iter().all(|win| win.bypass == Bypass::Unfocused));
}

#[test]
fn the_audit_is_the_same_in_small_steps_and_its_progress_never_falls() {
    let puzzle = changed(oval(), |puzzle| puzzle.cup_radius = 14.0);
    let (mut audit, mut progress) = (Audit::new(&puzzle), vec![0.0]);
    let findings = loop {
        let findings = audit.step();
        progress.push(audit.progress());
        if let Some(findings) = findings {
            break findings;
        }
    };
    assert!(progress.is_sorted() && progress.last() == Some(&1.0));
    assert!(findings.tried / (progress.len() as u64) < 100);
    assert_eq!(audit.step().as_ref(), Some(&findings));
    assert_eq!(Audit::new(&puzzle).finish(), findings);
    assert_ne!(Audit::seeded(&puzzle, 1).finish(), findings);
}

#[test]
fn a_failed_proof_gets_a_warning() {
    let puzzle = changed(oval(), |puzzle| puzzle.cup.x += 10.0);
    assert_eq!(warnings(&puzzle), [DesignWarning::Unproven(Verdict::SolutionDoesNotWin)]);
}

#[test]
fn a_solution_that_dragging_cannot_make_gets_a_warning() {
    let puzzle = changed(oval(), |puzzle| puzzle.piece_mut(0).free = vec![HandleKind::Size]);
    assert!(warnings(&puzzle).contains(&DesignWarning::NoWalkthrough));
}

#[test]
fn a_start_may_hole_more_where_the_task_is_only_to_trim() {
    let starting = |length, free: &[HandleKind]| {
        let puzzle = changed(cascade(), |puzzle| {
            let foci = [puzzle.tee, vec2(50.0, 70.0)];
            puzzle.piece_mut(0).start = Conic::Arc { foci, size: 24.0, middle: -110.0, length };
            puzzle.piece_mut(0).free = free.to_vec();
        });
        warnings(&puzzle).into_iter().find_map(|warning| {
            let DesignWarning::StartHolesTooMuch { most, .. } = warning else { return None };
            Some(most)
        })
    };
    assert_eq!(starting(14.0, &[HandleKind::End1, HandleKind::End2]), None);
    assert_eq!(
        starting(14.0, &[HandleKind::End1, HandleKind::End2, HandleKind::Focus2]),
        Some(0.5)
    );
    assert_eq!(starting(30.0, &[HandleKind::End1, HandleKind::End2]), Some(0.9));
}

#[test]
fn a_focus_that_wins_from_past_the_snap_gets_a_warning_whatever_moves_it() {
    for kind in [HandleKind::Focus2, HandleKind::Move, HandleKind::Turn] {
        let puzzle = changed(oval(), |puzzle| {
            (puzzle.cup_radius, puzzle.piece_mut(0).free) = (36.0, vec![kind]);
        });
        let is_it = |warning: &DesignWarning| matches!(warning, DesignWarning::ForgivingFocus { handle, .. } if handle.kind == kind);
        assert!(warnings(&puzzle).iter().any(is_it), "{kind:?}");
    }
}

#[test]
fn a_mirror_that_no_ball_meets_gets_a_warning() {
    let puzzle = changed(oval(), |puzzle| puzzle.add(Mirror(flat((20.0, 20.0), (40.0, 20.0)))));
    assert_eq!(warnings(&puzzle), [DesignWarning::UnusedMirror(1)]);
}

#[test]
fn an_arc_with_nothing_to_spare_gets_a_warning() {
    let puzzle = changed(cascade(), |puzzle| {
        let Piece { start, solution, .. } = puzzle.piece_mut(0);
        for arc in [start, solution] {
            if let Conic::Arc { length, .. } = arc {
                *length = 24.0;
            }
        }
    });
    assert_eq!(warnings(&puzzle), [DesignWarning::TightArc(0)]);
}

#[test]
fn a_flat_mirror_that_needs_a_steady_hand_gets_a_warning() {
    // The ball turns twice as far as the mirror, so the window is the cup's radius over its
    // distance, times the mirror's half length: 1 / 20 * 28.3.
    let found = warnings(&changed(billiard(), |puzzle| puzzle.cup_radius = 1.0));
    assert!(
        matches!(found[..], [DesignWarning::NarrowWindow { window, .. }] if (window - 1.41).abs() < 0.06),
        "{found:?}"
    );
}

#[test]
fn an_untidy_start_gets_a_warning() {
    assert_eq!(
        warnings(&oval_from(vec2(12.0, 80.0))),
        [DesignWarning::HandleOffBoard(handle(HandleKind::Focus2))]
    );
    let crowded = changed(oval_from(vec2(53.0, 90.0)), |puzzle| {
        puzzle.piece_mut(0).free.push(HandleKind::Focus1);
    });
    assert_eq!(
        warnings(&crowded),
        [DesignWarning::HandlesOverlap(handle(HandleKind::Focus1), handle(HandleKind::Focus2))]
    );
}

#[test]
fn a_blank_text_gets_a_warning() {
    let puzzle = changed(oval(), |puzzle| {
        (puzzle.name, puzzle.hint, puzzle.why) = (String::new(), " ".into(), String::new());
    });
    assert_eq!(warnings(&puzzle), ["name", "hint", "why"].map(DesignWarning::MissingText));
}

#[test]
fn the_audit_finds_a_focus_that_is_carried_to_just_off_its_mark() {
    let puzzle = changed(oval(), |puzzle| puzzle.piece_mut(0).free.push(HandleKind::Move));
    let is_a_hair_off = |win: &WrongWin| {
        let miss = win.arrangement[0].foci()[1].distance(puzzle.cup);
        win.bypass == Bypass::Unfocused && (0.01..0.5).contains(&miss)
    };
    assert!(wrong_wins(&puzzle).iter().any(is_a_hair_off));
}

/// A fixed bowl makes a beam, and the player's must gather it on the cup.
fn lenses() -> Puzzle {
    let bowl = |x, y, radius, strength| Conic::Bowl { centre: vec2(x, y), radius, strength };
    let piece =
        Piece::new(bowl(32.0, 70.0, 14.0, 1.0), bowl(50.0, 44.0, 14.0, 1.0), [HandleKind::Move]);
    let fan = Shot::Fan(vec![Wedge::new(-90.0, 120.0)]);
    let mut puzzle = puzzle(vec2(50.0, 120.0), vec2(50.0, 30.0), fan, [piece]);
    puzzle.add(geo_levels::element::Well(bowl(50.0, 108.0, 12.0, 1.0)));
    (puzzle.bounces, puzzle.crossings) = (0, 2);
    puzzle
}

#[test]
fn the_audit_drags_a_wells_handles_too() {
    assert_eq!((wrong_wins(&lenses()), warnings(&lenses())), (vec![], vec![]));
    // A weak bowl, further back, gathers so narrow a beam nearly as well.
    let loose = changed(lenses(), |puzzle| puzzle.piece_mut(0).free.push(HandleKind::Strength));
    let leaks = wrong_wins(&loose);
    assert!(leaks.iter().any(|win| win.arrangement[0].well().unwrap().strength != 1.0));
}

#[test]
fn a_slingshot_that_needs_a_pixel_is_caught() {
    let hole = |x| Conic::BlackHole { centre: vec2(x, 70.0), radius: 20.0, strength: 0.5 };
    let piece = Piece::new(hole(64.0), hole(50.0), [HandleKind::Move]);
    let cup = vec2(30.0, 70.0) + Vec2::from_angle(150.0_f64.to_radians()) * 12.0;
    let mut puzzle = puzzle(vec2(60.0, 120.0), cup, Shot::Directions(vec![-90.0]), [piece]);
    (puzzle.bounces, puzzle.cup_radius) = (0, 0.5);
    assert!(matches!(warnings(&puzzle)[..], [DesignWarning::NarrowWindow { .. }]));
}

#[test]
fn a_proof_past_its_budget_is_the_only_warning() {
    let puzzle = changed(oval(), |puzzle| {
        puzzle.bounces = 32;
        let far_wall = |step| flat((15.0, 11.0 + f64::from(step) / 1e4), (20.0, 11.0));
        puzzle.add_all((0..3000).map(far_wall).map(Mirror));
    });
    let [warning] = &warnings(&puzzle)[..] else { panic!("there is not just one warning") };
    assert!(warning.to_string().contains("far more work"), "{warning}");
}
