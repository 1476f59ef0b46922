//! Puzzles that have exactly one solution: new ones, and variants of a given one.
//!
//! A new puzzle is made from its end. `request` says what is wanted, and `plan` chooses how the puzzle
//! will look. `backwards` builds a chain from its last link to its first. `draft` then lifts pairs off
//! that chain, one at a time, and after each a `trial` asks the solver whether there is still only
//! one solution. `puzzle_search` runs these in turn, and `heap` has what they ask of a field.
//!
//! `difficulty` measures a puzzle. `ladder` makes plans of mixed goals for one difficulty, and keeps the puzzles
//! that have it.
//!
//! `variant_search` puts changes of an author's puzzle to the same trial, beginning with those of `regroup`.

mod backwards;
mod difficulty;
mod draft;
mod heap;
mod ladder;
mod plan;
mod puzzle_search;
mod regroup;
mod request;
mod trial;
mod variant;
mod variant_search;

pub use self::puzzle_search::PuzzleSearch;
pub use self::variant::Variant;
pub use self::variant_search::VariantSearch;
