//! The first step on a field whose puyos float.
//!
//! It lands on top of them. The groups that there are then pop, and everything falls, also if
//! nothing has popped.

use std::array::from_fn;

use fearless_simd::Level;

use super::hard;
use crate::engine::bits::board::{Board, Reach};
use crate::engine::bits::level::dispatch;
use crate::engine::bits::vector::Cells;
use crate::game::pair::Pair;
use crate::game::placement::{Placement, Placements};
use crate::game::planes::{Plane, Planes};
use crate::game::step::Step;

/// Each way to play the step, and the field on which its first link would pop.
pub(super) fn landings(level: Level, start: &Planes, step: &Step, reach: Reach) -> Vec<(Placement, Planes)> {
    // Landing needs a field at rest, so nuisance fills the gaps meanwhile.
    let gaps: Plane = start.occupied().map(|column| (0xFFFF_u32 >> column.leading_zeros()) as u16 ^ column);
    let toggle_gaps = |Planes([low, middle, high])| Planes([from_fn(|x| low[x] ^ gaps[x]), middle, high]);
    let filled = toggle_gaps(*start);
    let landings = match *step {
        Step::Pair { axis, child } => Placements::legal(&filled.occupied())
            .distinct(axis == child)
            .map(|placement| (placement, filled.with_pair(Pair { axis, child }, placement)))
            .collect(),
        Step::Nuisance { ref counts } => vec![(Placement::START, filled.with_nuisance(counts))],
    };
    let ready = |(placement, landed)| (placement, fallen_unless_popping(level, toggle_gaps(landed), reach));
    landings.into_iter().map(ready).collect()
}

fn fallen_unless_popping(level: Level, planes: Planes, reach: Reach) -> Planes {
    dispatch!(level, simd => {
        let board = Board::load(simd, &planes);
        if hard::as_nuisance(board).joins(reach).cores().any() { planes } else { board.settled().planes() }
    })
}
