//! How a text was read: its notes or its error, with a button in place of each of the command's flags.

use std::ops::Range;

use serde::Serialize;

use super::options::{Options, RuleOptions};
use super::record::Record;
use super::source::Source;
use super::workspace::Host;
use crate::Setting;
use crate::message;
use crate::words::{Message, Words};

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    pub notes: Vec<Remark>,
    /// The scene as it is to be traced, in the full notation. There is none after an error.
    pub shown: Option<String>,
    /// The rules that hold, whether the text or an option chose them.
    pub rules: RuleOptions,
    pub is_puzzle: bool,
    pub has_moves: bool,
    #[serde(skip)]
    pub(super) record: Option<Record>,
    /// Which field is shown, from 1, if the text has several.
    #[serde(skip)]
    pick: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Remark {
    pub text: String,
    pub kind: RemarkKind,
    pub buttons: Vec<Button>,
    pub place: Option<Excerpt>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum RemarkKind {
    Error,
    Note,
    /// Something that could be done, though the text was read as it was meant.
    Offer,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Button {
    pub label: String,
    /// All the options, as they are once it is pressed.
    pub options: Options,
}

/// The line of a fault, cut into what is before it, itself and what is after it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Excerpt {
    pub line: usize,
    pub column: usize,
    pub before: String,
    pub fault: String,
    pub after: String,
}

impl Reading {
    pub fn of(source: &Source, host: Host) -> Self {
        let mut reading = Self::default();
        if source.text.trim().is_empty() {
            return reading;
        }
        let (mut records, options) = (source.whole().records(), &source.options);
        let (count, pick) = (records.len(), options.pick.map_or(1, usize::from));
        if count > 1 {
            let next = Button {
                label: host.words.say(&message!("button.next-field")),
                options: source.picking(pick % count + 1).options,
            };
            reading.note(RemarkKind::Note, host.words.say(&message!("open.one-of-several", pick, count)), vec![next]);
            reading.pick = Some(pick);
        }
        let record = if pick <= count { records.swap_remove(pick - 1) } else { source.record() };
        if let Err(error) = record.and_then(|record| reading.take(host.admit(record)?, options, host)) {
            let buttons = buttons(error.settings(), options, host.words);
            let place = error.span().and_then(|span| Excerpt::of(&source.text, span));
            reading.notes.push(Remark { text: host.sentence(&error), kind: RemarkKind::Error, buttons, place });
        }
        reading
    }

    /// The source of the one field that is shown.
    pub(super) fn as_picked(&self, source: &Source) -> Source {
        self.pick.map_or(source.clone(), |pick| source.picking(pick))
    }

    fn take(&mut self, mut record: Record, options: &Options, host: Host) -> super::refusal::Result<()> {
        for note in record.scene.notes() {
            self.note(RemarkKind::Note, host.words.say(&note), buttons(note.settings(), options, host.words));
        }
        self.rules = RuleOptions::of(record.scene.rules());
        (self.is_puzzle, self.has_moves) = (record.scene.goal().is_some(), !record.scene.moves().is_empty());
        let mut fired = record.scene.clone();
        if let Some(trigger) = (!self.is_puzzle).then(|| fired.fire()).flatten() {
            let (text, label) = if options.fire {
                record.scene = fired;
                (message!("open.fired", trigger), message!("button.unfire"))
            } else {
                (message!("open.waits", links = trigger.chains()), message!("button.fire"))
            };
            let button =
                Button { label: host.words.say(&label), options: Options { fire: !options.fire, ..options.clone() } };
            self.note(RemarkKind::Offer, host.words.say(&text), vec![button]);
        }
        (self.shown, self.record) = (Some(record.text()?), Some(record));
        Ok(())
    }

    fn note(&mut self, kind: RemarkKind, text: String, buttons: Vec<Button>) {
        self.notes.push(Remark { text, kind, buttons, place: None });
    }
}

impl Excerpt {
    fn of(text: &str, span: Range<usize>) -> Option<Self> {
        const CONTEXT: usize = 40;
        let (before, rest) = text.split_at_checked(span.start)?;
        let (left, rest) = (before.rsplit('\n').next()?, rest.lines().next().unwrap_or_default());
        let (fault, right) = rest.split_at(rest.floor_char_boundary(span.len().min(4 * CONTEXT)));
        Some(Self {
            line: before.matches('\n').count() + 1,
            column: left.chars().count() + 1,
            before: left[left.floor_char_boundary(left.len().saturating_sub(CONTEXT))..].into(),
            fault: fault.into(),
            after: right[..right.floor_char_boundary(CONTEXT)].into(),
        })
    }
}

/// How a sentence refers to a setting's button.
pub fn button_name(setting: &Setting) -> Message {
    let button = button(setting, &Options::default());
    button.map_or_else(|| setting.description(), |(label, _)| message!("button.named", label))
}

fn buttons(settings: &[Setting], options: &Options, words: Words) -> Vec<Button> {
    let buttons = settings.iter().filter_map(|setting| button(setting, options));
    buttons.map(|(label, options)| Button { label: words.say(&label), options }).collect()
}

fn button(setting: &Setting, options: &Options) -> Option<(Message, Options)> {
    let mut options = options.clone();
    let label = match *setting {
        Setting::Legend { ref spec } => {
            options.legend = Some(spec.clone());
            message!("button.legend", spec)
        }
        Setting::Size { width, height } => {
            (options.width, options.height) = (Some(width), Some(height));
            message!("button.size", width, height)
        }
        Setting::VisibleRows { rows } => {
            options.rules.visible_rows = rows.try_into().ok();
            message!("button.visible-rows", rows)
        }
        Setting::Flip { flips } => {
            options.flip.extend(flips.iter().copied().map(Options::letter_of));
            message!("button.flip")
        }
        Setting::NoSettle => {
            options.rules.no_settle = Some(true);
            message!("button.float")
        }
        _ => return None,
    };
    Some((label, options))
}
