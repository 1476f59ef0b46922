//! A line is cut into the pieces that might be rows, each with what stands before and after it.

use std::ops::Range;

use super::glyph::{Glyph, Line};
use super::markup;

pub(super) struct Piece<'a> {
    pub line: &'a Line,
    pub row: Line,
    /// Where the row stands in the line.
    range: Range<usize>,
    /// Without numbers, spaces and commas, which differ from row to row, and with `"` for any quote or bracket.
    pub before: String,
    pub after: String,
    /// Quotes, brackets or bars show where it ends, so spaces at its ends are meant.
    pub is_bounded: bool,
    /// Whether more than punctuation stands beside it.
    pub has_label: bool,
    /// The blank lines, rules and fences since the last piece.
    pub gap: &'a [Line],
}

pub(super) fn pieces(lines: &[Line], takes_any: bool) -> Vec<Piece<'_>> {
    // One line such as `R|G|B` shows that the bars of `|G|` are separators too.
    let has_parted_cells = |line: &Line| line.contains('|') && line.is_spread();
    let is_framed = |line: &Line| between_bars(line).is_some();
    let mut rows = lines.iter().filter(|line| line.is_row());
    let bars_part_cells = rows.clone().any(|row| row.width() > 1 && has_parted_cells(row) && !is_framed(row));
    let has_sides = !bars_part_cells && rows.any(is_framed);
    let (mut pieces, mut gap_start) = (Vec::new(), 0);
    for (at, line) in lines.iter().enumerate() {
        if line.is_blank() || markup::is_fence(line) || markup::is_rule(line, has_sides) {
            continue;
        }
        let (cuts, is_bounded) = match bars_part_cells && has_parted_cells(line) {
            true => (std::iter::once(0..line.glyphs.len()).collect(), false),
            false => best_cuts(line, takes_any),
        };
        let (mut gap, mut start) = (&lines[gap_start..at], 0);
        gap_start = at + 1;
        for (index, cut) in cuts.iter().enumerate() {
            // A row that is not the line's last owns only what ends it: a quote, a bracket or `\n`.
            let end = match line.glyphs.get(cut.end).filter(|_| index + 1 < cuts.len()) {
                Some(Glyph { ch: '\\', .. }) => cut.end + 2,
                Some(_) => cut.end + 1,
                None => line.glyphs.len(),
            };
            pieces.push(Piece::new(line, cut.clone(), start.min(cut.start)..end, is_bounded, std::mem::take(&mut gap)));
            start = end;
        }
    }
    pieces
}

impl<'a> Piece<'a> {
    /// `outer` is the row together with what stands round it.
    fn new(line: &'a Line, range: Range<usize>, outer: Range<usize>, is_bounded: bool, gap: &'a [Line]) -> Self {
        let (before, after) = (&line.glyphs[outer.start..range.start], &line.glyphs[range.end..outer.end]);
        let is_label = |glyph: Glyph| glyph.ch.is_alphanumeric() || !is_bounded && "#*-".contains(glyph.ch);
        let has_label = signs(before).chain(signs(after)).any(is_label);
        let (before, after) = (wrapper(before, is_bounded), wrapper(after, is_bounded));
        let row = line.with(&bare_cells(&line.glyphs[range.clone()], is_bounded));
        Self { line, row, range, before, after, is_bounded, has_label, gap }
    }

    /// Whether the same thing stands round both. Only a block's first row may have more before it,
    /// as in `f("..Y..."`, and only its last more after it.
    pub(super) fn continues(&self, earlier: &Self) -> bool {
        let is_closed = |extra: Option<char>| self.is_bounded || extra.is_none_or(|ch| ch == '"');
        let kind = |piece: &Self| (piece.is_bounded, piece.is_list(), piece.is_bounded && piece.line.contains('`'));
        // `next = "RBYGGB"` is a statement of its own, since it would stand on empty cells. So is a line that `;` ends.
        let is_ended = earlier.line.number < self.line.number && earlier.line.contains(';');
        let is_assigned = earlier.before != self.before && earlier.before.contains('=');
        let is_statement = is_assigned && (is_ended || !earlier.has_empties() && self.has_empties());
        kind(self) == kind(earlier)
            && !is_statement
            && earlier.before.strip_suffix(&self.before).is_some_and(|extra| is_closed(extra.chars().last()))
            && self.after.strip_prefix(&earlier.after).is_some_and(|extra| is_closed(extra.chars().next()))
    }

