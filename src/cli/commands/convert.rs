//! `puyo convert`

use anyhow::Result;
use clap::ValueEnum;
use puyo::Notation;

use crate::cli::io::input::FieldArgs;
use crate::cli::io::output;
use crate::cli::puzzle::PuzzleOptions;
use crate::cli::status::Status;

#[derive(clap::Args)]
pub struct Args {
    #[arg(long, value_name = "NOTATION")]
    to: NotationName,

    #[arg(long, conflicts_with_all = ["moves", "pairs", "goal"])]
    field_only: bool,

    #[command(flatten)]
    puzzle: PuzzleOptions,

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
    Full,
}

pub fn run(args: &Args) -> Result<Status> {
    let source = args.field.source()?;
    let mut scene = source.read_with(&args.field.options, |options| args.puzzle.added_to(options))?.scene;
    source.print_notes(&scene);
    let notation = match args.to {
        NotationName::Text => Notation::Text,
        NotationName::Line => Notation::Line,
        NotationName::Emoji => Notation::Emoji,
        NotationName::Puyop => Notation::Puyop,
        NotationName::Ishikawa => Notation::Ishikawa,
        NotationName::Nexus => Notation::Nexus,
        NotationName::Full => Notation::Full,
    };
    // Floating puyos are written where they are, which is what `--no-settle` asks of this command.
    if args.field.options.no_settle && notation != Notation::Full {
        scene.set_rules(scene.rules().clone().with_settle(true));
    }
    let written = if args.field_only { scene.write_field(notation) } else { scene.write(notation) }?;
    output::to_stdout(|out| Ok(writeln!(out, "{written}")?))?;
    Ok(Status::Done)
}
