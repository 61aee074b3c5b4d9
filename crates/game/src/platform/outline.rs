//! The screen as a list, for a platform that builds its own accessibility tree.

use bevy::platform::collections::HashMap;
use bevy_egui::egui::accesskit::{Node, NodeId, Role, TreeUpdate};

/// The controls and words in reading order, without what lies under a sheet, and without the words
/// on a control that only repeat its name.
pub fn outline(update: &TreeUpdate) -> Vec<(NodeId, &Node)> {
    let nodes: HashMap<_, _> = update.nodes.iter().map(|(id, node)| (*id, node)).collect();
    let mut unread = Vec::from_iter(update.tree.as_ref().map(|tree| tree.root));
    let (mut parts, mut control) = (Vec::new(), None::<&Node>);
    while let Some(id) = unread.pop() {
        let Some(&node) = nodes.get(&id).filter(|node| !node.is_hidden()) else { continue };
        unread.extend(node.children().iter().rev());
        match (node.role(), node.label().or(node.value())) {
            (_, None | Some("")) => {}
            (Role::Label, Some(words)) if control.is_some_and(|it| bears(it, node, words)) => {}
            (Role::Label | Role::Heading | Role::Figure, _) => parts.push((id, node)),
            _ => {
                control = Some(node);
                parts.push((id, node));
            }
        }
    }
    parts
}

fn bears(control: &Node, label: &Node, words: &str) -> bool {
    let places = control.bounds().zip(label.bounds());
    places.is_some_and(|(outer, inner)| !outer.intersect(inner).is_empty())
        && control.label().is_some_and(|name| name.contains(words))
}
