//! A field given as a JSON object. Every key here is kept for ever.

use std::collections::HashMap;
use std::fmt;

use super::moves::Moves;
use super::options::RuleOptions;
use crate::app::refusal::Result;
use crate::words::{Message, Say};
use crate::{Error, message};
use serde::de::{self, Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

#[derive(Default)]
pub struct FieldObject<'a> {
    pub rows: Vec<String>,
    pub id: Option<&'a RawValue>,
    pub moves: Option<Moves>,
    pub rules: RuleOptions,
}

impl<'a> FieldObject<'a> {
    /// `None` if the text does not begin as a JSON object does. C's `{"RRGG", ...}` does not.
    pub fn parse(text: &'a str) -> Option<Result<Self>> {
        let (_key, rest) = text.trim_start().strip_prefix('{')?.trim_start().strip_prefix('"')?.split_once('"')?;
        rest.trim_start().starts_with(':').then(|| Self::read(text))
    }

    fn read(text: &'a str) -> Result<Self> {
        let (mut json, mut fault) = (serde_json::Deserializer::from_str(text), None);
        let read = json.deserialize_map(Entries { fault: &mut fault }).and_then(|object| json.end().map(|()| object));
        read.map_err(|error| {
            Error::syntax(match fault.filter(|_| error.is_data()) {
                Some(Fault::NoRows) if let Some(key) = key_of_strings(text) => message!("object.other-key", key),
                Some(fault) => fault.message(),
                None => message!("object.invalid", line = error.line(), column = error.column()),
            })
        })
    }
}

/// The first key, in the order of the alphabet, whose value is a list of strings.
fn key_of_strings(text: &str) -> Option<String> {
    let entries = serde_json::from_str::<HashMap<String, &RawValue>>(text).ok()?.into_iter();
    let lists = entries.filter(|(_, value)| serde_json::from_str::<Vec<String>>(value.get()).is_ok());
    lists.map(|(key, _)| key.escape_debug().to_string()).min()
}

/// The `id` of an object that is wrong in some other way.
pub fn id_of(text: &str) -> Option<&RawValue> {
    serde_json::from_str::<HashMap<Key, &RawValue>>(text).ok()?.remove(&Key::Id)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Key {
    Rows,
    Id,
    Moves,
    Pop,
    VisibleRows,
    Scoring,
    TargetPoints,
    ClearHiddenNuisance,
    NoSettle,
    WaitForMove,
    AllClearBonus,
    Esports,
    /// One of the caller's own.
    Other,
}

const KEYS: [(&str, Key); 12] = [
    ("rows", Key::Rows),
    ("id", Key::Id),
    ("pop", Key::Pop),
    ("visible_rows", Key::VisibleRows),
    ("scoring", Key::Scoring),
    ("target_points", Key::TargetPoints),
    ("clear_hidden_nuisance", Key::ClearHiddenNuisance),
    ("no_settle", Key::NoSettle),
    ("wait_for_move", Key::WaitForMove),
    ("all_clear_bonus", Key::AllClearBonus),
    ("esports", Key::Esports),
    ("moves", Key::Moves),
];

impl Key {
    /// Case and the separators between words do not count. A separator in front marks a private key, such as `_id`.
    fn named(name: &str) -> Self {
        fn letters(name: &str) -> impl Iterator<Item = u8> {
            name.bytes().filter(|byte| !matches!(byte, b'_' | b'-' | b' ' | b'.')).map(|byte| byte.to_ascii_lowercase())
        }
        let known = KEYS.iter().find(|(known, _)| !name.starts_with('_') && letters(known).eq(letters(name)));
        known.map_or(Self::Other, |&(_, key)| key)
    }

    fn name(self) -> &'static str {
        KEYS.iter().find(|&&(_, key)| key == self).map_or("", |&(name, _)| name)
    }
}

impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(json: D) -> Result<Self, D::Error> {
        struct Name;
        impl Visitor<'_> for Name {
            type Value = Key;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a key")
            }

            fn visit_str<E>(self, name: &str) -> Result<Key, E> {
                Ok(Key::named(name))
            }
        }
        json.deserialize_str(Name)
    }
}

/// Why well-formed JSON is no field.
#[derive(Clone, Copy)]
enum Fault {
    NoRows,
    Repeated(Key),
    BadValue(Key),
}

impl Say for Fault {
    fn message(&self) -> Message {
        match *self {
            Self::NoRows | Self::BadValue(Key::Rows) => message!("object.no-rows"),
            Self::Repeated(key) => message!("object.repeated", key = key.name()),
            Self::BadValue(Key::Moves) => message!("object.bad-moves"),
            Self::BadValue(Key::Scoring) => message!("object.bad-scoring"),
            Self::BadValue(key @ (Key::Pop | Key::VisibleRows | Key::TargetPoints)) => {
                message!("object.bad-number", key = key.name())
            }
            Self::BadValue(key) => message!("object.bad-switch", key = key.name()),
        }
    }
}

/// Reads an object in one pass. Before each step it sets `fault` to what a failure of that step would mean.
struct Entries<'f> {
    fault: &'f mut Option<Fault>,
}

impl<'a> Visitor<'a> for Entries<'_> {
    type Value = FieldObject<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let (mut object, mut is_seen) = (FieldObject::default(), [false; KEYS.len()]);
        while let Some(key) = map.next_key::<Key>()? {
            if key != Key::Other && std::mem::replace(&mut is_seen[key as usize], true) {
                *self.fault = Some(Fault::Repeated(key));
                return Err(de::Error::duplicate_field(key.name()));
            }
            *self.fault = Some(Fault::BadValue(key));
            match key {
                Key::Rows => object.rows = map.next_value()?,
                Key::Id => object.id = Some(map.next_value()?),
                Key::Moves => object.moves = map.next_value::<Option<Words>>()?.map(Words::moves).transpose()?,
                Key::Esports => object.rules.esports = map.next_value()?,
                Key::Pop => object.rules.pop = map.next_value()?,
                Key::VisibleRows => object.rules.visible_rows = map.next_value()?,
                Key::Scoring => object.rules.scoring = map.next_value()?,
                Key::TargetPoints => object.rules.target_points = map.next_value()?,
                Key::ClearHiddenNuisance => object.rules.clear_hidden_nuisance = map.next_value()?,
                Key::NoSettle => object.rules.no_settle = map.next_value()?,
                Key::WaitForMove => object.rules.wait_for_move = map.next_value()?,
                Key::AllClearBonus => object.rules.all_clear_bonus = map.next_value()?,
                Key::Other => _ = map.next_value::<IgnoredAny>()?,
            }
        }
        *self.fault = Some(Fault::NoRows);
        if is_seen[Key::Rows as usize] { Ok(object) } else { Err(de::Error::missing_field("rows")) }
    }
}

#[derive(serde::Deserialize)]
#[serde(untagged)]
enum Words {
    Joined(String),
    Listed(Vec<String>),
}

impl Words {
    fn moves<E: de::Error>(self) -> Result<Moves, E> {
        let text = match self {
            Self::Joined(text) => text,
            Self::Listed(words) => words.join(" "),
        };
        text.parse().map_err(E::custom)
    }
}
