//! An explanation as text: first the plan, then what can be played, and then what went wrong.

use std::io::{self, Write};

use super::ink::Ink;
use super::panels::{Panel, Panels};
use super::tile::Tile;
use super::walls::Walls;
use crate::chain::frame::Mark;
use crate::chain::order::Order;
use crate::explain::{Explanation, NearMiss, PlanParts, Suggestion, near_misses};
use crate::game::cell::Cell;
use crate::game::pos::Pos;
use crate::message;
use crate::render::style::Style;
use crate::words::{Message, Say, layout};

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
    if let Some(place) = explanation.stopping_place() {
        writeln!(sections.out, "{}", style.say(&message!("report.stopped", place)))?;
    }
    Ok(())
}

/// The moment of a field that waits.
fn now(explanation: &Explanation) -> Message {
    match explanation.before.1 {
        Some(number @ 1..) => message!("report.after-move", number),
        _ => message!("report.waits"),
    }
}

/// The lines at the top of the report on a chain.
fn verdict(explanation: &Explanation) -> Vec<Message> {
    let (outcome, now) = (explanation.report().outcome(), now(explanation));
    match (explanation.triggers().first(), explanation.before.1) {
        (Some(trigger), _) if trigger.is_reachable() => {
            vec![now, message!("report.best-trigger", trigger), message!("report.result", outcome)]
        }
        (Some(_), _) => vec![now, message!("report.no-trigger-in-reach")],
        (None, _) if outcome.chains() == 0 && explanation.stopped_at().is_some() => {
            vec![now, message!("report.no-trigger-found")]
        }
        (None, _) if outcome.chains() == 0 => vec![now, message!("report.no-trigger")],
        (None, Some(number)) => vec![message!("report.move-fires", number = number + 1, outcome)],
        (None, None) => vec![outcome.message()],
    }
}

