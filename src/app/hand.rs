//! Steering the pair in hand, through the placements that a player can reach.

use crate::{Placement, Side};

const CLOCKWISE: [Side; 4] = [Side::Up, Side::Right, Side::Down, Side::Left];

fn find(reachable: &[Placement], column: usize, side: Side) -> Option<Placement> {
    reachable.iter().copied().find(|placement| (placement.column(), placement.side()) == (column, side))
}

/// To the nearest column on that side that it can reach. `direction` is -1 for left and 1 for right.
pub fn shifted(hand: Placement, direction: isize, reachable: &[Placement]) -> Placement {
    let mut columns = (1..6).map(|steps| hand.column().saturating_add_signed(steps * direction));
    columns.find_map(|column| find(reachable, column, hand.side())).unwrap_or(hand)
}

/// Over a column: with its axis there or, beside a wall, with its other puyo there.
pub fn moved_to(hand: Placement, column: usize, reachable: &[Placement]) -> Placement {
    let side = hand.side();
    find(reachable, column, side).or_else(|| find(reachable, pushed(column, side), side)).unwrap_or(hand)
}

/// A wall pushes the axis aside, and a side with no room is skipped.
pub fn turned(hand: Placement, is_clockwise: bool, reachable: &[Placement]) -> Placement {
    let at = CLOCKWISE.iter().position(|&side| side == hand.side()).unwrap_or(0);
    let turned = |quarters: usize| {
        let side = CLOCKWISE[(at + if is_clockwise { quarters } else { 4 - quarters }) % 4];
        find(reachable, hand.column(), side).or_else(|| find(reachable, pushed(hand.column(), side), side))
    };
    (1..4).find_map(turned).unwrap_or(hand)
}

/// Where the axis goes when there is no room on that side of it.
fn pushed(column: usize, side: Side) -> usize {
    match side {
        Side::Left => column + 1,
        Side::Right => column.saturating_sub(1),
        _ => column,
    }
}
