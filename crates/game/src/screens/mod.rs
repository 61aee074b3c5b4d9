//! The game's screens. None imports another: each opens others through the events of
//! [`crate::play`].

pub mod community;
pub mod daily;
pub mod editor;
pub mod home;
pub mod putt;
pub mod puzzle;
pub mod records;
pub mod settings;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        home::plugin,
        settings::plugin,
        putt::plugin,
        puzzle::plugin,
        editor::plugin,
        community::plugin,
        daily::plugin,
        records::plugin,
    ));
}
