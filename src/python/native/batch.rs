//! Many boards at once, without the GIL. `puyo/_batch.py` checks the shapes and makes the arrays that are filled here.

use numpy::{PyReadonlyArrayDyn, PyReadwriteArrayDyn};
use puyo::numbers::{self, Numbers};
use puyo::{Field, Pair, Placement, Position, Rules, Side};
use pyo3::prelude::*;

use crate::errors::refusal;
use crate::position::{PLACEMENTS, legal_mask};

pub type Input<'py, T> = PyReadonlyArrayDyn<'py, T>;
pub type Output<'py, T> = PyReadwriteArrayDyn<'py, T>;

/// So many fields stay in the processor's cache between their conversion and their simulation.
const CHUNK: usize = 512;
const ALL: usize = Placement::COUNT;

#[pyfunction]
pub fn simulate_batch(
    py: Python<'_>,
    boards: Input<'_, u8>,
    mut chains: Output<'_, i64>,
    mut scores: Output<'_, i64>,
    mut finals: Output<'_, u8>,
) -> PyResult<()> {
    let boards: &[Numbers] = boards.as_slice()?.as_chunks().0;
    let (chains, scores) = (chains.as_slice_mut()?, scores.as_slice_mut()?);
    let finals: &mut [Numbers] = finals.as_slice_mut()?.as_chunks_mut().0;
    py.detach(|| {
        let mut fields = Vec::with_capacity(CHUNK);
        for (chunk, first) in boards.chunks(CHUNK).zip((0..).step_by(CHUNK)) {
            fields.clear();
            for (board, index) in chunk.iter().zip(first..) {
                fields.push(field_of(board, index)?);
            }
            for (outcome, index) in puyo::simulate_batch(&fields, &Rules::game()).zip(first..) {
                (chains[index], scores[index]) = (outcome.chains() as i64, outcome.score() as i64);
                numbers::write(outcome.field(), &mut finals[index]);
            }
        }
        Ok(())
    })
}

/// `chains` and `scores` must hold zeros.
#[pyfunction]
pub fn afterstates(
    py: Python<'_>,
    boards: Input<'_, u8>,
    pairs: Input<'_, u8>,
    mut legal: Output<'_, bool>,
    mut chains: Output<'_, i64>,
    mut scores: Output<'_, i64>,
    mut afters: Output<'_, u8>,
) -> PyResult<()> {
    let boards: &[Numbers] = boards.as_slice()?.as_chunks().0;
    let pairs: &[[u8; 2]] = pairs.as_slice()?.as_chunks().0;
    let legal: &mut [[bool; ALL]] = legal.as_slice_mut()?.as_chunks_mut().0;
    let chains: &mut [[i64; ALL]] = chains.as_slice_mut()?.as_chunks_mut().0;
    let scores: &mut [[i64; ALL]] = scores.as_slice_mut()?.as_chunks_mut().0;
    let afters: &mut [[Numbers; ALL]] = afters.as_slice_mut()?.as_chunks_mut().0.as_chunks_mut().0;
    py.detach(|| {
        let (placements, twins) = (*PLACEMENTS, twins());
        for (index, board) in boards.iter().enumerate() {
            let position = Position::try_from(&field_of(board, index)?)
                .map_err(|error| refusal(format!("board {index}: {error}")))?;
            let (pair, heights) = (pair_of(pairs[index], index)?, position.heights());
            let (chains, scores, afters) = (&mut chains[index], &mut scores[index], &mut afters[index]);
            legal[index] = legal_mask(&position);
            for ((after, &placement), &is_legal) in afters.iter_mut().zip(&placements).zip(&legal[index]) {
                *after = *board;
                if is_legal {
                    numbers::add_pair(after, &heights, pair, placement);
                }
            }
            for (placement, after, chain) in position.successors(pair).filter(|(_, _, chain)| chain.length() > 0) {
                let at = placement.index();
                (chains[at], scores[at]) = (chain.length() as i64, chain.score() as i64);
                numbers::write(&after.into(), &mut afters[at]);
            }
            if pair.axis() == pair.child() {
                for &(at, twin) in twins.iter().filter(|&&(at, _)| legal[index][at]) {
                    (chains[at], scores[at], afters[at]) = (chains[twin], scores[twin], afters[twin]);
                }
            }
        }
        Ok(())
    })
}

/// For a pair of one colour: each index that `successors` leaves out, with the one that it repeats.
fn twins() -> Vec<(usize, usize)> {
    let twin = |placement: &Placement| match placement.side() {
        Side::Down => Placement::new(placement.column(), Side::Up).ok(),
        Side::Left => Placement::new(placement.column() - 1, Side::Right).ok(),
        _ => None,
    };
    PLACEMENTS.iter().filter_map(|placement| Some((placement.index(), twin(placement)?.index()))).collect()
}

#[inline(always)]
fn field_of(board: &Numbers, index: usize) -> PyResult<Field> {
    numbers::read(board).ok_or_else(|| bad_cell(board, index))
}

#[cold]
fn bad_cell(board: &Numbers, index: usize) -> PyErr {
    let largest = board.iter().fold(0, |largest, &cell| cell.max(largest));
    refusal(format!("board {index} holds {largest}; a cell is 0 for empty, 1 to 5 for RGBYP, or 6 for nuisance"))
}

#[inline]
fn pair_of([axis, child]: [u8; 2], index: usize) -> PyResult<Pair> {
    let colors = numbers::color_of(axis).zip(numbers::color_of(child));
    let pair = colors.and_then(|(axis, child)| Pair::new(axis, child).ok());
    pair.ok_or_else(|| refusal(format!("pair {index} must hold two colours, from 1 to 5")))
}
