//! The search for a hint, whatever the aim of the exercise is.

use super::answer::Hint;
use super::deck::pair_of;
use super::learn::blueprint::Site;
use super::learn::exercise::Aim;
use super::learn::planner::Planner;
use super::question::Question;
use super::refusal::{OrRefuse, Result};
use crate::words::{Message, Words};
use crate::{AdviceSearch, Field, Move, Pair, Position, Puzzle, Rules, Solutions, message};

/// A puzzle's hint gives up after this many slices, which is some twenty seconds.
const MOST_SLICES: u32 = 4_000;

pub struct Hinting {
    field: Field,
    rules: Rules,
    way: Way,
}

enum Way {
    /// It takes back one move after another, until a solution starts with those that are left.
    Solver {
        puzzle: Puzzle,
        kept: Vec<Move>,
        solutions: Solutions,
        slices_left: u32,
    },
    Planner(Planner),
    /// The move is known, and the coach is asked what speaks for it.
    Coach(Option<Box<AdviceSearch>>, Move),
}

impl Hinting {
    pub fn new(question: &Question) -> Result<Self> {
        let Question { field, rules, moves, .. } = question;
        let pairs = Vec::from_iter(question.steps.iter().map_while(Pair::from_step));
        let way = match &question.aim {
            Aim::Build(blueprint) => {
                Way::Planner(Planner::new(Site::new(blueprint, Position::try_from(field)?)?, pairs, moves))
            }
            Aim::Place(places) => {
                let (pair, &best) = pairs.first().zip(places.first()).or_refuse(message!("game.no-pair"))?;
                Way::Coach(Some(AdviceSearch::new(field, &pairs, rules)?.into()), pair.at(best))
            }
            Aim::Goal | Aim::Watch(_) => {
                let puzzle = question.to_solve()?;
                let solutions = crate::solve(&puzzle.clone().with_first_moves(moves))?;
                Way::Solver { puzzle, kept: moves.clone(), solutions, slices_left: MOST_SLICES }
            }
        };
        Ok(Self { field: field.clone(), rules: rules.clone().with_hidden_row_by_default(), way })
    }

    /// Does a slice of work, and gives the hint if that ends the search.
    pub fn advance(&mut self, work: u32, words: Words) -> Result<Option<Hint>> {
        let (hint, idea) = match &mut self.way {
            Way::Solver { puzzle, kept, solutions, slices_left } => {
                let has_ended = solutions.advance(work);
                let solution = solutions.take_found().first().map(|found| found.moves().to_vec());
                let last_pair = kept.iter().rposition(|played| played.placement().is_some());
                if let Some(last) = last_pair.filter(|_| solution.is_none() && has_ended) {
                    kept.truncate(last);
                    *solutions = crate::solve(&puzzle.clone().with_first_moves(kept))?;
                    return Ok(None);
                }
                if solution.is_none() && !has_ended && *slices_left > 0 {
                    *slices_left -= 1;
                    return Ok(None);
                }
                let (moves_kept, is_complete) = (kept.len(), has_ended || solution.is_some());
                (Hint { moves_kept, solution: solution.unwrap_or_default(), is_complete, idea: None }, None)
            }
            Way::Planner(planner) => {
                let Some(hint) = planner.advance() else { return Ok(None) };
                let idea = use_of_pair(planner.site(), &hint);
                (hint, idea)
            }
            Way::Coach(search, best) => {
                let Some(search) = search.take_if(|search| search.advance(work)) else { return Ok(None) };
                let merit = best.placement().and_then(|placement| search.finish().reason_for(placement));
                let hint = Hint { solution: vec![best.clone()], is_complete: true, ..Hint::default() };
                (hint, merit.map(|merit| message!("hint.merit", merit)))
            }
        };
        let idea = idea.or_else(|| self.first_pop(&hint)).map(|idea| words.say(&idea));
        Ok(Some(Hint { idea, ..hint }))
    }

    /// The colours of the first link that is still to come.
    fn first_pop(&self, hint: &Hint) -> Option<Message> {
        let report = crate::replay(&self.field, &hint.solution, &self.rules).ok()?;
        let link = report.links().iter().find(|link| link.moves_played() > hint.moves_kept)?;
        let mut colors = Vec::from_iter(link.groups().iter().map(|group| group.color()));
        colors.dedup();
        Some(message!("hint.first-pop", colors = Message::list(colors)))
    }
}

/// What the pair in hand does for the chain that is being built.
fn use_of_pair(site: &Site, hint: &Hint) -> Option<Message> {
    let positions = site.positions(hint.solution.get(..=hint.moves_kept)?);
    let [.., before, after] = positions[..] else { return None };
    if hint.moves_kept + 1 == hint.solution.len() {
        return Some(message!("hint.fires"));
    }
    let spots = site.fit(before).map_or(Vec::new(), |fit| fit.spots(before));
    if spots.is_empty() {
        // The colour that pops first is a hint only for a pair that pops it.
        let played = &hint.solution[hint.moves_kept];
        return (before.chain_length(pair_of(played)?, played.placement()?) == 0).then(|| message!("hint.not-yet"));
    }
    Some(match spots.iter().filter(|spot| after.get(spot.pos()) != before.get(spot.pos())).count() {
        0 => message!("hint.uses-neither"),
        1 => message!("hint.uses-one"),
        _ => message!("hint.uses-both"),
    })
}
