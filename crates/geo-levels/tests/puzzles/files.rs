//! Puzzle files that are accepted, and what they read as.

use geo_core::vec2;
use geo_levels::element::{Mirror, Obstacle, Piece};
use geo_levels::handle::HandleKind::*;
use geo_levels::puzzle::{MAX_MIRRORS, MAX_OBSTACLES, MAX_PIECES, Puzzle, Shot, Verdict, Wedge};
use geo_levels::shape::{Area, Conic};

use super::{ARC, FLAT, FOCI, VERSION_1, puzzle_of};

fn lumber_room() -> Puzzle {
    let (tee, cup) = (vec2(50.0, 90.0), vec2(50.0, 50.5));
    let wedges = vec![Wedge::new(90.0, 120.0), Wedge::new(-10.0, 40.0)];
    let mut puzzle = Puzzle::new("Lumber room", tee, cup, Shot::Fan(wedges));
    puzzle.hint = "Only the ellipse matters.".into();
    puzzle.why = "It sends each ball from one focus to the other.".into();
    (puzzle.board.bounds, puzzle.cup_radius) = (geo_core::Rect::new(0.0, 0.0, 100.0, 140.0), 2.0);
    let ellipse = |focus| Conic::Ellipse { foci: [tee, focus], size: 30.0 };
    let foci = [vec2(40.0, 20.0), vec2(60.0, 20.0)];
    let arc = |length| Conic::Arc { foci, size: 16.0, middle: -90.0, length };
    puzzle.add_all(vec![
        Piece::new(ellipse(vec2(66.0, 62.0)), ellipse(cup), [Focus2, Size]),
        Piece::new(arc(12.0), arc(18.0), [End1, End2]),
    ]);
    puzzle.piece_mut(1).longest = Some(20.0);
    let foci = [vec2(120.0, 125.0), vec2(80.0, 125.0)];
    puzzle.add_all(
        [
            Conic::Flat { ends: [vec2(5.0, 5.0), vec2(15.0, 5.0)] },
            Conic::Parabola {
                focus: vec2(20.0, 128.0),
                vertex: vec2(20.0, 134.0),
                span: [-8.0, 9.0],
            },
            Conic::Hyperbola { foci, size: 11.0, span: [-6.0, 7.0] },
        ]
        .map(Mirror),
    );
    puzzle.add_all(
        [
            Area::Rect { x: 0.0, y: 60.0, w: 8.0, h: 20.0 },
            Area::Circle { centre: vec2(92.0, 70.0), radius: 5.0 },
            Area::Bar { ends: [vec2(85.0, 10.0), vec2(95.0, 22.0)], width: 3.0 },
        ]
        .map(Obstacle),
    );
    puzzle
}

#[test]
fn a_version_1_file_keeps_its_meaning_and_fingerprint() {
    let puzzle = Puzzle::from_ron(VERSION_1).unwrap();
    assert_eq!(puzzle, lumber_room());
    assert_eq!(puzzle.proof().verdict, Verdict::Accepted);
    assert_eq!(puzzle.fingerprint().bits(), 0x6412_c0cb);
}

#[test]
fn the_fingerprint_follows_all_but_the_words_and_the_solution() {
    let changes = |edit: fn(&mut Puzzle)| {
        let mut puzzle = lumber_room();
        edit(&mut puzzle);
        puzzle.fingerprint() != lumber_room().fingerprint()
    };
    assert!(!changes(|puzzle| (puzzle.name, puzzle.hint, puzzle.why) = Default::default()));
    assert!(!changes(|puzzle| puzzle.piece_mut(1).solution = ARC));
    assert!(!changes(|puzzle| puzzle.piece_mut(0).free.reverse()));
    assert!(changes(|puzzle| puzzle.piece_mut(0).free.push(Move)));
    assert!(changes(|puzzle| puzzle.piece_mut(1).start = ARC));
    assert!(changes(|puzzle| puzzle.piece_mut(1).longest = None));
    assert!(changes(|puzzle| puzzle.board.bounds.max.x += 1.0));
    assert!(changes(|puzzle| puzzle.tee.x += 0.01));
    assert!(changes(|puzzle| puzzle.cup_radius += 0.01));
    assert!(changes(|puzzle| puzzle.bounces += 1));
    assert!(changes(|puzzle| puzzle.swept = false));
    assert!(changes(|puzzle| puzzle.shot = Shot::AllRound));
    assert!(changes(|puzzle| puzzle.all_mut::<Mirror>().next().unwrap().0 = FLAT));
    assert!(changes(|puzzle| drop(puzzle.elements.pop())));
}

#[test]
fn the_way_a_file_is_typed_or_saved_does_not_matter() {
    let spellings = [
        format!("\u{FEFF}{}", VERSION_1.replace(",\n", ", // version: 9, (\"\r\n")),
        VERSION_1.replace("size: 30)", "size: 3e1,)").replace("Size]", "Size,]"),
        VERSION_1.replace("longest: 20", "longest: Some(20.0)"),
        VERSION_1.replace("(toward", "Wedge(toward").replace("(\n            start", "Piece(start"),
    ];
    for text in spellings {
        assert_eq!(Puzzle::from_ron(&text), Ok(lumber_room()), "{text}");
    }
}

#[test]
fn fields_that_are_left_out_have_their_usual_values() {
    let flat = "Flat(ends: ((35, 70), (65, 70)))";
    let text = format!(
        "Puzzle(version: 1, name: \"Test\", tee: (50, 100), cup: (50, 40), shot: AllRound,
         bounces: 1, pieces: [(start: {flat}, solution: {flat}, free: [Turn])])"
    );
    assert_eq!(Puzzle::from_ron(&text), Ok(puzzle_of(FLAT, &[Turn])));
}

#[test]
fn fixed_mirrors_may_be_thin_and_small_and_off_the_board() {
    let mut puzzle = lumber_room();
    puzzle.add_all(
        [
            Conic::Ellipse { foci: FOCI, size: 15.01 },
            Conic::Hyperbola { foci: FOCI, size: 0.5, span: [0.0, 1.0] },
            Conic::Parabola {
                focus: vec2(-900.0, 0.0),
                vertex: vec2(-901.0, 0.0),
                span: [0.0, 90.0],
            },
            // Turning a mirror can leave such a tiny value in place of zero.
            Conic::Flat { ends: [vec2(6e-17, 1.0), vec2(0.0, 2.0)] },
        ]
        .map(Mirror),
    );
    assert_eq!(puzzle.validate(), Ok(()));
}

#[test]
fn the_fullest_puzzle_reads_back_to_the_same_bits() {
    let mut puzzle = lumber_room();
    assert_eq!(Puzzle::from_ron(&puzzle.to_ron()).as_ref(), Ok(&puzzle));

    let long = |whole: f64| whole + 1.0 / 3.0;
    let foci = FOCI.map(|focus| vec2(long(focus.x), long(focus.y)));
    let arc = Conic::Arc { foci, size: long(25.0), middle: long(-99.0), length: long(30.0) };
    puzzle.elements.clear();
    puzzle.add_all(vec![Piece::new(arc, arc, arc.handles()); MAX_PIECES]);
    puzzle.add_all([arc; MAX_MIRRORS].map(Mirror));
    puzzle.add_all(vec![Obstacle(Area::Bar { ends: foci, width: long(1.0) }); MAX_OBSTACLES]);
    puzzle.hint = "語".repeat(300);
    assert_eq!(Puzzle::from_ron(&puzzle.to_ron()), Ok(puzzle));
}