impl Sections<'_> {
    /// The report on the chain as it stands.
    fn about_chain(&mut self) -> io::Result<()> {
        let explanation = self.explanation;
        self.headline(&verdict(explanation))?;
        self.chain_panels()?;
        self.triggers(&message!("report.triggers"))?;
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
        let promise = message!("report.promise", count = extension.changes().len(), links = extension.chains());
        self.headline(&[now(self.explanation), promise])?;

        let mut row = vec![self.ghost_panel(message!("report.plan-panel"), extension, plan.order.field.highest_row())];
        row.extend(self.order_panels(&plan.order, &misses));
        self.panels(row)?;
        self.heading(&message!("report.plan"), 1, 1)?;
        self.suggestion(extension, &message!("report.needs", needs = plan.needs()))?;
        self.item(&message!("report.trigger-is", trigger = plan.trigger_in_words()))?;
        self.reasons(&plan.order, &misses)?;
        self.extensions(Some(extension))?;
        self.triggers(&message!("report.triggers-now"))?;
        if self.style.has_full_lists {
            writeln!(self.out)?;
            self.chain_panels()?;
            self.reasons(&self.explanation.order, self.explanation.near_misses())?;
            self.mistakes()?;
        }
        Ok(())
    }

    fn headline(&mut self, lines: &[Message]) -> io::Result<()> {
        for (at, line) in lines.iter().enumerate() {
            let line = if at == 0 { self.style.titled(line) } else { self.style.say(line) };
            writeln!(self.out, "{}", self.ink.strong(line))?;
        }
        writeln!(self.out)
    }

    fn chain_panels(&mut self) -> io::Result<()> {
        let (explanation, ink) = (self.explanation, self.ink);
        let start = explanation.field();
        let walls = Walls::new(start, &explanation.rules, start.highest_row());
        let dropped = |pos: Pos| explanation.dropped.contains(&pos).then_some(Mark::Fell);
        let panel = Panel::new(message!("report.field"), &walls, ink, &|pos, cell| Tile::new(cell, dropped(pos)));
        let caption =
            explanation.dropped.first().map(|_| message!("report.trigger-mark", mark = ink.symbol(Mark::Fell)));
        let mut row = vec![panel.with_captions(caption)];
        row.extend(self.order_panels(&explanation.order, explanation.near_misses()));
        self.panels(row)
    }

    /// The order of a chain, and what it leaves.
    fn order_panels(&self, order: &Order, misses: &[NearMiss]) -> Vec<Panel> {
        let (start, outcome, mut panels) = (&order.field, order.report.outcome(), Vec::new());
        let walls = |field| Walls::new(field, &self.explanation.rules, start.highest_row());
        if outcome.chains() > 0 {
            panels.push(Panel::order(message!("order.title"), order, walls(start), self.ink));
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
            let panel = Panel::new(message!("report.left-over"), &walls(outcome.field()), self.ink, &draw);
            panels.push(panel.with_captions(misses.first().map(|_| message!("report.short-mark"))));
        }
        panels
    }

    /// The field with an extension's puyos as small letters.
    fn ghost_panel(&self, title: Message, extension: &Suggestion, top: usize) -> Panel {
        let Explanation { before: (field, _), rules, .. } = self.explanation;
        let (changes, trigger) = (extension.changes(), PlanParts::new(field, extension, rules).trigger);
        let draw = |pos: Pos, cell: Cell| match changes.iter().find(|change| change.pos() == pos) {
            Some(change) => Tile::ghost(change.after(), trigger.contains(change)),
            None => Tile::new(cell, None),
        };
        let keys = changes.len() - trigger.len();
        let captions = [
            (keys > 0).then(|| message!("report.keys-mark", count = keys)),
            trigger.first().map(|_| message!("report.trigger-mark", mark = self.ink.symbol(Mark::Fell))),
            (!extension.is_reachable()).then(|| message!("report.out-of-reach")),
        ];
        Panel::new(title, &Walls::new(field, rules, top), self.ink, &draw).with_captions(captions.into_iter().flatten())
    }

    fn triggers(&mut self, title: &Message) -> io::Result<()> {
        let triggers = self.explanation.triggers();
        let shown = self.choose(triggers.iter(), |shown, next| {
            let repeats = shown.iter().any(|it| (it.chains(), it.score()) == (next.chains(), next.score()));
            // Almost any three puyos make one link, which is no news beside a real chain.
            shown.is_empty() || !repeats && next.chains() > 1 && 2 * next.chains() > shown[0].chains()
        });
        if !shown.is_empty() {
            self.heading(title, shown.len(), triggers.len())?;
        }
        shown.iter().try_for_each(|trigger| self.suggestion(trigger, &trigger.message()))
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
        let title = if plan.is_some() { message!("report.other-plans") } else { message!("report.extensions") };
        self.heading(&title, shown.len(), others().count())?;
        if shown.is_empty() {
            let is_sure = self.explanation.stopped_at().is_none();
            let none = if is_sure { message!("report.no-extension") } else { message!("report.none-found") };
            return self.item(&none);
        }
        let shown_plan = plan.map(|plan| PlanParts::new(field, plan, rules));
        for extension in &shown {
            let plan = PlanParts::new(field, extension, rules);
            let growth = plan.growth(field, shown_plan.as_ref().map_or(order, |shown| &shown.order));
            let words = match growth {
                Some(growth) => message!("report.grows", growth, needs = plan.needs()),
                None => message!("report.needs", needs = plan.needs()),
            };
            self.suggestion(extension, &words)?;
        }
        writeln!(self.out)?;

        let rows = shown.iter().flat_map(|it| it.changes()).map(|change| change.pos().row());
        let top = rows.fold(field.highest_row(), usize::max);
        self.panels(
            shown.iter().map(|it| self.ghost_panel(message!("report.chain", links = it.chains()), it, top)).collect(),
        )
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
            message!("report.why-it-stops", links = outcome.chains())
        } else {
            message!("report.why-nothing")
        };
        self.heading(&title, misses.len().min(self.most) + joint.min(self.most), misses.len() + joint)?;
        if outcome.field().is_empty() {
            self.item(&message!("report.nothing-left"))?;
        } else if misses.is_empty() {
            self.item(&message!("report.no-near-miss"))?;
        }
        for (label, miss) in ('a'..='z').chain(std::iter::repeat('-')).zip(misses).take(self.most) {
            let label = self.ink.tile(&Tile::lit(miss.color().into(), format!("({label})")));
            writeln!(self.out, "  {label} {}", self.style.say(miss))?;
        }
        for link in order.joint_links().take(self.most) {
            self.item(&message!(
                "report.joint-link",
                number = link.number(),
                count = link.groups().len(),
                groups = link
            ))?;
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
            self.heading(&message!("report.fixes"), shown.len(), changes.len())?;
        }
        shown.iter().try_for_each(|fix| self.suggestion(fix, &fix.message()))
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

    fn heading(&mut self, title: &Message, shown: usize, all: usize) -> io::Result<()> {
        write!(self.out, "{}", self.ink.strong(self.style.say(title)))?;
        if shown < all {
            write!(self.out, " {}", self.ink.faint(self.style.say(&message!("report.shown", shown, all))))?;
        }
        writeln!(self.out)
    }

    /// A sentence under a heading.
    fn item(&mut self, words: &Message) -> io::Result<()> {
        let lines = layout::wrapped(&self.style.say(words), WIDEST_LINE - 2);
        lines.iter().try_for_each(|line| writeln!(self.out, "  {line}"))
    }

    fn suggestion(&mut self, suggestion: &Suggestion, words: &Message) -> io::Result<()> {
        let (links, score) = (suggestion.chains(), suggestion.score());
        let line = if !suggestion.is_reachable() && suggestion.changes()[0].before() == Cell::Empty {
            message!("report.barred-suggestion", links, score, words)
        } else {
            message!("report.suggestion", links, score, words)
        };
        let line = format!("  {}", self.style.say(&line));
        match (self.how_to_try)(suggestion) {
            how if how.is_empty() => writeln!(self.out, "{line}"),
            how if layout::width(&line) + 2 + layout::width(&how) <= WIDEST_LINE => {
                writeln!(self.out, "{line}  {}", self.ink.faint(how))
            }
            how => writeln!(self.out, "{line}\n    {}", self.ink.faint(how)),
        }
    }
}
