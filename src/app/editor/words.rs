//! The words beside the field.

use crate::message;
use crate::words::{Message, Say};
use crate::{Move, Placement};

use super::Editor;
use crate::app::action::Action;
use crate::app::answer::{Answer, Count, Insight};
use crate::app::board::Icon;
use crate::app::codes::spaced;
use crate::app::question::Topic;
use crate::app::view::{Line, Section, SectionKind, Tone};

impl Editor {
    pub(super) fn sections(&self) -> Vec<Section> {
        let status_title = match self.lesson() {
            Some(_) => message!("section.lesson"),
            None if self.is_game() => message!("section.game"),
            None => message!("section.puzzle"),
        };
        let mut sections = vec![
            Section { kind: SectionKind::Status, ..self.section(status_title, self.status_lines()) },
            self.section(message!("section.solutions"), self.puzzle_lines()),
            self.section(message!("section.verdict"), self.slip_lines()),
            self.section(message!("section.hint"), self.hint_lines()),
        ];
        if self.is_judging() && self.playback.is_none() {
            sections.push(self.section(message!("section.verdict"), self.verdict_lines()));
        }
        if self.is_coaching() && self.playback.is_none() {
            // A fault in the last move matters more than the next move.
            let is_faulted = self.ruling().is_some_and(|ruling| ruling.better.is_some());
            let kind = if is_faulted { SectionKind::Background } else { SectionKind::Advice };
            sections.push(Section { kind, ..self.section(message!("section.coach"), self.coach_lines()) });
        }
        if self.shows_advice && !self.work().field().is_empty() {
            sections.extend(self.chain_sections());
        }
        sections.retain(|section| !section.lines.is_empty());
        sections
    }

    fn section(&self, title: Message, lines: Vec<Line>) -> Section {
        Section { kind: SectionKind::Advice, title: self.host.words.say(&title), lines }
    }

    pub(super) fn line(&self, tone: Tone, what: impl Say) -> Line {
        self.line_with(tone, what, [])
    }

    /// A line that names the placements of these moves.
    pub(super) fn line_with(&self, tone: Tone, what: impl Say, moves: impl IntoIterator<Item = Move>) -> Line {
        let icons = moves.into_iter().map(|played| Icon::of_move(&played, self.host.words)).collect();
        Line { text: self.host.words.say(&what), tone, action: None, icons }
    }

    fn status_lines(&self) -> Vec<Line> {
        let mut lines = Vec::from_iter(self.task().map(|task| self.line(Tone::Strong, &task.text)));
        if let Some(card) = self.card() {
            lines.push(self.line(if card.is_success { Tone::Good } else { Tone::Bad }, &card.title));
            lines.extend(card.lines.iter().map(|line| self.line(Tone::Plain, line)));
        }
        lines.extend(self.game_lines());
        lines
    }

    fn game_lines(&self) -> Vec<Line> {
        let (work, mut lines) = (self.work(), Vec::new());
        if let Some(frame) = self.playback.as_ref().map(|playback| playback.frame()) {
            let text = match frame.link() {
                Some(link) => message!("game.link", number = link.number(), score = frame.score()),
                None => message!("game.score", score = frame.score()),
            };
            return vec![self.line(Tone::Strong, text)];
        }
        if let Some((place, pair)) =
            self.held().zip(work.pair()).filter(|_| self.lesson().is_none() && !self.has_game_ended())
        {
            let number = work.scene().moves().len() + 1;
            let text = match work.preview(place).filter(|_| self.shows_advice) {
                Some((_, links @ 1..)) => message!("game.would-fire", number, pair, place, links),
                _ => message!("game.in-hand", number, pair, place),
            };
            lines.push(self.line(Tone::Plain, text));
        }
        if let Some((number, fired)) = work.last_chain() {
            let text = message!("game.fired", number, links = fired.links, score = fired.score);
            lines.push(self.line(Tone::Strong, text));
        }
        if self.hand.is_some() && self.is_game() && work.pair().is_none() {
            lines.push(self.line(Tone::Faint, message!("game.no-pair")));
        }
        lines
    }

