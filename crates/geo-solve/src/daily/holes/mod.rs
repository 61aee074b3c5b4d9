//! Daily holes. Each family's ranges are set so that it averages close to a whole par.

pub(super) mod accept;
mod layout;
mod terrain;
mod water;
mod wood;

use geo_levels::hole::Hole;

use crate::daily::recipe::{AUTHOR, Family, Recipe};

/// The index of the first family that has terrain or machines. All after it do too.
pub(super) const FIRST_TERRAIN: usize = 10;

pub(in crate::daily) const HOLES: Recipe<Hole> = Recipe {
    seed: 2,
    families: &[
        Family { id: "meander", name: "Meander", draft: wood::meander },
        Family { id: "horseshoe", name: "Horseshoe", draft: wood::horseshoe },
        Family { id: "hairpin", name: "Hairpin", draft: wood::hairpin },
        Family { id: "herringbone", name: "Herringbone", draft: wood::herringbone },
        Family { id: "citadel", name: "Citadel", draft: wood::citadel },
        Family { id: "lagoon", name: "Lagoon", draft: water::lagoon },
        Family { id: "lily-pads", name: "Lily Pads", draft: water::lily_pads },
        Family { id: "causeway", name: "Causeway", draft: water::causeway },
        Family { id: "canal-locks", name: "Canal Locks", draft: water::canal_locks },
        Family { id: "amphitheatre", name: "Amphitheatre", draft: water::amphitheatre },
        Family { id: "hillside", name: "Hillside", draft: terrain::hillside },
        Family { id: "molehill", name: "Molehill", draft: terrain::molehill },
        Family { id: "dodgems", name: "Dodgems", draft: terrain::dodgems },
        Family { id: "turnstile", name: "Turnstile", draft: terrain::turnstile },
        Family { id: "thin-ice", name: "Thin Ice", draft: terrain::thin_ice },
        Family { id: "stardust", name: "Stardust", draft: terrain::stardust },
    ],
    sign: |hole, name| (hole.name, hole.author) = (name.into(), AUTHOR.into()),
};
