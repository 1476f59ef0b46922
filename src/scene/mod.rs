//! A field together with what came with it.

pub(crate) mod notes;
pub(crate) mod reader;
mod rewrite;

use std::sync::Arc;

use crate::chain::replay::{field_after, replay_turns};
use crate::chain::script::Script;
use crate::chain::trace::Trace;
use crate::chain::verdict::Verdict;
use crate::english::counted;
use crate::error::{Error, ErrorKind};
use crate::game::cell::{Cell, Color};
use crate::game::field::Field;
use crate::game::goal::Goal;
use crate::game::moves::{self, Move, Side};
use crate::game::rules::Rules;
use crate::game::size::{COLUMNS, ROWS, VISIBLE_ROWS};
use crate::game::step::Step;
use crate::notation::Notation;
use crate::notation::document::Document;
use crate::notation::note::Note;
use crate::notation::url::{ishikawa, nexus, puyop};
use crate::notation::{extras, write};
use crate::setting::{Sentence, Setting};

/// A field with its rules, moves and goal, as a [`Reader`](crate::Reader) found them.
///
/// ```
/// use puyo::{Notation, Rules, Scene};
///
/// let scene = Scene::new("RGBYPR".parse()?, Rules::default());
/// assert_eq!(scene.write(Notation::Puyop)?, "https://www.puyop.com/s/asF");
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Scene {
    document: Document,
    /// Whether the size was asked for, and must not grow to the game's.
    is_sized: bool,
    /// What was dealt, if moves of other pairs were played in its place.
    ignored_steps: Option<Vec<Step>>,
}

impl Scene {
    /// A scene with no moves and no goal.
    pub fn new(field: Field, rules: Rules) -> Self {
        Self::from_document(Document::new(field, rules), false)
    }

    pub(crate) fn from_document(document: Document, is_sized: bool) -> Self {
        Self { document, is_sized, ignored_steps: None }
    }

    /// The field, before any move or fall.
    pub fn field(&self) -> &Field {
        &self.document.field
    }

    /// The rules: the default ones, but for what a header or URL says.
    pub fn rules(&self) -> &Rules {
        &self.document.rules
    }

    /// The moves, up to the first pair that has no place.
    pub fn moves(&self) -> &[Move] {
        &self.document.moves
    }

    /// Every pair and drop of nuisance that was dealt, placed or not.
    pub fn steps(&self) -> Vec<Step> {
        self.moves().iter().filter_map(Move::step).chain(self.document.unplayed.iter().cloned()).collect()
    }

    /// What was dealt after the last move, and has no place yet.
    pub fn next_steps(&self) -> &[Step] {
        &self.document.unplayed
    }

    /// The goal, if the scene is a puzzle.
    pub fn goal(&self) -> Option<&Goal> {
        self.document.goal.as_ref()
    }

    /// Whether the moves solve the puzzle, and if not, why. `None` if there is no goal.
    ///
    /// ```
    /// use puyo::{Move, Reader, VerdictKind};
    ///
    /// let mut scene = Reader::new().read("https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03")?;
    /// assert_eq!(scene.verdict().unwrap().kind(), VerdictKind::PairsLeft);
    /// scene.play(Move::parse_all("RB4L GB1R")?)?;
    /// assert!(scene.verdict().unwrap().is_solved());
    /// # Ok::<(), puyo::Error>(())
    /// ```
    pub fn verdict(&self) -> Option<Verdict> {
        self.script().verdict()
    }

    /// The field that the next pair would land on: the one that the moves and their chains leave.
    /// Without moves, the field's own chain has run, unless it [waits](Rules::with_wait_for_move).
    pub fn field_after_moves(&self) -> Field {
        field_after(self.field(), self.moves(), self.rules())
    }

    /// Whether the game is over, because the [field after the moves](Self::field_after_moves) is
    /// [lost](Field::is_lost). A field of another size, or with other rows visible, has no death cell.
    pub fn is_lost(&self) -> bool {
        self.rules().is_game(self.field()) && self.field_after_moves().is_lost()
    }

