//! Imported links and files, and the lists that they are added to.

use geo_edit::{Draft, Words};
use geo_levels::catalogue::community;
use geo_levels::handle::HandleKind;
use geo_levels::{Level, link};

use super::builder::first_ellipse;
use super::golfer::classic;
use super::player::{PHONE, Player};
use super::storage::Memory;
use crate::platform::{PlatformEvent, Request};
use crate::storage::SavedLevels;

/// An ellipse whose foci belong on the tee and the cup.
const GEOGOLF: &str = "#poziom=eyJ2IjoxLCJ0IjoiUmluZyIsImIiOlstMC4zLC0wLjJdLCJoIjpbMC4zLDAuMl0sInMiOjAsInAiOltbWyJlIiwtMC41LDAuNCwwLDAuNSwwLjZdLFsiZSIsLTAuMywtMC4yLDAuMywwLjIsMC42XSxbXV1dLCJvIjpbXX0";

#[test]
fn each_import_error_has_its_own_message_and_stores_nothing() {
    let puzzle = &first_ellipse().level;
    let changed = |change: &dyn Fn(&mut geo_levels::element::Piece)| {
        let mut puzzle = puzzle.clone();
        change(puzzle.piece_mut(0));
        link::write(&Level::Puzzle(puzzle), None)
    };
    let good = changed(&|_| {});
    let refused = [
        ("see you at eight".to_owned(), "No level was found"),
        (good[..good.len() - 3].to_owned(), "This link is damaged"),
        (changed(&|piece| piece.solution = piece.start), "proof does not win"),
        (changed(&|piece| piece.start = piece.solution), "solved before anything is moved"),
        (changed(&|piece| piece.free = vec![HandleKind::Size]), "something that is locked"),
        (GEOGOLF[..40].to_owned(), "GeoGolf link is damaged"),
        ("Hole(version: 1, nmae: \"x\")".to_owned(), "line 1: unknown field `nmae`"),
    ];
    let mut player = Player::new();
    for (text, words) in refused {
        player.receive(&text);
        assert!(player.sees(words), "{words}: {:?}", player.words());
    }
    assert!(player.levels().opened().is_empty() && player.has_button("Putt"));
}

#[test]
fn a_geogolf_link_plays_by_its_own_rules_and_can_be_remixed() {
    let mut player = Player::new();
    player.follow(&["Community", "Paste link"]);
    assert_eq!(player.asked.last(), Some(&Request::Paste));
    player.receive(&format!("https://example.org/{GEOGOLF}"));
    player.solve_oval();
    assert!(player.sees("Solved!") && player.sees("from GeoGolf") && player.sees("Ring"));
    player.follow(&["Done", "Opened", "Ring", "Remix"]);
    assert!(player.draft().words(Words::Title) == "Ring" && !player.draft().has_proof());
}

#[test]
fn a_link_in_mid_round_loses_no_stroke() {
    let mut player = Player::on_first_tee();
    player.strike(geo_core::vec2(0.0, 6.0));
    player.open(&Level::Puzzle(first_ellipse().level.clone()));
    assert!(player.sees(&first_ellipse().level.name) && player.saved_pulls().len() == 1);
}

#[test]
fn the_catalogue_opens_each_of_its_levels() {
    assert!(community().len() >= 6);
    let mut player = Player::new();
    player.press("Community");
    for listing in community() {
        player.press(listing.level.name());
        assert!(player.sees(&format!("by {}", listing.author)));
        player.press("Play");
        player.read_cards();
        assert!(player.has_button("Help") && player.sees(listing.level.name()));
        player.notify(PlatformEvent::Back);
        player.wait(0.5);
    }
}

#[test]
fn a_thousand_drafts_and_links_are_all_kept_and_only_those_in_view_are_drawn() {
    let storage = Memory::default();
    let mut player = Player::with(&storage, PHONE, 1.0);
    let mut levels = player.app.world_mut().resource_mut::<SavedLevels>();
    for number in 0..1000 {
        let mut puzzle = first_ellipse().level.clone();
        puzzle.name = format!("Link {number}");
        levels.open(&Level::Puzzle(puzzle));
        levels.add_draft(&Draft::hole(&format!("Draft {number}")));
    }
    player.frame();

    let mut player = Player::with(&storage, PHONE, 1.0);
    assert_eq!((player.levels().drafts().len(), player.levels().opened().len()), (1000, 1000));
    player.press("Community");
    for (library, kind) in [("My drafts", "Draft"), ("Opened", "Link")] {
        player.press(library);
        for (notches, end) in [(-1e5, 0), (1e5, 999)] {
            player.move_mouse(player.layout().screen.center());
            player.wheel(notches);
            player.wait(1.0);
            assert!(player.has_button(&format!("{kind} {end}")) && player.widgets().len() < 100);
        }
    }
}

#[test]
fn a_file_is_refused_by_name_and_of_several_the_last_is_shown() {
    let mut player = Player::new();
    let file =
        |name: &str, text: String| PlatformEvent::File { name: name.into(), bytes: text.into() };
    let (hole, puzzle) = (&classic().entries[0].level, &first_ellipse().level);
    player.notify(file("typo.ron", hole.to_ron().replace("par:", "pra:")));
    assert!(player.sees("typo.ron") && player.sees("line 4: unknown field `pra`"));

    player.app.world_mut().write_message(file("hole.ron", hole.to_ron()));
    player.notify(file("puzzle.ron", puzzle.to_ron()));
    player.wait(0.5);
    assert!(player.sees(&puzzle.name) && player.levels().opened().len() == 2);
}

#[test]
fn a_title_in_any_script_is_played_shelved_and_shared_whole() {
    let mut player = Player::new();
    for title in ["Έλλειψη", "Эллипс", "楕円", "قطع ناقص", "⛳🏌️‍♀️"]
    {
        let mut puzzle = first_ellipse().level.clone();
        puzzle.name = title.into();
        let level = Level::Puzzle(puzzle);
        player.open(&level);
        player.read_cards();
        assert!(player.sees(title) && player.has_button("Check"));
        player.follow(&["Back", "Opened", title, "Share"]);
        assert_eq!(player.copy_link(), link::write(&level, None));
        player.press("Close");
    }
}

#[test]
fn a_file_is_read_in_its_own_encoding_or_refused_for_what_it_is() {
    let mut hole = classic().entries[0].level.clone();
    hole.name = "Café".into();
    let text = hole.to_ron();
    let latin = text.chars().map(|letter| letter as u8).collect();
    let mut player = Player::new();
    for (bytes, words, wrong) in [
        (latin, "save it as UTF-8", "Caf"),
        (b"Dear Ann,".to_vec(), "neither a Conic Golf level nor", "link"),
        (text.as_bytes()[..40].to_vec(), "level file has an error", "progress"),
    ] {
        player.notify(PlatformEvent::File { name: "a.ron".into(), bytes });
        assert!(player.sees(words) && !player.sees(wrong), "{:?}", player.words());
    }
    let bytes = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    player.notify(PlatformEvent::File { name: "notepad.ron".into(), bytes });
    player.wait(0.5);
    assert!(player.sees("Café") && player.has_button("Pause"));
}

#[test]
fn a_hole_whose_proof_went_through_a_wall_opens_and_says_why_it_has_no_score() {
    let file = r#"Hole(version: 1, name: "Screened", par: 3, tee: (50, 120), cup: (50, 30),
        banks: [Flat(ends: ((10, 32), (90, 32)))], proof: [(0, 256)])"#;
    let mut player = Player::new();
    player.open(&Level::from_ron(file).unwrap());
    assert!(player.sees("Screened") && player.sees("no score to beat"));
}
