//! `puyo convert`

use anyhow::Result;
use clap::ValueEnum;
use puyo::{Notation, Scene};

use super::input::FieldArgs;
use super::{Status, messages, output};

const EXAMPLES: &str = "\
Examples:
  puyo convert pasted.txt --to text                  Clean a field up
  puyo convert field.txt --to puyop --moves RB3L     A URL to share, with a move
  puyo convert 'https://www.puyop.com/s/asF' --to emoji";

/// Write a field as clean text, emoji or a simulator's URL
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What to write; what it cannot hold is an error
    #[arg(long, value_name = "NOTATION")]
    to: NotationName,

    /// Write the starting field alone, without moves, pairs, a goal or a header
    #[arg(long, conflicts_with = "moves")]
    field_only: bool,

    #[command(flatten)]
    field: FieldArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum NotationName {
    Text,
    Line,
    Emoji,
    Puyop,
    Ishikawa,
    Nexus,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut scene = args.field.load()?;
    if args.field_only {
        scene = Scene::new(scene.field().clone(), scene.rules().clone());
    }
    let notation = match args.to {
        NotationName::Text => Notation::Text,
        NotationName::Line => Notation::Line,
        NotationName::Emoji => Notation::Emoji,
        NotationName::Puyop => Notation::Puyop,
        NotationName::Ishikawa => Notation::Ishikawa,
        NotationName::Nexus => Notation::Nexus,
    };
    let written = scene.write(notation)?;

    let (field, rules) = (scene.field(), scene.rules());
    let hiding_matters = puyo::simulate(field, rules) != puyo::simulate(field, &rules.clone().with_visible_rows(None));
    let is_text = matches!(notation, Notation::Text | Notation::Line | Notation::Emoji);
    if let Some(rows) = rules.visible_rows().filter(|_| is_text && hiding_matters) {
        messages::note(format_args!("text has no hidden rows; for the same chain, read it with --visible-rows {rows}"));
    }
    output::to_stdout(|out| Ok(writeln!(out, "{written}")?))?;
    Ok(Status::Done)
}
