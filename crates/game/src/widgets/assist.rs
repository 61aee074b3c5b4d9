//! Describing the screen to assistive technology, and handling its requests.

use bevy::prelude::*;
use bevy_egui::EguiInput;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{self, Rect, Sense};

use super::{Gui, Widgets};
use crate::board::View;
use crate::platform::PlatformEvent;
use crate::text::tr;

impl Widgets<'_, '_> {
    /// Says what is written at `rect`.
    pub fn describe(&self, rect: Rect, words: &str) -> egui::Id {
        let id = self.egui.id().with((words, rect.min.x as i32, rect.min.y as i32));
        let response = self.egui.interact(rect, id, Sense::hover());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, words));
        id
    }
}

impl Gui<'_, '_> {
    /// Says in `sentences` how things stand on a board, which lies within `bounds`.
    pub fn describe_board(
        &mut self,
        view: &View,
        bounds: geo_core::Rect,
        sentences: &[String],
    ) -> Result {
        let rect = view.mapping(&self.layout).screen_rect(bounds);
        self.region("board", rect, |ui| {
            let id = ui.describe(rect, &tr!(ui, "board"));
            ui.egui.accesskit_node_builder(id, |node| {
                node.set_role(Role::Figure);
                node.set_label(tr!(ui, "board"));
                node.set_value(sentences.join(" "));
            });
        })
    }
}

/// Hands egui the presses that come from a screen reader.
pub(super) fn take_requests(
    mut from_window: MessageReader<bevy::a11y::ActionRequest>,
    mut platform_events: MessageReader<PlatformEvent>,
    mut input: Single<&mut EguiInput>,
    mut pacing: ResMut<crate::pacing::FramePacing>,
) {
    let from_page = platform_events.read().filter_map(|event| {
        if let PlatformEvent::Assisted(request) = event { Some(request) } else { None }
    });
    for request in from_window.read().map(|request| &request.0).chain(from_page) {
        input.events.push(egui::Event::AccessKitActionRequest(request.clone()));
        pacing.keep_moving();
    }
}
