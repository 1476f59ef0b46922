//! The teacher's options: one diagram, a caption, a theme and a scale.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::Cursor;
use std::path::Path;

use roxmltree::{Document, Node};
use snapbox::cmd::Command;
use snapbox::{Assert, Data};

use crate::{puyo, refused, stdout};

const WAITING: &str = "trace fixtures/gtr-waiting.txt";
const CELL: usize = 48;

/// What the command writes to a file with this extension.
fn written(command: Command, extension: &str) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture").with_extension(extension);
    stdout(command.arg("-o").arg(&path));
    fs::read(path).unwrap()
}

fn svg(command: Command) -> String {
    String::from_utf8(written(command, "svg")).unwrap()
}

/// The width and the pixels of a PNG, or of a GIF's first image.
fn decoded(command: Command, extension: &str) -> (usize, Vec<[u8; 3]>) {
    let bytes = written(command, extension);
    if extension == "gif" {
        let mut options = gif::DecodeOptions::new();
        options.set_color_output(gif::ColorOutput::RGBA);
        let mut decoder = options.read_info(&bytes[..]).unwrap();
        let image = decoder.read_next_frame().unwrap().unwrap();
        let pixels = image.buffer.as_chunks().0.iter().map(|&[red, green, blue, _]| [red, green, blue]);
        return (image.width.into(), pixels.collect());
    }
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    (reader.next_frame(&mut pixels).unwrap().width as usize, pixels.as_chunks().0.to_vec())
}

fn number(node: Node, name: &str) -> usize {
    node.attribute(name).unwrap().parse().unwrap()
}

/// A diagram's title, and its rows. A cell has its letter, small for a ghost, and its number. `v` is an arrow.
fn read(svg: &str) -> (String, Vec<String>) {
    let document = Document::parse(svg).unwrap();
    let picture = document.descendants().find(|node| node.has_tag_name("g")).unwrap();
    let well = picture.children().filter(|node| node.has_tag_name("rect")).nth(1).unwrap();
    let (left, bottom) = (number(well, "x"), number(well, "y") + number(well, "height"));
    let mut cells: BTreeMap<(usize, usize), String> = BTreeMap::new();
    // The heading comes before the well, and the ruler and the key lie below it.
    for node in well.next_siblings().filter(|node| node.has_tag_name("use") && number(*node, "y") < bottom) {
        let id = node.attribute("href").unwrap()[1..].split('-').next().unwrap();
        let shown = match id.split_at(1) {
            _ if id == "arrow" => "v".into(),
            _ if id == "cross" || id == "veil" => continue,
            ("b", _) => id[4..5].into(),
            ("g", _) => id[5..].to_lowercase(),
            ("c", rest) => rest[..1].into(),
            (_, code) => char::from(u8::from_str_radix(code, 16).unwrap()).to_string(),
        };
        let place = ((bottom - 1 - number(node, "y")) / CELL, (number(node, "x") - left) / CELL);
        *cells.entry(place).or_default() += &shown;
    }
    let top = cells.keys().map(|&(row, _)| row + 1).max().unwrap_or(1);
    assert!(number(well, "height") <= top * CELL, "the well is cropped");
    let row =
        |row| Vec::from_iter((0..6).map(|column| cells.get(&(row, column)).map_or(".", String::as_str))).join(" ");
    (picture.first_child().unwrap().text().unwrap().into(), (0..top).rev().map(row).collect())
}

#[test]
fn a_waiting_chain_has_its_trigger_as_a_ghost() {
    let diagram = svg(puyo(&format!("{WAITING} --diagram")));
    let (title, rows) = read(&diagram);
    assert_eq!(title, "4-chain; 2280 points; trigger, not played yet");
    assert_eq!(rows, ["v . . . . .", "g1 . . . . .", "G1 R2 B3 Y4 . .", "G1 G1 R2 B3 Y4 .", "R2 R2 B3 B3 Y4 Y4"]);
    assert_eq!(svg(puyo(&format!("{WAITING} --diagram --fire"))), diagram);
    assert_eq!(svg(puyo("explain fixtures/gtr-waiting.txt")), diagram);
}

