//! The last stage: every glyph that is left must be a cell.

use super::draft::Draft;
use super::glyph::{self, Glyph, Line};
use crate::error::{Error, ErrorKind};
use crate::game::cell::{Cell, Color};
use crate::game::field::Field;
use crate::game::rules::Rules;
use crate::joined::joined;
use crate::message;
use crate::notation::document::{Document, Layout, ShortRow};
use crate::notation::legend::fold;
use crate::setting::Setting;
use crate::words::{Message, Quoted, Say};

pub(super) fn read(mut draft: Draft) -> Result<Document, Error> {
    let (width, height) = (draft.width(), draft.lines.len());
    if width == 0 {
        return Err(Error::new(ErrorKind::Empty, message!("read.no-rows")));
    }
    let mut speller = Speller::new(&draft);
    let mut cells = Vec::new();
    for line in draft.lines.iter().take(Field::MAX_SIDE + 1) {
        for &glyph in line.glyphs.iter().take(Field::MAX_SIDE) {
            cells.push(speller.cell(glyph)?);
        }
        if let Some(excess) = line.glyphs.get(Field::MAX_SIDE..=Field::MAX_SIDE) {
            Field::check_size(width, height).map_err(|error| error.at(glyph::span(excess)))?;
        }
        cells.resize(cells.len() + width.min(Field::MAX_SIDE).saturating_sub(line.glyphs.len()), Cell::Empty);
    }
    let field = Field::from_run(&cells, width, height)?;

    let (has_own_colors, spelling) = (!speller.given_colors.is_empty(), speller.finish());
    let is_special = |cell: Cell| !matches!(cell, Cell::Empty | Cell::Puyo(_));
    if let Some((cell, text)) = spelling.iter().find(|&&(cell, _)| draft.takes_any && is_special(cell)) {
        let setting = Setting::legend(format!("any,{text}=9"));
        draft.guess(message!("read.not-a-color", text = Quoted(text), cell, setting));
    }
    let short_rows = (1..)
        .zip(draft.lines.iter().rev())
        .filter(|(_, line)| line.glyphs.len() < width && line.indent() == 0 && !line.is_blank())
        .map(|(row, line)| ShortRow { line: line.number, row, missing: width - line.glyphs.len() })
        .collect();

    let rules = Rules::default().with_visible_rows((draft.hidden_rows > 0).then(|| height - draft.hidden_rows));
    let rules = if let Some(pop) = draft.pop { rules.with_pop(pop) } else { rules };
    let layout = Layout { has_own_colors, spelling, has_header: draft.pop.is_some(), short_rows };
    Ok(Document { notes: draft.notes, layout, ..Document::new(field, rules) })
}

/// Turns glyphs into cells, and remembers how each cell was written.
struct Speller<'a> {
    draft: &'a Draft<'a>,
    spelling: Vec<(Cell, String)>,
    /// For the legend `any`: the colours that the text does not use, and those given out.
    free_colors: Vec<Color>,
    given_colors: Vec<(String, Color)>,
}

impl<'a> Speller<'a> {
    fn new(draft: &'a Draft<'a>) -> Self {
        let mut free_colors = Vec::new();
        if draft.takes_any {
            free_colors.extend(Color::GAME.iter().rev().chain(Color::ALL[Color::GAME.len()..].iter().rev()));
            for cell in draft.lines.iter().flat_map(|line| line.ink()).filter_map(Glyph::cell) {
                free_colors.retain(|&color| Some(color) != cell.color());
            }
        }
        Self { draft, spelling: Vec::new(), free_colors, given_colors: Vec::new() }
    }

    fn cell(&mut self, glyph: Glyph) -> Result<Cell, Error> {
        let written = &self.draft.text[glyph.span()];
        let cell = match glyph.cell() {
            Some(cell) => cell,
            None => self.own_color(written).map_err(|error| error.at(glyph.span()))?.into(),
        };
        match self.spelling.iter_mut().find(|(known, _)| *known == cell) {
            _ if written.is_empty() => {}
            None => self.spelling.push((cell, written.into())),
            Some((_, text)) if text.trim().is_empty() => written.clone_into(text),
            Some(_) => {}
        }
        Ok(cell)
    }

    fn own_color(&mut self, written: &str) -> Result<Color, Error> {
        if !self.draft.takes_any || written.contains(char::is_control) {
            return Err(unknown(written, self.draft));
        }
        let key = fold(written);
        if let Some(&(_, color)) = self.given_colors.iter().find(|(known, _)| *known == key) {
            return Ok(color);
        }
        let message = || message!("read.too-many-colors", text = Quoted(written), limit = Color::ALL.len());
        let color = self.free_colors.pop().ok_or_else(|| Error::new(ErrorKind::Limit, message()))?;
        self.given_colors.push((key, color));
        Ok(color)
    }

