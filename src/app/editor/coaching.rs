//! The coach beside the field: its verdict on the last pair, and its move for the next.

use super::Editor;
use crate::app::action::Action;
use crate::app::answer::{Answer, Ruling};
use crate::app::codes::place_of;
use crate::app::question::Topic;
use crate::app::view::{Line, Tone};
use crate::{Move, Pos, message};

impl Editor {
    /// Whether the last pair that was placed is to be judged.
    pub(super) fn is_judging(&self) -> bool {
        let scene = self.work().scene();
        self.shows_coach && self.is_game() && scene.moves().iter().any(|played| played.placement().is_some())
    }

    pub(super) fn ruling(&self) -> Option<&Ruling> {
        if let Answer::Verdict(ruling) = self.counsel.answer(Topic::Verdict)? { Some(ruling) } else { None }
    }

    /// The cells that show the last pair's fault, for as long as they are still where it left them.
    pub(super) fn faulty_cells(&self) -> Vec<Pos> {
        if matches!(self.work().scene().moves().last(), Some(Move::Nuisance { .. }))
            || self.work().last_chain().is_some()
        {
            return Vec::new();
        }
        if self.is_solving() {
            self.slip_cells()
        } else {
            self.ruling().map_or(Vec::new(), |ruling| ruling.cells.clone())
        }
    }

    pub(super) fn verdict_lines(&self) -> Vec<Line> {
        let Some(ruling) = self.ruling() else {
            let is_awaited = self.counsel.answer(Topic::Verdict).is_none();
            return Vec::from_iter(is_awaited.then(|| self.line(Tone::Faint, message!("advice.thinking"))));
        };
        let Some(better) = &ruling.better else { return vec![self.line(Tone::Good, &ruling.grade)] };
        let tone = if ruling.is_mistake { Tone::Bad } else { Tone::Strong };
        let mut lines = vec![self.line(tone, &ruling.grade), self.line(Tone::Plain, &ruling.reason)];
        lines.push(self.line_with(Tone::Plain, message!("advice.better", place = place_of(better)), [better.clone()]));
        lines.push(Line { action: Some(Action::Undo), ..self.line(Tone::Faint, message!("advice.try-again")) });
        lines
    }

    pub(super) fn coach_lines(&self) -> Vec<Line> {
        let coaching = match self.counsel.answer(Topic::Coach) {
            Some(Answer::Coach(coaching)) => coaching,
            Some(Answer::Refusal(refusal)) => return vec![self.line(Tone::Faint, refusal)],
            _ => return vec![self.line(Tone::Faint, message!("advice.thinking"))],
        };
        let mut lines = Vec::new();
        for (rank, (place, reason)) in (1usize..).zip(self.advised().iter().zip(&coaching.reasons)) {
            let tone = if self.hand == Some(*place) { Tone::Chosen } else { Tone::Plain };
            let played = self.work().pair().map(|pair| pair.at(*place));
            let line = self.line_with(tone, message!("advice.ranked", rank, place, reason), played);
            lines.push(Line { action: Some(Action::Aim(*place)), ..line });
        }
        let others = if self.shows_others { message!("advice.hide-others") } else { message!("advice.show-others") };
        lines.push(Line { action: Some(Action::ToggleOthers), ..self.line(Tone::Faint, others) });
        if !coaching.plan.is_empty() {
            lines.push(Line { action: Some(Action::PlayPlan), ..self.line(Tone::Faint, message!("advice.see-plan")) });
        }
        lines
    }

    /// The coach's placements that are shown: its choice, and the next best on request.
    pub(super) fn advised(&self) -> &[crate::Placement] {
        let all = self.counsel.coaching().map_or(&[][..], |coaching| &coaching.placements);
        if self.shows_others { all } else { &all[..all.len().min(1)] }
    }
}
