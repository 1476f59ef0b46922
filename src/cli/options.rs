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
    /// Smallest group that pops [default: 4, or the file's header]
    #[arg(long, value_name = "N", help_heading = "Rules")]
    pop: Option<NonZeroUsize>,

    /// Rows above N never pop; the game uses 12 [default: all for text, the game's for URLs]
    #[arg(long, value_name = "N", help_heading = "Rules")]
    visible_rows: Option<NonZeroUsize>,

    /// Score tables; fever is Amitie's for normal play [default: tsu]
    #[arg(long, value_name = "TABLE", help_heading = "Rules")]
    scoring: Option<ScoringName>,

    /// As in eSports, hidden nuisance clears and a puyo stays in row 14 [default: on for a deal]
    #[arg(long, help_heading = "Rules")]
    esports: bool,

    /// Points per nuisance puyo sent [default: the table's]
    #[arg(long, value_name = "N", help_heading = "Rules")]
    target_points: Option<NonZeroU32>,

    /// Nuisance in a hidden row clears when the puyo below it pops
    #[arg(long, help_heading = "Rules")]
    clear_hidden_nuisance: bool,

    /// Search before floating puyos fall, as contest solutions do
    #[arg(long, help_heading = "Rules")]
    pub no_settle: bool,

    /// A chain in the starting field waits for the first move [default: on for a puzzle's URL]
    #[arg(long, help_heading = "Rules")]
    wait_for_move: bool,

    /// After an all clear, the next chain sends 30 more nuisance, as in Tsu
    #[arg(long, help_heading = "Rules")]
    all_clear_bonus: bool,

    /// Drop these first, such as "G4 RB3L O:211112" [default: the URL's moves]
    ///
    /// A move is a colour and a column; or a pair (axis, child), the axis column and the child's
    /// side U, R, D or L; or O: and a count of nuisance for each column. Columns count from 1.
    /// Where the field deals pairs, their places are enough: "4L 1R".
    #[arg(long, value_parser = parse::<Moves>, help_heading = "Input")]
    moves: Option<Moves>,

    /// Take the pairs from the game's deal N, 0 to 65535; --moves "3U 1R" places them
    #[arg(long, value_name = "N", help_heading = "Input")]
    pub deal: Option<u16>,

    /// Start from the position after N moves; --moves then branches from there
    #[arg(long, value_name = "N", help_heading = "Input")]
    at: Option<usize>,

    /// The Nth field of a text that holds several
    #[arg(long, value_name = "N", help_heading = "Input")]
    pub pick: Option<NonZeroUsize>,

    /// Turn the field over; may be repeated
    #[arg(long, value_name = "WAY", help_heading = "Input")]
    flip: Vec<FlipName>,

    /// Place the text at the bottom left of a field of this size
    #[arg(long, value_name = "WxH", value_parser = parse_size, help_heading = "Input")]
    size: Option<(usize, usize)>,

    /// Another alphabet: puyoai, puyop, ama, any, or pairs such as "A=R,#=O"
    #[arg(long, value_name = "SPEC", value_parser = parse_legend, allow_hyphen_values = true, help_heading = "Input")]
    legend: Option<String>,

    /// Such as shift_jis or euc-kr [default: UTF-8, or what a BOM says]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding, help_heading = "Input")]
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
    /// The mirror image
    Horizontal,
    /// The rows are listed from the floor
    Vertical,
    /// The lines are columns
    Diagonal,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum DetailName {
    /// One snapshot for each link, and the last field
    Links,
    /// For each link, the marked cells and the field after the fall
    Steps,
    /// Also what search marked searched and what walk marked erased
    Passes,
    /// Also every recursive call: position, depth, count so far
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
    /// Threads to use [default: all cores]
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
