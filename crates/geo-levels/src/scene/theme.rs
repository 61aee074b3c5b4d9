//! The settings that a hole can have.

use serde::{Deserialize, Serialize};

/// The setting of a hole. It changes no result, and `geo-draw` has each one's colours and scenery.
/// A puzzle is always night.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Theme {
    /// Mown grass and pale wood in an autumn park.
    #[default]
    Lawn,
    /// A deck on a lagoon.
    Lagoon,
    /// A cutting mat on a workbench.
    Workshop,
    /// Hedges, flowers and lily ponds.
    Garden,
    /// A boardwalk at night.
    Funfair,
    /// Snow and pines at dusk.
    Glacier,
    /// Stars and planets.
    DeepSpace,
}

impl Theme {
    /// Every theme. Links number them in this order.
    pub const ALL: [Self; 7] = {
        use Theme::*;
        [Lawn, Lagoon, Workshop, Garden, Funfair, Glacier, DeepSpace]
    };
}
