//! Building from a tray.

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase::*;
use geo_core::vec2;
use geo_levels::catalogue::stages;
use geo_levels::construction::{Construction, Mark, Move, PieceKind, Point};
use geo_levels::handle::{Handle, HandleKind};

use super::builder::first_ellipse;
use super::constructor::keyhole;
use super::player::{PHONE, Player};
use super::storage::Memory;
use crate::play::shared_entry;
use crate::screens::puzzle::NextMove;

fn stars(player: &Player) -> Vec<bool> {
    player.progress().stars(&shared_entry(&keyhole())).into_iter().map(|it| it.1).collect()
}

#[test]
fn every_star_of_every_construction_is_earned_by_touch() {
    let mut player = Player::new();
    player.set_refresh_rate(10);
    player.follow(&["Build", "Puzzle 56 "]);
    let stage = &stages()[7];
    for (index, entry) in stage.entries.iter().enumerate() {
        let puzzle = &entry.level;
        player.read_cards();
        let least = |key: fn(&Construction) -> f64| {
            puzzle.constructions.iter().min_by(|a, b| key(a).total_cmp(&key(b)))
        };
        for goal in
            [least(Construction::glass), least(|it| it.pieces.len() as f64)].into_iter().flatten()
        {
            if player.progress().stars(entry).iter().all(|it| it.1) {
                break;
            } else if player.has_button("Try for the star") {
                player.press("Try for the star");
                player.type_key("r");
                player.wait(0.6);
            }
            player.construct(puzzle, goal);
            player.check();
            assert!(player.sees("Solved!"), "{}: {:?}", puzzle.name, player.built());
        }
        assert!(player.sees("3 of 3 stars"), "{}: {}", puzzle.name, player.built().glass());
        player.press(if index + 1 < stage.entries.len() { "Next puzzle" } else { "All puzzles" });
    }
    assert!(player.sees("48/48") && !player.sees("Unsolved"));
}

#[test]
fn a_piece_comes_out_of_the_tray_and_goes_back() {
    let mut player = Player::new().at_keyhole();
    player.place(PieceKind::Arc, vec2(60.0, 108.0));
    player.place(PieceKind::Flat, vec2(40.0, 30.0));
    assert!(
        player
            .editor()
            .position(Handle { piece: 0, kind: HandleKind::Move })
            .distance(vec2(60.0, 108.0))
            < 0.01
    );
    assert!(player.sees("Arc, 1 left") && player.sees("Flat, 0 left") && player.sees("Pieces 2/2"));
    assert!(player.editor().shown_handles(player.selected()).iter().all(|it| it.piece == 1));
    player.place(PieceKind::Flat, vec2(40.0, 50.0));
    assert_eq!(player.arrangement().len(), 2);

    let both = player.built();
    player.make(Move::Remove(0));
    assert!(player.arrangement() == both.pieces[1..] && player.sees("Arc, 2 left"));
    player.wait(0.4);
    player.press("Undo");
    assert_eq!(player.built(), both);
}

#[test]
fn a_drag_from_the_tray_that_is_cancelled_or_brought_back_places_nothing() {
    let endings: [fn(&mut Player); 4] = [
        |player| player.touch(0, Canceled, player.layout().board.center()),
        |player| player.key(Key::Escape),
        |player| player.touch(1, Started, player.layout().board.left_top()),
        |player| player.touch(0, Moved, player.layout().panel.center()),
    ];
    for (index, ending) in endings.into_iter().enumerate() {
        let mut player = Player::new().at_keyhole();
        let (slot, middle) = (player.button("Arc, "), player.layout().board.center());
        [(Started, slot), (Moved, slot.lerp(middle, 0.5)), (Moved, middle)]
            .into_iter()
            .for_each(|(phase, at)| player.touch(0, phase, at));
        player.frame();
        assert!(player.sees("Pieces 1/2"), "it is counted on its way");
        ending(&mut player);
        player.touch(0, Ended, if index == 3 { slot } else { middle });
        player.wait(0.2);
        assert!(player.arrangement().is_empty() && player.sees("Pieces 0/2"), "ending {index}");
    }
}

#[test]
fn a_wall_is_picked_with_one_tap_and_the_view_widens_to_the_image() {
    let mut player = Player::new().at_keyhole();
    player.follow(&["Marks", "Image"]);
    player.tap_board(keyhole().cup);
    assert!(player.sees("Pick a wall"));
    player.tap_board(vec2(86.0, 50.0));
    assert!(player.time_to_rest() < 4.0);
    assert_eq!(player.built().mark_places(&keyhole()), [Some(vec2(105.0, 33.0))]);
    assert!(player.layout().board.contains(player.mapping().screen_from_board(vec2(105.0, 33.0))));

    player.place(PieceKind::Arc, vec2(40.0, 50.0));
    player.drag_handle(Handle { piece: 0, kind: HandleKind::Focus2 }, vec2(103.0, 35.0));
    assert_eq!(player.arrangement()[0].foci()[1], vec2(105.0, 33.0));

    let [left, right] = [14.0, 86.0].map(|x| [Point::At(x, 10.0), Point::At(x, 130.0)]);
    player.mark(Mark::Crossing(left[0], left[1], right[0], right[1]));
    assert!(player.sees("no new point") && player.built().marks.len() == 1);
    player.key(Key::Escape);
    player.wait(0.2);
    assert!(player.has_button("Check"), "Escape ends the mark, and not the puzzle");
}

#[test]
fn a_reset_ends_the_mark_that_is_being_made() {
    let mut player = Player::new().at_keyhole();
    player.place(PieceKind::Arc, vec2(40.0, 50.0));
    player.follow(&["Marks", "Image"]);
    player.tap_board(player.arrangement()[0].foci()[0]);
    assert!(player.has_button("Cancel"));
    player.type_key("r");
    player.wait(0.2);
    assert!(player.arrangement().is_empty() && !player.has_button("Cancel"));
}

