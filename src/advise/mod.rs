//! The coach: where the pair in hand should go, and how good any other placement would be.
//!
//! A `net` says how long a chain a field will grow into. A `trial` gives each placement a `beam`, which the net steers
//! through the visible pairs and some imagined `future`s. The `search` runs three trials: a short one of all placements
//! for their losses, a deep one of the best few with the style's `taste`, and one for the plan. A `judgement` then
//! explains a placement by a `reason` that can be shown on the field.

mod advice;
mod appraiser;
mod beam;
mod facts;
mod features;
mod future;
mod judgement;
mod net;
mod reason;
mod search;
mod taste;
#[cfg(feature = "train")]
pub mod train;
mod trial;

pub use self::advice::{Advice, AdvisedMove, Plan};
pub use self::judgement::{Grade, Judgement};
pub use self::reason::Reason;
pub use self::search::{AdviceSearch, Purpose, Style, advise};
pub(crate) use self::taste::is_split;
