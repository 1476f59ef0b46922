//! The rules that differ from the usual ones, as the page stores them and sends them to its workers.

use std::num::NonZeroU32;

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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub target_points: Option<NonZeroU32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clear_hidden_nuisance: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wait_for_move: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub all_clear_bonus: Option<bool>,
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
        let table_points = Rules::default().with_scoring(rules.scoring()).target_points();
        Self {
            pop: Some(rules.pop()).filter(|&pop| pop != Rules::default().pop()),
            visible_rows: rules.visible_rows(),
            no_settle: (!rules.settles()).then_some(true),
            scoring: match rules.scoring() {
                Scoring::Original => Some(OtherScoring::Original),
                Scoring::Fever => Some(OtherScoring::Fever),
                _ => None,
            },
            target_points: Some(rules.target_points()).filter(|&points| points != table_points),
            clear_hidden_nuisance: rules.clears_hidden_nuisance().then_some(true),
            wait_for_move: rules.waits_for_move().then_some(true),
            all_clear_bonus: rules.has_all_clear_bonus().then_some(true),
        }
    }

    pub fn over(&self, rules: &Rules) -> Rules {
        let scoring = match self.scoring {
            Some(OtherScoring::Original) => Scoring::Original,
            Some(OtherScoring::Fever) => Scoring::Fever,
            None => rules.scoring(),
        };
        let chosen = rules
            .clone()
            .with_scoring(scoring)
            .with_pop(self.pop.unwrap_or(rules.pop()))
            .with_visible_rows(self.visible_rows.or(rules.visible_rows()))
            .with_settle(self.no_settle.map_or(rules.settles(), |no_settle| !no_settle))
            .with_clear_hidden_nuisance(self.clear_hidden_nuisance.unwrap_or(rules.clears_hidden_nuisance()))
            .with_wait_for_move(self.wait_for_move.unwrap_or(rules.waits_for_move()))
            .with_all_clear_bonus(self.all_clear_bonus.unwrap_or(rules.has_all_clear_bonus()));
        match self.target_points {
            Some(points) => chosen.with_target_points(points),
            None => chosen,
        }
    }

    pub fn apply(&self, scene: &mut Scene) {
        scene.set_rules(self.over(scene.rules()));
    }
}
