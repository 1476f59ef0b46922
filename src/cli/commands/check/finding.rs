//! A failure, made small and explained.

use anyhow::Result;
use puyo::message;
use puyo::words::Message;

use super::case::Case;
use super::diagnosis::{self, Diagnosis};
use super::judge::Judge;
use super::program::Failure;
use super::shrink::shrink;
use super::{cases, setup};

/// No language's stack is too small for a search of fewer puyos than this.
const FEWEST_TO_FILL_A_STACK: usize = 200;

pub struct Finding {
    /// Which of the cases failed, unless the user gave the only one.
    pub number: Option<usize>,
    pub puyos_at_first: usize,
    pub case: Case,
    pub failure: Failure,
    pub advice: Option<Message>,
    pub diagnosis: Diagnosis,
}

impl Finding {
    /// The failure as it is, with no further run of the program.
    pub fn new(case: Case, failure: Failure) -> Self {
        let advice = failure.is_stack_overflow().then(|| recursion_advice(&case));
        Self { number: None, puyos_at_first: case.puyos(), case, failure, advice, diagnosis: Diagnosis::default() }
    }

    pub fn examine(number: usize, case: Case, failure: Failure, judge: Judge) -> Result<Self> {
        let mut judge = judge.with_progress();
        let mut finding = Self { number: Some(number), ..Self::new(case, failure) };
        match finding.failure {
            // Such a field has to be large, and the cause is known.
            _ if finding.failure.is_stack_overflow() && finding.case.puyos() >= FEWEST_TO_FILL_A_STACK => {}
            // Every smaller field that still hangs would cost another wait.
            Failure::Hang(_) => finding.diagnosis = diagnosis::diagnose_hang(finding.case.task, &mut judge)?,
            _ if number == 1 && finding.advice.is_none() && finding.never_answers(&mut judge)? => {
                finding.advice = setup::how_to_talk(finding.case.task, &finding.failure, &judge)?;
            }
            _ => {
                finding.case = shrink(finding.case, |smaller| {
                    let same = judge.probe(smaller)?.filter(|other| other.is_like(&finding.failure));
                    Ok(same.map(|same| finding.failure = same.clone()).is_some())
                })?;
                if finding.advice.is_none() {
                    finding.diagnosis = diagnosis::diagnose(&finding.case, &mut judge)?;
                }
            }
        }
        Ok(finding)
    }

    /// Whether a field that pops gets no more of an answer than the empty field did.
    fn never_answers(&self, judge: &mut Judge) -> Result<bool> {
        if let Failure::Wrong(_) = self.failure {
            return Ok(false);
        }
        Ok(judge.probe(&cases::one_link(self.case.task))?.is_some_and(|other| other.is_like(&self.failure)))
    }
}

fn recursion_advice(case: &Case) -> Message {
    if case.puyos() >= FEWEST_TO_FILL_A_STACK {
        message!("check.deep-recursion")
    } else {
        message!("check.endless-recursion")
    }
}
