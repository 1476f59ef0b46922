//! A game's review as JSON.

use anyhow::Result;
use puyo::{Event, RemarkKind, ReviewSearch, ReviewedMove, Rules};
use serde_json::{Value, json};

use crate::picture;
use crate::source::Source;
use crate::workbench::english::place_of;

/// The work between two reports of progress.
const SLICE: u32 = 20_000;

/// It gives its progress after each slice. The moves come as soon as they are measured, and the comparisons last.
pub struct Reviewing {
    search: Option<ReviewSearch>,
    rules: Rules,
    /// How many moves the game has, until they have been given.
    moves_due: Option<usize>,
}

impl Reviewing {
    pub fn new(source: &Source) -> Result<Self> {
        let scene = source.record()?.scene;
        let rules = scene.rules().clone().with_hidden_row_by_default();
        let search = ReviewSearch::new(scene.field(), scene.moves(), &rules)?;
        Ok(Self { search: Some(search), rules, moves_due: Some(scene.moves().len()) })
    }

    fn measured(&self, reviewed: &[ReviewedMove]) -> Value {
        let moves = reviewed.iter().map(|each| {
            let is_bad = |kind| !matches!(kind, RemarkKind::Extended | RemarkKind::Kept | RemarkKind::AfterLoss);
            json!({
                "played": self.landing(each),
                "better": each.better().map(|better| self.landing(better)),
                "step": each.played().step().as_ref().map(picture::of_step),
                "remark": each.remark().map(ToString::to_string),
                "isFlagged": each.remark().is_some_and(|remark| is_bad(remark.kind())),
            })
        });
        let shape = reviewed.first().map(|first| picture::shape(first.field_before(), &self.rules));
        json!({ "shape": shape, "moves": Vec::from_iter(moves) })
    }

    /// The field as the move lands, before anything pops, and what the move achieved.
    fn landing(&self, each: &ReviewedMove) -> Value {
        let rules = self.rules.clone().with_wait_for_move(true);
        let mut events =
            puyo::trace(each.field_before(), std::slice::from_ref(each.played()), &rules).into_iter().flatten();
        let picture = events.find_map(|event| match event {
            Event::Move { landed, field, .. } => Some(json!({
                "sprites": picture::of_field(&field, &rules, |_| 0),
                "outlines": Vec::from_iter(landed.into_iter().map(picture::place)),
            })),
            _ => None,
        });
        let (fired, waiting, built) = (each.chains(), each.potential(), each.built());
        json!({ "place": place_of(each.played()), "picture": picture, "fired": fired, "waiting": waiting, "built": built })
    }
}

impl Iterator for Reviewing {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        let has_ended = self.search.as_mut()?.advance(SLICE);
        let search = self.search.as_ref()?;
        if self.moves_due.take_if(|count| *count == search.moves().len()).is_some() {
            return Some(self.measured(search.moves()));
        }
        if !has_ended {
            let share_of_moves = self.moves_due.map(|count| search.moves().len() as f64 / count as f64);
            return Some(json!({ "progress": share_of_moves.unwrap_or(search.progress()) }));
        }
        let review = self.search.take()?.finish();
        let comparisons = review.coach().map(ToString::to_string).into_iter().chain([review.hindsight().to_string()]);
        Some(json!({ "comparisons": Vec::from_iter(comparisons) }))
    }
}
