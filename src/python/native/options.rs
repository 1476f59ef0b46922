//! Keyword arguments become the app's options. They have the names of the command's flags.

use puyo::app::options::Options;
use puyo::{Flip, Scoring, Step};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::{OrRaise, choose, convert, parse};

const SCORINGS: [(&str, Scoring); 3] =
    [("tsu", Scoring::Tsu), ("original", Scoring::Original), ("fever", Scoring::Fever)];
const FLIPS: [(&str, Flip); 3] =
    [("horizontal", Flip::Horizontal), ("vertical", Flip::Vertical), ("diagonal", Flip::Diagonal)];

pub fn read(keywords: &Bound<'_, PyDict>) -> PyResult<Options> {
    let mut options = Options::default();
    for (name, value) in keywords.iter().filter(|(_, value)| !value.is_none()) {
        set(&mut options, &name.extract::<String>()?, &value)?;
    }
    Ok(options)
}

fn set(options: &mut Options, name: &str, value: &Bound<'_, PyAny>) -> PyResult<()> {
    const POSITIVE: &str = "a whole number from 1";
    let switch = || convert::<bool>(value, name, "True or False");
    let text = || convert::<String>(value, name, "a string");
    let words = || text().or_else(|_| convert(value, name, "strings").map(|words: Vec<String>| words.join(" ")));
    let rules = &mut options.rules;
    match name {
        "pop" => rules.pop = convert(value, name, POSITIVE)?,
        "visible_rows" => rules.visible_rows = convert(value, name, POSITIVE)?,
        "target_points" => rules.target_points = convert(value, name, POSITIVE)?,
        "scoring" => rules.scoring = Some(choose(&text()?, name, &SCORINGS)?),
        "esports" => rules.esports = Some(switch()?),
        "clear_hidden_nuisance" => rules.clear_hidden_nuisance = Some(switch()?),
        "no_settle" => rules.no_settle = Some(switch()?),
        "wait_for_move" => rules.wait_for_move = Some(switch()?),
        "all_clear_bonus" => rules.all_clear_bonus = Some(switch()?),
        "legend" => options.legend = Some(text()?),
        "size" => {
            let [width, height] = convert(value, name, "a width and a height")?;
            (options.width, options.height) = (Some(width), Some(height));
        }
        "flip" => {
            for way in words()?.split_whitespace() {
                options.flip.push(Options::letter_of(choose(way, name, &FLIPS)?));
            }
        }
        "pick" => options.pick = convert(value, name, POSITIVE)?,
        "moves" => options.moves = Some(parse(&words()?)?),
        "at" => options.at = convert(value, name, "a whole number from 0")?,
        "deal" => options.deal = convert(value, name, "a whole number from 0 to 65535")?,
        "pairs" => options.pairs = Some(Step::parse_all(&words()?).or_raise()?),
        "goal" => options.goal = Some(parse(&text()?)?),
        "fire" => options.fire = switch()?,
        _ => return Err(PyTypeError::new_err(format!("there is no option {name:?}"))),
    }
    Ok(())
}
