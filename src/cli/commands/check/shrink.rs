//! A failing case becomes the smallest that still fails.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;

use super::case::Case;
use super::grid;

/// Two puyos are taken out together only from a case this small, since the pairs are many.
const MOST_FOR_PAIRS: usize = 30;
/// A count, so that a slow program gets the same field as a quick one.
const MOST_TRIES: usize = 300;

pub fn shrink(mut case: Case, mut still_fails: impl FnMut(&Case) -> Result<bool>) -> Result<Case> {
    let size = |case: &Case| (case.puyos(), case.height);
    let mut tried = BTreeSet::new();
    'smaller: loop {
        for candidate in candidates(case.clone()).filter(|candidate| candidate.is_legal()) {
            if tried.len() == MOST_TRIES {
                break;
            } else if size(&candidate) < size(&case) && tried.insert(candidate.clone()) && still_fails(&candidate)? {
                case = candidate;
                continue 'smaller;
            }
        }
        return Ok(case);
    }
}

/// Smaller cases, the boldest first.
fn candidates(case: Case) -> impl Iterator<Item = Case> {
    let (puyos, height) = (case.puyos(), case.height);
    let tallest = case.columns.iter().map(Vec::len).fold(1, usize::max);
    let mut whole = vec![Case { height: tallest, ..case.clone() }];
    whole.extend(later_in_the_chain(&case));
    whole.extend(runs(case.columns.len()).map(|columns| {
        let mut emptied = case.clone();
        emptied.columns.iter_mut().take(columns.end).skip(columns.start).for_each(Vec::clear);
        emptied
    }));
    whole.extend((1..=9).map(|color| without(&case, |_, _, puyo| puyo == color)));
    // The ceiling comes down too, or a mistake at the top row would vanish with any row.
    let lowered = runs(height).map(|rows| Case {
        height: height.saturating_sub(rows.len()),
        ..without(&case, |_, row, _| rows.contains(&row))
    });
    whole.extend(lowered);
    whole.extend(runs(height).map(|rows| without(&case, |_, row, _| rows.contains(&row))));

    let (for_runs, for_pairs) = (case.clone(), case);
    let runs = runs(puyos).map(move |run| without(&for_runs, |at, _, _| run.contains(&at)));
    let pairs = (0..puyos)
        .filter(move |_| puyos <= MOST_FOR_PAIRS)
        .flat_map(|second| (0..second).map(move |first| [first, second]));
    whole.into_iter().chain(runs).chain(pairs.map(move |pair| without(&for_pairs, |at, _, _| pair.contains(&at))))
}

/// A mistake in a late link may show without the links before it. A chain can have hundreds, so this gives only the
/// fields that lie 1, 2, 4, 8 and so on links from either end, the latest first.
fn later_in_the_chain(case: &Case) -> Vec<Case> {
    let (mut grid, links, mut later) = (case.grid(), case.links(), Vec::new());
    for played in 1..=links {
        let popped = grid::groups(&grid, case.pop).concat();
        grid::erase(&mut grid, &popped);
        grid::fall(&mut grid);
        if played.is_power_of_two() || (links - played).is_power_of_two() {
            later.push(case.with_grid(&grid));
        }
    }
    later.reverse();
    later
}

/// The halves of `0..length`, then its quarters, and so on down to single places.
fn runs(length: usize) -> impl Iterator<Item = Range<usize>> {
    let sizes = std::iter::successors(Some(length.div_ceil(2).max(1)), |&size| (size > 1).then(|| size.div_ceil(2)));
    sizes.flat_map(move |size| (0..length).step_by(size).map(move |start| start..start + size))
}

/// `is_removed` gets a puyo's number, counted up each column in turn, its row and its colour.
fn without(case: &Case, is_removed: impl Fn(usize, usize, u8) -> bool) -> Case {
    let mut numbers = 0..;
    let mut kept = |column: &Vec<u8>| {
        let puyos = column.iter().copied().enumerate().zip(&mut numbers);
        puyos.filter(|&((row, color), at)| !is_removed(at, row, color)).map(|((_, color), _)| color).collect()
    };
    Case { columns: case.columns.iter().map(&mut kept).collect(), ..*case }
}
