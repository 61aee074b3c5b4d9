//! The toast: one message shown above everything else. `widgets` draws it.

use bevy::prelude::*;

/// The message on screen.
#[derive(Resource, Default)]
pub struct Toast {
    pub message: Option<String>,
    /// How long it has been shown, if it disappears by itself.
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

    /// Shows `message` until it is dismissed or [withdrawn](Self::withdraw).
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

    /// Shows a short confirmation that disappears by itself.
    pub fn flash(&mut self, message: String) {
        *self = Self { message: Some(message), age: Some(0.0), ..default() };
    }
}
