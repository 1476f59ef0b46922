//! An explanation as text: first the plan, then what can be played, and then what went wrong.

use std::io::{self, Write};

use super::ink::Ink;
use super::panels::{Panel, Panels};
use super::tile::Tile;
use super::walls::Walls;
use crate::chain::frame::Mark;
use crate::chain::order::Order;
use crate::english::counted;
use crate::explain::{Explanation, NearMiss, PlanParts, Suggestion, near_misses};
use crate::game::cell::Cell;
use crate::game::pos::Pos;
use crate::render::style::Style;

/// Entries of each list, in a short report.
const SHORT: usize = 3;
const WIDEST_LINE: usize = 80;

struct Sections<'a> {
    explanation: &'a Explanation,
    style: &'a Style,
    ink: Ink,
    most: usize,
    how_to_try: &'a dyn Fn(&Suggestion) -> String,
    out: &'a mut dyn Write,
}

pub(in crate::render) fn write(
    style: &Style,
    explanation: &Explanation,
    how_to_try: &dyn Fn(&Suggestion) -> String,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (ink, most) = (Ink::new(style.has_color), if style.has_full_lists { usize::MAX } else { SHORT });
    let mut sections = Sections { explanation, style, ink, most, how_to_try, out };
    match explanation.plan() {
        Some(plan) => sections.about_plan(plan)?,
        None => sections.about_chain()?,
    }
    if let Some(place) = explanation.stopped_at() {
        writeln!(sections.out, "The search is bounded, and stopped at {place}.")?;
    }
    Ok(())
}

/// The moment of a field that waits.
fn now(explanation: &Explanation) -> String {
    match explanation.before.1 {
        Some(number @ 1..) => format!("after move {number}"),
        _ => "nothing pops yet".into(),
    }
}

fn verdict(explanation: &Explanation) -> String {
    let (outcome, now) = (explanation.report().outcome(), now(explanation));
    match (explanation.triggers().first(), explanation.before.1) {
        (Some(best), _) if best.is_reachable() => format!("{now}; {best} for {outcome}"),
        (Some(_), _) => format!("{now}; no trigger is within a player's reach"),
        (None, _) if outcome.chains() == 0 && explanation.stopped_at().is_some() => {
            format!("{now}; no trigger was found")
        }
        (None, _) if outcome.chains() == 0 => format!("{now}; no pair fires it, nor three puyos of a colour"),
        (None, Some(number)) => format!("move {} fires {outcome}", number + 1),
        (None, None) => outcome.to_string(),
    }
}

