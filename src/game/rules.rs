//! The choices that differ between games, contests and simulators.

use std::num::NonZeroU32;

use crate::game::field::Field;
use crate::game::moves::Move;
use crate::game::placement::Placements;
use crate::game::row_14::Row14;
use crate::game::size::{COLUMNS, ROWS, VISIBLE_ROWS};
use crate::message;
use crate::words::{Message, Say, display_in_english};

/// A set of score tables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scoring {
    /// Puyo Puyo Tsu, which most play follows.
    #[default]
    Tsu,
    /// The first Puyo Puyo, whose chain power doubles.
    Original,
    /// Puyo Puyo Fever, with Amitie's table for normal play.
    Fever,
}

impl Say for Scoring {
    fn message(&self) -> Message {
        match self {
            Self::Tsu => message!("scoring.tsu"),
            Self::Original => message!("scoring.original"),
            Self::Fever => message!("scoring.fever"),
        }
    }
}

display_in_english!(Scoring);

/// How a field pops and scores.
///
/// By default groups of four pop in every row, floating puyos fall first, and scoring is Tsu's.
///
/// ```
/// use puyo::{Rules, Scoring};
///
/// let rules = Rules::game().with_scoring(Scoring::Fever);
/// assert_eq!(rules.visible_rows(), Some(12));
/// assert_eq!(rules.target_points().get(), 120);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Rules {
    pop: usize,
    visible_rows: Option<usize>,
    scoring: Scoring,
    /// `None` is the score table's.
    pub(crate) target_points: Option<NonZeroU32>,
    is_esports: bool,
    clears_hidden_nuisance: bool,
    settles: bool,
    waits_for_move: bool,
    has_all_clear_bonus: bool,
    has_fixed_size: bool,
    /// Whether the field is from the middle of a game whose last chain was an all clear.
    pub(crate) follows_all_clear: bool,
    /// What earlier moves of that game have left above the field.
    pub(crate) row_14: Row14,
}

impl Default for Rules {
    #[inline]
    fn default() -> Self {
        Self {
            pop: 4,
            visible_rows: None,
            scoring: Scoring::Tsu,
            target_points: None,
            clears_hidden_nuisance: false,
            settles: true,
            waits_for_move: false,
            has_all_clear_bonus: false,
            is_esports: false,
            has_fixed_size: false,
            follows_all_clear: false,
            row_14: Row14::default(),
        }
    }
}

impl Rules {
    /// The default rules with the game's twelve visible rows.
    #[inline]
    pub fn game() -> Self {
        Self::default().with_visible_rows(Some(VISIBLE_ROWS))
    }

    /// Sets the smallest group that pops. Every group has a puyo, so 0 means the same as 1.
    pub fn with_pop(self, size: usize) -> Self {
        Self { pop: size.max(1), ..self }
    }

    /// Sets how many rows, from the floor, can pop. `None` is all of them.
    #[inline]
    pub fn with_visible_rows(self, visible_rows: Option<usize>) -> Self {
        Self { visible_rows, ..self }
    }

    /// Hides row 13 as the game does, unless these rules already limit the visible rows.
    ///
    /// A text seldom says that a row is hidden, but whoever places pairs on it means the game's rule.
    ///
    /// ```
    /// use puyo::Rules;
    ///
    /// assert_eq!(Rules::default().with_hidden_row_by_default(), Rules::game());
    /// let all_visible = Rules::default().with_visible_rows(Some(13));
    /// assert_eq!(all_visible.with_hidden_row_by_default().visible_rows(), Some(13));
    /// ```
    #[doc(hidden)]
    pub fn with_hidden_row_by_default(self) -> Self {
        Self { visible_rows: self.visible_rows.or(Some(VISIBLE_ROWS)), ..self }
    }

    /// Sets the score tables.
    pub fn with_scoring(self, scoring: Scoring) -> Self {
        Self { scoring, ..self }
    }

    /// Sets the points that send one nuisance puyo, in place of the score table's.
    pub fn with_target_points(self, points: NonZeroU32) -> Self {
        Self { target_points: Some(points), ..self }
    }

    /// Sets whether nuisance in a hidden row clears when the puyo below it pops.
    pub fn with_clear_hidden_nuisance(self, clears: bool) -> Self {
        Self { clears_hidden_nuisance: clears, ..self }
    }

    /// Sets whether the two rules hold in which Puyo Puyo eSports differs from most simulators. It clears
    /// [hidden nuisance](Self::with_clear_hidden_nuisance), and a puyo that is put in row 14 stays there,
    /// so that its column takes no second one.
    pub fn with_esports(self, is_esports: bool) -> Self {
        Self { is_esports, clears_hidden_nuisance: is_esports, ..self }
    }

    /// Sets whether a field that is smaller than the game's keeps its size when something is dropped into it.
    /// By default it is placed at the bottom left of 6×13, with the added row 13 hidden.
    pub fn with_fixed_size(self, has_fixed_size: bool) -> Self {
        Self { has_fixed_size, ..self }
    }

