//! Writes a scene in place of the text that it came from, and keeps what the writer of that text chose.

use crate::error::Error;
use crate::game::cell::Cell;
use crate::game::field::Field;
use crate::game::size::{COLUMNS, ROWS, VISIBLE_ROWS};
use crate::message;
use crate::notation::note::NoteKind;
use crate::notation::text::page::Page;
use crate::notation::url;
use crate::scene::Scene;
use crate::scene::reader::Reader;

impl Reader {
    /// The scene in the [`Full`](crate::Notation::Full) notation, as a file that is to replace `old_text`.
    ///
    /// It keeps the old text's comments, line ends and size, and the alphabet that the scene was read in.
    /// An empty old text is a new file. The reader's legend is used, but not its size or its flips.
    ///
    /// ```
    /// let (reader, old) = (puyo::Reader::new(), "// mine\n0g00\nrrg0 // floor\n");
    /// let mut scene = reader.read(old)?;
    /// scene.set_goal(Some("all clear".parse()?));
    /// assert_eq!(reader.rewrite(old, &scene)?, "// mine\n0g00\nrrg0 // floor\ngoal: clear all\n");
    /// # Ok::<(), puyo::Error>(())
    /// ```
    ///
    /// # Errors
    /// The new text is read back, and it is an error if that does not give the same scene.
    pub fn rewrite(&self, old_text: &str, scene: &Scene) -> Result<String, Error> {
        let reader = self.with_legend_alone();
        let comments = Page::new(old_text, &self.legend).map(|page| comments(&page, old_text)).unwrap_or_default();
        let old_size = reader.read(old_text).ok().map(|old| (old.field().width(), old.field().height()));
        let scene = shrunk(scene, old_size).unwrap_or_else(|| scene.clone());

        let (plain, extras) = &scene.rows_and_lines();
        let spelled = plain.replacen(&scene.field().rows().join("\n"), &scene.spell(scene.field()).join("\n"), 1);
        // An alphabet, or a comment in its old place, may change how the new rows are read.
        let drafts = [
            in_place(&spelled, &comments),
            in_place(plain, &comments),
            on_top(&spelled, &comments),
            on_top(plain, &comments),
        ];
        let mut texts = drafts.into_iter().map(|rows| format!("{rows}{extras}\n"));
        let text = texts.find(|text| reader.read(text).is_ok_and(|read| is_same(&read, &scene)));
        let text = text.ok_or_else(|| Error::unsupported(message!("write.no-text")))?;
        Ok(if old_text.contains("\r\n") { text.replace('\n', "\r\n") } else { text })
    }

    /// Whether a text holds anything that [`rewrite`](Self::rewrite) would not keep: a title, source code, a frame,
    /// another field, or anything that cannot be read. A program should ask before it replaces such a file.
    ///
    /// ```
    /// let reader = puyo::Reader::new();
    /// assert!(reader.rewrite_loses("My chain\n.G..\nRRGB\n"));
    /// assert!(!reader.rewrite_loses("// My chain\n.G..\nRRGB\n"));
    /// ```
    pub fn rewrite_loses(&self, old_text: &str) -> bool {
        let Ok(page) = Page::new(old_text, &self.legend) else { return true };
        let Ok(Scene { document, .. }) = self.with_legend_alone().read(old_text) else {
            return page.contents().next().is_some();
        };
        if document.notes.iter().any(|note| note.kind() == NoteKind::LeftOut) {
            return true;
        }
        if let Some(span) = url::find(old_text).next() {
            let rest = Page::new(&old_text.replacen(&old_text[span], "", 1), &self.legend);
            return !rest.is_ok_and(|rest| rest.contents().next().is_none());
        }
        // Row numbers are made of cells too, and show only in the count.
        page.bare_cells(document.layout.has_header) != Some(filled(&document.field).count())
    }
}

/// A comment of the old text, and where it stood.
struct Kept {
    text: String,
    /// The rows below it. A comment stays at its height, since rows come and go at the top.
    rows_below: usize,
    /// Whether it shared its line with a row.
    is_beside: bool,
    /// Whether it stood above all rows.
    is_heading: bool,
}

