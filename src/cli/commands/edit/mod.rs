//! `puyo edit`: the terminal's front end on the workbench.

mod advisor;
mod board;
mod dialogs;
mod form;
mod session;
mod side;
mod store;
#[cfg(test)]
mod tests;
mod view;

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Result, ensure};
use puyo::{Field, Rules, Scene};

use self::session::{Session, host};
use self::store::Store;
use crate::cli::io::input::{FieldArgs, Source};
use crate::cli::options::FieldOptions;
use crate::cli::puzzle::PuzzleOptions;
use crate::cli::status::Status;
use crate::workbench::Editor;
use crate::workbench::deck::{Deck, Origin};
use crate::workbench::record::Record;

const EXAMPLES: &str = "\
Examples:
  puyo edit new.txt                    Start from an empty field
  puyo edit --deal 7                   Place the pairs of one of the game's deals
  puyo edit URL --at 20                Try a game again from move 20
  puyo edit puzzle.txt --pairs RB,GB --goal \"chain 3\"

The arrows move, r g b y p o paint, u undoes, s saves, ? lists the keys, q leaves.";

/// Build a chain, and see what it does as you go
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("field", |field| field.help("A file, which need not exist yet, or a simulator's URL")))]
pub struct Args {
    /// Deal pairs from our own shuffle, which for a seed never changes; --deal has the game's
    #[arg(long, value_name = "N", conflicts_with_all = ["pairs", "deal"])]
    seed: Option<u64>,

    #[command(flatten)]
    puzzle: PuzzleOptions,

    #[command(flatten)]
    field: FieldArgs,
}

pub fn run(args: &Args) -> Result<Status> {
    ensure!(io::stdout().is_terminal(), "`puyo edit` needs a terminal");
    let (record, store) = args.open()?;
    Session::new(Editor::new(record, host())?, store).run()
}

/// Edits a field that has no file yet.
pub fn run_on(scene: Scene) -> Result<Status> {
    Session::new(Editor::new(Record::read(scene, "")?, host())?, Store::default()).run()
}

impl Args {
    fn open(&self) -> Result<(Record, Store)> {
        let options = self.field.options.with_whole_deal();
        let source =
            (self.field.field.is_some() || !io::stdin().is_terminal()).then(|| self.field.source()).transpose()?;
        let is_blank = |path: &Path| path.metadata().map_or(true, |file| file.is_file() && file.len() == 0);
        let (text, scene, mut own) = match source {
            Some(source) if !matches!(source, Source::File(path) if is_blank(path)) => {
                let text = source.text(&options)?;
                let scene = source.only(source.scenes_in(&text, &options)?)?;
                let without_flags = options.reader().read(&text).unwrap_or_else(|_| scene.clone());
                (text, scene, without_flags)
            }
            _ => (String::new(), options.apply(blank(&options)?, None)?, blank(&options)?),
        };
        own.make_room();
        // The other lines and the deck belong to the game as it was saved.
        let mut record = Record::read(scene, if options.translates_file() { "" } else { &text })?;
        self.deal(&mut record)?;

        let mut store = match source {
            Some(Source::File(path)) if path.is_file() || !path.exists() => Store::open(path)?,
            _ => Store::default(),
        };
        store.flagged_rules = Some((record.scene.rules().clone(), own.rules().clone()));
        let loses_pairs = !own.next_steps().is_empty() && own.next_steps() != record.scene.next_steps();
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
