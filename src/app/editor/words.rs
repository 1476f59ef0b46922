//! The words beside the field.

use crate::{Move, Placement, VerdictKind};

use super::Editor;
use crate::app::action::Action;
use crate::app::answer::{Answer, Count, Insight};
use crate::app::english::{links, spaced};
use crate::app::question::Topic;
use crate::app::view::{Line, Section, Tone};

impl Editor {
    pub(super) fn sections(&self) -> Vec<Section> {
        let mut sections = vec![self.puzzle_section(), Section { title: "Game", lines: self.game_lines() }];
        sections.push(Section { title: "Hint", lines: self.hint_lines() });
        if self.is_coaching() && self.playback.is_none() {
            sections.push(Section { title: "Coach", lines: self.coach_lines() });
        }
        if self.shows_advice {
            sections.extend(self.chain_sections());
        }
        sections.retain(|section| !section.lines.is_empty());
        sections
    }

    fn game_lines(&self) -> Vec<Line> {
        let (work, mut lines) = (self.work(), Vec::new());
        if let Some(frame) = self.playback.as_ref().map(|playback| playback.frame()) {
            let link = frame.link().map_or(frame.title(), |link| format!("link {}", link.number()));
            return vec![Line::new(Tone::Strong, format!("{link}, {} points", frame.score()))];
        }
        if let Some((hand, pair)) = self.held().zip(work.pair()) {
            let fires = work.preview(hand).map(|(_, links)| links).filter(|&links| links > 0 && self.shows_advice);
            let fires = fires.map_or(String::new(), |count| format!(" fires {}", links(count)));
            let (number, pair) = (work.scene().moves().len() + 1, crate::Step::from(pair));
            lines.push(Line::new(Tone::Plain, format!("move {number}: {pair} {hand}{fires}")));
        }
        if let Some((number, fired)) = work.last_chain() {
            let text = format!("move {number} fired {}, {} points", links(fired.links), fired.score);
            lines.push(Line::new(Tone::Strong, text));
        }
        if self.hand.is_some() && work.scene().goal().is_none() {
            if work.is_lost() {
                lines.push(Line::new(Tone::Bad, "Game over: the death cell is filled."));
            } else if work.pair().is_none() {
                lines.push(Line::new(Tone::Faint, "no pair is left"));
            }
        }
        lines
    }

    fn puzzle_section(&self) -> Section {
        let (scene, mut lines) = (self.work().scene(), Vec::new());
        if self.awaits_puzzle() {
            lines.push(match self.puzzle_to_make().and_then(|topic| self.counsel.answer(topic)) {
                Some(Answer::Refusal(refusal)) => Line::new(Tone::Bad, refusal),
                _ => Line::new(Tone::Faint, "Making a puzzle…"),
            });
        }
        lines.extend(scene.goal().map(|goal| Line::new(Tone::Strong, format!("Goal: {goal}"))));
        if let Some(verdict) = scene.verdict().filter(|_| self.playback.is_none()) {
            if verdict.is_solved() {
                lines.push(Line::new(Tone::Good, "Solved!"));
            } else if verdict.kind() != VerdictKind::PairsLeft && !scene.moves().is_empty() {
                lines.push(Line::new(Tone::Bad, format!("Not solved: {verdict}.")));
            }
        }
        if scene.goal().is_some() && self.shows_advice {
            lines.push(match self.counsel.answer(Topic::Count) {
                Some(Answer::Count(count)) => count_line(count),
                Some(Answer::Refusal(refusal)) => Line::new(Tone::Faint, refusal),
                _ => Line::new(Tone::Faint, "counting…"),
            });
        }
        if let Some(count) = self.counsel.count().filter(|count| self.shows_coach && count.solutions > 0) {
            let placements: Vec<Placement> = count.first.iter().filter_map(Move::placement).collect();
            lines.push(Line::new(Tone::Plain, format!("first: {}", spaced(&placements))));
        }
        Section { title: "Puzzle", lines }
    }

