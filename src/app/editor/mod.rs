//! The editor's state, and which action leads where. Each of the other files has one group of its actions.

mod advising;
mod asking;
mod coaching;
mod ending;
mod guiding;
mod hints;
mod placing;
mod playing;
mod showing;
mod solving;
mod words;

use crate::app::refusal::{Result, ensure};
use crate::message;
use crate::words::{Message, Say};
use crate::{Cell, Color, Field, Flip, Opening, Placement, Pos, Scene};

use super::action::{Action, Destination, Effect, Output, Reply};
use super::answer::Answer;
use super::brushwork;
use super::counsel::Counsel;
use super::deck::Dice;
use super::dialog::Dialog;
use super::history::{History, Id};
use super::keys;
use super::learn::game::Game;
use super::playback::Playback;
use super::progress::{Event, Progress};
use super::question::{Question, Topic};
use super::quiz::Quiz;
use super::record::Record;
use super::shelf::Stored;
use super::source::Source;
use super::work::Work;
use super::workspace::Host;

pub struct Editor {
    history: History,
    cursor: Pos,
    /// What the pointer paints and Insert inserts: the last cell that was painted.
    brush: Cell,
    /// Where the pair in hand is, while pairs are being placed.
    hand: Option<Placement>,
    /// The field before the pair that the last action placed.
    field_before: Option<Field>,
    /// Whether the last action painted, so that a drag goes on with its stroke.
    is_in_stroke: bool,
    playback: Option<Playback>,
    counsel: Counsel,
    /// Whether the chain in the field is explained.
    shows_advice: bool,
    shows_coach: bool,
    /// Whether the coach also shows the moves that it likes less.
    shows_others: bool,
    /// Which of the extensions is shown as ghosts.
    extension: Option<usize>,
    /// What was asked for before the answer that it needs had come. Any other action forgets it.
    pending: Option<(Action, Topic)>,
    /// It is there while exercises are being solved.
    quiz: Option<Quiz>,
    /// It is there in practice, where the field changes only by the pairs that are placed.
    game: Option<Game>,
    /// The place in the history where the game's card was put away.
    played_on: Option<Id>,
    /// How every new deal should begin.
    opening: Option<Opening>,
    dialog: Option<Dialog>,
    message: String,
    /// The text of the work as it was opened or last saved.
    saved: String,
    quits_once_saved: bool,
    dice: Dice,
    effects: Vec<Effect>,
    progress: Progress,
    /// Whether the shelf has yet to take some of the progress.
    has_new_progress: bool,
    now: u64,
    host: Host,
}

impl Editor {
    /// A game opens ready for its next pair, and any other field ready to be painted.
    pub(super) fn building(
        earlier: Vec<Record>,
        mut record: Record,
        opening: Option<Opening>,
        host: Host,
    ) -> Result<Self> {
        let found = record.find_deal();
        record.adopt_rules_of_deal();
        let mut editor = Self {
            history: History::new(&earlier, &record)?,
            cursor: Pos::new(1, 1),
            brush: Color::Red.into(),
            hand: None,
            field_before: None,
            is_in_stroke: false,
            playback: None,
            counsel: Counsel::default(),
            shows_advice: true,
            shows_coach: false,
            shows_others: false,
            extension: None,
            pending: None,
            quiz: None,
            game: None,
            played_on: None,
            opening,
            dialog: None,
            message: String::new(),
            saved: String::new(),
            quits_once_saved: false,
            dice: Dice(host.seed),
            effects: Vec::new(),
            progress: Progress::default(),
            has_new_progress: false,
            now: 0,
            host,
        };
        editor.attempt(|editor| editor.greet(&record.scene, found.map(|deal| message!("deal.found", deal))));
        editor.mark_saved();
        Ok(editor)
    }

    /// Starts with a pair in hand, and with all advice hidden until it is asked for. If the record has
    /// no pairs, they come from a random deal that has the opening.
    pub(super) fn practice(earlier: Vec<Record>, record: Record, opening: Option<Opening>, host: Host) -> Result<Self> {
        let game = Some(Game::of(&record));
        let mut editor = Self { shows_advice: false, game, ..Self::building(earlier, record, opening, host)? };
        editor.take_pair()?;
        editor.adopt_target();
        editor.ask_questions();
        Ok(editor)
    }

    /// What the person has chosen to see goes on to the next piece of work, and so does the file that is edited.
    pub(super) fn take_over_from(&mut self, old: &Self) {
        (self.shows_advice, self.shows_coach, self.brush) = (old.shows_advice, old.shows_coach, old.brush);
        self.saved.clone_from(&old.saved);
        self.ask_questions();
    }

    /// The effects and the progress that have come up since this was last called.
    pub(super) fn take_news(&mut self) -> (Vec<Effect>, Option<Progress>) {
        (std::mem::take(&mut self.effects), std::mem::take(&mut self.has_new_progress).then(|| self.progress.clone()))
    }

    /// Takes all of the progress, to which other work may have added.
    pub(super) fn learn_progress(&mut self, progress: Progress) {
        self.progress = progress;
        self.adopt_target();
        // The rating may now ask for another puzzle.
        self.ask_questions();
    }

