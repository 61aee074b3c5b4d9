//! The one message that can lie over everything else. `widgets` draws it.

use bevy::prelude::*;

/// The message on screen.
#[derive(Resource, Default)]
pub struct Toast {
    pub message: Option<String>,
    /// For how long it has been seen, if it goes by itself.
    pub age: Option<f64>,
    pub is_announced: bool,
    is_remark: bool,
    pub offers_export: bool,
}

impl Toast {
    /// Shows `message` until it is dismissed.
    pub fn show(&mut self, message: String) {
        *self = Self { message: Some(message), ..default() };
    }

    /// The same for a message that holds only until it is [withdrawn](Self::withdraw).
    pub fn remark(&mut self, message: String) {
        *self = Self { message: Some(message), is_remark: true, ..default() };
    }

    /// Shows `message` until it is dismissed, with a button that exports the player's progress.
    pub fn offer_export(&mut self, message: String) {
        *self = Self { message: Some(message), offers_export: true, ..default() };
    }

    /// Whether it waits to be dismissed.
    pub fn is_standing(&self) -> bool {
        self.message.is_some() && self.age.is_none()
    }

    pub fn withdraw(&mut self) {
        if self.is_remark {
            *self = default();
        }
    }

    /// Shows a few words of good news for a moment.
    pub fn flash(&mut self, message: String) {
        *self = Self { message: Some(message), age: Some(0.0), ..default() };
    }
}
