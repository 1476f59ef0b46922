//! A chain in one small picture: each puyo wears the number of the link that erases it.

use std::io;
use std::sync::Arc;

use super::art::Sprite;
use super::drawing::{Drawing, text_width};
use super::sheet::{Band, MOST_PIXELS};
use super::task;
use super::theme::Role;
use super::well::{Well, cell_sprite, occupied};
use crate::chain::event::Event;
use crate::chain::order::Order;
use crate::chain::replay::field_after;
use crate::chain::script::Script;
use crate::chain::trace::Trace;
use crate::explain::{Explanation, best_trigger};
use crate::game::cell::Cell;
use crate::game::coords::Coords;
use crate::game::field::Field;
use crate::game::pos::Pos;
use crate::game::rules::Rules;
use crate::message;
use crate::render::style::{Style, longest_chain};
use crate::score::link::Link;
use crate::score::outcome::Report;

const CELL: i32 = 48;
const MARGIN: i32 = 24;
const NARROWEST: i32 = 296;
const HEADING: i32 = 38;
const SMALL_TEXT: i32 = 22;
const CAPTION: i32 = 26;

/// What a diagram shows.
pub(in crate::render) struct Diagram {
    order: Order,
    rules: Rules,
    score: u64,
    trigger: Option<Trigger>,
    /// For a puzzle's goal and pairs.
    script: Option<Arc<Script>>,
}

struct Trigger {
    puyos: Vec<Pos>,
    /// `None` if nobody has played it.
    move_number: Option<usize>,
}

impl Diagram {
    /// The longest chain that pops or, if none does, the one that waits. The report is that of the trace as it is.
    pub(in crate::render) fn of_trace(trace: &Trace) -> (Self, Report) {
        let script = &trace.script;
        let Some(Event::End { report }) = Trace::new(Arc::clone(script)).last() else {
            unreachable!("a trace ends with its report")
        };
        let last_field = report.outcome().field();
        let diagram = match longest_chain(&report) {
            Some(last_link) => Self::played(script, &report, last_link.moves_played()),
            // A trigger that is none of a puzzle's pairs would mislead whoever tries to solve it.
            None if script.goal.is_some() => Self::new(last_field.clone(), &script.rules, None),
            None => Self::waiting(last_field, &script.rules)
                .unwrap_or_else(|| Self::new(last_field.clone(), &script.rules, None)),
        };
        (Self { script: Some(Arc::clone(script)), ..diagram }, report)
    }

    pub(in crate::render) fn of_explanation(explanation: &Explanation) -> Self {
        let is_played = explanation.triggers().is_empty();
        let move_number = explanation.before.1.filter(|_| is_played).map(|earlier| earlier + 1);
        let trigger = Trigger { puyos: explanation.dropped.clone(), move_number };
        Self::new(explanation.field().clone(), &explanation.rules, Some(trigger))
    }

    fn new(field: Field, rules: &Rules, trigger: Option<Trigger>) -> Self {
        let order = Order::new(field, rules);
        let trigger = trigger.filter(|trigger| !trigger.puyos.is_empty() && !order.report.links().is_empty());
        Self { score: order.report.outcome().score(), order, rules: rules.clone(), trigger, script: None }
    }

    fn played(script: &Script, report: &Report, moves_played: usize) -> Self {
        let trigger = script.moves[..moves_played].split_last().map(|(played, earlier)| Trigger {
            puyos: played.land(&mut field_after(&script.start, earlier, &script.rules)).landed,
            move_number: Some(moves_played),
        });
        // Only the game's own links know of a bonus for an earlier all clear.
        let score = report.links().iter().filter(|link| link.moves_played() == moves_played).map(Link::score).sum();
        Self { score, ..Self::new(script.field_before_chain(moves_played), &script.rules, trigger) }
    }

    fn waiting(field: &Field, rules: &Rules) -> Option<Self> {
        let (mut field, rules) = rules.with_room(field);
        // Any puyo pops with three more of its colour, which is not a chain that someone has built.
        let best = best_trigger(&field, &rules).filter(|best| best.chains() > 1 || best.changes().len() == 1)?;
        let puyos = best.moves().iter().flat_map(|played| played.land(&mut field).landed).collect();
        Some(Self::new(field, &rules, Some(Trigger { puyos, move_number: None })))
    }

