//! The app as a whole: its screens, the piece of work on each, and the shelf on which all work is kept.

use std::collections::BTreeMap;

use super::action::{Action, Destination, Effect, Prompt, Ticket};
use super::answer::Answer;
use super::backup;
use super::deck::{Deck, Dice};
use super::editor::Editor;
use super::learn::lesson::Lesson;
use super::learn::overview::Overview;
use super::options::RuleOptions;
use super::piece::{Content, Piece};
use super::progress::Progress;
use super::question::Question;
use super::record::Record;
use super::share::{Offer, Shared, Sharing};
use super::shelf::{Entry, PROGRESS_KEY, Screen, Shelf, Stored, Tab};
use super::source::Source;
use super::view::{Body, Shelved, View};
use crate::app::refusal::{OrRefuse, Result, ensure};
use crate::message;
use crate::words::Words;
use crate::{Error, Field, Opening, Rules, Scene};

/// What the app needs to know of the program that it is in.
#[derive(Clone, Copy)]
pub struct Host {
    /// Everything that looks random follows from this.
    pub seed: u64,
    pub words: Words,
    pub coach: super::question::CoachChoice,
    /// The engine recurses once for each puyo of a group, and a browser's call stack is small.
    pub most_cells: usize,
}

impl Host {
    pub(super) fn admit(self, record: Record) -> Result<Record> {
        let (width, height, most) = (record.scene.field().width(), record.scene.field().height(), self.most_cells);
        ensure!(width * height <= most, message!("open.too-large", width, height, most));
        Ok(record)
    }

    /// An error as one sentence, with its help.
    pub(super) fn sentence(self, error: &Error) -> String {
        self.words.say(&error.with_its_help())
    }
}

pub struct App {
    /// The piece of work on each screen that has been shown. The tab says which screen is shown now.
    pieces: BTreeMap<Screen, Piece>,
    tab: Tab,
    shelf: Shelf,
    /// The searches that the front end has been asked for.
    searches: Vec<(Ticket, Question)>,
    tickets_used: Ticket,
    effects: Vec<Effect>,
    message: String,
    /// The rules that the person chose for every new deal.
    rules: RuleOptions,
    /// As it was last stored.
    progress: Progress,
    now: u64,
    dice: Dice,
    host: Host,
}

impl App {
    /// Takes what the storage holds, and what this tab stored for itself before it was reloaded.
    pub fn new(items: BTreeMap<String, String>, tab: &str, host: Host) -> Self {
        let mut app = Self::empty(host);
        app.shelf.sync(items);
        app.tab = Tab::read(tab);
        app.act(Action::Go(app.tab.screen));
        app
    }

    /// Starts on this work, for a front end that keeps its work in files. Every new deal gets these rules.
    pub fn on(
        screen: Screen,
        record: Record,
        opening: Option<Opening>,
        rules: RuleOptions,
        host: Host,
    ) -> Result<Self> {
        let mut app = Self { rules, ..Self::empty(host) };
        let start = if screen == Screen::Practise { Editor::practice } else { Editor::building };
        app.show(screen, Content::Desk(start(Vec::new(), record, opening, host)?.into()))?;
        app.keep();
        Ok(app)
    }

    /// Starts on a run of puzzles or on a lesson, at this time.
    pub fn solving(
        screen: Screen,
        run: &Stored,
        items: BTreeMap<String, String>,
        now: u64,
        host: Host,
    ) -> Result<Self> {
        let mut app = Self { now, ..Self::empty(host) };
        app.shelf.sync(items);
        app.begin(screen, run)?;
        app.keep();
        Ok(app)
    }

    fn empty(host: Host) -> Self {
        Self {
            pieces: BTreeMap::new(),
            tab: Tab::default(),
            shelf: Shelf::default(),
            searches: Vec::new(),
            tickets_used: 0,
            effects: Vec::new(),
            message: String::new(),
            rules: RuleOptions::default(),
            progress: Progress::default(),
            now: 0,
            dice: Dice(host.seed),
            host,
        }
    }

    /// Sets the time with which changes are stamped, in milliseconds since 1970. The day's puzzle follows from it.
    pub fn set_time(&mut self, now: u64) {
        self.now = now;
        self.editors().for_each(|editor| editor.set_time(now));
    }

    /// What goes wrong becomes the view's message.
    pub fn act(&mut self, action: Action) {
        let changes_nothing_stored = matches!(action, Action::Wake);
        if !matches!(action, Action::Wake | Action::Hear(..) | Action::Sync(_)) {
            self.message.clear();
        }
        if let Err(error) = self.perform(action) {
            self.message = self.host.sentence(&error);
        }
        if changes_nothing_stored { self.take_news() } else { self.keep() }
    }

