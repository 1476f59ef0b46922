//! Arguments, files, the environment and the terminal.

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
use self::io::{interrupt, messages, output};
use self::status::{Status, failed};

const EXAMPLES: &str = "\
Examples:
  puyo trace field.txt                  See the chain, link by link
  puyo trace field.txt -o chain.gif     Make a picture of it
  puyo play field.txt                   Step through it with the keyboard
  puyo edit field.txt                   Build a chain, with advice beside it
  puyo practice                         Place pairs on a real deal, with a coach
  puyo explain field.txt                Why does it stop, and what would fix it?
  puyo run --print chains < field.txt   Only the answer, as a judge wants it
  puyo check -- ./a.out                 Find the field that breaks your solution

A field is rows of R G B Y P or 1 to 9, with O for nuisance and . 0 or a space for empty.
Exit status: 0 if done, 1 if there is no solution or your program failed, 2 for bad input,
3 if a search was stopped before it found anything.";

/// A Puyo Puyo chain simulator that shows its work
#[derive(Parser)]
#[command(name = "puyo", bin_name = "puyo", version, after_help = EXAMPLES, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,

    /// When to use colour; auto honours NO_COLOR and CLICOLOR_FORCE
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", display_order = 100)]
    color: ColorChoice,

    /// The language of all words for people [default: the locale's]
    #[arg(long, global = true, value_name = "LANGUAGE", value_parser = ["en", "ja", "ko"], display_order = 100)]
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
    /// Print completions for a shell
    #[command(after_help = "Example:\n  puyo completions bash > ~/.local/share/bash-completion/completions/puyo")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

pub fn main() -> ExitCode {
    interrupt::survive_file_size_limit();
    let cli = parse_arguments();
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

fn parse_arguments() -> Cli {
    Cli::try_parse().unwrap_or_else(|error| {
        // clap quotes arguments as they are, so it is left to find the same fault in printable ones.
        let arguments = std::env::args_os().map(|argument| messages::printable(&argument.to_string_lossy()));
        Cli::try_parse_from(arguments).err().unwrap_or(error).exit()
    })
}

fn completions(shell: clap_complete::Shell) -> Result<Status> {
    // `generate` panics if its writer fails, so it gets one that cannot.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "puyo", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(Status::Done)
}