    /// A full field shows no empty cell, so that gets the one that suits its other cells.
    fn finish(mut self) -> Vec<(Cell, String)> {
        let all = |test: fn(char) -> bool| self.spelling.iter().all(|(_, text)| text.starts_with(test));
        let empty = match () {
            () if all(|ch| ch.is_ascii_digit()) => "0",
            () if all(|ch| ch == '⚪' || ch >= '\u{1F300}') => "⬛",
            () if all(|ch| !ch.is_ascii()) => "・",
            () => ".",
        };
        self.spelling.push((Cell::Empty, empty.into()));
        self.spelling
    }
}

fn unknown(written: &str, draft: &Draft) -> Error {
    let legend = Setting::legend;
    let help = match written {
        "\0" => message!("read.nul-help", setting = Setting::Encoding { label: "utf-16le" }),
        "\t" => message!("read.tab-help"),
        "…" => message!("read.ellipsis-help"),
        "/" => message!("read.slash-help", setting = Setting::Batch),
        "#" => message!("read.hash-help", wall = legend("puyoai"), nuisance = legend("ama")),
        _ if written.starts_with('⬜') => {
            message!("read.white-help", empty = legend("⬜=."), nuisance = legend("⬜=O"))
        }
        _ if is_like_a_query(draft) => message!("read.query-help"),
        _ => match legends(draft) {
            legends if legends.is_empty() => message!("read.cells-help"),
            legends => message!("read.legends-help", legends = Message::series(legends)),
        },
    };
    Error::new(ErrorKind::UnknownCell, message!("read.not-a-cell", text = Quoted(written))).with_help(help)
}

/// `2009g0_c0Ei` is one line of digits and letters in both cases.
fn is_like_a_query(draft: &Draft) -> bool {
    let has = |test: fn(&char) -> bool| draft.lines.iter().flat_map(Line::ink).any(|glyph| test(&glyph.ch));
    let is_one_line = draft.lines.iter().all(|line| line.number == draft.lines[0].number && !line.has_gaps());
    is_one_line && has(char::is_ascii_digit) && has(char::is_ascii_lowercase) && has(char::is_ascii_uppercase)
}

/// Legends that would make every glyph a cell, each with what it is for.
/// A symbol is offered as empty only if the text has no other way to show an empty cell.
fn legends(draft: &Draft) -> Vec<Message> {
    let mut unknown: Vec<Glyph> = Vec::new();
    for glyph in draft.lines.iter().flat_map(|line| &line.glyphs).filter(|glyph| glyph.cell().is_none()) {
        if unknown.len() > Color::ALL.len() || glyph.is_quote() || glyph.is_delimiter() || glyph.ch.is_control() {
            return Vec::new();
        }
        unknown.extend(unknown.iter().all(|known| known.ch != glyph.ch).then_some(glyph));
    }
    let is_full = |line: &Line| line.glyphs.len() == draft.width() && !line.contains(' ') && !line.marks_empties();
    let may_have_empty = draft.lines.iter().all(is_full);
    let is_empty = |symbol: &Glyph| {
        let is_covered = |(above, below): (&Glyph, &Glyph)| below.ch == symbol.ch && above.ch != symbol.ch;
        let is_on_top =
            !draft.lines.windows(2).flat_map(|two| two[0].glyphs.iter().zip(&two[1].glyphs)).any(is_covered);
        let fills_the_top = 2 * draft.lines[0].positions(|glyph| glyph.ch == symbol.ch).len() > draft.width();
        may_have_empty && draft.lines.len() > 1 && !symbol.ch.is_alphabetic() && fills_the_top && is_on_top
    };
    let written = |glyph: Glyph| &draft.text[glyph.span()];
    let empty = unknown.iter().position(is_empty).map(|at| format!("{}=.", written(unknown.remove(at))));
    let is_used =
        |&color: &Color| draft.lines.iter().flat_map(Line::ink).any(|glyph| glyph.cell() == Some(color.into()));
    let with_empty = |spec: String| Setting::legend(joined([spec].iter().chain(&empty), ","));
    match (&unknown[..], Color::ALL.into_iter().find(|color| !is_used(color))) {
        ([], _) => Vec::from_iter(empty.map(|spec| Setting::legend(spec).message())),
        (&[only], Some(free)) => {
            let meaning = |letter: char| with_empty(format!("{}={letter}", written(only)));
            let mut legends = vec![
                message!("read.for-nuisance", setting = meaning('O')),
                message!("read.for-a-color", setting = meaning(free.letter())),
            ];
            if may_have_empty && empty.is_none() {
                legends.push(message!("read.for-empty", setting = meaning('.')));
            }
            legends
        }
        _ => vec![message!("read.for-colors", setting = with_empty("any".into()))],
    }
}
