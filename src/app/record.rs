//! Work as it is stored: a scene, and under it the deck and the other lines.
//!
//! ```text
//! moves: RR1U PR2U
//! pairs: PY PY RB
//! // puyo deal: 0, next pair 6
//! // puyo lines: RR1U PR3R PY1U; 2 PY6U; 1 GG1U | pairs: BB
//! ```
//!
//! The last two are comments, so every command reads the file as the current line. Each of the other lines starts with
//! the number of moves that it shares with the one before it. If it was played with other pairs, those that were still
//! to come follow it, and then their deal.

use crate::app::refusal::{OrRefuse, Result, ensure};
use crate::message;
use crate::{Color, Field, Move, Notation, Reader, Rules, Scene, Step};

use super::codes::spaced;
use super::deck::{COLORS, Deck, Origin, PAIRS as PAIRS_IN_ROUND, Pairs};

/// What starts each of the comments.
const OURS: &str = "// puyo ";
const DEAL: &str = "deal:";
const SEED: &str = "seed:";
const LINES: &str = "lines:";
/// Format 3 has a comment for each line.
const LINE: &str = "line:";
const PAIRS: &str = "pairs:";
const RECOLORED: &str = " with RGBYP as ";
const NEXT_PAIR: &str = ", next pair ";

#[derive(Clone)]
pub struct Record {
    pub scene: Scene,
    pub deck: Option<Deck>,
    /// The other lines of moves that were tried.
    pub lines: Vec<Line>,
}

#[derive(Clone, Default)]
pub struct Line {
    /// From the first move on.
    pub moves: Vec<Move>,
    /// What was to come after them, unless that follows from the scene's own pairs.
    pub pairs: Option<Pairs>,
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
    pub fn read(scene: Scene, text: &str) -> Result<Self> {
        let mut record = Self::new(scene);
        for (number, line) in (1usize..).zip(text.lines()) {
            let in_this_line = |error: crate::Error| error.within(|cause| message!("open.line-unread", number, cause));
            record.read_line(line.trim()).map_err(in_this_line)?;
        }
        Ok(record)
    }

    /// Deals all the pairs that come before the deck repeats itself.
    pub fn deal_whole_round(&mut self) -> Result<()> {
        let Some(deck) = &mut self.deck else { return Ok(()) };
        let rest = deck.deal(PAIRS_IN_ROUND.saturating_sub(self.scene.next_steps().len()));
        self.scene.set_turns(self.scene.moves().to_vec(), [self.scene.next_steps(), &rest].concat())
    }

    /// If the scene is a game on one of the game's own deals, lets it go on with that deal.
    pub fn find_deal(&mut self) -> Option<Origin> {
        if self.deck.is_some() || self.scene.goal().is_some() || self.scene.moves().is_empty() {
            return None;
        }
        self.deck = Some(Deck::continuing(&self.scene.steps())?);
        self.deck.map(|deck| deck.origin)
    }

    /// A game on one of the game's own deals has the game's own rules, unless its moves so far say otherwise.
    pub fn adopt_rules_of_deal(&mut self) {
        let (field, rules) = (self.scene.field(), self.scene.rules());
        let of_deal = rules.clone().with_esports(true);
        let is_same = |moves: &[Move]| crate::replay(field, moves, &of_deal) == crate::replay(field, moves, rules);
        let has_deal = matches!(self.deck, Some(Deck { origin: Origin::Deal(..), .. }));
        if has_deal && is_same(self.scene.moves()) && self.lines.iter().all(|line| is_same(&line.moves)) {
            self.scene.set_rules(of_deal);
        }
    }

    /// The scene for a picture. A chain that only waits for its trigger is fired, unless that would solve a puzzle.
    pub fn to_show(&self) -> Scene {
        let mut scene = self.scene.clone();
        // A game is shown as it was played.
        if scene.goal().is_none() && scene.moves().is_empty() {
            scene.fire();
        }
        scene
    }

    /// The whole record as a text of its own.
    pub fn text(&self) -> Result<String> {
        Ok(self.under(self.scene.write(Notation::Full)? + "\n"))
    }

    /// The text that replaces an old one, and keeps its comments. It is an error if that would not open again.
    pub fn rewrite(&self, old_text: &str) -> Result<String> {
        let text = self.under(Reader::new().rewrite(old_text, &self.scene)?);
        let reopened = Reader::new().read(&text).and_then(|scene| Self::read(scene, &text));
        reopened.map(|_| text).map_err(|error| error.within(|cause| message!("shelf.too-large", cause)))
    }

    /// Adds the deck and the lines to the text of the scene.
    fn under(&self, scene_text: String) -> String {
        let end = if scene_text.ends_with("\r\n") { "\r\n" } else { "\n" };
        let comments = self.deck.map(deck_text).into_iter().chain(lines_text(&self.lines));
        scene_text + &String::from_iter(comments.map(|comment| format!("{OURS}{comment}{end}")))
    }

