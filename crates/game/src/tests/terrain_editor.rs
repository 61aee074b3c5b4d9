//! Making holes with terrain, by touch.

use geo_core::{Corner, Edges, vec2};
use geo_edit::{DraftLevel, EditHandle, Item};
use geo_levels::element::{Element, Gate, Slope, Tunnel};
use geo_levels::shape::{Area, Shape};
use geo_levels::{Level, Theme, link};

use super::player::Player;

const FIRST: Item = Item::Element(0);

impl Player {
    fn corners(&self) -> Vec<Corner> {
        let Some(Shape::Area(Area::Outline(corners))) =
            self.draft().element(FIRST).map(Element::shape)
        else {
            panic!("the first element is no outline");
        };
        corners
    }

    /// Drags the handle of the last element that sets the number of this `label`.
    fn drag_number(&mut self, label: &str, number: usize, to: geo_core::Vec2) {
        let is_it = |handle| matches!(handle, EditHandle::Number(it) if (it.label, it.number) == (label, number));
        let item = self.draft().items().last().unwrap();
        let (_, from) =
            self.draft().handles(item).into_iter().find(|&(handle, _)| is_it(handle)).unwrap();
        self.drag_board(from, to);
    }
}

#[test]
fn a_fairway_is_shaped_corner_by_corner() {
    let mut player = Player::new().drafting("Hole");
    player.follow(&["Add", "Fairway"]);
    let before = player.corners();
    assert!(player.draft().warning().is_none());

    player.drag_board(before[1].at, vec2(16.0, 60.0));
    assert_eq!(player.corners()[1], Corner { at: vec2(16.0, 60.0), ..before[1] });
    player.drag_board(before[3].at.lerp(before[4].at, 0.5), vec2(60.0, 44.0));
    assert_eq!(
        (player.corners().len(), player.corners()[4].at),
        (before.len() + 1, vec2(60.0, 44.0))
    );

    // The new corner is selected, so the tools are its own.
    let roundings = [0; 3].map(|_| {
        player.press("Round the corner");
        player.corners()[4].round
    });
    assert_eq!(roundings, [120.0, 0.0, 6.0]);
    player.press("Remove the corner");
    assert_eq!(player.corners()[2..], before[2..]);
    player.tap_board(before[4].at.lerp(before[5].at, 0.5));
    assert_eq!(player.corners().len(), before.len() + 1);

    for _ in 0..5 {
        player.press("Remove the corner");
    }
    assert!(player.corners().len() == 3 && player.sees("at least 3 corners"));
    assert!(player.sees("off the fairway"));
}

#[test]
fn slopes_tunnels_and_gates_are_pointed_by_their_handles() {
    let mut player = Player::new().drafting("Hole");
    player.follow(&["Add", "Slope"]);
    player.drag_number("downhill", 0, vec2(70.0, 70.0));
    assert_eq!(player.draft().scene().all::<Slope>().next().unwrap().toward, 0.0);

    player.follow(&["Delete", "Add", "Tunnel"]);
    let tunnel = |player: &Player| *player.draft().scene().all::<Tunnel>().next().unwrap();
    player.drag_number("facing", 2, tunnel(&player).ends[1] + vec2(12.0, 0.0));
    assert_eq!(tunnel(&player).facing, [90.0, 0.0]);

    player.follow(&["Delete", "Add", "Gate"]);
    player.drag_number("slides-to", 0, vec2(40.0, 50.0));
    assert_eq!(player.draft().scene().all::<Gate>().next().unwrap().to, vec2(40.0, 50.0));
}

#[test]
fn a_hole_with_a_theme_a_seam_and_a_windmill_is_proved_and_shared() {
    let mut player = Player::new().drafting("Hole");
    player.follow(&["Add", "Fairway", "Add", "Windmill"]);
    let hub = player.draft().place_of(Item::Element(1));
    player.drag_board(hub, vec2(28.0, 70.0));
    player.follow(&["Details", "Glacier", "Cylinder", "Close", "Play"]);
    player.wait(0.7);
    player.putt(vec2(0.0, 19.0));
    player.press_on_result("Back to the editor");
    player.press("Share");
    player.wait_for("Get the link");
    player.press("Get the link");
    let Ok(Level::Hole(hole)) = link::open(&player.copy_link()) else { panic!("it does not open") };
    assert_eq!(player.draft().level(), &DraftLevel::Hole(hole.clone()));
    assert!(
        (hole.theme, hole.edges) == (Theme::Glacier, Edges::Cylinder) && hole.proof[0].frame() > 0
    );
}
