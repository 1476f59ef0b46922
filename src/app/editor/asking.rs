//! Questions to the person, and saving, which may need some.

use super::Editor;
use crate::app::action::{Destination, Effect, Output, Prompt, Reply, Written};
use crate::app::codes::spaced;
use crate::app::dialog::{Dialog, Urls};
use crate::app::refusal::{OrRefuse, Result, ensure};
use crate::message;
use crate::{Goal, Step};

impl Editor {
    pub(super) fn ask(&mut self, prompt: Prompt) {
        let scene = self.work().scene();
        let line = match prompt {
            Prompt::Pairs if scene.goal().is_some() => spaced(&scene.steps()),
            Prompt::Pairs => spaced(scene.next_steps()),
            Prompt::Goal => scene.goal().map(Goal::text).unwrap_or_default(),
            _ => String::new(),
        };
        self.dialog = Some(Dialog::Typing(prompt, line));
    }

    pub(super) fn type_text(&mut self, text: &str) {
        if let Some(Dialog::Typing(_, line)) = &mut self.dialog {
            line.push_str(&text.trim_end_matches(['\r', '\n']).replace(char::is_control, " "));
        }
    }

    pub(super) fn reply(&mut self, reply: Reply) -> Result<()> {
        let Some(dialog) = self.dialog.take() else { return Ok(()) };
        match (dialog, reply) {
            (Dialog::Typing(prompt, mut line), Reply::Type(_) | Reply::Backspace | Reply::ClearLine) => {
                match reply {
                    Reply::Type(letter) => line.push(letter),
                    Reply::Backspace => drop(line.pop()),
                    _ => line.clear(),
                }
                self.dialog = Some(Dialog::Typing(prompt, line));
            }
            (Dialog::Overwrite(_, destination), Reply::Yes) => {
                self.write(Destination { overwrites: true, ..destination })
            }
            (Dialog::Overwrite(_, destination), Reply::OtherName) => self.ask(Prompt::File(destination.output)),
            (Dialog::Leave, Reply::Yes) => {
                self.quits_once_saved = true;
                self.write(Destination { output: Output::Work, name: None, overwrites: false });
            }
            (Dialog::Leave, Reply::No) => self.effects.push(Effect::Quit),
            _ => self.quits_once_saved = false,
        }
        Ok(())
    }

    /// A line that is refused stays open, to be mended.
    pub(super) fn fill(&mut self, prompt: Prompt, line: &str) -> Result<()> {
        self.answer(prompt, line.trim())?;
        self.dialog = None;
        Ok(())
    }

    fn answer(&mut self, prompt: Prompt, line: &str) -> Result<()> {
        match prompt {
            Prompt::Pairs => {
                self.ensure_changeable()?;
                // A puzzle's pairs are replaced as a whole, the played ones too.
                let is_puzzle = self.work().scene().goal().is_some();
                let before = if is_puzzle { self.work().before_moves()? } else { self.work().clone() };
                let work = before.with_pairs(Step::parse_all(line)?, None)?;
                self.travel(|history| history.set_up(work))
            }
            Prompt::Goal => {
                self.ensure_changeable()?;
                let work = self.work().with_goal(if line.is_empty() { None } else { Some(line.parse()?) })?;
                self.travel(|history| history.set_up(work))
            }
            Prompt::Move => self.go_to_move(line.parse().ok().or_refuse(message!("prompt.bad-move"))?),
            // A deal is new work, which the app starts.
            Prompt::Deal => Ok(()),
            Prompt::File(output) => {
                ensure!(!line.is_empty(), message!("save.needs-name"));
                self.write(Destination { output, name: Some(line.into()), overwrites: false });
                Ok(())
            }
        }
    }

    pub(super) fn write(&mut self, destination: Destination) {
        self.effects.push(Effect::Write { destination });
    }

    /// Takes the result of an [`Effect::Write`].
    pub(in crate::app) fn written(&mut self, destination: Destination, written: Written) {
        match written {
            Written::Done if destination.output == Output::Picture => {
                self.say(message!("save.wrote", name = destination.name.unwrap_or_default()))
            }
            Written::Done => {
                self.mark_saved();
                self.say(message!("save.done"));
                self.effects.extend(self.quits_once_saved.then_some(Effect::Quit));
            }
            Written::NeedsName => self.ask(Prompt::File(destination.output)),
            Written::Objection(objection) => self.dialog = Some(Dialog::Overwrite(objection, destination)),
            Written::Failed(reason) => {
                self.quits_once_saved = false;
                self.say(reason);
            }
        }
    }

    pub fn urls(&self) -> Result<Urls> {
        let scene = self.work().scene();
        let with_moves = if scene.moves().is_empty() { None } else { Some(scene.url()?) };
        Ok(Urls { without_moves: self.work().before_moves()?.scene().url()?, with_moves })
    }

    /// The URL to give to others: a game with its moves, and a puzzle without its answer.
    pub fn url(&self) -> Result<String> {
        let Urls { without_moves, with_moves } = self.urls()?;
        Ok(with_moves.filter(|_| self.work().scene().goal().is_none()).unwrap_or(without_moves))
    }
}