    /// Whether its line has more than the brackets and quotes of source code.
    pub(super) fn has_text(&self) -> bool {
        self.line.ink().any(|glyph| !glyph.is_quote() && !"[]{}()\\".contains(glyph.ch))
    }

    pub(super) fn has_empties(&self) -> bool {
        self.row.marks_empties() || self.row.contains(' ')
    }

    pub(super) fn is_framed(&self) -> bool {
        self.before.ends_with(['|', '│', '┃', '║', '#'])
    }

    pub(super) fn is_list(&self) -> bool {
        self.is_bounded && "[{(".contains(self.line.glyphs[self.range.start - 1].ch)
    }

    /// The line without what it shares with the wrapper of another row, and whether it has all of that wrapper.
    pub(super) fn cut_like(&self, model: &Self) -> (Line, bool) {
        let is_same = |&(a, b): &(&Glyph, &Glyph)| a.ch == b.ch || a.is_digit() && b.is_digit();
        let (before, after) = (&model.line.glyphs[..model.range.start], &model.line.glyphs[model.range.end..]);
        let start = self.line.glyphs.iter().zip(before).take_while(is_same).count();
        let rest = &self.line.glyphs[start..];
        let end = rest.iter().rev().zip(after.iter().rev()).take_while(is_same).count();
        let has_all = before[start..].iter().chain(&after[..after.len() - end]).all(|glyph| glyph.is_white());
        // Quotes round the whole block stand on its outer side.
        let mut parts = rest[..rest.len() - end].split(|glyph| glyph.is_quote());
        let nearest = if self.line.number < model.line.number { parts.next_back() } else { parts.next() };
        (self.line.with(nearest.unwrap_or_default()), has_all)
    }

    /// Whether it is placed as a header is: alone on its line, or where a string in backticks starts.
    pub(super) fn may_be_header(&self) -> bool {
        let is_alone = !self.is_bounded && self.after.is_empty() && !self.line.is_word();
        is_alone || self.line.contains('`')
    }
}

/// What stands on one side of a row, in the form that `Piece::before` describes.
fn wrapper(glyphs: &[Glyph], is_bounded: bool) -> String {
    let kept = signs(glyphs).filter(|glyph| !glyph.ch.is_ascii_digit() && !" \t,;.+".contains(glyph.ch));
    let text: String =
        kept.map(|glyph| if glyph.is_quote() || "[]{}()".contains(glyph.ch) { '"' } else { glyph.ch }).collect();
    // Between two rows of one string, `\n` stands for a pair of quotes.
    if text.is_empty() && is_bounded { "\"".into() } else { text }
}

/// All but the escapes of a string.
fn signs(glyphs: &[Glyph]) -> impl Iterator<Item = Glyph> {
    let is_escape = |at: usize| glyphs[at].ch == '\\' || at > 0 && glyphs[at - 1].ch == '\\';
    (0..glyphs.len()).filter(move |&at| !is_escape(at)).map(|at| glyphs[at])
}

/// `'R', 'G'` loses its quotes, and `[1. 2.0]` its decimals.
fn bare_cells(glyphs: &[Glyph], is_bounded: bool) -> Vec<Glyph> {
    let items = || glyphs.split(|glyph| !glyph.is_ink()).filter(|item| !item.is_empty());
    let is_float = |item: &[Glyph]| {
        item[0].ch.is_ascii_digit()
            && [".", ".0"].contains(&&*String::from_iter(item[1..].iter().map(|glyph| glyph.ch)))
    };
    if is_bounded && items().count() > 2 && items().all(is_float) {
        return items().map(|item| item[0]).collect();
    }
    let is_quoted = glyphs.iter().filter(|glyph| glyph.is_quote()).count() > 1;
    glyphs.iter().copied().filter(|glyph| !(is_quoted && glyph.is_quote())).collect()
}

