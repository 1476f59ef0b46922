//! The arguments that say what to work on, and the work and the file that they give.

use std::io::{self, IsTerminal};
use std::path::Path;

use crate::cli::words::say;
use anyhow::Result;
use puyo::app::options::{Options, RuleOptions};
use puyo::app::source::Source as Text;

use super::store::Store;
use crate::cli::io::input::{FieldArgs, Source};
use crate::cli::puzzle::PuzzleOptions;
use puyo::app::record::Record;

#[derive(clap::Args)]
pub struct WorkArgs {
    #[arg(long, value_name = "N", conflicts_with_all = ["pairs", "deal"])]
    pub seed: Option<u64>,

    #[command(flatten)]
    pub puzzle: PuzzleOptions,

    #[command(flatten)]
    coach: crate::cli::coach::CoachOptions,

    #[command(flatten)]
    field: FieldArgs,
}

/// What was read. A file that is new or empty gives an empty field.
pub struct Input<'a> {
    source: Option<Source<'a>>,
    is_blank: bool,
    pub text: Text,
    pub records: Vec<Result<Record>>,
}

impl WorkArgs {
    pub fn host(&self) -> puyo::app::Host {
        puyo::app::Host { coach: self.coach.choice(), ..super::session::host() }
    }

    pub fn rules(&self) -> RuleOptions {
        self.field.options.to_options().rules
    }

    /// A file's text, in the encoding that was asked for.
    pub fn text_of(&self, path: &Path) -> Result<String> {
        Ok(Source::new(Some(path))?.text(&self.field.options)?.text)
    }

    pub fn read(&self) -> Result<Input<'_>> {
        let flags = &self.field.options;
        let source =
            (self.field.field.is_some() || !io::stdin().is_terminal()).then(|| self.field.source()).transpose()?;
        let is_blank = |path: &Path| path.metadata().map_or(true, |file| file.is_file() && file.len() == 0);
        let to_read = source.filter(|source| !matches!(source, Source::File(path) if is_blank(path)));
        let options = Options { seed: self.seed, ..self.puzzle.added_to(flags.to_options()) };
        let text = match to_read {
            Some(source) => source.text(flags)?.text,
            None if options.width.is_some() => ".".into(),
            None => Record::default().text()?,
        };
        let text = Text { text, options };
        let records = source.unwrap_or(Source::Stdin).records_in(&text);
        Ok(Input { source, is_blank: to_read.is_none(), text, records })
    }

    pub fn open(&self, Input { source, is_blank, text, records }: Input) -> Result<(Record, Store)> {
        let record = source.unwrap_or(Source::Stdin).only(records)?;
        let mut store = match source {
            Some(Source::File(path)) if path.is_file() || !path.exists() => {
                Store::open(path, if is_blank { "" } else { &text.text }, &record)?
            }
            _ => Store::default(),
        };
        if text.options.translate_text() || self.field.options.encoding() != encoding_rs::UTF_8 {
            store.objection = Some(say!("store.holds-more"));
        } else if Text::new(text.text).record().is_ok_and(|own| replaces_puzzle(&record, &own)) {
            store.objection = Some(say!("store.other-puzzle"));
        }
        Ok((record, store))
    }
}

/// Whether flags have replaced the pairs or the goal that the file has by itself.
fn replaces_puzzle(flagged: &Record, Record { scene: own, .. }: &Record) -> bool {
    let from_deck = flagged.deck.map_or(Vec::new(), |mut deck| deck.deal(own.next_steps().len()));
    let keeps_pairs = [flagged.scene.next_steps(), &from_deck].concat().starts_with(own.next_steps());
    !keeps_pairs || own.goal().is_some_and(|goal| Some(goal) != flagged.scene.goal())
}
