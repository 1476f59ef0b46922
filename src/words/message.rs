//! Something to tell a person, before it is put into any language.

use std::borrow::Cow;

use super::catalogue::Language;
use crate::setting::Setting;

/// An entry of the catalogues with its values, or one such value. Make one with [`message!`](crate::message).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message(Content);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Entry {
        key: Cow<'static, str>,
        values: Vec<(&'static str, Message)>,
    },
    /// What is the same in every language, such as a number, a move or a file's name.
    Text(String),
    /// Each program has its own name for it.
    Setting(Setting),
}

/// `message!("key", count, name = value)` is that entry of the catalogues. Each value is anything that can [`Say`].
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::words::Message::entry($key, vec![$((stringify!($name), $crate::message!(@ $name $($value)?))),*])
    };
    (@ $name:ident) => { $crate::words::Say::message(&$name) };
    (@ $name:ident $value:expr) => { $crate::words::Say::message(&$value) };
}

impl Message {
    pub fn entry(key: impl Into<Cow<'static, str>>, values: Vec<(&'static str, Self)>) -> Self {
        Self(Content::Entry { key: key.into(), values })
    }

    /// Something that is not translated.
    pub fn text(text: impl ToString) -> Self {
        Self(Content::Text(text.to_string()))
    }

    /// Such as `red, green and blue`.
    pub fn list(items: impl IntoIterator<Item: Say>) -> Self {
        let mut items = Vec::from_iter(items.into_iter().map(|item| item.message()));
        let Some(last) = items.pop() else { return Self::text("") };
        if items.is_empty() { last } else { message!("list.and", first = Self::series(items), last) }
    }

    /// Such as `red, green, blue`.
    pub fn series(items: impl IntoIterator<Item: Say>) -> Self {
        let items = items.into_iter().map(|item| item.message());
        items.reduce(|first, last| message!("list.comma", first, last)).unwrap_or(Self::text(""))
    }

    /// The settings that it names, in the order of its values.
    pub(crate) fn settings(&self) -> Vec<Setting> {
        match &self.0 {
            Content::Entry { values, .. } => values.iter().flat_map(|(_, value)| value.settings()).collect(),
            Content::Text(_) => Vec::new(),
            Content::Setting(setting) => vec![setting.clone()],
        }
    }

    pub(crate) fn worded(&self, language: Language, name_of: &dyn Fn(&Setting) -> String) -> String {
        let (key, values) = match &self.0 {
            Content::Entry { key, values } => (key, values),
            Content::Text(text) => return text.clone(),
            Content::Setting(setting) => return name_of(setting),
        };
        let unescaped = |text: &str| text.replace("\\n", "\n").replace("\\s", " ");
        let mut parts = language.sentence(key).split('{');
        let mut sentence = unescaped(parts.next().unwrap_or_default());
        for part in parts {
            let (inside, after) = part.split_once('}').unwrap_or((part, ""));
            let mut choices = inside.split('|');
            let name = choices.next().unwrap_or_default();
            // Braces that name no value are text, as in an example of JSON.
            let Some((_, value)) = values.iter().find(|(known, _)| *known == name) else {
                sentence += &format!("{{{}", unescaped(part));
                continue;
            };
            let value = value.worded(language, name_of);
            let value = choices.nth(usize::from(value != "1")).unwrap_or(&value);
            if matches!(sentence.rsplit(' ').take(2).collect::<Vec<_>>()[..], ["", "a" | "A"]) && takes_an(value) {
                sentence.insert(sentence.len() - 1, 'n');
            }
            sentence += value;
            sentence += &unescaped(after);
        }
        sentence
    }
}

/// English has "a 7-chain", but "an 8-chain".
fn takes_an(number: &str) -> bool {
    number.starts_with('8') || ["11", "18"].contains(&number)
}

/// Whatever can be told to a person, by itself or as a value in a sentence.
pub trait Say {
    fn message(&self) -> Message;
}

impl Say for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}

impl Say for Setting {
    fn message(&self) -> Message {
        Message(Content::Setting(self.clone()))
    }
}

impl<T: Say + ?Sized> Say for &T {
    fn message(&self) -> Message {
        (**self).message()
    }
}

/// Makes these types say what they display, in every language.
macro_rules! say_as_text {
    ($($name:ty),+) => {$(
        impl $crate::words::Say for $name {
            fn message(&self) -> $crate::words::Message {
                $crate::words::Message::text(self)
            }
        }
    )+};
}
pub(crate) use say_as_text;

say_as_text!(u8, u16, u32, u64, usize, i32, i64, isize, char, str, String);

/// A user's text in backticks: shortened, and with nothing in it that a terminal would obey.
pub struct Quoted<'a>(pub &'a str);

impl Say for Quoted<'_> {
    fn message(&self) -> Message {
        const LONGEST: usize = 40;
        let shown: String = self.0.chars().take(LONGEST).collect();
        let more = if shown.len() < self.0.len() { "..." } else { "" };
        Message::text(format!("`{}{more}`", shown.escape_debug()).replace("\\\"", "\"").replace("\\'", "'"))
    }
}
