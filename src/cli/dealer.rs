//! `--deal`: the pairs come from one of the game's deals.

use anyhow::{Result, ensure};
use puyo::{Deal, Move, Pair, Scene, Step};

/// A deal, and how many of its pairs have been played.
#[derive(Clone)]
pub struct Dealer {
    deal: Deal,
    played: usize,
}

impl Dealer {
    /// A game that was copied down in other colours goes on in those.
    pub fn new(number: u16, game: &[Move]) -> Self {
        let dealer = Self { deal: Deal::new(number), played: 0 };
        if dealer.clone().follow(game).is_ok() {
            return dealer;
        }
        let pairs: Vec<Pair> = game.iter().filter_map(pair_of).collect();
        let renamed = Deal::matching(&pairs).find(|deal| deal.number() == number);
        Self { deal: renamed.unwrap_or(dealer.deal), played: 0 }
    }

    /// The pair that comes after this many more.
    pub fn pair(&self, later: usize) -> Pair {
        self.deal.pair(self.played + later)
    }

    /// Goes past the pairs of these moves, which must be the deal's. Single puyos and nuisance use up no pair.
    pub fn follow(&mut self, moves: &[Move]) -> Result<()> {
        for pair in moves.iter().filter_map(pair_of) {
            let dealt = self.pair(0);
            self.played += 1;
            ensure!(
                pair == dealt || (pair.axis(), pair.child()) == (dealt.child(), dealt.axis()),
                "pair {} of deal {} is {dealt}, but the moves play {pair}",
                self.played,
                self.deal.number()
            );
        }
        Ok(())
    }

    /// Gives the scene this many of the pairs that come after its moves.
    pub fn deal_to(mut self, scene: &mut Scene, count: usize) -> Result<()> {
        self.follow(scene.moves())?;
        Ok(scene.set_next_steps((0..count).map(|later| Step::from(self.pair(later))).collect())?)
    }
}

pub fn pair_of(played: &Move) -> Option<Pair> {
    match *played {
        Move::Pair { axis, child, .. } => Pair::new(axis, child).ok(),
        _ => None,
    }
}
