//! What stands on a board. Each kind of element is one module, which states its parameters, its
//! rules and what it does to a ball. `CONTRIBUTING.md` walks through adding one.

mod bank;
mod bumper;
mod definition;
mod ground;
mod mirror;
mod obstacle;
mod parameter;
mod piece;
mod rail;
mod registry;
mod sand;
mod water;
mod well;

pub(crate) use definition::Definition;
pub use definition::KindInfo;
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
}
