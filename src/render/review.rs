//! What a review says, both as text and on its page.

use std::cmp::Reverse;

use crate::english::counted;
use crate::review::{Review, ReviewedMove};

const MOST_CUTS_DRAWN: usize = 3;

pub(super) const WAITING: &str = "the longest chain that one pair, or three puyos of a colour, would fire";
pub(super) const BUILT: &str = "the longest chain that up to five more puyos would fire";
pub(super) const NO_CUT: &str = "No move wrecked a long chain that another placement would have kept.";

/// `36 moves; longest chain 13 links, at move 36`
pub(super) fn headline(review: &Review) -> String {
    let fired = (1..).zip(review.moves().iter().map(ReviewedMove::chains));
    let fired = match fired.filter(|&(_, links)| links > 0).min_by_key(|&(_, links): &(usize, _)| Reverse(links)) {
        Some((number, links)) => format!("longest chain {}, at move {number}", counted(links, "link")),
        None => "none fires".into(),
    };
    format!("{}; {fired}", counted(review.moves().len(), "move"))
}

/// What a reader should know before the moves.
pub(super) fn notes(review: &Review) -> Vec<String> {
    let mut notes = Vec::new();
    if !review.is_complete() {
        notes.push("The review was stopped, and is incomplete.".into());
    }
    if review.own_chain > 0 {
        notes.push(format!("Before move 1 the field fires {} by itself.", counted(review.own_chain, "link")));
    }
    if review.lost_at() == Some(0) {
        notes.push("The death cell is filled before move 1, so the game is already lost.".into());
    }
    notes
}

/// What a move leaves, to stand under its field.
pub(super) fn captions(each: &ReviewedMove) -> Vec<String> {
    let fired = (each.chains() > 0).then(|| format!("fires {}", counted(each.chains(), "link")));
    let waiting = format!("{} waiting", counted(each.potential(), "link"));
    fired.into_iter().chain([waiting, format!("{} built", counted(each.built(), "link"))]).collect()
}

pub(super) struct Cut<'a> {
    pub number: usize,
    pub played: &'a ReviewedMove,
    pub better: &'a ReviewedMove,
    pub heading: String,
    /// Whether a chain as long came back. It is empty for the last move.
    pub sequel: String,
    /// The links that were lost, times the moves that were played without them.
    cost: usize,
}

/// The costliest cuts in the order of the game and, if there are more, a sentence that says so.
pub(super) fn worst_cuts(review: &Review) -> (Vec<Cut<'_>>, Option<String>) {
    let mut cuts: Vec<Cut> = (1..=review.moves().len()).filter_map(|number| cut_at(review.moves(), number)).collect();
    let choice = (cuts.len() > MOST_CUTS_DRAWN)
        .then(|| format!("Of the {} cuts, these {MOST_CUTS_DRAWN} did the most harm:", cuts.len()));
    cuts.sort_by_key(|cut| Reverse(cut.cost));
    cuts.truncate(MOST_CUTS_DRAWN);
    cuts.sort_by_key(|cut| cut.number);
    (cuts, choice)
}

fn cut_at(moves: &[ReviewedMove], number: usize) -> Option<Cut<'_>> {
    let (played, later) = (&moves[number - 1], &moves[number..]);
    let &(links, ref better) = played.cut.as_ref()?;
    let left = played.chains().max(played.built());
    let moves_between = later.iter().position(|each| each.longest() >= links);
    let sequel = match moves_between {
        Some(between) => format!("One as long was back at move {}.", number + between + 1),
        None if later.is_empty() => String::new(),
        None => "None as long came back.".into(),
    };
    let heading = if played.field_after().is_lost() {
        format!("Move {number} lost the game, and with it a chain of {links}.")
    } else {
        format!("Move {number} cut the chain, {links} → {left}.")
    };
    Some(Cut {
        number,
        played,
        better,
        heading,
        sequel,
        cost: (links - left) * (1 + moves_between.unwrap_or(later.len())),
    })
}
