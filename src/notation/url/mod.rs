//! The share URLs of other simulators, one file each. They are decoded here, never opened.

mod address;
mod code;
mod inosendo;
pub(crate) mod ishikawa;
pub(crate) mod nexus;
pub(crate) mod page;
mod pndsng;
mod pon2;
pub(crate) mod puyop;

use std::ops::Range;

use self::address::Address;
use self::page::Link;
use super::document::Document;
use super::text::MOST_FIELDS;
use crate::error::Error;
use crate::game::moves;
use crate::message;
use crate::words::Quoted;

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

/// Where the URLs of a text stand, outside comments. Beside a simulator's URL, those of other sites do not count.
pub(crate) fn find(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    text.split_inclusive(['\n', '\r']).flat_map(move |line| {
        let start = end;
        end += line.len();
        find_in_line(line).into_iter().map(move |span| start + span.start..start + span.end)
    })
}

fn find_in_line(line: &str) -> Vec<Range<usize>> {
    let mut spans: Vec<Range<usize>> = Vec::new();
    if !line.contains('/') || line.trim_start().starts_with('#') {
        return spans;
    }
    let lower = line.to_ascii_lowercase();
    let signs = ["http://", "https://", "file://"].into_iter().chain(SITES.map(|(host, _)| host));
    let mut starts = Vec::from_iter(signs.flat_map(|sign| lower.match_indices(sign).map(|(at, _)| at)));
    starts.sort_unstable();
    let mut end = 0;
    for start in starts {
        if start < end {
            continue;
        }
        if line[end..start].contains("//") || spans.len() > MOST_FIELDS {
            break;
        }
        let length = length(&line[start..], &line[end..start]);
        // Markdown's `[URL](URL)` names one field twice.
        let is_repeated = &line[end..start] == "]("
            && spans.last().is_some_and(|last| line[last.clone()] == line[start..start + length]);
        end = start + length;
        if !is_repeated {
            spans.push(start..end);
        }
    }
    let holds_field =
        |span: &Range<usize>| decoder(&line[span.clone()]).is_some() || Link::in_url(&line[span.clone()]).is_some();
    if spans.iter().any(holds_field) {
        spans.retain(holds_field);
    }
    spans
}

/// The length of the URL that `line` starts with.
fn length(line: &str, before: &str) -> usize {
    let is_outside = |ch: char| !ch.is_ascii_graphic() && ch != '‾' || "<>\"'`|".contains(ch);
    let url = line.split(is_outside).next().unwrap_or_default();
    let next = [",http", ";http", ")](http"].iter().filter_map(|joint| url.find(joint)).min();
    let url = &url[..next.unwrap_or(url.len())];
    let bare = without_punctuation(url, before);
    let dots = url[bare.len()..].bytes().take_while(|&byte| byte == b'.').count();
    let own_dots = match host(bare).as_str() {
        "ishikawapuyo.net" | "ips.karou.jp" => ishikawa::own_dots(bare, dots, before.contains(char::is_alphanumeric)),
        // In a link that holds its text as it is, dots are the empty cells that end the last row.
        _ if decoder(bare).is_none() && url.contains('#') && !bare.ends_with("%0A") && !is_packed(bare) => dots,
        _ => 0,
    };
    bare.len() + own_dots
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

fn without_scheme(url: &str) -> &str {
    url.split_once("://").map_or(url, |(_, rest)| rest)
}

fn host(url: &str) -> String {
    let host = without_scheme(url).split(['/', '?', '#']).next().unwrap_or_default();
    host.to_ascii_lowercase().trim_start_matches("www.").into()
}

fn decoder(url: &str) -> Option<Decoder> {
    let host = host(url);
    SITES.iter().find(|(site, _)| *site == host).map(|&(_, decode)| decode)
}

fn is_packed(url: &str) -> bool {
    Link::in_url(url).and_then(Link::screen).is_some()
}

pub(crate) fn read(url: &str) -> Result<Document, Error> {
    let rest = without_scheme(url).split('#').next().unwrap_or_default();
    let (location, query) = rest.split_once('?').unwrap_or((rest, ""));
    let (host, path) = location.split_once('/').unwrap_or((location, ""));
    let Some(decode) = decoder(url) else {
        return Err(Error::unsupported(message!("url.unknown-site", host = Quoted(host)))
            .with_help(message!("url.unknown-site-help")));
    };
    let mut document = decode(&Address { path, query })?;
    document.rules = document.rules.with_wait_for_move(document.goal.is_some());
    moves::check(&document.moves, document.field.width())?;
    Ok(document)
}
