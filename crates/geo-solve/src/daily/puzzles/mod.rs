//! Daily puzzles are generated solution first: a family leads a [beam](beam::Beam) from the tee to
//! the cup, trimming each mirror to fit, and the [sketch](sketch::Sketch) then moves the pieces
//! away to make the start.

pub(super) mod accept;
mod arcs;
mod beam;
mod disturb;
mod hyperbolas;
mod parabolas;
mod room;
mod sketch;

use geo_levels::puzzle::Puzzle;

use crate::daily::recipe::{AUTHOR, Family, Recipe};

pub(in crate::daily) const PUZZLES: Recipe<Puzzle> = Recipe {
    seed: 1,
    families: &[
        Family { id: "handover", name: "Handover", draft: arcs::handover },
        Family { id: "daisy-chain", name: "Daisy Chain", draft: arcs::daisy_chain },
        Family { id: "wishbone", name: "Wishbone", draft: arcs::wishbone },
        Family { id: "crease", name: "Crease", draft: arcs::crease },
        Family { id: "ricochet", name: "Ricochet", draft: parabolas::ricochet },
        Family { id: "two-lanes", name: "Two Lanes", draft: parabolas::two_lanes },
        Family { id: "boomerang", name: "Boomerang", draft: parabolas::boomerang },
        Family { id: "funnel", name: "Funnel", draft: parabolas::funnel },
        Family { id: "mirage", name: "Mirage", draft: hyperbolas::mirage },
        Family { id: "interception", name: "Interception", draft: hyperbolas::interception },
    ],
    sign: |puzzle, name| (puzzle.name, puzzle.author) = (name.into(), AUTHOR.into()),
};
