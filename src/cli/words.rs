//! The language in which the command speaks.

use std::sync::OnceLock;

use puyo::Language;
use puyo::words::{Message, Words};

use super::flags::flag;

static LANGUAGE: OnceLock<Language> = OnceLock::new();

/// `code` is the value of `--lang`. Without it, the language is the locale's.
pub fn choose_language(code: Option<&str>) {
    if let Some(code) = code {
        LANGUAGE.get_or_init(|| Language::of_locale(code));
    }
}

/// A sentence that suggests a setting names its flag.
pub fn words() -> Words {
    let language = LANGUAGE.get_or_init(|| Language::of_locale(&sys_locale::get_locale().unwrap_or_default()));
    Words { language: *language, name_of: |setting| Message::text(flag(setting)) }
}

/// Like `message!`, but gives the finished sentence.
macro_rules! say {
    ($($message:tt)+) => { $crate::cli::words::words().say(&puyo::message!($($message)+)) };
}
pub(crate) use say;
