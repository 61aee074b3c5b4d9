//! Quitting, crashing, full disks and two windows.

use geo_core::vec2;
use geo_save::Document;
use geo_save::{Backup, Library, Save, Storage};

use super::golfer::classic;
use super::player::{PHONE, Player};
use super::storage::Memory;
use crate::platform::{PlatformEvent, Request};

fn start(storage: &Memory) -> Player {
    Player::with(storage, PHONE, 1.0)
}

#[test]
fn quitting_mid_roll_keeps_the_round_and_the_stroke() {
    let storage = Memory::default();
    let mut player = start(&storage);
    player.press("Play a round");
    player.strike(vec2(0.0, 10.0));
    drop(player);

    let mut player = start(&storage);
    player.press("Continue · Hole 1");
    assert!((player.ball().y - (125.0 - 56.85)).abs() < 0.01);
    player.strike(vec2(0.0, 10.0));
    drop(player);

    let mut player = start(&storage);
    assert!(player.sees("Continue · Hole 2"));
    assert_eq!(player.progress().best_hole(&classic().entries[0].key), Some(2));
}

#[test]
fn a_save_that_cannot_be_read_is_reported_and_never_overwritten() {
    let whole = Save::default().to_ron();
    let newer = "(version: 9999, holograms: [1, 2])";
    for (text, event) in [
        (&whole[..whole.len() / 2], "could not be read"),
        ("", "could not be read"),
        (newer, "newer"),
    ] {
        let storage = Memory::default();
        storage.write("save.ron", text).unwrap();
        let mut player = start(&storage);
        assert!(player.sees(event), "{text}");
        player.press("OK");
        player.press("Play a round");
        player.strike(vec2(0.0, 10.0));
        assert_eq!(storage.read("save.ron").unwrap().unwrap(), text);
        let mut again = start(&storage);
        assert!(again.sees("Continue") && !again.sees(event));
    }
}

#[test]
fn a_full_disk_is_reported_and_loses_nothing() {
    let storage = Memory::default();
    let mut player = start(&storage);
    player.press("Play a round");
    storage.set_full(true);
    player.putt(vec2(0.0, 3.0));
    assert!(player.sees("no room left") && !player.sees("os error"));
    player.press("Export progress");
    assert!(player.asked.iter().any(|request| matches!(request, Request::Export { .. })));
    storage.set_full(false);
    player.putt(vec2(0.0, 3.0));
    assert_eq!(start(&storage).saved_pulls().len(), 2);
}

#[test]
fn two_windows_keep_each_others_progress() {
    let storage = Memory::default();
    let (mut first, mut second) = (start(&storage), start(&storage));
    first.press("Play a round");
    first.putt(vec2(0.0, 3.0));
    second.follow(&["Putt", "Classic", "Hole 1"]);
    second.putt(vec2(0.0, 28.0));
    let third = start(&storage);
    assert_eq!(third.saved_pulls().len(), 1);
    assert_eq!(third.progress().best_hole(&classic().entries[0].key), Some(1));

    let mut third = third;
    third.press("Continue");
    third.putt(vec2(0.0, 3.0));
    first.focus(true);
    first.wait(0.5);
    assert_eq!(first.ball(), third.ball());
}

#[test]
fn settings_are_kept() {
    let storage = Memory::default();
    let mut player = start(&storage);
    player.press("Settings");
    player.press("Reduced motion");
    player.press("Sound");
    let settings = start(&storage).progress().settings.clone();
    assert_eq!((settings.reduced_motion, settings.volume), (true, 5));
}

#[test]
fn an_unreadable_library_is_left_alone_and_new_drafts_are_kept_beside_it() {
    for (text, event) in
        [("(version: 1, drafts: {1: (1, (ti", "could not be read"), ("(version: 9999)", "newer")]
    {
        let storage = Memory::default();
        storage.write("shelf.ron", text).unwrap();
        let mut player = start(&storage);
        assert!(player.sees("Your drafts") && player.sees(event), "{text}");
        player.press("OK");
        player.drafting("Hole");
        assert_eq!(storage.read("shelf.ron").unwrap().unwrap(), text);
        assert_eq!(start(&storage).levels().drafts().len(), 1);
    }
}

#[test]
fn an_import_that_cannot_be_stored_says_so_every_time() {
    let storage = Memory::default();
    let mut player = start(&storage);
    storage.set_full(true);
    for lesson in ["one", "another"] {
        let mut save = Save::default();
        save.learn(lesson);
        player.receive(&Backup::new(save, Library::default()).to_ron());
        assert!(player.sees("gone when you close the game") && !player.sees("Progress imported"));
        player.press("OK");
    }
}

#[test]
fn a_round_on_an_unknown_hole_is_set_aside_and_the_rest_goes_on() {
    let storage = Memory::default();
    let mut player = start(&storage);
    player.press("Play a round");
    player.putt(vec2(0.0, 28.0));
    let (stored, key) = (storage.read("save.ron").unwrap().unwrap(), &classic().entries[0].key);
    storage.write("save.ron", &stored.replacen(key.id(), "unknown", 1)).unwrap();

    let mut player = start(&storage);
    assert!(player.sees("Set aside") && player.sees("1 round"));
    assert_eq!(player.progress().best_hole(key), Some(1));
    assert!(!start(&storage).sees("Set aside"));
}

#[test]
fn starting_over_in_one_window_is_followed_in_the_other() {
    let storage = Memory::default();
    let mut first = start(&storage);
    first.press("Play a round");
    first.putt(vec2(0.0, 3.0));
    let mut second = start(&storage);
    second.follow(&["Putt", "Classic", "Start over", "Start a new round"]);
    first.putt(vec2(0.0, 3.0));
    first.wait(0.5);
    second.notify(PlatformEvent::StorageChanged);
    assert_eq!([first.ball(), second.ball()], [classic().entries[0].level.tee; 2]);
    assert!(start(&storage).saved_pulls().is_empty());
}

#[test]
fn a_deleted_mirror_comes_back_after_leaving_and_restarting() {
    let storage = Memory::default();
    let mut player = start(&storage).drafting("Puzzle");
    player.follow(&["Add a mirror", "Ellipse"]);
    let whole = player.draft();
    player.follow(&["Delete", "Back"]);

    let mut player = start(&storage);
    player.follow(&["Community", "My drafts", "Puzzle 1"]);
    assert!(player.draft().scene().elements.is_empty());
    player.press("Undo");
    assert_eq!(player.draft(), whole);
}

#[test]
fn a_reset_puzzle_comes_back_after_a_restart() {
    let storage = Memory::default();
    let mut player = start(&storage).at_first_ellipse();
    player.drag_handle(player.first_handle(), vec2(47.3, 71.1));
    let worked = player.arrangement();
    player.press("Reset");

    let mut player = start(&storage).at_first_ellipse();
    assert_ne!(player.arrangement(), worked);
    player.press("Undo");
    assert_eq!(player.arrangement(), worked);
}
