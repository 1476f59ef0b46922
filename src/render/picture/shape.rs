//! Colours, and the paths that sprites are made of.

/// `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Rgb(pub u32);

impl Rgb {
    pub(super) const WELL: Self = Self(0x262948);
    pub(super) const HIDDEN: Self = Self(0x131425);
    pub(super) const WHITE: Self = Self(0xFFFFFF);
    pub(super) const SOFT: Self = Self(0xB4B9E0);
    pub(super) const GOLD: Self = Self(0xFFD75E);
    pub(super) const INK: Self = Self(0x24182E);

    pub(super) fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// This colour, moved `percent` of the way to `other`.
    pub(super) fn mixed(self, other: Self, percent: u32) -> Self {
        let channel = |shift: u32| {
            (((self.0 >> shift & 255) * (100 - percent) + (other.0 >> shift & 255) * percent) / 100) << shift
        };
        Self(channel(16) | channel(8) | channel(0))
    }
}

impl std::fmt::Display for Rgb {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

/// An SVG path, filled or drawn with a round pen.
pub(super) struct Shape {
    pub path: String,
    pub color: Rgb,
    pub pen: Option<f32>,
}

impl Shape {
    pub(super) fn fill(path: impl Into<String>, color: Rgb) -> Self {
        Self { path: path.into(), color, pen: None }
    }

    pub(super) fn stroke(path: impl Into<String>, color: Rgb, width: f32) -> Self {
        Self { path: path.into(), color, pen: Some(width) }
    }
}
