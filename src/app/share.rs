//! The forms in which work is given to others.

use serde::{Deserialize, Serialize};

use super::record::Record;
use super::refusal::Result;
use super::shelf::Screen;
use crate::notation::url::page;
use crate::words::Words;
use crate::{Notation, Scene};

/// The comment that names a set of puzzles.
const TITLE: &str = "// puyo title:";

/// How much is to be shared.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Sharing {
    /// Whether a puzzle goes with its moves, which may be its answer. A game always does.
    pub with_answer: bool,
    /// Whether the other lines that were tried go too.
    pub with_lines: bool,
    /// Whether the text and the link hold only the puzzle that is shown, and not its whole set.
    pub is_single: bool,
    /// A title for the set, in place of its own.
    pub title: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Shared {
    /// It gives the work again with no options.
    pub text: String,
    /// The same text, as what follows the `#` in a link to the page.
    pub fragment: String,
    /// The one field that is shown, for pictures. The simulators' URLs hold that too.
    pub shown: String,
    pub puyop: Site,
    pub ishikawa: Site,
    pub has_answer: bool,
    pub has_lines: bool,
    /// How many puzzles the set has, if there is one.
    pub set_size: usize,
    pub title: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Site {
    Url(String),
    /// Why that site's URLs cannot hold the work.
    Refusal(String),
}

/// All that a screen has to share.
pub(super) struct Offer<'a> {
    pub screen: Screen,
    pub record: Record,
    /// The set to which the puzzle on the screen belongs: its text, and its puzzles.
    pub set: Option<(&'a str, &'a [Scene])>,
    /// The text that opens the lesson on the screen, at its step.
    pub lesson: Option<String>,
}

impl Offer<'_> {
    pub(super) fn shared(self, sharing: &Sharing, words: Words) -> Result<Shared> {
        let Self { screen, mut record, set, lesson } = self;
        let has_answer = record.scene.goal().is_some() && !record.scene.moves().is_empty();
        let hides_answer = record.scene.goal().is_some() && !sharing.with_answer;
        let has_lines = !record.lines.is_empty() && !hides_answer;
        if hides_answer {
            record.scene.set_turns(Vec::new(), record.scene.steps())?;
        }
        if !(has_lines && sharing.with_lines) {
            record.lines.clear();
        }
        let shown = record.text()?;
        let (set_text, puzzles) = set.unwrap_or_default();
        let title = sharing.title.as_deref().or(title_in(set_text)).filter(|title| !title.trim().is_empty());
        let (screen, text) = match lesson {
            Some(lesson) => (screen, lesson),
            None if puzzles.len() > 1 && !sharing.is_single => (screen, text_of_set(title, puzzles)?),
            // Puzzles opens only a puzzle, and without its moves. Anything else that it shows can be watched in Trace.
            None if screen == Screen::Puzzles && (record.scene.goal().is_none() || has_answer && !hides_answer) => {
                (Screen::Trace, shown.clone())
            }
            None => (screen, shown.clone()),
        };
        let site = |notation| match record.scene.write(notation) {
            Ok(url) => Site::Url(url),
            Err(error) => Site::Refusal(words.say(&error)),
        };
        Ok(Shared {
            fragment: page::fragment(&screen.name(), &text),
            text,
            shown,
            puyop: site(Notation::Puyop),
            ishikawa: site(Notation::Ishikawa),
            has_answer,
            has_lines,
            set_size: puzzles.len(),
            title: title.map(Into::into),
        })
    }
}

/// The title of the set of puzzles in this text.
pub(super) fn title_in(text: &str) -> Option<&str> {
    text.lines().find_map(|line| line.trim().strip_prefix(TITLE)).map(str::trim)
}

fn text_of_set(title: Option<&str>, puzzles: &[Scene]) -> Result<String> {
    let texts = puzzles.iter().map(|puzzle| puzzle.write(Notation::Full)).collect::<Result<Vec<_>>>()?;
    let heading = title.map(|title| format!("{TITLE} {}\n", title.replace(char::is_control, " ").trim()));
    Ok(heading.unwrap_or_default() + &texts.join("\n\n\n") + "\n")
}
