//! What the game asks of a platform, and how it handles platform events.

use bevy::input::keyboard::Key;
use geo_core::vec2;
use geo_save::Document;

use super::builder::first_ellipse;
use super::golfer::classic;
use super::player::Player;
use crate::platform::{PlatformEvent, Request};

fn depth(player: &Player) -> Option<usize> {
    player
        .asked
        .iter()
        .rev()
        .find_map(|request| if let Request::Depth(depth) = request { Some(*depth) } else { None })
}

#[test]
fn the_systems_back_goes_up_one_level_and_leaves_only_from_home() {
    let backs: [&dyn Fn(&mut Player); 2] =
        [&|player| player.notify(PlatformEvent::Back), &|player| player.key(Key::BrowserBack)];
    for back in backs {
        let mut player = Player::on_first_tee();
        player.press("Help");
        for (level, words) in [
            (4, "Pull back, let go"),
            (3, "Hole 1 · Opener"),
            (2, "Any hole"),
            (1, "Bowls and black holes"),
            (0, "Nothing leaves"),
        ] {
            assert!(player.sees(words) && depth(&player) == Some(level), "{words}");
            assert!(!player.asked.contains(&Request::Leave));
            back(&mut player);
            player.wait(0.2);
        }
        assert!(player.asked.contains(&Request::Leave));
    }
}

#[test]
fn progress_moves_to_another_device_and_adds_to_what_is_there() {
    let mut phone = Player::on_first_tee();
    phone.putt(vec2(0.0, 28.0));
    ["Pause", "Settings", "Export progress"].into_iter().for_each(|button| phone.press(button));
    let Some(Request::Export { text: file, .. }) = phone.asked.pop() else {
        panic!("nothing was exported")
    };

    let mut desktop = Player::new().at_first_ellipse();
    desktop.drag_handle(desktop.first_handle(), first_ellipse().level.cup);
    desktop.check();
    let before = desktop.progress().to_ron();
    for (text, words) in [(&file[..file.len() - 9], "damaged"), ("(version: 77)", "newer")] {
        desktop.notify(PlatformEvent::Received(text.into()));
        assert!(desktop.sees(words) && desktop.progress().to_ron() == before);
    }
    desktop.notify(PlatformEvent::Received(file));
    desktop.frame();
    assert!(
        desktop.sees("Progress imported")
            && desktop.progress().best_grade(first_ellipse()).is_some()
    );
    assert_eq!(desktop.progress().round(classic()), phone.progress().round(classic()));
    assert_eq!(desktop.progress().best_hole(&classic().entries[0].key), Some(1));
}

#[test]
fn nothing_lies_under_a_notch() {
    let mut player = Player::on_first_tee();
    player.notify(PlatformEvent::Insets([59.0, 0.0, 34.0, 20.0]));
    player.wait(0.2);
    for widget in player.widgets() {
        let rect = widget.rect;
        assert!(
            rect.top() >= 59.0 && rect.bottom() <= 844.0 - 34.0 && rect.left() >= 20.0,
            "{}",
            widget.words
        );
    }
}

#[test]
fn a_snap_and_a_drop_tick_unless_haptics_are_off() {
    for (haptics, ticks) in [(true, 2), (false, 0)] {
        let mut player = Player::new().at_first_ellipse();
        player.app.world_mut().resource_mut::<crate::storage::Progress>().settings.haptics =
            haptics;
        player.drag_handle(player.first_handle(), first_ellipse().level.cup);
        player.check();
        assert_eq!(player.asked.iter().filter(|&request| *request == Request::Tick).count(), ticks);
    }
}
