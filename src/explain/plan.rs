//! An extension in players' words: its key puyos, its trigger, and the end of the chain that it adds to.

use super::suggestion::{Change, Suggestion, in_words, runs};
use crate::chain::order::Order;
use crate::game::field::Field;
use crate::game::rules::Rules;
use crate::message;
use crate::words::Message;

pub(crate) struct PlanParts {
    /// The chain, on the field with every puyo added.
    pub order: Order,
    /// The added puyos that pop in the first link. A field that starts by itself needs none.
    pub trigger: Vec<Change>,
    /// The other added puyos, without which the chain would stop early.
    keys: Vec<Change>,
}

impl PlanParts {
    /// `field` is the one that the extension adds its puyos to.
    pub(crate) fn new(field: &Field, extension: &Suggestion, rules: &Rules) -> Self {
        let mut field = field.clone();
        extension.changes.iter().for_each(|change| field.put(change.pos, change.after));
        let order = Order::new(field, rules);
        let is_trigger = |change: &Change| extension.branch.is_some() && order.link_of(change.pos) == Some(1);
        let (trigger, keys) = extension.changes.iter().copied().partition(is_trigger);
        Self { order, trigger, keys }
    }

    /// The puyos that it needs beyond a trigger, which may have three.
    pub(crate) fn cost(&self) -> usize {
        self.keys.len() + self.trigger.len().saturating_sub(3)
    }

    /// Such as `a red key puyo on column 1`.
    pub(crate) fn needs(&self) -> Message {
        let count = self.keys.len();
        match runs(&self.keys)[..] {
            [] => message!("plan.trigger", count = self.trigger.len()),

            [[key, ..]] => message!("plan.keys-on-column", count, color = key.after, column = key.pos.column()),
            [_, _] => message!("plan.keys-listed", count, puyos = in_words(&self.keys)),
            _ => message!("plan.keys", count),
        }
    }

    /// Such as `2 green on column 1`.
    #[cfg(feature = "render")]
    pub(crate) fn trigger_in_words(&self) -> Message {
        in_words(&self.trigger)
    }

    /// Such as `1 more at the head`. `None` unless the chain as it stands is a part of this one, link for link.
    #[cfg(feature = "render")]
    pub(crate) fn growth(&self, field: &Field, now: &Order) -> Option<Message> {
        // Links that are added at the head delay every puyo of the chain by the same number.
        let puyos = field.cells().filter(|(_, cell)| cell.color().is_some());
        let mut delays = puyos
            .filter_map(|(pos, _)| Some((pos, now.link_of(pos)?)))
            .map(|(pos, link)| self.order.link_of(pos)?.checked_sub(link));
        let head = delays.next()??;
        if !delays.all(|delay| delay == Some(head)) {
            return None;
        }
        let tail = self.order.report.outcome().chains().checked_sub(now.report.outcome().chains() + head)?;
        match (head, tail) {
            (0, 0) => None,
            (_, 0) => Some(message!("plan.head", head)),
            (0, _) => Some(message!("plan.tail", tail)),
            _ => Some(message!("plan.head-and-tail", head, tail)),
        }
    }
}
