//! Lists that are the same in every language, such as moves. For words, see `Message::list`.

use std::fmt::Display;

pub(crate) fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}