    /// The number of the first move that leaves the game [lost](Self::is_lost), counted from 1. Any later moves are
    /// played all the same. A puzzle whose goal is met by then is not lost.
    pub fn lost_at(&self) -> Option<usize> {
        if self.moves().is_empty() {
            return None;
        }
        self.script().survey().lost.map(|rest| rest.moves_played)
    }

    /// What a person should know about how the input was read. Clean input has no notes.
    ///
    /// Some notes are found by simulating under the scene's rules, so set those first.
    pub fn notes(&self) -> Vec<Note> {
        notes::notes(&self.document)
    }

    /// Replaces the field, and forgets the notes on how the old one was read.
    ///
    /// # Errors
    /// If a move lies outside the new field. The scene is then unchanged.
    pub fn set_field(&mut self, field: Field) -> Result<(), Error> {
        moves::check(self.moves(), field.width())?;
        self.document.field = field;
        self.document.rules.follows_all_clear = false;
        self.document.notes.clear();
        self.document.layout.short_rows.clear();
        Ok(())
    }

    /// Replaces the moves, and what is dealt after them. Nothing else changes: unlike the other
    /// setters this does not [make room](Self::make_room), so a puyo above a low field is discarded.
    ///
    /// # Errors
    /// If a move or a drop of nuisance does not fit the field's width, or there are more than 10,000
    /// steps and moves. The scene is then unchanged.
    pub fn set_turns(&mut self, moves: Vec<Move>, next_steps: Vec<Step>) -> Result<(), Error> {
        moves::check(&all_turns(&moves, &next_steps), self.field().width())?;
        (self.document.moves, self.document.unplayed, self.ignored_steps) = (moves, next_steps, None);
        Ok(())
    }

    /// Replaces what is dealt after the last move. This also [makes room](Self::make_room), so a small
    /// field grows to 6×13. [`set_turns`](Self::set_turns) leaves the field alone.
    ///
    /// # Errors
    /// If a drop of nuisance does not suit the field's width, or there are more than 10,000 steps and moves.
    pub fn set_next_steps(&mut self, steps: Vec<Step>) -> Result<(), Error> {
        self.make_room_for(&all_turns(self.moves(), &steps))?;
        (self.document.unplayed, self.ignored_steps) = (steps, None);
        Ok(())
    }

    /// Replaces the goal.
    pub fn set_goal(&mut self, goal: Option<Goal>) {
        self.document.goal = goal;
    }

    /// Makes the scene a puzzle with this goal or, for `None`, an ordinary field. Unlike
    /// [`set_goal`](Self::set_goal), this also sets the rule that goes with it: in a puzzle, a chain
    /// in the starting field [waits for the first move](Rules::with_wait_for_move).
    pub fn set_puzzle_goal(&mut self, goal: Option<Goal>) {
        self.set_rules(self.rules().clone().with_wait_for_move(goal.is_some()));
        self.set_goal(goal);
    }

    /// Replaces the rules.
    pub fn set_rules(&mut self, rules: Rules) {
        self.document.rules = rules;
    }

    /// Replaces the moves, and erases the pairs that were still to come. This also
    /// [makes room](Self::make_room), so a small field grows to 6×13. [`set_turns`](Self::set_turns) does neither.
    ///
    /// # Errors
    /// If a move lies outside the field, or there are more than 10,000.
    pub fn set_moves(&mut self, moves: Vec<Move>) -> Result<(), Error> {
        self.make_room_for(&moves)?;
        (self.document.moves, self.document.unplayed, self.ignored_steps) = (moves, Vec::new(), None);
        Ok(())
    }

    /// Like [`set_moves`](Self::set_moves), but where the moves play the [steps](Self::steps) that were
    /// dealt, the rest of those stay to come. Where they do not, a puzzle's [trace](Self::trace) says so.
    ///
    /// # Errors
    /// As for `set_moves`.
    pub fn play(&mut self, moves: Vec<Move>) -> Result<(), Error> {
        let dealt = self.dealt();
        self.set_moves(moves)?;
        match dealt.split_at_checked(self.moves().len()) {
            Some((used, rest)) if used.iter().zip(self.moves()).all(|(step, played)| step.is_played_by(played)) => {
                self.document.unplayed = rest.to_vec();
            }
            _ => self.ignored_steps = Some(dealt),
        }
        Ok(())
    }

