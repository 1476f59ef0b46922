//! What a lesson shows without being asked: the ghost of its form, and what was wrong with a move.

use super::Editor;
use crate::app::action::Action;
use crate::app::answer::Spot;
use crate::app::learn::blueprint::Site;
use crate::app::learn::exercise::Aim;
use crate::app::view::{Ghost, Line, Tone};
use crate::chain::replay::field_after;
use crate::words::Message;
use crate::{Cell, Field, Pos, Position, message};

/// A move after which a step is not going to be finished as it was begun.
struct Slip {
    /// How many moves came before it.
    kept: usize,
    reason: Message,
}

impl Editor {
    /// Whether each move is checked as soon as it is made.
    pub(super) fn is_guiding(&self) -> bool {
        let has_moved = self.work().scene().moves().iter().any(|played| played.placement().is_some());
        self.lesson().is_some() && has_moved && self.script().is_none() && !self.is_over()
    }

    /// Whether the coach is asked what was wrong with the last pair of an exercise.
    pub(super) fn wants_reason(&self) -> bool {
        let is_judged = match self.aim() {
            Aim::Goal => self.lesson().is_some(),
            Aim::Place(_) => true,
            Aim::Watch(_) | Aim::Build(_) => false,
        };
        is_judged && (self.is_guiding() || self.is_over()) && !self.is_solved()
    }

    /// Why the coach dislikes the last pair. In a lesson, what only costs time or length is beside the point.
    pub(super) fn coachs_reason(&self) -> Option<(&str, &[Pos])> {
        let ruling = self.ruling().filter(|ruling| ruling.is_about_chain || self.lesson().is_none())?;
        let is_wrong = self.is_over() || self.slip().is_some_and(|slip| self.is_last(&slip));
        (is_wrong && !ruling.reason.is_empty()).then_some((&ruling.reason, &ruling.cells))
    }

    fn slip(&self) -> Option<Slip> {
        let (exercise, moves) = (self.exercise().filter(|_| self.is_guiding())?, self.work().scene().moves());
        if let Some(site) = exercise.site()
            && let kept = site.moves_kept(moves)
            && kept < moves.len()
        {
            return Some(Slip { kept, reason: self.harm_to_form(&site, kept)? });
        }
        let hint = self.hint().filter(|hint| hint.moves_kept < moves.len() && !hint.solution.is_empty())?;
        let reason = match (self.work().fired_by(hint.moves_kept + 1).links, &exercise.aim) {
            (0, _) if self.covers_trigger(hint.moves_kept) => message!("slip.covers"),
            (0, Aim::Goal) => message!("slip.dead-end"),
            (0, _) => message!("slip.no-way"),
            (1, _) => message!("reason.pop"),
            (links, _) => message!("reason.small-chain", links),
        };
        Some(Slip { kept: hint.moves_kept, reason })
    }

    fn harm_to_form(&self, site: &Site, kept: usize) -> Option<Message> {
        let positions = site.positions(self.work().scene().moves());
        let (before, after) = (*positions.get(kept)?, *positions.get(kept + 1)?);
        Some(match self.work().fired_by(kept + 1).links {
            0 if site.is_only_covered(before, after) => message!("slip.covers"),
            0 => message!("slip.breaks"),
            1 => message!("reason.pop"),
            links if links < site.links() => message!("slip.short", links, needed = site.links()),
            links => message!("slip.other-form", links),
        })
    }

    /// Whether the move after so many lands on the cell where one puyo would have fired a chain.
    fn covers_trigger(&self, kept: usize) -> bool {
        let Ok(before) = Position::try_from(&self.field_after(kept)) else { return false };
        let best =
            before.triggers(1).max_by_key(|(_, _, chain)| chain.length()).filter(|(.., chain)| chain.length() > 1);
        best.is_some_and(|(trigger, ..)| self.field_after(kept + 1).get(trigger.pos()) != Some(Cell::Empty))
    }

    fn field_after(&self, moves: usize) -> Field {
        let scene = self.work().scene();
        field_after(scene.field(), &scene.moves()[..moves], scene.rules())
    }

    fn is_last(&self, slip: &Slip) -> bool {
        self.work().scene().moves()[slip.kept + 1..].iter().all(|played| played.placement().is_none())
    }

    pub(super) fn slip_lines(&self) -> Vec<Line> {
        if self.playback.is_some() {
            return Vec::new();
        }
        let Some(slip) = self.slip() else { return self.moved_ghost_lines().unwrap_or_default() };
        let (reason, way_back, action) = if self.is_last(&slip) {
            (slip.reason, message!("choice.undo"), Action::Undo)
        } else {
            let (number, back) = (slip.kept + 1, self.work().scene().moves().len() - slip.kept);
            let reason = message!("slip.earlier", number, reason = slip.reason);
            (reason, message!("slip.go-back", number), Action::Wind(-(back as isize)))
        };
        let mut lines = vec![self.line(Tone::Bad, reason)];
        lines.extend(self.coachs_reason().map(|(reason, _)| self.line(Tone::Plain, reason)));
        lines.dedup_by(|one, other| one.text == other.text);
        lines.push(Line { action: Some(action), ..self.line(Tone::Strong, way_back) });
        lines
    }

    /// A pair beside the ghost is no slip if the form can stand there instead, but the person should know.
    fn moved_ghost_lines(&self) -> Option<Vec<Line>> {
        let has_ghost = matches!(self.aim(), Aim::Build(blueprint) if blueprint.has_ghost);
        let site = self.exercise().filter(|_| has_ghost && self.is_guiding())?.site()?;
        let [.., before, after] = site.positions(self.work().scene().moves())[..] else { return None };
        let undo = Line { action: Some(Action::Undo), ..self.line(Tone::Faint, message!("choice.undo")) };
        (!site.fit(before)?.allows(after)).then(|| vec![self.line(Tone::Plain, message!("slip.ghost-moved")), undo])
    }

    /// The cells of the coach's reason, or else those of a wrong pair.
    pub(super) fn slip_cells(&self) -> Vec<Pos> {
        if let Some((_, cells)) = self.coachs_reason() {
            return cells.to_vec();
        }
        let Some(slip) = self.slip().filter(|slip| self.is_last(slip)) else { return Vec::new() };
        let before = self.field_after(slip.kept);
        let is_new = |&(pos, cell): &(Pos, Cell)| cell.color().is_some() && before.get(pos) == Some(Cell::Empty);
        self.work().field().cells().filter(is_new).map(|(pos, _)| pos).collect()
    }

    /// What the form still needs and, once it stands, its trigger. In a step without a ghost, a hint shows them.
    pub(super) fn form_ghosts(&self) -> Vec<(Spot, Ghost)> {
        let is_shown = matches!(self.aim(), Aim::Build(blueprint) if blueprint.has_ghost || self.hints_given() > 0);
        let Some(site) = self.exercise().filter(|_| is_shown && !self.is_over()).and_then(|it| it.site()) else {
            return Vec::new();
        };
        // After a wrong move the ghost stays where it was, so that the fault can be seen.
        let moves = self.work().scene().moves();
        let position = site.positions(moves)[site.moves_kept(moves)];
        let spots = site.fit(position).map_or(Vec::new(), |fit| fit.spots(position));
        if !spots.is_empty() {
            return spots.into_iter().map(|spot| (spot, Ghost::Form)).collect();
        }
        let trigger = position.triggers(1).find(|(_, _, chain)| chain.length() >= site.links());
        Vec::from_iter(trigger.map(|(trigger, ..)| (Spot::new(trigger.pos(), trigger.color().into()), Ghost::Trigger)))
    }
}
