//! The editor's state, and what each action does to it. Nothing here needs a terminal.

use anyhow::{Context, Result, anyhow, bail};
use puyo::{Cell, Color, Explanation, Notation, Placement, Pos, Scene, Step, Suggestion};

use super::advisor::{Advice, Solved};
use super::deck::Deck;
use super::hand;
use super::history::History;
use super::store::Store;
use super::work::Work;
use crate::cli::io::output::spaced;
use crate::cli::options::with_help;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    /// By columns and rows.
    Move(isize, isize),
    GoTo(Pos),
    Paint(Cell),
    Brush(Cell),
    Drop(Cell),
    Insert,
    Delete,
    Mirror,
    Undo,
    Redo,
    ToggleGhosts,
    Accept,
    TogglePairs,
    Turn {
        is_clockwise: bool,
    },
    Place,
    Play,
    Ask(Prompt),
    Save,
    Share,
    Help,
    Quit,
}

/// What a typed line is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prompt {
    Pairs,
    Goal,
    File,
}

pub enum Dialog {
    Typing(Prompt, String),
    Overwrite(&'static str),
    Leave,
    Help,
    Url(String),
}

pub struct Editor {
    pub history: History,
    pub store: Store,
    pub cursor: Pos,
    /// What the mouse paints and Insert inserts: the last cell that was painted.
    pub brush: Cell,
    /// Where the pair in hand is, while pairs are being placed.
    pub hand: Option<Placement>,
    pub shows_ghosts: bool,
    pub dialog: Option<Dialog>,
    pub message: String,
    /// The latest advice, each with the number of the state that it is for.
    pub explanation: Option<(u64, Box<Explanation>)>,
    pub solved: Option<(u64, Solved)>,
    pub to_play: Option<Scene>,
    pub has_quit: bool,
    /// What was asked for before the advice that it needs had come. Any other key forgets it.
    pending: Option<Action>,
    saved: u64,
    quits_once_saved: bool,
}

impl Editor {
    pub fn new(work: Work, store: Store) -> Self {
        Self {
            history: History::new(work),
            store,
            cursor: Pos::new(1, 1),
            brush: Color::Red.into(),
            hand: None,
            shows_ghosts: false,
            dialog: None,
            message: String::new(),
            explanation: None,
            solved: None,
            to_play: None,
            has_quit: false,
            pending: None,
            saved: 0,
            quits_once_saved: false,
        }
    }

    pub fn work(&self) -> &Work {
        self.history.work()
    }

    pub fn is_saved(&self) -> bool {
        self.saved == self.history.number()
    }

    pub fn hear(&mut self, number: u64, advice: Advice) {
        match advice {
            Advice::Explained(explanation) => self.explanation = Some((number, explanation)),
            Advice::Solved(solved) => self.solved = Some((number, solved)),
        }
        if let Some(action) = self.pending.filter(|_| self.fresh_explanation().is_some()) {
            self.attempt(|editor| editor.act(action));
        }
    }

    /// The explanation of the field as it is now, if that has come.
    pub fn fresh_explanation(&self) -> Option<&Explanation> {
        self.explanation.as_ref().filter(|(number, _)| *number == self.history.number()).map(|(_, it)| &**it)
    }

    pub fn extension(&self) -> Option<&Suggestion> {
        let extensions = self.fresh_explanation()?.extensions();
        // A field that starts by itself is not played by pairs, so reach does not matter there.
        extensions.iter().find(|extension| extension.is_reachable() || extension.branch().is_none())
    }

    /// What goes wrong becomes the message.
    pub fn attempt(&mut self, act: impl FnOnce(&mut Self) -> Result<()>) {
        (self.message, self.pending) = (String::new(), None);
        if let Err(error) = act(self) {
            self.message = error.downcast_ref().map_or_else(|| format!("{error:#}"), with_help);
            self.quits_once_saved = false;
        }
    }

