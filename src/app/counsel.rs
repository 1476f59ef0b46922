//! The questions that are open, and their answers. An answer lasts only as long as its question is wanted.

use super::answer::{Answer, Coaching, Count, Insight};
use super::question::{Question, Topic};

#[derive(Default)]
pub struct Counsel {
    open: Vec<(Question, Option<Answer>)>,
    /// It is shown as out of date until the next comes, so that the screen does not flicker.
    pub last_insight: Option<Box<Insight>>,
}

impl Counsel {
    /// Makes these the open questions, and drops all others.
    pub fn want(&mut self, mut wanted: Vec<Question>) {
        self.open.retain(|(question, _)| wanted.contains(question));
        wanted.retain(|question| self.open.iter().all(|(open, _)| open != question));
        self.open.extend(wanted.into_iter().map(|question| (question, None)));
    }

    /// Those whose searches must still run.
    pub fn unanswered(&self) -> Vec<&Question> {
        let is_final = |answer: &Answer| !matches!(answer, Answer::Count(Count { is_searching: true, .. }));
        let open = self.open.iter().filter(|(_, answer)| !answer.as_ref().is_some_and(is_final));
        open.map(|(question, _)| question).collect()
    }

    pub fn hear(&mut self, question: &Question, answer: Answer) {
        let Some((_, known)) = self.open.iter_mut().find(|(open, _)| open == question) else { return };
        if let Answer::Chain(insight) = &answer {
            self.last_insight = Some(insight.clone());
        }
        *known = Some(answer);
    }

    pub fn answer(&self, topic: Topic) -> Option<&Answer> {
        self.open.iter().find(|(question, _)| question.topic == topic)?.1.as_ref()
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
