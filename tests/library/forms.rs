//! The standard forms.

use puyo::{Color, Field, Form, Pos};

fn standing(rows: &str) -> Vec<(&'static str, bool)> {
    Form::standing_in(&rows.parse().unwrap()).iter().map(|fit| (fit.form().id(), fit.is_mirrored())).collect()
}

#[test]
fn a_form_is_known_in_any_colours_and_at_either_wall() {
    assert_eq!(standing("GR..../GGR.../RRB..."), [("gtr", false)]);
    assert_eq!(standing("PY..../PPY.../YYG..."), [("gtr", false)]);
    assert_eq!(standing("....YP/...YPP/...GYY"), [("gtr", true)]);
    assert_eq!(standing("RG..../GGR.../RRB..."), []);
}

#[test]
fn a_begun_form_gives_the_cells_to_fill() {
    let gtr: Form = "gtr".parse().unwrap();
    let fit = gtr.fit(&"G...../GGR.../RRB...".parse().unwrap()).unwrap();
    assert_eq!(fit.missing(), [(Pos::new(2, 3), Some(Color::Red))]);
    assert_eq!(gtr.fit(&"GRGRGR/RGRGRG".parse().unwrap()), None);
}

#[test]
fn filling_the_missing_cells_completes_every_form() {
    for form in Form::all() {
        let mut field = Field::default();
        while let Some(&(pos, color)) = form.fit(&field).unwrap().missing().first() {
            let with = |color: Color| {
                let mut tried = field.clone();
                tried.set(pos, color.into()).unwrap();
                tried
            };
            let missing = |field: &Field| form.fit(field).map_or(usize::MAX, |fit| fit.missing().len());
            let choices = color.map_or(vec![Color::Red, Color::Green, Color::Blue, Color::Yellow], |color| vec![color]);
            let next = choices.into_iter().map(with).min_by_key(missing).unwrap();
            assert!(missing(&next) < missing(&field), "{form}: {field}");
            field = next;
        }
        assert!(Form::standing_in(&field).iter().any(|fit| fit.form() == form), "{form}");
    }
}

#[test]
fn an_unknown_name_lists_the_forms() {
    let error = "gtx".parse::<Form>().unwrap_err();
    assert!(format!("{error} {}", error.help().unwrap()).contains("new-gtr"));
}
