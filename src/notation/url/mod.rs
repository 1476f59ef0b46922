//! The share URLs of other simulators, one file each. They are decoded here, never opened.

mod address;
mod code;
mod inosendo;
pub(crate) mod ishikawa;
pub(crate) mod nexus;
mod pndsng;
mod pon2;
pub(crate) mod puyop;

use std::ops::Range;

use self::address::Address;
use super::document::Document;
use crate::english::quoted;
use crate::error::Error;
use crate::game::moves;

type Decoder = fn(&Address) -> Result<Document, Error>;

const SITES: [(&str, Decoder); 9] = [
    ("puyop.com", puyop::read),
    ("ishikawapuyo.net", ishikawa::read),
    ("ips.karou.jp", ishikawa::read),
    ("24ik.github.io", pon2::read),
    ("puyonexus.com", nexus::read),
    ("puyonexus.net", nexus::read),
    ("inosendo.com", inosendo::read),
    ("pndsng.com", pndsng::read),
    ("1st.geocities.jp", pndsng::read),
];

/// Where the URLs of a text stand, one to a line, outside comments.
pub(crate) fn find(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    text.split_inclusive(['\n', '\r']).filter_map(move |line| {
        let start = end;
        end += line.len();
        find_in_line(line).map(|span| start + span.start..start + span.end)
    })
}

fn find_in_line(line: &str) -> Option<Range<usize>> {
    if !line.contains('/') {
        return None;
    }
    let lower = line.to_ascii_lowercase();
    let with_scheme = ["http://", "https://"].iter().filter_map(|scheme| lower.find(scheme)).min();
    let start = with_scheme.or_else(|| SITES.iter().filter_map(|(host, _)| lower.find(host)).min())?;
    let before = &line[..start];
    if before.contains("//") || before.trim_start().starts_with('#') {
        return None;
    }
    let url = line[start..].split(|ch: char| !ch.is_ascii_graphic() && ch != '‾' || "<>\"'`|".contains(ch)).next()?;
    let mut end = start + without_punctuation(url, before).len();
    let is_ishikawa = ["ishikawapuyo.net", "ips.karou.jp"].iter().any(|host| lower[start..end].contains(host));
    if is_ishikawa {
        let dots = line[end..].bytes().take_while(|&byte| byte == b'.').count();
        end += ishikawa::own_dots(&line[start..end], dots, before.contains(char::is_alphanumeric));
    }
    Some(start..end)
}

/// Leaves out what closes a bracket or ends a sentence. Where a site has such a sign among its digits,
/// it stays if nothing opened it: puyop.com's `]`, and the `.` that ends a row of a `~` field.
fn without_punctuation<'a>(mut url: &'a str, before: &str) -> &'a str {
    for (open, close) in [('(', ')'), ('[', ']')] {
        if before.trim_end().ends_with(open) || before.matches(open).count() > before.matches(close).count() {
            // Markdown's `[URL](URL)`.
            url = url.split_once("](").map_or(url, |(url, _)| url);
            url = url
                .rsplit_once(close)
                .filter(|(_, rest)| !rest.contains(char::is_alphanumeric))
                .map_or(url, |(url, _)| url);
        }
    }
    let is_row_end = (url.contains("?~") || url.contains('‾') || url.contains("?%")) && before.trim().is_empty();
    let emphasis = before.chars().last().filter(|&sign| sign == '_' || sign == '~');
    url.trim_end_matches(|ch: char| {
        ",;:!*)".contains(ch)
            || ch == '.' && !is_row_end
            || ch == '?' && !before.trim().is_empty()
            || Some(ch) == emphasis
    })
}

pub(crate) fn read(url: &str) -> Result<Document, Error> {
    let rest = url.split_once("://").map_or(url, |(_, rest)| rest);
    let rest = rest.split_once('#').map_or(rest, |(rest, _)| rest);
    let (location, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (host, path) = location.split_once('/').unwrap_or((location, ""));
    let host = host.to_ascii_lowercase();
    let Some((_, decode)) = SITES.iter().find(|(site, _)| *site == host.trim_start_matches("www.")) else {
        return Err(Error::unsupported(format!("the URLs of {} are not known", quoted(&host))).with_help(
            "those of puyop.com, ishikawapuyo.net, ips.karou.jp, pon2, Puyo Nexus, inosendo and pndsng are; \
             a short URL needs its server, so open it in a browser and copy where it leads",
        ));
    };
    let mut document = decode(&Address { path, query })?;
    document.rules = document.rules.with_wait_for_move(document.goal.is_some());
    moves::check(&document.moves, document.field.width())?;
    Ok(document)
}
