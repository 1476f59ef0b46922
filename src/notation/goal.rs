//! Goals as text: `chain 5+ and clear all`, or as people say them: `5-chain`, `全消し`.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::goal_parts::{Part, Unit, parts};
use crate::error::Error;
use crate::game::goal::{Feat, Goal, Measure, Target};
use crate::joined::joined;
use crate::message;
use crate::words::Quoted;

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let malformed =
            || Error::syntax(message!("goal.unknown", text = Quoted(text))).with_help(message!("goal.unknown-help"));
        let parts = parts(&String::from_iter(text.nfkc()).to_lowercase()).ok_or_else(malformed)?;
        let (mut feats, mut clears) = (Vec::new(), Vec::new());
        for clause in parts.split(|&part| part == Part::And).filter(|clause| !clause.is_empty()) {
            let (feat, clear) = read_clause(clause).ok_or_else(malformed)?;
            feats.extend(feat);
            clears.extend(clear);
        }
        if feats.len() > 1 || clears.len() > 1 || feats.is_empty() && clears.is_empty() {
            return Err(malformed());
        }
        let feat = feats.pop().map(|feat| Feat::new(feat.measure, feat.target, feat.number, feat.at_least));
        Ok(Self { feat: feat.transpose()?, clear: clears.pop() })
    }
}

/// The goal on a line such as `クリア条件: 3連鎖` or `3連鎖すべし`. Without a key or べし, `3連鎖` is only a caption.
pub(super) fn published_goal(line: &str) -> Option<Goal> {
    const KEYS: [&str; 8] = ["クリア条件", "勝利条件", "条件", "目標", "클리어조건", "승리조건", "조건", "목표"];
    match line.split_once([':', '：']) {
        Some((key, goal)) if KEYS.contains(&String::from_iter(key.split_whitespace()).as_str()) => goal.parse().ok(),
        None if line.contains("べし") => line.parse().ok(),
        _ => None,
    }
}

/// What the parts between two "and"s ask for, in whatever order they stand: a feat, puyos to clear, or both.
fn read_clause(clause: &[Part]) -> Option<(Option<Feat>, Option<Target>)> {
    let has = |part: Part| clause.contains(&part);
    let (mut numbers, mut units, mut targets) = (Vec::new(), Vec::new(), Vec::new());
    for &part in clause {
        match part {
            Part::Number(number) => numbers.push(number),
            Part::Unit(unit) => units.push(unit),
            Part::Target(target) => targets.push(target),
            _ => {}
        }
    }
    if numbers.len() > 1 || units.len() > 1 || targets.len() > 1 {
        return None;
    }
    let target = targets.pop().unwrap_or(Target::All);
    let Some(number) = numbers.pop() else {
        let clears = has(Part::Clear) || has(Part::Every) || has(Part::AllClear);
        let counts = !units.is_empty() || has(Part::AtLeast) || has(Part::AtOnce) || has(Part::InTotal);
        return (clears && !counts).then_some((None, Some(target)));
    };
    if has(Part::Clear) || has(Part::AtOnce) && has(Part::InTotal) || has(Part::AtLeast) && has(Part::Exactly) {
        return None;
    }

    let counts_puyos = has(Part::Pop) || has(Part::Pieces);
    let unit = units.pop().or(counts_puyos.then_some(Unit::Puyos))?;
    // `pop 8` and `colors 2` are about one link, but 8個消す and 2色消す are published for the whole puzzle.
    let adds_up =
        has(Part::InTotal) || !has(Part::AtOnce) && (unit == Unit::Kinds || unit == Unit::Puyos && has(Part::Pieces));
    let measure = match (unit, adds_up) {
        (Unit::Chain, false) => Measure::Chain,
        (Unit::Colors | Unit::Kinds, false) => Measure::Colors,
        (Unit::Colors | Unit::Kinds, true) => Measure::TotalColors,
        (Unit::Puyos, false) => Measure::Puyos,
        (Unit::Puyos, true) => Measure::TotalPuyos,
        (Unit::Groups, false) => Measure::Groups,
        (Unit::Connected, false) => Measure::Connected,
        (Unit::Chain | Unit::Groups | Unit::Connected, true) => return None,
    };
    let feat = |target: Target| Some(Feat { measure, target, number, at_least: has(Part::AtLeast) });
    // A chain has no target, so in 3連鎖で赤ぷよ全て消す the red puyos are those to clear.
    if measure == Measure::Chain && (has(Part::Every) || has(Part::AllClear)) {
        return Some((feat(Target::All), Some(target)));
    }
    if has(Part::Every) || target != Target::All && !measure.has_target() {
        return None;
    }
    Some((feat(target), has(Part::AllClear).then_some(Target::All)))
}

impl Goal {
    /// The text that this parses from, such as `chain 5+ and clear all`.
    pub fn text(&self) -> String {
        let name = |target: Target| match target {
            Target::All => "all".into(),
            Target::Colored => "colored".into(),
            Target::Nuisance => "nuisance".into(),
            Target::Only(color) => color.to_string(),
        };
        let feat = self.feat.map(|Feat { measure, target, number, at_least }| {
            let kind = MEASURES.iter().find(|(_, known)| *known == measure).map_or("", |(word, _)| word);
            let target = if target == Target::All { String::new() } else { format!(" {}", name(target)) };
            format!("{kind} {number}{}{target}", if at_least { "+" } else { "" })
        });
        joined(feat.into_iter().chain(self.clear.map(|target| format!("clear {}", name(target)))), " and ")
    }
}

const MEASURES: [(&str, Measure); 7] = [
    ("chain", Measure::Chain),
    ("colors", Measure::Colors),
    ("pop", Measure::Puyos),
    ("groups", Measure::Groups),
    ("connected", Measure::Connected),
    ("total-colors", Measure::TotalColors),
    ("total-pop", Measure::TotalPuyos),
];
