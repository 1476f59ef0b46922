//! What pops when, why the chain stopped, and what would fire or extend it.

mod explanation;
mod extensions;
mod fixes;
mod near_miss;
mod plan;
mod prospect;
mod search;
mod setup;
mod stack;
mod suggestion;
mod trials;
mod triggers;

pub use self::explanation::Explanation;
#[cfg(feature = "render")]
pub(crate) use self::near_miss::near_misses;
pub use self::near_miss::{NearMiss, Obstacle};
pub(crate) use self::plan::PlanParts;
pub(crate) use self::prospect::{best_trigger, plans};
pub use self::search::{ExplanationSearch, explain};
pub use self::suggestion::{Change, Suggestion};
