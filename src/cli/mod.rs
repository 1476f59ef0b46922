//! Arguments, files, the environment and the terminal.

mod arguments;
mod coach;
mod commands;
mod flags;
mod io;
mod options;
mod puzzle;
mod screen;
mod status;
mod trigger;
mod watch;
mod words;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::{ColorChoice, CommandFactory, Parser, Subcommand};

use self::commands::{check, convert, edit, explain, generate, play, practice, review, run, solve, trace};
use self::io::{interrupt, output};
use self::status::{Status, failed};

#[derive(Parser)]
#[command(name = "puyo", bin_name = "puyo", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,

    #[arg(long, global = true, value_name = "LANGUAGE", value_parser = ["en", "ja", "ko"])]
    lang: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    Trace(trace::Args),
    Play(play::Args),
    Edit(edit::Args),
    Practice(practice::Args),
    Run(run::Args),
    Explain(explain::Args),
    Review(review::Args),
    Convert(convert::Args),
    Solve(solve::Args),
    Generate(generate::Args),
    Check(check::Args),
    Completions { shell: clap_complete::Shell },
}

pub fn main() -> ExitCode {
    interrupt::survive_file_size_limit();
    let cli: Cli = arguments::parse();
    output::set_color(cli.color);
    words::choose_language(cli.lang.as_deref());
    let status = match cli.command {
        Command::Trace(args) => trace::run(&args),
        Command::Play(args) => play::run(&args),
        Command::Edit(args) => edit::run(&args),
        Command::Practice(args) => practice::run(&args),
        Command::Run(args) => run::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Review(args) => review::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Solve(args) => solve::run(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Completions { shell } => completions(shell),
    };
    ExitCode::from(status.unwrap_or_else(|error| failed(&error)) as u8)
}

fn completions(shell: clap_complete::Shell) -> Result<Status> {
    // `generate` panics if its writer fails, so it gets one that cannot.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut arguments::described(Cli::command()), "puyo", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(Status::Done)
}
