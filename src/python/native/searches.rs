//! The long searches. Other threads run during each slice, and Ctrl-C is noticed between two.

use std::collections::VecDeque;
use std::sync::Mutex;

use puyo::app::outlook::Outlook;
use puyo::{Advice, AdvisedMove, Move, Puzzle, Reason, Scene, Style};
use pyo3::prelude::*;

use crate::errors::{OrRaise, WORDS, choose, parse, refusal};

/// Roughly in microseconds.
const SLICE: u32 = 20_000;

/// The move, its placement, chains, whether it loses, its loss, expected chain, grade and reasons.
type MoveParts = (String, String, usize, bool, f64, Option<f64>, String, Vec<String>);
/// The placements, and the plan's moves and chains.
pub type AdviceParts = (Vec<MoveParts>, Option<(Vec<String>, usize)>);

pub fn advise(py: Python<'_>, scene: &Scene, style: &str, form: Option<&str>) -> PyResult<AdviceParts> {
    let style = choose(style, "style", &[("steady", Style::Steady), ("max", Style::Max)])?;
    let search = Outlook::of(scene).search(scene).or_raise()?;
    let mut search = search.with_style(style).with_form(form.map(parse).transpose()?);
    while !py.detach(|| search.advance(SLICE)) {
        py.check_signals()?;
    }
    let advice = search.finish();
    let plan = advice.plan().map(|plan| (plan.moves().iter().map(Move::to_string).collect(), plan.chains()));
    Ok((advice.placements().iter().filter_map(|each| judged(&advice, each)).collect(), plan))
}

fn judged(advice: &Advice, each: &AdvisedMove) -> Option<MoveParts> {
    let judgement = advice.judge(each.placement())?;
    let grade = format!("{:?}", judgement.grade()).to_lowercase();
    let reasons = judgement.reasons().iter().map(|reason: &Reason| WORDS.say(reason)).collect();
    let (played, placement) = (each.played().to_string(), each.placement().to_string());
    Some((played, placement, each.chains(), each.loses(), each.loss(), each.expected(), grade, reasons))
}

/// The solutions of a puzzle, sorted. The search runs as they are read.
#[pyclass(module = "puyo._native")]
pub struct Solutions {
    // Python's objects must be `Sync`. PyO3 already keeps a second thread out, so this is never locked.
    search: Mutex<puyo::Solutions>,
    found: VecDeque<String>,
    has_ended: bool,
}

impl Solutions {
    pub fn new(scene: &Scene) -> PyResult<Self> {
        let goal = scene.goal().ok_or_else(|| refusal("the text has no goal; give one, as in goal=\"chain 3\""))?;
        let mut roomy = scene.clone();
        roomy.make_room();
        let rules = roomy.rules().clone().with_hidden_row_by_default().with_wait_for_move(true);
        let puzzle = Puzzle::new(roomy.field(), &scene.steps(), goal, &rules).or_raise()?;
        Ok(Self { search: Mutex::new(puyo::solve(&puzzle).or_raise()?), found: VecDeque::new(), has_ended: false })
    }
}

#[pymethods]
impl Solutions {
    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self, py: Python<'_>) -> PyResult<Option<String>> {
        let search = self.search.get_mut().expect("nothing locks it");
        while self.found.is_empty() && !self.has_ended {
            py.check_signals()?;
            self.has_ended = py.detach(|| search.advance(SLICE));
            self.found.extend(search.take_found().iter().map(ToString::to_string));
        }
        Ok(self.found.pop_front())
    }
}
