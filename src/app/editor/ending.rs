//! What the person is to do, how far they have come, and how it ended.

use std::cmp::Ordering;

use super::Editor;
use crate::app::action::Action;
use crate::app::learn::exercise::{Aim, Outcome};
use crate::app::learn::ladder;
use crate::app::learn::lesson::Lesson;
use crate::app::learn::overview::picture_of;
use crate::app::shelf::Screen;
use crate::app::supply::Supply;
use crate::app::view::{Card, Choice, Tally, Task};
use crate::message;
use crate::words::Message;

/// What each icon of the nuisance tray stands for.
const TRAY_ICONS: [u64; 6] = [720, 360, 180, 30, 6, 1];

impl Editor {
    pub(super) fn task(&self) -> Option<Task> {
        let own = match (self.aim(), self.work().scene().goal()) {
            (Aim::Watch(_), _) => message!("lesson.watch"),
            (Aim::Build(blueprint), _) => message!("lesson.build", links = blueprint.links),
            (Aim::Place(_), _) => message!("retry.task"),
            (Aim::Goal, Some(goal)) => message!("quiz.goal", goal),
            (Aim::Goal, None) => return self.game_task(),
        };
        let text = self.exercise().and_then(|it| it.words.clone()).unwrap_or_else(|| self.host.words.say(&own));
        let is_done = self.is_solved() && self.playback.is_none();
        let done = self.quiz.as_ref().map(|quiz| quiz.index + usize::from(is_done));
        Some(Task { text, progress: done.zip(self.lesson().map(|lesson| lesson.steps.len())) })
    }

    /// While a chain plays, the tally counts only as far as that has come.
    pub(super) fn tally(&self) -> Tally {
        let (work, last) = (self.work(), self.work().last_chain().map(|(_, fired)| fired).unwrap_or_default());
        let Some(playback) = &self.playback else {
            return Tally { score: work.score(), links: last.links, tray: tray(last.nuisance) };
        };
        let frame = playback.frame();
        let links = frame.link().map_or(0, |link| link.number());
        Tally { score: playback.score_before + frame.score(), links, tray: tray(frame.nuisance()) }
    }

    pub(super) fn card(&self) -> Option<Card> {
        if self.playback.is_some() {
            return None;
        }
        let again = self.choice(message!("choice.again"), Action::Restart);
        let (title, is_success, choices) = match (self.outcome(), self.lesson()) {
            (Outcome::Open, _) => return self.has_game_ended().then(|| self.game_card()),
            (Outcome::Solved, Some(lesson)) => return Some(self.lesson_card(lesson)),
            (Outcome::Solved, None) => {
                (message!("quiz.solved"), true, self.way_on().into_iter().chain([again]).collect())
            }
            (Outcome::Missed(title), lesson) => {
                // A beginner is told the cause, and not the goal once more.
                let title = match (lesson, self.aim(), self.work().longest_chain()) {
                    (Some(_), Aim::Goal, 0) => message!("slip.no-pop"),
                    _ => title,
                };
                let undo = self.choice(message!("choice.undo"), Action::Undo);
                let hint = self.is_solving().then(|| self.choice(message!("choice.hint"), Action::Hint));
                let others = [(self.work().scene().moves().len() > 1).then_some(undo), hint, self.way_on()];
                (title, false, [again].into_iter().chain(others.into_iter().flatten()).collect())
            }
        };
        // A hint has words of its own, which the card must not hide.
        if !is_success && self.hints_given() > 0 {
            return None;
        }
        let mut lines = Vec::from_iter(self.coachs_reason().map(|(reason, _)| reason.to_owned()));
        lines.extend(self.ladder_lines().iter().map(|line| self.host.words.say(line)));
        Some(Card { title: self.host.words.say(&title), is_success, lines, choices })
    }

    /// Where a run of puzzles goes from here.
    fn way_on(&self) -> Option<Choice> {
        let quiz = self.quiz.as_ref().filter(|quiz| quiz.lesson().is_none())?;
        Some(match (&quiz.supply, quiz.has_next()) {
            (_, true) => self.choice(message!("choice.next"), Action::TurnPage(1)),
            (Supply::Retries(_), false) => self.choice(message!("choice.back-to-game"), Action::Go(Screen::Practise)),
            (_, false) => self.choice(message!("choice.ladder"), Action::Ladder),
        })
    }

    /// What the round has done to the rating, and whether its exercise is going to come back.
    fn ladder_lines(&self) -> Vec<Message> {
        let Some(round) = self.quiz.as_ref().and_then(|quiz| quiz.round()) else { return Vec::new() };
        let rating = ladder::change(&self.progress, round).map(|(before, after)| match after.cmp(&before) {
            Ordering::Greater => message!("ladder.gain", rating = after, change = after - before),
            Ordering::Less => message!("ladder.loss", rating = after, change = before - after),
            Ordering::Equal => message!("ladder.same", rating = after),
        });
        let returns = round.outcome(&self.progress).is_some_and(|tried| !tried.is_solved);
        rating.into_iter().chain(returns.then(|| message!("ladder.returns"))).collect()
    }

    fn lesson_card(&self, lesson: &Lesson) -> Card {
        let (index, links) = (self.quiz.as_ref().map_or(0, |quiz| quiz.index), self.tally().links);
        let (mut title, again) = match (self.script(), links) {
            (Some(_), ..=1) => (message!("lesson.popped"), self.choice(message!("choice.watch"), Action::Play)),
            (Some(_), _) => (message!("lesson.watched", links), self.choice(message!("choice.watch"), Action::Play)),
            (None, ..=1) => (message!("quiz.solved"), self.choice(message!("choice.again"), Action::Restart)),
            (None, _) => (message!("lesson.fired", links), self.choice(message!("choice.again"), Action::Restart)),
        };
        let mut choices = Vec::new();
        if index + 1 < lesson.steps.len() {
            choices.push(self.choice(message!("choice.next-step"), Action::TurnPage(1)));
        } else if let Some(step) = lesson.first_to_do(&self.progress) {
            let pages = step as isize - index as isize;
            choices.push(self.choice(message!("choice.skipped-step", number = step + 1), Action::TurnPage(pages)));
        } else {
            title = message!("lesson.done", title = lesson.title);
            choices.extend(lesson.following(&self.progress, self.host.words.language).map(|next| Choice {
                board: Some(picture_of(&next)),
                ..self.choice(message!("choice.next-lesson", title = next.title), Action::Lesson(Some(next.id)))
            }));
            choices.push(self.choice(message!("choice.game"), Action::Go(Screen::Practise)));
            choices.push(self.choice(message!("choice.ladder"), Action::Ladder));
        }
        choices.push(again);
        Card { title: self.host.words.say(&title), is_success: true, lines: Vec::new(), choices }
    }

    pub(super) fn choice(&self, label: Message, action: Action) -> Choice {
        Choice { label: self.host.words.say(&label), action, board: None }
    }
}

/// The largest icons come first, and the tray has room for one over each column.
fn tray(mut nuisance: u64) -> Vec<u64> {
    let icons = std::iter::from_fn(|| {
        let worth = TRAY_ICONS.into_iter().find(|&worth| worth <= nuisance)?;
        nuisance -= worth;
        Some(worth)
    });
    icons.take(6).collect()
}
