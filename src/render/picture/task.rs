//! A puzzle's goal and pairs, as the headline of a picture.

use super::art::Sprite;
use super::drawing::{Drawing, text_width};
use super::theme::Role;
use crate::chain::script::Script;
use crate::game::cell::Cell;
use crate::game::step::Step;
use crate::message;
use crate::render::style::Style;

/// As many pairs as a headline draws. One of the game's deals repeats after this many.
pub(super) const MOST_PAIRS: usize = 128;

const PUYO: i32 = 22;
const GAP: i32 = 8;

/// Draws from `(left, top)` on, and returns the height that it took: 0 if there is no puzzle.
pub(super) fn draw(drawing: &mut Drawing, style: &Style, script: &Script, (left, top): (i32, i32), width: i32) -> i32 {
    let Some(goal) = script.task().into_iter().next() else { return 0 };
    let size = if width < 300 { 24 } else { 30 };
    let mut y = top + drawing.paragraph(left, top, size, width, Role::Accent, &style.say(&goal));
    let shown = &script.dealt[..script.dealt.len().min(MOST_PAIRS)];
    for row in shown.chunks(((width + GAP) / (PUYO + GAP)) as usize) {
        for (x, step) in (left..).step_by((PUYO + GAP) as usize).zip(row) {
            draw_step(drawing, step, x, y + GAP / 2);
        }
        y += 2 * PUYO + GAP;
    }
    if script.dealt.len() > shown.len() {
        drawing.text(
            left,
            y,
            PUYO,
            Role::Soft,
            &style.say(&message!("sheet.more-pairs", count = script.dealt.len() - shown.len())),
        );
        y += PUYO;
    }
    y - top
}

/// A pair stands as it is dealt, with the child above the axis. Nuisance has its number below it.
fn draw_step(drawing: &mut Drawing, step: &Step, x: i32, y: i32) {
    match step {
        Step::Pair { axis, child } => {
            drawing.sprite(x, y, PUYO, Sprite::alone((*child).into()));
            drawing.sprite(x, y + PUYO, PUYO, Sprite::alone((*axis).into()));
        }
        Step::Nuisance { counts } => {
            let count = total(counts).to_string();
            let room = text_width(&count, PUYO).min(PUYO);
            drawing.sprite(x, y, PUYO, Sprite::alone(Cell::Nuisance));
            drawing.fitted_text(x + (PUYO - room) / 2, y + PUYO, PUYO, room, Role::Soft, &count);
        }
    }
}

/// How many nuisance puyos a drop holds.
pub(super) fn total(counts: &[u8]) -> usize {
    counts.iter().map(|&count| usize::from(count)).sum()
}
