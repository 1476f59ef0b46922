//! The puyos, the special cells and the marks. Each colour has a face of its own.

use std::f32::consts::TAU;

use super::font;
use super::shape::{Rgb, Shape};
use super::theme::{Role, Theme};
use crate::chain::frame::Mark;
use crate::game::cell::{Cell, Color};

/// Every sprite is drawn in a square of this side.
pub(super) const UNIT: f32 = 32.0;

pub(super) const BURST_STAGES: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Sprite {
    /// `joins` has a bit for each side with a puyo of the group, clockwise from the top.
    Cell {
        cell: Cell,
        joins: u8,
        is_lit: bool,
    },
    /// A puyo with no face, to write on.
    Body {
        color: Color,
        joins: u8,
    },
    /// The outline of a puyo that nobody has dropped yet.
    Ghost(Color),
    /// It points down at a trigger.
    Arrow,
    Mark(Mark),
    Burst(Cell, u8),
    /// The stripes of a hidden row.
    Veil,
    /// The cross on the death cell.
    Cross,
    Glyph(char, Rgb),
}

/// Shapes from back to front, and the scale and offset that take them to sprite units.
pub(super) struct Layer {
    pub shapes: Vec<Shape>,
    pub scale: f32,
    pub offset: (f32, f32),
}

impl Sprite {
    pub(super) fn alone(cell: Cell) -> Self {
        Self::Cell { cell, joins: 0, is_lit: false }
    }

    /// A name that is fit for an XML `id`.
    pub(super) fn id(self) -> String {
        let letter = |cell: Cell| if cell == Cell::Point { 'X' } else { cell.letter() };
        match self {
            Self::Cell { cell, joins, is_lit } => {
                format!("{}{}{joins:x}", if is_lit { "lit" } else { "c" }, letter(cell))
            }
            Self::Body { color, joins } => format!("body{}{joins:x}", color.letter()),
            Self::Ghost(color) => format!("ghost{}", color.letter()),
            Self::Arrow => "arrow".into(),
            Self::Mark(mark) => format!("{mark:?}").to_lowercase(),
            Self::Burst(cell, stage) => format!("burst{}{stage}", letter(cell)),
            Self::Veil => "veil".into(),
            Self::Cross => "cross".into(),
            Self::Glyph(ch, color) => format!("t{:x}-{:x}", u32::from(ch), color.0),
        }
    }

    pub(super) fn layers(self, theme: Theme) -> Vec<Layer> {
        let lit_rim = |is_lit: bool| is_lit.then(|| theme.color(Role::Text));
        let plain = |shapes| Layer { shapes, scale: 1.0, offset: (0.0, 0.0) };
        match self {
            Self::Cell { cell: Cell::Puyo(color), joins, is_lit } => {
                let digit = color.is_plain().then(|| letter(color.letter(), Rgb::INK, 1.15, (12.7, 13.5), 2.0));
                [plain(body(color, joins, lit_rim(is_lit))), plain(face(color))].into_iter().chain(digit).collect()
            }
            Self::Cell { cell, is_lit, .. } => vec![plain(special(cell, lit_rim(is_lit)))],
            Self::Body { color, joins } => vec![plain(body(color, joins, None))],
            Self::Ghost(color) => vec![plain(ghost(color, theme))],
            Self::Arrow => {
                vec![plain(vec![Shape::stroke("M16 5V26M7.5 17.5L16 26 24.5 17.5", theme.color(Role::Accent), 4.5)])]
            }
            Self::Mark(mark) => vec![plain(badge(mark))],
            Self::Burst(cell, stage) => vec![plain(burst(tone(cell), stage))],
            Self::Veil => vec![plain(vec![Shape::fill(
                "M0 0H4L0 4ZM16 0H20L0 20V16ZM32 0V4L4 32H0ZM32 16V20L20 32H16Z",
                theme.color(Role::Well),
            )])],
            Self::Cross => vec![plain(vec![Shape::stroke("M10 10L22 22M22 10L10 22", theme.color(Role::Wall), 3.5)])],
            Self::Glyph(ch, color) => vec![letter(ch, color, font::SCALE, font::ORIGIN, font::pen(ch))],
        }
    }
}

pub(super) fn tone(cell: Cell) -> Rgb {
    const COLORS: [u32; 14] = [
        0xF9565B, 0x4FD06B, 0x4A9BFF, 0xFFCF3D, 0xBA72F5, 0xFF9440, 0x35CFC4, 0xFF8CC6, 0xB5D442, 0x9AA5FF, 0xCB9A6B,
        0xE55FD0, 0x8FE3B4, 0x8FD8FF,
    ];
    Rgb(match cell {
        Cell::Puyo(color) => COLORS[color as usize],
        Cell::Sun => 0xFFA52E,
        Cell::Point => 0x7FEBDD,
        Cell::Iron => 0x6C7488,
        Cell::Wall => 0xA9705A,
        _ => 0xC5CAD9,
    })
}