    /// The picture's width, and all of it as one band.
    pub(super) fn draw(&self, style: &Style) -> io::Result<(i32, Band)> {
        let field = &self.order.field;
        let well = Well::new(field, CELL, 2048).cropped(field.highest_row());
        let inner = well.width().max(NARROWEST);
        let (mut drawing, mut words, mut y) = (Drawing::new(style), Vec::new(), MARGIN - 8);

        if let Some(script) = self.script.as_ref().filter(|script| script.goal.is_some()) {
            y += task::draw(&mut drawing, style, script, (MARGIN, y), inner) + 4;
            words.extend(style.say_each(&script.task()));
        }
        if let links @ 1.. = self.order.report.links().len() {
            let chain = style.say(&message!("order.chain", links));
            let points = style.say(&message!("order.points", score = self.score));
            drawing.text(MARGIN - 2, y, HEADING, Role::Accent, &chain);
            let room = text_width(&points, SMALL_TEXT + 2).min(inner - text_width(&chain, HEADING) - 8);
            drawing.fitted_text(MARGIN + inner - room, y + 10, SMALL_TEXT + 2, room, Role::Soft, &points);
            words.extend([chain, points]);
            y += HEADING;
        }

        let has_arrow_on_top = self.arrows().any(|pos| pos.row() == field.highest_row());
        let headroom = if has_arrow_on_top { well.cell * 5 / 8 } else { well.cell / 8 };
        let well = well.at(MARGIN + (inner - well.width()) / 2, y + 6 + headroom);
        well.draw_empty(&mut drawing, field, &self.rules);
        well.open_top(&mut drawing, headroom);
        self.draw_puyos(&mut drawing, well);
        y = well.y + well.height() + 3;
        y += draw_ruler(&mut drawing, style, well, field, y);

        if let Some(trigger) = &self.trigger {
            let label = style.say(&match trigger.move_number {
                Some(number) => message!("order.trigger-played", number),
                None => message!("order.trigger"),
            });
            let left = MARGIN + (inner - SMALL_TEXT - 4 - text_width(&label, SMALL_TEXT)) / 2;
            drawing.sprite(left, y + 2, SMALL_TEXT, Sprite::Arrow);
            drawing.text(left + SMALL_TEXT + 4, y + 4, SMALL_TEXT, Role::Soft, &label);
            words.push(label);
            y += SMALL_TEXT + 6;
        }
        if !style.caption.is_empty() {
            y += 8 + drawing.set_caption((MARGIN, y + 8), CAPTION, inner, true, &style.caption);
            words.insert(0, style.caption.clone());
        }

        let (width, height) = (inner + 2 * MARGIN, y + MARGIN - 10);
        if style.pixels(width, height) > MOST_PIXELS {
            return Err(style.refusal(&message!("refusal.too-large", millions = MOST_PIXELS / 1_000_000)));
        }
        if words.is_empty() {
            words.push(style.say(&message!("sheet.nothing-pops")));
        }
        Ok((width, Band { top: 0, height, parts: vec![(words.join("; "), drawing)] }))
    }

    fn draw_puyos(&self, drawing: &mut Drawing, well: Well) {
        let field = &self.order.field;
        for pos in occupied(field) {
            let link = self.order.link_of(pos);
            let is_joined = |other: Pos| self.order.link_of(other) == link && !self.is_ghost(other);
            let (sprite, number) = match cell_sprite(field, &self.rules, pos, false, is_joined) {
                Sprite::Cell { cell: Cell::Puyo(color), .. } if self.is_ghost(pos) => (Sprite::Ghost(color), link),
                Sprite::Cell { cell: Cell::Puyo(color), joins, .. } if link.is_some() => {
                    (Sprite::Body { color, joins }, link)
                }
                sprite => (sprite, None),
            };
            well.put(drawing, pos, sprite);
            if let Some(number) = number {
                let ((x, y), cell) = (well.corner(pos), well.cell);
                let role = if self.is_ghost(pos) { Role::Text } else { Role::Ink };
                drawing.centred_text(x + cell / 2, y + cell / 6, cell * 3 / 4, cell * 2 / 3, role, &number.to_string());
            }
        }
        for pos in self.arrows() {
            let ((x, y), size) = (well.corner(pos), (well.cell * 5 / 8).max(1));
            drawing.sprite(x + (well.cell - size) / 2, y - size, size, Sprite::Arrow);
        }
    }

    /// Whether it belongs to a trigger that nobody has played.
    fn is_ghost(&self, pos: Pos) -> bool {
        self.trigger.as_ref().is_some_and(|trigger| trigger.move_number.is_none() && trigger.puyos.contains(&pos))
    }

    /// The trigger's top puyo in each of its columns.
    fn arrows(&self) -> impl Iterator<Item = Pos> {
        let puyos = self.trigger.iter().flat_map(|trigger| &trigger.puyos);
        puyos.copied().filter(|pos| pos.row() == self.order.field.top(pos.column()))
    }
}

/// The numbers of the columns, if they have room. Returns their height.
fn draw_ruler(drawing: &mut Drawing, style: &Style, well: Well, field: &Field, y: i32) -> i32 {
    if well.cell < SMALL_TEXT {
        return 0;
    }
    for column in 1..=field.width() {
        let x = well.corner(Pos::new(column, 1)).0 + well.cell / 2;
        let number = if style.coords == Coords::Array { column - 1 } else { column };
        drawing.centred_text(x, y, SMALL_TEXT - 4, well.cell, Role::Soft, &number.to_string());
    }
    SMALL_TEXT - 2
}
