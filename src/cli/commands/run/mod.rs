//! `puyo run`

mod batch;
mod style;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::ValueEnum;
use puyo::Scene;

use self::style::Style;
use crate::cli::io::input::Source;
use crate::cli::io::result::Label;
use crate::cli::io::{messages, output};
use crate::cli::options::{FieldOptions, TextOrJson, Threads};
use crate::cli::status::{Status, failed};
use crate::cli::trigger::FireOption;
use crate::cli::words::say;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FIELD")]
    fields: Vec<PathBuf>,

    #[arg(long, value_name = "VALUE", conflicts_with = "format")]
    print: Option<Print>,

    #[arg(long)]
    format: Option<TextOrJson>,

    #[arg(long)]
    batch: bool,

    #[command(flatten)]
    trigger: FireOption,

    #[command(flatten)]
    threads: Threads,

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
    let style = args.style();
    if args.batch {
        ensure!(args.options.pick.is_none(), say!("command.batch.pick"));
        ensure!(paths.len() == 1, say!("command.batch.one-file"));
        return batch::run(Source::new(paths[0])?, &args.options, style, args.trigger.fire, args.threads.count());
    }
    output::to_stdout(|out| {
        let (mut status, mut is_first) = (Status::Done, true);
        for &path in &paths {
            let source = Source::new(path)?;
            let text = source.text(&args.options);
            let scenes = text.map_or_else(|error| vec![Err(error)], |text| source.records_in(&text));
            let has_several = scenes.len() > 1;
            for (number, scene) in (1..).zip(scenes) {
                let mut scene = match scene {
                    Ok(record) => record.scene,
                    Err(error) => {
                        (status, is_first) = (failed(&error), false);
                        continue;
                    }
                };
                source.print_notes(&scene);
                let loss = loss_note(&scene);
                // The search for a trigger takes time, which a program that wants only the result should not pay.
                let looks_for_trigger = args.trigger.fire || style == Style::Words;
                let trigger = looks_for_trigger.then(|| args.trigger.apply(&mut scene)).flatten();
                let name = if has_several {
                    say!("command.run.nth-field", name = source.name(), number)
                } else {
                    source.name()
                };
                match style {
                    Style::Field if !is_first => writeln!(out)?,
                    Style::Words if has_several || paths.len() > 1 => write!(out, "{name}: ")?,
                    _ => {}
                }
                is_first = false;
                let argument =
                    path.filter(|_| paths.len() > 1).map(|path| serde_json::json!(path.to_string_lossy()).to_string());
                let mut result = Vec::new();
                style.write(&scene, &Label { id: None, source: argument.as_deref() }, "\n", &mut result)?;
                out.write_all(&result)?;
                // Keeps results in step with the notes on standard error.
                out.flush()?;
                for note in [loss, trigger].into_iter().flatten() {
                    messages::note(format_args!("{name}: {note}"));
                }
            }
        }
        Ok(status)
    })
}

/// For a game that goes on after it was lost.
fn loss_note(scene: &Scene) -> Option<String> {
    let moves = scene.moves().len();
    let lost_at = scene.lost_at().filter(|&number| number < moves)?;
    Some(say!("command.run.lost", lost_at, moves))
}

impl Args {
    fn style(&self) -> Style {
        match (self.print, self.format) {
            (Some(Print::Chains), _) => Style::Chains,
            (Some(Print::Score), _) => Style::Score,
            (Some(Print::Field), _) => Style::Field,
            (None, Some(TextOrJson::Json)) => Style::Json,
            (None, None) if self.batch => Style::Json,
            (None, _) => Style::Words,
        }
    }
}
