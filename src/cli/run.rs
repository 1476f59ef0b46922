//! `puyo run`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::ValueEnum;
use puyo::Scene;

use super::input::Source;
use super::json::{self, RunResult};
use super::options::{FieldOptions, TextOrJson};
use super::{Status, messages, output};

const EXAMPLES: &str = "\
Examples:
  puyo run fields/*.txt
  puyo run --print chains < input     Solves BOJ 11559
  puyo run --print field < input      Solves Mooyo Mooyo
  puyo run field.txt --format json";

/// Give only the result, for one field or many
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Files, simulators' URLs, or - for standard input (the default when that is piped)
    #[arg(value_name = "FIELD")]
    fields: Vec<PathBuf>,

    /// Print this value alone; the field comes back in the input's own alphabet
    #[arg(long, value_name = "VALUE", conflicts_with = "format")]
    print: Option<Print>,

    /// One line for each field, in words or as JSON [default: text]
    #[arg(long)]
    format: Option<TextOrJson>,

    #[command(flatten)]
    options: FieldOptions,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Print {
    Chains,
    Score,
    Field,
}

pub fn run(args: &Args) -> Result<Status> {
    let mut paths: Vec<Option<&Path>> = args.fields.iter().map(|path| Some(path.as_path())).collect();
    if paths.is_empty() {
        paths.push(None);
    }
    output::to_stdout(|out| {
        let mut status = Status::Done;
        for (index, &path) in paths.iter().enumerate() {
            let source = Source::new(path)?;
            match source.load(&args.options) {
                Ok(scene) => {
                    match (args.print, args.format) {
                        (Some(Print::Field), _) if index > 0 => writeln!(out)?,
                        (None, None | Some(TextOrJson::Text)) if paths.len() > 1 => write!(out, "{}: ", source.name())?,
                        _ => {}
                    }
                    args.write_result(&scene, out)?;
                    // Keeps results in step with the notes on standard error.
                    out.flush()?;
                }
                Err(error) => {
                    messages::error(&error);
                    status = Status::BadInput;
                }
            }
        }
        Ok(status)
    })
}

impl Args {
    fn write_result(&self, scene: &Scene, out: &mut dyn Write) -> Result<()> {
        let report = puyo::replay(scene.field(), scene.moves(), scene.rules())?;
        let outcome = report.outcome();
        match (self.print, self.format) {
            (Some(Print::Chains), _) => writeln!(out, "{}", outcome.chains())?,
            (Some(Print::Score), _) => writeln!(out, "{}", outcome.score())?,
            (Some(Print::Field), _) => writeln!(out, "{}", scene.spell(outcome.field()).join("\n"))?,
            (None, Some(TextOrJson::Json)) => json::write_line(out, &RunResult::new(scene.field(), &report))?,
            (None, _) => writeln!(out, "{outcome}")?,
        }
        Ok(())
    }
}
