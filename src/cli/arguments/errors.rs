//! clap's errors, told from their kind and their context.

use std::error::Error as _;
use std::num::{IntErrorKind, ParseIntError};

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, Error};
use puyo::words::Message;

use crate::cli::io::messages;
use crate::cli::words::say;

/// `command` is the one whose help is recommended.
pub fn report(error: &Error, command: &Command) {
    let mut hints = Vec::new();
    let values = context(error, ContextKind::ValidValue);
    if !values.is_empty() {
        hints.push(say!("command.usage.values", values = Message::series(values)));
    }
    let similar = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg, ContextKind::SuggestedValue];
    // The most similar name comes last.
    if let Some(name) = similar.into_iter().find_map(|kind| context(error, kind).pop()) {
        hints.push(say!("command.usage.similar", name = quoted(name)));
    } else if error.kind() == ErrorKind::UnknownArgument
        && first(error, ContextKind::InvalidArg).starts_with('-')
        && command.get_positionals().next().is_some()
    {
        hints.push(say!("command.usage.as-value"));
    }
    hints.push(say!("command.usage.more", command = command.get_bin_name().unwrap_or_default()));
    messages::usage_error(&sentence(error), hints);
}

fn sentence(error: &Error) -> String {
    let (argument, value) = (first(error, ContextKind::InvalidArg), quoted(first(error, ContextKind::InvalidValue)));
    let others = context(error, ContextKind::PriorArg);
    match error.kind() {
        ErrorKind::UnknownArgument => say!("command.usage.unknown-argument", argument = quoted(argument)),
        ErrorKind::InvalidSubcommand => {
            say!("command.usage.unknown-command", name = quoted(first(error, ContextKind::InvalidSubcommand)))
        }
        ErrorKind::InvalidValue if first(error, ContextKind::InvalidValue).is_empty() => {
            say!("command.usage.no-value", argument)
        }
        ErrorKind::InvalidValue => say!("command.usage.invalid-value", argument, value),
        ErrorKind::ValueValidation => say!("command.usage.refused-value", argument, value, cause = cause(error)),
        ErrorKind::TooManyValues => say!("command.usage.extra-value", argument, value),
        ErrorKind::MissingRequiredArgument => {
            say!("command.usage.missing", arguments = Message::series(context(error, ContextKind::InvalidArg)))
        }
        ErrorKind::ArgumentConflict if others == [argument] => say!("command.usage.repeated", argument),
        ErrorKind::ArgumentConflict if !others.is_empty() => {
            say!("command.usage.conflict", argument, others = Message::series(others))
        }
        ErrorKind::InvalidUtf8 => say!("command.usage.not-unicode"),
        _ => say!("command.usage.other"),
    }
}

/// Why a value was refused. Our own parsers have said it in the right language already, but those of numbers have not.
fn cause(error: &Error) -> String {
    let Some(cause) = error.source() else { return say!("command.usage.other") };
    match cause.downcast_ref().map(ParseIntError::kind) {
        Some(IntErrorKind::Zero) => say!("command.value.zero"),
        Some(IntErrorKind::PosOverflow) => say!("command.value.too-large"),
        Some(_) => say!("command.value.whole"),
        None => {
            // clap gives a range only as text, such as `0 is not in 1..=6`.
            let text = cause.to_string();
            match text.split_once(" is not in ").and_then(|(_, range)| range.split_once("..=")) {
                Some((least, most)) => say!("command.value.range", least, most),
                None => text,
            }
        }
    }
}

fn context(error: &Error, kind: ContextKind) -> Vec<&str> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text],
        Some(ContextValue::Strings(texts)) => texts.iter().map(String::as_str).collect(),
        _ => Vec::new(),
    }
}

fn first(error: &Error, kind: ContextKind) -> &str {
    context(error, kind).first().copied().unwrap_or_default()
}

/// The arguments were made printable before clap read them, so they need no more escapes.
fn quoted(text: &str) -> String {
    format!("`{text}`")
}
