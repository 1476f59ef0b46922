//! The way in for text from people.

use std::ops::Range;

use crate::error::{Error, ErrorKind};
use crate::game::field::Field;
use crate::joined::joined;
use crate::message;
use crate::notation::document::Document;
use crate::notation::note::{Note, NoteKind};
use crate::notation::text::Form;
use crate::notation::text::page::Page;
use crate::notation::url::page::Link;
use crate::notation::{Legend, text, url};
use crate::scene::Scene;
use crate::setting::Flip;
use crate::setting::Setting;

/// Reads a field as people really have it: typed or pasted text, or a simulator's URL.
///
/// Prose beside the field is left out, and [`Scene::notes`] says so. What is unknown or ambiguous is an error.
///
/// ```
/// use puyo::Reader;
///
/// let pasted = Reader::new().read("// a title\r\n| g  |\r\n|rrgg|\r\n")?;
/// assert_eq!(pasted.field().to_string(), ".G..\nRRGG");
///
/// let shared = Reader::new().read("https://www.puyop.com/s/_0808")?;
/// assert_eq!(shared.moves().len(), 2);
/// # Ok::<(), puyo::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Reader {
    pub(super) legend: Legend,
    size: Option<(usize, usize)>,
    flips: Vec<Flip>,
}

impl Reader {
    /// The longest text that is read, in bytes: 4 MiB.
    pub const MAX_BYTES: usize = 4 << 20;

    /// A reader for the usual alphabet, which takes the size from the text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Lays another alphabet over the usual one.
    pub fn with_legend(self, legend: Legend) -> Self {
        Self { legend, ..self }
    }

    /// Places what is read at the bottom left of a field of this size.
    pub fn with_size(self, width: usize, height: usize) -> Self {
        Self { size: Some((width, height)), ..self }
    }

    /// Turns what is read over, after any earlier flips and before it is placed in a size.
    pub fn with_flip(mut self, flip: Flip) -> Self {
        self.flips.push(flip);
        self
    }

    /// Reads one field, which may stand among other text.
    ///
    /// # Errors
    /// If the text holds no field or several, if a row holds something that is not a cell, or past a limit.
    pub fn read(&self, text: &str) -> Result<Scene, Error> {
        self.scene(text, Form::Any)
    }

    /// Reads every field of a text, in order. There is always one entry, if only an error.
    ///
    /// ```
    /// let fields = puyo::Reader::new().read_all("before\n.G..\nRRGB\nafter\n....\n.GGB\n");
    /// assert_eq!(fields.len(), 2);
    /// ```
    pub fn read_all(&self, text: &str) -> Vec<Result<Scene, Error>> {
        self.scenes(text, Form::Any)
    }

    /// Reads one line of a file that has a field on each: a URL, rows joined by `/`, or a bare run
    /// of cells. Unlike in [`read`](Self::read), even a short run is six wide, and gets no note.
    ///
    /// # Errors
    /// As for `read`.
    pub fn read_line(&self, line: &str) -> Result<Scene, Error> {
        self.scene(line, Form::Line)
    }

    /// Reads rows that a program has already told apart, from the top. Nothing is guessed: each
    /// character is a cell, and a short row is padded on the right. An error's span counts one byte
    /// between rows.
    ///
    /// # Errors
    /// As for `read`.
    pub fn read_rows(&self, rows: &[impl AsRef<str>]) -> Result<Scene, Error> {
        // The space keeps an empty last row from being taken for a final line end.
        let end = if rows.last().is_some_and(|row| row.as_ref().is_empty()) { " " } else { "" };
        self.scene(&(joined(rows.iter().map(AsRef::as_ref), "\n") + end), Form::Rows)
    }

    pub(super) fn with_legend_alone(&self) -> Self {
        Self::new().with_legend(self.legend.clone())
    }

    fn scene(&self, text: &str, form: Form) -> Result<Scene, Error> {
        let mut scenes = self.scenes(text, form);
        if scenes.len() == 1 {
            return scenes.remove(0);
        }
        let error = Error::new(ErrorKind::Several, message!("read.several", count = scenes.len()));
        Err(error.with_help(message!("read.several-help", setting = Setting::Pick)))
    }

    fn scenes(&self, text: &str, form: Form) -> Vec<Result<Scene, Error>> {
        if text.len() > Self::MAX_BYTES {
            return vec![Err(Error::new(ErrorKind::Limit, message!("read.too-long")))];
        }
        if let Some(Err(error)) = self.size.map(|(width, height)| Field::check_size(width, height)) {
            return vec![Err(error)];
        }
        self.documents(text, form).into_iter().map(|document| self.placed(document?)).collect()
    }