    fn puzzle_lines(&self) -> Vec<Line> {
        let (scene, mut lines) = (self.work().scene(), Vec::new());
        if self.awaits_puzzle() {
            lines.push(match self.puzzle_to_make().and_then(|topic| self.counsel.answer(topic)) {
                Some(Answer::Refusal(refusal)) => self.line(Tone::Bad, refusal),
                _ => self.line(Tone::Faint, message!("quiz.making")),
            });
        }
        if scene.goal().is_some() && self.shows_advice {
            lines.push(match self.counsel.answer(Topic::Count) {
                Some(Answer::Count(count)) => self.count_line(count),
                Some(Answer::Refusal(refusal)) => self.line(Tone::Faint, refusal),
                _ => self.line(Tone::Faint, message!("author.counting")),
            });
        }
        if let Some(count) = self.counsel.count().filter(|count| self.shows_coach && count.solutions > 0) {
            let placements: Vec<Placement> = count.first.iter().filter_map(Move::placement).collect();
            let pairs = count.first.iter().filter(|played| played.placement().is_some()).cloned();
            lines.push(self.line_with(Tone::Plain, message!("author.example", places = spaced(&placements)), pairs));
        }
        lines
    }

    fn chain_sections(&self) -> Vec<Section> {
        let Some(insight) = self.counsel.insight().or(self.counsel.last_insight.as_deref()) else {
            let thinking = self.line(Tone::Faint, message!("advice.thinking"));
            return vec![self.section(message!("section.chain"), vec![thinking])];
        };
        let stops = insight.near_misses.iter().map(|miss| self.line(Tone::Plain, miss));
        let mut sections = vec![
            self.section(message!("section.chain"), self.chain_lines(insight)),
            self.section(message!("section.extensions"), self.extension_lines(insight)),
            self.section(message!("section.stops"), stops.filter(|_| insight.chains > 0).collect()),
        ];
        sections[2].kind = SectionKind::Background;
        if self.extension.is_none() {
            sections[1].kind = SectionKind::Background;
        }
        if self.counsel.insight().is_none() {
            sections[0].title = self.host.words.say(&message!("section.old-chain"));
            for line in sections.iter_mut().flat_map(|section| &mut section.lines) {
                (line.tone, line.action) = (Tone::Faint, None);
            }
        }
        sections
    }

    fn extension_lines(&self, insight: &Insight) -> Vec<Line> {
        if insight.extensions.is_empty() && self.extension.is_some() {
            return vec![self.line(Tone::Faint, message!("advice.no-extension"))];
        }
        let mut lines = Vec::new();
        for (index, extension) in insight.extensions.iter().enumerate() {
            let is_shown = self.shown_extension().is_some_and(|shown| std::ptr::eq(shown, extension));
            let (count, links) = (extension.spots.len(), extension.chains);
            let text = message!("advice.extension", rank = index + 1, count, links);
            let (tone, action) = if is_shown {
                (Tone::Chosen, Action::ToggleGhosts)
            } else {
                (Tone::Plain, Action::ShowExtension(index))
            };
            lines.push(Line { action: Some(action), ..self.line(tone, text) });
        }
        lines
    }

    fn chain_lines(&self, insight: &Insight) -> Vec<Line> {
        let result = self.line(Tone::Strong, message!("advice.result", links = insight.chains, score = insight.score));
        match &insight.trigger {
            Some(trigger) if trigger.is_reachable => {
                vec![result, self.line(Tone::Plain, message!("advice.trigger", trigger = trigger.words))]
            }
            Some(_) => vec![self.line(Tone::Plain, message!("advice.trigger-out-of-reach"))],
            None if insight.chains > 0 => vec![result, self.line(Tone::Plain, message!("advice.pops-by-itself"))],
            None => vec![self.line(Tone::Plain, message!("advice.no-trigger"))],
        }
    }

    fn count_line(&self, count: &Count) -> Line {
        match *count {
            Count { solutions, is_searching: true, .. } => self.line(Tone::Faint, message!("author.so-far", solutions)),
            Count { solutions, is_complete: false, .. } => self.line(Tone::Strong, message!("author.many", solutions)),
            Count { solutions: 0, .. } => self.line(Tone::Bad, message!("author.none")),
            Count { solutions: 1, .. } => self.line(Tone::Good, message!("author.one")),
            Count { solutions, .. } => self.line(Tone::Strong, message!("author.some", solutions)),
        }
    }
}
