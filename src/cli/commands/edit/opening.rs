//! The arguments that say what to work on, and the work and the file that they give.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::Result;
use puyo::{Field, Rules, Scene};

use super::store::Store;
use crate::cli::io::input::{FieldArgs, Source};
use crate::cli::options::FieldOptions;
use crate::cli::puzzle::PuzzleOptions;
use crate::workbench::deck::{Deck, Origin};
use crate::workbench::record::Record;

#[derive(clap::Args)]
pub struct WorkArgs {
    /// Deal pairs from our own shuffle, which for a seed never changes; --deal has the game's
    #[arg(long, value_name = "N", conflicts_with_all = ["pairs", "deal"])]
    pub seed: Option<u64>,

    #[command(flatten)]
    pub puzzle: PuzzleOptions,

    #[command(flatten)]
    field: FieldArgs,
}

/// What was read. A file that is new or empty gives an empty field.
pub struct Input<'a> {
    source: Option<Source<'a>>,
    text: String,
    pub scenes: Vec<Result<Scene>>,
}

impl WorkArgs {
    pub fn read(&self) -> Result<Input<'_>> {
        let options = self.field.options.with_whole_deal();
        let source =
            (self.field.field.is_some() || !io::stdin().is_terminal()).then(|| self.field.source()).transpose()?;
        let is_blank = |path: &Path| path.metadata().map_or(true, |file| file.is_file() && file.len() == 0);
        Ok(match source {
            Some(source) if !matches!(source, Source::File(path) if is_blank(path)) => {
                let text = source.text(&options)?;
                Input { source: Some(source), scenes: source.scenes_in(&text, &options)?, text }
            }
            _ => Input { source, scenes: vec![options.apply(blank(&options)?, None)], text: String::new() },
        })
    }

    pub fn open(&self, Input { source, text, scenes }: Input) -> Result<(Record, Store)> {
        let options = &self.field.options;
        let scene = source.unwrap_or(Source::Stdin).only(scenes)?;
        // This is what the file says without any flag.
        let mut own =
            if text.is_empty() { blank(options)? } else { options.reader().read(&text).unwrap_or(scene.clone()) };
        own.make_room();
        // The other lines and the deck belong to the game as it was saved, and with `--pick` perhaps to another game.
        let is_as_saved = !options.translates_file() && options.pick.is_none();
        let mut record = Record::read(scene, if is_as_saved { &text } else { "" })?;
        self.deal(&mut record)?;

        let mut store = match source {
            Some(Source::File(path)) if path.is_file() || !path.exists() => Store::open(path, &text, &record)?,
            _ => Store::default(),
        };
        let from_deck = record.deck.map_or(Vec::new(), |mut deck| deck.deal(own.next_steps().len()));
        let loses_pairs = ![record.scene.next_steps(), &from_deck].concat().starts_with(own.next_steps());
        if options.translates_file() {
            store.objection = Some("The file holds more than this field");
        } else if loses_pairs || own.goal().is_some_and(|goal| Some(goal) != record.scene.goal()) {
            store.objection = Some("The file has other pairs or another goal");
        }
        Ok((record, store))
    }

    /// Pairs that a flag gives replace those of the file.
    fn deal(&self, record: &mut Record) -> Result<()> {
        let before = record.scene.next_steps().to_vec();
        let deck = match self.field.options.deal {
            Some(number) => Deck::dealing(number, &before),
            None => self.seed.map(|seed| Deck::new(Origin::Seed(seed))),
        };
        // The same flag as when the game was saved means to go on with it.
        let goes_on = self.seed.is_some() && deck.map(|deck| deck.origin) == record.deck.map(|deck| deck.origin);
        if deck.is_some() && !goes_on {
            record.scene.set_next_steps(Vec::new())?;
            record.deck = deck;
        }
        let dealt = record.scene.next_steps().to_vec();
        self.puzzle.apply(&mut record.scene)?;
        if record.scene.next_steps() != dealt {
            record.deck = None;
        }
        Ok(())
    }
}

fn blank(options: &FieldOptions) -> Result<Scene> {
    Ok(match options.size() {
        Some((width, height)) => puyo::Reader::new().with_size(width, height).read(".")?,
        None => Scene::new(Field::default(), Rules::game()),
    })
}
