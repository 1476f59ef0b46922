//! The choices that the command takes as flags and the page as controls, and the one way in which they apply.

use std::num::{NonZeroU32, NonZeroUsize};

use serde::{Deserialize, Serialize};

use super::deck::{Deck, Origin};
use super::moves::Moves;
use super::object::FieldObject;
use super::record::Record;
use crate::app::refusal::{Result, bail};
use crate::message;
use crate::{Flip, Goal, Reader, Rules, Scene, Scoring, Step};

/// The page stores these, so their names never change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    pub legend: Option<String>,
    pub width: Option<usize>,
    pub height: Option<usize>,
    /// The first letter of each flip, in their order.
    pub flip: String,
    /// Which of a text's fields is meant, from 1.
    pub pick: Option<NonZeroUsize>,
    #[serde(flatten)]
    pub rules: RuleOptions,
    /// Whether a chain that waits gets its best trigger.
    pub fire: bool,

    #[serde(skip)]
    pub moves: Option<Moves>,
    #[serde(skip)]
    pub at: Option<usize>,
    #[serde(skip)]
    pub deal: Option<u16>,
    #[serde(skip)]
    pub seed: Option<u64>,
    #[serde(skip)]
    pub pairs: Option<Vec<Step>>,
    #[serde(skip)]
    pub goal: Option<Goal>,
}

/// Each rule that is `None` stays as it was read.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct RuleOptions {
    pub pop: Option<NonZeroUsize>,
    pub visible_rows: Option<NonZeroUsize>,
    pub scoring: Option<Scoring>,
    pub target_points: Option<NonZeroU32>,
    pub esports: Option<bool>,
    pub clear_hidden_nuisance: Option<bool>,
    pub no_settle: Option<bool>,
    pub wait_for_move: Option<bool>,
    pub all_clear_bonus: Option<bool>,
}

impl RuleOptions {
    /// Every rule as it is, for controls that show them.
    pub fn of(rules: &Rules) -> Self {
        Self {
            pop: NonZeroUsize::new(rules.pop()),
            visible_rows: rules.visible_rows().and_then(NonZeroUsize::new),
            scoring: Some(rules.scoring()),
            target_points: Some(rules.target_points()),
            esports: Some(rules.is_esports()),
            clear_hidden_nuisance: Some(rules.clears_hidden_nuisance()),
            no_settle: Some(!rules.settles()),
            wait_for_move: Some(rules.waits_for_move()),
            all_clear_bonus: Some(rules.has_all_clear_bonus()),
        }
    }

    pub fn over(&self, read: &Rules) -> Rules {
        let read = self.esports.map_or(read.clone(), |is_esports| read.clone().with_esports(is_esports));
        let rules = read
            .clone()
            .with_pop(self.pop.map_or(read.pop(), usize::from))
            .with_visible_rows(self.visible_rows.map(usize::from).or(read.visible_rows()))
            .with_scoring(self.scoring.unwrap_or(read.scoring()))
            .with_clear_hidden_nuisance(self.clear_hidden_nuisance.unwrap_or(read.clears_hidden_nuisance()))
            .with_settle(!self.no_settle.unwrap_or(!read.settles()))
            .with_wait_for_move(self.wait_for_move.unwrap_or(read.waits_for_move()))
            .with_all_clear_bonus(self.all_clear_bonus.unwrap_or(read.has_all_clear_bonus()));
        if let Some(points) = self.target_points { rules.with_target_points(points) } else { rules }
    }
}

impl Options {
    pub fn letter_of(flip: Flip) -> char {
        match flip {
            Flip::Horizontal => 'h',
            Flip::Vertical => 'v',
            Flip::Diagonal => 'd',
        }
    }

    pub fn reader(&self) -> Result<Reader> {
        let legend = self.legend.as_deref().map(str::parse).transpose()?;
        let mut reader = Reader::new().with_legend(legend.unwrap_or_default());
        for letter in self.flip.chars() {
            let mut flips = [Flip::Horizontal, Flip::Vertical, Flip::Diagonal].into_iter();
            reader = flips.find(|&flip| Self::letter_of(flip) == letter).into_iter().fold(reader, Reader::with_flip);
        }
        match (self.width, self.height) {
            (Some(width), Some(height)) => Ok(reader.with_size(width, height)),
            (None, None) => Ok(reader),
            _ => bail!(message!("open.half-a-size")),
        }
    }

    /// Whether the cells and the moves that are read stay as they are.
    pub fn leave_field_alone(&self) -> bool {
        !self.translate_text() && self.width.is_none() && self.deal.is_none()
    }

    /// Whether a text that was read with these, and saved, would no longer be the same kind of text.
    pub fn translate_text(&self) -> bool {
        self.legend.is_some() || !self.flip.is_empty() || self.at.is_some() || self.moves.is_some()
    }

    /// Lays the options over what was read. The rules and moves of a JSON object count before those of the options,
    /// which may be for a whole batch of objects.
    pub fn apply(&self, mut record: Record, object: Option<&FieldObject>) -> Result<Record> {
        let scene = &mut record.scene;
        let read = if self.deal.is_some() { scene.rules().clone().with_esports(true) } else { scene.rules().clone() };
        let rules = self.rules.over(&read);
        scene.set_rules(object.map_or(rules.clone(), |object| object.rules.over(&rules)));
        let moves = object.and_then(|object| object.moves.as_ref()).or(self.moves.as_ref());
        if let Some(deck) = self.play(scene, moves)? {
            record.deck = Some(deck);
        }

        // The same seed as when the game was saved means to go on with it.
        let seeded = self.seed.map(|seed| Deck::new(Origin::Seed(seed)));
        if seeded.is_some() && seeded.map(|deck| deck.origin) != record.deck.map(|deck| deck.origin) {
            record.scene.set_turns(record.scene.moves().to_vec(), Vec::new())?;
            record.deck = seeded;
        }
        if let Some(pairs) = self.pairs.as_ref().filter(|&pairs| pairs != record.scene.next_steps()) {
            record.scene.set_turns(record.scene.moves().to_vec(), pairs.clone())?;
            record.deck = None;
        }
        if self.goal.is_some() {
            record.scene.set_goal(self.goal.clone());
        }
        Ok(record)
    }

    /// Applies `at`, `moves` and `deal`. It returns the rest of that deal.
    fn play(&self, scene: &mut Scene, moves: Option<&Moves>) -> Result<Option<Deck>> {
        let mut deck = self.deal.map(|number| Deck::of_game(number, scene.moves()));
        // `at` counts the field's own moves. If it has none, `at` counts those of `moves`.
        let counts_own_moves = !scene.moves().is_empty() || self.at == Some(0);
        if counts_own_moves && let Some(at) = self.at {
            if let Some(deck) = &mut deck {
                deck.follow(scene.moves().get(..at).unwrap_or_default())?;
            }
            scene.start_at(at)?;
        }
        if let Some(moves) = moves {
            let moves = match deck {
                Some(deck) => moves.with_deck(deck),
                None => moves.with_pairs(&scene.steps())?,
            };
            if scene.goal().is_some() || self.at.is_some() {
                scene.play(moves)
            } else {
                scene.set_turns(moves, Vec::new())
            }?;
        }
        if let Some(deck) = &mut deck {
            deck.follow(scene.moves())?;
            scene.set_turns(scene.moves().to_vec(), deck.deal(Deck::IN_SIGHT))?;
        }
        if !counts_own_moves && let Some(at) = self.at {
            scene.start_at(at)?;
        }
        Ok(deck)
    }
}
