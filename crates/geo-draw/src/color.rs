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
