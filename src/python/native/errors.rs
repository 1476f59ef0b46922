//! Bad input becomes a `ValueError`, which names Python's arguments and not the command's flags.

use std::str::FromStr;

use puyo::words::{Message, Words};
use puyo::{Language, Setting};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pub const WORDS: Words = Words { language: Language::English, name_of: |setting| Message::text(argument(setting)) };

fn argument(setting: &Setting) -> String {
    match setting {
        Setting::Legend { spec, .. } => format!("legend={spec:?}"),
        Setting::Size { width, height, .. } => format!("size=({width}, {height})"),
        Setting::VisibleRows { rows, .. } => format!("visible_rows={rows}"),
        Setting::Flip { flips, .. } => {
            format!("flip={:?}", Vec::from_iter(flips.iter().map(|flip| format!("{flip:?}").to_lowercase())).join(" "))
        }
        Setting::Pick => "pick=N".into(),
        Setting::NoSettle => "no_settle=True".into(),
        Setting::Pairs => "pairs=\"…\"".into(),
        other => other.to_string(),
    }
}

pub fn refusal(message: impl Into<String>) -> PyErr {
    PyValueError::new_err(message.into())
}

pub trait OrRaise<T> {
    fn or_raise(self) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, puyo::Error> {
    fn or_raise(self) -> PyResult<T> {
        self.map_err(|error| refusal(WORDS.say(&error.with_its_help())))
    }
}

pub fn parse<T: FromStr<Err = puyo::Error>>(text: &str) -> PyResult<T> {
    text.parse().or_raise()
}

/// Converts an argument. A number out of range would otherwise be an `OverflowError` that names nothing.
pub fn convert<'py, T: FromPyObjectOwned<'py>>(value: &Bound<'py, PyAny>, name: &str, wanted: &str) -> PyResult<T> {
    value.extract().map_err(|_| refusal(format!("{name} must be {wanted}, not {value:?}")))
}

/// The value that a word stands for.
pub fn choose<T: Copy>(word: &str, name: &str, choices: &[(&str, T)]) -> PyResult<T> {
    choices.iter().find(|(known, _)| *known == word).map(|&(_, value)| value).ok_or_else(|| {
        let known = Vec::from_iter(choices.iter().map(|(known, _)| *known)).join(", ");
        refusal(format!("{name} must be one of {known}, not {word:?}"))
    })
}
