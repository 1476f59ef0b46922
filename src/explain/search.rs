//! The searches behind an explanation, one after another: triggers, extensions and fixes.

use std::fmt;

use super::explanation::Explanation;
use super::extensions::ExtensionSearch;
use super::fixes::FixSearch;
use super::setup::Setup;
use super::suggestion::Suggestion;
use super::trials::Stepwise;
use super::triggers::TriggerSearch;
use crate::chain::replay::{admit, replay};
use crate::error::Error;
use crate::game::field::Field;
use crate::game::moves::Move;
use crate::game::rules::Rules;
use crate::message;
use crate::score::outcome::Outcome;

/// Explains one chain: the field's own or, if nothing pops, the best that a trigger would fire. With
/// moves it is the longest, of those that they set off and the one that is waiting at the end.
///
/// Puyos are dropped only into the field as it is, so [make room](crate::Scene::make_room) first.
/// To search in slices, or to stop early, use an [`ExplanationSearch`].
///
/// ```
/// use puyo::{Rules, explain};
///
/// let explanation = explain(&"..../GR../GGR./RRBB".parse()?, &[], &Rules::default())?;
/// let best = &explanation.triggers()[0];
/// assert_eq!((best.moves()[0].to_string(), best.chains()), ("G1".into(), 2));
/// # Ok::<(), puyo::Error>(())
/// ```
///
/// # Errors
/// If a move lies outside the field, or there are more than 10,000.
pub fn explain(field: &Field, moves: &[Move], rules: &Rules) -> Result<Explanation, Error> {
    let mut search = ExplanationSearch::new(field, moves, rules)?;
    while !search.advance(u32::MAX) {}
    Ok(search.finish())
}

/// The search of [`explain`], to be run in slices.
///
/// ```
/// use puyo::{ExplanationSearch, Rules};
///
/// let mut search = ExplanationSearch::new(&"..../GR../GGR./RRBB".parse()?, &[], &Rules::default())?;
/// while !search.advance(10_000) {
///     println!("{:.0}%", 100.0 * search.progress());
/// }
/// assert_eq!(search.finish().triggers()[0].chains(), 2);
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct ExplanationSearch(Stage);

#[derive(Clone)]
enum Stage {
    Choosing(Box<Choosing>),
    Improving(Box<Improving>),
}

/// Finds out which chain is to be explained.
#[derive(Clone)]
struct Choosing {
    given: Outcome,
    rules: Rules,
    /// The longest chain that the field and the moves set off, and its links.
    fired: Option<(Setup, usize)>,
    /// The moment after the moves.
    end: Setup,
    /// `None` for a field that starts by itself and has no moves.
    triggers: Option<TriggerSearch>,
}

/// Looks for ways to make that chain longer.
#[derive(Clone)]
struct Improving {
    explanation: Explanation,
    extensions: ExtensionSearch,
    fixes: FixSearch,
}

impl ExplanationSearch {
    /// # Errors
    /// If a move lies outside the field, or there are more than 10,000.
    pub fn new(field: &Field, moves: &[Move], rules: &Rules) -> Result<Self, Error> {
        let (field, rules) = &admit(field, moves, rules)?;
        let given = replay(field, moves, rules)?;
        let last_link = given.links().iter().max_by_key(|link| link.number());
        let fired =
            last_link.map(|link| (Setup::before_last(field, &moves[..link.moves_played()], rules), link.number()));
        let end = Setup::after(field, moves, rules);
        let triggers = (fired.is_none() || !moves.is_empty()).then(|| TriggerSearch::new(end.clone(), rules));
        let choosing = Choosing { given: given.outcome().clone(), rules: rules.clone(), fired, end, triggers };
        Ok(Self(Stage::Choosing(Box::new(choosing))))
    }

    /// Does about this much work, and returns whether the search has ended. A unit takes very roughly
    /// a microsecond. The game's field needs some 100,000 in all, of which its triggers take the first 100.
    pub fn advance(&mut self, mut work: u32) -> bool {
        loop {
            match &mut self.0 {
                Stage::Choosing(choosing) => {
                    if choosing.triggers.as_mut().is_some_and(|triggers| !triggers.advance(&mut work)) {
                        return false;
                    }
                    self.0 = Stage::Improving(Box::new(choosing.choose()));
                }
                Stage::Improving(improving) => {
                    return improving.extensions.advance(&mut work) && improving.fixes.advance(&mut work);
                }
            }
        }
    }

    /// Roughly how much has been searched, from 0 to 1.
    pub fn progress(&self) -> f64 {
        match &self.0 {
            Stage::Choosing(_) => 0.0,
            Stage::Improving(improving) => 0.75 * improving.extensions.progress() + 0.25 * improving.fixes.progress(),
        }
    }

    /// Stops, and gives what is known. If the search had not ended, [`Explanation::stopped_at`] says
    /// where it was. The explanation still has the triggers so far, and the order of the best one's chain.
    pub fn finish(self) -> Explanation {
        let Improving { mut explanation, mut extensions, mut fixes } = match self.0 {
            Stage::Choosing(mut choosing) => {
                choosing.triggers.iter_mut().for_each(Stepwise::stop);
                choosing.choose()
            }
            Stage::Improving(improving) => *improving,
        };
        extensions.stop();
        fixes.stop();
        let stops =
            [explanation.stopped_at.take(), extensions.trials().stopped_at.take(), fixes.trials().stopped_at.take()];
        explanation.stop_at(stops.into_iter().flatten().reduce(|first, next| message!("stopped.both", first, next)));
        explanation.extensions = extensions.found();
        explanation.fixes = fixes.into_found();
        explanation
    }
}

impl Choosing {
    /// The chain that waits at the end is explained, unless one that was fired is at least as long.
    fn choose(&mut self) -> Improving {
        let mut triggers = self.triggers.as_mut().map_or(Vec::new(), TriggerSearch::take_found);
        let best = triggers.first().filter(|best| best.is_reachable);
        let setup = match self.fired.take() {
            Some((setup, links)) if best.is_none_or(|best| best.chains <= links) => {
                triggers.clear();
                setup
            }
            _ => {
                let mut setup = self.end.clone();
                setup.trigger = best.and_then(Suggestion::branch).map_or(Vec::new(), |(_, own)| own.to_vec());
                setup
            }
        };
        let mut explanation = Explanation::new(self.given.clone(), &setup, triggers, &self.rules);
        explanation.stop_at(self.triggers.as_mut().and_then(|search| search.trials().stopped_at.take()));
        let to_beat = explanation.report().outcome().chains();
        Improving {
            extensions: ExtensionSearch::new(setup.clone(), &self.rules, to_beat).with_sixth_puyo(),
            fixes: FixSearch::new(setup, &self.rules, &explanation.order),
            explanation,
        }
    }
}

impl fmt::Debug for ExplanationSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ExplanationSearch").field("progress", &self.progress()).finish_non_exhaustive()
    }
}