fn letter(ch: char, color: Rgb, scale: f32, offset: (f32, f32), pen: f32) -> Layer {
    Layer { shapes: font::path(ch).map(|path| Shape::stroke(path, color, pen)).into_iter().collect(), scale, offset }
}

fn oval(x: f32, y: f32, across: f32, down: f32) -> String {
    format!(
        "M{:.1} {y:.1}a{across} {down} 0 1 1 {} 0a{across} {down} 0 1 1 {} 0Z",
        x - across,
        2.0 * across,
        -2.0 * across
    )
}

fn dot(x: f32, y: f32, radius: f32) -> String {
    oval(x, y, radius, radius)
}

/// A ball, with a neck towards each joined side that meets the neighbour's at the cell's edge.
fn body(color: Color, joins: u8, lit_rim: Option<Rgb>) -> Vec<Shape> {
    let blob = |radius: f32| {
        let (shoulder, waist) = (radius * 0.8, radius - 6.0);
        let necks = (0..4).filter(|side| joins >> side & 1 == 1).map(|side| {
            // `out` runs towards the side, and `along` clockwise round the ball.
            let point = |out: f32, along: f32| {
                let (x, y) = [(along, -out), (out, along), (-along, out), (-out, -along)][side];
                format!("{:.1} {:.1}", 16.0 + x, 16.0 + y)
            };
            let [a, b, c] = [point(radius * 0.6, -shoulder), point(13.0, -waist), point(16.3, -waist)];
            let [d, e, f] = [point(16.3, waist), point(13.0, waist), point(radius * 0.6, shoulder)];
            format!("M{a}Q{b} {c}L{d}Q{e} {f}Z")
        });
        dot(16.0, 16.0, radius) + &necks.collect::<String>()
    };
    let tone = tone(color.into());
    let (rim, skin) = match lit_rim {
        Some(rim) => (rim, tone.mixed(Rgb::WHITE, 40)),
        None => (tone.mixed(Rgb::INK, 42), tone),
    };
    vec![
        Shape::fill(blob(15.0), rim),
        Shape::fill(blob(if lit_rim.is_some() { 12.5 } else { 13.5 }), skin),
        Shape::stroke("M7.5 9.5Q9.5 6.3 13 5.6", skin.mixed(Rgb::WHITE, 65), 2.0),
    ]
}

/// A faint ball in a dashed ring.
fn ghost(color: Color, theme: Theme) -> Vec<Shape> {
    const RADIUS: f32 = 13.6;
    let point = |(x, y): (f32, f32)| format!("{:.1} {:.1}", 16.0 + RADIUS * x, 16.0 + RADIUS * y);
    let dash = |(from, to)| format!("M{}A{RADIUS} {RADIUS} 0 0 1 {}", point(from), point(to));
    let dashes: String = ring(10, -0.025).zip(ring(10, 0.025)).map(dash).collect();
    let tone = tone(color.into());
    vec![
        Shape::fill(dot(16.0, 16.0, RADIUS), tone.mixed(theme.color(Role::Well), 62)),
        Shape::stroke(dashes, if theme == Theme::Light { tone.mixed(Rgb::INK, 35) } else { tone }, 2.2),
    ]
}

fn face(color: Color) -> Vec<Shape> {
    let ink = |path: &str| Shape::stroke(path, Rgb::INK, 1.9);
    let both =
        |x: f32, y: f32, across: f32, down: f32| oval(16.0 - x, y, across, down) + &oval(16.0 + x, y, across, down);
    match color {
        // Cheeky.
        Color::Red => vec![
            Shape::fill(
                "M6.5 12.5L14.8 15.5A4.2 4.6 0 1 1 6.5 12.5ZM25.5 12.5L17.2 15.5A4.2 4.6 0 1 0 25.5 12.5Z",
                Rgb::WHITE,
            ),
            Shape::fill(both(4.8, 16.2, 1.9, 2.1), Rgb::INK),
            ink("M6.3 12L14.4 15M25.7 12L17.6 15M12.5 23.8Q17 25.8 20 22.6"),
        ],
        // Wide-eyed.
        Color::Green => vec![
            Shape::fill(both(5.0, 15.0, 4.3, 5.0), Rgb::WHITE),
            Shape::fill(both(4.4, 15.4, 2.2, 2.7), Rgb::INK),
            ink("M12.5 23Q16 26.3 19.5 23"),
        ],
        // Asleep.
        Color::Blue => vec![
            ink("M7 15.5Q10.3 19.5 13.6 15.5M18.4 15.5Q21.7 19.5 25 15.5"),
            Shape::fill(oval(16.0, 23.3, 1.8, 2.1), Rgb::INK),
        ],
        // Laughing.
        Color::Yellow => vec![
            ink("M7.6 15.5L10.6 12 13.6 15.5M18.4 15.5L21.4 12 24.4 15.5"),
            Shape::fill("M10 19H22A6 7 0 0 1 10 19Z", Rgb::INK),
            Shape::fill(oval(16.0, 23.8, 2.8, 1.5), Rgb(0xFF7A7A)),
        ],
        // One-eyed.
        Color::Purple => vec![
            Shape::fill(dot(16.0, 15.0, 6.6), Rgb::WHITE),
            Shape::fill(dot(16.0, 15.3, 3.3), Rgb::INK),
            Shape::fill(dot(17.2, 14.0, 1.1), Rgb::WHITE),
            ink("M13.5 24.6Q16 26.4 18.5 24.6"),
        ],
        // A plain colour wears its digit below its eyes.
        _ => vec![Shape::fill(both(7.6, 13.5, 1.5, 1.9), Rgb::INK)],
    }
}

