//! The rules that differ from the usual ones, as the page stores them and sends them to its workers.

use puyo::{Rules, Scene, Scoring};
use serde::{Deserialize, Serialize};

/// This is stored in links, so its names never change.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct RuleChoices {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pop: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub visible_rows: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub no_settle: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scoring: Option<OtherScoring>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OtherScoring {
    Original,
    Fever,
}

impl RuleChoices {
    /// Those that differ from the usual ones.
    pub fn of(rules: &Rules) -> Self {
        Self {
            pop: Some(rules.pop()).filter(|&pop| pop != Rules::default().pop()),
            visible_rows: rules.visible_rows(),
            no_settle: (!rules.settles()).then_some(true),
            scoring: match rules.scoring() {
                Scoring::Original => Some(OtherScoring::Original),
                Scoring::Fever => Some(OtherScoring::Fever),
                _ => None,
            },
        }
    }

    pub fn over(&self, rules: &Rules) -> Rules {
        let scoring = match self.scoring {
            Some(OtherScoring::Original) => Scoring::Original,
            Some(OtherScoring::Fever) => Scoring::Fever,
            None => rules.scoring(),
        };
        let rules = rules.clone().with_scoring(scoring).with_settle(self.no_settle.map_or(rules.settles(), |no| !no));
        let (pop, visible_rows) = (self.pop.unwrap_or(rules.pop()), self.visible_rows.or(rules.visible_rows()));
        rules.with_pop(pop).with_visible_rows(visible_rows)
    }

    pub fn apply(&self, scene: &mut Scene) {
        scene.set_rules(self.over(scene.rules()));
    }
}
