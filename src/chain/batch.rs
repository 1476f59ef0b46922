//! Many fields at once.

use std::cell::Cell;

use fearless_simd::Level;

use super::simulate::{outcome, simulate, simulate_on_grid};
use crate::engine::bits;
use crate::engine::bits::batch::{Batch, CAPACITY};
use crate::game::field::Field;
use crate::game::rules::Rules;
use crate::score::outcome::Outcome;

/// Gives [`simulate`](crate::simulate)'s outcome for each field, in order. From 64 fields on, they go through
/// the vector registers side by side, which is faster where those are 256 bits wide. It runs on the caller's thread,
/// as it is read, and that thread keeps 150 KB for its next batch.
///
/// ```
/// use puyo::{Field, Rules, simulate_batch};
///
/// let fields = [Field::from_line("RRRR")?, Field::from_line("RRRGGG")?];
/// let scores: Vec<u64> = simulate_batch(&fields, &Rules::game()).map(|outcome| outcome.score()).collect();
/// assert_eq!(scores, [40, 0]);
/// # Ok::<(), puyo::Error>(())
/// ```
#[inline]
pub fn simulate_batch<'a>(fields: &'a [Field], rules: &Rules) -> impl ExactSizeIterator<Item = Outcome> + use<'a> {
    let batch = (fields.len() >= FEWEST && rules.pop() == bits::POP)
        .then(|| SPARE.try_with(Cell::take).ok().flatten().unwrap_or_else(Batch::new));
    Outcomes { fields: fields.iter(), slot: CAPACITY, batch, rules: rules.clone() }
}

/// Fewer fields are quicker one by one.
const FEWEST: usize = 64;

thread_local! {
    /// Clearing 150 KB for every call would cost more than a small batch does.
    static SPARE: Cell<Option<Box<Batch>>> = const { Cell::new(None) };
}

struct Outcomes<'a> {
    fields: std::slice::Iter<'a, Field>,
    /// The next field's place in the batch.
    slot: usize,
    batch: Option<Box<Batch>>,
    rules: Rules,
}

impl Iterator for Outcomes<'_> {
    type Item = Outcome;

    #[inline(always)]
    fn next(&mut self) -> Option<Outcome> {
        let rest = self.fields.as_slice();
        let field = self.fields.next()?;
        // Lending out a part of `self` would keep all of it in memory, so calls get a copy of the rules.
        let Some(batch) = &mut self.batch else { return Some(simulate(field, &self.rules.clone())) };
        if self.slot == CAPACITY {
            batch.run(Level::new(), rest, &self.rules.clone());
            self.slot = 0;
        }
        self.slot += 1;
        Some(match field.planes() {
            Some(planes) => outcome(field, &self.rules, &batch.ending(self.slot - 1, planes)),
            None => *simulate_on_grid(field, &self.rules.clone()),
        })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.fields.size_hint()
    }
}

impl ExactSizeIterator for Outcomes<'_> {}

impl Drop for Outcomes<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        keep_for_later(self.batch.take());
    }
}

/// Out of line, so that `drop` is small enough to be inlined everywhere.
#[inline(never)]
fn keep_for_later(batch: Option<Box<Batch>>) {
    if batch.is_some() {
        // A thread that is ending has no more use for it.
        let _ = SPARE.try_with(|spare| spare.set(batch));
    }
}
