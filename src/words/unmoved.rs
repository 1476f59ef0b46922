//! Lets English that is not in the catalogues yet pass for a message. It goes once all of it has moved.

use std::ops::Add;

use super::{Message, Say};
use crate::*;

pub(crate) struct Sentence(Message);

impl<T: Into<String>> From<T> for Sentence {
    fn from(text: T) -> Self {
        Self(Message::text(text.into()))
    }
}

impl<T: Say> Add<T> for Sentence {
    type Output = Self;

    fn add(self, last: T) -> Self {
        Self(message!("unmoved.joined", first = self.0, last))
    }
}

impl From<Sentence> for Message {
    fn from(sentence: Sentence) -> Self {
        sentence.0
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self::text(text)
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        Self::text(text)
    }
}
