//! Every sentence that a person reads, in one catalogue for each language.
//!
//! The rest of the crate deals in [`Message`]s, which are a kind with its values. [`Words`] turns one into a
//! sentence at the last moment. `catalogue` describes the files, and `tests/library/words.rs` checks them.

mod catalogue;
#[cfg(feature = "render")]
pub mod layout;
mod message;

pub use self::catalogue::Language;
pub(crate) use self::message::say_as_text;
pub use self::message::{Message, Quoted, Say};
use crate::setting::Setting;

/// Who is spoken to: their language, and what their program calls each setting.
#[derive(Clone, Copy, Debug)]
pub struct Words {
    pub language: Language,
    pub name_of: fn(&Setting) -> Message,
}

impl Default for Words {
    fn default() -> Self {
        Self::new(Language::English)
    }
}

impl Words {
    /// Settings are described in plain words.
    pub fn new(language: Language) -> Self {
        Self { language, name_of: Setting::description }
    }

    pub fn say(self, what: &(impl Say + ?Sized)) -> String {
        let name = |setting: &Setting| self.say(&(self.name_of)(setting));
        what.message().worded(self.language, &name)
    }

    /// Every entry whose key starts so, with its `{values}` still open.
    pub fn entries(self, prefix: &str) -> Vec<(&'static str, &'static str)> {
        let entries = self.language.entries().filter(|(key, _)| key.starts_with(prefix));
        entries.collect()
    }
}

/// Makes these types display as what they [`Say`], in English.
macro_rules! display_in_english {
    ($($name:ty),+) => {$(
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&$crate::words::Words::default().say(self))
            }
        }
    )+};
}
pub(crate) use display_in_english;

display_in_english!(Message);
