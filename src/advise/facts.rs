//! What a placement does that can be shown on the field. Nothing here is an estimate.

use super::advice::AdvisedMove;
use super::beam::SPENT;
use super::reason::{Reason, Why};
use super::taste::{FULLER, heights, is_split};
use crate::chain::position::Position;
use crate::engine::bits::board::{Board, flood};
use crate::engine::bits::vector::Cells;
use crate::engine::bits::word::{WHOLE_FIELD, places};
use crate::forms::{Form, FormFit};
use crate::game::planes::Planes;

/// Shorter chains come and go while any shape is being built.
const SHORTEST_CHAIN_AT_STAKE: usize = 3;
/// A column is a tower if it stands this much higher than both its neighbours.
const TOWER: i32 = 4;
/// On a field with this many puyos, the sides must be filled to the top.
const NEARLY_FULL: u32 = 50;

/// The field on which the pair is placed.
pub(super) struct Ground {
    field: Planes,
    waiting: Waiting,
    form: Option<FormFit>,
}

/// The longest chain that up to two puyos of one colour would fire, and where they would go.
#[derive(Clone, Copy, Default)]
struct Waiting {
    links: usize,
    trigger: u128,
}

impl Waiting {
    fn in_field(field: &Planes) -> Self {
        let best = Position(*field).triggers(2).max_by_key(|(trigger, _, chain)| (chain.length(), 2 - trigger.puyos()));
        best.map_or(Self::default(), |(trigger, _, chain)| {
            let top = Board::of(field).occupied().plus(1) & 0xFFFF << (16 * (trigger.pos().column() - 1));
            Self { links: chain.length(), trigger: top }
        })
    }
}

impl Ground {
    pub(super) fn new(field: Planes, form: Option<Form>) -> Self {
        let form = form.and_then(|form| form.fit_on(&field)).or_else(|| Form::nearest_on(&field));
        Self { field, waiting: Waiting::in_field(&field), form }
    }

    /// The field as the pair has landed, and the cells of its puyos.
    fn landing(&self, each: &AdvisedMove) -> (Board<u128>, u128) {
        let landed = Board::of(&self.field.with_pair(each.pair, each.placement));
        (landed, landed.occupied() & !Board::of(&self.field).occupied())
    }

    pub(super) fn cells_of(&self, each: &AdvisedMove) -> u128 {
        self.landing(each).1
    }

    /// The groups that the pair's puyos are in.
    fn groups(&self, each: &AdvisedMove) -> [u128; 2] {
        let (landed, new) = self.landing(each);
        [each.pair.axis, each.pair.child]
            .map(|color| flood(new & landed.of_color(color), landed.of_color(color) & WHOLE_FIELD))
    }

    /// What is wrong with a placement, the gravest first. A fault matters only if another placement avoids it.
    pub(super) fn faults(&self, each: &AdvisedMove) -> Vec<Reason> {
        let ((landed, new), mut faults) = (self.landing(each), Vec::new());
        let mut add = |why: Why, cells: u128| faults.push(Reason { why, cells: places(cells).collect() });
        let puyos = Board::of(&self.field).occupied().count_ones();
        let popped = self.groups(each).into_iter().filter(|group| group.count_ones() >= 4).fold(0, |all, it| all | it);
        if each.loses() {
            add(Why::Loses, new);
        } else if each.chains >= SPENT {
            add(Why::FiredEarly { links: each.chains }, popped);
        } else if each.chains > 0 {
            add(Why::Pop { links: each.chains }, popped);
        } else {
            let left = Waiting::in_field(&each.after).links;
            if self.waiting.links >= SHORTEST_CHAIN_AT_STAKE && left + 2 <= self.waiting.links {
                add(Why::BuriedTrigger { links: self.waiting.links }, self.waiting.trigger | new);
            }
            if let Some(fit) =
                self.form.as_ref().filter(|fit| fit.missing().len() <= 2 && fit.shape.missing(landed).is_none())
            {
                add(Why::BrokenForm(fit.form()), fit.shape.cells() | new);
            }
            let heights = heights(&each.after);
            for column in places(new).map(|pos| pos.column()).take(1 + usize::from(each.placement.landings()[1].1 == 0))
            {
                let beside = [column.wrapping_sub(2), column].into_iter().filter_map(|at| heights.get(at)).max();
                let rows = heights[column - 1] - beside.copied().unwrap_or(0);
                if rows >= TOWER && puyos < NEARLY_FULL {
                    add(Why::Tower { column, rows: rows as usize }, landed.occupied() & 0xFFFF << (16 * (column - 1)));
                    break;
                }
            }
            if self.joins_nothing(each) {
                add(Why::JoinsNothing, new);
            }
        }
        if puyos < FULLER && is_split(&self.field, each.placement) {
            add(Why::Split, new);
        }
        faults
    }

    /// Whether neither puyo touches an older one of its colour, even at a corner or across one cell.
    fn joins_nothing(&self, each: &AdvisedMove) -> bool {
        let ((landed, new), old) = (self.landing(each), Board::of(&self.field));
        let is_near = |color| {
            let own = new & landed.of_color(color);
            let column = own | own.up() | own.down();
            (column.left() | column.right() | column.down()) & old.of_color(color) != 0
        };
        !is_near(each.pair.axis) && !is_near(each.pair.child)
    }

    /// The most that can be said for a placement.
    pub(super) fn merit(&self, each: &AdvisedMove) -> Reason {
        let ((landed, new), after) = (self.landing(each), Board::of(&each.after));
        let reason = |why: Why, cells: u128| Reason { why, cells: places(cells).collect() };
        let [first, second] = self.groups(each);
        if each.chains >= SPENT {
            return reason(Why::Fires { links: each.chains }, new);
        }
        if each.chains > 0 {
            let count = (landed.nuisance().count_ones() - after.nuisance().count_ones()) as usize;
            return reason(if count > 0 { Why::Digs { count } } else { Why::MakesRoom }, new);
        }
        if let Some(fit) = self.form.as_ref().and_then(|before| {
            before.form().fit_on(&each.after).filter(|fit| fit.missing().len() < before.missing().len())
        }) {
            let why = match fit.missing().len() {
                0 => Why::CompletesForm(fit.form()),
                missing => Why::BuildsForm { form: fit.form(), missing },
            };
            return reason(why, fit.shape.cells() & after.occupied());
        }
        let now = Waiting::in_field(&each.after);
        if now.links > self.waiting.links.max(1) {
            let is_at_tail = now.trigger == self.waiting.trigger && self.waiting.links > 1;
            return reason(
                if is_at_tail { Why::AddsTail { links: now.links } } else { Why::AddsLink { links: now.links } },
                new,
            );
        }
        let joined =
            [first, second].into_iter().filter(|group| group & !new != 0).max_by_key(|group| group.count_ones());
        if let Some(group) = joined {
            return reason(Why::Joins { puyos: group.count_ones() as usize }, group);
        }
        if now.links >= SHORTEST_CHAIN_AT_STAKE && now.links >= self.waiting.links {
            return reason(Why::KeepsTrigger { links: now.links }, now.trigger);
        }
        reason(Why::Prepares, new)
    }
}
