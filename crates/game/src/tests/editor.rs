//! Making levels by touch and by keyboard.

use bevy::input::keyboard::Key;
use geo_core::vec2;
use geo_edit::{Draft, Item, Words};
use geo_levels::{Level, link};

use super::player::{PHONE, Player};
use super::storage::Memory;
use crate::platform::Request;

const FIRST: Item = Item::Element(0);

fn with_oval(player: Player) -> Player {
    let mut player = player.drafting("Puzzle");
    player.follow(&["Add a mirror", "Ellipse"]);
    player
}

fn win_test(player: &mut Player) {
    player.press("Play");
    player.solve_oval();
    player.press("Back to the editor");
}

#[test]
fn a_puzzle_made_by_touch_is_won_on_another_device() {
    let mut author = with_oval(Player::new());
    assert!(!author.has_button("Share"));
    win_test(&mut author);
    author.press("Share");
    author.fill_in("Title", "Żółta elipsa");
    author.fill_in("Author", "Zoë");
    author.wait_for("shortcut");
    assert!(author.sees("No shortcut found"));
    author.press("Get the link");
    let link = author.copy_link();
    assert!(link.starts_with("conicgolf:#") && link.len() < 200, "{link}");

    let mut friend = Player::new();
    friend.receive(&format!("Try this (<{link}>)."));
    friend.solve_oval();
    assert!(friend.sees("Solved!") && friend.sees("Żółta elipsa") && friend.sees("by Zoë"));
    friend.follow(&["Done", "Opened"]);
    assert!(friend.has_button("Żółta elipsa"));
}

#[test]
fn share_goes_with_the_next_edit_and_undo_leads_back_to_the_first_draft() {
    let mut player = with_oval(Player::new());
    win_test(&mut player);
    assert!(player.has_button("Share"));
    player.press("Turn");
    assert!(!player.has_button("Share"));
    // The last solution is restored, so proving it again takes one Check.
    player.follow(&["Play", "Check"]);
    player.wait_for("Back to the editor");
    player.follow(&["Back to the editor", "Undo", "Undo"]);
    assert_eq!(player.draft(), Draft::puzzle("Puzzle 1"));
}

#[test]
fn the_audit_shows_a_shortcut_before_sharing() {
    let mut player = with_oval(Player::new());
    player.follow(&[
        "Details",
        "Bounce limit: more",
        "Bounce limit: more",
        "Bounce limit: more",
        "Close",
    ]);
    player.tap_board(player.draft().place_of(Item::Cup));
    player.press("Settings of: Cup");
    player.fill_in("Radius", "9,5");
    player.press("Close");
    assert_eq!(player.numbers(Item::Cup)[2], 9.5);
    win_test(&mut player);
    player.press("Share");
    player.wait_for("A shortcut");
    assert!(player.has_button("Share it anyway"));
}

#[test]
fn a_hole_gets_a_fair_par_and_is_shared_with_its_score_to_beat() {
    let mut player = Player::new().drafting("Hole");
    player.follow(&["Add", "Rail"]);
    player.drag_board(vec2(34.0, 68.0), vec2(10.0, 68.0));
    player.drag_board(vec2(66.0, 72.0), vec2(88.0, 72.0));
    assert_eq!(player.numbers(FIRST), [14.0, 68.0, 72.0, 4.0]);
    player.wait_for("The cup cannot be reached");

    player.press("Delete");
    player.follow(&["Details", "Par: more", "Par: more", "Close"]);
    player.wait_for("Set par");
    assert!(!player.has_button("Share"));

    player.press("Play");
    player.putt(vec2(0.0, 5.0));
    player.putt(vec2(0.0, 14.0));
    player.press_on_result("Back to the editor");
    player.wait_for("Set par");
    player.press("Set par");
    assert!(player.sees("is fair"));
    player.follow(&["Share", "Get the link"]);
    let mut friend = Player::new();
    friend.receive(&player.copy_link());
    friend.putt(vec2(0.0, 19.0));
    friend.wait_for("You: 1 · Rival: 2");
}

#[test]
fn a_refused_number_says_why_and_changes_nothing() {
    let mut player = with_oval(Player::new());
    let before = player.draft();
    player.press("Settings of: Ellipse");
    for (typed, why) in [("big", "not a number"), ("2", "the least is 10.48")] {
        player.fill_in("Semi-major axis", typed);
        assert!(player.sees(why) && player.draft() == before, "{:?}", player.words());
        player.press("OK");
    }
}

