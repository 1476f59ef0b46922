//! Pictures are decoded again, and their cells compared with the trace.

use std::fs;
use std::io::Cursor;

use crate::{fields_at_rest, puyo, refused, stdout};

const STAIRS: &str = "fixtures/stairs.txt";
const WALL: [u8; 3] = [0x4A, 0x4F, 0x82];
const SKINS: [(char, [u8; 3]); 6] = [
    ('.', [0x26, 0x29, 0x48]),
    ('R', [0xF9, 0x56, 0x5B]),
    ('G', [0x4F, 0xD0, 0x6B]),
    ('B', [0x4A, 0x9B, 0xFF]),
    ('Y', [0xFF, 0xCF, 0x3D]),
    ('P', [0xBA, 0x72, 0xF5]),
];

fn picture(args: &str) -> Vec<u8> {
    let output = puyo(args).output().unwrap();
    assert!(output.status.success());
    output.stdout
}

/// The cells of every 6×5 well in an image, found by the top left corner of its wall. Cropped rows are empty.
fn wells(pixels: &[[u8; 3]], width: usize, cell: usize) -> Vec<String> {
    let is_corner = |&at: &usize| {
        pixels[at..at + 6 * cell].iter().all(|&pixel| pixel == WALL)
            && pixels[at - 1] != WALL
            && pixels[at - width] != WALL
    };
    let letter = |corner: usize, at: usize| {
        // A cheek, where no face has a feature.
        let (x, y) = (4 + at % 6 * cell + cell * 23 / 100, 4 + at / 6 * cell + cell * 70 / 100);
        SKINS.iter().find(|(_, skin)| *skin == pixels[corner + y * width + x]).map_or('?', |&(letter, _)| letter)
    };
    let corners = (width..pixels.len() - 6 * cell).filter(is_corner);
    let cells = |corner: usize| {
        let rows = pixels[corner..].iter().step_by(width).take_while(|&&pixel| pixel == WALL).count() / cell;
        format!("{:.>30}", String::from_iter((0..6 * rows).map(|at| letter(corner, at))))
    };
    corners.map(cells).collect()
}

#[test]
fn the_png_shows_each_field_and_lights_what_pops() {
    let mut reader =
        png::Decoder::new(Cursor::new(picture(&format!("trace {STAIRS} --format png")))).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut bytes).unwrap().width as usize;
    let wells = wells(bytes.as_chunks().0, width, 26);
    assert_eq!(wells.iter().step_by(2).cloned().collect::<Vec<_>>(), fields_at_rest(STAIRS));
    assert_eq!(wells[1], wells[0].replace('R', "?"));
}

#[test]
fn the_gif_passes_through_each_field() {
    let bytes = picture(&format!("trace {STAIRS} --format gif"));
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(&bytes[..]).unwrap();
    let width = usize::from(decoder.width());
    let mut screen = vec![[0; 3]; width * usize::from(decoder.height())];
    let (mut at_rest, mut images) = (Vec::new(), 0);
    while let Some(image) = decoder.read_next_frame().unwrap() {
        for (pixel, &[red, green, blue, alpha]) in
            screen[usize::from(image.top) * width..].iter_mut().zip(image.buffer.as_chunks().0)
        {
            *pixel = if alpha == 0 { *pixel } else { [red, green, blue] };
        }
        at_rest.extend(wells(&screen, width, 36).into_iter().filter(|cells| image.delay > 10 && !cells.contains('?')));
        images += 1;
    }
    at_rest.dedup();
    assert_eq!(at_rest, fields_at_rest(STAIRS));
    assert!(images > 50, "{images} images are too few to look smooth");
    assert!(picture("trace fixtures/19-chain.txt --format gif").len() < 1_000_000);
}

