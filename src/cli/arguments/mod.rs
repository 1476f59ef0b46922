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
    let mut arguments = Vec::from_iter(std::env::args_os().map(|each| messages::printable(&each.to_string_lossy())));
    choose_language(take_option("--lang", &mut arguments).as_deref());
    let color = take_option("--color", &mut arguments).and_then(|when| ColorChoice::from_str(&when, false).ok());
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

/// Removes an option and gives its value. clap would miss one that stands after `help`, `--help` or a fault.
fn take_option(option: &str, arguments: &mut Vec<String>) -> Option<String> {
    let mut before_dashes = arguments.iter().take_while(|&argument| argument != "--");
    let at = before_dashes.position(|argument| argument.split('=').next() == Some(option))?;
    match arguments.remove(at).split_once('=') {
        Some((_, value)) => Some(value.into()),
        None => (at < arguments.len()).then(|| arguments.remove(at)),
    }
}
