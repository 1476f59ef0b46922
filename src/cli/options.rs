//! The options that every command with a FIELD shares.

use std::num::{NonZeroU32, NonZeroUsize};
use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use encoding_rs::Encoding;
use puyo::{Detail, Field, Flip, Legend, Reader, Rules, Scene, Scoring};

use crate::cli::dealer::Dealer;
use crate::cli::flags::flag;
use crate::cli::io::object::FieldObject;
use crate::cli::moves::Moves;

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

    /// How many pairs of the deal follow the moves. A player sees three.
    #[arg(skip = 3usize)]
    pairs_to_come: usize,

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
    #[arg(long, value_name = "SPEC", value_parser = parse::<Legend>, allow_hyphen_values = true, help_heading = "Input")]
    legend: Option<Legend>,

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
    pub fn reader(&self) -> Reader {
        let reader = Reader::new().with_legend(self.legend.clone().unwrap_or_default());
        let reader = self.flip.iter().fold(reader, |reader, flip| {
            reader.with_flip(match flip {
                FlipName::Horizontal => Flip::Horizontal,
                FlipName::Vertical => Flip::Vertical,
                FlipName::Diagonal => Flip::Diagonal,
            })
        });
        if let Some((width, height)) = self.size { reader.with_size(width, height) } else { reader }
    }

    pub fn encoding(&self) -> &'static Encoding {
        self.encoding.unwrap_or(encoding_rs::UTF_8)
    }

    /// The same options, but `--deal` gives all 128 pairs that come before the deal repeats.
    pub fn with_whole_deal(&self) -> Self {
        Self { pairs_to_come: 128, ..self.clone() }
    }

    pub fn has_moves(&self) -> bool {
        self.moves.is_some()
    }

    /// Whether a file that was read with these options, and saved, would not be the same kind of file.
    pub fn translates_file(&self) -> bool {
        self.legend.is_some()
            || self.encoding.is_some()
            || !self.flip.is_empty()
            || self.at.is_some()
            || self.moves.is_some()
    }

    pub fn size(&self) -> Option<(usize, usize)> {
        self.size
    }

    /// Whether the cells that are read stay as they are.
    pub fn leaves_field_alone(&self) -> bool {
        self.legend.is_none()
            && self.size.is_none()
            && self.moves.is_none()
            && self.deal.is_none()
            && self.at.is_none()
            && self.flip.is_empty()
    }

    /// Lays the options over what was read. A JSON object's own rules count before both, since the
    /// options may be for a whole batch of them.
    pub fn apply(&self, mut scene: Scene, object: Option<&FieldObject>) -> Result<Scene> {
        scene.set_rules(self.rules(scene.rules()));
        if let Some(object) = object {
            object.apply_rules(&mut scene);
        }
        let mut dealer = self.deal.map(|number| Dealer::new(number, scene.moves()));
        // --at counts the field's own moves. If it has none, --at counts those of --moves.
        let counts_own_moves = !scene.moves().is_empty() || self.at == Some(0);
        if counts_own_moves && let Some(at) = self.at {
            if let Some(dealer) = &mut dealer {
                dealer.follow(scene.moves().get(..at).unwrap_or_default())?;
            }
            scene.start_at(at)?;
        }
        if let Some(moves) = &self.moves {
            let moves = match &dealer {
                Some(dealer) => moves.with_deal(dealer),
                None => moves.with_pairs(&scene.steps())?,
            };
            if scene.goal().is_some() || self.at.is_some() { scene.play(moves) } else { scene.set_moves(moves) }?;
        }
        if let Some(dealer) = dealer {
            dealer.deal_to(&mut scene, self.pairs_to_come)?;
        }
        if !counts_own_moves && let Some(at) = self.at {
            scene.start_at(at)?;
        }
        Ok(scene)
    }

    pub fn rules(&self, read: &Rules) -> Rules {
        let rules = if self.esports || self.deal.is_some() { read.clone().with_esports(true) } else { read.clone() };
        let clears_hidden_nuisance = self.clear_hidden_nuisance || rules.clears_hidden_nuisance();
        let rules = rules
            .with_pop(self.pop.map_or(read.pop(), usize::from))
            .with_visible_rows(self.visible_rows.map(usize::from).or(read.visible_rows()))
            .with_clear_hidden_nuisance(clears_hidden_nuisance)
            .with_all_clear_bonus(self.all_clear_bonus || read.has_all_clear_bonus())
            .with_settle(!self.no_settle && read.settles())
            .with_wait_for_move(self.wait_for_move || read.waits_for_move())
            .with_scoring(match self.scoring {
                None => read.scoring(),
                Some(ScoringName::Tsu) => Scoring::Tsu,
                Some(ScoringName::Original) => Scoring::Original,
                Some(ScoringName::Fever) => Scoring::Fever,
            });
        if let Some(points) = self.target_points { rules.with_target_points(points) } else { rules }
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
    error.help_worded(flag).map_or_else(|| error.to_string(), |help| format!("{error}; {help}"))
}

pub fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok().filter(|&seconds| seconds > 0.0);
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("write a number of seconds above 0, such as 2.5")
}

fn parse_size(text: &str) -> Result<(usize, usize), String> {
    let sides =
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    let (width, height) = sides.ok_or("write the width and the height, such as 6x13")?;
    Field::new(width, height).map(|_| (width, height)).map_err(|error| error.to_string())
}

fn parse_encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("try a name such as shift_jis, euc-kr, utf-16le or latin1")
}
