//! Generated fields in generated pages: no reading is both wrong and silent.

use fastrand::Rng;
use puyo::{Field, NoteKind, Reader};

const PROSE: [&str; 20] = [
    "My best chain",
    "Stairs",
    "Input:",
    "예제 입력 1",
    "階段積み",
    "18",
    "3",
    "2 4",
    "Case #1",
    "next = \"RBYGGB\"",
    "import sys",
    "}",
    "int dx[] = {0, 1, 0, -1};",
    "why?",
    "BOJ 11559",
    "",
    "// a note",
    "next: RB GG",
    "Output 3",
    "print(solve(field))",
];

/// What stands before the first row, round each row, and after the last.
const WRAPPERS: [[&str; 4]; 19] = [
    ["", "", "", ""],
    ["", "    ", "", ""],
    ["```text\n", "", "", "\n```"],
    ["field = [\n", "  \"", "\",", "\n]"],
    ["Field f(", "\"", "\"", ");"],
    ["", "rows.add('", "');", ""],
    ["+------+\n", "|", "|", "\n+------+"],
    ["", "# ", "", ""],
    ["/*\n", " * ", "", "\n */"],
    ["", "// ", "", ""],
    ["", "row: ", "", ""],
    ["s = \"\"\"", "", "", "\"\"\""],
    ["", "", "   y=1", ""],
    ["", "||", "||", "\n++======++"],
    ["", "- ", "", ""],
    ["", "[", "],", ""],
    ["", "", " // a remark", ""],
    ["https://www.puyop.com/s/asF\n", "", "", ""],
    ["", "`", "`", ""],
];

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

/// At rest, with a full floor so that its width is plain in any spelling.
fn rows(rng: &mut Rng, colors: &str) -> Vec<String> {
    let (height, colors) = (rng.usize(2..8), Vec::from_iter(colors.chars()));
    let mut heights: Vec<usize> = (0..rng.usize(5..9)).map(|_| rng.usize(1..=height)).collect();
    heights[1] = height;
    (1..=height)
        .rev()
        .map(|row| heights.iter().map(|&top| if row <= top { pick(rng, &colors) } else { '.' }).collect())
        .collect()
}

fn page(rng: &mut Rng, rows: &[String], empties: &[&str]) -> String {
    let ([first, before, after, last], empty, between) =
        (pick(rng, &WRAPPERS), pick(rng, empties), pick(rng, &["", "", " ", ","]));
    let spelled = |row: &String| Vec::from_iter(row.replace('.', empty).chars().map(String::from)).join(between);
    let block = Vec::from_iter(rows.iter().map(|row| format!("{before}{}{after}", spelled(row)))).join("\n");
    let mut lines = PROSE;
    rng.shuffle(&mut lines);
    let mut lines = lines.into_iter();
    let mut prose = || String::from_iter(lines.by_ref().take(rng.usize(..3)).map(|line| format!("{line}\n")));
    format!("{}{first}{block}{last}\n{}", prose(), prose())
}

/// Whether a text gives the field. If it gives another, a note must say that this rests on a guess.
fn is_read_rightly(text: &str, rows: &[String]) -> bool {
    let Ok(scene) = Reader::new().read(text) else { return false };
    let is_right = *scene.field() == rows.join("/").parse::<Field>().unwrap();
    assert!(is_right || scene.notes().iter().any(|note| note.kind() == NoteKind::Guess), "{text}");
    is_right
}

#[test]
fn no_reading_is_wrong_and_silent() {
    const PAGES: usize = 4000;
    let (mut rng, mut right) = (Rng::with_seed(4), 0);
    for _ in 0..PAGES {
        let colors = pick(&mut rng, &["RGBYO", "rgby", "1234"]);
        let rows = rows(&mut rng, colors);
        right += usize::from(is_read_rightly(&page(&mut rng, &rows, &[".", ".", "0", "_"]), &rows));
    }
    assert!(right * 100 >= PAGES * 99, "only {right} were read rightly");
}

#[test]
fn labels_beside_the_rows_are_never_cells_in_silence() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..2000 {
        let colors = pick(&mut rng, &["RGBYO", "rgby", "1234"]);
        let (rows, between) = (rows(&mut rng, colors), pick(&mut rng, &["", " "]));
        let label = pick(&mut rng, &["N. ROW", "RN ROW", "+ ROW", "o  ROW", "ROW   R", "ROW  N", "N) ROW", "yN  ROW"]);
        let line = |(number, row): (usize, &String)| {
            let spelled = Vec::from_iter(row.chars().map(String::from)).join(between);
            label.replace('N', &number.to_string()).replace("ROW", &spelled) + "\n"
        };
        is_read_rightly(&String::from_iter((1..).zip(&rows).map(line)), &rows);
    }
}

#[test]
fn a_field_with_one_wrong_letter_is_never_accepted() {
    let mut rng = Rng::with_seed(4);
    let mut accepted = Vec::new();
    for _ in 0..10_000 {
        let colors = pick(&mut rng, &["RGBYO", "rgby", "rgbypo", "1234"]);
        let mut rows = rows(&mut rng, colors);
        let (row, column) = (rng.usize(..rows.len()), rng.usize(..rows[0].len()));
        let letter = rng.choice("ACDEFKLMNQTUVXZacdefklmnqtuvxz".chars().collect::<Vec<_>>()).unwrap();
        rows[row].replace_range(column..column + rng.usize(..2), &letter.to_string());
        let text = page(&mut rng, &rows, &[".", ".", "0", "_", " "]);
        accepted.extend(Reader::new().read(&text).is_ok().then_some(text));
    }
    assert!(
        accepted.is_empty(),
        "{} were accepted:\n{}",
        accepted.len(),
        accepted[..accepted.len().min(30)].join("~~~~\n")
    );
}

#[test]
fn every_mooyo_mooyo_input_is_read() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..2000 {
        let height = if rng.bool() { rng.usize(1..4) } else { rng.usize(1..=100) };
        let (pop, lowest) = (rng.usize(1..=10 * height), rng.u32(..2));
        let row = |rng: &mut Rng| match rng.u8(..4) {
            0 => pick(rng, &["0000000000", "1234567890", "0123456789", "1111111111"]).to_owned(),
            _ => (0..10).map(|_| rng.u32(lowest..10).to_string()).collect(),
        };
        let rows: Vec<String> = (0..height).map(|_| row(&mut rng)).collect();
        let scene = Reader::new().read(&format!("{height} {pop}\n{}\n", rows.join("\n"))).unwrap();
        assert_eq!((scene.spell(scene.field()), scene.rules().pop()), (rows, pop));
    }
}