#[test]
fn the_svg_shows_each_field() {
    let svg = stdout(puyo("trace --format svg --links 2..3").arg(STAIRS));
    let document = roxmltree::Document::parse(&svg).unwrap();
    let number = |node: roxmltree::Node, name| node.attribute(name).unwrap().parse::<usize>().unwrap();
    let is_fall = |node: &roxmltree::Node| {
        node.first_child().and_then(|title| title.text()).is_some_and(|title| title.contains("fall"))
    };
    let cells = |panel: roxmltree::Node| {
        let wall = panel.children().find(|node| node.has_tag_name("rect")).unwrap();
        let (mut cells, cropped_rows) = (['.'; 30], 5 - number(wall, "height") / 26);
        for node in panel.children() {
            let Some(id) = node.attribute("href") else { continue };
            assert!(document.descendants().any(|defined| defined.attribute("id") == Some(&id[1..])));
            if let Some(kind) = id.strip_prefix("#c") {
                let [x, y] = ["x", "y"].map(|axis| (number(node, axis) - number(wall, axis)) / 26);
                cells[6 * (cropped_rows + y) + x] = kind.chars().next().unwrap();
            }
        }
        String::from_iter(cells)
    };
    assert_eq!(
        document.root_element().children().filter(is_fall).map(cells).collect::<Vec<_>>(),
        fields_at_rest(STAIRS)[2..=3]
    );
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("<img src=x>&\u{7}連鎖.txt");
    fs::write(&path, "RRRR").unwrap();
    let [svg, html] = ["svg", "html"].map(|format| stdout(puyo("trace --format").arg(format).arg(&path)));
    assert!(roxmltree::Document::parse(&svg).is_ok());
    for markup in [svg, html] {
        assert!(markup.contains("&lt;img src=x&gt;&amp;\u{FFFD}連鎖.txt") && !markup.contains("<img"));
    }
}

#[test]
fn an_absurd_picture_is_refused_and_the_old_file_stays() {
    let folder = tempfile::tempdir().unwrap();
    for extension in ["gif", "png", "svg", "html"] {
        let path = folder.path().join("chain").with_extension(extension);
        fs::write(&path, "old").unwrap();
        refused(
            puyo("trace --detail cells -o").arg(&path).stdin(format!("{}\n", "R".repeat(200)).repeat(200)),
            "--links",
        );
        refused(puyo("trace --links 9 -o").arg(&path).arg(STAIRS), "nothing to draw");
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
}

#[test]
fn a_puzzle_is_headed_by_its_goal_and_its_pairs() {
    let svg = stdout(puyo("trace ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__u03 --format svg"));
    let document = roxmltree::Document::parse(&svg).unwrap();
    let heading = document.descendants().find(|node| node.has_tag_name("g")).unwrap();
    let words = heading.first_child().unwrap().text().unwrap();
    assert!(words.starts_with("Goal: make a chain of exactly 3; Pairs: RB GB;") && !svg.contains("Nothing pops"));
    let puyos = heading.children().filter_map(|node| node.attribute("href")?.strip_prefix("#c")?.chars().next());
    assert_eq!(String::from_iter(puyos), "BRBG", "each child stands above its axis");
}

#[test]
fn explain_draws_the_numbered_field() {
    let folder = tempfile::tempdir().unwrap();
    let [svg, png] = ["order.svg", "order.png"].map(|name| folder.path().join(name));
    for path in [&svg, &png] {
        stdout(puyo("explain fixtures/gtr-waiting.txt -o").arg(path));
    }
    let svg = std::fs::read_to_string(svg).unwrap();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let numbered =
        document.descendants().filter(|node| node.attribute("href").is_some_and(|id| id.starts_with("#body")));
    assert_eq!(numbered.count(), 15, "the trigger is a ghost");
    let reader = png::Decoder::new(std::io::Cursor::new(std::fs::read(png).unwrap())).read_info().unwrap();
    assert_eq!(reader.info().width.to_string(), document.root_element().attribute("width").unwrap());
    refused(puyo("explain fixtures/gtr.txt -o order.gif"), ".png or .svg");
}
