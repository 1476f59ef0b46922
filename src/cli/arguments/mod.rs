//! Reading the command line. clap does that, but it speaks only English, so the help and the errors are ours.

mod errors;
mod examples;
mod help;

use clap::error::ErrorKind;
use clap::{ColorChoice, Command, Parser, ValueEnum};

pub use self::help::described;
use crate::cli::io::{messages, output};
use crate::cli::status::Status;
use crate::cli::words::choose_language;

/// Ends the process if the arguments are wrong or ask for help. Only then is any help looked up.
pub fn parse<T: Parser>() -> T {
    T::try_parse().unwrap_or_else(|error| explain(T::command(), error))
}

fn explain(command: Command, error: clap::Error) -> ! {
    let arguments = Vec::from_iter(std::env::args_os().map(|each| messages::printable(&each.to_string_lossy())));
    choose_language(value_of("--lang", &arguments));
    let color = value_of("--color", &arguments).and_then(|when| ColorChoice::from_str(when, false).ok());
    output::set_color(color.unwrap_or_default());

    // The second reading finds the same fault, now in the chosen language and in arguments that are safe to quote.
    let mut command = help::with_pages(command.color(color.unwrap_or_default()));
    let error = command.try_get_matches_from_mut(&arguments).err().unwrap_or(error);
    if !error.use_stderr() || error.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand {
        error.exit();
    }
    let chosen = arguments.iter().skip(1).find_map(|name| command.find_subcommand(name));
    errors::report(&error, chosen.filter(|chosen| chosen.get_name() != "help").unwrap_or(&command));
    std::process::exit(Status::BadInput as i32)
}

/// clap stops at `--help` or at the first fault, and an option may stand after that.
fn value_of<'a>(option: &str, arguments: &'a [String]) -> Option<&'a str> {
    let mut arguments = arguments.iter().map(String::as_str).take_while(|&argument| argument != "--");
    while let Some(argument) = arguments.next() {
        match argument.split_once('=') {
            Some((name, value)) if name == option => return Some(value),
            None if argument == option => return arguments.next(),
            _ => {}
        }
    }
    None
}
