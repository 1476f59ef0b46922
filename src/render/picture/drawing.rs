//! What every picture is made of.

use super::art::{Sprite, UNIT};
use super::font;

/// `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Rgb(pub u32);

impl Rgb {
    pub(super) const PAGE: Self = Self(0x1B1D33);
    pub(super) const WALL: Self = Self(0x4A4F82);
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

/// Places are whole pixels from the top left, so a sprite is rasterised once for each size.
#[derive(Clone, Copy)]
pub(super) enum Item {
    Rect { x: i32, y: i32, width: i32, height: i32, color: Rgb },
    Sprite { x: i32, y: i32, size: i32, sprite: Sprite },
}

/// Items from back to front.
#[derive(Default)]
pub(super) struct Drawing(pub Vec<Item>);

impl Drawing {
    pub(super) fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, color: Rgb) {
        self.0.push(Item::Rect { x, y, width, height, color });
    }

    pub(super) fn sprite(&mut self, x: i32, y: i32, size: i32, sprite: Sprite) {
        self.0.push(Item::Sprite { x, y, size, sprite });
    }

    /// One line of text, `size` pixels tall with its spacing.
    pub(super) fn text(&mut self, x: i32, y: i32, size: i32, color: Rgb, text: &str) {
        let mut pen = 0.0;
        for ch in text.chars() {
            if ch != ' ' {
                self.sprite(x + scaled(pen, size), y, size, Sprite::Glyph(ch, color));
            }
            pen += font::advance(ch);
        }
    }

    /// Like `text`, but smaller if that is needed to fit `width`.
    pub(super) fn fitted_text(&mut self, x: i32, y: i32, size: i32, width: i32, color: Rgb, text: &str) {
        let fitted = size.min(size * width / text_width(text, size).max(1)).max(1);
        self.text(x, y + (size - fitted) / 2, fitted, color, text);
    }
}

pub(super) fn text_width(text: &str, size: i32) -> i32 {
    scaled(text.chars().map(font::advance).sum(), size)
}

fn scaled(units: f32, size: i32) -> i32 {
    (units * size as f32 / UNIT).round() as i32
}
