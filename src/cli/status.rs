//! How a command ends.

use super::io::{messages, output};

/// The exit status of a command that ran to its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Done = 0,
    Negative = 1,
    BadInput = 2,
    /// A search was stopped before it found anything.
    Unknown = 3,
}

impl Status {
    /// Only a search that has tried everything can answer no.
    pub fn of_search(has_found: bool, is_complete: bool) -> Self {
        match (has_found, is_complete) {
            (true, _) => Self::Done,
            (false, true) => Self::Negative,
            (false, false) => Self::Unknown,
        }
    }
}

/// Reports an error, unless it only means that nobody is reading any more.
pub fn failed(error: &anyhow::Error) -> Status {
    if output::is_closed_pipe(error) {
        return Status::Done;
    }
    messages::error(error);
    Status::BadInput
}
