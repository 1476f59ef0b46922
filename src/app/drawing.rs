//! The pictures of a trace that the page shows and gives away. They may take long, so it makes them in a worker.

use std::io;

use serde::Deserialize;

use super::source::Source;
use crate::words::Words;
use crate::{Coords, Detail, Error, Format, Language, Renderer, Theme};

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Drawing {
    pub text: String,
    pub form: Form,
    pub detail: Depth,
    /// Whether the rulers count from 0 at the top left.
    pub is_array: bool,
    pub look: Option<Look>,
}

/// How a picture that is given away looks.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Look {
    pub is_diagram: bool,
    pub caption: String,
    pub is_light: bool,
    pub scale: usize,
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Form {
    /// The markup that `viewer.js` mounts.
    Viewer,
    Png,
    Svg,
    Gif,
}

/// A [`Detail`], as it crosses from a front end.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Depth {
    Links,
    Steps,
    Passes,
    Cells,
}

impl Drawing {
    /// The error is a sentence for the person.
    pub fn bytes(&self, words: Words) -> Result<Vec<u8>, String> {
        self.draw(words.language).map_err(|error| match error.downcast::<Error>() {
            Ok(error) => words.say(&error.with_its_help()),
            Err(error) => error.to_string(),
        })
    }

    fn draw(&self, language: Language) -> io::Result<Vec<u8>> {
        let detail = match self.detail {
            Depth::Links => Detail::Links,
            Depth::Steps => Detail::Steps,
            Depth::Passes => Detail::Passes,
            Depth::Cells => Detail::Cells,
        };
        let coords = if self.is_array { Coords::Array } else { Coords::Game };
        let mut renderer = Renderer::new().with_language(language).with_detail(detail).with_coords(coords);
        if let Some(Look { is_diagram, ref caption, is_light, scale }) = self.look {
            let theme = if is_light { Theme::Light } else { Theme::Dark };
            renderer = renderer.with_diagram(is_diagram).with_caption(caption).with_theme(theme).with_scale(scale);
        }
        let (record, mut bytes) = (Source::new(&self.text).record().map_err(io::Error::other)?, Vec::new());
        match self.form {
            Form::Viewer => renderer.write_viewer(record.scene.trace(), &mut bytes),
            Form::Png => renderer.write(record.scene.trace(), Format::Png, &mut bytes),
            Form::Svg => renderer.write(record.scene.trace(), Format::Svg, &mut bytes),
            Form::Gif => renderer.write(record.scene.trace(), Format::Gif, &mut bytes),
        }?;
        Ok(bytes)
    }
}