    /// Makes the position after this many moves, and their chains, the field. The later pairs are
    /// then dealt, but not placed. Points count from 0 again, but an [all-clear bonus](Rules::with_all_clear_bonus)
    /// that is still to be sent stays, as a part of the scene's rules. So use those rules with this field only;
    /// [`set_field`](Self::set_field) forgets the bonus.
    ///
    /// # Errors
    /// If there are fewer moves.
    pub fn start_at(&mut self, moves_played: usize) -> Result<(), Error> {
        let Some((before, after)) = self.moves().split_at_checked(moves_played) else {
            let message =
                format!("there is no move {moves_played}: the field has {}", counted(self.moves().len(), "move"));
            return Err(Error::new(ErrorKind::Outside, message));
        };
        let later = after.iter().filter_map(Move::step).chain(self.next_steps().iter().cloned()).collect();
        if moves_played > 0 {
            let (field, rules) = (self.field(), self.rules());
            let clears_by_itself = !rules.waits_for_move() && field.outcome(rules).is_all_clear();
            let mut follows_all_clear = rules.follows_all_clear || clears_by_itself;
            let report = replay_turns(field, before, rules, |turn| {
                if !turn.chain.is_empty() {
                    follows_all_clear = turn.field.is_empty();
                }
            });
            self.set_field(report.outcome().field().clone())?;
            self.document.rules.follows_all_clear = follows_all_clear && self.rules().has_all_clear_bonus();
        }
        (self.document.moves, self.document.unplayed, self.ignored_steps) = (Vec::new(), later, None);
        Ok(())
    }

    /// The [`trace`](crate::trace) of the field and moves, which also knows the next pairs and the goal.
    pub fn trace(&self) -> Trace {
        Trace::new(Arc::new(self.script()))
    }

    /// Places a field that is smaller than the game's at the bottom left of 6×13, with the added
    /// row 13 hidden, so that puyos can be dropped into it. A size given to the reader is kept.
    pub fn make_room(&mut self) {
        if !self.can_grow() {
            return;
        }
        let Document { field, rules, .. } = &mut self.document;
        if field.height() < ROWS {
            *rules = rules.clone().with_hidden_row_by_default();
        }
        *field = Field::from_fn(COLUMNS, ROWS, |pos| field.at(pos));
    }

    /// The rows of any field in the alphabet that this scene was written in, as a judge expects them.
    pub fn spell(&self, field: &Field) -> Vec<String> {
        field.spelled(|cell: Cell, row| match self.document.layout.spelling.iter().find(|(known, _)| *known == cell) {
            Some((_, written)) => row.push_str(written),
            None => row.push(cell.letter()),
        })
    }

    /// Writes the scene in another notation, without a final newline.
    ///
    /// # Errors
    /// If the notation cannot hold a cell, the size, a move, the goal or a rule that was read.
    /// Text has no place for hidden rows; whoever reads it must be told of them.
    pub fn write(&self, notation: Notation) -> Result<String, Error> {
        let Document { field, rules, moves, unplayed, goal, layout, .. } = &self.document;
        let has_turns = !moves.is_empty() || !unplayed.is_empty();
        let needs_header = layout.has_header && rules.pop() != Rules::default().pop();
        let lost = match notation {
            Notation::Full => None,
            Notation::Text | Notation::Line | Notation::Emoji | Notation::Nexus if has_turns => Some("moves or pairs"),
            _ if goal.is_some() && notation != Notation::Ishikawa => Some("a goal"),
            Notation::Line if needs_header => Some("the header's group size"),
            _ => None,
        };
        if let Some(lost) = lost {
            return Err(Error::unsupported(format!("this notation cannot hold {lost}"))
                .with_help(Sentence::from("to leave that behind, use ") + Setting::FieldOnly));
        }
        let header = if needs_header { format!("{} {}\n", field.height(), rules.pop()) } else { String::new() };
        // A header already shows that a lone line is a row, and a judge's input has no `/`.
        let headed = |rows: String| {
            if needs_header && field.height() == 1 { header + rows.trim_end_matches('/') } else { header + &rows }
        };
        match notation {
            Notation::Text => Ok(headed(write::text(field))),
            Notation::Full => Ok(headed(write::text(field)) + &extras::write(&self.document)),
            Notation::Line => Ok(write::line(field)),
            Notation::Emoji => Ok(headed(write::emoji(&self.in_game_colors())?)),
            Notation::Puyop => puyop::write(&self.for_url()),
            Notation::Ishikawa => ishikawa::write(&self.for_url()),
            Notation::Nexus => nexus::write(&self.for_url()),
        }
    }