    /// A text without the lines that `under` adds.
    pub fn scene_part(text: &str) -> String {
        let has_key = |comment: &str| [DEAL, SEED, LINE, LINES].iter().any(|key| comment.starts_with(key));
        let is_ours = |line: &str| line.trim_start().strip_prefix(OURS).is_some_and(has_key);
        text.split_inclusive('\n').filter(|line| !is_ours(line)).collect()
    }

    fn read_line(&mut self, line: &str) -> Result<()> {
        let Some(comment) = line.strip_prefix(OURS) else { return Ok(()) };
        if let Some(moves) = comment.strip_prefix(LINE) {
            self.lines.push(Line { moves: Move::parse_all(moves)?, pairs: None });
        } else if let Some(lines) = comment.strip_prefix(LINES) {
            self.lines.extend(read_lines(lines)?);
        } else if let Some(deck) = read_deck(comment)? {
            self.deck = Some(deck);
        }
        Ok(())
    }
}

fn lines_text(lines: &[Line]) -> Option<String> {
    let (mut entries, mut before) = (Vec::new(), &[][..]);
    for Line { moves, pairs } in lines {
        let shared = moves.iter().zip(before).take_while(|(own, other)| own == other).count();
        let mut entry = if shared == 0 { spaced(moves) } else { format!("{shared} {}", spaced(&moves[shared..])) };
        if let Some(Pairs { steps, deck }) = pairs {
            entry += &format!(" | {PAIRS} {}", spaced(steps));
            entry.extend(deck.map(|deck| format!(" | {}", deck_text(deck))));
        }
        entries.push(entry);
        before = moves;
    }
    (!entries.is_empty()).then(|| format!("{LINES} {}", entries.join("; ")))
}

fn read_lines(text: &str) -> Result<Vec<Line>> {
    /// Shared moves cost no text, so a small file could otherwise fill the memory.
    const MOST_MOVES: usize = 5_000_000;
    let (mut lines, mut total) = (Vec::<Line>::new(), 0);
    for entry in text.split(';') {
        let mut parts = entry.split('|').map(str::trim);
        let written = parts.next().unwrap_or_default();
        let own = written.trim_start_matches(|ch: char| ch.is_ascii_digit());
        let shared =
            if own == written { 0 } else { written[..written.len() - own.len()].parse().unwrap_or(usize::MAX) };
        let before = lines.last().map_or(&[][..], |line| &line.moves);
        let moves = [before.get(..shared).or_refuse(message!("open.bad-lines"))?, &Move::parse_all(own)?].concat();
        total += moves.len();
        ensure!(total <= MOST_MOVES, message!("open.too-many-moves", most = MOST_MOVES));
        let mut line = Line { moves, pairs: None };
        if let Some(steps) = parts.next() {
            let steps = Step::parse_all(steps.trim_start_matches(PAIRS))?;
            line.pairs = Some(Pairs { steps, deck: read_deck(parts.next().unwrap_or_default())? });
        }
        lines.push(line);
    }
    Ok(lines)
}

fn deck_text(Deck { origin, dealt }: Deck) -> String {
    let name = match origin {
        Origin::Deal(number, COLORS) => format!("{DEAL} {number}"),
        Origin::Deal(number, colors) => {
            format!("{DEAL} {number}{RECOLORED}{}", String::from_iter(colors.map(Color::letter)))
        }
        Origin::Seed(seed) => format!("{SEED} {seed}"),
    };
    format!("{name}{NEXT_PAIR}{}", dealt + 1)
}

/// `None` if the text is about something else.
fn read_deck(text: &str) -> Result<Option<Deck>> {
    if !text.starts_with(DEAL) && !text.starts_with(SEED) {
        return Ok(None);
    }
    deck_of(text).or_refuse(message!("open.bad-deal")).map(Some)
}

fn deck_of(text: &str) -> Option<Deck> {
    let (name, next) = text.split_once(NEXT_PAIR)?;
    let dealt = usize::from(next.parse::<u16>().ok()?).checked_sub(1)?;
    if let Some(seed) = name.strip_prefix(SEED) {
        return Some(Deck { origin: Origin::Seed(seed.trim().parse().ok()?), dealt });
    }
    let name = name.strip_prefix(DEAL)?.trim();
    let (number, letters) = name.split_once(RECOLORED).unwrap_or((name, "RGBYP"));
    let colors = Vec::from_iter(letters.chars().filter_map(Color::from_letter)).try_into().ok()?;
    Some(Deck { origin: Origin::Deal(number.parse().ok()?, colors), dealt })
}