#[test]
fn a_whole_construction_is_made_by_keyboard() {
    let (puzzle, mut player) = (keyhole(), Player::new().at_keyhole());
    let mut built = Construction::default();
    for _ in 0..30 {
        let Some(next) = puzzle.next_move(&built) else { break };
        match next {
            Move::Mark(_) => {
                ["4", "1"].into_iter().for_each(|key| player.type_key(key));
                for place in ["31 across and 109 down", "67 across and 33 down"] {
                    assert!(
                        (0..9).any(|_| {
                            player.key(Key::ArrowDown);
                            player.board_words().contains(place)
                        }),
                        "{}",
                        player.board_words()
                    );
                    player.key(Key::Enter);
                }
                player.frame();
                assert!(player.flight().is_none(), "the Enter that ends a mark is no Check");
            }
            Move::Place(_, at) => {
                player.type_key("2");
                steer(
                    &mut player,
                    Handle { piece: built.pieces.len(), kind: HandleKind::Move },
                    at,
                );
            }
            Move::Drag(handle, to) => steer(&mut player, handle, to),
            Move::Remove(_) | Move::Unmark(_) => panic!("{built:?}"),
        }
        assert_ne!(player.built(), built, "{next:?}");
        built = player.built();
    }
    player.key(Key::Enter);
    player.wait_for("Solved!");
    steer(&mut player, Handle { piece: 1, kind: HandleKind::Move }, built.pieces[1].point(0.5));
    player.key(Key::Delete);
    player.frame();
    assert_eq!(player.arrangement().len(), 1);
}

/// Takes `handle` to `place` by Space and the arrow keys.
fn steer(player: &mut Player, handle: Handle, place: geo_core::Vec2) {
    use bevy::input::ButtonState::{Pressed, Released};
    player.frame();
    assert!((0..16).any(|_| player.selected() == Some(handle) || {
        player.key(Key::Space);
        false
    }));
    let mut left = place - player.editor().position(handle);
    for (step, shift) in [(2.0, Released), (0.25, Pressed)] {
        player.hold(Key::Shift, shift);
        player.frame();
        for (gap, keys) in [
            (&mut left.x, [Key::ArrowLeft, Key::ArrowRight]),
            (&mut left.y, [Key::ArrowUp, Key::ArrowDown]),
        ] {
            let steps = (*gap / step).round();
            (0..steps.abs() as u32)
                .for_each(|_| player.key(keys[usize::from(steps > 0.0)].clone()));
            *gap -= steps * step;
        }
    }
    player.hold(Key::Shift, Released);
    player.type_key("x");
}

#[test]
fn a_best_is_kept_with_its_construction_through_a_restart() {
    let (puzzle, storage) = (keyhole(), Memory::default());
    let mut player = Player::with(&storage, PHONE, 1.0).at_keyhole();
    player.construct(&puzzle, &puzzle.answer());
    let (lean, end) = (player.built(), Handle { piece: 1, kind: HandleKind::End1 });
    let outwards = (player.editor().position(end) - lean.pieces[1].point(0.1)).direction().unwrap();
    player.make(Move::Drag(end, player.editor().position(end) + outwards * 9.0));
    player.wait(0.4);
    player.check();
    assert_eq!(stars(&player), [true, true, false]);
    assert!(player.sees("Next star: 60 of glass"));
    player.follow(&["Try for the star", "Undo"]);
    player.check();
    assert_eq!(stars(&player), [true; 3]);
    player.type_key("r");

    let mut player = Player::with(&storage, PHONE, 1.0).at_keyhole();
    assert_eq!(player.built(), Construction::default());
    player.follow(&["Stars and bests", "60 of glass: put it"]);
    assert_eq!(player.built(), lean);
}

#[test]
fn hints_show_each_move_and_a_mirror_in_a_ring_cannot_be_checked() {
    let mut player = Player::new().at_keyhole();
    player.place(PieceKind::Hyperbola, keyhole().tee + vec2(5.0, 0.0));
    player.wait(0.4);
    player.press("Check");
    assert!(player.flight().is_none() && player.sees("inside a dotted ring"));
    player.follow(&["Hint", "Give me a nudge", "Show the next move"]);
    assert!(player.sees("inside a dotted ring") && player.has_button("Remove"));
    for _ in 0..30 {
        let Some(next) = player.app.world().resource::<NextMove>().0 else { break };
        player.make(next);
        player.wait(0.4);
        player.follow(&["Hint", "Show the next move"]);
    }
    player.check();
    assert!(player.sees("Solved!") && !stars(&player)[0]);
}

#[test]
fn an_earlier_puzzle_has_a_star_for_the_fewest_drags() {
    let (entry, mut player) = (first_ellipse(), Player::new().at_first_ellipse());
    for place in [vec2(30.0, 60.0), entry.level.cup] {
        player.drag_handle(player.first_handle(), place);
    }
    player.frame();
    assert!(player.sees("Drags 2/1"));
    player.check();
    assert!(player.sees("1 of 2 stars"));
    player.press("Try for the star");
    player.drag_handle(player.first_handle(), entry.level.cup);
    player.check();
    assert!(player.sees("2 of 2 stars"));
}

#[test]
fn a_piece_can_be_dropped_at_the_very_foot_of_a_small_board() {
    let mut player = Player::with(&Memory::default(), (360.0, 640.0).into(), 1.0).at_keyhole();
    player.place(PieceKind::Arc, vec2(60.0, 127.0));
    assert_eq!(player.built().pieces.len(), 1);
}
