//! The editor and its advice: what it asks for, and what it does with the answers.

use crate::app::refusal::{OrRefuse, Result, ensure};
use crate::message;
use crate::{Notation, Reader, Scene};

use super::Editor;
use crate::app::action::{Action, Effect};
use crate::app::answer::{Addition, Answer};
use crate::app::learn::exercise::Aim;
use crate::app::question::{Question, Topic};

impl Editor {
    /// Only what is shown, or waited for, is searched for.
    pub(super) fn ask_questions(&mut self) {
        let is_puzzle = self.work().scene().goal().is_some();
        let shown = [
            (Topic::Chain, self.shows_advice),
            (Topic::Coach, self.is_coaching()),
            (Topic::Verdict, self.is_judging() || self.wants_reason()),
            (Topic::Recap, self.wants_recap()),
            (
                Topic::Count,
                is_puzzle && (self.shows_advice || self.shows_coach || self.pending.is_some()) && self.quiz.is_none(),
            ),
            (Topic::Hint, self.hints_given() > 0 || self.is_guiding()),
        ];
        let mut topics: Vec<Topic> =
            shown.into_iter().filter_map(|(topic, is_shown)| is_shown.then_some(topic)).collect();
        topics.extend(self.puzzle_to_make());
        if let Some(&(_, topic)) = self.pending.as_ref().filter(|(_, topic)| !topics.contains(topic)) {
            topics.push(topic);
        }
        let questions = topics
            .into_iter()
            .map(|topic| Question {
                coach: self.host.coach,
                aim: if topic == Topic::Hint { self.aim().clone() } else { Aim::Goal },
                target: self.links_aimed_at(topic),
                ..Question::about(topic, self.work(), self.host.words.language)
            })
            .collect();
        self.counsel.want(questions);
    }

    /// Whether the answer is still to come. If so, the action is done again once it is there.
    pub(super) fn waits_for(&mut self, topic: Topic, action: Action) -> bool {
        let must_wait = self.counsel.answer(topic).is_none();
        if must_wait {
            self.pending = Some((action, topic));
            self.say(message!("advice.searching"));
        }
        must_wait
    }

    /// If any advice is shown, all of it is hidden.
    pub(super) fn toggle_advice(&mut self) {
        self.shows_advice = !self.shows_advice && !self.shows_coach;
        (self.shows_coach, self.extension, self.counsel.last_insight) = (false, None, None);
    }

    pub(super) fn is_coaching(&self) -> bool {
        self.shows_coach && self.held().is_some() && self.is_game() && !self.has_game_ended()
    }

    /// Whether pairs are placed with no goal, so that the coach has something to say.
    pub(super) fn is_game(&self) -> bool {
        self.work().scene().goal().is_none() && !self.is_solving()
    }

    pub(super) fn toggle_coach(&mut self) -> Result<()> {
        if !self.shows_coach && self.hand.is_none() && self.is_game() {
            self.take_pair()?;
        }
        (self.shows_coach, self.extension) = (!self.shows_coach, None);
        // In practice, all advice is the coach's.
        self.shows_advice &= !self.is_practice();
        Ok(())
    }

    pub(super) fn follow_coach(&mut self) -> Result<()> {
        if self.waits_for(Topic::Coach, Action::Accept) {
            return Ok(());
        }
        let best = self.counsel.coaching().and_then(|coaching| coaching.placements.first().copied());
        self.aim_pair(best.or_refuse(message!("advice.none"))?)?;
        self.place_pair()
    }

    pub(super) fn play_plan(&mut self) -> Result<()> {
        ensure!(self.held().is_some() && self.is_game(), message!("advice.needs-pair"));
        self.shows_coach = true;
        if self.waits_for(Topic::Coach, Action::PlayPlan) {
            return Ok(());
        }
        let plan = self.counsel.coaching().map(|coaching| &coaching.plan).filter(|plan| !plan.is_empty());
        let mut scene = Scene::new(self.work().ground(), self.work().rules().clone());
        scene.set_turns(plan.or_refuse(message!("advice.no-plan"))?.clone(), Vec::new())?;
        self.play(message!("advice.plan-title"), &scene)
    }

    fn play(&mut self, title: crate::words::Message, scene: &Scene) -> Result<()> {
        let title = self.host.words.say(&title);
        self.effects.push(Effect::Play { title, text: scene.write(Notation::Full)? });
        Ok(())
    }

    pub(super) fn show_extension(&mut self, index: usize) {
        (self.shows_advice, self.shows_coach, self.extension) = (true, false, Some(index));
    }

    /// The extension that is shown as ghosts. If the field now has fewer, it is the best one.
    pub(super) fn shown_extension(&self) -> Option<&Addition> {
        let extensions = &self.counsel.insight()?.extensions;
        extensions.get(self.extension?).or(extensions.first())
    }

    /// Adds the extension's puyos, but not its trigger, so that the chain goes on waiting.
    pub(super) fn accept(&mut self) -> Result<()> {
        if self.extension.is_none() {
            self.show_extension(0);
            return Ok(());
        }
        if self.waits_for(Topic::Chain, Action::Accept) {
            return Ok(());
        }
        let (quiet, _) = self.shown_extension().or_refuse(message!("advice.no-extension"))?.quiet_and_trigger();
        let field = self.work().field();
        let mut field = if self.work().rules().settles() { field.settled() } else { field.clone() };
        quiet.iter().try_for_each(|spot| field.set(spot.pos(), spot.cell()))?;
        self.extension = Some(0);
        self.repaint(field)
    }

    pub(super) fn make_unique(&mut self) -> Result<()> {
        self.ensure_changeable()?;
        ensure!(self.work().scene().goal().is_some(), message!("author.incomplete"));
        if self.waits_for(Topic::Count, Action::MakeUnique) {
            return Ok(());
        }
        let is_unique = self.counsel.count().is_some_and(|count| count.is_complete && count.solutions == 1);
        ensure!(!is_unique, message!("author.unique-already"));
        if self.waits_for(Topic::Variant, Action::MakeUnique) {
            return Ok(());
        }
        match self.counsel.answer(Topic::Variant).cloned() {
            Some(Answer::Puzzle { text, change }) => {
                let variant = Reader::new().read(&text)?;
                let work = self.work().with_field(variant.field().clone())?.with_pairs(variant.steps(), None)?;
                self.travel(|history| history.set_up(work))?;
                self.say(message!("author.changed", change));
            }
            Some(Answer::Refusal(refusal)) => self.say(refusal),
            _ => {}
        }
        Ok(())
    }

    /// Plays the chain that the last move fired, or the field's own, or that of the best trigger.
    pub(super) fn play_chain(&mut self) -> Result<()> {
        let work = self.work();
        let mut scene = Scene::new(work.field().clone(), work.rules().clone());
        if let Some((number, _)) = work.last_chain() {
            scene = work.scene().clone();
            let moves = scene.moves()[number - 1..].to_vec();
            scene.start_at(number - 1)?;
            scene.set_turns(moves, Vec::new())?;
        } else if crate::simulate(work.field(), work.rules()).chains() == 0 {
            if self.waits_for(Topic::Chain, Action::Play) {
                return Ok(());
            }
            let trigger = self.counsel.insight().and_then(|insight| insight.trigger.as_ref());
            scene.set_turns(trigger.or_refuse(message!("advice.nothing-to-play"))?.moves.clone(), Vec::new())?;
        }
        self.play(message!("advice.chain-title"), &scene)
    }
}
