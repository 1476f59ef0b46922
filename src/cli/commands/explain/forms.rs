//! Which standard form the field is built on.

use puyo::words::Message;
use puyo::{Field, Form, FormFit, Scene};
use serde_json::{Value, json};

use crate::cli::words::say;

/// A form that lacks more puyos than this is not worth a word, unless it was asked for.
const NEAR: usize = 2;

/// The field as it was built: after the moves, but before a chain that the last of them fires.
fn built(scene: &Scene) -> Field {
    let (mut scene, moves) = (scene.clone(), scene.moves().len());
    let report = puyo::replay(scene.field(), scene.moves(), scene.rules());
    let fires = report.is_ok_and(|report| report.links().last().is_some_and(|link| link.moves_played() == moves));
    // There are at least so many moves.
    let _ = scene.start_at(moves.saturating_sub(usize::from(fires)));
    scene.field().settled()
}

pub fn to_json(scene: &Scene) -> Value {
    let fits = Form::standing_in(&built(scene));
    fits.iter().map(|fit| json!({ "id": fit.form().id(), "mirrored": fit.is_mirrored() })).collect()
}

/// There is none for a puzzle, or for a field that is not the game's.
pub fn sentence(scene: &Scene, asked: Option<Form>) -> Option<String> {
    let field = built(scene);
    if scene.goal().is_some() || field.width() != Field::default().width() {
        return None;
    }
    let standing = Vec::from_iter(Form::standing_in(&field).iter().map(FormFit::form));
    if !standing.is_empty() && asked.is_none_or(|form| standing.contains(&form)) {
        return Some(say!("command.explain.form", forms = Message::list(standing)));
    }
    let near = match asked {
        Some(form) => form.fit(&field),
        None => Form::nearest_to(&field).filter(|fit| fit.missing().len() <= NEAR),
    };
    Some(match (near, asked) {
        (Some(fit), _) => {
            let cells =
                Message::series(fit.missing().iter().map(|(pos, _)| format!("({}, {})", pos.column(), pos.row())));
            say!("command.explain.near-form", form = fit.form(), count = fit.missing().len(), cells)
        }
        (None, Some(form)) => say!("command.explain.lost-form", form),
        (None, None) => say!("command.explain.no-form"),
    })
}
