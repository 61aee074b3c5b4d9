//! What is on screen, read from the accessibility tree. Tests find widgets through this.

use bevy_egui::EguiOutput;
use bevy_egui::egui::{Rect, accesskit, pos2};

/// Something on screen that has words.
pub struct Widget {
    pub id: accesskit::NodeId,
    pub words: String,
    /// In interface points.
    pub rect: Rect,
    pub pressable: bool,
    pub focused: bool,
    /// Its words did not fit, and end in "…".
    pub is_cut: bool,
}

/// The widgets of the last frame, but for the board. There are none until the context has AccessKit enabled.
pub fn widgets(output: &EguiOutput) -> Vec<Widget> {
    let Some(update) = &output.platform_output.accesskit_update else { return Vec::new() };
    let widget = |(id, node): &(_, accesskit::Node)| {
        let (bounds, corner) = (node.bounds()?, |x: f64, y: f64| pos2(x as f32, y as f32));
        Some(Widget {
            id: *id,
            words: node.label().or(node.value())?.into(),
            rect: Rect::from_min_max(corner(bounds.x0, bounds.y0), corner(bounds.x1, bounds.y1)),
            pressable: node.supports_action(accesskit::Action::Click),
            is_cut: node.clips_children(),
            focused: *id == update.focus,
        })
    };
    let nodes = update.nodes.iter().filter(|(_, node)| node.role() != accesskit::Role::Figure);
    nodes.filter_map(widget).collect()
}
