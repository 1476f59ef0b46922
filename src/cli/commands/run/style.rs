//! The ways that `puyo run` prints one result.

use std::io::Write;

use anyhow::Result;
use puyo::Scene;

use crate::cli::io::result::{self, Label};
use crate::cli::words::words;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Words,
    Json,
    Chains,
    Score,
    Field,
}

impl Style {
    pub fn write(self, scene: &Scene, label: &Label, between_rows: &str, out: &mut Vec<u8>) -> Result<()> {
        let report = puyo::replay(scene.field(), scene.moves(), scene.rules())?;
        let outcome = report.outcome();
        match self {
            Self::Json => result::write(scene.field(), &report, label, out),
            Self::Field => writeln!(out, "{}", scene.spell(outcome.field()).join(between_rows))?,
            Self::Chains => writeln!(out, "{}", outcome.chains())?,
            Self::Score => writeln!(out, "{}", outcome.score())?,
            Self::Words => writeln!(out, "{}", words().say(outcome))?,
        }
        Ok(())
    }
}
