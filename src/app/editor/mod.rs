//! The editor's state, and which action leads where. Each of the other files has one group of its actions.

mod advising;
mod asking;
mod hints;
mod placing;
mod showing;
mod solving;
mod words;

use anyhow::{Context, Result, ensure};
use puyo::{Cell, Color, Field, Flip, Opening, Placement, Pos, Reader, Scene, Setting};

use super::action::{Action, Destination, Effect, Output, Ticket};
use super::answer::Answer;
use super::brushwork;
use super::counsel::Counsel;
use super::deck::Dice;
use super::dialog::Dialog;
use super::history::History;
use super::keys::{self, Key, KeyGroup};
use super::playback::Playback;
use super::question::Topic;
use super::quiz::Quiz;
use super::record::Record;
use super::work::Work;

/// What the editor needs to know of the program that it is in.
#[derive(Clone, Copy)]
pub struct Host {
    /// Everything that looks random follows from this.
    pub seed: u64,
    /// How the program calls a setting that a note or an error suggests.
    pub word: fn(&Setting) -> String,
}

pub struct Editor {
    history: History,
    cursor: Pos,
    /// What the pointer paints and Insert inserts: the last cell that was painted.
    brush: Cell,
    /// Where the pair in hand is, while pairs are being placed.
    hand: Option<Placement>,
    playback: Option<Playback>,
    counsel: Counsel,
    /// Whether the chain in the field is explained.
    shows_advice: bool,
    shows_coach: bool,
    /// Which of the extensions is shown as ghosts.
    extension: Option<usize>,
    /// What was asked for before the answer that it needs had come. Any other action forgets it.
    pending: Option<(Action, Topic)>,
    /// It is there while puzzles are being solved.
    pub quiz: Option<Quiz>,
    /// In practice, the field changes only by the pairs that are placed.
    is_practice: bool,
    /// How every new deal should begin.
    opening: Option<Opening>,
    dialog: Option<Dialog>,
    message: String,
    /// The text of the work as it was opened or last saved.
    saved: String,
    quits_once_saved: bool,
    dice: Dice,
    effects: Vec<Effect>,
    host: Host,
}

impl Editor {
    /// A game opens ready for its next pair, and any other field ready to be painted.
    pub fn new(mut record: Record, host: Host) -> Result<Self> {
        let found = record.find_deal();
        record.adopt_rules_of_deal();
        let mut editor = Self {
            history: History::new(&record)?,
            cursor: Pos::new(1, 1),
            brush: Color::Red.into(),
            hand: None,
            playback: None,
            counsel: Counsel::default(),
            shows_advice: true,
            shows_coach: false,
            extension: None,
            pending: None,
            quiz: None,
            is_practice: false,
            opening: None,
            dialog: None,
            message: String::new(),
            saved: String::new(),
            quits_once_saved: false,
            dice: Dice(host.seed),
            effects: Vec::new(),
            host,
        };
        editor
            .attempt(|editor| editor.greet(&record.scene, found.map(|deal| format!("these are the pairs of {deal}"))));
        editor.mark_saved();
        Ok(editor)
    }

    /// Starts with a pair in hand, and with all advice hidden until it is asked for. If the record has
    /// no pairs, they come from a random deal that has the opening.
    pub fn practice(record: Record, opening: Option<Opening>, host: Host) -> Result<Self> {
        let mut editor = Self { shows_advice: false, is_practice: true, opening, ..Self::new(record, host)? };
        editor.take_pair()?;
        editor.ask_questions();
        Ok(editor)
    }

