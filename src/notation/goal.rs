//! Goals as text: `chain 5+ and clear all`, or as people say them: `5-chain`, `全消し`.

use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::english::{joined, quoted};
use crate::error::Error;
use crate::game::cell::Color;
use crate::game::goal::{Feat, Goal, Measure, Target};

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let plain = in_plain_words(text);
        let words: Vec<&str> = plain.split_whitespace().flat_map(part_number).collect();
        let malformed = || {
            Error::syntax(format!("{} is not a goal", quoted(text))).with_help(
                "write `chain 5`, `clear red`, `colors 3`, `pop 12 blue`, `groups 2`, `connected 8`, \
                 `total-colors 3` or `total-pop 20`; `5+` means at least 5, and `and clear all` may follow",
            )
        };
        let mut goal = Self { feat: None, clear: None };
        for part in words.split(|&word| word == "and") {
            match part {
                [] => {}
                ["clear", rest @ ..] if goal.clear.is_none() => goal.clear = Some(target(rest).ok_or_else(malformed)?),
                [first, second, rest @ ..] if goal.feat.is_none() => {
                    let (kind, amount) = if measure(first).is_some() { (first, second) } else { (second, first) };
                    let measure = measure(kind).filter(|measure| measure.has_target() || rest.is_empty());
                    let number = amount.strip_suffix('+').unwrap_or(amount).parse().ok();
                    let ((measure, target), number) = measure.zip(target(rest)).zip(number).ok_or_else(malformed)?;
                    goal.feat = Some(Feat::new(measure, target, number, amount.ends_with('+'))?);
                }
                _ => return Err(malformed()),
            }
        }
        if goal.feat.is_none() && goal.clear.is_none() {
            return Err(malformed());
        }
        Ok(goal)
    }
}

/// Other ways to say the words of a goal. They are replaced in this order.
const SAYINGS: [(&[&str], &str); 7] = [
    (&["するべし", "すべし", "べし", "!"], ""),
    (&[",", "&", "、"], " and "),
    (&["all clear", "all-clear", "allclear", "全消し", "全消", "ぷよ全て消", "전소"], " and clear all "),
    (&["連鎖以上", "연쇄 이상"], "+ chain "),
    (&["chains", "links", "連鎖", "れんさ", "연쇄"], " chain "),
    (&["色同時消し"], " colors "),
    (&["colour"], "color"),
];

fn in_plain_words(text: &str) -> String {
    let mut text = String::from_iter(text.nfkc()).to_lowercase();
    for (sayings, word) in SAYINGS {
        for saying in sayings {
            text = text.replace(saying, word);
        }
    }
    text
}

/// Parts a number from the word that it touches, as in `3-chain` and `3chain`.
fn part_number(word: &str) -> impl Iterator<Item = &str> {
    let rest = word.trim_start_matches(|ch: char| ch.is_ascii_digit() || ch == '+');
    let number = &word[..word.len() - rest.len()];
    let rest = if number.is_empty() { rest } else { rest.trim_start_matches('-') };
    [number, rest].into_iter().filter(|part| !part.is_empty())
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

fn measure(word: &str) -> Option<Measure> {
    MEASURES.iter().find(|(known, _)| *known == word).map(|&(_, measure)| measure)
}

fn target(words: &[&str]) -> Option<Target> {
    match words {
        [] | ["all"] => Some(Target::All),
        ["colored"] => Some(Target::Colored),
        ["nuisance"] => Some(Target::Nuisance),
        [name] => Color::GAME.into_iter().find(|color| color.to_string() == *name).map(Target::Only),
        _ => None,
    }
}
