//! One piece of work: a traced field, a field that is built, a game, a run of exercises, or a review.
//!
//! It has an identity from the moment that it starts. Its history, its rules and its reading choices are its alone.

use super::editor::Editor;
use super::progress::Progress;
use super::question::Question;
use super::reading::Reading;
use super::record::Record;
use super::review::Reviewing;
use super::shelf::{Screen, Stored};
use super::source::Source;
use super::supply::Supply;
use super::workspace::Host;
use crate::app::refusal::{OrRefuse, Result};
use crate::message;

/// What Trace shows to a newcomer.
pub(super) const FIRST_EXAMPLE: &str = "......\n.GBYP.\n.RGBYP\n.RGBYP\nRRGBYP\n";

pub(super) struct Piece {
    pub id: String,
    pub content: Content,
    /// The work as it was after the last action.
    pub last: Stored,
    /// The work as this tab last saw it on the shelf.
    pub shelved: Option<Stored>,
}

pub(super) enum Content {
    Trace(Box<Source>, Box<Reading>),
    Desk(Box<Editor>),
    /// It is empty until a game is opened.
    Review(Option<Box<Reviewing>>),
}

impl Content {
    pub(super) fn open(screen: Screen, stored: &Stored, progress: Progress, now: u64, host: Host) -> Result<Self> {
        let read = |source: &Source| host.admit(source.record()?);
        let earlier = stored.earlier.iter().map(|text| read(&Source::new(text))).collect::<Result<Vec<_>>>()?;
        let is_read_here = !matches!(screen, Screen::Trace | Screen::Puzzles | Screen::Learn);
        let record = stored.source.as_ref().filter(|_| is_read_here).map(read).transpose()?;
        let mut editor = match screen {
            Screen::Trace => {
                return Ok(Self::trace(stored.source.clone().unwrap_or(Source::new(FIRST_EXAMPLE)), host));
            }
            Screen::Review => {
                let reviewing = record.map(|game| Reviewing::new(game, stored.index, host.words)).transpose()?;
                return Ok(Self::Review(reviewing.map(Box::new)));
            }
            Screen::Build => Editor::building(earlier, record.unwrap_or_default(), stored.opening.clone(), host)?,
            Screen::Practise => {
                let mut editor = Editor::practice(earlier, record.unwrap_or_default(), stored.opening.clone(), host)?;
                stored.game.into_iter().for_each(|game| editor.resume_game(game));
                editor.learn_progress(progress);
                editor
            }
            // A script's numbers hold 32 bits exactly.
            Screen::Puzzles => {
                Editor::solving(Supply::of_puzzles(stored, host.seed >> 32)?, stored, progress, now, host)?
            }
            Screen::Learn => {
                let supply = Supply::of_lesson(stored, &progress, host.words.language)?;
                Editor::solving(supply, stored, progress, now, host)?
            }
        };
        editor.set_time(now);
        Ok(Self::Desk(editor.into()))
    }

    pub(super) fn trace(source: Source, host: Host) -> Self {
        let reading = Reading::of(&source, host).into();
        Self::Trace(source.into(), reading)
    }

    pub(super) fn stored(&self) -> Result<Stored> {
        match self {
            Self::Trace(source, _) => Ok(Stored::of(Source::clone(source))),
            Self::Desk(editor) => editor.stored(),
            Self::Review(None) => Ok(Stored::default()),
            Self::Review(Some(review)) => {
                Ok(Stored { index: review.chosen, ..Stored::of(Source::new(review.game.text()?)) })
            }
        }
    }

    /// Work that nothing was done to gets no place on the shelf.
    pub(super) fn is_worth_keeping(&self) -> bool {
        match self {
            Self::Trace(source, _) => !source.text.trim().is_empty() && **source != Source::new(FIRST_EXAMPLE),
            Self::Desk(editor) => editor.is_worth_keeping(),
            Self::Review(review) => review.is_some(),
        }
    }

    /// What the screen shows, for sharing it or taking it to another screen.
    pub(super) fn record(&self) -> Result<Record> {
        match self {
            Self::Trace(_, reading) => reading.record.clone(),
            Self::Desk(editor) => Some(editor.record()),
            Self::Review(review) => review.as_ref().map(|review| review.game.clone()),
        }
        .or_refuse(message!("shelf.no-field"))
    }

    /// The searches whose answers the screen shows, or waits for.
    pub(super) fn questions(&self) -> Vec<&Question> {
        match self {
            Self::Trace(..) | Self::Review(None) => Vec::new(),
            Self::Desk(editor) => editor.questions(),
            Self::Review(Some(review)) => Vec::from_iter(review.question()),
        }
    }
}
