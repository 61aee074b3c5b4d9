//! What a leg of a lane can carry. Each leaves a way past.

use geo_core::{Corner, vec2};
use geo_levels::element::{
    Boost, Bumper, Element, Gate, Ice, Island, Mirror, PuttWell, Sand, Slope, Tunnel, Water,
    Windmill,
};
use geo_levels::hole::Hole;
use geo_levels::shape::{Area, Conic};

use super::route::{HALF_CUT, Section};
use crate::rng::Rng;

/// Every machine has this period, so that those of one hole repeat together.
const PERIOD: f64 = 300.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Bunker,
    Pond,
    /// A block of wood that reaches in from one side.
    Baffle,
    /// A bowed mirror along one side.
    Pane,
    Slope,
    Hill,
    Tunnel,
    Bumper,
    Boost,
    Windmill,
    Gate,
    Ice,
    /// Ice with water reaching into it.
    Crack,
    Bowl,
    BlackHole,
}

impl Feature {
    /// Adds it to the middle of `leg`, unless that is too short for it.
    pub(super) fn add(self, hole: &mut Hole, leg: Section, rng: &mut Rng) -> Option<()> {
        let (side, half) = (rng.sign(), libm::floor(leg.half_width));
        // How far it may reach along the leg, and still be clear of the tee, the cup and the bends.
        let reach = libm::floor((leg.length / 2.0 - 9.0).min(18.0));
        let polygon = |corners: &[(f64, f64)], round: f64| {
            let corner = |&(along, across)| Corner { at: leg.at(along, across * side), round };
            Area::Outline(corners.iter().map(corner).collect())
        };
        let across = half + 3.0;
        let band =
            polygon(&[(-reach, -across), (reach, -across), (reach, across), (-reach, across)], 0.0);
        let bay = |depth| Area::Ellipse {
            centre: leg.at(0.0, side * half),
            radii: vec2(reach.min(14.0), depth),
            turn: leg.heading(),
        };
        let off_centre = leg.at(0.0, side * rng.grid(2, 4, 1));
        let element: Element = match self {
            _ if reach < 5.0 => return None,
            Self::Bunker => Sand(bay(half + rng.grid(0, 3, 1))).into(),
            Self::Pond => Water(bay(half - rng.grid(1, 3, 1))).into(),
            Self::Baffle => Island(polygon(
                &[
                    (-2.0, 0.0),
                    (2.0, 0.0),
                    (2.0, leg.half_width + 0.5),
                    (-2.0, leg.half_width + 0.5),
                ],
                2.0,
            ))
            .into(),
            Self::Pane => {
                let (focus, vertex) =
                    (leg.at(0.0, side * (half - 22.0)), leg.at(0.0, side * (half - 2.0)));
                Mirror(Conic::Parabola { focus, vertex, span: [-reach, reach] }).into()
            }
            Self::Slope => {
                let toward = leg.heading() + side * rng.pick(&[90.0, 90.0, 135.0]);
                Slope { area: band, toward, strength: rng.pick(&[1.0, 1.5]) }.into()
            }
            Self::Hill => PuttWell::Hill {
                centre: off_centre,
                radius: reach.clamp(8.0, half + 2.0),
                strength: 2.0,
            }
            .into(),
            Self::Tunnel if leg.length < 52.0 => return None,
            Self::Tunnel => {
                let offset = side * rng.grid(0, 3, 1);
                let ends = [leg.at(-HALF_CUT - 3.0, offset), leg.at(HALF_CUT + 3.0, -offset)];
                Tunnel {
                    ends,
                    facing: [leg.heading() + 180.0, leg.heading()],
                    width: rng.grid(11, 14, 1),
                }
                .into()
            }
            Self::Bumper => {
                let stagger = if reach >= 14.0 { vec![-1.0, 1.0] } else { vec![0.0] };
                let centre = |way: f64| {
                    leg.at(9.0 * way, side * (half - 6.0) * if way < 0.0 { -1.0 } else { 1.0 })
                };
                hole.add_all(
                    stagger.into_iter().map(|way| Bumper { centre: centre(way), radius: 4.0 }),
                );
                return Some(());
            }
            Self::Boost => {
                let ends = [-1.0, 1.0].map(|way| leg.at(way * reach.min(7.0), side * 3.0));
                Boost { ends, width: 9.0, strength: 0.5 }.into()
            }
            Self::Windmill if reach < half - 2.0 => return None,
            Self::Windmill => {
                let (centre, blades) = (leg.at(0.0, 0.0), rng.grid(2, 3, 1));
                Windmill { centre, radius: half - 3.0, blades, period: side * PERIOD, angle: 0.0 }
                    .into()
            }
            Self::Gate => {
                let ends = [leg.at(0.0, side * (half - 1.0)), leg.at(0.0, side)];
                Gate { ends, to: leg.at(0.0, -side * half / 2.0), period: PERIOD, delay: 0.0 }
                    .into()
            }
            Self::Ice => Ice(band).into(),
            Self::Crack => {
                hole.add(Ice(band));
                let jagged = [
                    (-3.0, across),
                    (-3.5, half - 3.0),
                    (-0.5, 5.0),
                    (-1.0, 1.0),
                    (2.5, 5.0),
                    (1.0, half - 3.0),
                    (3.0, across),
                ];
                Water(polygon(&jagged, 0.0)).into()
            }
            Self::Bowl => PuttWell::Bowl {
                centre: off_centre,
                radius: reach.clamp(8.0, half + 2.0),
                strength: 2.0,
            }
            .into(),
            Self::BlackHole => {
                let centre = leg.at(0.0, side * (half - 5.0));
                PuttWell::BlackHole { centre, radius: reach.clamp(8.0, 13.0), strength: 0.8 }.into()
            }
        };
        hole.add(element);
        Some(())
    }
}