fn comments(page: &Page, text: &str) -> Vec<Kept> {
    let rows: Vec<usize> = page.contents().map(|(line, _)| line).collect();
    let kept = page.comments.iter().map(|comment| {
        let rows_above = rows.partition_point(|&line| line <= comment.line);
        let is_beside = rows.binary_search(&comment.line).is_ok();
        let start = text[..comment.span.start].trim_end_matches([' ', '\t']).len();
        let text = text[start..comment.span.end].replace("\r\n", "\n").replace('\r', "\n");
        Kept { text, rows_below: rows.len() - rows_above, is_beside, is_heading: rows_above == 0 }
    });
    kept.collect()
}

/// The rows with each comment where it was. Comments on rows that are no longer there move to the top.
fn in_place(rows: &str, comments: &[Kept]) -> String {
    let rows: Vec<&str> = rows.lines().collect();
    let on_top = comments.iter().take_while(|kept| kept.is_heading || kept.rows_below >= rows.len()).count();
    let mut text = String::from_iter(comments[..on_top].iter().map(|kept| format!("{}\n", kept.text)));
    let mut comments = comments[on_top..].iter().peekable();
    for (rows_below, row) in (0..rows.len()).rev().zip(&rows) {
        text += row;
        while let Some(kept) = comments.next_if(|kept| kept.rows_below == rows_below) {
            if !kept.is_beside {
                text.push('\n');
            } else if !kept.text.starts_with([' ', '\t']) {
                text.push(' ');
            }
            text += &kept.text;
        }
        text.push('\n');
    }
    text.pop();
    text
}

/// The rows under all the comments, each line of which starts with `//`.
fn on_top(rows: &str, comments: &[Kept]) -> String {
    let lines = comments.iter().flat_map(|kept| kept.text.lines()).map(str::trim);
    let commented = lines.map(|line| format!("{}{line}\n", if line.starts_with("//") { "" } else { "// " }));
    String::from_iter(commented) + rows
}

/// The game's field, no larger than the file had it or than its puyos need. Any command that drops
/// something puts that back into 6×13. A new file gets the twelve visible rows.
fn shrunk(scene: &Scene, old_size: Option<(usize, usize)>) -> Option<Scene> {
    let field = scene.field();
    let is_game = (field.width(), field.height(), scene.rules().visible_rows()) == (COLUMNS, ROWS, Some(VISIBLE_ROWS));
    let (old_width, old_height) = old_size.unwrap_or((COLUMNS, VISIBLE_ROWS));
    let width = filled(field).map(|(column, ..)| column).fold(old_width.min(COLUMNS), usize::max);
    let height = filled(field).map(|(_, row, _)| row).fold(old_height.min(VISIBLE_ROWS), usize::max);
    if !is_game
        || scene.rules().has_fixed_size()
        || height > VISIBLE_ROWS
        || !scene.moves().is_empty()
        || !scene.next_steps().is_empty()
    {
        return None;
    }
    let mut small = scene.clone();
    small.set_field(Field::from_fn(width, height, |pos| field.at(pos))).ok()?;
    small.set_rules(scene.rules().clone().with_visible_rows(None));
    Some(small)
}

/// The column, the row and the cell of all that is not empty.
fn filled(field: &Field) -> impl Iterator<Item = (usize, usize, Cell)> {
    field.cells().filter(|&(_, cell)| cell != Cell::Empty).map(|(pos, cell)| (pos.column(), pos.row(), cell))
}

/// Whether two scenes agree in all that a text can say.
fn is_same(read: &Scene, written: &Scene) -> bool {
    let has_the_turns = (read.moves(), read.next_steps()) == (written.moves(), written.next_steps());
    let has_the_rules = (read.rules(), read.goal()) == (written.rules(), written.goal());
    read.field() == written.field() && has_the_turns && has_the_rules
}
