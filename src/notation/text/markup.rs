//! What is written round any kind of text: Markdown, arrows, frames and pretty-printing.

use super::glyph::{Glyph, Line};

/// Blanks the arrows between fields and the end of a here-document, and puts a list that has a line for each cell on one line.
pub(super) fn tidy(lines: Vec<Line>) -> Vec<Line> {
    let (mut tidied, mut open_list): (Vec<Line>, Option<usize>) = (Vec::new(), None);
    let has_lists = lines.iter().filter(|line| line.contains('[')).count() > 1;
    let name = |text: &str| text.trim_matches(|ch: char| !ch.is_alphanumeric()).to_owned();
    let mut heredoc_end = String::new();
    for mut line in lines {
        let text = String::from_iter(line.trimmed().iter().map(|glyph| glyph.ch));
        if let Some((_, end)) = text.rsplit_once("<<") {
            heredoc_end = name(end);
        } else if !heredoc_end.is_empty() && name(&text) == heredoc_end {
            line.glyphs.clear();
        }
        for word in line.glyphs.split_mut(|glyph| glyph.is_white()).skip(1) {
            let length = word.iter().take(4).take_while(|glyph| "->=→⇒".contains(glyph.ch)).count();
            if matches!(word[..length], [.., Glyph { ch: '→' | '⇒', .. }] | [.., _, Glyph { ch: '>', .. }]) {
                word[..length].fill(Glyph::GAP);
            }
        }
        if let Some(first) = open_list.take_if(|_| line.starts_with("]")) {
            let items: Vec<Glyph> = tidied.drain(first + 1..).flat_map(|item| item.trimmed().to_vec()).collect();
            tidied[first].glyphs.extend(items.iter().chain(line.trimmed()));
            continue;
        }
        if has_lists && text.ends_with('[') {
            open_list = Some(tidied.len());
        } else if line.ink().filter(|glyph| !glyph.is_quote()).count() > 1 {
            open_list = None;
        }
        tidied.push(line);
    }
    tidied
}

/// ```` ```text ````, but not a fence that shares its line with a row.
pub(super) fn is_fence(line: &Line) -> bool {
    let is_name = |glyph: &Glyph| glyph.ch.is_ascii_lowercase() || "`~+#".contains(glyph.ch);
    let is_bare = (line.starts_with("```") || line.starts_with("~~~")) && line.trimmed().iter().all(is_name);
    is_bare && !(line.trimmed().len() > 6 && line.with(&line.trimmed()[3..]).is_mostly_cells())
}

/// `+------+`. With no sides to a frame, a line of `#` or `_` may be a row.
pub(super) fn is_rule(line: &Line, has_sides: bool) -> bool {
    let is_stroke = |ch: char| match ch {
        '#' | '█' => has_sides,
        '│' | '┃' | '║' => false,
        _ => matches!(ch, '-' | '=' | '‾' | '−' | '—' | 'ー' | '─'..='╿'),
    };
    let signs = || line.trimmed().iter().map(|glyph| glyph.ch);
    let is_drawn = signs().all(|ch| is_stroke(ch) || " +:|│┃║".contains(ch));
    let is_floor = has_sides && line.width() > 0 && signs().all(|ch| ch == '_');
    is_floor || is_drawn && signs().filter(|&ch| is_stroke(ch)).count() > 2
}
