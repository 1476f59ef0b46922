//! What a field at rest holds.

use super::setup::Setup;
use super::suggestion::Suggestion;
use super::trials::Stepwise;
use super::triggers::TriggerSearch;
use crate::game::field::Field;
use crate::game::rules::Rules;

/// The best trigger of a field at rest that a player can reach.
pub(crate) fn best_trigger(field: &Field, rules: &Rules) -> Option<Suggestion> {
    let mut search = TriggerSearch::new(Setup::after(field, &[], rules), rules);
    while search.step() {}
    search.take_found().into_iter().next().filter(|best| best.is_reachable)
}
