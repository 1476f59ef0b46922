//! What a review says, both as text and on its page.

use std::cmp::Reverse;

use crate::advise::{Judgement, Reason};
use crate::game::pos::Pos;
use crate::message;
use crate::review::{Review, ReviewedMove, Summary};
use crate::words::{Message, Say};

/// Before this many pairs, even a good field has many puyos that are in no chain yet.
const OPENING: usize = 20;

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

/// One line for each measure.
pub(crate) fn summary(summary: &Summary) -> Vec<Message> {
    let &Summary { ref forms, pairs, splits, loose, mistakes, efficiency, .. } = summary;
    let percent = (100.0 * efficiency).round() as usize;
    let mut lines = vec![
        if forms.is_empty() {
            message!("recap.no-form")
        } else {
            message!("recap.forms", forms = Message::series(forms.iter().map(|fit| fit.form())))
        },
        message!("recap.splits", splits, pairs),
        message!("recap.efficiency", percent),
        message!("recap.faults", loose, mistakes),
    ];
    // Aimless play loses only a little with each move, so its verdicts alone would flatter it.
    if pairs >= OPENING && percent < 50 {
        lines.push(message!("recap.wasteful"));
    }
    lines
}

/// A move to draw, with the reason that speaks against it or for it.
pub(super) struct Exhibit<'a> {
    pub title: Message,
    pub each: &'a ReviewedMove,
    pub reason: Option<&'a Reason>,
}

impl Exhibit<'_> {
    pub(super) fn marked_cells(&self) -> &[Pos] {
        self.reason.map_or(&[], Reason::cells)
    }
}

/// The move that was played and, if there is one, the better one.
pub(super) fn exhibits(each: &ReviewedMove) -> Vec<Exhibit<'_>> {
    let fault = each.judgement().and_then(|judgement| judgement.reasons().first());
    let merit = each.judgement().and_then(Judgement::better).map(|(_, merit)| merit);
    let played = Exhibit { title: message!("recap.played", played = each.played()), each, reason: fault };
    let better = each.better().map(|each| Exhibit {
        title: message!("recap.instead", played = each.played()),
        each,
        reason: merit,
    });
    [played].into_iter().chain(better).collect()
}

/// Every fault of a move, and then what the better one does. A good move has no such sentence.
pub(super) fn verdict(each: &ReviewedMove) -> Vec<Message> {
    let Some(judgement) = each.judgement() else { return Vec::new() };
    let better = judgement.better().map(|(better, merit)| message!("recap.better", better, merit));
    judgement.reasons().iter().map(Say::message).chain(better).collect()
}

/// The moves to retry, each with its number and its heading.
pub(super) fn moments(review: &Review) -> impl Iterator<Item = (usize, Message, &ReviewedMove)> {
    review.summary().moments.iter().filter_map(|&number| {
        let each = &review.moves()[number - 1];
        Some((number, message!("recap.moment", number, grade = each.judgement()?.grade()), each))
    })
}