    /// What the front end should do now. It asks after every action.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        let wanted = self.pieces[&self.tab.screen].content.questions();
        let unwanted = self.searches.extract_if(.., |(_, question)| !wanted.contains(&&*question));
        self.effects.extend(unwanted.map(|(ticket, _)| Effect::Forget { ticket }));
        for question in wanted {
            if self.searches.iter().all(|(_, asked)| asked != question) {
                self.tickets_used += 1;
                self.searches.push((self.tickets_used, question.clone()));
                self.effects.push(Effect::Ask { ticket: self.tickets_used, question: question.clone().into() });
            }
        }
        self.shelf.effects.drain(..).chain(self.effects.drain(..)).collect()
    }

    pub fn view(&self) -> View<'_> {
        let piece = self.piece();
        let body = match &piece.content {
            Content::Trace(source, reading) => Body::Trace { source, reading },
            Content::Desk(editor) => Body::Desk(editor.view().into()),
            Content::Review(review) => Body::Review(review.as_deref()),
        };
        View { screen: self.tab.screen, id: &piece.id, body, message: self.message() }
    }

    /// What there is to say about the last action.
    pub fn message(&self) -> &str {
        self.editor().map(Editor::message).filter(|_| self.message.is_empty()).unwrap_or(&self.message)
    }

    /// The other work of this screen, the latest first.
    pub fn shelved(&self) -> Vec<Shelved> {
        let others = self.shelf.of(self.tab.screen).into_iter().filter(|entry| entry.id != self.piece().id);
        others.map(|entry| Shelved::new(entry, self.host.words)).collect()
    }

    /// How far the person has come.
    pub fn overview(&self) -> Overview {
        Overview::new(&self.progress, self.now, self.host.words)
    }

    /// The forms in which what is shown can be given to others.
    pub fn shared(&self, sharing: &Sharing) -> Result<Shared> {
        let (record, set) = (self.piece().content.record()?, self.editor().and_then(Editor::set));
        let lesson = self.editor().and_then(Editor::lesson_text);
        Offer { screen: self.tab.screen, record, set, lesson }.shared(sharing, self.host.words)
    }

    /// The editor, if the screen has one.
    pub fn editor(&self) -> Option<&Editor> {
        if let Content::Desk(editor) = &self.piece().content { Some(editor) } else { None }
    }

    fn editor_mut(&mut self) -> Option<&mut Editor> {
        if let Content::Desk(editor) = self.content_mut()? { Some(editor) } else { None }
    }

    fn editors(&mut self) -> impl Iterator<Item = &mut Editor> {
        let contents = self.pieces.values_mut().map(|piece| &mut piece.content);
        contents.filter_map(|content| if let Content::Desk(editor) = content { Some(&mut **editor) } else { None })
    }

    fn piece(&self) -> &Piece {
        &self.pieces[&self.tab.screen]
    }

    fn content_mut(&mut self) -> Option<&mut Content> {
        Some(&mut self.pieces.get_mut(&self.tab.screen)?.content)
    }

    fn perform(&mut self, action: Action) -> Result<()> {
        let (screen, is_typing) = (self.tab.screen, self.pieces.contains_key(&self.tab.screen) && self.is_typing());
        match action {
            Action::Go(screen) => self.go(screen)?,
            Action::Open(screen, source) => self.open(screen, *source)?,
            Action::Paste(text) if !is_typing => self.paste(&text)?,
            Action::Follow(text) => self.follow(Source::new(text))?,
            Action::TakeTo(screen) => self.take_to(screen)?,
            Action::Retype { text, is_pasted } => self.retype(text, is_pasted)?,
            Action::Choose(options) => self.reread(|source| source.options = *options),
            Action::Clear => self.begin(screen, &Stored::default())?,
            Action::NewDeal => self.start_deal(None)?,
            Action::Fill(Prompt::Deal, choice) => self.start_deal(Some(&choice))?,
            Action::Level(level) => self.begin(Screen::Puzzles, &Stored { level: Some(level), ..Stored::default() })?,
            Action::Difficulty(difficulty) => {
                self.begin(Screen::Puzzles, &Stored { difficulty: Some(difficulty), ..Stored::default() })?
            }
            Action::Ladder => self.take_up(Screen::Puzzles, &Stored::default(), Stored::is_ladder)?,
            Action::Daily => {
                let run = Stored::daily(self.now);
                self.take_up(Screen::Puzzles, &run, |work| work.day == run.day)?
            }
            Action::Lesson(id) => self.start_lesson(id)?,
            Action::Target(_) if screen != Screen::Practise => {
                self.go(Screen::Practise)?;
                self.perform(action)?
            }
            Action::Retry(index) => {
                let retries = self.editor().map(Editor::retries).unwrap_or_default();
                ensure!(index < retries.len(), message!("game.no-such-move"));
                self.begin(Screen::Puzzles, &Stored { retries, index: Some(index), ..Stored::default() })?
            }
            Action::Resume(id) => self.resume(self.shelf.get(&id).or_refuse(message!("shelf.gone"))?.clone())?,
            Action::Earlier => self.resume_earlier()?,
            Action::Discard(id) => self.shelf.discard(&id),
            Action::Import(text) => self.import(&text)?,
            Action::ShowMove(index) => {
                if let Some(Content::Review(Some(review))) = self.content_mut() {
                    review.choose(index);
                }
            }
            Action::Sync(items) => {
                // Another tab may have written the progress just before it learnt of this one's.
                let own = if items.contains_key(PROGRESS_KEY) { self.progress.clone() } else { Progress::default() };
                self.shelf.sync(items);
                self.keep_progress(own);
            }
            Action::Hear(ticket, answer) => self.hear(ticket, *answer),
            Action::Say(message) => self.message = message,
            action => return self.pass_to_editor(action),
        }
        Ok(())
    }

    fn is_typing(&self) -> bool {
        self.editor().is_some_and(Editor::is_typing)
    }

    /// A key or a tap may stand for actions that the editor does not carry out itself.
    fn pass_to_editor(&mut self, action: Action) -> Result<()> {
        let Some(editor) = self.editor_mut() else { return Ok(()) };
        match editor.meaning_of(&action) {
            Some(meant) => meant.into_iter().try_for_each(|action| self.perform(action)),
            None => {
                editor.act(action);
                Ok(())
            }
        }
    }

    fn hear(&mut self, ticket: Ticket, answer: Answer) {
        let Some((_, question)) = self.searches.iter().find(|(asked, _)| *asked == ticket).cloned() else { return };
        match self.content_mut() {
            Some(Content::Desk(editor)) => editor.hear(&question, answer),
            Some(Content::Review(Some(review))) => review.hear(answer),
            _ => {}
        }
    }

    /// A screen opens on what this tab had there. A new tab takes up the latest work.
    fn go(&mut self, screen: Screen) -> Result<()> {
        if self.pieces.contains_key(&screen) {
            self.tab.screen = screen;
            self.effects.push(self.tab.write());
            return Ok(());
        }
        let last = self.tab.entries.get(&screen).or(self.shelf.of(screen).first().copied()).cloned();
        let resumed = last.map(|entry| self.resume(entry));
        if !matches!(resumed, Some(Ok(()))) {
            self.begin(screen, &Stored::default())?;
        }
        resumed.unwrap_or(Ok(())).map_err(|error| error.within(|cause| message!("shelf.not-opened", cause)))
    }

    fn resume(&mut self, entry: Entry) -> Result<()> {
        let content = self.content(entry.screen, &entry.work)?;
        let last = content.stored()?;
        let shelved = self.shelf.get(&entry.id).map(|_| entry.work.clone());
        self.put_on_screen(entry.screen, Piece { id: entry.id, content, last, shelved });
        Ok(())
    }

    /// Goes on with the latest work of a kind, or else begins it.
    fn take_up(&mut self, screen: Screen, new: &Stored, is_of_kind: impl Fn(&Stored) -> bool) -> Result<()> {
        if self.tab.entries.get(&screen).is_some_and(|entry| is_of_kind(&entry.work)) {
            return self.go(screen);
        }
        match self.shelf.of(screen).into_iter().find(|entry| is_of_kind(&entry.work)) {
            Some(entry) => self.resume(entry.clone()),
            None => self.begin(screen, new),
        }
    }

    /// A lesson opens at its first step that is not done, with the moves that were made there.
    fn start_lesson(&mut self, id: Option<String>) -> Result<()> {
        let language = self.host.words.language;
        let lesson = Lesson::built_in(&id.unwrap_or_else(|| Lesson::next_id(&self.progress, language)), language)?;
        let run = Stored { collection: Some(Source::new(&lesson.text)), ..Stored::default() };
        let step = lesson.first_to_do(&self.progress);
        self.take_up(Screen::Learn, &run, |work| work.collection == run.collection && work.index == step)
    }

    /// Goes to the work before the current one and, from the oldest, round to the latest.
    fn resume_earlier(&mut self) -> Result<()> {
        let entries = self.shelf.of(self.tab.screen);
        let place = entries.iter().position(|entry| entry.id == self.piece().id);
        let earlier = entries.iter().cycle().skip(place.map_or(0, |place| place + 1)).take(entries.len());
        let earlier = earlier.into_iter().find(|entry| entry.id != self.piece().id);
        self.resume(Entry::clone(earlier.or_refuse(message!("shelf.nothing-earlier"))?))
    }

    fn import(&mut self, text: &str) -> Result<()> {
        let count = self.shelf.import(backup::read(text)?, self.now)?;
        self.message = self.host.words.say(&message!("backup.added", count));
        self.keep_progress(Progress::default());
        Ok(())
    }

    fn follow(&mut self, source: Source) -> Result<()> {
        let Some(link) = source.link() else { return self.open(Screen::Trace, source) };
        link.text()?;
        self.open(link.screen().and_then(Screen::named).unwrap_or_default(), source)
    }

    fn open(&mut self, screen: Screen, source: Source) -> Result<()> {
        let source = source.unpacked();
        if !matches!(screen, Screen::Puzzles | Screen::Learn) {
            return self.begin(screen, &Stored::of(source));
        }
        let index = source.options.pick.map(|pick| pick.get() - 1);
        self.begin(screen, &Stored { collection: Some(source.whole()), index, ..Stored::default() })
    }

    fn paste(&mut self, text: &str) -> Result<()> {
        // Terminals send the line ends of a paste as carriage returns.
        let source = Source::new(text.replace("\r\n", "\n").replace('\r', "\n"));
        self.open(self.tab.screen, source).map_err(|error| error.within(|cause| message!("open.failed", cause)))
    }

    /// Opens what is shown as new work on another screen.
    fn take_to(&mut self, screen: Screen) -> Result<()> {
        let record = match (&self.piece().content, screen) {
            (Content::Trace(source, reading), _) => return self.open(screen, reading.as_picked(source)),
            (Content::Desk(editor), Screen::Review) => editor.whole_line()?,
            (Content::Review(Some(review)), Screen::Practise) => review.before_chosen_move()?,
            (content, _) => content.record()?,
        };
        self.open(screen, Source::new(record.text()?))
    }

    /// A text that mostly replaces the old one is new work, which the old one's reading choices must not reach.
    fn retype(&mut self, text: String, is_pasted: bool) -> Result<()> {
        let Content::Trace(old, _) = &self.piece().content else { return Ok(()) };
        let (old, new) = (old.text.trim().as_bytes(), text.trim().as_bytes());
        let same_start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let same_end = old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
        let kept = same_start + same_end;
        if old.is_empty() || kept < if is_pasted { old.len() } else { old.len() / 2 } {
            return self.open(Screen::Trace, Source::new(text));
        }
        self.reread(|source| source.text = text);
        Ok(())
    }

    fn reread(&mut self, change: impl FnOnce(&mut Source)) {
        let host = self.host;
        if let Some(content) = self.content_mut()
            && let Content::Trace(source, _) = content
        {
            change(source);
            *content = Content::trace(Source::clone(source), host);
        }
    }

    /// `choice` is a deal's number or an opening. Without one, the opening stays as it was.
    fn start_deal(&mut self, choice: Option<&str>) -> Result<()> {
        let editor = self.editor().or_refuse(message!("deal.not-here"))?;
        // Someone who builds has painted the field that the deals are for.
        let field = editor.field_of_deal().filter(|_| self.tab.screen == Screen::Build).unwrap_or_else(Field::default);
        let (number, opening) = match choice {
            Some(choice) => Deck::parse_choice(choice)?,
            None => (None, editor.opening().cloned()),
        };
        let deck = match number {
            Some(number) => Deck::numbered(number),
            None => Deck::random(&mut self.dice, opening.as_ref())?,
        };
        let scene = Scene::new(field, self.rules.over(&Rules::game().with_esports(true)));
        let source = Source::new(Record { deck: Some(deck), ..Record::new(scene) }.text()?);
        let screen = if self.tab.screen == Screen::Build { Screen::Build } else { Screen::Practise };
        self.begin(screen, &Stored { opening, ..Stored::of(source) })
    }

    /// Starts a new piece of work. The old one stays on the shelf.
    fn begin(&mut self, screen: Screen, stored: &Stored) -> Result<()> {
        let content = self.content(screen, stored)?;
        self.show(screen, content)
    }

    fn content(&mut self, screen: Screen, stored: &Stored) -> Result<Content> {
        let progress = self.keep_progress(Progress::default());
        Content::open(screen, stored, progress, self.now, Host { seed: self.dice.roll(), ..self.host })
    }

    fn show(&mut self, screen: Screen, content: Content) -> Result<()> {
        let last = content.stored()?;
        // Opening the same text again must not fill the shelf with copies.
        let twin = self.shelf.of(screen).into_iter().find(|entry| entry.work == last).map(|entry| entry.id.clone());
        let shelved = twin.is_some().then(|| last.clone());
        let id = twin.unwrap_or_else(|| self.new_id());
        let piece = Piece { id, content, last, shelved };
        if piece.content.is_worth_keeping() {
            self.shelf.put(Entry::new(piece.id.clone(), screen, self.now, piece.last.clone()));
        }
        let shelved = self.shelf.get(&piece.id).map(|entry| entry.work.clone());
        self.put_on_screen(screen, Piece { shelved, ..piece });
        Ok(())
    }

    fn put_on_screen(&mut self, screen: Screen, mut piece: Piece) {
        if let (Content::Desk(new), Some(Content::Desk(old))) =
            (&mut piece.content, self.pieces.get(&screen).map(|old| &old.content))
        {
            new.take_over_from(old);
        }
        // The answers to the old work's questions went to the old work.
        self.effects.extend(self.searches.drain(..).map(|(ticket, _)| Effect::Forget { ticket }));
        self.tab.screen = screen;
        self.tab.entries.insert(screen, Entry::new(piece.id.clone(), screen, self.now, piece.last.clone()));
        self.effects.push(self.tab.write());
        self.pieces.insert(screen, piece);
    }

    /// Takes the editor's effects, and stores its progress.
    fn take_news(&mut self) {
        let (effects, progress) = self.editor_mut().map(Editor::take_news).unwrap_or_default();
        self.effects.extend(effects);
        if let Some(progress) = progress {
            self.keep_progress(progress);
        }
    }

    /// Stores whatever the last action has changed.
    fn keep(&mut self) {
        self.take_news();
        match self.piece().content.stored() {
            Ok(work) if work == self.piece().last => {}
            Ok(work) => self.keep_work(work),
            Err(error) => self.message = self.host.words.say(&message!("shelf.not-stored", cause = error)),
        }
    }

    fn keep_work(&mut self, work: Stored) {
        let (screen, spare_id) = (self.tab.screen, self.new_id());
        let Some(piece) = self.pieces.get_mut(&screen) else { return };
        // If another tab has gone on with this work, each of the two keeps its own.
        if self.shelf.get(&piece.id).is_some_and(|entry| Some(&entry.work) != piece.shelved.as_ref()) {
            (piece.id, piece.shelved) = (spare_id, None);
        }
        let entry = Entry::new(piece.id.clone(), screen, self.now, work.clone());
        if piece.content.is_worth_keeping() {
            self.shelf.put(entry.clone());
            piece.shelved = Some(work.clone());
        }
        piece.last = work;
        self.tab.entries.insert(screen, entry);
        self.effects.push(self.tab.write());
    }

    /// Adds to the stored progress, and returns all of it.
    fn keep_progress(&mut self, later: Progress) -> Progress {
        let all = match self.shelf.add_progress(later.clone(), self.now) {
            Ok((all, is_damaged)) => {
                if is_damaged {
                    self.message = self.host.words.say(&message!("progress.damaged"));
                }
                all
            }
            Err(error) => {
                self.message = self.host.words.say(&message!("progress.not-stored", cause = error));
                later
            }
        };
        self.editors().for_each(|editor| editor.learn_progress(all.clone()));
        self.progress.clone_from(&all);
        all
    }

    fn new_id(&mut self) -> String {
        format!("{:012x}", self.dice.roll() >> 16)
    }
}

/// For a front end that saves to files.
impl App {
    /// Takes the result of an [`Effect::Write`].
    pub fn written(&mut self, destination: Destination, written: super::action::Written) {
        if let Some(editor) = self.editor_mut() {
            editor.written(destination, written);
        }
        self.keep();
    }

    /// Goes from work that is saved to a screen whose work is not, and returns whether there is one. A game may lie
    /// behind the retries of its moves.
    pub fn turn_to_unsaved(&mut self) -> bool {
        let is_unsaved = |piece: &Piece| matches!(&piece.content, Content::Desk(editor) if !editor.is_saved());
        let other = self.pieces.iter().find(|(_, piece)| is_unsaved(piece)).filter(|_| !is_unsaved(self.piece()));
        self.tab.screen = other.map_or(self.tab.screen, |(&screen, _)| screen);
        other.is_some()
    }

    /// The file no longer holds what was saved in it.
    pub fn mark_unsaved(&mut self) {
        if let Some(editor) = self.editor_mut() {
            editor.mark_unsaved();
        }
    }
}
