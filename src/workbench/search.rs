//! Answers a question a slice at a time, so that whoever runs it can drop it when it is out of date.

use anyhow::{Context, Result, ensure};
use puyo::{AdviceSearch, ExplanationSearch, Pair, Puzzle, Scene, Solutions};

use super::answer::{Answer, Coaching, Count, Insight};
use super::question::{Question, Topic};

/// The work of one slice, which takes a few milliseconds.
const SLICE: u32 = 5_000;
/// An author wants to know whether there is one, so counting stops here.
const MOST_SOLUTIONS: usize = 1000;

/// Each item is one slice of work, with the answer so far if that has changed.
pub struct Search(Option<Running>);

enum Running {
    Unstarted(Box<Question>),
    Chain(Box<ExplanationSearch>),
    Coach(Box<AdviceSearch>),
    Count(Solutions, Count),
}

/// What a slice leaves: the search, unless it has ended, and any news.
type Slice = (Option<Running>, Option<Answer>);

impl Search {
    pub fn new(question: Question) -> Self {
        Self(Some(Running::Unstarted(question.into())))
    }
}

impl Iterator for Search {
    type Item = Option<Answer>;

    fn next(&mut self) -> Option<Self::Item> {
        let refusal = |error: anyhow::Error| (None, Some(Answer::Refusal(error.to_string())));
        let news;
        (self.0, news) = advance(self.0.take()?).unwrap_or_else(refusal);
        Some(news)
    }
}

fn advance(running: Running) -> Result<Slice> {
    Ok(match running {
        Running::Unstarted(question) => (Some(start(&question)?), None),
        Running::Chain(mut search) => match search.advance(SLICE) {
            true => (None, Some(Answer::Chain(Insight::new(&search.finish()).into()))),
            false => (Some(Running::Chain(search)), None),
        },
        Running::Coach(mut search) => match search.advance(SLICE) {
            true => (None, Some(Answer::Coach(Coaching::new(&search.finish())))),
            false => (Some(Running::Coach(search)), None),
        },
        Running::Count(solutions, count) => count_more(solutions, count),
    })
}

fn start(question: &Question) -> Result<Running> {
    let Question { field, rules, .. } = question;
    Ok(match question.topic {
        Topic::Chain => Running::Chain(ExplanationSearch::new(field, &[], rules)?.into()),
        Topic::Coach => {
            // The coach plans with pairs alone, so it looks no further than the next drop of nuisance.
            let pairs: Vec<Pair> = question.steps.iter().map_while(Pair::from_step).collect();
            Running::Coach(AdviceSearch::new(field, &pairs, rules)?.into())
        }
        Topic::Count => Running::Count(puyo::solve(&puzzle(&question.puzzle()?)?)?, Count::default()),
    })
}

fn puzzle(scene: &Scene) -> Result<Puzzle> {
    ensure!(!scene.steps().is_empty(), "the puzzle has no pairs yet");
    Ok(Puzzle::new(scene.field(), &scene.steps(), scene.goal().context("there is no goal")?, scene.rules())?)
}

fn count_more(mut solutions: Solutions, mut count: Count) -> Slice {
    let has_ended = solutions.advance(SLICE);
    let found = solutions.take_found();
    if let Some(first) = found.first().filter(|_| count.solutions == 0) {
        count.first = first.moves().to_vec();
    }
    count.is_complete = has_ended && count.solutions + found.len() <= MOST_SOLUTIONS;
    count.solutions = (count.solutions + found.len()).min(MOST_SOLUTIONS);
    count.is_searching = !has_ended && count.solutions < MOST_SOLUTIONS;
    let news = (!found.is_empty() || !count.is_searching).then(|| Answer::Count(count.clone()));
    (count.is_searching.then_some(Running::Count(solutions, count)), news)
}
