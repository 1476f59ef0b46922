//! Trains the value net by self-play. `examples/train.rs` runs it, and `docs/coach.md` says how.
//!
//! The net plays in whole numbers, exactly as the coach does, and a copy in floating point learns from those games.
//! It uses one thread, so a seed always gives the same weights.

mod game;
mod learner;

use fearless_simd::Level;

use self::game::play;
use self::learner::{Learner, Sample};
use super::appraiser::Appraiser;
use super::beam::Grower;
use super::net::Net;
use crate::engine::bits::board::Reach;
use crate::game::rules::Rules;
use crate::random::Random;

/// The latest samples, from which each batch is drawn at random.
const MEMORY: usize = 200_000;
const BATCH: usize = 256;
/// After so many games, the net that plays is replaced by what has been learnt.
const GAMES_PER_NET: usize = 50;

/// One stage of the training.
#[derive(Clone, Copy)]
pub struct Stage {
    /// How many games are played.
    pub games: usize,
    /// How many of the best placements are tried with the next pair too. With 1, a game sees no next pair.
    pub lookahead: usize,
    /// How many times each sample is learnt from.
    pub repeats: usize,
    /// The learning rate at its start and at its end.
    pub rates: [f32; 2],
}

/// The net that learns, and the games that it remembers.
pub struct Trainer {
    learner: Learner,
    grower: Grower,
    memory: Vec<Sample>,
    samples_seen: usize,
    random: Random,
}

impl Trainer {
    /// Starts from these weights, or else from random ones.
    pub fn new(seed: u64, weights: Option<&[u8]>) -> Self {
        let mut random = Random::new(seed);
        let learner = match weights {
            Some(bytes) => Learner::read(bytes),
            None => Learner::new(&mut random),
        };
        let appraiser = Appraiser::new(
            Net::read(&learner.bytes()).into(),
            Level::new(),
            Reach::new(&Rules::game().with_esports(true)),
        );
        Self { learner, grower: Grower::new(appraiser), memory: Vec::new(), samples_seen: 0, random }
    }

    /// After every thousand games, `report` gets the trainer, the games so far, and the mean chain of the plain ones.
    pub fn run(&mut self, stage: Stage, mut report: impl FnMut(&Self, usize, f64)) {
        let (mut due, mut chains) = (0, Vec::new());
        for game in 1..=stage.games {
            let (samples, links) = play(&mut self.grower, stage.lookahead, &mut self.random);
            chains.extend(links);
            due += stage.repeats * samples.len();
            samples.into_iter().for_each(|sample| self.remember(sample));
            let rate = stage.rates[0] + (stage.rates[1] - stage.rates[0]) * game as f32 / stage.games as f32;
            while due >= BATCH {
                let batch = Vec::from_iter((0..BATCH).map(|_| &self.memory[self.random.below(self.memory.len())]));
                self.learner.learn(&batch, rate);
                due -= BATCH;
            }
            if game % GAMES_PER_NET == 0 {
                self.grower.appraiser.use_net(Net::read(&self.weights()));
            }
            if game % 1000 == 0 {
                let count = chains.len();
                report(self, game, chains.drain(..).sum::<usize>() as f64 / count as f64);
            }
        }
    }

    /// The bytes of `weights.bin`.
    pub fn weights(&self) -> Vec<u8> {
        self.learner.bytes()
    }

    fn remember(&mut self, sample: Sample) {
        match self.memory.get_mut(self.samples_seen % MEMORY) {
            Some(oldest) => *oldest = sample,
            None => self.memory.push(sample),
        }
        self.samples_seen += 1;
    }
}
