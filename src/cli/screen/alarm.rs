//! The clock that the app does not have.

use std::time::{Duration, Instant};

#[derive(Default)]
pub struct Alarm(Option<Instant>);

impl Alarm {
    /// `None` turns it off.
    pub fn set(&mut self, milliseconds: Option<u32>) {
        self.0 = milliseconds.map(|delay| Instant::now() + Duration::from_millis(delay.into()));
    }

    pub fn time_left(&self) -> Duration {
        self.0.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()))
    }

    /// It rings only once.
    pub fn rings(&mut self) -> bool {
        self.0.take_if(|due| *due <= Instant::now()).is_some()
    }
}