#[test]
fn a_game_shows_its_longest_chain_before_it_fires() {
    let game = puyo("trace --diagram --moves").arg("RR6U RR6U BB2U BG1R RR3U GY1U");
    let (title, rows) = read(&svg(game.stdin("......")));
    assert_eq!(title, "1-chain; 40 points; trigger: move 2");
    assert_eq!(rows, [". . . . . v", ". . . . . R1", ". . . . . R1", ". . . . . R1", ". . . . . R1"]);

    let diagram = svg(puyo("trace fixtures/game.txt --diagram"));
    assert_eq!(read(&diagram).0, "7-chain; 14220 points; trigger: move 25");
    assert!(!diagram.contains("ghost"));
}

#[test]
fn no_trigger_is_made_up_for_a_puzzle_or_for_loose_puyos() {
    let (title, rows) = read(&svg(puyo("trace --diagram").stdin("RG....")));
    assert_eq!((&title[..], &rows[..]), ("Nothing pops.", &["R G . . . .".to_owned()][..]));
    let puzzle = svg(puyo("trace ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03 --diagram"));
    assert_eq!(read(&puzzle).0, "Goal: make a chain of exactly 3; Pairs: RB GB");
    assert!(!puzzle.contains("ghost") && !puzzle.contains("arrow"));
}

#[test]
fn the_png_has_the_puyos_of_the_svg_at_any_scale() {
    let skins = [("#bodyR", [0xF9, 0x56, 0x5B]), ("#bodyG", [0x4F, 0xD0, 0x6B]), ("#bodyB", [0x4A, 0x9B, 0xFF])];
    for scale in [1, 3] {
        let command = || puyo(&format!("{WAITING} --diagram --scale {scale}"));
        let (diagram, (width, pixels)) = (svg(command()), decoded(command(), "png"));
        let document = Document::parse(&diagram).unwrap();
        let size = ["width", "height"].map(|side| number(document.root_element(), side));
        assert_eq!(([width, pixels.len() / width], width), (size, 344 * scale));
        let mut checked = 0;
        for (id, skin) in skins {
            for node in
                document.descendants().filter(|node| node.attribute("href").is_some_and(|to| to.starts_with(id)))
            {
                let (x, y) = (number(node, "x") + 8 * scale, number(node, "y") + 28 * scale);
                assert_eq!(pixels[y * width + x], skin);
                checked += 1;
            }
        }
        assert_eq!(checked, 11);
    }
}

