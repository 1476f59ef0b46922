//! The few colours of a GIF.

use std::collections::BTreeMap;

use super::art::Sprite;
use super::drawing::Drawing;
use super::raster::Canvas;
use super::shape::Rgb;
use super::theme::{Role, Theme};
use crate::game::cell::Cell;
use crate::render::style::Style;

pub(super) struct Palette {
    pub colors: Vec<Rgb>,
    /// The nearest entry for each colour that has been asked for, by its top six bits per channel.
    nearest: Vec<Option<u8>>,
}

impl Palette {
    /// The commonest colours in a swatch of these cells, leaving out those close to one already
    /// taken. Few shades along the edges keep the file small.
    pub(super) fn new(cells: &[Cell], theme: Theme) -> Self {
        const SIZE: i32 = 36;
        let mut swatch = Drawing::new(&Style { theme: Some(theme), ..Style::default() });
        let looks = cells.iter().flat_map(|&cell| [Sprite::alone(cell), Sprite::Cell { cell, joins: 0, is_lit: true }]);
        let mut height = 0;
        for sprite in looks {
            swatch.rect(0, height, SIZE, SIZE, Role::Well);
            swatch.sprite(0, height, SIZE, sprite);
            height += SIZE;
        }
        let mut canvas = Canvas::new(SIZE, theme);
        canvas.clear(height);
        canvas.paint(&swatch);
        let mut counts: BTreeMap<Rgb, usize> = BTreeMap::new();
        canvas.pixels.iter().for_each(|&pixel| *counts.entry(pixel).or_default() += 1);
        let mut common: Vec<(Rgb, usize)> = counts.into_iter().collect();
        common.sort_by_key(|&(_, count)| std::cmp::Reverse(count));

        let mut colors =
            [Role::Page, Role::Wall, Role::Well, Role::Hidden, Role::Ink].map(|role| theme.color(role)).to_vec();
        for text in [Role::Text, Role::Soft, Role::Accent] {
            colors.extend([0, 25, 50, 75].map(|percent| theme.color(text).mixed(theme.color(Role::Page), percent)));
        }
        for (color, count) in common {
            let least_distance = if count > 100 { 8 * 8 } else { 36 * 36 };
            // One index is kept for transparency.
            if colors.len() < 255 && colors.iter().all(|&taken| distance(taken, color) > least_distance) {
                colors.push(color);
            }
        }
        Self { colors, nearest: vec![None; 1 << 18] }
    }

    pub(super) fn index(&mut self, color: Rgb) -> u8 {
        let key = color.channels().iter().fold(0, |key, &channel| key << 6 | usize::from(channel >> 2));
        let find = || {
            (0..=u8::MAX).zip(&self.colors).min_by_key(|&(_, &entry)| distance(entry, color)).map_or(0, |(at, _)| at)
        };
        *self.nearest[key].get_or_insert_with(find)
    }
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    a.channels().iter().zip(b.channels()).map(|(&a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
