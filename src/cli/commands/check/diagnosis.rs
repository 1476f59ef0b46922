//! Experiments on a program that has failed. Their number is fixed, so its speed changes nothing.

use std::collections::BTreeMap;

use anyhow::Result;

use super::case::{Case, Task};
use super::cases;
use super::facts::{self, Fact};
use super::judge::Judge;
use super::mistakes::{Cause, Mistake};
use super::model::Behavior;
use super::suspects::{Suspect, keep_fitting};

/// Fields that every program gets, whatever is suspected.
const SURVEY: usize = 30;
/// Fields chosen to test one suspicion.
const PROBES: usize = 20;
/// Suspicions tested, of models and then of facts.
const MOST_ROUNDS: usize = 6;
/// Fewer failures than this may agree by chance.
const FEWEST_FAILURES: usize = 5;

#[derive(Default)]
pub struct Diagnosis {
    /// More than one if no field tells them apart.
    pub causes: Vec<Cause>,
    pub pattern: Option<Pattern>,
}

/// Every failure had this fact.
#[derive(Clone, Copy)]
pub struct Pattern {
    pub fact: Fact,
    pub failures: usize,
    pub with_fact: usize,
    pub without_fact: usize,
}

pub fn diagnose(case: &Case, judge: &mut Judge) -> Result<Diagnosis> {
    let probes = cases::probes(case.task);
    // Shrinking has tried only fields with this one's colours, on its side of the field.
    let twins = (0..5).flat_map(|steps| [case.recolored(steps), case.mirrored().recolored(steps)]);
    let edges = cases::small_edges(case.task);
    for case in twins.chain(edges).chain(probes[..SURVEY].iter().cloned()) {
        judge.probe(&case)?;
    }
    let causes = causes(&probes, judge)?;
    let pattern = if causes.len() == 1 { None } else { pattern(&probes, judge)? };
    Ok(if judge.has_given_up() { Diagnosis::default() } else { Diagnosis { causes, pattern } })
}

/// A hang costs a whole timeout, so this tries only a few fields, and stops as soon as no mistake fits.
pub fn diagnose_hang(task: Task, judge: &mut Judge) -> Result<Diagnosis> {
    let mistakes = [Mistake::PopsEmptyCells { stops_if_unchanged: false }];
    let mut suspects = Suspect::all(&mistakes);
    keep_fitting(&mut suspects, judge);
    for case in cases::nearly_full(task) {
        if !suspects.is_empty() {
            judge.probe(&case)?;
            keep_fitting(&mut suspects, judge);
        }
    }
    Ok(Diagnosis { causes: suspects.into_iter().map(|suspect| suspect.cause).collect(), pattern: None })
}

/// The mistakes that give every answer of the program's, even on fields chosen to refute them.
fn causes(probes: &[Case], judge: &mut Judge) -> Result<Vec<Cause>> {
    let mistakes = Mistake::all();
    let mut suspects = Suspect::all(&mistakes);
    keep_fitting(&mut suspects, judge);
    for _ in 0..MOST_ROUNDS {
        let Some((suspect, rivals)) = suspects.split_first() else { break };
        let is_telling = |case: &Case| suspect.behavior(case) != Behavior::Answers(case.right_answer());
        let is_disputed = |case: &Case| rivals.iter().any(|rival| rival.behavior(case) != suspect.behavior(case));
        try_some(probes, is_telling, judge)?;
        try_some(probes, is_disputed, judge)?;

        let has_changed = keep_fitting(&mut suspects, judge);
        if !has_changed && judge.verdicts().filter(|(_, failure)| failure.is_some()).count() >= FEWEST_FAILURES {
            return Ok(suspects.into_iter().map(|suspect| suspect.cause).collect());
        }
    }
    Ok(Vec::new())
}

/// A fact that still parts the failures from the rest after more fields with it, and without it, are tried.
fn pattern(probes: &[Case], judge: &mut Judge) -> Result<Option<Pattern>> {
    let mut best = best_pattern(judge);
    for _ in 0..MOST_ROUNDS {
        let Some(Pattern { fact, .. }) = best else { break };
        try_some(probes, |case| facts::of(case).contains(&fact), judge)?;
        try_some(probes, |case| !facts::of(case).contains(&fact), judge)?;
        best = best_pattern(judge);
        if best.is_some_and(|pattern| pattern.fact == fact) {
            return Ok(best);
        }
    }
    Ok(None)
}

fn best_pattern(judge: &Judge) -> Option<Pattern> {
    let (mut all, mut failures, mut counts) = (0, 0, BTreeMap::<Fact, (usize, usize)>::new());
    // That a program fails only when something pops says nothing. Its failures are then compared with other pops.
    let needs_pop = judge.verdicts().all(|(case, failure)| failure.is_none() || case.links() > 0);
    for (case, failure) in judge.verdicts().filter(|(case, _)| !needs_pop || case.links() > 0) {
        let failed = usize::from(failure.is_some());
        (all, failures) = (all + 1, failures + failed);
        for fact in facts::of(case) {
            let (with_fact, failing) = counts.entry(fact).or_default();
            (*with_fact, *failing) = (*with_fact + 1, *failing + failed);
        }
    }
    let shared = counts.into_iter().filter(|&(_, (_, failing))| failing == failures);
    let (fact, (with_fact, _)) = shared.min_by_key(|&(_, (with_fact, _))| with_fact)?;
    let without_fact = all - with_fact;
    // A fact that most right answers have too would point nowhere.
    let is_telling = failures >= FEWEST_FAILURES && 2 * failures >= with_fact && without_fact >= FEWEST_FAILURES;
    is_telling.then_some(Pattern { fact, failures, with_fact, without_fact })
}

fn try_some(probes: &[Case], is_wanted: impl Fn(&Case) -> bool, judge: &mut Judge) -> Result<()> {
    let chosen: Vec<&Case> =
        probes.iter().filter(|case| !judge.has_tried(case) && is_wanted(case)).take(PROBES).collect();
    chosen.into_iter().try_for_each(|case| judge.probe(case).map(drop))
}
