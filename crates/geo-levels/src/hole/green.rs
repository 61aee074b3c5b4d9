//! A hole as the integrator needs it.

use geo_core::putt::rules::GREEN;
use geo_core::putt::{Green, Material};
use geo_core::{Budget, Rect};

use super::gaps::{self, Wall};
use super::{Hole, slits};
use crate::puzzle::Conic;

/// How wide a bank is drawn.
pub(crate) const BANK_WIDTH: f64 = 2.4;
/// How wide a mirror is drawn.
pub(crate) const MIRROR_WIDTH: f64 = 1.7;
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
    /// The hole as the integrator needs it, with its pieces in their stored arrangement.
    pub fn green(&self) -> Green {
        self.green_with(&self.solution(), &mut Budget::new(u64::MAX))
    }

    /// The same with its pieces as in `arrangement`, and the work counted in `budget`.
    pub(crate) fn green_with(&self, arrangement: &[Conic], budget: &mut Budget) -> Green {
        let mut green = self.unplugged(arrangement);
        let outer = [
            Rect::new(GREEN.min.x - 9.0, GREEN.min.y - 9.0, 9.0, GREEN.size().y + 18.0),
            Rect::new(GREEN.max.x, GREEN.min.y - 9.0, 9.0, GREEN.size().y + 18.0),
            Rect::new(GREEN.min.x - 9.0, GREEN.min.y - 9.0, GREEN.size().x + 18.0, 9.0),
            Rect::new(GREEN.min.x - 9.0, GREEN.max.y, GREEN.size().x + 18.0, 9.0),
        ];
        let rails: Vec<_> = self.rails.iter().map(|rail| rail.bounds()).chain(outer).collect();
        for filler in slits::fillers(&rails, [self.tee, self.cup]) {
            green.add_rail(filler);
        }
        let keeps_gaps = KEEP_THEIR_GAPS.contains(&self.geometry().bits());
        let wall = |width| move |&shape| Wall { shape, width: (!keeps_gaps).then_some(width) };
        let mirrors = self.mirrors.iter().chain(arrangement).map(wall(MIRROR_WIDTH));
        let walls = self.banks.iter().map(wall(BANK_WIDTH)).chain(mirrors);
        let mut own = Budget::new(GAP_WORK);
        for plug in gaps::plugs(&walls.collect::<Vec<_>>(), &rails, &mut own) {
            green.add_curve(plug.curve(), Material::Wood);
        }
        budget.spend(own.spent());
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
        let mut green = Green::new(self.cup);
        self.rails.iter().for_each(|rail| green.add_rail(rail.bounds()));
        self.sand.iter().for_each(|sand| green.add_sand(sand.patch()));
        self.water.iter().for_each(|water| green.add_water(water.patch()));
        self.banks.iter().for_each(|bank| green.add_curve(bank.curve(), Material::Wood));
        for mirror in self.mirrors.iter().chain(arrangement) {
            green.add_curve(mirror.curve(), Material::Mirror);
        }
        green
    }
}
