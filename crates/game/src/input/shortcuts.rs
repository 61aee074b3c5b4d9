//! The messages that list each screen's keys.

pub const MENUS: [&str; 5] =
    ["keys-tab", "keys-press", "keys-back", "keys-paste", "keys-fullscreen"];

/// The keys of every hole, then those of practice, of a mirror to shape and of waiting machines.
pub const PUTT: [&str; 9] = [
    "keys-aim",
    "keys-power",
    "keys-fine",
    "keys-strike",
    "keys-cancel",
    "keys-retry",
    "keys-caddie",
    "keys-mirror",
    "keys-moment",
];

pub const PUZZLE: [&str; 8] = [
    "keys-handle",
    "keys-move",
    "keys-fine",
    "keys-check",
    "keys-undo",
    "keys-reset",
    "keys-zoom",
    "keys-path",
];

pub const ONLY_WITH_TRAY: [&str; 2] = ["keys-tray", "keys-remove"];

pub const TRAY: [&str; 9] = [
    "keys-tray",
    "keys-handle",
    "keys-move",
    "keys-fine",
    "keys-remove",
    "keys-check",
    "keys-undo",
    "keys-reset",
    "keys-zoom",
];

pub const EDITOR: [&str; 10] = [
    "keys-add",
    "keys-item",
    "keys-handle-edit",
    "keys-move",
    "keys-fine",
    "keys-shape",
    "keys-delete",
    "keys-undo",
    "keys-zoom",
    "keys-play",
];
