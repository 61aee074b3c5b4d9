//! What each edit does.

use geo_core::putt::Pull;
use geo_core::vec2;
use geo_edit::*;
use geo_levels::catalogue::{courses, stages};
use geo_levels::element::{ElementKind, Field};
use geo_levels::handle::HandleKind;
use geo_levels::{Level, Violation, link};

use crate::{FIRST, numbers, oval, point};

fn with_rail() -> Editor {
    let mut editor = Editor::new(Draft::hole("Wall"));
    editor.apply(&Edit::Add(PaletteItem::of_kind(ElementKind::Rail)[0])).unwrap();
    editor
}

#[test]
fn a_rail_lands_on_the_grid_and_stays_on_the_green() {
    let mut editor = with_rail();
    let after = |editor: &mut Editor, edit| {
        editor.apply(&edit).unwrap();
        numbers(editor, FIRST)
    };
    assert_eq!(
        after(&mut editor, Edit::Move(FIRST, vec2(2.7, -0.6), Grid::On)),
        [36.0, 68.0, 32.0, 4.0]
    );
    assert_eq!(after(&mut editor, Edit::Move(FIRST, vec2(0.33, 0.0), Grid::Off))[0], 36.3);
    assert_eq!(after(&mut editor, Edit::Move(FIRST, vec2(-900.0, 0.0), Grid::On))[0], 14.0);
    let crossed = Edit::Drag(FIRST, EditHandle::Corner(2), vec2(61.2, 20.0), Grid::On);
    assert_eq!(after(&mut editor, crossed), [14.0, 68.0, 48.0, 4.0]);
    assert_eq!(after(&mut editor, Edit::Turn(FIRST)), [36.0, 46.0, 4.0, 48.0]);
}

#[test]
fn a_focus_snaps_to_the_cup() {
    let (mut editor, _) = oval();
    let cup = point(&editor, Item::Cup);
    editor
        .apply(&Edit::Drag(
            FIRST,
            EditHandle::Shape(HandleKind::Focus1),
            cup + vec2(3.0, 3.0),
            Grid::On,
        ))
        .unwrap();
    assert_eq!(point(&editor, FIRST), cup);
}

#[test]
fn a_number_that_breaks_a_shape_is_refused_and_changes_nothing() {
    let mut editor = with_rail();
    let before = editor.draft().clone();
    for (value, violation) in [
        (1.0, Violation::TooThin(1.0)),
        (500.0, Violation::OffSheet),
        (f64::INFINITY, Violation::NotFinite(f64::INFINITY)),
    ] {
        let error = editor.apply(&Edit::Set(FIRST, Field::length("width"), value)).unwrap_err();
        assert_eq!(error.violation, violation);
    }
    assert!(editor.apply(&Edit::Write(Words::Title, " \u{200B}".into())).is_err());
    assert!(editor.apply(&Edit::Add(PaletteItem::of_kind(ElementKind::Obstacle)[1])).is_err());
    assert_eq!(*editor.draft(), before);
}

#[test]
fn warnings_are_named_and_never_block_an_edit() {
    assert_eq!(Draft::puzzle("Empty").warning(), Some(Warning::NoPiece));
    let mut editor = with_rail();
    editor.apply(&Edit::Move(FIRST, vec2(0.0, 50.0), Grid::On)).unwrap();
    assert_eq!(editor.draft().warning(), Some(Warning::TeeCovered));

    let (mut editor, _) = oval();
    for (handle, spot) in [(HandleKind::Focus1, Item::Tee), (HandleKind::Focus2, Item::Cup)] {
        assert_eq!(editor.draft().warning(), None);
        editor
            .apply(&Edit::Drag(FIRST, EditHandle::Shape(handle), point(&editor, spot), Grid::On))
            .unwrap();
    }
    assert_eq!(editor.draft().warning(), Some(Warning::AlreadyWon));
}

