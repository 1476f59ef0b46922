//! The ways to run a chain, which choose the engine.

pub(crate) mod batch;
pub(crate) mod event;
pub(crate) mod fold;
pub(crate) mod frame;
#[cfg(feature = "app")]
pub mod numbers;
pub(crate) mod order;
pub(crate) mod position;
mod referee;
pub(crate) mod replay;
pub(crate) mod script;
pub(crate) mod simulate;
pub(crate) mod trace;
pub(crate) mod trigger;
pub(crate) mod verdict;
