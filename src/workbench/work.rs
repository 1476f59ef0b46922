//! What is being edited, and each change that can be made to it. A change that fails says why.

use anyhow::{Context, Result, ensure};
use puyo::{Cell, Event, Field, Flip, Move, Pair, Placement, Pos, Position, Rules, Scene, Step, Suggestion};

use super::deck::Deck;

/// The pair in hand and the next two.
const PAIRS_IN_SIGHT: usize = 3;

#[derive(Clone)]
pub struct Work {
    scene: Scene,
    /// The field after the moves and their chains, which is the one on the screen.
    field: Field,
    /// What the last move fired, in links and points.
    pub fired: (usize, u64),
    pub deck: Option<Deck>,
}

impl Work {
    pub fn new(scene: Scene, deck: Option<Deck>) -> Result<Self> {
        let mut work = Self { field: scene.field().clone(), scene, fired: (0, 0), deck };
        work.set_turns(work.scene.moves().to_vec(), work.scene.next_steps().to_vec())?;
        Ok(work)
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn rules(&self) -> &Rules {
        self.scene.rules()
    }

    pub fn paint(&mut self, pos: Pos, cell: Cell) -> Result<()> {
        self.change_field(|field| Ok(field.set(pos, cell)?))
    }

    /// Returns where it landed.
    pub fn drop_on(&mut self, column: usize, cell: Cell) -> Result<Pos> {
        let top = self.column(column).iter().rposition(|&cell| cell != Cell::Empty).map_or(0, |at| at + 1);
        ensure!(top < self.field.height(), "column {column} is full");
        self.paint(Pos::new(column, top + 1), cell).map(|()| Pos::new(column, top + 1))
    }

    /// Lifts what is at `pos` and above it by one row.
    pub fn insert(&mut self, pos: Pos, cell: Cell) -> Result<()> {
        let mut cells = self.column(pos.column());
        ensure!(cells.pop() == Some(Cell::Empty), "column {} is full", pos.column());
        cells.insert(pos.row() - 1, cell);
        self.set_column(pos.column(), &cells)
    }

    /// Lowers what is above `pos` by one row.
    pub fn delete(&mut self, pos: Pos) -> Result<()> {
        let mut cells = self.column(pos.column());
        cells.remove(pos.row() - 1);
        cells.push(Cell::Empty);
        self.set_column(pos.column(), &cells)
    }

    pub fn mirror(&mut self) -> Result<()> {
        self.set_field(self.field.flipped(Flip::Horizontal))
    }

    /// Adds an extension's puyos, but not its trigger, so that the chain goes on waiting.
    pub fn extend(&mut self, extension: &Suggestion) -> Result<()> {
        let quiet = extension.changes().len() - usize::from(extension.branch().is_some());
        let mut field = settled(&self.field, self.rules());
        extension.changes()[..quiet].iter().try_for_each(|change| field.set(change.pos(), change.after()))?;
        self.set_field(field)
    }

    /// The moves so far become part of the field.
    pub fn set_field(&mut self, field: Field) -> Result<()> {
        let next_steps = self.scene.next_steps().to_vec();
        self.scene.set_moves(Vec::new())?;
        self.scene.set_field(field)?;
        self.set_turns(Vec::new(), next_steps)
    }

    pub fn set_pairs(&mut self, steps: Vec<Step>) -> Result<()> {
        self.deck = None;
        self.set_turns(self.scene.moves().to_vec(), steps)
    }

    pub fn set_deck(&mut self, deck: Deck) -> Result<()> {
        self.deck = Some(deck);
        self.set_turns(self.scene.moves().to_vec(), Vec::new())
    }

    /// A puzzle starts from the field on the screen, and has only the pairs that are in sight.
    pub fn set_goal(&mut self, goal: Option<puyo::Goal>) -> Result<()> {
        if self.scene.goal().is_none() {
            self.deck = None;
            self.set_field(self.field.clone())?;
        }
        self.scene.set_puzzle_goal(goal);
        self.set_turns(self.scene.moves().to_vec(), self.scene.next_steps().to_vec())
    }

    /// The pair in hand, once any nuisance before it has fallen.
    pub fn pair(&self) -> Option<Pair> {
        self.scene.next_steps().first().and_then(Pair::from_step)
    }

    /// Lets the nuisance that is due fall.
    pub fn drop_nuisance(&mut self) -> Result<()> {
        let (mut moves, mut steps) = (self.scene.moves().to_vec(), self.scene.next_steps());
        while let [Step::Nuisance { counts, .. }, rest @ ..] = steps {
            moves.push(Move::nuisance(counts.clone()));
            steps = rest;
        }
        self.set_turns(moves, steps.to_vec())
    }

    pub fn place(&mut self, placement: Placement) -> Result<()> {
        let pair = self.pair().context("no pair is left; n types more")?;
        let outline = self.outline()?;
        ensure!(!outline.is_lost(), "the death cell is filled, so the game is over; u takes a pair back");
        ensure!(outline.is_legal(placement), "a pair cannot reach {placement}");
        self.set_turns([self.scene.moves(), &[pair.at(placement)]].concat(), self.scene.next_steps()[1..].to_vec())?;
        let fired = self.fired;
        self.drop_nuisance().map(|()| self.fired = fired)
    }

    /// Deals the moves from this one on again.
    pub fn take_back(&mut self, first: usize) -> Result<()> {
        let mut later = Scene::new(self.scene.field().clone(), self.rules().clone());
        later.set_moves(self.scene.moves()[first..].to_vec())?;
        self.set_turns(self.scene.moves()[..first].to_vec(), [&later.steps(), self.scene.next_steps()].concat())
    }

    /// The heights that the next pair meets, as a position of nuisance: they alone decide what is legal.
    pub fn outline(&self) -> Result<Position> {
        let (mut outline, game) = (Position::default(), Field::default());
        ensure!(
            (self.field.width(), self.field.height()) == (game.width(), game.height()),
            "pairs are placed in the game's 6×13 field"
        );
        let waits = self.rules().waits_for_move() && self.scene.moves().is_empty();
        let ground = if waits {
            settled(&self.field, self.rules())
        } else {
            puyo::simulate(&self.field, self.rules()).field().clone()
        };
        let mut heights = [0; 6];
        for (pos, _) in ground.cells().filter(|&(_, cell)| cell != Cell::Empty) {
            heights[pos.column() - 1] = heights[pos.column() - 1].max(pos.row() as u8);
        }
        outline.drop_nuisance(heights);
        Ok(outline)
    }

    /// Where the puyos of the pair in hand would land, and the links that they would fire.
    pub fn preview(&self, placement: Placement) -> Option<(Vec<(Pos, Cell)>, usize)> {
        let (mut ghosts, mut links) = (Vec::new(), 0);
        for event in puyo::trace(&self.field, &[self.pair()?.at(placement)], self.rules()).ok()? {
            match event {
                Event::Move { landed, field, .. } => {
                    ghosts.extend(landed.into_iter().filter_map(|pos| Some((pos, field.get(pos)?))))
                }
                Event::Link { link, .. } if link.moves_played() > 0 => links = link.number(),
                _ => {}
            }
        }
        Some((ghosts, links))
    }

    fn set_turns(&mut self, moves: Vec<Move>, mut next_steps: Vec<Step>) -> Result<()> {
        while let Some(deck) = self.deck.as_mut().filter(|_| next_steps.len() < PAIRS_IN_SIGHT) {
            next_steps.push(deck.deal());
        }
        self.scene.set_moves(moves)?;
        self.scene.set_next_steps(next_steps)?;
        let (scene, played) = (&self.scene, self.scene.moves().len());
        (self.field, self.fired) = (scene.field().clone(), (0, 0));
        if played > 0 {
            let report = puyo::replay(scene.field(), scene.moves(), scene.rules())?;
            let last = report.links().iter().filter(|link| link.moves_played() == played);
            (self.field, self.fired) = (
                report.outcome().field().clone(),
                last.fold((0, 0), |(_, score), link| (link.number(), score + link.score())),
            );
        }
        Ok(())
    }

    fn change_field(&mut self, change: impl FnOnce(&mut Field) -> Result<()>) -> Result<()> {
        let mut field = self.field.clone();
        change(&mut field)?;
        self.set_field(field)
    }

    /// From the floor.
    fn column(&self, column: usize) -> Vec<Cell> {
        (1..).map_while(|row| self.field.get(Pos::new(column, row))).collect()
    }

    fn set_column(&mut self, column: usize, cells: &[Cell]) -> Result<()> {
        self.change_field(|field| {
            Ok((1..).zip(cells).try_for_each(|(row, &cell)| field.set(Pos::new(column, row), cell))?)
        })
    }
}

/// Floating puyos fall, if the rules say so, and with no row visible nothing pops.
fn settled(field: &Field, rules: &Rules) -> Field {
    puyo::simulate(field, &rules.clone().with_visible_rows(Some(0))).field().clone()
}