/// The places of the rows that give the most cells, and whether quotes, brackets or bars end them.
fn best_cuts(line: &Line, takes_any: bool) -> (Vec<Range<usize>>, bool) {
    let cells = |cut: &Range<usize>, is_bounded: bool| {
        let row = line.with(&bare_cells(&line.glyphs[cut.clone()], is_bounded));
        if row.is_row() || row.is_like_cells() { row.ink().filter_map(Glyph::cell).count() } else { 0 }
    };
    let all_cells = |cuts: &Vec<Range<usize>>| cuts.iter().map(|cut| cells(cut, true)).sum::<usize>();
    // In a table, the bars part other things than cells from a quoted row.
    let strings = strings(line);
    let holds_string =
        |frame: &Range<usize>| strings.iter().any(|string| string.len() > 2 && frame.contains(&string.start));
    let ways = [between_bars(line).filter(|frame| !holds_string(frame)).into_iter().collect(), strings, lists(line)];
    let bare = among_words(line, takes_any);
    // In `.G.... (row 3)` the brackets hold a remark.
    let is_beside = |cut: &Range<usize>| cut.end <= bare.start || bare.end <= cut.start;
    match ways.into_iter().filter(|cuts| !cuts.is_empty()).max_by_key(all_cells) {
        Some(cuts) if !cuts.iter().all(is_beside) || all_cells(&cuts) >= cells(&bare, false) => (cuts, true),
        _ => (vec![bare], false),
    }
}

/// The innermost lists of single cells: `['R', 'G']`, `{1, 2}`, `[1 2]` or `[.G..]`, but not the size in `[6]`.
fn lists(line: &Line) -> Vec<Range<usize>> {
    let brackets = line.positions(|glyph| "[{()}]".contains(glyph.ch));
    let ends = brackets.iter().skip(1).copied().chain([line.glyphs.len()]);
    let is_list = |range: &Range<usize>| {
        let inside = line.with(&line.glyphs[range.clone()]);
        let is_closed = line.glyphs.get(range.end).is_some_and(|glyph| ")}]".contains(glyph.ch));
        let is_opened = "[{(".contains(line.glyphs[range.start - 1].ch);
        let is_solid_row = line.starts_with("[") && brackets.len() == 2 && range.len() >= 4;
        let holds_cells =
            (inside.has_gaps() || is_solid_row) && strings(&inside).iter().all(|string| string.len() <= 1);
        is_opened && (is_closed || inside.is_row()) && holds_cells
    };
    brackets.iter().zip(ends).map(|(open, close)| open + 1..close).filter(is_list).collect()
}

/// Each string, or each part of one between `\n`s, but not a JSON key or the cells of `"R","G"`.
fn strings(line: &Line) -> Vec<Range<usize>> {
    let mut strings = Vec::new();
    if line.glyphs.windows(3).any(|three| three.iter().all(|glyph| glyph.is_quote())) {
        return strings;
    }
    for &[open, close] in line.positions(Glyph::is_quote).as_chunks().0 {
        let is_key = line.glyphs[close + 1..].iter().find(|glyph| !glyph.is_white()).is_some_and(|next| next.ch == ':');
        let line_ends = (open..close).filter(|&at| line.glyphs[at].ch == '\\' && line.glyphs[at + 1].ch == 'n');
        let mut start = open + 1;
        for end in line_ends.chain([close]).filter(|_| !is_key) {
            strings.extend((end > start).then_some(start..end));
            start = end + 2;
        }
    }
    let has_items = line.positions(Glyph::is_quote).len() > 2 || line.delimiters() > 1;
    let is_spreadsheet = has_items && strings.iter().all(|string| string.len() == 1);
    if is_spreadsheet { Vec::new() } else { strings }
}