    pub fn act(&mut self, action: Action) -> Result<()> {
        let Self { cursor, brush, .. } = *self;
        match action {
            Action::Move(across, up) => self.go_to(
                cursor.column().saturating_add_signed(across),
                cursor.row().saturating_add_signed(up),
                across,
            )?,
            Action::GoTo(pos) => self.go_to(pos.column(), pos.row(), 0)?,
            Action::Brush(cell) => self.brush = cell,
            Action::Paint(cell) => self.change_with(cell, |work| work.paint(cursor, cell))?,
            Action::Drop(cell) => self.change_with(cell, |work| work.drop_on(cursor.column(), cell).map(drop))?,
            Action::Insert => self.change(|work| work.insert(cursor, brush))?,
            Action::Delete => self.change(|work| work.delete(cursor))?,
            Action::Mirror => self.change(Work::mirror)?,
            Action::Undo if !self.history.undo()? => bail!("nothing to undo"),
            Action::Redo if !self.history.redo() => bail!("nothing to redo"),
            Action::Undo | Action::Redo => self.hand = self.hand.and(Some(Placement::START)),
            Action::ToggleGhosts => self.shows_ghosts ^= true,
            Action::Accept if !self.shows_ghosts => self.shows_ghosts = true,
            Action::Accept | Action::Play if self.fresh_explanation().is_none() => {
                (self.pending, self.message) = (Some(action), "searching…".into())
            }
            Action::Accept => {
                let extension = self.extension().context("no extension was found")?.clone();
                self.change(|work| work.extend(&extension))?;
            }
            Action::TogglePairs if self.hand.is_some() => self.hand = None,
            Action::TogglePairs => self.take_pair()?,
            Action::Turn { is_clockwise } => {
                let outline = self.work().outline()?;
                self.hand = self.hand.map(|hand| hand::turned(hand, is_clockwise, &outline));
            }
            Action::Place => {
                let hand = self.hand.context("Tab takes a pair in hand")?;
                self.history.apply(|work| work.place(hand))?;
                self.hand = Some(Placement::START);
            }
            Action::Play => self.to_play = Some(self.chain_to_play()?),
            Action::Ask(prompt) => self.dialog = Some(Dialog::Typing(prompt, self.current_answer(prompt))),
            Action::Save => self.save()?,
            Action::Share => self.dialog = Some(Dialog::Url(share_url(self.work().scene())?)),
            Action::Help => self.dialog = Some(Dialog::Help),
            Action::Quit if self.is_saved() => self.has_quit = true,
            Action::Quit => self.dialog = Some(Dialog::Leave),
        }
        Ok(())
    }

    /// Moves the pair in hand, or else the cursor. With a `direction`, the pair skips what it cannot reach.
    fn go_to(&mut self, column: usize, row: usize, direction: isize) -> Result<()> {
        let field = self.work().field();
        match self.hand {
            None => self.cursor = Pos::new(column.clamp(1, field.width()), row.clamp(1, field.height())),
            Some(hand) => {
                let further =
                    (1..=field.width() as isize).map(|steps| hand.column().saturating_add_signed(steps * direction));
                let columns = if direction == 0 { vec![column] } else { further.collect() };
                self.hand = Some(hand::moved(hand, columns.into_iter(), &self.work().outline()?));
            }
        }
        Ok(())
    }

    fn change_with(&mut self, cell: Cell, change: impl FnOnce(&mut Work) -> Result<()>) -> Result<()> {
        self.brush = if cell == Cell::Empty { self.brush } else { cell };
        self.change(change)
    }

    fn change(&mut self, change: impl FnOnce(&mut Work) -> Result<()>) -> Result<()> {
        let scene = self.work().scene();
        let first_pair = scene.moves().iter().position(|played| !matches!(played, puyo::Move::Nuisance { .. }));
        match (first_pair, scene.goal()) {
            // Painting on a half-solved puzzle would use its pairs up.
            (Some(first), Some(_)) => {
                self.history.apply(|work| work.take_back(first))?;
                self.message = "the puzzle's pairs were taken back; now change its field".into();
            }
            (moves, _) => {
                self.history.apply(change)?;
                self.message = moves.map_or("", |_| "the moves so far are now part of the field").into();
            }
        }
        self.hand = None;
        Ok(())
    }