    fn placed(&self, mut document: Document) -> Result<Scene, Error> {
        if self.flips.is_empty() && self.size.is_none() && may_be_columns(&document) {
            let setting = Setting::Flip { flips: &[Flip::Diagonal, Flip::Vertical] };
            let error = Error::syntax(message!("read.columns"));
            return Err(error.with_help(message!("read.columns-help", setting)));
        }
        // A mirror image of the moves needs the field that they are played in.
        if self.flips.contains(&Flip::Horizontal) {
            document = Scene::from_document(document).admit_turns()?.document;
        }
        self.flips.iter().for_each(|&flip| document.flip(flip));
        if let Some((width, height)) = self.size {
            document.field = document.field.resized(width, height).ok_or_else(|| {
                let (own_width, own_height) = (document.field.width(), document.field.height());
                Error::new(ErrorKind::Outside, message!("read.too-big", own_width, own_height, width, height))
            })?;
            document.rules = document.rules.with_fixed_size(document.field.is_undersized());
        }
        Scene::from_document(document).admit_turns()
    }

    fn documents(&self, text: &str, form: Form) -> Vec<Result<Document, Error>> {
        let urls: Vec<Range<usize>> =
            url::find(text).filter(|_| form != Form::Rows).take(text::MOST_FIELDS + 1).collect();
        // Beside rows, a URL only says where they came from.
        match urls.first().zip(urls.last()) {
            Some((first, last)) if !self.has_field(&text[..first.start]) && !self.has_field(&text[last.end..]) => {
                if urls.len() > text::MOST_FIELDS {
                    return vec![Err(text::too_many_fields())];
                }
                self.read_urls(text, &urls)
            }
            _ => text::read(text, &self.legend, self.size, form),
        }
    }

    /// Reads each URL with the lines, such as `moves:`, that go with it.
    fn read_urls(&self, text: &str, urls: &[Range<usize>]) -> Vec<Result<Document, Error>> {
        let read = |span: &Range<usize>| {
            let documents = self.read_url(&text[span.clone()]).into_iter();
            Vec::from_iter(documents.map(|document| document.map_err(|error| error.at(span.clone()))))
        };
        // A lone line needs no page, and a batch has millions of them.
        if !text.trim().contains(['\n', '\r']) {
            return urls.iter().flat_map(read).collect();
        }
        let page = match Page::new(text, &self.legend) {
            Ok(page) => page,
            Err(error) => return vec![Err(error)],
        };
        let mut found: Vec<_> = Vec::new();
        for span in urls {
            found.extend(read(span).into_iter().map(|document| (page.line_at(span.start), document)));
        }
        let has_url = |line: &usize| found.binary_search_by_key(line, |&(line, _)| line).is_ok();
        let is_text = |span: &Range<usize>| text[span.clone()].contains(char::is_alphanumeric);
        let left_out = page.contents().find(|(line, span)| !has_url(line) && is_text(span));
        if let (Some((line, _)), (_, Ok(first))) = (left_out, &mut found[0]) {
            first.notes.push(Note::left_out(message!("read.beside-url", line)));
        }
        page.extras.join(found)
    }

    /// A link of our own page holds a text, which may be another simulator's URL but not a further link.
    fn read_url(&self, address: &str) -> Vec<Result<Document, Error>> {
        match Link::in_url(address).map(Link::text) {
            Some(Ok(text)) if url::find(&text).all(|span| Link::in_url(&text[span]).is_none()) => {
                self.documents(&text, Form::Any)
            }
            Some(Err(error)) => vec![Err(error)],
            _ => vec![url::read(address)],
        }
    }

    /// Whether some text beside a URL has a field in its own right, and not a word that happens to be cells.
    fn has_field(&self, text: &str) -> bool {
        let is_field = |field: &Field| {
            field.cells().count() >= 6
                && (field.height() > 1 || text.lines().any(|line| line.trim().chars().count() == field.width()))
        };
        let documents = text::read(text, &self.legend, None, Form::Any);
        let is_fault = |error: &Error| error.span().is_some();
        let has_slip = documents.iter().any(|read| read.as_ref().is_err_and(is_fault));
        documents.iter().flatten().any(|document| is_field(&document.field))
            || has_slip && text::has_clear_block(text, &self.legend)
    }
}

/// Whether lines were cut out of other text, and would float as rows but rest as columns.
fn may_be_columns(Document { field, notes, layout, .. }: &Document) -> bool {
    let has_short_floor = layout.short_rows.iter().any(|short| short.row == 1);
    let has_labels = notes.iter().any(|note| note.kind() == NoteKind::LeftOut);
    let rests_as_columns = || field.flipped(Flip::Diagonal).flipped(Flip::Vertical).floating().is_none();
    has_short_floor && has_labels && field.floating().is_some() && rests_as_columns()
}