/// `3 |RRGG..|` or `|| R G ||`. In `R|G|B` and `1|2|3` the bars are separators.
fn between_bars(line: &Line) -> Option<Range<usize>> {
    let bars = line.positions(Glyph::is_bar);
    let &[left, ref inner @ .., right] = &bars[..] else { return None };
    let is_doubled =
        bars.len() >= 4 && bars.chunks(2).all(|two| matches!(*two, [first, second] if second == first + 1));
    // The bars of a table, as in `||G||`, are never further apart than one cell.
    let thickness = if is_doubled && bars[2] - bars[1] > 2 { 2 } else { 1 };
    let inside = left + thickness..right + 1 - thickness;
    let parts_digits = (inner.len() > 2 * (thickness - 1) || inside.len() == 1)
        && line.glyphs[inside.clone()].iter().any(|glyph| glyph.ch.is_ascii_digit());
    let is_cell = |outside: Line| outside.is_row() && (parts_digits || outside.numbers().is_none());
    (!is_cell(line.with(&line.glyphs[..left])) && !is_cell(line.with(&line.glyphs[right + 1..]))).then_some(inside)
}

/// The longest stretch without words or signs: `# .G..`, `. G . .  y=1`, ``main(`3 2``. If that
/// is no row, the whole line.
fn among_words(line: &Line, takes_any: bool) -> Range<usize> {
    let (glyphs, whole) = (&line.glyphs, 0..line.glyphs.len());
    let has_sign = line.contains('#') || line.positions(Glyph::is_bar).len() == 1;
    if !has_sign && !line.is_word() && line.with(&bare_cells(glyphs, false)).is_row() {
        return whole;
    }
    let is_remark =
        |word: &Line| !word.is_like_cells() || word.is_lower_case() && !word.is_common() && !word.marks_empties();
    let is_edge = |glyph: Glyph| glyph.is_quote() || ":|│".contains(glyph.ch);
    let is_foreign = |word: &[Glyph]| match word {
        [] => false,
        [sign] if takes_any => sign.ch == '#',
        [sign] => sign.ch.is_ascii_punctuation() && sign.cell().is_none() && !sign.is_delimiter(),
        // `board[11][0]` is code, although half of it could be cells.
        [first, ..] if first.ch.is_lowercase() && line.with(word).contains('[') => true,
        _ => line.with(word).contains('=') || !takes_any && is_remark(&line.with(word)),
    };
    let (mut stretches, mut start, mut at) = (Vec::new(), 0, 0);
    for word in glyphs.split(|&glyph| glyph.is_white() || is_edge(glyph)) {
        let (end, is_foreign) = (at + word.len(), is_foreign(word));
        if is_foreign || glyphs.get(end).is_none_or(|&glyph| is_edge(glyph)) {
            let first = start.min(at);
            stretches.push(first..if is_foreign { first + line.with(&glyphs[first..at]).end() } else { end });
            let is_label = matches!(glyphs[end..], [Glyph { ch: ':', .. }, Glyph { ch: ' ', .. }, ..]);
            start = end + 1 + usize::from(is_label);
        }
        at = end + 1;
    }
    let longest = stretches.into_iter().max_by_key(|range| line.with(&glyphs[range.clone()]).width()).unwrap_or(0..0);
    let (before, row, after) = (&glyphs[..longest.start], line.with(&glyphs[longest.clone()]), &glyphs[longest.end..]);
    // One or two cells among words are a word themselves, unless a quote stands before them.
    let is_among_words = before.iter().chain(after).any(|glyph| glyph.ch.is_alphanumeric());
    let is_too_short = row.width() < 3 && is_among_words && !before.last().is_some_and(|glyph| glyph.is_quote());
    let has_cells = row.end() > 0 && (takes_any || row.is_like_cells());
    if has_cells && !is_too_short { longest } else { whole }
}
