//! The colours that menus and boards share.

use crate::Color;

/// Behind everything.
pub const INK: Color = Color::hex(0x0d1b1e);
/// Cards and buttons.
pub const PANEL: Color = Color::hex(0x172b2f);
/// What stands out from a panel.
pub const RAISED: Color = Color::hex(0x243d42);
/// Text.
pub const TEXT: Color = Color::hex(0xf2f5ef);
/// Secondary text.
pub const DIM: Color = Color::hex(0x93aaa6);
/// The main action, and success.
pub const ACTION: Color = Color::hex(0xffc94d);
/// Mirrors.
pub const MIRROR: Color = Color::hex(0x6fe3f0);
/// The flag, and misses.
pub const CORAL: Color = Color::hex(0xff6b5a);
/// Highlights.
pub const WHITE: Color = Color::hex(0xffffff);
/// Shadows, and the inside of the cup.
pub(crate) const SHADE: Color = Color::hex(0x04100c);
/// A puzzle's board, and the lines of its grid.
pub(crate) const NIGHT: Color = Color::hex(0x102b2c);
pub(crate) const GRID: Color = Color::hex(0x193839);
/// An obstacle, and its stripes.
pub(crate) const BLOCK: Color = Color::hex(0x24383c);
pub(crate) const HATCH: Color = Color::hex(0x566b6d);
/// A putted ball, from its shaded side to its lit one.
pub(crate) const BALL: [Color; 2] = [Color::hex(0xcdd6d2), Color::hex(0xf6f8f4)];
/// The lip of a hole's cup, and the soil inside it.
pub(crate) const CUP: [Color; 2] = [Color::hex(0xd5ecd6), Color::hex(0x3b3226)];
/// The channel that holds a mirror on a green, and the mirror itself.
pub(crate) const STEEL: Color = Color::hex(0x1c3a47);
pub(crate) const GLASS: Color = Color::hex(0x9fd6e6);
/// The rim of a black hole, and the glow at its horizon.
pub(crate) const BLACK_HOLE: [Color; 2] = [Color::hex(0xb79cff), Color::hex(0xffb070)];
/// The rim of a bowl.
pub(crate) const BOWL: Color = Color::hex(0x5fe0c8);
/// The seam between left and right, and the one between top and bottom.
pub(crate) const SEAMS: [Color; 2] = [Color::hex(0xff8fc7), Color::hex(0xa4e86b)];
/// The rim of ice, and its surface.
pub(crate) const ICE: [Color; 2] = [Color::hex(0xf0fcff), Color::hex(0xa5def0)];
/// A boost pad, and its arrows.
pub(crate) const BOOST: [Color; 2] = [Color::hex(0x2a1a3e), Color::hex(0xffb43a)];
/// One for each of a hole's tunnels.
pub(crate) const TUNNELS: [Color; 4] =
    [Color::hex(0xb79cff), Color::hex(0xffab52), Color::hex(0x6fe3f0), Color::hex(0xff9ad5)];
/// The tee and the cup of each of two sources, and the two ends of the range of its balls' colours.
pub(crate) const PAIRS: [Color; 2] = [Color::hex(0xffab52), Color::hex(0x8fb8ff)];
pub(crate) const PAIR_TRAILS: [[Color; 2]; 2] =
    [[Color::hex(0xff8272), Color::hex(0xffe066)], [Color::hex(0x6cc8ff), Color::hex(0xb79cff)]];
/// One for each of eight balls.
pub const TRAILS: [Color; 8] = [
    Color::hex(0xff8272),
    Color::hex(0xffab52),
    Color::hex(0xffe066),
    Color::hex(0x9be564),
    Color::hex(0x52e0b8),
    Color::hex(0x6cb8ff),
    Color::hex(0xb79cff),
    Color::hex(0xff9ad5),
];
