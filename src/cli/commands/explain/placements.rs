//! Where the pair in hand should go, when the pairs are known.

use std::io::{self, Write};

use owo_colors::OwoColorize;
use puyo::app::outlook::Outlook;
use puyo::{Advice, AdvisedMove, Move, Scene};
use serde_json::{Value, json};

use crate::cli::coach::CoachOptions;
use crate::cli::io::output;
use crate::cli::watch;
use crate::cli::words::{say, words};

/// Placements in a short report.
const SHORT: usize = 3;

pub struct Placements {
    outlook: Outlook,
    advice: Advice,
}

impl Placements {
    /// `None` if no pair is to come.
    pub fn find(scene: &Scene, coach: &CoachOptions) -> Result<Option<Self>, puyo::Error> {
        let outlook = Outlook::of(scene);
        if outlook.pairs.is_empty() {
            return Ok(None);
        }
        let mut search = outlook.search(scene)?.with_style(coach.style()).with_form(coach.form);
        watch::run_to_end(|work| (search.advance(work), search.progress()));
        Ok(Some(Self { outlook, advice: search.finish() }))
    }

    pub fn to_json(&self) -> Value {
        let placement = |each: &AdvisedMove| {
            let played = each.played().to_string();
            json!({ "played": played, "chains": each.chains(), "expected": each.expected(), "loss": each.loss() })
        };
        self.advice.placements().iter().map(placement).collect()
    }

    /// `how_to_try` gives the flags that play some moves after the game's own.
    pub fn write(&self, all: bool, how_to_try: impl Fn(&[Move]) -> String, out: &mut dyn Write) -> io::Result<()> {
        let placements = self.advice.placements();
        let shown = if all { placements } else { &placements[..placements.len().min(SHORT)] };
        let heading = match &self.outlook.pairs[..] {
            [pair, next, last] => say!("command.explain.three-pairs", pair, next, last),
            [pair, next] => say!("command.explain.two-pairs", pair, next),
            pairs => say!("command.explain.one-pair", pair = pairs[0]),
        };
        let heading = if output::has_color() { heading.bold().to_string() } else { heading };
        let more = if shown.len() < placements.len() {
            format!(" {}", say!("command.explain.shown", shown = shown.len(), all = placements.len()))
        } else {
            String::new()
        };
        writeln!(out, "{heading}{more}")?;
        for (rank, each) in (1..).zip(shown) {
            let flags = how_to_try(&[&self.outlook.nuisance[..], &[each.played()]].concat());
            writeln!(out, "  {rank}. {}  {}  {flags}", each.played(), self.remark(each))?;
        }
        Ok(())
    }

    /// What speaks for a good placement, or against any other.
    fn remark(&self, each: &AdvisedMove) -> String {
        let judgement = self.advice.judge(each.placement());
        match judgement.as_ref().and_then(|judgement| Some((judgement.grade(), judgement.reasons().first()?))) {
            Some((grade, reason)) => say!("command.explain.fault", grade, reason),
            None => self.advice.reason_for(each.placement()).map(|reason| words().say(&reason)).unwrap_or_default(),
        }
    }
}
