//! Rows as they stand in source code or JSON: strings, or lists of cells in brackets.

use super::Page;
use super::glyph::{self, Glyph, Line};

pub(super) fn unquote(page: &mut Page) {
    // Beside plain rows, quotes and brackets belong to a title.
    if page.lines.iter().any(Line::is_row) {
        return;
    }
    let finders: [fn(&Line) -> Vec<Line>; 2] = [lists_of_cells, strings];
    let mut found = finders.into_iter().map(|find| page.lines.iter().flat_map(find).collect::<Vec<Line>>());
    let Some(rows) = found.find(|rows| rows.iter().any(Line::is_row)) else { return };

    // A line among the rows that gave none is a damaged row. It is kept, to be reported.
    let around = rows[0].number.saturating_sub(1)..=rows[rows.len() - 1].number + 1;
    let mut lines = rows;
    let is_damaged = |line: &&Line| {
        let cells = line.ink().filter(|glyph| glyph.cell().is_some() && !glyph.ch.is_lowercase()).count();
        around.contains(&line.number) && cells >= 2 && 2 * cells > line.ink().count()
    };
    let gave_no_row = |line: &&Line| lines.binary_search_by_key(&line.number, |row| row.number).is_err();
    let damaged: Vec<Line> = page.lines.iter().filter(is_damaged).filter(gave_no_row).cloned().collect();
    lines.extend(damaged);
    lines.sort_by_key(|line| line.number);
    page.lines = lines;
    page.is_bounded = true;
}

fn is_quote(glyph: Glyph) -> bool {
    matches!(glyph.ch, '"' | '\'' | '`' | '“' | '”' | '‘' | '’')
}

/// `['R', 'G']` or `{1, 2}`, as `R, G` and `1, 2`; also a whole line such as `"R","G"`.
fn lists_of_cells(line: &Line) -> Vec<Line> {
    let is_bracket = |glyph: &Glyph| "[]{}()".contains(glyph.ch);
    let has_brackets = line.glyphs.iter().any(is_bracket);
    let is_list = |list: &Line| {
        let mut items = list.glyphs.split(|glyph| glyph.is_delimiter()).map(glyph::trim);
        list.ink().count() > usize::from(has_brackets) && items.all(|item| item.len() <= 1)
    };
    let unquoted = |part: &[Glyph]| {
        let glyphs = part.iter().copied().filter(|&glyph| !is_quote(glyph)).collect();
        Line { number: line.number, glyphs }
    };
    if has_brackets || line.glyphs.iter().any(|&glyph| is_quote(glyph)) {
        line.glyphs.split(is_bracket).map(unquoted).filter(is_list).collect()
    } else {
        Vec::new()
    }
}

/// Each string is a row, or several where it holds `\n`. The keys of JSON objects are not.
fn strings(line: &Line) -> Vec<Line> {
    let parts: Vec<&[Glyph]> = line.glyphs.split(|&glyph| is_quote(glyph)).collect();
    let mut rows = Vec::new();
    for string_and_rest in parts[1..].chunks_exact(2) {
        let (mut string, rest) = (string_and_rest[0], string_and_rest[1]);
        if glyph::trim(rest).first().is_some_and(|glyph| glyph.ch == ':') {
            continue;
        }
        while !string.is_empty() {
            let end = string.windows(2).position(|two| two[0].ch == '\\' && two[1].ch == 'n');
            rows.push(line.with(&string[..end.unwrap_or(string.len())]));
            string = end.map_or(&[], |end| &string[end + 2..]);
        }
    }
    rows
}