impl Sections<'_> {
    /// The report on the chain as it stands.
    fn about_chain(&mut self) -> io::Result<()> {
        let explanation = self.explanation;
        self.headline(&verdict(explanation))?;
        self.chain_panels()?;
        self.triggers("Triggers")?;
        self.extensions(None)?;
        self.reasons(&explanation.order, explanation.near_misses())?;
        self.mistakes()
    }

    /// The report on a chain that is still being built. What a trigger would fire now is only a misfire,
    /// so its order and its faults are left to the full report.
    fn about_plan(&mut self, extension: &Suggestion) -> io::Result<()> {
        let Explanation { before: (field, _), rules, .. } = self.explanation;
        let plan = PlanParts::new(field, extension, rules);
        let misses = near_misses(&plan.order, rules);
        let links = counted(extension.chains(), "link");
        self.headline(&format!("{}; the plan for {links} needs {}", now(self.explanation), plan.needs()))?;

        let mut row = vec![self.ghost_panel("plan", extension, plan.order.field.highest_row())];
        row.extend(self.order_panels(&plan.order, &misses));
        self.panels(row)?;
        self.heading("Plan", 1, 1)?;
        self.suggestion(extension, &format!("the trigger is {}", plan.trigger_in_words()))?;
        self.reasons(&plan.order, &misses)?;
        self.extensions(Some(extension))?;
        self.triggers("What a trigger fires now")?;
        if self.style.has_full_lists {
            writeln!(self.out)?;
            self.chain_panels()?;
            self.reasons(&self.explanation.order, self.explanation.near_misses())?;
            self.mistakes()?;
        }
        Ok(())
    }

    fn headline(&mut self, words: &str) -> io::Result<()> {
        let name = if self.style.title.is_empty() { String::new() } else { format!("{}: ", self.style.title) };
        let line = name + words;
        let line = if line.chars().count() > WIDEST_LINE { line.replacen("; ", ";\n", 1) } else { line };
        writeln!(self.out, "{}\n", self.ink.strong(line))
    }

    fn chain_panels(&mut self) -> io::Result<()> {
        let (explanation, ink) = (self.explanation, self.ink);
        let start = explanation.field();
        let walls = Walls::new(start, &explanation.rules, start.highest_row());
        let dropped = |pos: Pos| explanation.dropped.contains(&pos).then_some(Mark::Fell);
        let panel = Panel::new("field", &walls, ink, &|pos, cell| Tile::new(cell, dropped(pos)));
        let caption = explanation.dropped.first().map(|_| format!("{} the trigger", ink.symbol(Mark::Fell)));
        let mut row = vec![panel.with_captions(caption)];
        row.extend(self.order_panels(&explanation.order, explanation.near_misses()));
        self.panels(row)
    }

    /// The order of a chain, and what it leaves.
    fn order_panels(&self, order: &Order, misses: &[NearMiss]) -> Vec<Panel> {
        let (start, outcome, mut panels) = (&order.field, order.report.outcome(), Vec::new());
        let walls = |field| Walls::new(field, &self.explanation.rules, start.highest_row());
        if outcome.chains() > 0 {
            panels.push(Panel::order("order", order, walls(start), self.ink));
        }
        if !outcome.field().is_empty() && (outcome.chains() > 0 || !misses.is_empty()) {
            let mut labels = vec![None; start.width() * start.height()];
            for (label, miss) in ('a'..='z').zip(misses).take(self.most) {
                miss.cells().iter().for_each(|&pos| labels[start.index(pos)] = Some(label));
            }
            let draw = |pos: Pos, cell: Cell| match labels[start.index(pos)] {
                Some(label) => Tile::lit(cell, format!("{}{label}", cell.letter())),
                None => Tile::new(cell, None),
            };
            let panel = Panel::new("left over", &walls(outcome.field()), self.ink, &draw);
            panels.push(panel.with_captions(misses.first().map(|_| "a.. one short")));
        }
        panels
    }

    /// The field with an extension's puyos as small letters.
    fn ghost_panel(&self, title: &str, extension: &Suggestion, top: usize) -> Panel {
        let Explanation { before: (field, _), rules, .. } = self.explanation;
        let (changes, trigger) = (extension.changes(), PlanParts::new(field, extension, rules).trigger);
        let draw = |pos: Pos, cell: Cell| match changes.iter().find(|change| change.pos() == pos) {
            Some(change) => Tile::ghost(change.after(), trigger.contains(change)),
            None => Tile::new(cell, None),
        };
        let keys = changes.len() - trigger.len();
        let captions = [
            (keys > 0).then(|| format!("+ {}", counted(keys, "key puyo"))),
            trigger.first().map(|_| format!("{} the trigger", self.ink.symbol(Mark::Fell))),
            (!extension.is_reachable()).then(|| "out of reach".into()),
        ];
        Panel::new(title, &Walls::new(field, rules, top), self.ink, &draw).with_captions(captions.into_iter().flatten())
    }

    fn triggers(&mut self, title: &str) -> io::Result<()> {
        let triggers = self.explanation.triggers();
        let shown = self.choose(triggers.iter(), |shown, next| {
            let repeats = shown.iter().any(|it| (it.chains(), it.score()) == (next.chains(), next.score()));
            // Almost any three puyos make one link, which is no news beside a real chain.
            shown.is_empty() || !repeats && next.chains() > 1 && 2 * next.chains() > shown[0].chains()
        });
        if !shown.is_empty() {
            self.heading(title, shown.len(), triggers.len())?;
        }
        shown.iter().try_for_each(|trigger| self.suggestion(trigger, &trigger.to_string()))
    }

    /// Beside a plan that has been shown, a short report lists only those that make a longer chain.
    fn extensions(&mut self, plan: Option<&Suggestion>) -> io::Result<()> {
        let Explanation { before: (field, _), rules, order, .. } = self.explanation;
        let others = || self.explanation.extensions().iter().filter(|&extension| Some(extension) != plan);
        let to_beat = plan.filter(|_| !self.style.has_full_lists).map_or(0, Suggestion::chains);
        // After the best come one other way to its length, and then cheaper ones.
        let shown = self.choose(others().filter(|it| it.chains() > to_beat), |shown, next| {
            shown.iter().filter(|it| it.chains() == next.chains()).count() <= usize::from(shown.len() == 1)
        });
        if shown.is_empty() && plan.is_some() {
            return Ok(());
        }
        self.heading(if plan.is_some() { "Other plans" } else { "Extensions" }, shown.len(), others().count())?;
        if shown.is_empty() {
            let is_sure = self.explanation.stopped_at().is_none();
            let none = if is_sure { "No five added puyos make a longer chain." } else { "None was found." };
            return writeln!(self.out, "  {none}");
        }
        let shown_plan = plan.map(|plan| PlanParts::new(field, plan, rules));
        for extension in &shown {
            let plan = PlanParts::new(field, extension, rules);
            let growth = plan.growth(field, shown_plan.as_ref().map_or(order, |shown| &shown.order));
            let growth = growth.map(|growth| format!("{growth}; ")).unwrap_or_default();
            self.suggestion(extension, &format!("{growth}needs {}", plan.needs()))?;
        }
        writeln!(self.out)?;

        let rows = shown.iter().flat_map(|it| it.changes()).map(|change| change.pos().row());
        let top = rows.fold(field.highest_row(), usize::max);
        self.panels(shown.iter().map(|it| self.ghost_panel(&counted(it.chains(), "link"), it, top)).collect())
    }

    /// The reachable suggestions that are news, and the best of the others if it beats them all.
    fn choose<'s>(
        &self,
        all: impl Iterator<Item = &'s Suggestion>,
        is_news: fn(&[&Suggestion], &Suggestion) -> bool,
    ) -> Vec<&'s Suggestion> {
        let (reachable, others): (Vec<&Suggestion>, Vec<&Suggestion>) = all.partition(|it| it.is_reachable());
        if self.style.has_full_lists {
            return [reachable, others].concat();
        }
        let mut shown: Vec<&Suggestion> = Vec::new();
        for next in reachable {
            shown.extend((shown.len() < SHORT && is_news(&shown, next)).then_some(next));
        }
        let longest = shown.first().map_or(0, |best| best.chains());
        shown.extend(others.first().filter(|other| other.chains() > longest));
        shown
    }

    fn reasons(&mut self, order: &Order, misses: &[NearMiss]) -> io::Result<()> {
        let (outcome, joint) = (order.report.outcome(), order.joint_links().count());
        let title = if outcome.chains() > 0 {
            format!("Why it stops at {}", outcome.chains())
        } else {
            "Why nothing pops".into()
        };
        self.heading(&title, misses.len().min(self.most) + joint.min(self.most), misses.len() + joint)?;
        if outcome.field().is_empty() {
            writeln!(self.out, "  Nothing is left to pop.")?;
        } else if misses.is_empty() {
            writeln!(self.out, "  No group that is left is one short of popping.")?;
        }
        for (label, miss) in ('a'..='z').chain(std::iter::repeat('-')).zip(misses).take(self.most) {
            writeln!(self.out, "  {} {miss}", self.ink.tile(&Tile::lit(miss.color().into(), format!("({label})"))))?;
        }
        for link in order.joint_links().take(self.most) {
            let (number, groups) = (link.number(), link.groups().len());
            writeln!(
                self.out,
                "  Link {number} pops {groups} groups at once ({link}); in turn, they are {groups} links"
            )?;
        }
        Ok(())
    }

    fn mistakes(&mut self) -> io::Result<()> {
        let is_change = |fix: &&Suggestion| fix.changes()[0].before() != Cell::Empty;
        let changes: Vec<&Suggestion> = self.explanation.fixes().iter().filter(is_change).collect();
        let mut shown = changes.clone();
        if !self.style.has_full_lists {
            shown.retain(|fix| !self.is_buried(fix.changes()[0].pos()));
            shown.truncate(1);
        }
        if !shown.is_empty() {
            self.heading("What went wrong: had one puyo been different", shown.len(), changes.len())?;
        }
        shown.iter().try_for_each(|fix| self.suggestion(fix, &fix.to_string()))
    }

    /// A player can do nothing about a puyo that lies under others. But a field that starts by itself
    /// was typed and not played, so any of its puyos can be changed.
    fn is_buried(&self, pos: Pos) -> bool {
        let (field, moves_played) = &self.explanation.before;
        moves_played.is_some() && pos.row() < field.top(pos.column())
    }

    fn panels(&mut self, row: Vec<Panel>) -> io::Result<()> {
        let mut panels = Panels::new(self.style);
        row.into_iter().try_for_each(|panel| panels.push(panel, self.out))?;
        panels.flush(self.out)
    }

    fn heading(&mut self, title: &str, shown: usize, all: usize) -> io::Result<()> {
        let more = if shown < all { self.ink.faint(format_args!(" ({shown} of {all})")) } else { String::new() };
        writeln!(self.out, "{}{more}", self.ink.strong(title))
    }

    fn suggestion(&mut self, suggestion: &Suggestion, words: &str) -> io::Result<()> {
        let is_barred = !suggestion.is_reachable() && suggestion.changes()[0].before() == Cell::Empty;
        let reach = if is_barred { " (out of reach)" } else { "" };
        let line = format!("  {}, {} points: {words}{reach}", counted(suggestion.chains(), "link"), suggestion.score());
        match (self.how_to_try)(suggestion) {
            how if how.is_empty() => writeln!(self.out, "{line}"),
            how if line.len() + 2 + how.len() <= WIDEST_LINE => writeln!(self.out, "{line}  {}", self.ink.faint(how)),
            how => writeln!(self.out, "{line}\n    {}", self.ink.faint(how)),
        }
    }
}
