//! Builds the `Green` on which a hole's physics runs.

use geo_core::putt::Green;
use geo_core::putt::Material;
use geo_core::{Budget, Rect};

use super::{Hole, Wall, gaps, slits};
use crate::Game;
use crate::element::{Definition, Element, Mirror, Rail};
use crate::shape::Conic;

/// The work that finding one hole's gaps may take. Any that are left stay open.
const GAP_WORK: u64 = 20_000_000;
/// The [geometries](Hole::geometry) of holes that were released with a gap that looks closed, or
/// with a mirror by which the player can make one. Their stored rounds must replay as they were
/// played, so only hairline gaps are closed on them.
const KEEP_THEIR_GAPS: &[u32] = &[
    0x43ba_2926, // Whisper
    0xff79_16d1, // Set Square
    0x5424_d364, // Two Pins
    0x817a_3236, // Igloo
    0x436c_c982, // About Face
    0x6c61_40cc, // Relay
    0xf26a_74af, // Lifeguard
    0xdfca_1fa5, // Hairpin
    0x62f2_ef97, // Drawbridge
    0x8c30_9553, // Observatory
    0x8a54_411a, // Rainy Day
    0x7c95_c721, // Tee Time
];

impl Hole {
    /// The hole's physics geometry, with its pieces in their stored arrangement.
    pub fn green(&self) -> Green {
        self.green_with(&self.solution(), &mut Budget::new(u64::MAX))
    }

    /// The same with its pieces as in `arrangement`, and the work counted in `budget`.
    pub(crate) fn green_with(&self, arrangement: &[Conic], budget: &mut Budget) -> Green {
        let (mut green, board) = (self.unplugged(arrangement), self.bounds());
        let far = board.grown(9.0);
        let outer = [
            Rect::new(far.min.x, far.min.y, 9.0, far.size().y),
            Rect::new(board.max.x, far.min.y, 9.0, far.size().y),
            Rect::new(far.min.x, far.min.y, far.size().x, 9.0),
            Rect::new(far.min.x, board.max.y, far.size().x, 9.0),
        ];
        let rails: Vec<_> = self.all::<Rail>().map(|rail| rail.0.bounds()).chain(outer).collect();
        let mut own = Budget::new(GAP_WORK);
        for filler in slits::fillers(&rails, [self.tee, self.cup], &mut own) {
            green.add_rail(filler);
        }
        let keeps_gaps = KEEP_THEIR_GAPS.contains(&self.geometry().bits());
        let mut walls: Vec<_> = self.walls(arrangement).collect();
        walls.iter_mut().filter(|_| keeps_gaps).for_each(|wall| wall.width = None);
        let wood: Vec<_> =
            self.in_order(Game::Putt).flat_map(|it| it.definition().wood()).collect();
        for plug in gaps::plugs(&walls, &rails, &wood, board, &mut own) {
            green.add_curve(plug.curve(), Material::Wood);
        }
        budget.spend(own.spent() + green.prepare());
        green
    }

    /// The hole as version 1 played it: with its gaps open, and a cup that acts through walls.
    #[doc(hidden)]
    pub fn green_of_version_1(&self, arrangement: &[Conic]) -> Green {
        let mut green = self.unplugged(arrangement);
        green.let_cup_act_through_walls();
        green
    }

    fn unplugged(&self, arrangement: &[Conic]) -> Green {
        let mut green = Green::new(self.bounds(), self.cup);
        self.in_order(Game::Putt).for_each(|element| element.definition().add_to_green(&mut green));
        self.walls(arrangement).for_each(|wall| green.add_curve(wall.shape.curve(), wall.material));
        self.in_order(Game::Putt).filter_map(Element::machine).for_each(|it| green.add_machine(it));
        green.glue(self.edges);
        green
    }

    fn walls(&self, arrangement: &[Conic]) -> impl Iterator<Item = Wall> {
        let fixed = self.in_order(Game::Putt).filter_map(|element| element.definition().wall());
        fixed.chain(arrangement.iter().filter_map(|&piece| Mirror(piece).wall()))
    }
}