    /// Sets whether floating puyos fall before the first search. Contest solutions skip that.
    #[inline]
    pub fn with_settle(self, settles: bool) -> Self {
        Self { settles, ..self }
    }

    /// Sets whether a chain in the starting field waits for the first move, as in a puzzle. Where
    /// there is no move, it fires all the same.
    pub fn with_wait_for_move(self, waits: bool) -> Self {
        Self { waits_for_move: waits, ..self }
    }

    /// Sets whether the chain after an all clear sends 30 more nuisance, as in Tsu. The score is unchanged.
    pub fn with_all_clear_bonus(self, has_bonus: bool) -> Self {
        Self { has_all_clear_bonus: has_bonus, ..self }
    }

    /// The smallest group that pops.
    #[inline]
    pub fn pop(&self) -> usize {
        self.pop
    }

    /// How many rows, from the floor, can pop. `None` is all of them.
    #[inline]
    pub fn visible_rows(&self) -> Option<usize> {
        self.visible_rows
    }

    /// The score tables.
    #[inline]
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// The points that send one nuisance puyo.
    #[inline]
    pub fn target_points(&self) -> NonZeroU32 {
        self.target_points.unwrap_or(match self.scoring {
            Scoring::Tsu | Scoring::Original => const { NonZeroU32::new(70).unwrap() },
            Scoring::Fever => const { NonZeroU32::new(120).unwrap() },
        })
    }

    /// Whether nuisance in a hidden row clears when the puyo below it pops.
    #[inline]
    pub fn clears_hidden_nuisance(&self) -> bool {
        self.clears_hidden_nuisance
    }

    /// Whether floating puyos fall before the first search.
    #[inline]
    pub fn settles(&self) -> bool {
        self.settles
    }

    /// Whether a chain in the starting field waits for the first move.
    #[inline]
    pub fn waits_for_move(&self) -> bool {
        self.waits_for_move
    }

    /// Whether the chain after an all clear sends 30 more nuisance.
    #[inline]
    pub fn has_all_clear_bonus(&self) -> bool {
        self.has_all_clear_bonus
    }

    /// Whether a puyo stays in row 14, as it does in Puyo Puyo eSports.
    pub fn is_esports(&self) -> bool {
        self.is_esports
    }

    /// Whether a small field keeps its size when something is dropped into it.
    pub fn has_fixed_size(&self) -> bool {
        self.has_fixed_size
    }

    /// The field in which moves are played, and the rules that hold there.
    pub(crate) fn with_room(&self, field: &Field) -> (Field, Self) {
        if self.has_fixed_size || !field.is_undersized() {
            return (field.clone(), self.clone());
        }
        let rules = if field.height() < ROWS { self.clone().with_hidden_row_by_default() } else { self.clone() };
        (Field::from_fn(COLUMNS, ROWS, |pos| field.at(pos)), rules)
    }

    /// Where a player can bring a pair in a field of the game's size. Pairs appear over the top visible row.
    pub(crate) fn legal_placements(&self, field: &Field) -> Placements {
        let as_in_game = |height: usize| match height {
            ROWS => ROWS,
            _ => (height + VISIBLE_ROWS).saturating_sub(self.death_row()),
        };
        let legal = Placements::among_walls(std::array::from_fn(|x| as_in_game(field.top(x + 1))));
        self.row_14.allowed(legal, |column| field.top(column))
    }

    /// Whether a field of the game's size has a puyo where the next pair would appear.
    #[cfg(feature = "app")]
    pub(crate) fn is_lost(&self, field: &Field) -> bool {
        field.has_game_size() && field.top(crate::game::size::DEATH_CELL.column()) >= self.death_row()
    }

    fn death_row(&self) -> usize {
        self.visible_rows.map_or(VISIBLE_ROWS, |rows| rows.min(ROWS))
    }

    /// Takes note of a move that has been played, of whose puyos `landed` stayed in the field.
    /// It returns false if the move sent a second puyo to row 14.
    pub(crate) fn follow(&mut self, played: &Move, landed: usize) -> bool {
        let Some(column) = Row14::filled_by(played, landed).filter(|_| self.is_esports) else { return true };
        let was_free = !self.row_14.holds(column);
        self.row_14 = self.row_14.with(column);
        was_free
    }

    /// Whether a field of this size is the game's, which has a death cell and walls that a pair cannot pass.
    pub(crate) fn is_game(&self, field: &Field) -> bool {
        field.has_game_size() && self.visible_rows == Some(VISIBLE_ROWS)
    }

    /// The highest row that can pop in a field of this height.
    #[inline]
    pub(crate) fn top_visible_row(&self, height: usize) -> usize {
        self.visible_rows.map_or(height, |rows| rows.min(height))
    }
}
