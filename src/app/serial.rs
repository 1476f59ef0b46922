//! How the game's nouns cross to a front end. Most go as the text that they parse from.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::joined::joined;
use crate::notation::rules::Rule;
use crate::{Cell, Field, Goal, Move, Opening, Placement, Pos, Reader, Rules, Scoring, Step};

/// Serialises a type as another, given the way there and the way back.
macro_rules! crosses_as {
    ($noun:ty, $plain:ty, $write:expr, $read:expr) => {
        impl Serialize for $noun {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let write: fn(&Self) -> $plain = $write;
                write(self).serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $noun {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let read: fn($plain) -> Result<Self, crate::Error> = $read;
                read(<$plain>::deserialize(deserializer)?).map_err(D::Error::custom)
            }
        }

        #[cfg(feature = "typescript")]
        impl ts_rs::TS for $noun {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(config: &ts_rs::Config) -> String {
                <$plain>::inline(config)
            }

            fn inline(config: &ts_rs::Config) -> String {
                <$plain>::inline(config)
            }
        }
    };
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Place {
    column: usize,
    row: usize,
}

crosses_as!(Pos, Place, |pos| Place { column: pos.column(), row: pos.row() }, |at| Ok(Pos::new(at.column, at.row)));
crosses_as!(Cell, char, |cell| cell.letter(), |letter| Ok(Cell::from_letter(letter).unwrap_or_default()));
crosses_as!(Placement, String, Placement::to_string, |text| text.parse());
crosses_as!(Move, String, Move::to_string, |text| text.parse());
crosses_as!(Step, String, Step::to_string, |text| text.parse());
crosses_as!(Opening, String, Opening::to_string, |text| text.parse());
crosses_as!(Goal, String, Goal::text, |text| text.parse());
crosses_as!(Field, Vec<String>, Field::rows, |rows| Ok(Reader::new().read_rows(&rows)?.field().clone()));
crosses_as!(Rules, String, |rules| joined(Rule::differences(&Rules::default(), rules), ", "), |text| read_rules(&text));
crosses_as!(Scoring, String, |scoring| scoring.to_string().to_lowercase(), |name| {
    Ok(read_rules(&format!("scoring {name}"))?.scoring())
});

crosses_as!(crate::Form, String, |form| form.id().into(), |id| id.parse());
crosses_as!(crate::Style, bool, |style| *style == crate::Style::Max, |is_max| {
    Ok(if is_max { crate::Style::Max } else { crate::Style::Steady })
});

fn read_rules(text: &str) -> Result<Rules, crate::Error> {
    Ok(Rule::parse_all(text)?.into_iter().fold(Rules::default(), |rules, rule| rule.applied_to(rules)))
}
