//! Sends the widgets on screen to `web/page/elements.js`, which makes DOM elements of them for
//! screen readers.

use std::fmt::Write;

use bevy::prelude::*;
use bevy_egui::egui::accesskit::{
    Action, ActionData, ActionRequest, Node, NodeId, Role, Toggled, TreeId,
};
use bevy_egui::{EguiContext, EguiOutput};
use wasm_bindgen::prelude::*;

use crate::platform::outline::outline;
use crate::platform::{PlatformEvent, Preferences, post};

#[wasm_bindgen(js_namespace = conicGolf)]
extern "C" {
    #[wasm_bindgen(js_name = showElements)]
    fn show_elements(lines: &str, focus: &str, language: &str);
}

pub(super) fn plugin(app: &mut App) {
    // Always enabled, since a page cannot tell whether a screen reader is running.
    let enable = |mut egui: Single<&mut EguiContext>| egui.get_mut().enable_accesskit();
    app.add_systems(Startup, enable).add_systems(Last, send);
}

/// What the player has done to the element of this `id`: `click`, `focus`, or set it to `value`.
#[wasm_bindgen]
pub fn act(id: &str, action: &str, value: Option<f64>) {
    let action = match action {
        "click" => Action::Click,
        "focus" => Action::Focus,
        _ => Action::SetValue,
    };
    post(PlatformEvent::Assisted(ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node: NodeId(id.parse().unwrap_or_default()),
        data: value.map(ActionData::NumericValue),
    }));
}

fn send(
    output: Single<&EguiOutput>,
    preferences: Res<Preferences>,
    mut sent: Local<(String, u64)>,
) {
    let Some(tree) = &output.platform_output.accesskit_update else { return };
    let mut lines = String::new();
    for (id, node) in outline(tree) {
        write_line(&mut lines, id, node, preferences.zoom.into()).ok();
    }
    if (&lines, tree.focus.0) != (&sent.0, sent.1) {
        show_elements(&lines, &tree.focus.0.to_string(), preferences.language);
        *sent = (lines, tree.focus.0);
    }
}

/// Appends a node's id, ARIA role, place in CSS pixels, state, name and value, separated by tabs.
#[expect(clippy::wildcard_enum_match_arm, reason = "there are nearly two hundred roles")]
fn write_line(lines: &mut String, id: NodeId, node: &Node, zoom: f64) -> std::fmt::Result {
    let role = match node.role() {
        Role::Button => "button",
        Role::CheckBox => "switch",
        Role::RadioButton => "tab",
        Role::Slider => "slider",
        Role::Heading => "heading",
        Role::Figure => "figure",
        _ => "text",
    };
    let state = match (node.toggled(), node.numeric_value().zip(node.max_numeric_value())) {
        (Some(toggled), _) => (toggled == Toggled::True).to_string(),
        (_, Some((value, most))) => format!("{value}/{most}"),
        _ => node.is_disabled().to_string(),
    };
    let place = node.bounds().unwrap_or_default();
    let [x, y, width, height] = [place.x0, place.y0, place.width(), place.height()]
        .map(|points| (points * zoom * 100.0).round() / 100.0);
    let [name, value] =
        [node.label(), node.value()].map(|it| it.unwrap_or_default().replace(['\t', '\n'], " "));
    writeln!(lines, "{}\t{role}\t{x} {y} {width} {height}\t{state}\t{name}\t{value}", id.0)
}
