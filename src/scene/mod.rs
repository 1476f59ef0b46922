//! A field together with what came with it.

pub(crate) mod notes;
pub(crate) mod reader;
mod rewrite;
mod write;

use std::sync::Arc;

use crate::chain::replay::{admit, field_after, rules_after};
use crate::chain::script::Script;
use crate::chain::trace::Trace;
use crate::chain::verdict::Verdict;
use crate::error::{Error, ErrorKind};
use crate::game::cell::Cell;
use crate::game::field::Field;
use crate::game::goal::Goal;
use crate::game::moves::{self, Move, Side};
use crate::game::row_14::Row14;
use crate::game::rules::Rules;
use crate::game::step::Step;
use crate::message;
use crate::notation::document::Document;
use crate::notation::note::Note;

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
    /// What was dealt, if moves of other pairs were played in its place.
    ignored_steps: Option<Vec<Step>>,
}

impl Scene {
    /// A scene with no moves and no goal.
    pub fn new(field: Field, rules: Rules) -> Self {
        Self::from_document(Document::new(field, rules))
    }

    pub(crate) fn from_document(document: Document) -> Self {
        Self { document, ignored_steps: None }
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

    /// The rules for the [field after the moves](Self::field_after_moves). They remember what the moves have left in
    /// [row 14](Rules::with_esports), and an [all-clear bonus](Rules::with_all_clear_bonus) that is still to be sent.
    pub fn rules_after_moves(&self) -> Rules {
        rules_after(self.field(), self.moves(), self.rules())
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
        let mut rules = self.rules().clone();
        (rules.follows_all_clear, rules.row_14) = (false, Row14::default());
        (self.document.field, self.document.rules) = admit_all(&field, self.moves(), self.next_steps(), &rules)?;
        self.document.notes.clear();
        self.document.layout.short_rows.clear();
        Ok(())
    }

    /// Replaces the moves, and what is dealt after them. If there are any, this [makes room](Self::make_room).
    ///
    /// # Errors
    /// Those of [`replay`](crate::replay), for which the steps count as moves. The scene is then unchanged.
    pub fn set_turns(&mut self, moves: Vec<Move>, next_steps: Vec<Step>) -> Result<(), Error> {
        (self.document.field, self.document.rules) = admit_all(self.field(), &moves, &next_steps, self.rules())?;
        (self.document.moves, self.document.unplayed, self.ignored_steps) = (moves, next_steps, None);
        Ok(())
    }

    /// Makes the scene a puzzle with this goal or, for `None`, an ordinary field. This also sets the rule that
    /// goes with it: in a puzzle, a chain in the starting field [waits for the first move](Rules::with_wait_for_move).
    pub fn set_goal(&mut self, goal: Option<Goal>) {
        self.set_rules(self.rules().clone().with_wait_for_move(goal.is_some()));
        self.document.goal = goal;
    }

    /// Replaces the rules. A [fixed size](Rules::with_fixed_size) stays fixed.
    pub fn set_rules(&mut self, rules: Rules) {
        let has_fixed_size = rules.has_fixed_size() || self.rules().has_fixed_size();
        self.document.rules = rules.with_fixed_size(has_fixed_size);
    }

    /// Replaces the moves alone. Where they play the [steps](Self::steps) that were
    /// dealt, the rest of those stay to come. Where they do not, a puzzle's [trace](Self::trace) says so.
    ///
    /// # Errors
    /// As for [`set_turns`](Self::set_turns).
    pub fn play(&mut self, moves: Vec<Move>) -> Result<(), Error> {
        let dealt = self.dealt();
        self.set_turns(moves, Vec::new())?;
        match dealt.split_at_checked(self.moves().len()) {
            Some((used, rest)) if used.iter().zip(self.moves()).all(|(step, played)| step.is_played_by(played)) => {
                self.document.unplayed = rest.to_vec();
            }
            _ => self.ignored_steps = Some(dealt),
        }
        Ok(())
    }

    /// Makes the position after this many moves, and their chains, the field. The later pairs are
    /// then dealt, but not placed. Points count from 0 again. The rules become those [after the moves](Self::rules_after_moves),
    /// so use them with this field only; [`set_field`](Self::set_field) forgets what they remember.
    ///
    /// # Errors
    /// If there are fewer moves.
    #[doc(hidden)]
    pub fn start_at(&mut self, moves_played: usize) -> Result<(), Error> {
        let Some((before, after)) = self.moves().split_at_checked(moves_played) else {
            let message = message!("move.missing", number = moves_played, count = self.moves().len());
            return Err(Error::new(ErrorKind::Outside, message));
        };
        let later = after.iter().filter_map(Move::step).chain(self.next_steps().iter().cloned()).collect();
        if moves_played > 0 {
            let Document { field, rules, .. } = &self.document;
            let (field, rules) = (field_after(field, before, rules), rules_after(field, before, rules));
            self.document.moves.clear();
            self.set_field(field)?;
            self.set_rules(rules);
        }
        (self.document.moves, self.document.unplayed, self.ignored_steps) = (Vec::new(), later, None);
        Ok(())
    }

    /// The [`trace`](crate::trace) of the field and moves, which also knows the next pairs and the goal.
    pub fn trace(&self) -> Trace {
        Trace::new(Arc::new(self.script()))
    }

    /// Places a field that is smaller than the game's at the bottom left of 6×13, with the added
    /// row 13 hidden, so that puyos can be dropped into it. A [fixed size](Rules::with_fixed_size) is kept.
    pub fn make_room(&mut self) {
        (self.document.field, self.document.rules) = self.rules().with_room(self.field());
    }

    /// The rows of any field in the alphabet that this scene was written in, as a judge expects them.
    #[doc(hidden)]
    pub fn spell(&self, field: &Field) -> Vec<String> {
        field.spelled(|cell: Cell, row| match self.document.layout.spelling.iter().find(|(known, _)| *known == cell) {
            Some((_, written)) => row.push_str(written),
            None => row.push(cell.letter()),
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
        self.set_turns(self.moves().to_vec(), steps).map(|()| self)
    }
}

/// Makes room for the moves and for the steps after them, and checks both.
fn admit_all(field: &Field, moves: &[Move], next_steps: &[Step], rules: &Rules) -> Result<(Field, Rules), Error> {
    let (field, rules) = if next_steps.is_empty() { (field.clone(), rules.clone()) } else { rules.with_room(field) };
    let (field, rules) = admit(&field, moves, &rules)?;
    let played_somewhere = next_steps.iter().map(|step| step.played(1, Side::Up));
    moves::check(&Vec::from_iter(moves.iter().cloned().chain(played_somewhere)), field.width())?;
    Ok((field, rules))
}
