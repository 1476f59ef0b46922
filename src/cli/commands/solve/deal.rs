//! The field and pairs of a search, and how they and a solution are shown.

use std::io::{self, Write};

use anyhow::Result;
use puyo::{Detail, Format, Frames, Goal, Scene, Solution, Step};

use super::args::{Aim, Args};
use crate::cli::io::output::{self, spaced};
use crate::cli::puzzle::Steps;
use crate::cli::words::say;

pub struct Deal {
    /// Under a puzzle's rules.
    pub scene: Scene,
    pub steps: Vec<Step>,
    /// The flags that `trace` needs besides the user's own.
    replay_flags: String,
}

impl Deal {
    pub fn read(args: &Args) -> Result<Self> {
        anyhow::ensure!(!args.field.options.has_moves(), say!("command.puzzle.moves"));
        let source = args.field.source()?;
        let mut record = source.read(&args.field.options)?;
        if matches!(args.goal, Some(Aim::LongestChain)) && args.field.options.deal.is_some() {
            record.deal_whole_round()?;
        }
        let mut scene = record.scene;
        scene.make_room();
        let (mut rules, mut replay_flags) = (scene.rules().clone(), String::new());
        if rules.visible_rows().is_none() {
            rules = rules.with_hidden_row_by_default();
            replay_flags += " --visible-rows 12";
        }
        if !rules.waits_for_move() && puyo::simulate(scene.field(), &rules).chains() > 0 {
            replay_flags += " --wait-for-move";
        }
        scene.set_rules(rules.with_wait_for_move(true));
        source.print_notes(&scene);
        let steps = args.pairs.clone().map_or_else(|| scene.steps(), |Steps(steps)| steps);
        Ok(Self { scene, steps, replay_flags })
    }

    pub fn write_heading(&self, goal: &str, out: &mut dyn Write) -> Result<()> {
        writeln!(out, "{}\n", say!("command.solve.heading", goal, pairs = spaced(&self.steps)))?;
        let frames = Frames::new(puyo::trace(self.scene.field(), &[], self.scene.rules())?, Detail::Steps);
        Ok(writeln!(out, "{}\n", output::renderer().snapshot(frames.frame()).join("\n"))?)
    }

    pub fn write_solution(&self, solution: &Solution, out: &mut dyn Write) -> io::Result<()> {
        let remark = if self.replays_settled(solution) {
            format!("    # {}", say!("command.solve.settled"))
        } else {
            String::new()
        };
        writeln!(out, "{solution}    --moves \"{}\"{}{remark}", spaced(solution.moves()), self.replay_flags)
    }

    /// In a puzzle, floating puyos fall even after a first move that pops nothing. In a replay they
    /// would hang on, so there they must fall beforehand.
    fn replays_settled(&self, solution: &Solution) -> bool {
        let (field, rules) = (self.scene.field(), self.scene.rules());
        !rules.settles()
            && puyo::replay(field, &solution.moves()[..1], rules).is_ok_and(|first| {
                let left = first.outcome().field();
                puyo::simulate(left, &rules.clone().with_settle(true)).field() != left
            })
    }

    pub fn write_trace(&self, solution: &Solution, goal: Option<&Goal>, out: &mut dyn Write) -> Result<()> {
        writeln!(out)?;
        let mut solved = self.scene.clone();
        if self.replays_settled(solution) {
            solved.set_rules(self.scene.rules().clone().with_settle(true));
        }
        solved.set_turns(Vec::new(), self.steps.clone())?;
        solved.set_goal(goal.cloned());
        solved.set_rules(solved.rules().clone().with_wait_for_move(true));
        solved.play(solution.moves().to_vec())?;
        output::renderer().with_title(&solution.to_string()).write(solved.trace(), Format::Text, out)?;
        Ok(())
    }
}
