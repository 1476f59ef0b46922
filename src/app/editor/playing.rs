//! A game with a target: where it ends, what is recorded of it, and its card.

use super::Editor;
use crate::app::action::Action;
use crate::app::answer::{Answer, Recap};
use crate::app::learn::exercise::Exercise;
use crate::app::learn::game::{Finish, Game, Target};
use crate::app::learn::overview::thumbnail;
use crate::app::progress::{Event, Played};
use crate::app::question::Topic;
use crate::app::refusal::{OrRefuse, Result};
use crate::app::shelf::Screen;
use crate::app::view::{Card, Choice, Task};
use crate::message;

impl Editor {
    pub(in crate::app) fn resume_game(&mut self, game: Game) {
        self.game = Some(game);
        self.ask_questions();
    }

    /// Until its first move, a game on a deal has the target that the person last chose.
    pub(super) fn adopt_target(&mut self) {
        if let Some(game) = self.game.as_mut().filter(|_| !self.history.has_moves()) {
            game.target = self.progress.target().filter(|_| self.history.work().deck().is_some());
        }
    }

    pub(super) fn set_target(&mut self, target: Option<Target>) -> Result<()> {
        let game = self.game.as_mut().or_refuse(message!("deal.not-here"))?;
        game.target = target.map(Target::checked).transpose()?;
        if target != self.progress.target() {
            self.add_event(Event::Target { time: self.progress.stamp(self.now), target });
        }
        Ok(())
    }

    pub(super) fn target(&self) -> Option<Target> {
        self.game?.target
    }

    /// The coach builds for the target until the finish, and judges the last move by it.
    pub(super) fn links_aimed_at(&self, topic: Topic) -> Option<usize> {
        let is_aimed_at = match topic {
            Topic::Coach => self.finish().is_none(),
            Topic::Verdict | Topic::Recap => self.finish().is_none() || self.finish_here().is_some(),
            _ => false,
        };
        Some(self.target().filter(|_| is_aimed_at)?.links)
    }

    fn finish(&self) -> Option<Finish> {
        self.target()?.finish(self.work())
    }

    fn pairs_played(&self) -> usize {
        self.work().scene().moves().iter().filter(|played| played.placement().is_some()).count()
    }

    /// The finish, if the last pair reached it.
    fn finish_here(&self) -> Option<Finish> {
        self.finish().filter(|finish| finish.pairs == self.pairs_played())
    }

    /// Whether the game has a card.
    pub(super) fn has_game_ended(&self) -> bool {
        let is_finished = self.finish_here().is_some() && self.played_on != Some(self.history.at());
        self.hand.is_some() && self.is_game() && (is_finished || self.work().is_lost())
    }

    /// Whoever has played on past the finish has no task left.
    pub(super) fn game_task(&self) -> Option<Task> {
        let Target { links, pairs } = self.target().filter(|_| self.finish().is_none() || self.has_game_ended())?;
        let text = self.host.words.say(&message!("aim.task", links, pairs));
        Some(Task { text, progress: Some((self.pairs_played(), pairs)) })
    }

    /// A game is recorded where it ends. With no finish ahead, so is each chain that is its longest.
    pub(super) fn note_game(&mut self) {
        let work = self.history.work();
        let Some(game) = self.game.filter(|game| game.is_own && work.deck().is_some()) else { return };
        let (links, score, finish) = (work.longest_chain(), work.score(), self.finish());
        let is_longest = links > 1 && work.last_chain().is_some_and(|(_, fired)| fired.links == links);
        if work.is_lost() || self.finish_here().is_some() || is_longest && (game.target.is_none() || finish.is_some()) {
            let (time, target) = (game.id.unwrap_or_else(|| self.progress.stamp(self.now)), game.target);
            self.game = Some(Game { id: Some(time), ..game });
            let is_success = finish.is_some_and(|finish| finish.is_met);
            self.add_event(Event::Game(Played { time, links, score, target, is_success }));
        }
    }

    /// The mistakes of one's own game come back on the ladder.
    pub(super) fn note_mistakes(&mut self) {
        let Some((time, recap)) = self.game.and_then(|game| game.id).zip(self.recap().cloned()) else { return };
        for moment in recap.moments.into_iter().filter(|moment| moment.is_mistake) {
            self.add_event(Event::Mistake { time, exercise: moment.exercise });
        }
    }

    pub(super) fn wants_recap(&self) -> bool {
        self.game.is_some() && self.has_game_ended() && self.pairs_played() > 0
    }

    fn recap(&self) -> Option<&Recap> {
        if let Answer::Recap(recap) = self.counsel.answer(Topic::Recap)? { Some(recap) } else { None }
    }

    /// The names of the exercises that the game's card offers.
    pub(in crate::app) fn retries(&self) -> Vec<String> {
        self.recap().iter().flat_map(|recap| &recap.moments).map(|moment| moment.exercise.clone()).collect()
    }

    pub(super) fn game_card(&self) -> Card {
        let (work, finish) = (self.work(), self.finish_here());
        let (links, is_success) = (work.longest_chain(), finish.is_some_and(|finish| finish.is_met));
        let title = match finish {
            Some(Finish { pairs, is_met: true }) => message!("aim.met", links, pairs),
            Some(Finish { pairs, .. }) if !work.is_lost() => message!("aim.missed", pairs),
            _ => message!("game.over"),
        };
        let mut lines = vec![self.host.words.say(&message!("game.result", links, score = work.score()))];
        lines.extend(self.is_personal_best().then(|| self.host.words.say(&message!("best.new"))));
        match self.counsel.answer(Topic::Recap) {
            Some(Answer::Recap(recap)) => lines.extend(recap.summary.iter().cloned()),
            None if self.wants_recap() => lines.push(self.host.words.say(&message!("aim.reviewing"))),
            _ => {}
        }
        let mut choices = vec![
            self.choice(message!("choice.new-deal"), Action::NewDeal),
            if work.is_lost() {
                self.choice(message!("choice.undo"), Action::Undo)
            } else {
                self.choice(message!("choice.play-on"), Action::PlayOn)
            },
            self.choice(message!("choice.review"), Action::TakeTo(Screen::Review)),
        ];
        for (index, moment) in self.recap().iter().flat_map(|recap| &recap.moments).enumerate() {
            let board = Exercise::named(&moment.exercise).ok().map(|it| thumbnail(it.start.scene.field()));
            choices.push(Choice {
                board,
                ..self.choice(message!("choice.retry", number = moment.number), Action::Retry(index))
            });
        }
        Card { title: self.host.words.say(&title), is_success, lines, choices }
    }

    /// Whether this game's chain is longer than that of every other. A first game beats nothing.
    fn is_personal_best(&self) -> bool {
        let Some(id) = self.game.and_then(|game| game.id) else { return false };
        let others = self.progress.games().into_iter().filter(|game| game.time != id);
        others.map(|game| game.links).max().is_some_and(|best| self.work().longest_chain() > best)
    }
}