    /// With no pairs and no goal, a new deal begins.
    pub fn take_pair(&mut self) -> Result<()> {
        self.work().outline()?;
        if self.work().scene().next_steps().is_empty() && self.work().scene().goal().is_none() {
            self.history.apply(|work| work.set_deck(Deck::new(fastrand::u64(1..10_000))))?;
        }
        self.history.apply(Work::drop_nuisance)?;
        self.hand = Some(Placement::START);
        Ok(())
    }

    /// The chain that the last move fired, or the field's own, or that of the best trigger.
    fn chain_to_play(&self) -> Result<Scene> {
        let (work, mut scene) = (self.work(), self.work().scene().clone());
        let played = scene.moves().len();
        if work.fired.0 > 0 {
            let last = scene.moves()[played - 1..].to_vec();
            scene.start_at(played - 1)?;
            return Ok(scene.set_moves(last).map(|()| scene)?);
        }
        let mut scene = Scene::new(work.field().clone(), work.rules().clone());
        if puyo::simulate(work.field(), work.rules()).chains() == 0 {
            let trigger = self.fresh_explanation().and_then(|explanation| explanation.triggers().first());
            scene.set_moves(trigger.context("nothing pops, and no trigger was found")?.moves().to_vec())?;
        }
        Ok(scene)
    }

    fn current_answer(&self, prompt: Prompt) -> String {
        let scene = self.work().scene();
        match prompt {
            Prompt::Pairs => spaced(scene.next_steps()),
            Prompt::Goal => scene.goal().map(puyo::Goal::text).unwrap_or_default(),
            Prompt::File => String::new(),
        }
    }

    /// A line that is refused stays open, to be mended.
    pub fn answer(&mut self, prompt: Prompt, line: &str) -> Result<()> {
        self.dialog = Some(Dialog::Typing(prompt, line.into()));
        let line = line.trim();
        match prompt {
            Prompt::Pairs => self.history.apply(|work| work.set_pairs(Step::parse_all(line)?))?,
            Prompt::Goal => {
                self.history.apply(|work| work.set_goal((!line.is_empty()).then(|| line.parse()).transpose()?))?
            }
            Prompt::File if line.is_empty() => bail!("type a file name, or Esc"),
            Prompt::File => self.store.rename(line.into()),
        }
        self.dialog = None;
        if prompt == Prompt::File { self.save() } else { Ok(()) }
    }

    pub fn save_and_quit(&mut self) -> Result<()> {
        self.quits_once_saved = true;
        self.save()
    }

    pub fn cancel(&mut self) {
        (self.dialog, self.quits_once_saved) = (None, false);
    }

    fn save(&mut self) -> Result<()> {
        self.dialog = match self.store.objection()? {
            _ if self.store.path.is_none() => Some(Dialog::Typing(Prompt::File, String::new())),
            Some(objection) => Some(Dialog::Overwrite(objection)),
            None => return self.overwrite(),
        };
        Ok(())
    }

    pub fn overwrite(&mut self) -> Result<()> {
        self.store
            .save(self.history.work().scene())
            .map_err(|error| anyhow!("{error:#}; S saves under another name"))?;
        (self.saved, self.has_quit, self.message) = (self.history.number(), self.quits_once_saved, "saved".into());
        Ok(())
    }
}

/// The first site that can hold it. If none can, the likeliest one's reason.
pub fn share_url(scene: &Scene) -> Result<String> {
    let first = if scene.goal().is_some() { Notation::Ishikawa } else { Notation::Puyop };
    let other =
        |error| [Notation::Ishikawa, Notation::Nexus].into_iter().find_map(|site| scene.write(site).ok()).ok_or(error);
    Ok(scene.write(first).or_else(other)?)
}
