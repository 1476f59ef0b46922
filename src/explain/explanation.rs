//! The facts about one chain.

use std::cmp::Reverse;

use super::near_miss::{NearMiss, near_misses};
use super::plan::PlanParts;
use super::setup::Setup;
use super::suggestion::Suggestion;
use crate::chain::order::Order;
use crate::game::field::Field;
use crate::game::pos::Pos;
use crate::game::rules::Rules;
use crate::score::link::Link;
use crate::score::outcome::{Outcome, Report};
use crate::words::Message;

/// The facts about one chain. Made by [`explain`](crate::explain).
#[derive(Clone, Debug)]
pub struct Explanation {
    given: Outcome,
    triggers: Vec<Suggestion>,
    pub(crate) order: Order,
    near_misses: Vec<NearMiss>,
    pub(super) extensions: Vec<Suggestion>,
    pub(super) fixes: Vec<Suggestion>,
    pub(super) stopped_at: Option<Message>,
    /// The same in English, since [`Self::stopped_at`] lends it.
    stopped_at_text: Option<String>,
    pub(crate) rules: Rules,
    /// The field before the trigger, and the number of moves that lead to it.
    pub(crate) before: (Field, Option<usize>),
    /// The puyos of the move or trigger.
    #[cfg_attr(not(feature = "render"), expect(dead_code))]
    pub(crate) dropped: Vec<Pos>,
}

impl Explanation {
    /// Follows the chain of a setup. Extensions and fixes are added later.
    pub(super) fn new(given: Outcome, setup: &Setup, triggers: Vec<Suggestion>, rules: &Rules) -> Self {
        let (mut primed, mut dropped) = (setup.field.clone(), Vec::new());
        for played in &setup.trigger {
            dropped.extend(played.land(&mut primed).landed);
        }
        let order = Order::new(primed, rules);
        Self {
            given,
            triggers,
            near_misses: near_misses(&order, rules),
            order,
            extensions: Vec::new(),
            fixes: Vec::new(),
            stopped_at: None,
            stopped_at_text: None,
            rules: rules.clone(),
            before: (setup.field.clone(), setup.moves_played()),
            dropped,
        }
    }

    /// What the field and moves do as they were given.
    pub fn given(&self) -> &Outcome {
        &self.given
    }

    /// If the chain is still waiting: the ways to fire it with any pair, or with one to three puyos of
    /// one colour in one column. The [reachable](Suggestion::is_reachable) ones come first; then by
    /// chain, score and fewest puyos. More puyos than it takes to fire the field are listed only if
    /// they make a longer chain.
    pub fn triggers(&self) -> &[Suggestion] {
        &self.triggers
    }

    /// The field as the explained chain begins: settled, and with its trigger landed.
    pub fn field(&self) -> &Field {
        &self.order.field
    }

    /// The explained chain.
    pub fn report(&self) -> &Report {
        &self.order.report
    }

    /// The link in which a cell of [`field`](Self::field) is erased, or `None` if it is left over.
    pub fn link_of(&self, pos: Pos) -> Option<usize> {
        self.order.link_of(pos)
    }

    /// The groups that are one short of popping at the end, the likeliest next link first.
    pub fn near_misses(&self) -> &[NearMiss] {
        &self.near_misses
    }

    /// The links in which separate groups pop together, and which could so have been two.
    pub fn joint_links(&self) -> impl Iterator<Item = &Link> {
        self.order.joint_links()
    }

    /// A few different ways to make the chain longer by adding puyos, longest first. None of up to five
    /// puyos does better, unless the search [stopped](Self::stopped_at). The last puyo is the trigger,
    /// except in a field that starts by itself.
    pub fn extensions(&self) -> &[Suggestion] {
        &self.extensions
    }

    /// The chain that is being built, if it is well beyond the one that a trigger would fire now. It is the
    /// reachable [extension](Self::extensions) that gains the most, where two key puyos cost as much as a link gains.
    /// `None` if no extension is worth its puyos, or if the field or a move has fired the chain.
    pub fn plan(&self) -> Option<&Suggestion> {
        let links_now = self.report().outcome().chains();
        if self.triggers.is_empty() && links_now > 0 {
            return None;
        }
        let gain = |extension: &Suggestion| {
            let cost = PlanParts::new(&self.before.0, extension, &self.rules).cost();
            (2 * (extension.chains - links_now)).saturating_sub(cost)
        };
        // Any four puyos of a colour make one link, which is no plan.
        let plans = self.extensions.iter().filter(|extension| extension.is_reachable && extension.chains > 1);
        let gains = plans.map(|extension| (gain(extension), extension)).filter(|&(gain, _)| gain > 0);
        gains.min_by_key(|&(gain, extension)| (Reverse(gain), extension.changes.len())).map(|(_, best)| best)
    }

    /// The smallest changes that make the chain longer: one or two puyos added on top, or one
    /// recoloured or removed. By chain, then fewest changes, then score.
    pub fn fixes(&self) -> &[Suggestion] {
        &self.fixes
    }

    /// On a large field the search for suggestions is bounded. If it met that bound, or was
    /// [finished](crate::ExplanationSearch::finish) early, this says where it stopped, in words.
    pub fn stopped_at(&self) -> Option<&str> {
        self.stopped_at_text.as_deref()
    }

    /// The same as [`Self::stopped_at`], for the front ends, which put it into their own language.
    #[doc(hidden)]
    pub fn stopping_place(&self) -> Option<&Message> {
        self.stopped_at.as_ref()
    }

    pub(super) fn stop_at(&mut self, place: Option<Message>) {
        self.stopped_at_text = place.as_ref().map(Message::to_string);
        self.stopped_at = place;
    }
}
