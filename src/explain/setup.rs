//! The moment that an explanation is about.

use super::suggestion::{Change, Suggestion};
use crate::chain::replay::replay_turns;
use crate::game::cell::{Cell, Color};
use crate::game::field::Field;
use crate::game::moves::Move;
use crate::game::rules::Rules;
use crate::score::outcome::Outcome;

/// The moment just before a chain.
#[derive(Clone)]
pub(super) struct Setup {
    pub field: Field,
    /// What sets the chain off. Without it, the chain starts by itself or not at all.
    pub trigger: Vec<Move>,
    /// The moves that lead to `field`. `None` if it starts by itself, so that no move can come first.
    earlier: Option<Vec<Move>>,
    /// Whether nothing pops in those.
    is_quiet: bool,
}

impl Setup {
    /// After these moves and their chains.
    pub(super) fn after(field: &Field, moves: &[Move], rules: &Rules) -> Self {
        let report = replay_turns(field, moves, rules, |_| {});
        let (field, is_quiet) = (report.outcome().field().clone(), report.links().is_empty());
        Self { field, trigger: Vec::new(), earlier: Some(moves.to_vec()), is_quiet }
    }

    /// Before the chain that the last of these moves sets off, or before the field's own.
    pub(super) fn before_last(field: &Field, moves: &[Move], rules: &Rules) -> Self {
        match moves {
            // A first move that finds a chain waiting makes, with it, a field that starts by itself.
            [earlier @ .., last]
                if !(earlier.is_empty() && rules.waits_for_move() && field.outcome(rules).chains() > 0) =>
            {
                Self { trigger: vec![last.clone()], ..Self::after(field, earlier, rules) }
            }
            _ => {
                let mut field = if rules.settles() { field.settled() } else { field.clone() };
                moves.iter().for_each(|played| drop(played.land(&mut field)));
                Self { field, trigger: Vec::new(), earlier: None, is_quiet: false }
            }
        }
    }

    pub(super) fn starts_by_itself(&self) -> bool {
        self.earlier.is_none()
    }

    pub(super) fn moves_played(&self) -> Option<usize> {
        self.earlier.as_ref().map(Vec::len)
    }

    /// The colours in play, and then others of their kind until there are `least`.
    pub(super) fn colors(&self, least: usize) -> Vec<Color> {
        let dropped = self.trigger.iter().flat_map(Move::puyos).map(|(_, cell)| cell);
        let mut colors: Vec<Color> =
            self.field.cells().map(|(_, cell)| cell).chain(dropped).filter_map(Cell::color).collect();
        colors.sort_unstable();
        colors.dedup();
        let is_plain = colors.iter().any(|color| color.is_plain());
        let spare = Color::ALL.into_iter().filter(|color| color.is_plain() == is_plain && !colors.contains(color));
        let spare: Vec<Color> = spare.take(least.saturating_sub(colors.len())).collect();
        [colors, spare].concat()
    }

    /// The suggestion to add these puyos, and then to play `trigger`.
    pub(super) fn adding(&self, added: &[Move], trigger: &[Move], outcome: &Outcome, is_reachable: bool) -> Suggestion {
        let (mut field, mut changes) = (self.field.clone(), Vec::new());
        for played in added {
            let landed = played.land(&mut field).landed;
            changes.extend(landed.into_iter().map(|pos| Change { pos, before: Cell::Empty, after: field.at(pos) }));
        }
        let own = [added, trigger].concat();
        let (field, moves, own_moves) = match &self.earlier {
            None => (Some(field), Vec::new(), 0),
            Some(earlier) if self.is_quiet => (None, [earlier, &own[..]].concat(), own.len()),
            Some(_) => (Some(self.field.clone()), own.clone(), own.len()),
        };
        let branch = self.moves_played().map(|moves_played| (moves_played, own_moves));
        Suggestion { changes, field, moves, branch, chains: outcome.chains(), score: outcome.score(), is_reachable }
    }

    /// The suggestion to change one puyo, which no player can do.
    pub(super) fn changing(&self, change: Change, field: Field, outcome: &Outcome) -> Suggestion {
        let (chains, score) = (outcome.chains(), outcome.score());
        Suggestion {
            changes: vec![change],
            field: Some(field),
            moves: self.trigger.clone(),
            branch: None,
            chains,
            score,
            is_reachable: false,
        }
    }
}
