//! The path and query of a URL.

use percent_encoding::percent_decode_str;

use crate::error::Error;
use crate::message;

/// The parts of a URL after its host, still percent-encoded.
pub(super) struct Address<'a> {
    pub path: &'a str,
    pub query: &'a str,
}

impl Address<'_> {
    /// For a query that has no keys, less any that a social site has added to track the reader.
    pub(super) fn decoded_query(&self) -> String {
        decoded(
            self.query.split_once('&').filter(|(_, added)| added.contains('=')).map_or(self.query, |(query, _)| query),
        )
    }

    /// The values of the wanted keys, none of which may come twice, and the first other key.
    pub(super) fn values<const N: usize>(
        &self,
        keys: [&str; N],
    ) -> Result<([Option<String>; N], Option<String>), Error> {
        let (mut values, mut other) = ([const { None }; N], None);
        for (key, value) in form_urlencoded::parse(self.query.replace("&amp;", "&").as_bytes()) {
            match keys.iter().position(|wanted| *wanted == key) {
                Some(at) if values[at].is_some() => return Err(Error::syntax(message!("url.key-twice", key = *key))),
                Some(at) => values[at] = Some(value.into_owned()),
                None if key == "fbclid" || key.starts_with("utm_") => {}
                None => other = other.or(Some(key.into_owned())),
            }
        }
        Ok((values, other))
    }
}

pub(super) fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

pub(super) fn holds_no_field(site: &str) -> Error {
    Error::unsupported(message!("url.no-field", site))
}
