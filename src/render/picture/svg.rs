//! A sheet or a diagram as SVG. Each sprite is defined once and used many times.

use std::collections::HashMap;
use std::io::{self, Write};

use maud::{Markup, html};

use super::art::{Layer, Sprite, UNIT};
use super::diagram::Diagram;
use super::drawing::{Drawing, Item};
use super::job::Job;
use super::sheet::{Emit, Sheet};
use super::theme::{Role, Theme};
use crate::render::style::Style;
use crate::score::outcome::Report;

pub(in crate::render) fn write(mut job: Job, out: &mut dyn Write) -> io::Result<Report> {
    let sheet = Sheet::plan(&mut job)?;
    encode(job.style, (sheet.width, sheet.height), &job.heading(), out, |emit| sheet.draw(job, emit))
}

pub(in crate::render) fn write_diagram(style: &Style, diagram: &Diagram, out: &mut dyn Write) -> io::Result<()> {
    let (width, band) = diagram.draw(style)?;
    encode(style, (width, band.height), &band.parts[0].0, out, |emit| emit(&band))
}

fn encode<T>(
    style: &Style,
    (width, height): (i32, i32),
    title: &str,
    out: &mut dyn Write,
    draw: impl FnOnce(Emit) -> io::Result<T>,
) -> io::Result<T> {
    let (width, height) = (width * style.scale(), height * style.scale());
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
    )?;
    let top = html! {
        title { (title) }
        rect width=(width) height=(height) fill=(style.theme().color(Role::Page)) {}
    };
    writeln!(out, "{}", top.0)?;

    let mut sprites = Sprites::default();
    let result = draw(&mut |band| {
        band.parts.iter().try_for_each(|(words, drawing)| {
            let part = html! {
                g transform={ "translate(0 " (band.top * style.scale()) ")" } {
                    title { (words) } (sprites.markup(drawing)) (caption(style, drawing))
                }
            };
            writeln!(out, "{}", part.0)
        })
    })?;
    writeln!(out, "{}\n</svg>", sprites.definitions(style.theme()).0)?;
    Ok(result)
}

/// The reader's fonts draw it. At this size they take about the room of ours, by which the lines were broken.
fn caption(style: &Style, drawing: &Drawing) -> Markup {
    html! {
        @for line in &drawing.caption {
            text x=(line.x) y=(line.y + line.size * 3 / 4) font-size=(line.size * 3 / 4)
                font-family="Helvetica, Arial, sans-serif" text-anchor=[line.is_centred.then_some("middle")]
                fill=(style.theme().color(Role::Text)) xml:lang=(style.words.language.code()) { (line.text) }
        }
    }
}

/// The sprites in use, each at a size, with their ids.
#[derive(Default)]
struct Sprites(HashMap<(Sprite, i32), String>);

impl Sprites {
    fn id(&mut self, sprite: Sprite, size: i32) -> &str {
        self.0.entry((sprite, size)).or_insert_with(|| format!("{}-{size}", sprite.id()))
    }

    fn markup(&mut self, drawing: &Drawing) -> Markup {
        html! {
            @for item in &drawing.items {
                @match *item {
                    Item::Rect { x, y, width, height, color } => rect x=(x) y=(y) width=(width) height=(height) fill=(color) {},
                    Item::Sprite { x, y, size, sprite } => use href={ "#" (self.id(sprite, size)) } x=(x) y=(y) {},
                }
            }
        }
    }

    fn definitions(&self, theme: Theme) -> Markup {
        let mut sprites: Vec<(&(Sprite, i32), &String)> = self.0.iter().collect();
        sprites.sort_unstable_by_key(|&(_, id)| id);
        html! {
            defs {
                @for (&(sprite, size), id) in sprites {
                    g id=(id) transform={ "scale(" (size as f32 / UNIT) ")" } stroke-linecap="round" stroke-linejoin="round" {
                        (layers(sprite, theme))
                    }
                }
            }
        }
    }
}

/// A sprite's paths, with a group for each layer.
pub(super) fn layers(sprite: Sprite, theme: Theme) -> Markup {
    html! {
        @for layer in sprite.layers(theme) {
            @let Layer { scale, offset: (x, y), .. } = layer;
            @let is_moved = (scale, x, y) != (1.0, 0.0, 0.0);
            g transform=[is_moved.then(|| format!("translate({x} {y}) scale({scale})"))] {
                @for shape in layer.shapes {
                    @match shape.pen {
                        Some(pen) => path d=(shape.path) fill="none" stroke=(shape.color) stroke-width=(pen) {},
                        None => path d=(shape.path) fill=(shape.color) {},
                    }
                }
            }
        }
    }
}