#[test]
fn only_a_win_proves_and_the_next_edit_voids_it() {
    let (mut editor, solution) = oval();
    let Level::Puzzle(puzzle) = editor.draft().to_level() else { unreachable!() };
    assert!(!editor.prove(&puzzle.start().into(), &[]));
    assert!(editor.prove(&solution.clone().into(), &[]));
    editor.apply(&Edit::Write(Words::Author, "Łucja".into())).unwrap();
    let link = link::write(&editor.draft().proved().unwrap(), None);
    assert!(link.len() < 100, "{link}");
    assert_eq!(link::open(&link).unwrap().author(), "Łucja");

    editor.apply(&Edit::Bounces(1)).unwrap();
    assert!(editor.draft().has_proof(), "nothing has changed");
    editor.apply(&Edit::ToggleLock(FIRST, HandleKind::Focus2)).unwrap();
    assert_eq!(editor.draft().proved(), None);
    assert!(!editor.prove(&solution.clone().into(), &[]), "a locked focus has moved");
}

#[test]
fn a_hole_keeps_its_authors_best_strokes() {
    let mut editor = Editor::new(Draft::hole("Open"));
    let mut score_after = |pulls: &[f64]| {
        editor.prove(
            &Default::default(),
            &pulls.iter().flat_map(|&y| Pull::rounded(vec2(0.0, y))).collect::<Vec<_>>(),
        );
        let Level::Hole(hole) = editor.draft().proved()? else { return None };
        hole.score_to_beat()
    };
    assert_eq!(score_after(&[5.0]), None);
    assert_eq!(score_after(&[5.0, 14.0]), Some(2));
    assert_eq!(score_after(&[19.0]), Some(1));
    assert_eq!(score_after(&[5.0, 14.0]), Some(1));
}

#[test]
fn a_holes_hint_is_its_tip() {
    let mut editor = with_rail();
    editor.apply(&Edit::Write(Words::Hint, " Go round. ".into())).unwrap();
    let level = editor.draft().to_level();
    assert!(matches!(&level, Level::Hole(hole) if hole.tip == "Go round."));
    assert_eq!(Draft::remix(&level).unwrap().words(Words::Hint), "Go round.");
}

#[test]
fn every_built_in_level_remixes_whole() {
    for entry in courses().iter().flat_map(|course| &course.entries) {
        let draft = Draft::remix(&Level::Hole(entry.level.clone())).unwrap();
        let Level::Hole(hole) = draft.to_level() else { unreachable!() };
        assert_eq!(
            (hole.fingerprint(), draft.warning()),
            (entry.key.fingerprint(), None),
            "{}",
            hole.name
        );
    }
    for entry in stages().iter().flat_map(|stage| &stage.entries) {
        let mut editor = Editor::new(Draft::remix(&Level::Puzzle(entry.level.clone())).unwrap());
        assert!(editor.prove(&entry.level.answer(), &[]), "{}", entry.level.name);
        let Some(Level::Puzzle(puzzle)) = editor.draft().proved() else { unreachable!() };
        assert_eq!(puzzle.fingerprint(), entry.key.fingerprint());
    }
}

#[test]
fn a_title_cannot_steer_where_its_file_goes() {
    let name = |title| Draft::hole(title).to_level().file_name();
    assert_eq!(name("../../Żółty <b>staw</b>"), "level-żółty-b-staw-b.ron");
    assert_eq!([name("CON"), name("?!")], ["level-con.ron", "level.ron"]);
}

#[test]
fn words_and_par_leave_a_proof_standing() {
    let mut hole = Editor::new(Draft::hole("Open"));
    let straight = geo_core::putt::Pull::rounded(vec2(0.0, 19.0)).unwrap();
    assert!(hole.prove(&Default::default(), &[straight]));
    let (mut puzzle, solution) = oval();
    assert!(puzzle.prove(&solution.clone().into(), &[]));
    for mut editor in [hole, puzzle] {
        let words = [Words::Title, Words::Author, Words::Hint, Words::Why];
        for edit in words.map(|it| Edit::Write(it, "New".into())).into_iter().chain([Edit::Par(5)])
        {
            editor.apply(&edit).unwrap();
            assert!(editor.draft().proved().is_some(), "{edit:?}");
        }
        editor.apply(&Edit::Move(Item::Cup, vec2(4.0, 0.0), Grid::On)).unwrap();
        assert!(!editor.draft().has_proof());
    }
}
