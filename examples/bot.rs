//! A small bot. It plays one of the game's deals, sees three pairs as a player does, and prints the game's URL.
//!
//! `cargo run --release --example bot [DEAL]`

use std::error::Error;

use puyo::{Deal, Field, Notation, Pair, Placement, Position, Rules, Scene};

/// The bot fires a chain of this length as soon as it can.
const GOAL: usize = 10;
const MOST_MOVES: usize = 60;

/// How good a position looks: a long chain that is nearly ready, puyos that touch, and a low, even surface.
fn worth(position: &Position) -> i32 {
    let chains = position.triggers(3).map(|(trigger, rest, chain)| {
        1000 * chain.length() as i32 - 150 * trigger.puyos() as i32 + 200 * trigger.pos().row() as i32 + groups(&rest)
    });
    let heights = position.heights().map(|height| height as i32);
    let steps: i32 = heights.windows(2).map(|two| (two[0] - two[1]).pow(2)).sum();
    chains.max().unwrap_or(0) + groups(position) / 2 - 40 * steps + 150 * (heights[0] + heights[5] - heights[2])
}

fn groups(position: &Position) -> i32 {
    let (twos, threes) = position.groups_of_two_and_three();
    250 * twos as i32 + 500 * threes as i32
}

/// The best placement of the first pair, and the best worth that it can lead to with the others.
fn best_move(position: &Position, pair: Pair, later: &[Pair]) -> Option<(i32, Placement)> {
    let alive = position.successors(pair).filter(|(_, after, _)| !after.is_lost());
    let rated = alive.filter_map(|(placement, after, chain)| {
        let worth = match later {
            // A sooner chain is worth a little more, or the bot would put it off for ever.
            _ if chain.length() >= GOAL => 100_000 * chain.length() as i32 + later.len() as i32,
            [] => worth(&after),
            [next, rest @ ..] => best_move(&after, *next, rest)?.0,
        };
        Some((worth, placement))
    });
    rated.max()
}

fn main() -> Result<(), Box<dyn Error>> {
    let deal = Deal::new(std::env::args().nth(1).map_or(Ok(1), |number| number.parse())?);
    let (mut position, mut moves) = (Position::default(), Vec::new());
    for turn in 0..MOST_MOVES {
        let pair = deal.pair(turn);
        let Some((_, placement)) = best_move(&position, pair, &[deal.pair(turn + 1), deal.pair(turn + 2)]) else {
            println!("Every move loses.");
            break;
        };
        let chain = position.play(pair, placement)?;
        moves.push(pair.at(placement));
        if chain.length() >= GOAL {
            println!("Move {} fires {} links, and sends {} nuisance.", turn + 1, chain.length(), chain.nuisance());
            break;
        }
    }
    let mut scene = Scene::new(Field::default(), Rules::game());
    scene.set_turns(moves, Vec::new())?;
    println!("{}", scene.write(Notation::Puyop)?);
    Ok(())
}
