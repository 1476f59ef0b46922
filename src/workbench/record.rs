//! Work as it is stored: a scene, and under it the deck and the other lines.
//!
//! ```text
//! moves: RR1U PR2U
//! pairs: PY PY RB
//! // puyo deal: 0, next pair 6
//! // puyo line: RR1U PR3R PY1U
//! ```
//!
//! The last two are comments, so every command and every earlier release reads the file as the current line.

use anyhow::{Context, Result, bail};
use puyo::{Color, Field, Move, Notation, Rules, Scene};

use super::deck::{COLORS, Deck, Origin};

const DEAL: &str = "// puyo deal:";
const SEED: &str = "// puyo seed:";
const LINE: &str = "// puyo line:";
/// The page adds this line, with the rules that a field's text cannot hold.
pub const RULES_LINE: &str = "// puyo rules:";
const RECOLORED: &str = " with RGBYP as ";
const NEXT_PAIR: &str = ", next pair ";

#[derive(Clone)]
pub struct Record {
    pub scene: Scene,
    pub deck: Option<Deck>,
    /// The other lines of moves that were tried, each from the first move.
    pub lines: Vec<Vec<Move>>,
}

/// The game's field, empty.
impl Default for Record {
    fn default() -> Self {
        Self::new(Scene::new(Field::default(), Rules::game()))
    }
}

impl Record {
    pub fn new(scene: Scene) -> Self {
        Self { scene, deck: None, lines: Vec::new() }
    }

    /// A scene that was read from `text`, with the deck and the lines that the text holds.
    pub fn read(mut scene: Scene, text: &str) -> Result<Self> {
        scene.make_room();
        let mut record = Self::new(scene);
        for (number, line) in (1..).zip(text.lines()) {
            record.read_line(line.trim()).with_context(|| format!("line {number} cannot be read"))?;
        }
        Ok(record)
    }

    /// If the scene is a game on one of the game's own deals, lets it go on with that deal.
    pub fn find_deal(&mut self) -> Option<Origin> {
        if self.deck.is_some() || self.scene.goal().is_some() || self.scene.moves().is_empty() {
            return None;
        }
        self.deck = Some(Deck::continuing(&self.scene.steps())?);
        self.deck.map(|deck| deck.origin)
    }

    /// The scene for a picture. A chain that only waits for its trigger is fired, unless that would solve a puzzle.
    pub fn to_show(&self) -> Scene {
        let mut scene = self.scene.clone();
        if scene.goal().is_none() {
            scene.fire();
        }
        scene
    }

    /// The whole record as a text of its own.
    pub fn text(&self) -> Result<String> {
        Ok(self.under(self.scene.write(Notation::Full)? + "\n"))
    }

    /// Adds the deck and the lines to the text of the scene.
    pub fn under(&self, scene_text: String) -> String {
        let end = if scene_text.ends_with("\r\n") { "\r\n" } else { "\n" };
        let deck = self.deck.map(|Deck { origin, dealt }| match origin {
            Origin::Deal(number, COLORS) => format!("{DEAL} {number}{NEXT_PAIR}{}{end}", dealt + 1),
            Origin::Deal(number, colors) => {
                let letters = String::from_iter(colors.map(Color::letter));
                format!("{DEAL} {number}{RECOLORED}{letters}{NEXT_PAIR}{}{end}", dealt + 1)
            }
            Origin::Seed(seed) => format!("{SEED} {seed}{NEXT_PAIR}{}{end}", dealt + 1),
        });
        let lines = self.lines.iter().map(|line| format!("{LINE} {}{end}", super::english::spaced(line)));
        [scene_text].into_iter().chain(deck).chain(lines).collect()
    }

    /// A text without the lines that `under` adds.
    #[cfg(feature = "cli")]
    pub fn scene_part(text: &str) -> String {
        let is_ours = |line: &str| [DEAL, SEED, LINE].iter().any(|key| line.trim_start().starts_with(key));
        text.split_inclusive('\n').filter(|line| !is_ours(line)).collect()
    }

    fn read_line(&mut self, line: &str) -> Result<()> {
        if let Some(moves) = line.strip_prefix(LINE) {
            self.lines.push(Move::parse_all(moves)?);
        } else if let Some(deal) = line.strip_prefix(DEAL) {
            let (name, dealt) = name_and_dealt(deal)?;
            let (number, letters) = name.split_once(RECOLORED).unwrap_or((name, "RGBYP"));
            let colors = Vec::from_iter(letters.chars().filter_map(Color::from_letter)).try_into().ok();
            let origin = Origin::Deal(number.parse()?, colors.context("a deal has five colours")?);
            self.deck = Some(Deck { origin, dealt });
        } else if let Some(seed) = line.strip_prefix(SEED) {
            let (number, dealt) = name_and_dealt(seed)?;
            self.deck = Some(Deck { origin: Origin::Seed(number.parse()?), dealt });
        }
        Ok(())
    }
}

fn name_and_dealt(text: &str) -> Result<(&str, usize)> {
    match text.trim().split_once(NEXT_PAIR).map(|(number, next)| (number, next.parse::<u16>())) {
        Some((number, Ok(next @ 1..))) => Ok((number, usize::from(next) - 1)),
        _ => bail!("it should end like `7{NEXT_PAIR}24`"),
    }
}
