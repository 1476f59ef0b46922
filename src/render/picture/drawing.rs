//! What every picture is made of.

use super::art::{Sprite, UNIT};
use super::font;
use super::shape::Rgb;
use super::theme::{Role, Theme};
use crate::render::caption::wrapped;
use crate::render::style::Style;
use crate::words::layout;

/// Places are whole pixels from the top left, so a sprite is rasterised once for each size.
#[derive(Clone, Copy)]
pub(super) enum Item {
    Rect { x: i32, y: i32, width: i32, height: i32, color: Rgb },
    Sprite { x: i32, y: i32, size: i32, sprite: Sprite },
}

/// A line of the user's caption. It is kept as text, since SVG can show letters that our font lacks.
#[derive(Clone)]
pub(super) struct Line {
    /// Its left end, or its middle if it is centred.
    pub x: i32,
    pub y: i32,
    pub size: i32,
    pub is_centred: bool,
    pub text: String,
}

/// Items from back to front, and then the caption. Its methods take the pixels of scale 1, and it keeps the file's.
#[derive(Clone)]
pub(super) struct Drawing {
    pub items: Vec<Item>,
    pub caption: Vec<Line>,
    theme: Theme,
    scale: i32,
}

impl Drawing {
    pub(super) fn new(style: &Style) -> Self {
        Self { items: Vec::new(), caption: Vec::new(), theme: style.theme(), scale: style.scale() }
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.items.extend(&other.items);
        self.caption.extend_from_slice(&other.caption);
    }

    pub(super) fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, role: Role) {
        let [x, y, width, height] = [x, y, width, height].map(|length| length * self.scale);
        self.items.push(Item::Rect { x, y, width, height, color: self.theme.color(role) });
    }

    pub(super) fn sprite(&mut self, x: i32, y: i32, size: i32, sprite: Sprite) {
        let [x, y, size] = [x, y, size].map(|length| length * self.scale);
        self.items.push(Item::Sprite { x, y, size, sprite });
    }

    /// One line of text, `size` pixels tall with its spacing.
    pub(super) fn text(&mut self, x: i32, y: i32, size: i32, role: Role, text: &str) {
        let [x, y, size] = [x, y, size].map(|length| length * self.scale);
        self.items.extend(glyphs(x, y, size, self.theme.color(role), text));
    }

    /// Like `text`, but smaller if that is needed to fit `width`.
    pub(super) fn fitted_text(&mut self, x: i32, y: i32, size: i32, width: i32, role: Role, text: &str) {
        let fitted = fitted(text, size, width);
        self.text(x, y + (size - fitted) / 2, fitted, role, text);
    }

    /// Like `fitted_text`, but with its middle at `x`.
    pub(super) fn centred_text(&mut self, x: i32, y: i32, size: i32, width: i32, role: Role, text: &str) {
        self.fitted_text(x - text_width(text, fitted(text, size, width)) / 2, y, size, width, role, text);
    }

    /// Text that is broken into as many lines as it needs. Returns their height.
    pub(super) fn paragraph(&mut self, x: i32, y: i32, size: i32, width: i32, role: Role, text: &str) -> i32 {
        // Most characters are narrower than an `n`, and a line that is too long after all is drawn smaller.
        let lines = wrapped(text, (width * 13 / 10 / text_width("n", size)) as usize);
        for (y, line) in (y..).step_by(size as usize).zip(&lines) {
            self.fitted_text(x, y, size, width, role, line);
        }
        size * lines.len() as i32
    }

    /// The user's caption, wrapped to `width`. Returns its height.
    pub(super) fn set_caption(
        &mut self,
        (x, y): (i32, i32),
        size: i32,
        width: i32,
        is_centred: bool,
        text: &str,
    ) -> i32 {
        let lines = text.lines().flat_map(|line| filled_lines(line, size, width));
        let (x, spacing) = (if is_centred { x + width / 2 } else { x }, size + size / 8);
        let place = |(y, text)| {
            let [x, y, size] = [x, y, size].map(|length: i32| length * self.scale);
            Line { x, y, size, is_centred, text }
        };
        self.caption = (y..).step_by(spacing as usize).zip(lines).map(place).collect();
        spacing * self.caption.len() as i32
    }

    /// The caption in our own font.
    pub(super) fn lettered_caption(&self) -> Vec<Item> {
        let mut items = Vec::new();
        for line in &self.caption {
            let text = font::in_usual_width(&line.text);
            let x = if line.is_centred { line.x - text_width(&text, line.size) / 2 } else { line.x };
            items.extend(glyphs(x, line.y, line.size, self.theme.color(Role::Text), &text));
        }
        items
    }
}

/// Letters differ in width, so each line is the longest that is measured to fit.
fn filled_lines(mut text: &str, size: i32, width: i32) -> Vec<String> {
    let mut lines = Vec::new();
    while text_width(text, size) > width {
        let first_line = |places: usize| layout::wrapped(text, places).swap_remove(0);
        let longer = (2..layout::width(text)).map(first_line).take_while(|line| text_width(line, size) <= width);
        let Some(line) = longer.max_by_key(String::len).filter(|line| !line.is_empty()) else { break };
        text = text[line.len()..].trim_start();
        lines.push(line);
    }
    lines.push(text.into());
    lines
}

fn glyphs(x: i32, y: i32, size: i32, color: Rgb, text: &str) -> impl Iterator<Item = Item> {
    let mut pen = 0.0;
    text.chars().filter_map(move |ch| {
        let x = x + pixels(pen, size);
        pen += font::advance(ch);
        (ch != ' ').then_some(Item::Sprite { x, y, size, sprite: Sprite::Glyph(ch, color) })
    })
}

/// The largest size up to `size` at which the text fits `width`.
fn fitted(text: &str, size: i32, width: i32) -> i32 {
    size.min(size * width / text_width(text, size).max(1)).max(1)
}

pub(super) fn text_width(text: &str, size: i32) -> i32 {
    pixels(text.chars().map(font::advance).sum(), size)
}

fn pixels(units: f32, size: i32) -> i32 {
    (units * size as f32 / UNIT).round() as i32
}
