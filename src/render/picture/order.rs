//! A chain in one small picture: each puyo wears the number of the link that erases it.

use super::art::Sprite;
use super::drawing::{Drawing, text_width};
use super::shape::Rgb;
use super::sheet::Band;
use super::well::{Well, cell_sprite, occupied};
use crate::chain::fold::{Detail, Frames};
use crate::chain::frame::Mark;
use crate::chain::trace::trace;
use crate::explain::Explanation;
use crate::game::cell::Cell;
use crate::message;
use crate::render::style::Style;

const MARGIN: i32 = 12;
const HEADING: i32 = 42;
const NARROWEST: i32 = 224;

/// The picture's width, and all of it as one band.
pub(super) fn draw(style: &Style, explanation: &Explanation) -> (i32, Band) {
    let whole = explanation.field();
    let field =
        whole.resized(whole.width(), (whole.highest_row() + 1).min(whole.height())).unwrap_or_else(|| whole.clone());
    let frames = Frames::new(trace(&field, &[], &explanation.rules).expect("there are no moves"), Detail::Steps);
    let (frame, well) = (frames.frame(), Well::new(&field, 36, 2048));
    let width = well.width().max(NARROWEST) + 2 * MARGIN;
    let well = well.at((width - well.width()) / 2, HEADING);

    let outcome = explanation.report().outcome();
    let words = style.say(&message!("order.result", links = outcome.chains(), score = outcome.score()));
    let mut drawing = Drawing::default();
    drawing.fitted_text(MARGIN, 8, 26, width - 2 * MARGIN, Rgb::GOLD, &words);
    well.draw_empty(&mut drawing, frame);
    for pos in occupied(&field) {
        let link = explanation.link_of(pos);
        let sprite =
            match cell_sprite(&field, &explanation.rules, pos, false, |other| explanation.link_of(other) == link) {
                Sprite::Cell { cell: Cell::Puyo(color), joins, .. } if link.is_some() => Sprite::Body { color, joins },
                sprite => sprite,
            };
        well.put(&mut drawing, pos, sprite);
        if let (Some(link), Sprite::Body { .. }) = (link, sprite) {
            let ((x, y), number, size) = (well.corner(pos), link.to_string(), well.cell * 5 / 6);
            let room = text_width(&number, size).min(well.cell * 3 / 4);
            drawing.fitted_text(x + (well.cell - room) / 2, y + well.cell / 8, size, room, Rgb::INK, &number);
        }
    }
    explanation.dropped.iter().for_each(|&pos| well.put(&mut drawing, pos, Sprite::Mark(Mark::Fell)));
    (width, Band { top: 0, height: HEADING + well.height() + MARGIN, parts: vec![(words, drawing)] })
}