    fn coach_lines(&self) -> Vec<Line> {
        let coaching = match self.counsel.answer(Topic::Coach) {
            Some(Answer::Coach(coaching)) => coaching,
            Some(Answer::Refusal(refusal)) => return vec![Line::new(Tone::Faint, refusal)],
            _ => return vec![Line::new(Tone::Faint, "thinking…")],
        };
        let mut lines = Vec::new();
        for ((rank, played), expected) in (1..).zip(&coaching.moves).zip(&coaching.expected) {
            let Some(placement) = played.placement() else { continue };
            let outlook = match (self.work().preview(placement), expected) {
                (Some((_, fired @ 1..)), _) => format!(" fires {}", links(fired)),
                (_, Some(expected)) => format!(" about {expected:.1} links"),
                _ => String::new(),
            };
            lines.push(Line {
                text: format!("{rank}. {placement}{outlook}"),
                tone: if self.hand == Some(placement) { Tone::Chosen } else { Tone::Plain },
                action: Some(Action::Aim(placement)),
            });
        }
        if !coaching.plan.is_empty() {
            lines.push(Line { text: "See the plan".into(), tone: Tone::Faint, action: Some(Action::PlayPlan) });
        }
        lines
    }

    fn chain_sections(&self) -> Vec<Section> {
        let Some(insight) = self.counsel.insight().or(self.counsel.last_insight.as_deref()) else {
            return vec![Section { title: "Chain", lines: vec![Line::new(Tone::Faint, "thinking…")] }];
        };
        let stops = insight.near_misses.iter().map(|miss| Line::new(Tone::Plain, miss));
        let mut sections = vec![
            Section { title: "Chain", lines: chain_lines(insight) },
            Section { title: "Extensions", lines: self.extension_lines(insight) },
            Section { title: "Why it stops", lines: stops.filter(|_| insight.chains > 0).collect() },
        ];
        if self.counsel.insight().is_none() {
            sections[0].title = "Chain (out of date)";
            for line in sections.iter_mut().flat_map(|section| &mut section.lines) {
                (line.tone, line.action) = (Tone::Faint, None);
            }
        }
        sections
    }

    fn extension_lines(&self, insight: &Insight) -> Vec<Line> {
        if insight.extensions.is_empty() && self.extension.is_some() {
            return vec![Line::new(Tone::Faint, "no extension found")];
        }
        let mut lines = Vec::new();
        for (index, extension) in insight.extensions.iter().enumerate() {
            let is_shown = self.shown_extension().is_some_and(|shown| std::ptr::eq(shown, extension));
            lines.push(Line {
                text: format!("{}: {}", links(extension.chains), extension.words),
                tone: if is_shown { Tone::Chosen } else { Tone::Plain },
                action: Some(if is_shown { Action::ToggleGhosts } else { Action::ShowExtension(index) }),
            });
        }
        lines
    }
}

fn chain_lines(insight: &Insight) -> Vec<Line> {
    let result = Line::new(Tone::Strong, format!("{}, {} points", links(insight.chains), insight.score));
    match &insight.trigger {
        Some(trigger) if trigger.is_reachable => {
            vec![result, Line::new(Tone::Plain, format!("trigger: {}", trigger.words))]
        }
        Some(_) => vec![Line::new(Tone::Plain, "no trigger within reach")],
        None if insight.chains > 0 => vec![result, Line::new(Tone::Plain, "pops by itself")],
        None => vec![Line::new(Tone::Plain, "no trigger found")],
    }
}

fn count_line(count: &Count) -> Line {
    match *count {
        Count { solutions, is_searching: true, .. } => Line::new(Tone::Faint, format!("{solutions} so far, counting…")),
        Count { solutions, is_complete: false, .. } => {
            Line::new(Tone::Strong, format!("{solutions} solutions or more"))
        }
        Count { solutions: 0, .. } => Line::new(Tone::Bad, "no solution"),
        Count { solutions: 1, .. } => Line::new(Tone::Good, "exactly 1 solution"),
        Count { solutions, .. } => Line::new(Tone::Strong, format!("{solutions} solutions")),
    }
}
