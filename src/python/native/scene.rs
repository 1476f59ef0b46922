//! A text that was read, and what can be asked about it. The answers are the arguments of Python's data classes.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use puyo::app::source::Source;
use puyo::{Coords, Detail, Event, Format, Language, Renderer};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::{OrRaise, WORDS, choose, refusal};
use crate::options;
use crate::searches::{self, AdviceParts, Solutions};

/// The groups, each as its colour and size, and the link's number, move, score and nuisance.
type LinkParts = (Vec<(char, usize)>, usize, usize, u64, u64);
/// The chains, score, nuisance, all clear, start and final field.
type OutcomeParts = (usize, u64, u64, bool, Vec<String>, Vec<String>);

const FORMATS: [(&str, Format); 5] =
    [("txt", Format::Text), ("svg", Format::Svg), ("png", Format::Png), ("gif", Format::Gif), ("html", Format::Html)];
const DETAILS: [(&str, Detail); 4] =
    [("links", Detail::Links), ("steps", Detail::Steps), ("passes", Detail::Passes), ("cells", Detail::Cells)];
const COORDS: [(&str, Coords); 2] = [("game", Coords::Game), ("array", Coords::Array)];
const LANGUAGES: [(&str, Language); 3] =
    [("en", Language::English), ("ja", Language::Japanese), ("ko", Language::Korean)];

#[pyclass(frozen, module = "puyo._native")]
pub struct Scene {
    scene: puyo::Scene,
    /// How anything ambiguous was read.
    #[pyo3(get)]
    notes: Vec<String>,
}

#[pymethods]
impl Scene {
    #[new]
    fn new(py: Python<'_>, text: String, keywords: &Bound<'_, PyDict>) -> PyResult<Self> {
        let source = Source { text, options: options::read(keywords)? };
        py.detach(|| {
            let mut records = source.records();
            if records.len() > 1 {
                return Err(refusal(format!("the text holds {} fields; choose one with pick=N", records.len())));
            }
            let mut scene = records.remove(0).map_err(|error| located(&error, &source.text))?.scene;
            let notes = scene.notes().iter().map(|note| WORDS.say(note)).collect();
            if source.options.fire {
                scene.fire();
            }
            Ok(Self { scene, notes })
        })
    }

    fn replay(&self, py: Python<'_>) -> PyResult<(OutcomeParts, Vec<LinkParts>)> {
        let scene = &self.scene;
        let report = py.detach(|| puyo::replay(scene.field(), scene.moves(), scene.rules())).or_raise()?;
        let links = report.links().iter().map(|link| {
            let groups = link.groups().iter().map(|group| (group.color().letter(), group.size())).collect();
            (groups, link.number(), link.moves_played(), link.score(), link.nuisance())
        });
        let end = report.outcome();
        let outcome =
            (end.chains(), end.score(), end.nuisance(), end.is_all_clear(), scene.field().rows(), end.field().rows());
        Ok((outcome, links.collect()))
    }

    /// The rows at the start, and after each link.
    fn fields(&self, py: Python<'_>) -> PyResult<Vec<Vec<String>>> {
        let mut fields = vec![self.scene.field().rows()];
        for event in self.scene.trace() {
            py.check_signals()?;
            if let Event::Link { field, .. } = event {
                fields.push(field.rows());
            }
        }
        Ok(fields)
    }

    #[staticmethod]
    fn check_view(detail: &str, coords: &str, lang: &str) -> PyResult<()> {
        renderer(detail, coords, lang).map(drop)
    }

    fn draw(&self, py: Python<'_>, format: &str, detail: &str, coords: &str, lang: &str) -> PyResult<Vec<u8>> {
        let (renderer, format) = (renderer(detail, coords, lang)?, choose(format, "the format", &FORMATS)?);
        let mut out = Interruptible { bytes: Vec::new(), checked: Instant::now(), signal: None };
        let written = py.detach(|| renderer.write(self.scene.trace(), format, io::BufWriter::new(&mut out)).map(drop));
        match (out.signal, written) {
            (Some(signal), _) => Err(signal),
            (None, Err(error)) => Err(refusal(error.to_string())),
            (None, Ok(())) => Ok(out.bytes),
        }
    }

    fn advise(&self, py: Python<'_>, style: &str, form: Option<&str>) -> PyResult<AdviceParts> {
        searches::advise(py, &self.scene, style, form)
    }

    fn solve(&self) -> PyResult<Solutions> {
        Solutions::new(&self.scene)
    }
}

fn renderer(detail: &str, coords: &str, lang: &str) -> PyResult<Renderer> {
    Ok(Renderer::new()
        .with_text_width(80)
        .with_detail(choose(detail, "detail", &DETAILS)?)
        .with_coords(choose(coords, "coords", &COORDS)?)
        .with_language(choose(lang, "lang", &LANGUAGES)?))
}

/// Names the line, since a `ValueError` cannot point into the text as the command does.
fn located(error: &puyo::Error, text: &str) -> PyErr {
    let message = WORDS.say(&error.with_its_help());
    match error.span().and_then(|span| text.get(..span.start)) {
        Some(before) if text.trim().contains('\n') => {
            refusal(format!("line {}: {message}", before.split('\n').count()))
        }
        _ => refusal(message),
    }
}

/// Collects a drawing, and fails on Ctrl-C.
struct Interruptible {
    bytes: Vec<u8>,
    checked: Instant,
    signal: Option<PyErr>,
}

impl Write for Interruptible {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.signal.is_none() && self.checked.elapsed() > Duration::from_millis(50) {
            (self.signal, self.checked) = (Python::attach(|py| py.check_signals()).err(), Instant::now());
        }
        if self.signal.is_some() {
            return Err(io::ErrorKind::Other.into());
        }
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
