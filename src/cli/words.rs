//! The language in which the command speaks.

use std::sync::{LazyLock, OnceLock};

use puyo::Language;
use puyo::words::{Message, Words};

use super::flags::flag;

static CHOSEN: OnceLock<Language> = OnceLock::new();
// The unit tests compare English screens, whatever the developer's locale is.
static OF_LOCALE: LazyLock<Language> = LazyLock::new(|| if cfg!(test) { Language::English } else { of_locale() });

/// `code` is the value of `--lang`. Without it, the language is the locale's.
pub fn choose_language(code: Option<&str>) {
    if let Some(code) = code {
        CHOSEN.get_or_init(|| Language::of_locale(code));
    }
}

/// A sentence that suggests a setting names its flag.
pub fn words() -> Words {
    let language = *CHOSEN.get().unwrap_or_else(|| &OF_LOCALE);
    Words { language, name_of: |setting| Message::text(flag(setting)) }
}

/// The variables count as they do for gettext, on every system. Without any, the system's own setting counts.
fn of_locale() -> Language {
    let variable = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    if matches!(locale.as_deref(), Some("C" | "POSIX")) {
        return Language::English;
    }
    let wishes = variable("LANGUAGE").unwrap_or_default();
    let wish = wishes.split(':').find(|wish| wish.starts_with(Language::of_locale(wish).code()));
    Language::of_locale(&wish.map(String::from).or(locale).or_else(sys_locale::get_locale).unwrap_or_default())
}

/// Like `message!`, but gives the finished sentence.
macro_rules! say {
    ($($message:tt)+) => { $crate::cli::words::words().say(&puyo::message!($($message)+)) };
}
pub(crate) use say;
