//! What every picture is made of.

use super::art::{Sprite, UNIT};
use super::font;
use super::shape::Rgb;
use crate::render::caption::wrapped;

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

    /// Text that is broken into as many lines as it needs. Returns their height.
    pub(super) fn paragraph(&mut self, x: i32, y: i32, size: i32, width: i32, color: Rgb, text: &str) -> i32 {
        // Most characters are narrower than an `n`, and a line that is too long after all is drawn smaller.
        let lines = wrapped(text, (width * 13 / 10 / text_width("n", size)) as usize);
        for (y, line) in (y..).step_by(size as usize).zip(&lines) {
            self.fitted_text(x, y, size, width, color, line);
        }
        size * lines.len() as i32
    }
}

pub(super) fn text_width(text: &str, size: i32) -> i32 {
    scaled(text.chars().map(font::advance).sum(), size)
}

fn scaled(units: f32, size: i32) -> i32 {
    (units * size as f32 / UNIT).round() as i32
}
