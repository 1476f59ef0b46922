//! Setting off a chain that waits for its trigger.

use crate::chain::event::Event;
use crate::explain::{Suggestion, best_trigger};
use crate::scene::Scene;

impl Scene {
    /// If nothing pops in the field or its moves, adds the best trigger that a player can reach to the moves,
    /// and returns it. Like any move, it [makes room](Self::make_room). Otherwise the scene is unchanged.
    ///
    /// This searches only for triggers, so it is much quicker than [`explain`](crate::explain).
    ///
    /// ```
    /// use puyo::Reader;
    ///
    /// let mut scene = Reader::new().read("GR....\nGGR...\nRRBB..\n")?;
    /// assert_eq!(scene.fire().map(|trigger| trigger.chains()), Some(2));
    /// assert!(scene.fire().is_none());
    /// # Ok::<(), puyo::Error>(())
    /// ```
    pub fn fire(&mut self) -> Option<Suggestion> {
        let mut fired = self.clone();
        fired.make_room();
        // A trace is lazy, so a long chain is not followed past its first link.
        let first = fired.trace().find(|event| matches!(event, Event::Link { .. } | Event::End { .. }));
        let Some(Event::End { report }) = first else { return None };
        let trigger = best_trigger(report.outcome().field(), fired.rules())?;
        fired.play([fired.moves(), trigger.moves()].concat()).ok()?;
        *self = fired;
        Some(trigger)
    }
}
