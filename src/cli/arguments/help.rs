//! The pages of `--help`. clap cannot lay them out, since it breaks lines only at spaces and has English headings.
//!
//! Each sentence is found in `help.txt` by the names of what it describes. The head of that file lists the keys.

use clap::{Arg, Command};
use owo_colors::OwoColorize;
use puyo::words::Message;
use puyo::words::layout::{padded, width, wrapped};

use super::examples::examples;
use crate::cli::io::output;
use crate::cli::words::{say, words};

/// Longer lines are hard to read.
const WIDEST_PAGE: usize = 100;
/// A longer name, or one that would take over half of the page, gets a line of its own.
const WIDEST_NAME: usize = 38;

/// With the short descriptions that a shell shows beside its completions.
pub fn described(mut command: Command) -> Command {
    command.build();
    describe(command)
}

fn describe(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let described = |argument: Arg| {
        let help = about(&name, argument.get_id().as_str());
        argument.help(help.lines().next().unwrap_or_default().to_owned()).long_help(None)
    };
    command.about(summary(&name)).mut_args(described).mut_subcommands(describe)
}

/// With a page for the command and for each one below it.
pub fn with_pages(mut command: Command) -> Command {
    // This adds clap's own arguments, such as `--help`.
    command.build();
    add_page(command)
}

fn add_page(mut command: Command) -> Command {
    let usage = command.render_usage().to_string();
    let page = page(&command, usage.trim_start_matches("Usage: "));
    command.override_help(page).mut_subcommands(add_page)
}

fn entry(key: &str) -> Option<String> {
    let key = format!("help.{key}");
    Some(words().say(&Message::entry(key.clone(), Vec::new()))).filter(|sentence| *sentence != key)
}

/// A missing entry shows as its key, which a test looks for.
fn required(key: &str) -> String {
    entry(key).unwrap_or_else(|| format!("help.{key}"))
}

fn summary(command: &str) -> String {
    required(&format!("command.{command}"))
}

/// What this command says about an argument or a value, or else what all commands say.
fn about(command: &str, name: &str) -> String {
    let name = name.replace('_', "-");
    entry(&format!("{command}.{name}")).unwrap_or_else(|| required(&format!("any.{name}")))
}

fn page(command: &Command, usage: &str) -> String {
    let name = command.get_name();
    let mut page = Page { text: String::new(), width: output::width().unwrap_or(80).min(WIDEST_PAGE) };
    page.paragraph(&summary(name));
    page.text += &format!("{} {usage}\n\n", say!("help.heading.usage").bold().underline());

    let commands = command.get_subcommands().map(|each| Row::new(each.get_name(), summary(each.get_name())));
    page.table("commands", commands.collect());

    let mut arguments = Vec::from_iter(command.get_arguments());
    arguments.sort_by_key(|argument| (!argument.is_positional(), argument.get_help_heading().is_some()));
    for section in arguments.chunk_by(|one, next| heading(one) == heading(next)) {
        page.table(heading(section[0]), section.iter().map(|argument| row(name, argument)).collect());
    }

    let goals = GOALS.iter().filter(|_| name == "solve");
    page.table("goals", goals.map(|(key, goal)| Row::new(goal, required(&format!("goal.{key}")))).collect());
    let example = |(key, line): &(&str, &str)| Row::new(line, required(&format!("{name}.example.{key}")));
    page.table("examples", examples(name).iter().map(example).collect());
    if let Some(remarks) = entry(&format!("{name}.remarks")) {
        page.paragraph(&remarks);
    }
    page.text
}

const GOALS: [(&str, &str); 10] = [
    ("chain", "chain N"),
    ("clear", "clear TARGET"),
    ("chain-and-clear", "chain N and clear TARGET"),
    ("colors", "colors N"),
    ("pop", "pop N [TARGET]"),
    ("groups", "groups N [TARGET]"),
    ("connected", "connected N [TARGET]"),
    ("total-colors", "total-colors N"),
    ("total-pop", "total-pop N [TARGET]"),
    ("max", "chain max"),
];

fn heading(argument: &Arg) -> &str {
    argument.get_help_heading().unwrap_or(if argument.is_positional() { "arguments" } else { "options" })
}

fn row(command: &str, argument: &Arg) -> Row {
    let id = argument.get_id().as_str();
    let name = match argument.get_short() {
        Some(short) => format!("-{short}, {argument}"),
        None if argument.is_positional() => argument.to_string(),
        None => format!("    {argument}"),
    };
    let mut row = Row::new(&name, about(command, id));
    if let [value] = argument.get_default_values()
        && argument.get_action().takes_values()
    {
        row.text += &format!(" {}", say!("help.default", value = value.to_string_lossy().into_owned()));
    }
    for value in argument.get_possible_values() {
        row.values.push((value.get_name().into(), about(command, &format!("{id}.{}", value.get_name()))));
    }
    row
}

/// A name with its description, and the values that it takes with theirs.
struct Row {
    name: String,
    text: String,
    values: Vec<(String, String)>,
}

impl Row {
    fn new(name: &str, text: String) -> Self {
        Self { name: name.into(), text, values: Vec::new() }
    }

    /// The description in lines of at most this width.
    fn lines(&self, room: usize) -> Vec<String> {
        let mut lines = wrapped(&self.text, room);
        let indent = self.values.iter().map(|(value, _)| width(value) + 2).max().unwrap_or(0);
        for (value, text) in &self.values {
            for (number, line) in wrapped(text, room.saturating_sub(indent + 2)).iter().enumerate() {
                let value = padded(if number == 0 { value } else { "" }, indent);
                lines.push(format!("  {}{line}", value.bold()));
            }
        }
        lines
    }
}

/// Its text has colours, which clap takes out where they are not wanted.
struct Page {
    text: String,
    width: usize,
}

impl Page {
    fn paragraph(&mut self, text: &str) {
        self.text += &format!("{}\n\n", wrapped(text, self.width).join("\n"));
    }

    fn table(&mut self, heading: &str, rows: Vec<Row>) {
        if rows.is_empty() {
            return;
        }
        let widest = WIDEST_NAME.min((self.width / 2).saturating_sub(4));
        let column = rows.iter().map(|row| width(&row.name)).filter(|&name| name <= widest).max().unwrap_or(2);
        self.text += &format!("{}\n", required(&format!("heading.{heading}")).bold().underline());
        for row in rows {
            let mut name = row.name.as_str();
            if width(name) > column {
                self.text += &format!("  {}\n", std::mem::take(&mut name).bold());
            }
            for line in row.lines(self.width.saturating_sub(column + 4)) {
                self.text += &format!("  {}  {line}\n", padded(std::mem::take(&mut name), column).bold());
            }
        }
        self.text.push('\n');
    }
}