#[test]
fn every_picture_takes_a_theme_and_a_scale() {
    for extension in ["png", "gif"] {
        let (width, dark) = decoded(puyo(WAITING), extension);
        assert_eq!(decoded(puyo(&format!("{WAITING} --theme dark --scale 1")), extension), (width, dark.clone()));
        let (wider, light) = decoded(puyo(&format!("{WAITING} --theme light --scale 2")), extension);
        assert_eq!((wider, light.len()), (2 * width, 4 * dark.len()));
        assert_eq!((dark[0], light[0]), ([0x1B, 0x1D, 0x33], [0xFF; 3]));
        assert!(!light.contains(&[0x26, 0x29, 0x48]), "no dark well is left");
    }
    let page = |options: &str| stdout(puyo(&format!("{WAITING} --format html {options}")));
    assert!(page("").contains(r#"<html lang="en">"#));
    assert!(page("--theme light").contains(r#"<html lang="en" data-theme="light">"#));
}

#[test]
fn light_words_stand_out_from_the_page() {
    let sheet = svg(puyo("trace fixtures/gtr.txt --theme light"));
    let document = Document::parse(&sheet).unwrap();
    let glyphs = document.descendants().filter_map(|node| node.attribute("id")?.strip_prefix('t')?.split('-').nth(1));
    let colors = BTreeSet::from_iter(glyphs);
    assert_eq!(colors.len(), 3);
    for color in colors {
        let [_, channels @ ..] = u32::from_str_radix(color, 16).unwrap().to_be_bytes();
        let [red, green, blue] = channels.map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4));
        let contrast = 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
        assert!(contrast >= 4.5, "{color} has a contrast of {contrast}");
    }
}

#[test]
fn a_caption_wraps_and_stays_text() {
    let caption = "<b>鬱</b> & a sentence that is much too long for one line\r\n둘째 줄";
    for options in ["", "--diagram"] {
        let picture = svg(puyo(&format!("{WAITING} {options} --caption")).arg(caption));
        let document = Document::parse(&picture).unwrap();
        let lines = Vec::from_iter(
            document.descendants().filter(|node| node.has_tag_name("text")).flat_map(|node| node.text()),
        );
        assert!(lines.len() > 2 && lines.ends_with(&["둘째 줄"]), "{lines:?}");
        assert_eq!(lines.join(" "), caption.replace("\r\n", " "));
    }
    let page = stdout(puyo(&format!("{WAITING} --format html --caption")).arg(caption));
    assert!(page.contains("&lt;b&gt;鬱&lt;/b&gt; &amp; a sentence"));
}

#[test]
fn a_caption_is_drawn_whole_or_refused() {
    for (options, extension) in [("--diagram", "png"), ("", "png"), ("", "gif")] {
        let drawn = |caption: &str| decoded(puyo(&format!("{WAITING} {options} --caption")).arg(caption), extension);
        assert!(drawn("ガ GTR!") != drawn("カ GTR!"));
        // Keyboards and macOS have other ways to write the same letters.
        assert!(drawn("ｶﾞ　ＧＴＲ！") == drawn("ガ GTR!") && drawn("カ\u{3099}") == drawn("ガ"));
        let (width, pixels) = drawn(&"WWWWWWWWWW折り返し가나다".repeat(15));
        assert!(pixels.len() > drawn("").1.len());
        assert!(pixels.chunks(width).all(|row| row[0] == pixels[0] && row[width - 1] == pixels[0]));
    }
    let letters = String::from_iter((' '..='~').chain('ぁ'..='ゔ').chain('ァ'..='ヶ'));
    written(puyo(WAITING).arg(format!("--caption={letters}")), "png");
    for format in ["png", "gif"] {
        refused(puyo(&format!("{WAITING} --format {format} --caption 鬱なé鬱")), "`鬱é`; use SVG");
    }
}

#[test]
fn an_option_that_cannot_work_is_refused_and_nothing_is_written() {
    let folder = tempfile::tempdir().unwrap();
    let to = |options: &str, name: &str| puyo(&format!("{WAITING} {options} -o")).arg(folder.path().join(name));
    refused(puyo(&format!("{WAITING} --diagram")), "-o FILE.png");
    for name in ["a.gif", "a.html", "a.txt", "a.json"] {
        refused(to("--diagram", name), "-o FILE.png");
    }
    refused(to("--diagram --links 2", "a.png"), "--links");
    refused(to("--scale 2", "a.html"), "--scale");
    refused(to("--scale 9", "a.png"), "from 1 to 8");
    refused(to("--theme light", "a.txt"), "--theme is for pictures");
    refused(to("--caption GTR", "a.json"), "--caption is for pictures");
    refused(to(&format!("--caption {}", "a".repeat(301)), "a.svg"), "300 characters");
    let large = format!("{}\n", "O".repeat(200)).repeat(200);
    refused(puyo("trace --scale 8 --diagram -o").arg(folder.path().join("a.png")).stdin(large), "smaller scale");
    refused(puyo("trace fixtures/game.txt --scale 8 --format png"), "smaller scale");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn each_row_of_a_sheet_is_cropped() {
    let sheet = svg(puyo(&format!("{WAITING} --fire --columns 5")));
    let document = Document::parse(&sheet).unwrap();
    let wells =
        document.descendants().filter(|node| node.has_tag_name("rect") && node.attribute("fill") == Some("#262948"));
    assert_eq!(Vec::from_iter(wells.map(|well| number(well, "height") / 26)), [5, 5, 5, 5, 5, 4, 4, 4, 4, 4]);
}

#[test]
fn the_manual_shows_a_real_diagram() {
    let command =
        puyo(&format!("{WAITING} --diagram --theme light --caption")).arg("The GTR: a green on column 1 fires it.");
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/diagram.svg");
    Assert::new().action_env("SNAPSHOTS").eq(svg(command), Data::read_from(&path, None).raw());
}
