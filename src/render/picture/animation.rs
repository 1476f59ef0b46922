//! Each frame of a trace becomes a few timed images: puyos flash, burst and fall.

use super::art::{BURST_STAGES, Sprite};
use super::drawing::{Drawing, text_width};
use super::task;
use super::theme::Role;
use super::well::{self, Well, cell_sprite, occupied};
use crate::chain::frame::{Frame, Mark, Stage};
use crate::chain::script::Script;
use crate::game::cell::Cell;
use crate::game::pos::Pos;
use crate::message;
use crate::render::style::Style;
use crate::words::{Message, Say};

const MARGIN: i32 = 14;
const HEADER: i32 = 52;
const FOOTER: i32 = 54;
const NARROWEST: i32 = 252;

/// In hundredths of a second, as GIF counts.
pub(super) type Delay = u16;

pub(super) struct Animation<'a> {
    style: &'a Style,
    well: Well,
    /// The caption and a puzzle's goal and pairs, which stay above everything else, and their height.
    headline: Drawing,
    top: i32,
    pub width: i32,
    pub height: i32,
}

impl<'a> Animation<'a> {
    pub(super) fn new(style: &'a Style, script: &Script) -> Self {
        let well = Well::new(&script.start, 36, 768);
        let width = (well.width() + 2 * MARGIN).max(NARROWEST);
        let mut headline = Drawing::new(style);
        let mut top = headline.set_caption((MARGIN, 10), 24, width - 2 * MARGIN, false, &style.caption);
        top += task::draw(&mut headline, style, script, (MARGIN, top + 8), width - 2 * MARGIN);
        let well = well.at((width - well.width()) / 2, top + HEADER);
        Self { style, well, headline, top, width, height: well.y + well.height() + FOOTER }
    }

    /// Calls `show` with each image of a frame, and how long it stays.
    pub(super) fn play<E>(
        &self,
        frame: &Frame,
        mut show: impl FnMut(&Drawing, Delay) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut image = |delay: Delay, draw: &dyn Fn(&mut Drawing)| {
            let mut drawing = Drawing::new(self.style);
            self.well.draw_empty(&mut drawing, &frame.field, &frame.script.rules);
            draw(&mut drawing);
            self.draw_words(&mut drawing, frame);
            show(&drawing, delay)
        };
        let still =
            |drawing: &mut Drawing| well::sprites(frame).for_each(|(pos, sprite)| self.well.put(drawing, pos, sprite));
        let unlit =
            |drawing: &mut Drawing| self.draw_cells(drawing, frame, |pos| Some(unlit_sprite(frame, pos, |_| true)));
        match frame.stage {
            Stage::Start | Stage::End => image(100, &still),
            Stage::Search | Stage::SearchReturn | Stage::Walk | Stage::WalkReturn => image(14, &still),
            Stage::Searched | Stage::Walked => image(70, &still),
            Stage::Erase => {
                image(6, &unlit)?;
                image(8, &still)?;
                image(6, &unlit)?;
                image(16, &still)?;
                (0..BURST_STAGES).try_for_each(|stage| image(5, &|drawing| self.draw_burst(drawing, frame, stage)))
            }
            Stage::Settle | Stage::Move | Stage::Fall => {
                let furthest = frame.falls.iter().map(|(from, to)| from.row() - to.row()).max().unwrap_or(0) as f32;
                // Under gravity, time grows with the square root of distance.
                let images = (4.0 * furthest.sqrt()).min(9.0) as i32;
                for at in 1..images {
                    let rows = furthest * (at as f32 / images as f32).powi(2);
                    image(3, &|drawing| self.draw_fall(drawing, frame, rows))?;
                }
                image(14, &unlit)
            }
        }
    }

    fn draw_cells(&self, drawing: &mut Drawing, frame: &Frame, sprite: impl Fn(Pos) -> Option<Sprite>) {
        for pos in occupied(&frame.field) {
            sprite(pos).into_iter().for_each(|sprite| self.well.put(drawing, pos, sprite));
        }
    }

    fn draw_burst(&self, drawing: &mut Drawing, frame: &Frame, stage: u8) {
        self.draw_cells(drawing, frame, |pos| {
            Some(match frame.mark(pos) {
                Some(Mark::Erased) => Sprite::Burst(frame.field.at(pos), stage),
                Some(Mark::Cracked) => Sprite::alone(Cell::Nuisance),
                _ => unlit_sprite(frame, pos, |_| true),
            })
        });
    }

    /// The moment when everything that falls has come down by `rows`, or has landed.
    fn draw_fall(&self, drawing: &mut Drawing, frame: &Frame, rows: f32) {
        let mut lifts = vec![0; frame.flags.len()];
        for &(from, to) in &frame.falls {
            let left = ((from.row() - to.row()) as f32 - rows).max(0.0);
            lifts[frame.field.index(to)] = (left * self.well.cell as f32) as i32;
        }
        let lift = |pos: Pos| lifts[frame.field.index(pos)];
        for pos in occupied(&frame.field) {
            let (x, y) = self.well.corner(pos);
            let falls_along =
                |other: Pos| lift(other) == lift(pos) && (lift(pos) == 0 || other.column() == pos.column());
            drawing.sprite(x, y - lift(pos), self.well.cell, unlit_sprite(frame, pos, falls_along));
        }
    }

    fn draw_words(&self, drawing: &mut Drawing, frame: &Frame) {
        // This also covers the puyos of a move that are still above the field.
        drawing.rect(0, 0, self.width, self.top + HEADER, Role::Page);
        drawing.add(&self.headline);
        let (chain, score) = (frame.chain.to_string(), frame.score.to_string());
        let role = if frame.chain > 0 { Role::Accent } else { Role::Soft };
        drawing.text(MARGIN - 2, self.top + 6, 46, role, &chain);
        let label_x = MARGIN + text_width(&chain, 46) + 1;
        let label = self.style.say(&message!("sheet.counter"));
        drawing.text(label_x, self.top + 22, 24, role, &label);
        let room = self.width - MARGIN - label_x - text_width(&(label + " "), 24);
        drawing.fitted_text(
            self.width - MARGIN - text_width(&score, 28).min(room),
            self.top + 19,
            28,
            room,
            Role::Text,
            &score,
        );

        // A fall is too quick to read under, so the link's own words stay.
        let lines = match (&frame.stage, frame.link()) {
            _ if frame.milestone().is_some() => [frame.title_message(), Message::series(frame.full_captions())],
            (Stage::Fall, _) if frame.field.is_empty() => {
                [message!("sheet.all-clear"), message!("sheet.sent", count = frame.nuisance)]
            }
            (Stage::Erase | Stage::Fall, Some(link)) => [link.message(), crate::chain::frame::formula(link)],
            // The last caption is the decision, which is too long to share its line.
            _ if frame.is_deciding => {
                let mut captions = frame.caption_messages();
                [captions.remove(0), captions.remove(captions.len() - 1)]
            }
            _ => [frame.title_message(), Message::series(frame.full_captions())],
        };
        for ((y, role), line) in [(FOOTER - 6, Role::Text), (FOOTER - 28, Role::Soft)].into_iter().zip(lines) {
            drawing.fitted_text(MARGIN, self.height - y, 21, self.width - 2 * MARGIN, role, &self.style.say(&line));
        }
    }
}

fn unlit_sprite(frame: &Frame, pos: Pos, at_rest: impl Fn(Pos) -> bool) -> Sprite {
    cell_sprite(&frame.field, &frame.script.rules, pos, false, at_rest)
}
