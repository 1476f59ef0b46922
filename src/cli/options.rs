//! The options that every command with a FIELD shares.

use std::num::{NonZeroU32, NonZeroUsize};
use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use encoding_rs::Encoding;
use puyo::app::moves::Moves;
use puyo::app::options::{Options, RuleOptions};
use puyo::{Detail, Field, Flip, Legend, Scoring};

use crate::cli::words::{say, words};

#[derive(Clone, clap::Args)]
pub struct FieldOptions {
    #[arg(long, value_name = "N", help_heading = "rules")]
    pop: Option<NonZeroUsize>,

    #[arg(long, value_name = "N", help_heading = "rules")]
    visible_rows: Option<NonZeroUsize>,

    #[arg(long, value_name = "TABLE", help_heading = "rules")]
    scoring: Option<ScoringName>,

    #[arg(long, help_heading = "rules")]
    esports: bool,

    #[arg(long, value_name = "N", help_heading = "rules")]
    target_points: Option<NonZeroU32>,

    #[arg(long, help_heading = "rules")]
    clear_hidden_nuisance: bool,

    #[arg(long, help_heading = "rules")]
    pub no_settle: bool,

    #[arg(long, help_heading = "rules")]
    wait_for_move: bool,

    #[arg(long, help_heading = "rules")]
    all_clear_bonus: bool,

    #[arg(long, value_parser = parse::<Moves>, help_heading = "input")]
    moves: Option<Moves>,

    #[arg(long, value_name = "N", help_heading = "input")]
    pub deal: Option<u16>,

    #[arg(long, value_name = "N", help_heading = "input")]
    at: Option<usize>,

    #[arg(long, value_name = "N", help_heading = "input")]
    pub pick: Option<NonZeroUsize>,

    #[arg(long, value_name = "WAY", help_heading = "input")]
    flip: Vec<FlipName>,

    #[arg(long, value_name = "WxH", value_parser = parse_size, help_heading = "input")]
    size: Option<(usize, usize)>,

    #[arg(long, value_name = "SPEC", value_parser = parse_legend, allow_hyphen_values = true, help_heading = "input")]
    legend: Option<String>,

    #[arg(long, value_name = "NAME", value_parser = parse_encoding, help_heading = "input")]
    encoding: Option<&'static Encoding>,
}

#[derive(Clone, Copy, ValueEnum)]
enum ScoringName {
    Tsu,
    Original,
    Fever,
}

#[derive(Clone, Copy, ValueEnum)]
enum FlipName {
    Horizontal,
    Vertical,
    Diagonal,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum DetailName {
    Links,
    Steps,
    Passes,
    Cells,
}

impl From<DetailName> for Detail {
    fn from(name: DetailName) -> Self {
        match name {
            DetailName::Links => Self::Links,
            DetailName::Steps => Self::Steps,
            DetailName::Passes => Self::Passes,
            DetailName::Cells => Self::Cells,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum TextOrJson {
    Text,
    Json,
}

impl FieldOptions {
    pub fn to_options(&self) -> Options {
        let flip = |name: &FlipName| match name {
            FlipName::Horizontal => Flip::Horizontal,
            FlipName::Vertical => Flip::Vertical,
            FlipName::Diagonal => Flip::Diagonal,
        };
        let scoring = |name: ScoringName| match name {
            ScoringName::Tsu => Scoring::Tsu,
            ScoringName::Original => Scoring::Original,
            ScoringName::Fever => Scoring::Fever,
        };
        // A flag that is not given leaves its rule as the text has it.
        let given = |is_given: bool| is_given.then_some(true);
        let rules = RuleOptions {
            pop: self.pop,
            visible_rows: self.visible_rows,
            scoring: self.scoring.map(scoring),
            target_points: self.target_points,
            esports: given(self.esports),
            clear_hidden_nuisance: given(self.clear_hidden_nuisance),
            no_settle: given(self.no_settle),
            wait_for_move: given(self.wait_for_move),
            all_clear_bonus: given(self.all_clear_bonus),
        };
        Options {
            legend: self.legend.clone(),
            width: self.size.map(|(width, _)| width),
            height: self.size.map(|(_, height)| height),
            flip: self.flip.iter().map(flip).map(Options::letter_of).collect(),
            pick: self.pick,
            rules,
            moves: self.moves.clone(),
            at: self.at,
            deal: self.deal,
            ..Options::default()
        }
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.encoding.unwrap_or(encoding_rs::UTF_8)
    }

    pub fn has_moves(&self) -> bool {
        self.moves.is_some()
    }
}

#[derive(clap::Args)]
pub struct Threads {
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.map_or_else(|| std::thread::available_parallelism().map_or(1, usize::from), usize::from)
    }
}

/// A value parser for the library's types, which keeps the error's help.
pub fn parse<T: std::str::FromStr<Err = puyo::Error>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error| with_help(&error))
}

pub fn with_help(error: &puyo::Error) -> String {
    words().say(&error.with_its_help())
}

pub fn parse_seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok().filter(|&seconds| seconds > 0.0);
    seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).ok_or_else(|| say!("command.value.seconds"))
}

fn parse_legend(text: &str) -> Result<String, String> {
    parse::<Legend>(text).map(|_| text.into())
}

fn parse_size(text: &str) -> Result<(usize, usize), String> {
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    let (width, height) = sides.ok_or_else(|| say!("command.value.size"))?;
    Field::new(width, height).map(|_| (width, height)).map_err(|error| with_help(&error))
}

fn parse_encoding(name: &str) -> Result<&'static Encoding, String> {
    Encoding::for_label_no_replacement(name.as_bytes()).ok_or_else(|| say!("command.value.encoding"))
}