#[test]
fn a_draft_saves_itself_and_exports_as_a_file_that_opens() {
    let storage = Memory::default();
    let mut player = with_oval(Player::with(&storage, PHONE, 1.0));
    player.press("Duplicate");
    let draft = player.draft();

    let mut player = Player::with(&storage, PHONE, 1.0);
    player.follow(&["Community", "My drafts", "Puzzle 1", "Details", "Export as RON"]);
    assert_eq!((player.draft(), draft.scene().elements.len()), (draft.clone(), 2));
    let Some(Request::Export { file, text }) = player.asked.pop() else { panic!("no export") };
    assert_eq!(file, "level-puzzle-1.ron");
    player.follow(&["Delete draft", "Delete for good"]);
    assert!(player.levels().drafts().is_empty());
    player.receive(&text);
    assert!(player.sees("opened as a draft") && player.draft() == draft);
}

#[test]
fn the_keyboard_alone_adds_moves_and_reshapes() {
    let mut player = Player::new().drafting("Hole");
    player.type_key("a");
    player.wait(0.5);
    // The rail is the third in the palette.
    [Key::Tab, Key::Tab, Key::Tab, Key::Enter].into_iter().for_each(|key| player.key(key));
    player.wait(0.5);
    player.key(Key::ArrowUp);
    player.type_key("k");
    [Key::ArrowLeft, Key::ArrowLeft].into_iter().for_each(|key| player.key(key));
    assert_eq!(player.numbers(FIRST), [30.0, 66.0, 36.0, 4.0]);
    player.type_key("z");
    assert_eq!(player.numbers(FIRST), [34.0, 66.0, 32.0, 4.0]);
    player.key(Key::Delete);
    assert!(player.draft().scene().elements.is_empty());
}

#[test]
fn a_built_in_level_can_be_remixed() {
    let mut player = Player::new();
    player.follow(&["Community", "New level", "Remix a built-in level", "Opener"]);
    assert_eq!(player.draft().words(Words::Title), "Opener");
    assert!(player.has_button("Play") && !player.has_button("Share"));
}

#[test]
fn two_holes_are_shared_as_one_course() {
    let mut player = Player::new();
    player.press("Community");
    for _ in 0..2 {
        player.follow(&["New level", "Hole", "Play"]);
        player.putt(vec2(0.0, 19.0));
        player.press_on_result("Back to the editor");
        player.press("Back");
    }
    player.follow(&["New level", "Make a course"]);
    player.fill_in("Title", "Twins");
    player.fill_in("Author", "Ola");
    player.follow(&["Hole 2", "Hole 1", "Share"]);
    let link = player.copy_link();
    let Ok(Level::Course(course)) = link::open(&link) else { panic!("no course in {link}") };
    assert_eq!([&course.holes[0].name, &course.holes[1].name], ["Hole 2", "Hole 1"]);
    assert_eq!(course.author, "Ola");
    player.follow(&["Close", "Close", "New level", "Make a course"]);
    assert!(!player.sees("Twins") && !player.has_button("Share"), "it starts afresh");

    let mut friend = Player::new();
    for (begin, onward) in [("Play", "Next hole"), ("Continue · Hole 2", "Scorecard")] {
        friend.receive(&link);
        friend.press(begin);
        friend.putt(vec2(0.0, 19.0));
        friend.press_on_result(onward);
    }
    assert!(friend.sees("A tie!"));

    friend.press("Challenge a friend");
    friend.fill_in("Your name", "Jan");
    player.receive(&friend.copy_link());
    player.follow(&["Close", "Opened"]);
    assert!(player.has_button("Twins") && player.sees("Jan: 2"));
}

#[test]
fn space_goes_round_the_items_and_then_to_none() {
    let mut player = Player::new().drafting("Hole");
    for (presses, has_selection) in [(2, true), (1, false)] {
        (0..presses).for_each(|_| player.key(Key::Space));
        player.frame();
        assert_eq!(player.sees("Settings of"), has_selection);
    }
}

#[test]
fn a_remix_has_the_words_of_the_players_language() {
    let mut player = Player::new();
    player.follow(&["Settings", "Language", "Polski", "Zamknij"]);
    player.follow(&["Społeczność", "Nowy poziom", "Przerób poziom z gry", "Prom"]);
    assert_eq!(player.draft().words(Words::Title), "Prom");
    assert!(player.draft().words(Words::Hint).starts_with("Uderz"));
}
