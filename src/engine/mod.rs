//! The chain itself. Engines count what pops; `score` turns the counts into points.

pub(crate) mod bits;
pub(crate) mod grid;
