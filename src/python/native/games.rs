//! Many solo games that move in step, for the vector environment in `puyo/gym.py`.

use numpy::{PyArray1, PyArray2, PyArray3, PyArrayMethods};
use puyo::numbers::{self, Numbers};
use puyo::{Chain, Deal, Placement, Position};
use pyo3::prelude::*;

use crate::batch::Input;
use crate::errors::refusal;
use crate::position::{PLACEMENTS, legal_mask};

const PAIRS_IN_SIGHT: usize = 3;

struct Game {
    position: Position,
    deal: Deal,
    moves: usize,
    /// What the last move fired.
    chain: Chain,
    was_illegal: bool,
}

impl Game {
    fn new(deal: u16) -> Self {
        let (position, chain) = Default::default();
        Self { position, deal: Deal::new(deal), moves: 0, chain, was_illegal: false }
    }

    fn play(&mut self, placement: Placement) {
        // Asking first spares the making of an error.
        (self.was_illegal, self.chain) = (!self.position.is_legal(placement), Chain::default());
        if !self.was_illegal {
            self.chain = self.position.play(self.deal.pair(self.moves), placement).expect("it is legal");
            self.moves += 1;
        }
    }

    fn is_over(&self) -> bool {
        self.was_illegal || self.position.is_lost()
    }
}

type Column<'py, T> = Bound<'py, PyArray1<T>>;
/// The boards, the pairs in sight and the masks.
type Sight<'py> = (Bound<'py, PyArray3<u8>>, Bound<'py, PyArray3<u8>>, Bound<'py, PyArray2<i8>>);

#[pyclass(module = "puyo._native")]
pub struct Games {
    games: Vec<Game>,
    most_moves: usize,
}

#[pymethods]
impl Games {
    #[new]
    fn new(deals: Input<'_, u16>, most_moves: Option<usize>) -> PyResult<Self> {
        let games = deals.as_slice()?.iter().map(|&deal| Game::new(deal)).collect();
        Ok(Self { games, most_moves: most_moves.unwrap_or(usize::MAX) })
    }

    /// A game that has ended takes no action, and starts again with its entry of `deals`.
    fn step(&mut self, py: Python<'_>, actions: Input<'_, u8>, deals: Input<'_, u16>) -> PyResult<()> {
        let (actions, deals, placements) = (actions.as_slice()?, deals.as_slice()?, *PLACEMENTS);
        py.detach(|| {
            for ((game, &action), &deal) in self.games.iter_mut().zip(actions).zip(deals) {
                if game.is_over() || game.moves >= self.most_moves {
                    *game = Game::new(deal);
                } else {
                    game.play(*placements.get(usize::from(action)).ok_or_else(|| refusal("there is no such action"))?);
                }
            }
            Ok(())
        })
    }

    fn sight<'py>(&self, py: Python<'py>) -> PyResult<Sight<'py>> {
        let count = self.games.len();
        let boards = PyArray3::zeros(py, [count, 13, 6], false);
        let pairs = PyArray3::zeros(py, [count, PAIRS_IN_SIGHT, 2], false);
        let masks = PyArray2::zeros(py, [count, Placement::COUNT], false);
        let mut lent = (boards.readwrite(), pairs.readwrite(), masks.readwrite());
        let each_board: &mut [Numbers] = lent.0.as_slice_mut()?.as_chunks_mut().0;
        let each_pairs: &mut [[[u8; 2]; PAIRS_IN_SIGHT]] = lent.1.as_slice_mut()?.as_chunks_mut().0.as_chunks_mut().0;
        let each_mask: &mut [[i8; Placement::COUNT]] = lent.2.as_slice_mut()?.as_chunks_mut().0;
        py.detach(|| {
            for (index, game) in self.games.iter().enumerate() {
                numbers::write(&game.position.into(), &mut each_board[index]);
                each_pairs[index] = std::array::from_fn(|ahead| numbers::of_pair(game.deal.pair(game.moves + ahead)));
                each_mask[index] = legal_mask(&game.position).map(i8::from);
            }
        });
        drop(lent);
        Ok((boards, pairs, masks))
    }

    /// For the last move of each game: its score, its links, and whether it was illegal.
    fn results<'py>(&self, py: Python<'py>) -> (Column<'py, f64>, Column<'py, i64>, Column<'py, bool>) {
        let scores = self.each(py, |game| game.chain.score() as f64);
        (scores, self.each(py, |game| game.chain.length() as i64), self.each(py, |game| game.was_illegal))
    }

    /// For each game: whether it is terminated, and whether it is truncated.
    fn ends<'py>(&self, py: Python<'py>) -> (Column<'py, bool>, Column<'py, bool>) {
        (
            self.each(py, Game::is_over),
            self.each(py, |game| game.moves + usize::from(game.was_illegal) >= self.most_moves),
        )
    }

    fn deals<'py>(&self, py: Python<'py>) -> Column<'py, i64> {
        self.each(py, |game| game.deal.number().into())
    }
}

impl Games {
    fn each<'py, T: numpy::Element>(&self, py: Python<'py>, value: impl Fn(&Game) -> T) -> Column<'py, T> {
        PyArray1::from_iter(py, self.games.iter().map(value))
    }
}
