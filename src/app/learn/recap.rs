//! A short review for the card at the end of a game: its summary, and its worst moves as exercises.

use super::exercise::{Exercise, lands_as};
use crate::app::answer::{Moment, Recap};
use crate::app::deck::Deck;
use crate::app::refusal::Result;
use crate::render::review::summary;
use crate::words::Words;
use crate::{Advice, AdviceSearch, Grade, Move, Pair, Position, ReviewSearch, Scene, Step};

pub struct Recapping {
    game: Scene,
    review: ReviewSearch,
    /// The links of the game's target.
    target: Option<usize>,
    /// It is there once every move has been judged.
    recap: Option<Recap>,
    /// The moves to retry for which the good placements are still to be found, the last first.
    waiting: Vec<(usize, Position, AdviceSearch)>,
}

impl Recapping {
    pub fn new(game: Scene, review: ReviewSearch, target: Option<usize>) -> Self {
        Self { game, review: review.with_target(target), target, recap: None, waiting: Vec::new() }
    }

    /// Does a slice of work, and gives the recap if that completes it.
    pub fn advance(&mut self, work: u32, words: Words) -> Result<Option<Recap>> {
        if self.recap.is_none() {
            self.review.advance(work);
            if self.review.moves().len() == self.game.moves().len() {
                self.sum_up(words)?;
            }
            return Ok(None);
        }
        let Some((number, position, mut search)) = self.waiting.pop() else { return Ok(self.recap.take()) };
        if search.advance(work) {
            let moment = self.moment(number, position, &search.finish())?;
            self.recap.get_or_insert_default().moments.extend(moment);
        } else {
            self.waiting.push((number, position, search));
        }
        Ok(None)
    }

    fn sum_up(&mut self, words: Words) -> Result<()> {
        let sum = self.review.summary();
        for &number in sum.moments.iter().rev() {
            let field = self.review.moves()[number - 1].field_before();
            let pairs = Vec::from_iter(self.steps_at(number).iter().map_while(Pair::from_step));
            if let Ok(position) = Position::try_from(field) {
                let search = AdviceSearch::new(field, &pairs, self.game.rules())?.with_target(self.target);
                self.waiting.push((number, position, search));
            }
        }
        self.recap =
            Some(Recap { summary: summary(&sum).iter().map(|line| words.say(line)).collect(), moments: vec![] });
        Ok(())
    }

    fn steps_at(&self, number: usize) -> Vec<Step> {
        self.game.steps().into_iter().skip(number - 1).take(Deck::IN_SIGHT).collect()
    }

    /// Every other placement that the coach calls good solves the exercise.
    fn moment(&self, number: usize, position: Position, advice: &Advice) -> Result<Option<Moment>> {
        let reviewed = &self.review.moves()[number - 1];
        let better = reviewed.better().map(|better| better.played()).and_then(Move::placement);
        let is_good = |&place: &_| advice.judge(place).is_some_and(|judgement| judgement.grade() == Grade::Good);
        let others = advice.placements().iter().map(|each| each.placement()).filter(|&place| Some(place) != better);
        let mut places = Vec::from_iter(better.into_iter().chain(others.filter(is_good)));
        places.retain(|&place| !lands_as(reviewed.played(), place));
        // The review judges in haste, and the coach's full search may like the move after all.
        if places.is_empty() || reviewed.played().placement().as_ref().is_some_and(is_good) {
            return Ok(None);
        }
        let exercise = Exercise::placing(position, self.steps_at(number), places)?.name();
        let is_mistake = reviewed.judgement().is_some_and(|judgement| judgement.grade() == Grade::Mistake);
        Ok(Some(Moment { number, exercise, is_mistake }))
    }
}
