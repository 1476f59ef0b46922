//! The coach: where the pair in hand should go, and how good any other placement would be.
//!
//! A `trial` gives each placement a `beam` through the visible pairs and some imagined `future`s. The `search` runs
//! three trials. A short one, steered by the value `net`, gives every placement its loss. A deep one, steered by the
//! fields' promise and the style's `taste`, chooses the move. The last gives the plan. A `judgement` then explains a
//! placement by a `reason` that can be shown on the field.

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
