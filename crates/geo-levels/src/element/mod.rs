//! What stands on a board. Each kind of element is one module, which states its parameters, its
//! rules and what it does to a ball. `CONTRIBUTING.md` walks through adding one.

mod bank;
mod boost;
mod bumper;
mod definition;
mod fairway;
mod gate;
mod ground;
mod ice;
mod island;
mod machine;
mod mirror;
mod obstacle;
mod pair;
mod parameter;
mod piece;
mod putt_well;
mod rail;
mod registry;
mod sand;
mod slope;
mod tunnel;
mod water;
mod well;
mod windmill;

pub(crate) use definition::Definition;
pub use definition::KindInfo;
pub use ground::FULLY_ROUND;
pub(crate) use parameter::CORNER;
pub use parameter::{Field, Parameter, Unit};
pub use registry::ElementType;

registry::elements! {
    rail::Rail,
    sand::Sand,
    water::Water,
    bank::Bank,
    mirror::Mirror,
    piece::Piece,
    obstacle::Obstacle,
    bumper::Bumper,
    well::Well,
    fairway::Fairway,
    island::Island,
    ice::Ice,
    slope::Slope,
    boost::Boost,
    putt_well::PuttWell,
    tunnel::Tunnel,
    windmill::Windmill,
    gate::Gate,
    pair::Pair,
}

/// The strength of an element whose file gives none.
fn usual_strength() -> f64 {
    1.0
}
