//! The options that say how the coach plays.

use clap::ValueEnum;
use puyo::app::question::CoachChoice;
use puyo::{Form, Style};

use crate::cli::options::parse;

#[derive(clap::Args)]
pub struct CoachOptions {
    #[arg(long, default_value = "steady")]
    style: StyleName,

    #[arg(long, value_name = "ID", value_parser = parse::<Form>)]
    pub form: Option<Form>,
}

#[derive(Clone, Copy, ValueEnum)]
enum StyleName {
    Steady,
    Max,
}

impl CoachOptions {
    pub fn style(&self) -> Style {
        match self.style {
            StyleName::Steady => Style::Steady,
            StyleName::Max => Style::Max,
        }
    }

    pub fn choice(&self) -> CoachChoice {
        CoachChoice { style: self.style(), form: self.form }
    }
}