    /// What the front end should do now. It asks after every call that changes the editor.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let searches = self.counsel.take_effects();
        self.effects.drain(..).chain(searches).collect()
    }

    /// Returns whether the key meant anything. Any key skips a chain that is playing.
    pub fn press(&mut self, key: Key) -> bool {
        let action = keys::action(key, self.mode(), self.dialog.as_ref());
        let has_meaning = action.is_some();
        self.act(action.unwrap_or(Action::Skip));
        has_meaning
    }

    pub fn key_groups(&self) -> &'static [KeyGroup] {
        keys::groups(self.mode())
    }

    pub fn act(&mut self, action: Action) {
        self.message.clear();
        self.pending = None;
        // A person who wants to skip a chain may well press the key that drops, and means no more by it.
        let only_skips = self.playback.take().is_some_and(|playback| playback.was_seen) && action == Action::Place;
        if !only_skips {
            self.attempt(|editor| editor.perform(action));
        }
    }

    /// Takes an answer to a question that an [`Effect::Ask`] put.
    pub fn hear(&mut self, ticket: Ticket, answer: Answer) {
        self.counsel.hear(ticket, answer);
        self.attempt(Self::receive_puzzle);
        if let Some((action, _)) = self.pending.clone().filter(|&(_, topic)| self.counsel.answer(topic).is_some()) {
            self.act(action);
        }
    }

    /// The time that an [`Effect::Wake`] asked for has come.
    pub fn wake(&mut self) {
        self.playback.take_if(|playback| !playback.advance());
        self.effects.extend(self.playback.as_ref().map(|playback| Effect::Wake(playback.delay())));
    }

    pub fn say(&mut self, message: impl Into<String>) {
        self.message = message.into();
    }

    pub fn record(&self) -> Record {
        self.history.record()
    }

    pub fn is_saved(&self) -> bool {
        self.quiz.is_some() || self.record().text().is_ok_and(|text| text == self.saved)
    }

    /// The saved work is gone from where it was stored.
    pub fn mark_unsaved(&mut self) {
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
            let help = error.downcast_ref::<puyo::Error>().and_then(|error| error.help_worded(self.host.word));
            self.message = help.map_or_else(|| format!("{error:#}"), |help| format!("{error:#}; {help}"));
        }
        // Undo may have led to a smaller field.
        self.put_cursor(self.cursor.column(), self.cursor.row());
        self.ask_questions();
    }

    fn perform(&mut self, action: Action) -> Result<()> {
        let Self { cursor, brush, .. } = *self;
        match action {
            Action::Move(across, _) if self.hand.is_some() => self.shift_pair(across)?,
            Action::Move(across, up) => {
                self.put_cursor(cursor.column().saturating_add_signed(across), cursor.row().saturating_add_signed(up))
            }
            Action::GoTo(pos) if self.hand.is_some() => self.hold_pair_over(pos.column())?,
            Action::GoTo(pos) => self.put_cursor(pos.column(), pos.row()),
            Action::Brush(cell) => self.brush = cell,
            Action::Paint(cell) => self.paint_with(cell, |field| brushwork::paint(field, cursor, cell))?,
            Action::Drop(cell) => self.paint_with(cell, |field| brushwork::drop_on(field, cursor.column(), cell))?,
            Action::Insert => self.paint(|field| brushwork::insert(field, cursor, brush))?,
            Action::Delete => self.paint(|field| brushwork::delete(field, cursor))?,
            Action::Mirror => self.repaint(self.work().field().flipped(Flip::Horizontal))?,
            Action::SetField(field) => self.repaint(field)?,

            Action::TogglePairs if self.hand.is_some() && !self.is_practice => self.hand = None,
            Action::TogglePairs => self.take_pair()?,
            Action::Turn { is_clockwise } => self.turn_pair(is_clockwise)?,
            Action::Aim(placement) => self.aim_pair(placement)?,
            Action::Place => self.place_pair()?,
            Action::Restart => self.restart()?,
            Action::NewDeal => self.start_deal("")?,

            Action::Undo => self.travel(History::undo)?,
            Action::Redo => self.travel(History::redo)?,
            Action::Wind(moves) => self.wind(moves)?,
            Action::Visit(id) => self.travel(|history| history.go(id))?,
            Action::Fork(direction) => self.take_fork(direction)?,

            Action::ToggleAdvice => self.toggle_advice(),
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
            Action::TurnPage(direction) => self.turn_page(direction)?,

            Action::Paste(text) if matches!(self.dialog, Some(Dialog::Typing(..))) => self.type_text(&text),
            Action::Paste(text) => self.open(&text)?,
            Action::Ask(prompt) => self.ask(prompt),
            Action::Reply(reply) => self.reply(reply)?,
            Action::Save => self.write(Destination { output: Output::Work, name: None, overwrites: false }),
            Action::Share => self.dialog = Some(Dialog::Urls(self.urls()?)),
            Action::Help => self.dialog = Some(Dialog::Help),
            Action::Skip => {}
            Action::Quit if self.is_saved() => self.effects.push(Effect::Quit),
            Action::Quit => self.dialog = Some(Dialog::Leave),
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
        ensure!(!self.is_practice, "in practice, the field changes only by the pairs that you place");
        let scene = self.work().scene();
        let (has_moves, is_puzzle) = (!scene.moves().is_empty(), scene.goal().is_some());
        self.hand = None;
        if has_moves && is_puzzle {
            // Painting on a half-solved puzzle would use its pairs up.
            let start = self.work().before_moves()?;
            self.say("the puzzle's pairs were taken back; now change its field");
            let is_known = self.history.work_at(self.history.start())?.is_like(&start);
            return if is_known { self.history.go(self.history.start()) } else { self.history.set_up(start) };
        }
        if has_moves {
            self.say("the moves so far are now part of the field");
        }
        self.history.set_up(self.work().with_field(field)?)
    }

    /// Opens a pasted field, game, puzzle or URL.
    fn open(&mut self, text: &str) -> Result<()> {
        self.dialog = None;
        // Terminals send the line ends of a paste as carriage returns.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut scenes = Reader::new().read_all(&text);
        if self.quiz.is_some() {
            return self
                .open_puzzles(scenes.into_iter().collect::<Result<_, _>>().context("that text was not opened")?);
        }
        ensure!(scenes.len() == 1, "that text holds {} fields; paste one of them", scenes.len());
        self.open_record(Record::read(scenes.remove(0).context("that text was not opened")?, &text)?);
        Ok(())
    }

    /// Goes on with other work, as one step that can be undone.
    pub fn open_record(&mut self, mut record: Record) {
        self.act(Action::Skip);
        self.attempt(|editor| {
            let found = record.find_deal().map_or(String::new(), |deal| format!(" a game on {deal}"));
            record.adopt_rules_of_deal();
            editor.history.open(&record)?;
            editor.greet(&record.scene, Some(format!("opened{found}; undo goes back")))
        });
    }

    /// Gets ready for work that has just been opened. A note on how it was read matters more than other news.
    fn greet(&mut self, scene: &Scene, news: Option<String>) -> Result<()> {
        self.message = scene.notes().first().map(|note| note.worded(self.host.word)).or(news).unwrap_or_default();
        self.hand = None;
        let has_pairs = !self.work().scene().next_steps().is_empty();
        if self.is_practice || has_pairs && scene.goal().is_none() { self.take_pair() } else { Ok(()) }
    }
}
