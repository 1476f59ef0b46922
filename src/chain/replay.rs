//! A field and its moves, with every link.

use fearless_simd::Level;
use rustc_hash::FxHashSet;

use super::simulate::fast_planes;
use crate::engine::bits;
use crate::engine::grid::Grid;
use crate::error::Error;
use crate::game::field::Field;
use crate::game::group::grows_to;
use crate::game::moves::{self, Move};
use crate::game::pos::Pos;
use crate::game::rules::Rules;
use crate::score::link::Link;
use crate::score::outcome::Report;
use crate::score::scorer::Scorer;

/// Runs a field's chain, then plays each move and its chain, and keeps every link.
///
/// If there are moves, a small field is placed in the game's, unless the rules [fix its size](Rules::with_fixed_size).
/// A puyo with no room is discarded. To play only what a player can, use a [`Position`](crate::Position).
///
/// ```
/// use puyo::{Field, Move, Rules, replay};
///
/// let report = replay(&Field::default(), &Move::parse_all("RR1U RR2U")?, &Rules::game())?;
/// assert_eq!(report.links()[0].moves_played(), 2);
/// assert_eq!(report.outcome().score(), 40);
/// # Ok::<(), puyo::Error>(())
/// ```
///
/// # Errors
/// If a move lies outside the field, or there are more than 10,000.
pub fn replay(field: &Field, moves: &[Move], rules: &Rules) -> Result<Report, Error> {
    let (field, rules) = admit(field, moves, rules)?;
    Ok(replay_turns(&field, moves, &rules, |_| {}))
}

/// Makes room for the moves and checks them. It returns the field in which they are played, with its rules.
pub(crate) fn admit(field: &Field, moves: &[Move], rules: &Rules) -> Result<(Field, Rules), Error> {
    let (field, rules) = if moves.is_empty() { (field.clone(), rules.clone()) } else { rules.with_room(field) };
    moves::check(moves, field.width())?;
    Ok((field, rules))
}

/// The number of the first move that sends a second puyo to row 14 of a column.
pub(crate) fn first_blocked_move(field: &Field, moves: &[Move], rules: &Rules) -> Option<usize> {
    if !rules.is_esports() || !rules.is_game(field) {
        return None;
    }
    let (mut now, mut blocked) = (rules.clone(), None);
    replay_turns(field, moves, rules, |turn| {
        if !now.follow(turn.played, turn.landed.len()) {
            blocked.get_or_insert(turn.number);
        }
    });
    blocked
}

/// The rules for whoever goes on after these moves. They know of row 14, and of a bonus that is still to be sent.
pub(crate) fn rules_after(field: &Field, moves: &[Move], rules: &Rules) -> Rules {
    let mut after = rules.clone();
    if moves.is_empty() || !rules.is_esports() && !rules.has_all_clear_bonus() {
        return after;
    }
    after.follows_all_clear |= !rules.waits_for_move() && field.outcome(rules).is_all_clear();
    replay_turns(field, moves, rules, |turn| {
        if rules.is_game(field) {
            after.follow(turn.played, turn.landed.len());
        }
        if !turn.chain.is_empty() {
            after.follows_all_clear = turn.field.is_empty();
        }
    });
    after.follows_all_clear &= rules.has_all_clear_bonus();
    after
}

/// A move, once its chain has ended.
pub(crate) struct Turn<'a> {
    pub number: usize,
    pub played: &'a Move,
    pub landed: &'a [Pos],
    pub chain: &'a [Link],
    pub field: &'a Field,
}

/// For moves that have been checked.
pub(crate) fn replay_turns(field: &Field, moves: &[Move], rules: &Rules, mut on_turn: impl FnMut(Turn)) -> Report {
    let (mut scorer, mut links) = (Scorer::new(rules), Vec::new());
    let mut field = match (rules.waits_for_move() && !moves.is_empty(), rules.settles()) {
        (true, true) => field.settled(),
        (true, false) => field.clone(),
        (false, _) => resolve(field, rules, &mut scorer, &mut links),
    };
    for (number, played) in (1..).zip(moves) {
        scorer.next_move(&field);
        let (landed, earlier) = (played.land(&mut field).landed, links.len());
        // On a field at rest, a chain can start only where something has landed.
        let is_at_rest = number > 1 || !rules.waits_for_move();
        if !is_at_rest || fast_planes(&field, rules).is_some() || landed.iter().any(|&pos| pops_at(&field, pos, rules))
        {
            field = resolve(&field, rules, &mut scorer, &mut links);
        }
        on_turn(Turn { number, played, landed: &landed, chain: &links[earlier..], field: &field });
    }
    Report::new(scorer.outcome(field), links)
}

/// The field that the next move would meet, after these moves, which must have been checked.
pub(crate) fn field_after(field: &Field, moves: &[Move], rules: &Rules) -> Field {
    if !moves.is_empty() {
        replay_turns(field, moves, rules, |_| {}).outcome().field().clone()
    } else if !rules.waits_for_move() {
        field.outcome(rules).field().clone()
    } else if rules.settles() {
        field.settled()
    } else {
        field.clone()
    }
}

/// Whether the cell is in a group that pops.
fn pops_at(field: &Field, start: Pos, rules: &Rules) -> bool {
    let (cell, top, mut seen) = (field.at(start), rules.top_visible_row(field.height()), FxHashSet::default());
    let mut joins = |pos: Pos| pos.row() <= top && field.at(pos) == cell && seen.insert(pos);
    cell.color().is_some() && joins(start) && grows_to(rules.pop(), start, &mut Vec::new(), Pos::neighbors, joins)
}

/// Runs one chain on the engine that suits it, appends its links, and returns the field that it leaves.
fn resolve(field: &Field, rules: &Rules, scorer: &mut Scorer, links: &mut Vec<Link>) -> Field {
    let on_link = |popped| links.push(scorer.link(popped));
    match fast_planes(field, rules) {
        Some(planes) => {
            Field::from_planes(field.width(), field.height(), bits::links(Level::new(), planes, rules, on_link))
        }
        None => Grid::new(field, rules).run(on_link),
    }
}
