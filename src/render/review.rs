//! What a review says, both as text and on its page.

use std::cmp::Reverse;

use crate::message;
use crate::review::{Review, ReviewedMove};
use crate::words::Message;

const MOST_CUTS_DRAWN: usize = 3;

/// `36 moves; the longest chain has 13 links, at move 36`
pub(super) fn headline(review: &Review) -> Message {
    let fired = (1..).zip(review.moves().iter().map(ReviewedMove::chains));
    let moves = review.moves().len();
    match fired.filter(|&(_, links)| links > 0).min_by_key(|&(_, links): &(usize, _)| Reverse(links)) {
        Some((number, links)) => message!("recap.headline", moves, links, number),
        None => message!("recap.headline-no-chain", moves),
    }
}

/// What a reader should know before the moves.
pub(super) fn notes(review: &Review) -> Vec<Message> {
    let mut notes = Vec::new();
    if !review.is_complete() {
        notes.push(message!("recap.stopped"));
    }
    if review.own_chain > 0 {
        notes.push(message!("recap.own-chain", links = review.own_chain));
    }
    if review.lost_at() == Some(0) {
        notes.push(message!("recap.already-lost"));
    }
    notes
}

/// What a move leaves, to stand under its field.
pub(super) fn captions(each: &ReviewedMove) -> Vec<Message> {
    let fired = (each.chains() > 0).then(|| message!("recap.fires", links = each.chains()));
    let waiting = message!("recap.waiting", links = each.potential());
    fired.into_iter().chain([waiting, message!("recap.built", links = each.built())]).collect()
}

pub(super) struct Cut<'a> {
    pub number: usize,
    pub played: &'a ReviewedMove,
    pub better: &'a ReviewedMove,
    pub heading: Message,
    /// Whether a chain as long came back. The last move has none.
    pub sequel: Option<Message>,
    /// The links that were lost, times the moves that were played without them.
    cost: usize,
}

impl Cut<'_> {
    /// The move that was played and the better one, each with its title.
    pub(super) fn sides(&self) -> [(Message, &ReviewedMove); 2] {
        [
            (message!("recap.played", played = self.played.played()), self.played),
            (message!("recap.instead", played = self.better.played()), self.better),
        ]
    }
}

/// The costliest cuts in the order of the game and, if there are more, a sentence that says so.
pub(super) fn worst_cuts(review: &Review) -> (Vec<Cut<'_>>, Option<Message>) {
    let mut cuts: Vec<Cut> = (1..=review.moves().len()).filter_map(|number| cut_at(review.moves(), number)).collect();
    let choice =
        (cuts.len() > MOST_CUTS_DRAWN).then(|| message!("recap.worst", all = cuts.len(), shown = MOST_CUTS_DRAWN));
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
        Some(between) => Some(message!("recap.came-back", number = number + between + 1)),
        None if later.is_empty() => None,
        None => Some(message!("recap.never-back")),
    };
    let heading = if played.field_after().is_lost() {
        message!("recap.lost", number, links)
    } else {
        message!("recap.cut", number, links, left)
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
