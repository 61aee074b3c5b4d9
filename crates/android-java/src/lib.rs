//! Every call that the game makes into Android's Java classes. It needs nothing but a Java VM, so
//! its tests run it on a desktop's, against stand-ins for those classes.

pub mod activity;
pub mod documents;
mod java;
pub mod lettering;
pub mod links;
pub mod members;
pub mod question;

pub use java::{Java, Result, with};
