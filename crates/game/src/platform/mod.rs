//! Everything that differs between platforms. Each file here offers the same functions.

mod desktop;
mod files;

pub use desktop::{explain_startup_failures, storage, window};
