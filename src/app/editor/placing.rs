//! The editor with a pair in hand: placing pairs, and moving about among the lines that were tried.

use crate::app::refusal::{OrRefuse, Result, ensure};
use crate::message;
use crate::{Field, Move, Placement, Step};

use super::Editor;
use crate::app::deck::Deck;
use crate::app::hand;
use crate::app::history::History;
use crate::app::playback::Playback;
use crate::app::record::Record;
use crate::app::work::Work;

impl Editor {
    /// With no pairs and no goal, a new deal begins.
    pub(super) fn take_pair(&mut self) -> Result<()> {
        self.work().reachable()?;
        let scene = self.work().scene();
        if scene.next_steps().is_empty() && scene.goal().is_none() && !self.is_solving() {
            // Nothing has been done with these pairs yet, so they are nothing to save or to undo.
            let starts_game = scene.moves().is_empty();
            let (was_saved, deck) = (self.is_saved(), Deck::random(&mut self.dice, self.opening.as_ref())?);
            let dealt =
                |work: &Work| if starts_game { work.on_deal(deck) } else { work.with_pairs(Vec::new(), Some(deck)) };
            self.history.amend(dealt)?;
            if was_saved {
                self.mark_saved();
            }
        }
        self.hand = Some(Placement::START);
        self.drop_nuisance()
    }

    pub(super) fn shift_pair(&mut self, direction: isize) -> Result<()> {
        self.steer(|hand, reachable| hand::shifted(hand, direction.signum(), reachable))
    }

    pub(super) fn hold_pair_over(&mut self, column: usize) -> Result<()> {
        self.steer(|hand, reachable| hand::moved_to(hand, column, reachable))
    }

    pub(super) fn turn_pair(&mut self, is_clockwise: bool) -> Result<()> {
        self.steer(|hand, reachable| hand::turned(hand, is_clockwise, reachable))
    }

    pub(super) fn aim_pair(&mut self, placement: Placement) -> Result<()> {
        self.work().placing(placement)?;
        self.hand = Some(placement);
        Ok(())
    }

    fn steer(&mut self, steer: impl FnOnce(Placement, &[Placement]) -> Placement) -> Result<()> {
        let reachable = self.work().reachable()?;
        self.hand = self.hand.map(|hand| steer(hand, &reachable));
        Ok(())
    }

    pub(super) fn place_pair(&mut self) -> Result<()> {
        let (hand, before) = (self.hand.or_refuse(message!("game.no-hand"))?, self.work().clone());
        ensure!(!self.is_solved(), message!("quiz.solved-already"));
        let played = before.placing(hand)?;
        ensure!(!self.is_over(), message!("game.no-pair"));
        self.history.play(played)?;
        self.field_before = Some(before.field().clone());
        self.hand = Some(Placement::START);
        self.drop_nuisance()?;
        self.note_outcome();
        self.note_game();
        if before.preview(hand).is_some_and(|(_, links)| links > 0) {
            let moves = self.work().scene().moves()[before.scene().moves().len()..].to_vec();
            self.play_in_place(&before, &moves)?;
        }
        Ok(())
    }

    pub(super) fn play_in_place(&mut self, before: &Work, moves: &[Move]) -> Result<()> {
        let playback = Playback::new(before, moves)?;
        self.effects.push(playback.alarm());
        self.playback = Some(playback);
        Ok(())
    }

    fn drop_nuisance(&mut self) -> Result<()> {
        while let Some(nuisance) = self.work().nuisance_due() {
            self.history.play(nuisance)?;
        }
        Ok(())
    }

    /// Goes to another place in the history. Whoever was placing pairs gets the pair that is due there.
    pub(super) fn travel(&mut self, travel: impl FnOnce(&mut History) -> Result<()>) -> Result<()> {
        travel(&mut self.history)?;
        let is_game = !self.work().scene().steps().is_empty() && self.work().reachable().is_ok();
        self.hand = self.hand.filter(|_| is_game).map(|_| Placement::START);
        if self.hand.is_some() { self.drop_nuisance() } else { Ok(()) }
    }

    pub(super) fn wind(&mut self, moves: isize) -> Result<()> {
        let wanted = self.work().scene().moves().len().saturating_add_signed(moves);
        self.go_to_move(wanted.min(self.history.line().len()))
    }

    /// Move 0 is the start.
    pub(super) fn go_to_move(&mut self, number: usize) -> Result<()> {
        let line = self.history.line();
        ensure!(number <= line.len(), message!("game.line-ends", last = line.len()));
        let id = number.checked_sub(1).map_or(self.history.start(), |index| line[index].0);
        self.travel(|history| history.go(id))
    }

    /// The nearest fork is the one at the last move, the next move, or else an earlier one.
    pub(super) fn take_fork(&mut self, direction: isize) -> Result<()> {
        let (line, played) = (self.history.line(), self.work().scene().moves().len());
        let nearest_first = played.checked_sub(1).into_iter().chain((0..=played).rev());
        let mut ids = nearest_first.filter_map(|index| Some(line.get(index)?.0));
        let forked = ids.find(|&id| self.history.choices(id).len() > 1);
        let forked = forked.or_refuse(message!("game.no-fork"))?;
        let choices = self.history.choices(forked);
        let at = choices.iter().position(|&(id, _)| id == forked).unwrap_or(0) as isize;
        let (id, _) = choices[(at + direction).rem_euclid(choices.len() as isize) as usize];
        self.travel(|history| history.go(id))
    }

    /// Goes to the first pair of the deal, even from behind some painting. Every line is kept.
    pub(super) fn restart(&mut self) -> Result<()> {
        ensure!(!self.awaits_puzzle(), message!("quiz.being-made"));
        let start = self.start_of_deal();
        self.history.go(start)?;
        self.take_pair()
    }

    /// The field on which the deal began, if another deal can be played on it.
    pub(in crate::app) fn field_of_deal(&self) -> Option<Field> {
        let start = self.history.work_at(self.start_of_deal()).ok()?;
        (start.field().has_game_size() && start.scene().goal().is_none()).then(|| start.field().clone())
    }

    /// The game up to the end of the current line, even if some of its moves were taken back.
    pub(in crate::app) fn whole_line(&self) -> Result<Record> {
        let end = self.history.line().last().map_or(self.history.at(), |&(id, _)| id);
        let work = self.history.work_at(end)?;
        Ok(Record { deck: work.deck(), ..Record::new(work.scene().clone()) })
    }

    fn start_of_deal(&self) -> usize {
        let origin = self.work().deck().map(|deck| deck.origin);
        let has_every_pair = |work: Work| {
            let pairs = work.scene().next_steps().iter().filter(|step| matches!(step, Step::Pair { .. })).count();
            work.deck().is_some_and(|deck| Some(deck.origin) == origin && deck.dealt <= pairs)
        };
        let found = self.history.starts().find(|&id| self.history.work_at(id).is_ok_and(has_every_pair));
        found.unwrap_or(self.history.start())
    }
}
