//! A game, measured and judged move by move.

mod coach;
mod hindsight;
mod remark;
mod report;
mod reviewed_move;
mod search;
mod summary;

pub use self::coach::CoachedGame;
pub use self::hindsight::Hindsight;
pub use self::remark::{Remark, RemarkKind};
pub use self::report::Review;
pub use self::reviewed_move::ReviewedMove;
pub use self::search::{ReviewSearch, review};
pub use self::summary::Summary;
