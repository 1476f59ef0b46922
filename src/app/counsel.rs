//! The questions that are open, and their answers. An answer lasts only as long as its question is wanted.

use super::action::{Effect, Ticket};
use super::answer::{Answer, Coaching, Count, Insight};
use super::question::{Question, Topic};

#[derive(Default)]
pub struct Counsel {
    open: Vec<Open>,
    /// The questions that the front end knows of.
    asked: Vec<Ticket>,
    tickets_used: Ticket,
    /// It is shown as out of date until the next comes, so that the screen does not flicker.
    pub last_insight: Option<Box<Insight>>,
}

struct Open {
    ticket: Ticket,
    question: Question,
    answer: Option<Answer>,
}

impl Counsel {
    /// Makes these the open questions, and drops all others.
    pub fn want(&mut self, mut wanted: Vec<Question>) {
        self.open.retain(|open| wanted.contains(&open.question));
        wanted.retain(|question| self.open.iter().all(|open| open.question != *question));
        for question in wanted {
            self.tickets_used += 1;
            self.open.push(Open { ticket: self.tickets_used, question, answer: None });
        }
    }

    /// Ends the searches that are no longer wanted, and starts the new ones.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let before = std::mem::replace(&mut self.asked, self.open.iter().map(|open| open.ticket).collect());
        let dropped = before.iter().filter(|ticket| !self.asked.contains(ticket)).map(|&ticket| Effect::Forget(ticket));
        let new = self.open.iter().filter(|open| !before.contains(&open.ticket));
        dropped.chain(new.map(|open| Effect::Ask(open.ticket, open.question.clone().into()))).collect()
    }

    pub fn hear(&mut self, ticket: Ticket, answer: Answer) {
        let Some(open) = self.open.iter_mut().find(|open| open.ticket == ticket) else { return };
        if let Answer::Chain(insight) = &answer {
            self.last_insight = Some(insight.clone());
        }
        open.answer = Some(answer);
    }

    pub fn answer(&self, topic: Topic) -> Option<&Answer> {
        self.open.iter().find(|open| open.question.topic == topic)?.answer.as_ref()
    }

    pub fn insight(&self) -> Option<&Insight> {
        if let Answer::Chain(insight) = self.answer(Topic::Chain)? { Some(insight) } else { None }
    }

    pub fn coaching(&self) -> Option<&Coaching> {
        if let Answer::Coach(coaching) = self.answer(Topic::Coach)? { Some(coaching) } else { None }
    }

    pub fn count(&self) -> Option<&Count> {
        if let Answer::Count(count) = self.answer(Topic::Count)? { Some(count) } else { None }
    }
}
