//! Every solution of a nazo puyo.
//!
//! The search is depth first, so solutions come in order. Three things make it fast, and none can
//! lose a solution: `bound` drops fields that lack the puyos, `dead_ends` remembers fields that led
//! nowhere, and `sieve` tries the last pair on hundreds of fields at once. `hard` and `afloat` add the
//! rules of hard and of floating puyos.
//!
//! `longest` answers another question about the same fields and pairs: how long a chain can be.

mod afloat;
mod bound;
mod dead_ends;
mod expand;
mod hard;
mod longest;
mod puzzle;
mod search;
mod sieve;
mod solution;
mod solutions;
mod supply;
#[cfg(test)]
mod tests;
mod verdict;
mod workers;

pub use self::longest::{LongestChain, LongestChainSearch};
pub use self::puzzle::Puzzle;
pub(crate) use self::puzzle::standard_start;
pub use self::solution::Solution;
pub use self::solutions::{Solutions, solve};