    /// Writes the scene as a URL of the first simulator that can hold all of it. That is puyop if it
    /// can, then ishikawa, which alone holds a goal, and then Puyo Nexus.
    ///
    /// # Errors
    /// If none can. The error is that of the first one that was tried.
    pub fn url(&self) -> Result<String, Error> {
        let first = if self.goal().is_some() { Notation::Ishikawa } else { Notation::Puyop };
        self.write(first).or_else(|error| {
            [Notation::Ishikawa, Notation::Nexus].into_iter().find_map(|site| self.write(site).ok()).ok_or(error)
        })
    }

    fn script(&self) -> Script {
        let mut script = Script::new(self.field(), self.moves(), self.rules());
        script.next_steps = self.next_steps().to_vec();
        script.goal = self.goal().cloned();
        script.dealt = self.dealt();
        script
    }

    fn dealt(&self) -> Vec<Step> {
        self.ignored_steps.clone().unwrap_or_else(|| self.steps())
    }

    /// Makes room for the moves and pairs that came with a text, and checks them.
    fn admit_turns(mut self) -> Result<Self, Error> {
        let steps = std::mem::take(&mut self.document.unplayed);
        self.set_next_steps(steps).map(|()| self)
    }

    fn make_room_for(&mut self, moves: &[Move]) -> Result<(), Error> {
        moves::check(moves, if self.can_grow() { COLUMNS } else { self.field().width() })?;
        if !moves.is_empty() {
            self.make_room();
        }
        Ok(())
    }

    fn can_grow(&self) -> bool {
        !self.is_sized && self.field().width() <= COLUMNS && self.field().height() <= ROWS
    }

    /// Colours that a legend made up are as good as the game's, while some of those are free.
    fn in_game_colors(&self) -> Field {
        let field = self.field();
        let is_used = |color: &Color| field.cells().any(|(_, cell)| cell == Cell::Puyo(*color));
        let made_up = Color::ALL
            .into_iter()
            .filter(|color| color.is_plain() && self.document.layout.has_own_colors && is_used(color));
        let swaps: Vec<(Color, Color)> = made_up.zip(Color::GAME.into_iter().filter(|color| !is_used(color))).collect();
        let swapped =
            |cell: Cell| swaps.iter().find(|(old, _)| Cell::Puyo(*old) == cell).map_or(cell, |&(_, new)| new.into());
        Field::from_fn(field.width(), field.height(), |pos| swapped(field.at(pos)))
    }

    /// In the game's field, with row 13 hidden unless that changes the result.
    fn for_url(&self) -> Document {
        let mut scene = self.clone();
        scene.document.field = self.in_game_colors();
        scene.make_room();
        if notes::has_open_row_13(&scene.document) && notes::with_row_13_hidden(&scene.document).is_none() {
            scene.set_rules(scene.rules().clone().with_visible_rows(Some(VISIBLE_ROWS)));
        }
        scene.document
    }
}

/// The moves, and after them each step as if it were played somewhere, so that all can be checked at once.
fn all_turns(moves: &[Move], next_steps: &[Step]) -> Vec<Move> {
    moves.iter().cloned().chain(next_steps.iter().map(|step| step.played(1, Side::Up))).collect()
}
