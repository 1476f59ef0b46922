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

/// Tries every way to add up to five puyos to a field at rest.
pub(crate) struct PlanSearch(ExtensionSearch);

impl PlanSearch {
    /// `waiting` is the length of the chain that the best trigger fires.
    pub(crate) fn new(field: &Field, rules: &Rules, waiting: usize) -> Self {
        Self(ExtensionSearch::new(Setup::after(field, &[], rules), rules, waiting))
    }

    /// Searches on, and takes the units that it uses from `work`. Once it has ended, it returns the
    /// plans within a player's reach that beat the waiting chain: the longest first, and then cheaper ones.
    pub(crate) fn advance(&mut self, work: &mut u32) -> Option<Vec<Suggestion>> {
        self.0.advance(work).then(|| self.0.found().into_iter().filter(Suggestion::is_reachable).collect())
    }
}
