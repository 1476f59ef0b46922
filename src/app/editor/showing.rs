//! The editor as a view, and what pointing at it means.

use super::Editor;
use crate::app::action::Action;
use crate::app::answer::Spot;
use crate::app::deck::Deck;
use crate::app::dialog::Dialog;
use crate::app::keys;
use crate::app::view::{Desk, Entry, Ghost, Mode};
use crate::joined::joined;
use crate::notation::rules::Rule;
use crate::{Cell, Frame, Placement, Pos, Rules, Stage, Step};

/// A list shows at most this many moves or pairs on each side of the current one.
const IN_REACH: usize = 100;

impl Editor {
    pub fn view(&self) -> Desk<'_> {
        let work = self.work();
        let frame = self.playback.as_ref().map(|playback| playback.frame());
        let is_at_rest = frame.is_none();
        let insight = self.counsel.insight().or(self.counsel.last_insight.as_deref());
        let (rules, is_puzzle) = (work.scene().rules(), work.scene().goal().is_some());
        let usual = Rules::game().with_esports(rules.is_esports()).with_wait_for_move(is_puzzle);
        let (unusual, next) = (Rule::differences(&usual, rules), self.next_in_sight());
        let words = self.host.words;
        let landed_link = frame.filter(|frame| frame.stage() == Stage::Fall).and_then(Frame::link);
        Desk {
            banner: landed_link
                .filter(|link| link.number() > 1)
                .map(|link| words.say(&crate::message!("game.banner", links = link.number()))),
            unusual_rules: (!unusual.is_empty()).then(|| joined(unusual, ", ")),
            is_puzzle,
            task: self.task(),
            target: self.target(),
            tally: self.tally(),
            card: self.card(),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            hand_column: self.held().map(Placement::column),
            is_playing: !is_at_rest,
            bursts: frame.is_some_and(|frame| frame.stage() == Stage::Fall),
            keys: keys::groups(self.mode(), words),
            words,
            field_before: self.field_before.as_ref(),
            mode: self.mode(),
            heading: match &self.quiz {
                Some(quiz) => Some(words.say(&quiz.heading(&self.progress))),
                None => work.deck().map(|deck| words.say(&deck.origin)),
            },
            field: frame.map_or(work.field(), Frame::field),
            rules: work.rules(),
            frame,
            cursor: self.cursor,
            brush: self.brush,
            hanging: self.held().map_or(Vec::new(), |hand| self.hanging(hand)),
            next: &next[..next.len().min(IN_REACH)],
            ghosts: if is_at_rest { self.ghosts() } else { Vec::new() },
            faulty: if is_at_rest { self.faulty_cells() } else { Vec::new() },
            shows_advice: self.shows_advice,
            shows_coach: self.shows_coach,
            insight: insight.filter(|_| self.shows_advice),
            is_stale: self.counsel.insight().is_none(),
            sections: self.sections(),
            moves: self.entries(),
            moves_played: work.scene().moves().len(),
            dialog: self.dialog.as_ref(),
            prompt: match &self.dialog {
                Some(Dialog::Typing(prompt, _)) => Some(self.host.words.say(&prompt.label())),
                _ => None,
            },
        }
    }

    pub(super) fn mode(&self) -> Mode {
        match (&self.quiz, self.hand) {
            _ if self.script().is_some() => Mode::Watch,
            (Some(_), _) => Mode::Puzzle,
            _ if self.is_practice() => Mode::Practice,
            (None, Some(_)) => Mode::Pairs,
            (None, None) => Mode::Paint,
        }
    }

    /// What a tap or a left click on a cell means. `is_drag` says that the pointer came there while pressed.
    pub(super) fn point(&self, pos: Pos, is_drag: bool) -> Vec<Action> {
        match self.hand {
            _ if self.script().is_some() => Vec::from_iter((!is_drag).then_some(Action::Play)),
            None if self.quiz.is_some() => Vec::new(),
            None if is_drag => vec![Action::GoTo(pos), Action::PaintOn(self.brush)],
            None => vec![Action::GoTo(pos), Action::Paint(self.brush)],
            Some(hand) if hand.column() == pos.column() && !is_drag => vec![Action::Place],
            Some(_) => vec![Action::GoTo(pos)],
        }
    }

    /// Where the pair in hand is, if there is one that can be placed.
    pub(super) fn held(&self) -> Option<Placement> {
        let hand = match self.script() {
            Some(moves) => moves.get(self.work().scene().moves().len())?.placement(),
            None => self.hand,
        };
        hand.filter(|&hand| self.work().placing(hand).is_ok() && !self.is_over())
    }

    fn hanging(&self, hand: Placement) -> Vec<Spot> {
        let Some(pair) = self.work().pair() else { return Vec::new() };
        Spot::of_pair(pair, hand).into()
    }

    /// A player sees two pairs ahead, but a puzzle shows all of its pairs.
    fn next_in_sight(&self) -> &[Step] {
        let scene = self.work().scene();
        let steps = scene.next_steps();
        let in_sight = if scene.goal().is_some() { steps } else { &steps[..steps.len().min(Deck::IN_SIGHT)] };
        match self.hand {
            None if self.work().deck().is_none() => steps,
            _ => &in_sight[usize::from(self.held().is_some())..],
        }
    }

    fn ghosts(&self) -> Vec<(Spot, Ghost)> {
        let mut ghosts = self.form_ghosts();
        let trigger = self.counsel.insight().and_then(|insight| insight.trigger.as_ref());
        let (quiet, firing) = match (self.shown_extension(), trigger) {
            _ if self.is_coaching() => (&[][..], &[][..]),
            (Some(extension), _) => extension.quiet_and_trigger(),
            // A trigger of one link is on nearly every field, and would only be in the way.
            (None, Some(trigger)) if self.shows_advice && trigger.is_reachable && trigger.chains > 1 => {
                (&[][..], &trigger.spots[..])
            }
            _ => (&[][..], &[][..]),
        };
        ghosts.extend(quiet.iter().map(|&spot| (spot, Ghost::Extension)));
        ghosts.extend(firing.iter().map(|&spot| (spot, Ghost::Trigger)));
        ghosts.extend(self.landing(self.held(), Ghost::Shadow));
        let ranked = self.advised();
        for (index, &placement) in ranked.iter().enumerate().rev() {
            ghosts.extend(self.landing(Some(placement), Ghost::Ranked(index + 1)));
        }
        // Where placements share a cell, the one that the pair is held over shows.
        if let Some(index) = ranked.iter().position(|&placement| Some(placement) == self.held()) {
            ghosts.extend(self.landing(self.held(), Ghost::Ranked(index + 1)));
        }
        ghosts.extend(self.landing(self.hinted_placement(), Ghost::Ranked(1)));
        ghosts.retain(|(spot, _)| self.work().field().get(spot.pos()) == Some(Cell::Empty));
        ghosts
    }

    fn landing(&self, placement: Option<Placement>, ghost: Ghost) -> impl Iterator<Item = (Spot, Ghost)> {
        let (cells, _) = placement.and_then(|placement| self.work().preview(placement)).unwrap_or_default();
        cells.into_iter().map(move |(pos, cell)| (Spot::new(pos, cell), ghost))
    }

    fn entries(&self) -> Vec<Entry<'_>> {
        let entry = |(number, (id, played))| {
            let forks = self.history.choices(id).into_iter().filter(|&(other, _)| other != id).collect();
            Entry { id, number, played, fired: self.work().fired_by(number).links, forks }
        };
        let far_behind = self.work().scene().moves().len().saturating_sub(IN_REACH);
        (1..).zip(self.history.line()).skip(far_behind).take(2 * IN_REACH).map(entry).collect()
    }
}
