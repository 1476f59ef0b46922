//! Files, streams, signals and JSON.

mod access;
pub mod digits;
pub mod file;
pub mod input;
pub mod interrupt;
pub mod json;
pub mod messages;
pub mod output;
pub mod progress;
pub mod result;
