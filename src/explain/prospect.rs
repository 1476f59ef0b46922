//! What a field at rest holds: the chain that waits in it, and the longer ones that a few more puyos would fire.

use super::extensions::ExtensionSearch;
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

/// The plans of up to five puyos within a player's reach that beat the `waiting` chain: the longest first, and then
/// cheaper ones. It tries the smaller plans first, for about this much work. All of them take some 20,000 units.
pub(crate) fn plans(field: &Field, rules: &Rules, waiting: usize, mut work: u32) -> Vec<Suggestion> {
    let mut search = ExtensionSearch::new(Setup::after(field, &[], rules), rules, waiting);
    search.advance(&mut work);
    search.found().into_iter().filter(Suggestion::is_reachable).collect()
}
