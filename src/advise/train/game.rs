//! One game of self-play, and what can be learnt from it.
//!
//! Many games are disturbed on purpose: by nuisance, a fifth colour, careless moves, or a base in the steady style.
//! So the net also learns the fields that people build, and those that they get into by mistake.

use super::learner::Sample;
use crate::advise::appraiser::Guide;
use crate::advise::beam::{Beam, Grower, LOST, MOVE, Node, Step};
use crate::advise::net::LINK;
use crate::advise::taste::Taste;
use crate::forms::Form;
use crate::game::cell::Color;
use crate::game::pair::Pair;
use crate::game::planes::Planes;
use crate::random::Random;

const MOST_MOVES: usize = 70;
/// How much of a field's target comes from the rest of the game, and not from the net's value one move later.
const TRACE: f32 = 0.55;

/// A field, with the value of the best move on it.
struct Turn {
    field: Planes,
    best: i32,
    /// Whether the game went on with that move, and undisturbed.
    is_followed: bool,
}

/// Returns the samples, and the chain that was fired if nothing disturbed the game.
pub(super) fn play(grower: &mut Grower, lookahead: usize, random: &mut Random) -> (Vec<Sample>, Option<usize>) {
    let mut colors = Color::GAME;
    random.shuffle(&mut colors);
    let colors = &colors[..if random.below(12) == 0 { 5 } else { 4 }];
    let (has_nuisance, is_careless) = (random.below(8) == 0, random.below(5) == 0);
    let steady_moves = if random.below(5) < 2 { 6 + random.below(16) } else { 0 };
    let form = (random.below(2) == 0).then(|| random.pick(&Vec::from_iter(Form::all())));
    let pairs =
        Vec::from_iter((0..=MOST_MOVES).map(|_| Pair { axis: random.pick(colors), child: random.pick(colors) }));

    let (mut field, mut turns, mut fired) = (Planes::default(), Vec::new(), 0);
    let taste = Taste::default();
    for (number, [pair, next]) in pairs.array_windows().copied().enumerate() {
        let start = Node::new(field, None);
        let step = Step { pair, guide: Guide::Net, width: 1, taste: &taste, doubt: 0 };
        let mut options = grower.open(start, &Vec::from_iter(start.placements(pair)), step);
        options.sort_by_key(|option| -option.value());
        let mut tried = options[..lookahead.min(options.len())].to_vec();
        if lookahead > 1 {
            grower.play(&mut tried, Step { pair: next, ..step });
        }
        let Some(best) = (0..tried.len()).rev().max_by_key(|&at| tried[at].value()) else { break };
        let chosen = if is_careless && random.below(10) == 0 {
            random.below(options.len())
        } else if number < steady_moves {
            steadiest(&field, &options, form)
        } else {
            best
        };
        turns.push(Turn { field, best: tried[best].value(), is_followed: chosen == best });
        let Some(after) = options[chosen].nodes.first() else {
            fired = options[chosen].longest.map_or(0, |(links, _)| links);
            break;
        };
        field = after.field;
        if has_nuisance && random.below(10) == 0 {
            let (rows, extra) = (random.pick(&[0, 0, 0, 1, 1, 2, 3, 5]), random.below(6));
            field = field.with_nuisance(&[0; 6].map(|_| rows + u8::from(random.below(6) <= extra)));
            turns.last_mut().into_iter().for_each(|turn| turn.is_followed = false);
            if field.is_lost() {
                break;
            }
        }
    }
    let is_plain = colors.len() == 4 && !has_nuisance && !is_careless;
    (samples(grower, &turns), is_plain.then_some(fired))
}

/// The option that the steady style likes best.
fn steadiest(field: &Planes, options: &[Beam], form: Option<Form>) -> usize {
    let taste = Taste::steady(field, form);
    let worth = |option: &Beam| {
        let Some(node) = option.nodes.first() else { return LOST };
        node.value - taste.of_field(&node.field) - node.path().map(|place| taste.of_move(field, place)).sum::<i32>()
    };
    (0..options.len()).rev().max_by_key(|&at| worth(&options[at])).unwrap_or(0)
}

/// This is TD(λ). What came after a move that was not the best says nothing of the field before it.
fn samples(grower: &mut Grower, turns: &[Turn]) -> Vec<Sample> {
    let features = grower.appraiser.features_of(&Vec::from_iter(turns.iter().map(|turn| turn.field)));
    let (mut samples, mut later) = (Vec::new(), None);
    for (turn, features) in turns.iter().zip(features).rev() {
        let own = turn.best as f32 / LINK as f32;
        let target = match later.filter(|_| turn.is_followed) {
            Some(later) => own + TRACE * (later - MOVE as f32 / LINK as f32 - own),
            None => own,
        };
        later = Some(target);
        samples.push(Sample { features, target });
    }
    samples
}
