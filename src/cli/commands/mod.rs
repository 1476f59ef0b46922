//! A file or folder for each command.

pub mod check;
pub mod convert;
pub mod edit;
pub mod explain;
pub mod generate;
pub mod play;
pub mod practice;
pub mod review;
pub mod run;
pub mod solve;
pub mod trace;
