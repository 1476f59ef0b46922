//! A scene in another notation. What a notation cannot hold is refused, and never left out.

use crate::chain::replay::replay;
use crate::error::Error;
use crate::game::cell::{Cell, Color};
use crate::game::field::Field;
use crate::game::rules::Rules;
use crate::game::size::VISIBLE_ROWS;
use crate::joined::joined;
use crate::message;
use crate::notation::document::Document;
use crate::notation::rules::Rule;
use crate::notation::url::{ishikawa, nexus, puyop};
use crate::notation::{Notation, extras, write};
use crate::scene::{Scene, notes};
use crate::setting::Setting;
use crate::words::Message;

impl Scene {
    /// Writes the scene in another notation, without a final newline. [`Notation::Full`] holds any scene.
    ///
    /// # Errors
    /// If the notation cannot hold a cell, the size, a move, the goal, or a rule that changes the result.
    pub fn write(&self, notation: Notation) -> Result<String, Error> {
        let is_url = matches!(notation, Notation::Puyop | Notation::Ishikawa | Notation::Nexus);
        let holds_turns = matches!(notation, Notation::Full | Notation::Puyop | Notation::Ishikawa);
        let holds_goal = matches!(notation, Notation::Full | Notation::Ishikawa);
        let has_turns = !self.moves().is_empty() || !self.next_steps().is_empty();
        if has_turns && !holds_turns {
            return Err(cannot_hold(message!("write.no-moves")));
        }
        if !holds_goal && self.goal().is_some() {
            return Err(cannot_hold(message!("write.no-goal")));
        }
        if notation == Notation::Line && self.needs_header() {
            return Err(cannot_hold(message!("write.no-header")));
        }
        let text = self.written(notation)?;
        if is_url {
            let scene = Self::from_document(self.for_url());
            let held = Rules::default().with_visible_rows(scene.rules().visible_rows());
            scene.require_same_result(&held.with_wait_for_move(self.goal().is_some()))?;
        } else if notation != Notation::Full {
            self.require_same_result(&self.rules_of_rows())?;
        }
        Ok(text)
    }

    /// Writes the starting field alone, and leaves its moves, pairs, goal and rules behind.
    ///
    /// # Errors
    /// If the notation cannot hold a cell or the size.
    pub fn write_field(&self, notation: Notation) -> Result<String, Error> {
        let rules = match notation {
            Notation::Puyop | Notation::Ishikawa => Rules::game(),
            _ => Rules::default().with_visible_rows(self.rules().visible_rows()),
        };
        Self::new(self.field().clone(), rules.with_fixed_size(self.rules().has_fixed_size())).written(notation)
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

    fn written(&self, notation: Notation) -> Result<String, Error> {
        match notation {
            Notation::Text => Ok(self.headed(write::text(self.field()))),
            Notation::Full => {
                let (rows, lines) = self.rows_and_lines();
                Ok(rows + &lines)
            }
            Notation::Line => Ok(write::line(self.field())),
            Notation::Emoji => Ok(self.headed(write::emoji(&self.in_game_colors())?)),
            Notation::Puyop => puyop::write(&self.for_url()),
            Notation::Ishikawa => ishikawa::write(&self.for_url()),
            Notation::Nexus => nexus::write(&self.for_url()),
        }
    }

    /// The two parts of the full notation.
    pub(super) fn rows_and_lines(&self) -> (String, String) {
        let lines = extras::write(&self.document, self.rules_of_rows());
        (self.headed(write::text(self.field())), lines)
    }

    /// The rules under which the rows are read, if no line follows them.
    fn rules_of_rows(&self) -> Rules {
        if self.needs_header() { Rules::default().with_pop(self.rules().pop()) } else { Rules::default() }
    }

    fn needs_header(&self) -> bool {
        self.document.layout.has_header && self.rules().pop() != Rules::default().pop()
    }

    fn headed(&self, rows: String) -> String {
        if !self.needs_header() {
            return rows;
        }
        // A header already shows that a lone line is a row, and a judge's input has no `/`.
        let height = self.field().height();
        format!("{height} {}\n{}", self.rules().pop(), if height == 1 { rows.trim_end_matches('/') } else { &rows })
    }

    /// Refuses a notation that would be read under the rules `held`, if those give another result.
    fn require_same_result(&self, held: &Rules) -> Result<(), Error> {
        let held = held.clone().with_fixed_size(self.rules().has_fixed_size());
        let result = |rules: &Rules| {
            let report = replay(self.field(), self.moves(), rules)?;
            let outcome = report.outcome();
            Ok::<_, Error>((outcome.chains(), outcome.score(), outcome.nuisance(), outcome.field().settled()))
        };
        if held == *self.rules() || result(&held)? == result(self.rules())? {
            return Ok(());
        }
        let lost = joined(Rule::differences(&held, self.rules()), ", ");
        let error = Error::unsupported(message!("write.no-rules", lost));
        let help = message!("write.no-rules-help", setting = Setting::FieldOnly);
        Err(error.with_help(help))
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

fn cannot_hold(refusal: Message) -> Error {
    let help = message!("write.field-only-help", setting = Setting::FieldOnly);
    Error::unsupported(refusal).with_help(help)
}
