//! Every colour: those of each [`Theme`] that a hole can have, and those that never change.

mod looks;
pub mod palette;

use geo_levels::Theme;

use crate::Color;
use crate::scenery::{Litter, Prop};

/// How a theme paints a hole and what lies round it.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    /// The two tones of the ground's pattern.
    pub(crate) grass: [Color; 2],
    pub(crate) pattern: Pattern,
    /// The paler ground round the cup.
    pub(crate) apron: Color,
    /// The shade on ground that no ball can get to.
    pub(crate) rough: Color,
    pub(crate) flag: Color,
    /// The side, the bevel and the top of a rail or a bank.
    pub(crate) wood: [Color; 3],
    pub(crate) trim: Trim,
    pub(crate) grain: Color,
    /// The rim and the bed.
    pub(crate) sand: [Color; 2],
    pub(crate) speckle: Color,
    /// The rim and the surface.
    pub(crate) water: [Color; 2],
    pub(crate) ripple: Color,
    /// The body of a machine or a bumper, and its stripes.
    pub(crate) paint: [Color; 2],
    /// What lies round the hole, and the marks on it.
    pub(crate) backdrop: [Color; 2],
    pub(crate) litter: Litter,
    /// What stands on it.
    pub(crate) props: &'static [Prop],
}

/// The pattern of the ground.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Pattern {
    /// Bands this wide, which follow one another in this direction, in degrees.
    Stripes { width: f64, toward: f64 },
    /// Fine lines this far apart.
    Grid(f64),
}

/// What runs along the top of the rails.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Trim {
    Grain,
    Bulbs,
    /// Dashes of light.
    Strip,
    /// Marks across, as on a ruler.
    Ticks,
}

impl Look {
    /// The look of `theme`.
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Lawn => &looks::LAWN,
            Theme::Lagoon => &looks::LAGOON,
            Theme::Workshop => &looks::WORKSHOP,
            Theme::Garden => &looks::GARDEN,
            Theme::Funfair => &looks::FUNFAIR,
            Theme::Glacier => &looks::GLACIER,
            Theme::DeepSpace => &looks::DEEP_SPACE,
        }
    }
}
