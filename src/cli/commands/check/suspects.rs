//! The causes that are still possible, given all that a program has done.

use super::case::Case;
use super::judge::Judge;
use super::mistakes::{Cause, Mistake};
use super::model::{Behavior, Model};
use super::program::Failure;

/// A run that tens of thousands of models are tried on must cost no more than this.
const MOST_COST_OF_FIRST_RUN: usize = 500;

/// A cause, and the models of it that have not been refuted. Only the last of them is known to fit.
pub struct Suspect<'a> {
    pub cause: Cause,
    models: Vec<Model<'a>>,
}

impl<'a> Suspect<'a> {
    pub fn all(mistakes: &'a [Mistake]) -> Vec<Self> {
        let mut suspects: Vec<Self> = Vec::new();
        for mistake in mistakes {
            let cause = mistake.cause();
            match suspects.iter_mut().find(|suspect| suspect.cause == cause) {
                Some(suspect) => suspect.models.extend(Model::all(mistake)),
                None => suspects.push(Self { cause, models: Model::all(mistake).collect() }),
            }
        }
        suspects.iter_mut().for_each(|suspect| suspect.models.reverse());
        suspects
    }

    pub fn behavior(&self, case: &Case) -> Behavior {
        self.models.last().expect("a suspect without a model is dropped").behavior(case)
    }
}

/// Keeps the suspects that have a model which predicts every run. Returns whether any model had to be given up.
pub fn keep_fitting(suspects: &mut Vec<Suspect>, judge: &Judge) -> bool {
    let Some(mut runs) = evidence(judge) else {
        suspects.clear();
        return true;
    };
    let mut has_changed = false;
    for suspect in suspects.iter_mut() {
        while let Some(model) = suspect.models.last()
            && let Some(refuting) = runs.iter().position(|(case, seen)| model.behavior(case) != *seen)
        {
            // The next model is much like this one, so the same run is tried first.
            if cost(runs[refuting].0) <= MOST_COST_OF_FIRST_RUN {
                runs[..=refuting].rotate_right(1);
            }
            suspect.models.pop();
            has_changed = true;
        }
    }
    suspects.retain(|suspect| !suspect.models.is_empty());
    has_changed
}

/// The runs that a model has to predict. The cheapest failure is first, since it refutes nearly every model.
/// There is none to give if no model could predict them, or if the program fails only on very long chains.
fn evidence(judge: &Judge) -> Option<Vec<(&Case, Behavior)>> {
    let mut verdicts: Vec<_> = judge.verdicts().collect();
    verdicts.sort_by_cached_key(|(case, _)| cost(case));
    let cheapest_failure = verdicts.iter().position(|(_, failure)| failure.is_some())?;
    verdicts[..=cheapest_failure].rotate_right(1);
    if cost(verdicts[0].0) > MOST_COST_OF_FIRST_RUN {
        return None;
    }
    verdicts.into_iter().map(|(case, failure)| Some((case, seen(case, failure)?))).collect()
}

/// How many rows a solution scans.
fn cost(case: &Case) -> usize {
    case.height * (case.links() + 1)
}

/// What the program did, unless it is something that no model does.
fn seen(case: &Case, failure: Option<&Failure>) -> Option<Behavior> {
    match failure {
        None => Some(Behavior::Answers(case.right_answer())),
        Some(Failure::Wrong(answer)) => Some(Behavior::Answers(answer.clone())),
        Some(Failure::Crash { .. }) => Some(Behavior::Crashes),
        Some(Failure::Hang(_)) => Some(Behavior::Hangs),
        Some(_) => None,
    }
}