fn special(cell: Cell, lit_rim: Option<Rgb>) -> Vec<Shape> {
    let skin = tone(cell);
    let rim = lit_rim.unwrap_or(skin.mixed(Rgb::INK, 45));
    let solid =
        |path: &str| [Shape::stroke(path, rim, if lit_rim.is_some() { 5.0 } else { 3.0 }), Shape::fill(path, skin)];
    let eyes = || Shape::fill(dot(12.3, 15.5, 1.5) + &dot(19.7, 15.5, 1.5), Rgb::INK);
    let blank_face = || [eyes(), Shape::stroke("M14 20.5H18", Rgb::INK, 1.3)];
    match cell {
        Cell::Nuisance => solid(&oval(16.0, 17.0, 11.0, 10.5)).into_iter().chain(blank_face()).collect(),
        Cell::Hard => {
            let boxed = solid("M4 4H28V28H4Z").into_iter().chain([Shape::stroke(dot(16.0, 16.5, 9.0), rim, 1.3)]);
            boxed.chain(blank_face()).collect()
        }
        Cell::Iron => {
            let rivets = [(11.0, 11.0), (21.0, 11.0), (11.0, 21.0), (21.0, 21.0)].map(|(x, y)| dot(x, y, 1.8)).concat();
            solid("M11 3H21L29 11V21L21 29H11L3 21V11Z").into_iter().chain([Shape::fill(rivets, Rgb::SOFT)]).collect()
        }
        Cell::Wall => vec![
            Shape::fill("M0 0H32V32H0Z", rim),
            Shape::fill(
                "M1 1H15V10H1ZM17 1H31V10H17ZM0 12H7V20H0ZM9 12H23V20H9ZM25 12H32V20H25ZM1 22H15V31H1ZM17 22H31V31H17Z",
                skin,
            ),
        ],
        Cell::Sun => {
            let rays: String = ring(8, 0.0).map(|(x, y)| format!("M16 16l{:.1} {:.1}", 13.5 * x, 13.5 * y)).collect();
            let smile = Shape::stroke("M13.5 19.5Q16 22 18.5 19.5", Rgb::INK, 1.3);
            [Shape::stroke(rays, Rgb::GOLD, 3.0)]
                .into_iter()
                .chain(solid(&dot(16.0, 16.0, 8.5)))
                .chain([eyes(), smile])
                .collect()
        }
        Cell::Point => solid("M16 3L29 16 16 29 3 16Z")
            .into_iter()
            .chain([Shape::stroke("M11 16H21M16 11V21", Rgb::INK, 2.4)])
            .collect(),
        _ => Vec::new(),
    }
}

fn badge(mark: Mark) -> Vec<Shape> {
    let outlined = |path: &str, color: Rgb, pen: f32| {
        vec![Shape::stroke(path, Rgb::INK, pen + 2.4), Shape::stroke(path, color, pen)]
    };
    match mark {
        Mark::Searched => {
            outlined("M23.5 4.6C24 1.6 29.2 1.8 29 4.8 28.9 6.6 26.3 6.6 26.3 8.3M26.3 11.6v.1", Rgb::WHITE, 1.8)
        }
        Mark::Current => outlined("M2.5 2.5H29.5V29.5H2.5Z", Rgb::WHITE, 2.4),
        Mark::Cracked => vec![Shape::stroke("M21 3L16 11 21 16 13 22 15 29", Rgb::INK, 2.0)],
        Mark::Fell => outlined("M22.5 3L26 6.5 29.5 3", Rgb::WHITE, 1.8),
        Mark::Erased => Vec::new(),
    }
}

/// Drops that fly apart and shrink.
fn burst(color: Rgb, stage: u8) -> Vec<Shape> {
    let (distance, radius, flash) = [(7.5, 4.2, 6.0), (11.5, 3.0, 2.5), (14.0, 1.6, 0.0)][usize::from(stage)];
    let drops: String = ring(6, 0.25).map(|(x, y)| dot(16.0 + distance * x, 16.0 + distance * y, radius)).collect();
    [Shape::fill(drops, color)]
        .into_iter()
        .chain((flash > 0.0).then(|| Shape::fill(dot(16.0, 16.0, flash), Rgb::WHITE)))
        .collect()
}

/// Directions spaced evenly round a circle, from `start` of a turn.
fn ring(count: u8, start: f32) -> impl Iterator<Item = (f32, f32)> {
    (0..count).map(move |at| (start + f32::from(at) / f32::from(count)) * TAU).map(|angle| (angle.cos(), angle.sin()))
}
