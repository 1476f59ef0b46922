//! What the renderer draws, in every language.

use std::collections::BTreeSet;

use puyo::words::Words;
use puyo::words::layout::width;
use puyo::{Detail, Error, ErrorKind, Field, Format, Language, Move, Reader, Renderer, ReviewSearch, Rules, explain};
use regex_lite::Regex;

const LANGUAGES: [Language; 3] = [Language::English, Language::Japanese, Language::Korean];
const STAIRS: &str = include_str!("../../fixtures/stairs.txt");
const SPECIAL_CELLS: &str = include_str!("../../fixtures/special-cells.txt");
const PUZZLE: &str = "GRBY../GGRBY./RRBBYY\nmoves: GP1U\ngoal: chain 5";

/// The entries that a picture can hold start with one of these.
const IN_PICTURES: &str = "frame. story. sheet. order. list. color. cell. scoring. outcome. group. target. goal. \
                           verdict. shortfall.";
/// These are errors.
const NOT_IN_PICTURES: [&str; 2] = ["goal.unknown", "goal.nuisance-groups"];

fn drawn(renderer: &Renderer, text: &str, format: Format) -> String {
    let mut out = Vec::new();
    renderer.write(Reader::new().read(text).unwrap().trace(), format, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

/// The letters that an SVG picture shows. Each must have strokes.
fn letters_in(svg: &str) -> BTreeSet<char> {
    let definition = Regex::new(r#"<g id="t([0-9a-f]+)-[^>]*><g[^>]*>(<path d="M)?"#).unwrap();
    let letter = |found: regex_lite::Captures| {
        let letter = char::from_u32(u32::from_str_radix(&found[1], 16).unwrap()).unwrap();
        assert!(found.get(2).is_some(), "{letter} has no strokes");
        letter
    };
    definition.captures_iter(svg).map(letter).collect()
}

/// The places in a terminal at which a pattern starts.
fn places_of(pattern: &str, line: &str) -> Vec<usize> {
    Regex::new(pattern).unwrap().find_iter(line).map(|found| width(&line[..found.start()])).collect()
}

#[test]
fn titles_and_captions_start_at_their_snapshots_wall() {
    for (language, title, caption) in
        [(LANGUAGES[0], r"link \d", "depth"), (LANGUAGES[1], r"\d連鎖目", "深さ"), (LANGUAGES[2], r"\d연쇄째", "깊이")]
    {
        let renderer = Renderer::new().with_language(language).with_detail(Detail::Cells).with_text_width(80);
        let text = drawn(&renderer, STAIRS, Format::Text);
        let rows = text.split("\n\n").filter(|row| row.contains(caption));
        let mut checked = 0;
        for row in rows {
            let walls = places_of(r"\$( \$)+", row.lines().find(|line| line.contains('$')).unwrap());
            for line in row.lines() {
                assert!(width(line) <= 80, "{line}");
                for place in places_of(&format!("{title}|{caption}"), line) {
                    assert!(walls.contains(&place), "{row}");
                    checked += 1;
                }
            }
        }
        assert!(checked > 50, "{text}");
    }
}

#[test]
fn the_lines_of_the_table_are_equally_wide() {
    for language in LANGUAGES {
        for field in [STAIRS, SPECIAL_CELLS, PUZZLE] {
            let text = drawn(&Renderer::new().with_language(language), field, Format::Text);
            let table = text.rsplit("\n\n").nth(1).unwrap();
            assert!(table.lines().count() > 1, "{text}");
            assert_eq!(BTreeSet::from_iter(table.lines().map(width)).len(), 1, "{table}");
        }
    }
}

#[test]
fn every_sentence_of_a_picture_has_its_glyphs() {
    let value = Regex::new(r"\{[a-z_]+|[|}]").unwrap();
    let mut letters = BTreeSet::new();
    for language in LANGUAGES {
        for topic in IN_PICTURES.split(' ') {
            let mut entries = Words::new(language).entries(topic);
            entries.retain(|(key, _)| !NOT_IN_PICTURES.iter().any(|error| key.starts_with(error)));
            assert!(!entries.is_empty(), "{topic}");
            entries.iter().for_each(|(_, sentence)| letters.extend(value.replace_all(sentence, "").chars()));
        }
    }
    // A title is drawn only if the font has all of it.
    letters.retain(|&letter| {
        let svg = drawn(&Renderer::new().with_title(&letter.to_string()), "R", Format::Svg);
        letter != ' ' && !letters_in(&svg).contains(&letter)
    });
    assert_eq!(String::from_iter(letters), "");
}

#[test]
fn a_title_that_the_font_lacks_is_only_in_the_metadata() {
    for (language, letter) in LANGUAGES.into_iter().zip(['p', '連', '연']) {
        let svg = drawn(&Renderer::new().with_language(language).with_title("ぬ鬱"), PUZZLE, Format::Svg);
        let letters = letters_in(&svg);
        assert!(svg.contains("<title>ぬ鬱: ") && letters.contains(&letter) && !letters.contains(&'ぬ'));
    }
}

#[test]
fn settings_that_cannot_be_drawn_have_typed_errors() {
    let cases = [
        (Renderer::new().with_diagram(true), Format::Gif, ErrorKind::Unsupported),
        (Renderer::new().with_caption("鬱"), Format::Png, ErrorKind::Unsupported),
        (Renderer::new().with_caption(&"a".repeat(301)), Format::Svg, ErrorKind::Limit),
        (Renderer::new().with_scale(0), Format::Png, ErrorKind::Limit),
        (Renderer::new().with_scale(usize::MAX), Format::Svg, ErrorKind::Limit),
    ];
    for (renderer, format, kind) in cases {
        let mut out = Vec::new();
        let error = renderer.write(Reader::new().read(STAIRS).unwrap().trace(), format, &mut out).unwrap_err();
        assert_eq!((error.downcast::<Error>().unwrap().kind(), out.len()), (kind, 0));
    }
    assert_eq!(Renderer::new().with_caption("鬱").check(Format::Svg), Ok(()));
}

#[test]
fn no_english_is_left_in_another_language() {
    let (field, rules) = ("GRBY../GGRBY./RRBBYY".parse().unwrap(), Rules::default());
    let explanation = explain(&field, &[], &rules).unwrap();
    let moves = Move::parse_all("RR1U RR2U").unwrap();
    // The moves are measured long before the search ends, and they are enough to draw.
    let mut search = ReviewSearch::new(&Field::new(6, 13).unwrap(), &moves, &Rules::game()).unwrap();
    while search.moves().len() < moves.len() {
        search.advance(10);
    }
    let review = search.finish();
    let unseen = Regex::new(r"(?s)<style.*?</style>|<script.*?</script>").unwrap();
    let (tag, label) =
        (Regex::new("<[^>]*>").unwrap(), Regex::new(r#"(?:label|title|banner|more|none)="([^"]*)""#).unwrap());
    let word = Regex::new(r"\{?[A-Za-z][a-z]{2,}").unwrap();
    let kept =
        ["search", "walk", "Shift", "Home", "End", "Space", "puyop", "ishikawapuyo", "com", "net", "Puyo", "Nexus"];

    for language in [Language::Japanese, Language::Korean] {
        let renderer = Renderer::new().with_language(language).with_detail(Detail::Cells);
        let mut out = Vec::new();
        renderer.write_explanation(&explanation, &mut out, |_| String::new()).unwrap();
        renderer.write_review(&review, &mut out).unwrap();
        renderer.write_review_page(&review, &mut out).unwrap();
        let mut all = String::from_utf8(out).unwrap();
        assert!(all.contains(&format!("<html lang=\"{}\">", language.code())));
        let mut plain = String::new();
        for field in [STAIRS, SPECIAL_CELLS, PUZZLE] {
            all += &drawn(&renderer, field, Format::Html);
            plain += &drawn(&renderer, field, Format::Text);
        }
        let all = unseen.replace_all(&all, "");
        label.captures_iter(&all).for_each(|found| plain += &format!(" {} ", &found[1]));
        plain += &tag.replace_all(&all, " ");
        let words = word.find_iter(&plain).map(|found| found.as_str());
        let english = BTreeSet::from_iter(words.filter(|word| !word.starts_with('{') && !kept.contains(word)));
        assert_eq!(english, BTreeSet::new());
    }
}
