//! Each search runs on a thread of its own, so that no key waits for one.

use std::collections::HashMap;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;

use anyhow::Result;

use puyo::app::action::Ticket;
use puyo::app::answer::Answer;
use puyo::app::question::Question;
use puyo::app::search::Search;

/// A search ends at its next slice once nobody listens to it.
#[derive(Default)]
pub struct Advisor {
    searches: HashMap<Ticket, Receiver<Option<Answer>>>,
}

impl Advisor {
    pub fn ask(&mut self, ticket: Ticket, question: Question) -> Result<()> {
        let (tell, news): (Sender<_>, _) = channel();
        thread::Builder::new().spawn(move || Search::new(question).try_for_each(|slice| tell.send(slice)))?;
        self.searches.insert(ticket, news);
        Ok(())
    }

    pub fn forget(&mut self, ticket: Ticket) {
        self.searches.remove(&ticket);
    }

    /// The latest answer of each search that has a new one.
    pub fn news(&self) -> Vec<(Ticket, Answer)> {
        self.searches.iter().filter_map(|(&ticket, news)| Some((ticket, news.try_iter().flatten().last()?))).collect()
    }
}
