//! Steering the pair in hand, through legal placements only.

use puyo::{Placement, Position, Side};

const CLOCKWISE: [Side; 4] = [Side::Up, Side::Right, Side::Down, Side::Left];

fn legal(outline: &Position, column: usize, side: Side) -> Option<Placement> {
    Placement::new(column, side).ok().filter(|&placement| outline.is_legal(placement))
}

/// To the nearest of these columns that it can reach.
pub fn moved(hand: Placement, mut columns: impl Iterator<Item = usize>, outline: &Position) -> Placement {
    columns.find_map(|column| legal(outline, column, hand.side())).unwrap_or(hand)
}

/// A wall pushes the axis aside, and a side with no room is skipped.
pub fn turned(hand: Placement, is_clockwise: bool, outline: &Position) -> Placement {
    let at = CLOCKWISE.iter().position(|&side| side == hand.side()).unwrap_or(0);
    let turned = |quarters: usize| {
        let side = CLOCKWISE[(at + if is_clockwise { quarters } else { 4 - quarters }) % 4];
        let pushed = match side {
            Side::Left => hand.column() + 1,
            Side::Right => hand.column() - 1,
            _ => hand.column(),
        };
        legal(outline, hand.column(), side).or_else(|| legal(outline, pushed, side))
    };
    (1..4).find_map(turned).unwrap_or(hand)
}
