//! The fast engine, for fields up to 6×13 of five colours and nuisance that pop at four.
//!
//! `board` has the rules of one link, for vectors of any width. This file runs one field through
//! them, `triggers` runs all the chains that one field could fire, and `batch` runs many fields side by side.

pub(crate) mod batch;
pub(crate) mod board;
pub(crate) mod columns;
pub(crate) mod firing;
pub(crate) mod level;
pub(crate) mod list;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod triggers;
pub(crate) mod vector;
pub(crate) mod word;

use fearless_simd::prelude::*;
use fearless_simd::{Level, u16x8};

use self::board::{Board, Reach, TWO_GROUPS, flood};
use self::level::dispatch;
use self::vector::{Cells, count, first};
use crate::game::cell::Color;
use crate::game::pair::Pair;
use crate::game::placement::Placements;
use crate::game::planes::Planes;
use crate::game::rules::{Rules, Scoring};
use crate::score::link::{Group, Popped};
use crate::score::tables::{self, Table};

pub(crate) const POP: usize = 4;

/// How a field ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Ending {
    pub planes: Planes,
    pub chains: u32,
    pub score: u32,
}

pub(crate) fn simulate(level: Level, planes: &Planes, rules: &Rules) -> Ending {
    dispatch!(level, simd => scored(Board::load(simd, planes), Reach::new(rules), Table::of(rules.scoring()), rules.settles(), 0))
}

/// `simulate` with the game's rules built in, for a field in which nothing floats.
pub(crate) fn resolve_in_game(planes: &Planes) -> Ending {
    dispatch!(Level::new(), simd => scored(Board::load(simd, planes), Reach::new(&Rules::game()), Table::of(Scoring::Tsu), false, 0))
}

/// The field after its chain, and the number of links. No score is worked out.
pub(crate) fn count_links(level: Level, planes: &Planes, reach: Reach, settles: bool) -> (Planes, usize) {
    dispatch!(level, simd => {
        let (board, links) = counted(Board::load(simd, planes), (reach, settles));
        (board.planes(), links)
    })
}

/// The number of links alone. Where nothing pops, returning the field would be a large part of the work.
#[inline]
pub(crate) fn chain_length(level: Level, planes: &Planes, rules: &Rules) -> usize {
    // Out here, a caller's loop works this out only once.
    let setup = (Reach::new(rules), rules.settles());
    dispatch!(level, simd => counted(Board::load(simd, planes), setup).1)
}

/// Every placement that fires a field at rest, and perhaps a few that do not.
pub(crate) fn may_fire(planes: &Planes, pair: Pair) -> Placements {
    dispatch!(Level::new(), simd => firing::firing_placements(Board::load(simd, planes), pair))
}

/// The numbers of groups of two and of three in a field at rest.
pub(crate) fn small_groups(planes: &Planes) -> (usize, usize) {
    dispatch!(Level::new(), simd => {
        let joins = Board::load(simd, planes).joins(Reach::new(&Rules::game()));
        // A group of two has one join. A group of three has two, which meet in its middle.
        let threes = count(joins.middles());
        (count(joins.above) + count(joins.on_right) - 2 * threes, threes)
    })
}

#[inline(always)]
fn counted<S: Simd>(board: Board<u16x8<S>>, (reach, settles): (Reach, bool)) -> (Board<u16x8<S>>, usize) {
    let mut links = 0;
    let board = run(
        board,
        reach,
        settles,
        #[inline(always)]
        |_, _| links += 1,
    );
    (board, links)
}

/// The score leaves out the links that are already done.
#[inline(always)]
fn scored<S: Simd>(board: Board<u16x8<S>>, reach: Reach, table: &Table, settles: bool, links_done: usize) -> Ending {
    let (mut chains, mut score) = (links_done, 0);
    let board = run(
        board,
        reach,
        settles,
        #[inline(always)]
        |board, popped| {
            chains += 1;
            let puyos = count(popped);
            let bonus = if puyos < TWO_GROUPS { table.lone_group_bonus(puyos) } else { bonuses(board, popped, table) };
            score += tables::points(puyos, table.power(chains) + bonus) as u32;
        },
    );
    Ending { planes: board.planes(), chains: chains as u32, score }
}

/// Like `simulate`, but reports the groups of each link.
pub(crate) fn links(level: Level, planes: &Planes, rules: &Rules, mut on_link: impl FnMut(Popped)) -> Planes {
    let reach = Reach::new(rules);
    dispatch!(level, simd => {
        let board = run(Board::load(simd, planes), reach, rules.settles(), #[inline(always)] |board, popped| {
            // Which colours pop is unpredictable, so they are picked out without a branch.
            let (mut colors, mut found) = ([(Color::Red, popped); 6], 0);
            for (color, puyos) in Color::GAME.into_iter().zip(board.by_color(popped)) {
                colors[found] = (color, puyos);
                found += usize::from(puyos.any());
            }
            let mut groups = Vec::with_capacity(count(popped) / POP);
            for &(color, puyos) in &colors[..found] {
                for_each_group(puyos, #[inline(always)] |size| groups.push(Group { color, size }));
            }
            let nuisance = count(board.erased_by(popped, reach) ^ popped);
            on_link(Popped { groups, nuisance, ..Popped::default() });
        });
        board.planes()
    })
}

/// The chain loop. `on_link` sees the board before each pop, and the puyos that pop.
#[inline(always)]
pub(crate) fn run<S: Simd>(
    mut board: Board<u16x8<S>>,
    reach: Reach,
    settles: bool,
    mut on_link: impl FnMut(Board<u16x8<S>>, u16x8<S>),
) -> Board<u16x8<S>> {
    if settles {
        board = board.settled();
    }
    // With no nuisance and no gaps, the holes to close are just the popped puyos, which are known sooner.
    let is_plain = !(board.nuisance() | board.floating()).any();
    loop {
        let joins = board.joins(reach);
        if !joins.cores().any() {
            return board;
        }
        let popped = joins.popping();
        on_link(board, popped);
        board = board.collapsed(if is_plain { popped } else { board.erased_by(popped, reach) | !board.occupied() });
    }
}

/// The colour and group bonuses of a link that may have several groups.
#[inline(always)]
fn bonuses<S: Simd>(board: Board<u16x8<S>>, popped: u16x8<S>, table: &Table) -> u32 {
    // Which colours pop is unpredictable, so they are sorted without a branch.
    let (mut colors, mut bonus, mut crowded, mut waiting) = (0, 0, [popped; 6], 0);
    for puyos in board.by_color(popped) {
        let size = count(puyos);
        // This is 1 unless the size is 0. Five plain comparisons would be gathered into a vector, which is slower.
        colors += size.div_ceil(128);
        bonus += table.lone_group_bonus(size);
        crowded[waiting] = puyos;
        waiting += usize::from(size >= TWO_GROUPS);
    }
    for &puyos in &crowded[..waiting] {
        for_each_group(
            puyos,
            #[inline(always)]
            |size| bonus += table.group_bonus(size, POP),
        );
    }
    bonus + table.color_bonus(colors)
}

/// Gives the size of each group among the popped puyos of one colour.
#[inline(always)]
pub(crate) fn for_each_group<S: Simd>(mut puyos: u16x8<S>, mut on_group: impl FnMut(usize)) {
    let mut left = count(puyos);
    while left >= TWO_GROUPS {
        let group = flood(first(puyos), puyos);
        let size = count(group);
        on_group(size);
        (puyos, left) = (puyos ^ group, left - size);
    }
    if left > 0 {
        on_group(left);
    }
}
