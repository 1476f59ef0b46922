//! Answers a question a slice at a time, so that whoever runs it can drop it when it is out of date.

use crate::app::refusal::{OrRefuse, Result, bail};
use crate::message;
use crate::words::Words;
use crate::{
    AdviceSearch, ExplanationSearch, Move, Notation, Pair, PuzzleSearch, ReviewSearch, Rules, Scene, Solutions,
    VariantSearch,
};

use super::answer::{Answer, Coaching, Count, Insight, Ruling};
use super::hinting::Hinting;
use super::learn::recap::Recapping;
use super::question::{Question, Topic};
use super::review::{self, Judged};

/// The work of one slice, which takes a few milliseconds.
const SLICE: u32 = 5_000;
/// An author wants to know whether there is one, so counting stops here.
const MOST_SOLUTIONS: usize = 1000;

/// Each item is one slice of work, with the answer so far if that has changed.
pub struct Search(Option<Running>, Words);

enum Running {
    Unstarted(Box<Question>),
    Chain(Box<ExplanationSearch>),
    /// With the placement to judge, if that is the question.
    Coach(Box<AdviceSearch>, Option<crate::Placement>),
    Count(Solutions, Count),
    Hint(Box<Hinting>),
    Recap(Box<Recapping>),
    Variant(Box<VariantSearch>),
    NewPuzzle(Box<PuzzleSearch>),
    /// With the game's rules, and its number of moves until they have been given.
    Review(Box<ReviewSearch>, Rules, Option<usize>),
}

/// What a slice leaves: the search, unless it has ended, and any news.
type Slice = (Option<Running>, Option<Answer>);

impl Search {
    pub fn new(question: Question) -> Self {
        let words = Words::new(crate::Language::of_locale(&question.language));
        Self(Some(Running::Unstarted(question.into())), words)
    }
}

impl Iterator for Search {
    type Item = Option<Answer>;

    fn next(&mut self) -> Option<Self::Item> {
        let words = self.1;
        let refusal = |error: crate::Error| (None, Some(Answer::Refusal(words.say(&error))));
        let news;
        (self.0, news) = advance(self.0.take()?, words).unwrap_or_else(refusal);
        Some(news)
    }
}

fn advance(running: Running, words: Words) -> Result<Slice> {
    Ok(match running {
        Running::Unstarted(question) => (Some(start(&question)?), None),
        Running::Chain(mut search) => match search.advance(SLICE) {
            true => (None, Some(Answer::Chain(Insight::new(&search.finish(), words).into()))),
            false => (Some(Running::Chain(search)), None),
        },
        Running::Coach(mut search, played) => match (search.advance(SLICE), played) {
            (true, None) => (None, Some(Answer::Coach(Coaching::new(&search.finish(), words)))),
            (true, Some(placement)) => {
                let judgement = search.finish().judge(placement).or_refuse(message!("game.out-of-reach", placement))?;
                (None, Some(Answer::Verdict(Ruling::new(&judgement, words))))
            }
            (false, _) => (Some(Running::Coach(search, played)), None),
        },
        Running::Count(solutions, count) => count_more(solutions, count),
        Running::Hint(mut hinting) => match hinting.advance(SLICE, words)? {
            Some(hint) => (None, Some(Answer::Hint(hint))),
            None => (Some(Running::Hint(hinting)), None),
        },
        Running::Recap(mut recapping) => match recapping.advance(4 * SLICE, words)? {
            Some(recap) => (None, Some(Answer::Recap(recap))),
            None => (Some(Running::Recap(recapping)), None),
        },
        Running::Review(search, rules, moves_due) => review_more(search, rules, moves_due, words),
        Running::Variant(mut search) => match (search.advance(SLICE), search.take_found().first()) {
            (_, Some(variant)) => (None, Some(written(variant.scene(), words.say(variant))?)),
            (true, None) => bail!(message!("author.no-variant")),
            (false, None) => (Some(Running::Variant(search)), None),
        },
        Running::NewPuzzle(mut search) => match search.advance(SLICE) {
            true => (None, Some(written(&search.finish()?, String::new())?)),
            false => (Some(Running::NewPuzzle(search)), None),
        },
    })
}

fn start(question: &Question) -> Result<Running> {
    let Question { field, rules, .. } = question;
    Ok(match question.topic {
        Topic::Chain => Running::Chain(ExplanationSearch::new(field, &[], rules)?.into()),
        Topic::Coach | Topic::Verdict => {
            // The coach plans with pairs alone, so it looks no further than the next drop of nuisance.
            let pairs: Vec<Pair> = question.steps.iter().map_while(Pair::from_step).collect();
            let search = AdviceSearch::new(field, &pairs, rules)?;
            let search =
                search.with_style(question.coach.style).with_form(question.coach.form).with_target(question.target);
            Running::Coach(search.into(), question.moves.first().and_then(Move::placement))
        }
        Topic::Count => Running::Count(crate::solve(&question.to_solve()?)?, Count::default()),
        Topic::Hint => Running::Hint(Hinting::new(question)?.into()),
        Topic::Review => {
            let game = question.game()?;
            Running::Review(review::search(&game)?.into(), game.rules().clone(), Some(game.moves().len()))
        }
        Topic::Recap => {
            let game = question.game()?;
            let review = review::search(&game)?;
            Running::Recap(Recapping::new(game, review, question.target).into())
        }
        Topic::Rung { difficulty, seed } => Running::NewPuzzle(PuzzleSearch::of_difficulty(difficulty, seed)?.into()),
        Topic::Variant => Running::Variant(VariantSearch::new(&question.puzzle()?)?.into()),
        Topic::NewPuzzle { level, seed } => Running::NewPuzzle(PuzzleSearch::new(level, seed)?.into()),
    })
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

/// The moves are given as soon as they are judged, and the comparisons last.
fn review_more(mut search: Box<ReviewSearch>, rules: Rules, moves_due: Option<usize>, words: Words) -> Slice {
    let has_ended = search.advance(4 * SLICE);
    if moves_due == Some(search.moves().len()) {
        let judged = Judged::new(&search, &rules, words);
        return (Some(Running::Review(search, rules, None)), Some(Answer::Judged(judged)));
    }
    if !has_ended {
        let progress = moves_due.map_or(search.progress(), |count| search.moves().len() as f64 / count as f64);
        return (Some(Running::Review(search, rules, moves_due)), Some(Answer::Progress(progress)));
    }
    let review = search.finish();
    let comparisons = review.coach().map(|game| words.say(game)).into_iter().chain([words.say(review.hindsight())]);
    (None, Some(Answer::Compared(comparisons.collect())))
}

fn written(puzzle: &Scene, change: String) -> Result<Answer> {
    Ok(Answer::Puzzle { text: puzzle.write(Notation::Full)?, change })
}
