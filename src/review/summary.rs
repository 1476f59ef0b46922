//! A game as a whole.

use super::reviewed_move::ReviewedMove;
use crate::advise::Grade;
use crate::explain::PlanParts;
use crate::forms::{Form, FormFit};
use crate::game::field::Field;
use crate::game::pos::Pos;

const MOST_MOMENTS: usize = 3;

/// What the moves of a [`Review`](crate::Review) add up to.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Summary {
    /// The forms that stood complete after any move, in the order in which they were built.
    pub forms: Vec<FormFit>,
    /// How many pairs were played.
    pub pairs: usize,
    /// How many of them split.
    pub splits: usize,
    /// How many were judged to be loose.
    pub loose: usize,
    /// How many were judged to be mistakes.
    pub mistakes: usize,
    /// In the fullest field that a move left without losing, the share of the coloured puyos that its built chain
    /// pops, from 0 to 1.
    pub efficiency: f64,
    /// The numbers, from 1, of up to three moves to retry: the faulty ones that lose most, in the order of the game.
    pub moments: Vec<usize>,
}

impl Summary {
    pub(super) fn new(moves: &[ReviewedMove]) -> Self {
        let mut forms: Vec<FormFit> = Vec::new();
        for fit in moves.iter().flat_map(|each| Form::standing_in(each.field_after())) {
            if forms.iter().all(|known| known.form() != fit.form()) {
                forms.push(fit);
            }
        }
        let mut faults =
            Vec::from_iter((1..).zip(moves).filter_map(|(number, each)| Some((number, each.judgement()?))));
        faults.retain(|(_, judgement)| judgement.grade() != Grade::Good);
        faults.sort_by(|(_, one), (_, other)| other.loss().total_cmp(&one.loss()));
        let mut moments = Vec::from_iter(faults.iter().take(MOST_MOMENTS).map(|&(number, _)| number));
        moments.sort_unstable();
        let mistakes = faults.iter().filter(|(_, judgement)| judgement.grade() == Grade::Mistake).count();
        // Nothing can be fired in a field that is lost, however well it was built.
        let alive = moves.iter().filter(|each| !each.field_after().is_lost());
        let fullest = alive.max_by_key(|each| (coloured(each.field_after()).count(), each.built()));
        Self {
            forms,
            pairs: moves.iter().filter(|each| each.played().placement().is_some()).count(),
            splits: moves.iter().filter(|each| each.is_split()).count(),
            loose: faults.len() - mistakes,
            mistakes,
            efficiency: fullest.map_or(0.0, efficiency),
            moments,
        }
    }
}

fn coloured(field: &Field) -> impl Iterator<Item = Pos> {
    field.cells().filter(|(_, cell)| cell.color().is_some()).map(|(pos, _)| pos)
}

fn efficiency(each: &ReviewedMove) -> f64 {
    let (field, Some(plan)) = (each.field_after(), each.plan()) else { return 0.0 };
    let order = PlanParts::new(field, plan, &each.rules_after).order;
    let popped = coloured(field).filter(|&pos| order.link_of(pos).is_some()).count();
    popped as f64 / coloured(field).count().max(1) as f64
}
