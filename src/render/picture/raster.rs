//! Drawings become pixels.

use std::collections::HashMap;

use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::art::{Sprite, UNIT};
use super::drawing::{Drawing, Item};
use super::shape::Rgb;
use super::theme::{Role, Theme};

/// Opaque pixels, and the sprites that have been rasterised so far.
pub(super) struct Canvas {
    pub pixels: Vec<Rgb>,
    width: i32,
    theme: Theme,
    stamps: HashMap<(Sprite, i32), Pixmap>,
}

impl Canvas {
    pub(super) fn new(width: i32, theme: Theme) -> Self {
        Self { pixels: Vec::new(), width, theme, stamps: HashMap::new() }
    }

    pub(super) fn clear(&mut self, height: i32) {
        self.pixels.clear();
        self.pixels.resize((self.width * height) as usize, self.theme.color(Role::Page));
    }

    pub(super) fn paint(&mut self, drawing: &Drawing) {
        let canvas_width = self.width;
        for item in drawing.items.iter().chain(&drawing.lettered_caption()) {
            let (Item::Rect { x, y, width, height, .. } | Item::Sprite { x, y, size: width @ height, .. }) = *item;
            let (left, right) = (x.clamp(0, canvas_width) as usize, (x + width).clamp(0, canvas_width) as usize);
            let rows = self.pixels.chunks_exact_mut(canvas_width as usize).take((y + height).max(0) as usize);
            let rows = rows.skip(y.max(0) as usize).map(|row| &mut row[left..right]);
            match *item {
                Item::Rect { color, .. } => rows.for_each(|row| row.fill(color)),
                // Whole-pixel copies are many times faster than tiny-skia's general `draw_pixmap`.
                Item::Sprite { size, sprite, .. } => {
                    let stamp =
                        self.stamps.entry((sprite, size)).or_insert_with(|| rasterise(sprite, size, self.theme));
                    let sources = stamp.pixels().chunks_exact(size as usize).skip((-y).max(0) as usize);
                    for (row, source) in rows.zip(sources) {
                        row.iter_mut()
                            .zip(source.iter().skip((-x).max(0) as usize))
                            .for_each(|(under, &over)| blend(under, over));
                    }
                }
            }
        }
    }
}

fn blend(under: &mut Rgb, over: tiny_skia::PremultipliedColorU8) {
    let color = u32::from_be_bytes([0, over.red(), over.green(), over.blue()]);
    under.0 = match over.alpha() {
        0 => return,
        255 => color,
        alpha => {
            let [red, green, blue] =
                under.channels().map(|channel| (u32::from(channel) * u32::from(255 - alpha) / 255) as u8);
            color + u32::from_be_bytes([0, red, green, blue])
        }
    };
}

fn rasterise(sprite: Sprite, size: i32, theme: Theme) -> Pixmap {
    let mut pixmap = Pixmap::new(size as u32, size as u32).expect("a sprite is at least one pixel");
    let zoom = size as f32 / UNIT;
    for layer in sprite.layers(theme) {
        let transform = Transform::from_scale(layer.scale, layer.scale)
            .post_translate(layer.offset.0, layer.offset.1)
            .post_scale(zoom, zoom);
        for shape in layer.shapes {
            let Some(path) = parse(&shape.path) else { continue };
            let (mut paint, [red, green, blue]) = (Paint::default(), shape.color.channels());
            paint.set_color_rgba8(red, green, blue, 255);
            match shape.pen {
                Some(width) => {
                    let pen =
                        Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
                    pixmap.stroke_path(&path, &paint, &pen, transform, None);
                }
                None => pixmap.fill_path(&path, &paint, FillRule::Winding, transform, None),
            }
        }
    }
    pixmap
}

fn parse(data: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.ok()? {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32),
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish()
}
