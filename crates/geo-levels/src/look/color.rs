//! Colours.

/// An sRGB colour with straight alpha.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub [u8; 4]);

impl Color {
    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    /// With its alpha multiplied by `opacity`.
    pub const fn faded(self, opacity: f64) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (alpha as f64 * opacity.clamp(0.0, 1.0) + 0.5) as u8])
    }

    /// The colour `share` of the way from this one to `other`.
    pub(crate) fn mixed(self, other: Self, share: f64) -> Self {
        Self(std::array::from_fn(|channel| {
            let (from, to) = (f64::from(self.0[channel]), f64::from(other.0[channel]));
            (from + (to - from) * share.clamp(0.0, 1.0) + 0.5) as u8
        }))
    }
}

/// The colours that menus and boards share.
pub mod palette {
    use super::Color;

    /// Behind everything.
    pub const INK: Color = Color::hex(0x0d1b1e);
    /// Cards and buttons.
    pub const PANEL: Color = Color::hex(0x172b2f);
    /// What stands out from a panel.
    pub const RAISED: Color = Color::hex(0x243d42);
    /// Text.
    pub const TEXT: Color = Color::hex(0xf2f5ef);
    /// Lesser text.
    pub const DIM: Color = Color::hex(0x93aaa6);
    /// The thing to do next, and success.
    pub const ACTION: Color = Color::hex(0xffc94d);
    /// Mirrors.
    pub const MIRROR: Color = Color::hex(0x6fe3f0);
    /// The flag, and misses.
    pub const CORAL: Color = Color::hex(0xff6b5a);
    /// Highlights.
    pub const WHITE: Color = Color::hex(0xffffff);
    /// Shadows, and the inside of the cup.
    pub(crate) const SHADE: Color = Color::hex(0x04100c);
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
}
