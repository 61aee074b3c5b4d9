//! Putting: a pull starts a [`Roll`] on a [`Green`], one [`Frame`] at a time, and an [`Attempt`]
//! counts the strokes.
//!
//! ```
//! use geo_core::putt::rules::GREEN;
//! use geo_core::putt::{Green, Outcome};
//! use geo_core::vec2;
//!
//! let green = Green::new(GREEN, vec2(50.0, 22.0));
//! let shot = green.shoot(vec2(50.0, 125.0), vec2(0.0, 28.0));
//! assert_eq!((shot.outcome, shot.frames), (Outcome::Holed, 43));
//! ```

mod attempt;
mod clearing;
mod curves;
mod free_run;
mod green;
mod hop;
mod machine;
mod patch;
mod portal;
mod pull;
mod rails;
mod roll;
pub mod rules;
mod survey;
mod terrain;
mod terrain_frame;
mod well;

pub use attempt::Attempt;
pub use curves::Material;
pub use green::Green;
pub use machine::Machine;
pub use patch::{Oval, Patch};
pub use portal::Mouth;
pub use pull::{Pull, Stroke, effective_pull};
pub use roll::{Frame, Knock, Outcome, Roll, ShotResult};
pub use terrain::Ground;
pub use well::WellLaw;
