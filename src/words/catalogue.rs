//! The catalogues. Each language has a folder, with a file for each part of the program and an entry on each line:
//!
//! ```text
//! # A comment, for whoever translates.
//! puzzle.pairs-left = {count} {count|pair is|pairs are} left
//! ```
//!
//! `{count}` is a value. `{count|one|other}` is the first text if that value is 1, and else the second.
//! `\n` is a line end, and `\s` is a space at either end of a sentence.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

/// A language in which the `Renderer` can draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English, in which every type displays.
    #[default]
    English,
    /// Japanese.
    #[cfg(feature = "render")]
    Japanese,
    /// Korean.
    #[cfg(feature = "render")]
    Korean,
}

/// A build carries only the parts that its features can say. The page's script has `page.txt` to itself.
macro_rules! files {
    ($folder:literal) => {
        &[
            include_str!(concat!($folder, "/library.txt")),
            #[cfg(feature = "render")]
            include_str!(concat!($folder, "/drawings.txt")),
            #[cfg(feature = "app")]
            include_str!(concat!($folder, "/app.txt")),
            #[cfg(feature = "cli")]
            include_str!(concat!($folder, "/command.txt")),
            #[cfg(feature = "cli")]
            include_str!(concat!($folder, "/help.txt")),
            #[cfg(feature = "cli")]
            include_str!(concat!($folder, "/screens.txt")),
            #[cfg(feature = "cli")]
            include_str!(concat!($folder, "/check.txt")),
        ]
    };
}

impl Language {
    /// The language of a locale such as `ja`, `ko-KR` or `ja_JP.UTF-8`. For any other, it is English.
    #[cfg(feature = "render")]
    pub fn of_locale(locale: &str) -> Self {
        let code = locale.split(['-', '_', '.', '@']).next().unwrap_or_default();
        [Self::Japanese, Self::Korean]
            .into_iter()
            .find(|known| known.code().eq_ignore_ascii_case(code))
            .unwrap_or_default()
    }

    /// `en`, `ja` or `ko`.
    pub fn code(self) -> &'static str {
        ["en", "ja", "ko"][self as usize]
    }

    pub(super) fn entries(self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let files: &[&str] = match self {
            Self::English => files!("en"),
            #[cfg(feature = "render")]
            Self::Japanese => files!("ja"),
            #[cfg(feature = "render")]
            Self::Korean => files!("ko"),
        };
        let lines = files.iter().flat_map(|file| file.lines()).filter(|line| !line.starts_with('#'));
        lines.filter_map(|line| line.split_once(" = "))
    }

    /// A test makes sure that no key is missing. If one were, the key would stand for its sentence.
    pub(super) fn sentence(self, key: &str) -> &str {
        static CATALOGUES: [OnceLock<FxHashMap<&str, &str>>; 3] = [const { OnceLock::new() }; 3];
        CATALOGUES[self as usize].get_or_init(|| self.entries().collect()).get(key).copied().unwrap_or(key)
    }
}
