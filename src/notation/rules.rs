//! Rules as text, such as `pop 3, scoring fever, no-settle`. Each item is a flag of the command without its dashes.

use std::fmt;
use std::num::{NonZeroU32, NonZeroUsize};

use crate::error::Error;
use crate::game::rules::{Rules, Scoring};
use crate::game::size::COLUMNS;
use crate::message;
use crate::words::Quoted;

/// One choice among the [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rule {
    Pop(usize),
    VisibleRows(usize),
    Scoring(Scoring),
    TargetPoints(NonZeroU32),
    Switch(Switch, bool),
    /// This column's row 14 holds a puyo.
    FilledRow14(usize),
}

/// A rule that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Switch {
    Esports,
    ClearHiddenNuisance,
    NoSettle,
    WaitForMove,
    AllClearBonus,
    AfterAllClear,
    FixedSize,
}

const SWITCHES: [(Switch, &str); 7] = [
    (Switch::Esports, "esports"),
    (Switch::ClearHiddenNuisance, "clear-hidden-nuisance"),
    (Switch::NoSettle, "no-settle"),
    (Switch::WaitForMove, "wait-for-move"),
    (Switch::AllClearBonus, "all-clear-bonus"),
    (Switch::AfterAllClear, "after-all-clear"),
    (Switch::FixedSize, "fixed-size"),
];

const SCORINGS: [(Scoring, &str); 3] =
    [(Scoring::Tsu, "tsu"), (Scoring::Original, "original"), (Scoring::Fever, "fever")];

/// The longest name has three words.
const MOST_WORDS: usize = 3;

impl Rule {
    /// Case and punctuation do not matter, so this also reads `--pop=3` and `{"pop":3,"noSettle":true}`.
    pub(crate) fn parse_all(text: &str) -> Result<Vec<Self>, Error> {
        let is_separator = |ch: char| ch.is_whitespace() || ",;:={}\"、，".contains(ch);
        let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
        let (mut rules, mut rest) = (Vec::new(), &words[..]);
        while let Some(first) = rest.first() {
            let found = (1..=MOST_WORDS.min(rest.len())).find_map(|length| {
                let (rule, has_value) = Self::named(&rest[..length].concat(), rest.get(length).copied())?;
                Some((rule, length + usize::from(has_value)))
            });
            let Some((rule, length)) = found else {
                let error = Error::syntax(message!("code.bad-rule", word = Quoted(first)));
                return Err(error.with_help(message!("code.rule-help")));
            };
            rules.push(rule);
            rest = &rest[length..];
        }
        Ok(rules)
    }

    /// The rule with this name, and whether the next word is its value.
    fn named(name: &str, next_word: Option<&str>) -> Option<(Self, bool)> {
        let bare = |name: &str| name.replace(['-', '_'], "").to_lowercase();
        let (name, value) = (bare(name), next_word.unwrap_or_default().to_lowercase());
        if let Some(&(switch, _)) = SWITCHES.iter().find(|(_, known)| bare(known) == name) {
            let is_on = value.parse::<bool>().ok();
            return Some((Self::Switch(switch, is_on.unwrap_or(true)), is_on.is_some()));
        }
        let rule = match name.as_str() {
            "pop" => Self::Pop(value.parse::<NonZeroUsize>().ok()?.get()),
            "visiblerows" => Self::VisibleRows(value.parse().ok()?),
            "scoring" => Self::Scoring(SCORINGS.iter().find(|(_, known)| *known == value)?.0),
            "targetpoints" => Self::TargetPoints(value.parse().ok()?),
            "filledrow14" => Self::FilledRow14(value.parse().ok().filter(|column| (1..=COLUMNS).contains(column))?),
            _ => return None,
        };
        Some((rule, true))
    }

    pub(crate) fn applied_to(self, mut rules: Rules) -> Rules {
        match self {
            Self::Pop(size) => rules.with_pop(size),
            Self::VisibleRows(rows) => rules.with_visible_rows(Some(rows)),
            Self::Scoring(scoring) => rules.with_scoring(scoring),
            Self::TargetPoints(points) => rules.with_target_points(points),
            Self::Switch(Switch::Esports, is_on) => rules.with_esports(is_on),
            Self::Switch(Switch::ClearHiddenNuisance, is_on) => rules.with_clear_hidden_nuisance(is_on),
            Self::Switch(Switch::NoSettle, is_on) => rules.with_settle(!is_on),
            Self::Switch(Switch::WaitForMove, is_on) => rules.with_wait_for_move(is_on),
            Self::Switch(Switch::AllClearBonus, is_on) => rules.with_all_clear_bonus(is_on),
            Self::Switch(Switch::FixedSize, is_on) => rules.with_fixed_size(is_on),
            Self::Switch(Switch::AfterAllClear, is_on) => {
                rules.follows_all_clear = is_on;
                rules
            }
            Self::FilledRow14(column) => {
                rules.row_14 = rules.row_14.with(column);
                rules
            }
        }
    }

    /// What must be said to turn `unsaid` into `rules`.
    pub(crate) fn differences(unsaid: &Rules, rules: &Rules) -> Vec<Self> {
        let values = [Self::Pop(rules.pop()), Self::Scoring(rules.scoring())]
            .into_iter()
            .chain(rules.visible_rows().map(Self::VisibleRows))
            .chain(rules.target_points.map(Self::TargetPoints));
        let switches = SWITCHES.map(|(switch, _)| Self::Switch(switch, switch.is_on_in(rules)));
        let all = values.chain(switches).chain(rules.row_14.columns().map(Self::FilledRow14));

        let (mut said, mut so_far) = (Vec::new(), unsaid.clone());
        for rule in all {
            let changed = rule.applied_to(so_far.clone());
            if changed != so_far {
                said.push(rule);
                so_far = changed;
            }
        }
        said
    }
}

impl Switch {
    fn is_on_in(self, rules: &Rules) -> bool {
        match self {
            Self::Esports => rules.is_esports(),
            Self::ClearHiddenNuisance => rules.clears_hidden_nuisance(),
            Self::NoSettle => !rules.settles(),
            Self::WaitForMove => rules.waits_for_move(),
            Self::AllClearBonus => rules.has_all_clear_bonus(),
            Self::AfterAllClear => rules.follows_all_clear,
            Self::FixedSize => rules.has_fixed_size(),
        }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Pop(size) => write!(f, "pop {size}"),
            Self::VisibleRows(rows) => write!(f, "visible-rows {rows}"),
            Self::Scoring(scoring) => write!(f, "scoring {}", SCORINGS[scoring as usize].1),
            Self::TargetPoints(points) => write!(f, "target-points {points}"),
            Self::Switch(switch, true) => f.write_str(SWITCHES[switch as usize].1),
            Self::Switch(switch, false) => write!(f, "{} false", SWITCHES[switch as usize].1),
            Self::FilledRow14(column) => write!(f, "filled-row-14 {column}"),
        }
    }
}
