//! The answer: where the pair in hand should go.

use crate::forms::Form;
use crate::game::moves::Move;
use crate::game::pair::Pair;
use crate::game::placement::Placement;
use crate::game::planes::Planes;

/// The placements of the pair in hand, as [`advise`](crate::advise) ranks them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub(super) field: Planes,
    pub(super) form: Option<Form>,
    pub(super) target: Option<usize>,
    pub(super) placements: Vec<AdvisedMove>,
    pub(super) plan: Option<Plan>,
    pub(super) is_complete: bool,
}

impl Advice {
    /// Every legal placement, best first. There is always at least one, and those that lose the game come last.
    ///
    /// The first is chosen by a deeper search in the style, and the others are ranked by their [loss](AdvisedMove::loss).
    pub fn placements(&self) -> &[AdvisedMove] {
        &self.placements
    }

    /// A chain that the first placement is heading for. `None` if the search found none, or was stopped early.
    pub fn plan(&self) -> Option<&Plan> {
        self.plan.as_ref()
    }

    /// Whether the search ran to its end. If not, the ranking rests on fewer futures, or on none.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    pub(super) fn is_target_met_by(&self, each: &AdvisedMove) -> bool {
        self.target.is_some_and(|links| each.chains >= links)
    }

    /// The search aims at the longest chain, but a player who has a target should fire as soon as that meets it.
    pub(super) fn with_target_first(mut self) -> Self {
        let longest = (0..self.placements.len()).rev().max_by_key(|&at| self.placements[at].chains);
        if let Some(at) = longest.filter(|&at| self.is_target_met_by(&self.placements[at])) {
            self.placements[..=at].rotate_right(1);
            let best = &self.placements[0];
            self.plan = Some(Plan { moves: vec![best.played()], chains: best.chains });
        }
        self
    }
}

/// One placement of the pair in hand.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AdvisedMove {
    pub(super) pair: Pair,
    pub(super) placement: Placement,
    pub(super) chains: usize,
    pub(super) after: Planes,
    pub(super) loss_hundredths: u32,
    pub(super) expected_tenths: Option<u32>,
}

impl AdvisedMove {
    /// The move, such as `RB3U`.
    pub fn played(&self) -> Move {
        self.pair.at(self.placement)
    }

    /// Where the pair goes.
    pub fn placement(&self) -> Placement {
        self.placement
    }

    /// The length of the chain that this move fires, or 0 if nothing pops.
    pub fn chains(&self) -> usize {
        self.chains
    }

    /// Whether this move loses the game at once.
    pub fn loses(&self) -> bool {
        self.after.is_lost()
    }

    /// The links that it is estimated to lose beside the best placement, 0 or more. The style does not change it.
    /// Below one link it says little; [`Advice::judge`] gives a verdict.
    pub fn loss(&self) -> f64 {
        f64::from(self.loss_hundredths) / 100.0
    }

    /// The length of the chain that this move leads to, to a tenth of a link, where the search can say.
    ///
    /// For a move that fires a long chain it is exact. For the first placement it is an estimate, and a
    /// cautious one. For any other move it is `None`.
    pub fn expected(&self) -> Option<f64> {
        self.expected_tenths.map(|tenths| f64::from(tenths) / 10.0)
    }
}

/// One way in which a game could go on, up to the move that fires its chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    pub(super) moves: Vec<Move>,
    pub(super) chains: usize,
}

impl Plan {
    /// The moves, to be replayed from the field. The last fires the chain; earlier ones may pop a little too.
    /// The first three at most play pairs that were given, and the pairs of the others are imagined.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The length of the chain that the last move fires.
    pub fn chains(&self) -> usize {
        self.chains
    }
}