    fn add_event(&mut self, event: Event) {
        self.progress.add_event(event);
        self.has_new_progress = true;
    }

    pub(super) fn set_time(&mut self, now: u64) {
        self.now = now;
    }

    fn is_practice(&self) -> bool {
        self.game.is_some()
    }

    pub(super) fn questions(&self) -> Vec<&Question> {
        self.counsel.unanswered()
    }

    /// The actions that a key, a tap or the end of a typed line stands for. Any key skips a chain that is playing.
    pub(super) fn meaning_of(&self, action: &Action) -> Option<Vec<Action>> {
        match (action, &self.dialog) {
            (&Action::Press(key), dialog) => {
                Some(vec![keys::action(key, self.mode(), dialog.as_ref()).unwrap_or(Action::Skip)])
            }
            (&Action::Point { pos, is_drag }, _) => Some(self.point(pos, is_drag)),
            (Action::Reply(Reply::Yes), Some(Dialog::Typing(prompt, line))) => {
                Some(vec![Action::Fill(*prompt, line.clone())])
            }
            _ => None,
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        self.field_before = None;
        if matches!(action, Action::Wake) {
            self.playback.take_if(|playback| !playback.advance());
            return self.effects.extend(self.playback.as_ref().map(Playback::alarm));
        }
        self.message.clear();
        self.pending = None;
        self.is_in_stroke &= matches!(action, Action::GoTo(_) | Action::PaintOn(_));
        // A person who wants to skip a chain may well press the key that drops, and means no more by it.
        let was_playing = self.playback.take().is_some_and(|playback| playback.was_seen);
        if !(was_playing && matches!(action, Action::Place)) {
            self.attempt(|editor| editor.perform(action));
        }
    }

    pub(super) fn hear(&mut self, question: &Question, answer: Answer) {
        self.counsel.hear(question, answer);
        self.note_mistakes();
        self.attempt(Self::receive_puzzle);
        if let Some((action, _)) = self.pending.clone().filter(|&(_, topic)| self.counsel.answer(topic).is_some()) {
            self.act(action);
        }
    }

    fn say(&mut self, message: impl Say) {
        self.message = self.host.words.say(&message);
    }

    pub(super) fn message(&self) -> &str {
        &self.message
    }

    pub(super) fn is_typing(&self) -> bool {
        matches!(self.dialog, Some(Dialog::Typing(..)))
    }

    pub(super) fn opening(&self) -> Option<&Opening> {
        self.opening.as_ref()
    }

    pub(super) fn stored(&self) -> Result<Stored> {
        let earlier = self.history.other_games()?.iter().map(Record::text).collect::<Result<_>>()?;
        let source = Source::new(self.record().text()?);
        let game = self.game.filter(|game| *game != Game::default());
        Ok(Stored { source: Some(source), earlier, game, opening: self.opening.clone(), ..self.stored_run() })
    }

    /// A deal or a run of puzzles with no move yet is not.
    pub(super) fn is_worth_keeping(&self) -> bool {
        match &self.quiz {
            Some(quiz) => self.history.has_moves() || quiz.has_begun(),
            None => self.history.has_moves() || !self.work().field().is_empty(),
        }
    }

    pub fn record(&self) -> Record {
        self.history.record()
    }

    pub fn is_saved(&self) -> bool {
        self.quiz.is_some() || self.record().text().is_ok_and(|text| text == self.saved)
    }

    /// The saved work is gone from where it was stored.
    pub(super) fn mark_unsaved(&mut self) {
        self.saved.clear();
    }

    fn mark_saved(&mut self) {
        self.saved = self.record().text().unwrap_or_default();
    }

    fn work(&self) -> &Work {
        self.history.work()
    }

    /// What goes wrong becomes the message.
    fn attempt(&mut self, act: impl FnOnce(&mut Self) -> Result<()>) {
        if let Err(error) = act(self) {
            self.message = self.host.sentence(&error);
        }
        // Undo may have led to a smaller field.
        self.put_cursor(self.cursor.column(), self.cursor.row());
        self.ask_questions();
    }

    fn perform(&mut self, action: Action) -> Result<()> {
        let Self { cursor, brush, .. } = *self;
        match action {
            Action::Play | Action::Place | Action::Hint if self.script().is_some() => self.watch()?,
            Action::Move(across, _) if self.hand.is_some() => self.shift_pair(across)?,
            Action::Move(across, up) => {
                self.put_cursor(cursor.column().saturating_add_signed(across), cursor.row().saturating_add_signed(up))
            }
            Action::GoTo(pos) if self.hand.is_some() => self.hold_pair_over(pos.column())?,
            Action::GoTo(pos) => self.put_cursor(pos.column(), pos.row()),
            Action::Brush(cell) => self.brush = cell,
            Action::Paint(cell) | Action::PaintOn(cell) => {
                let before = self.history.at();
                self.paint_with(cell, |field| brushwork::paint(field, cursor, cell))?;
                self.is_in_stroke |= self.history.at() != before && self.work().scene().moves().is_empty();
            }
            Action::Drop(cell) => self.paint_with(cell, |field| brushwork::drop_on(field, cursor.column(), cell))?,
            Action::Insert => self.paint(|field| brushwork::insert(field, cursor, brush))?,
            Action::Delete => self.paint(|field| brushwork::delete(field, cursor))?,
            Action::Mirror => self.repaint(self.work().field().flipped(Flip::Horizontal))?,
            Action::SetField(field) => self.repaint(field)?,

            Action::TogglePairs if self.hand.is_some() && !self.is_practice() => self.hand = None,
            Action::TogglePairs => self.take_pair()?,
            Action::Turn { is_clockwise } => self.turn_pair(is_clockwise)?,
            Action::Aim(placement) => self.aim_pair(placement)?,
            Action::Place => self.place_pair()?,
            Action::Restart => self.restart()?,
            Action::Target(target) => self.set_target(target)?,
            Action::PlayOn => self.played_on = Some(self.history.at()),

            Action::Undo => self.travel(History::undo)?,
            Action::Redo => self.travel(History::redo)?,
            Action::Wind(moves) => self.wind(moves)?,
            Action::Visit(id) => self.travel(|history| history.go(id))?,
            Action::Fork(direction) => self.take_fork(direction)?,

            Action::ToggleAdvice if self.is_practice() => self.toggle_coach()?,
            Action::ToggleAdvice => self.toggle_advice(),
            Action::ToggleOthers => (self.shows_coach, self.shows_others) = (true, !self.shows_others),
            Action::ToggleGhosts if self.extension.is_some() => self.extension = None,
            Action::ToggleGhosts => self.show_extension(0),
            Action::ShowExtension(index) => self.show_extension(index),
            Action::ToggleCoach => self.toggle_coach()?,
            Action::PlayPlan => self.play_plan()?,
            Action::Accept if self.is_coaching() => self.follow_coach()?,
            Action::Accept => self.accept()?,
            Action::Play => self.play_chain()?,

            Action::MakeUnique => self.make_unique()?,
            Action::Hint => self.give_hint()?,
            Action::TurnPage(pages) => self.turn_page(pages)?,

            Action::Paste(text) => self.type_text(&text),
            Action::Fill(prompt, line) => self.fill(prompt, &line)?,
            Action::Ask(prompt) => self.ask(prompt),
            Action::Reply(reply) => self.reply(reply)?,
            Action::Save => self.write(Destination { output: Output::Work, name: None, overwrites: false }),
            Action::Share => self.dialog = Some(Dialog::Urls(self.urls()?)),
            Action::Help => self.dialog = Some(Dialog::Help),
            Action::Quit if self.is_saved() => self.effects.push(Effect::Quit),
            Action::Quit => self.dialog = Some(Dialog::Leave),
            // `Skip` has done its work already, and the rest are not about one piece of work.
            _ => {}
        }
        Ok(())
    }

    fn put_cursor(&mut self, column: usize, row: usize) {
        let field = self.work().field();
        self.cursor = Pos::new(column.clamp(1, field.width()), row.clamp(1, field.height()));
    }

    fn paint_with(&mut self, cell: Cell, change: impl FnOnce(&mut Field) -> Result<()>) -> Result<()> {
        if cell != Cell::Empty {
            self.brush = cell;
        }
        self.paint(change)
    }

    fn paint(&mut self, change: impl FnOnce(&mut Field) -> Result<()>) -> Result<()> {
        let mut field = self.work().field().clone();
        change(&mut field)?;
        self.repaint(field)
    }

    /// Replaces the field on the screen.
    fn repaint(&mut self, field: Field) -> Result<()> {
        ensure!(!self.is_practice(), message!("paint.not-in-practice"));
        self.ensure_changeable()?;
        let scene = self.work().scene();
        let (has_moves, is_puzzle) = (!scene.moves().is_empty(), scene.goal().is_some());
        self.hand = None;
        if has_moves && is_puzzle {
            // Painting on a half-solved puzzle would use its pairs up.
            let start = self.work().before_moves()?;
            self.say(message!("paint.pairs-taken-back"));
            let is_known = self.history.work_at(self.history.start())?.is_like(&start);
            return if is_known { self.history.go(self.history.start()) } else { self.history.set_up(start) };
        }
        if has_moves {
            self.say(message!("paint.moves-merged"));
        }
        let work = self.work().with_field(field)?;
        if self.is_in_stroke { self.history.amend(|_| Ok(work)) } else { self.history.set_up(work) }
    }

    /// Gets ready for work that has just been opened. A note on how it was read matters more than other news.
    fn greet(&mut self, scene: &Scene, news: Option<Message>) -> Result<()> {
        if let Some(message) = scene.notes().first().map(Say::message).or(news) {
            self.say(message);
        }
        self.hand = None;
        let has_pairs = !self.work().scene().next_steps().is_empty();
        if has_pairs && scene.goal().is_none() { self.take_pair() } else { Ok(()) }
    }
}
