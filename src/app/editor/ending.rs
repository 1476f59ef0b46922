//! What the person is to do, how far they have come, and how it ended.

use super::Editor;
use crate::app::action::Action;
use crate::app::shelf::Screen;
use crate::app::view::{Card, Choice, Tally, Task};
use crate::words::Message;
use crate::{Verdict, VerdictKind, message};

/// What each icon of the nuisance tray stands for.
const TRAY_ICONS: [u64; 6] = [720, 360, 180, 30, 6, 1];

impl Editor {
    pub(super) fn task(&self) -> Option<Task> {
        let goal = self.work().scene().goal()?;
        Some(Task { text: self.host.words.say(&message!("quiz.goal", goal)), progress: None })
    }

    /// While a chain plays, the tally counts only as far as that has come.
    pub(super) fn tally(&self) -> Tally {
        let (work, last) = (self.work(), self.work().last_chain().map(|(_, fired)| fired).unwrap_or_default());
        let Some(playback) = &self.playback else {
            return Tally { score: work.score(), links: last.links, tray: tray(last.nuisance) };
        };
        let frame = playback.frame();
        let links = frame.link().map_or(0, |link| link.number());
        Tally { score: playback.score_before + frame.score(), links, tray: tray(frame.nuisance()) }
    }

    pub(super) fn card(&self) -> Option<Card> {
        let work = self.work();
        if self.playback.is_some() {
            return None;
        }
        if let Some(verdict) = work.scene().verdict() {
            return self.puzzle_card(&verdict);
        }
        (self.hand.is_some() && work.is_lost()).then(|| {
            let result = message!("game.result", links = work.longest_chain(), score = work.score());
            let choices = vec![
                self.choice(message!("choice.review"), Action::TakeTo(Screen::Review)),
                self.choice(message!("choice.new-deal"), Action::NewDeal),
                self.choice(message!("choice.undo"), Action::Undo),
            ];
            let (title, lines) = (self.host.words.say(&message!("game.over")), vec![self.host.words.say(&result)]);
            Card { title, is_success: false, lines, choices }
        })
    }

    fn puzzle_card(&self, verdict: &Verdict) -> Option<Card> {
        let again = self.choice(message!("choice.again"), Action::Restart);
        let (title, choices) = if verdict.is_solved() {
            let next = self.is_solving().then(|| self.choice(message!("choice.next"), Action::TurnPage(1)));
            (message!("quiz.solved"), next.into_iter().chain([again]).collect())
        } else if verdict.kind() != VerdictKind::PairsLeft && !self.work().scene().moves().is_empty() {
            (message!("quiz.missed", verdict), vec![again, self.choice(message!("choice.undo"), Action::Undo)])
        } else {
            return None;
        };
        Some(Card { title: self.host.words.say(&title), is_success: verdict.is_solved(), lines: Vec::new(), choices })
    }

    fn choice(&self, label: Message, action: Action) -> Choice {
        Choice { label: self.host.words.say(&label), action, board: None }
    }
}

/// The largest icons come first, and the tray has room for one over each column.
fn tray(mut nuisance: u64) -> Vec<u64> {
    let icons = std::iter::from_fn(|| {
        let worth = TRAY_ICONS.into_iter().find(|&worth| worth <= nuisance)?;
        nuisance -= worth;
        Some(worth)
    });
    icons.take(6).collect()
}
