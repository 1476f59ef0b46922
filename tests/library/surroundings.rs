//! Generated fields in generated pages: each gives its field or an error.

use fastrand::Rng;
use puyo::Reader;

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

/// Whether a text gives the field. It may be refused, but it never gives another.
fn is_read_rightly(text: &str, rows: &[String]) -> bool {
    let field = Reader::new().read_rows(rows).unwrap().field().clone();
    let scenes = Reader::new().read_all(text);
    assert!(scenes.iter().flatten().all(|scene| *scene.field() == field), "{text}");
    matches!(scenes[..], [Ok(_)])
}

#[test]
fn a_field_is_found_on_its_page() {
    const PAGES: usize = 4000;
    let (mut rng, mut right) = (Rng::with_seed(4), 0);
    for _ in 0..PAGES {
        let colors = pick(&mut rng, &["RGBYO", "rgby", "1234"]);
        let rows = rows(&mut rng, colors);
        right += usize::from(is_read_rightly(&page(&mut rng, &rows, &[".", ".", "0", "_"]), &rows));
    }
    assert!(right * 100 >= PAGES * 98, "only {right} were read rightly");
}

/// `N` is the row's number, and `~` the row.
const LABELS: [&str; 20] = [
    "N ~", "N. ~", "N) ~", "N: ~", "(N) ~", "[N] ~", "#N ~", "N| ~", "N\t~", "RN ~", "yN  ~", "row N: ~", "N段 ~",
    "+ ~", "• ~", "~ N", "~  (N)", "~ :N", "~ ←N", "N ~ N",
];

const REMARKS: [&str; 14] = [
    "  R",
    "  RG",
    " 2",
    " <- here",
    " ← ここ",
    "  赤",
    " 🔴🟢",
    " 여기",
    " go",
    " pop 2",
    " (top)",
    "  next: RB",
    " ...",
    " 3連鎖",
];

#[test]
fn labels_and_remarks_give_the_field_or_an_error() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..6000 {
        let colors = pick(&mut rng, &["RGBYO", "rgby", "1234", "🔴🟢🔵"]);
        let mut rows = rows(&mut rng, colors);
        // Five columns of digits and one of numbers are a game's field, as typed.
        if colors == "1234" && rows[0].len() == 5 {
            continue;
        }
        if rng.bool() {
            rows.splice(..0, vec![".".repeat(rows[0].chars().count()); 12 - rows.len()]);
        }
        let (between, empty) = (pick(&mut rng, &["", "", " "]), pick(&mut rng, &[".", ".", "0", "_"]));
        let spelled = |row: &String| Vec::from_iter(row.replace('.', empty).chars().map(String::from)).join(between);
        let mut lines = Vec::from_iter(rows.iter().map(spelled));
        if rng.bool() {
            let (label, first, counts_down) = (pick(&mut rng, &LABELS), rng.usize(..2), rng.bool());
            for (at, line) in lines.iter_mut().enumerate() {
                let number = first + if counts_down { rows.len() - 1 - at } else { at };
                *line = label.replace('N', &number.to_string()).replace('~', line);
            }
        } else {
            // With a remark beside every row, one of them might be one more column.
            let (remark, plain) = (pick(&mut rng, &REMARKS), rng.usize(..lines.len()));
            for (at, line) in lines.iter_mut().enumerate() {
                if at != plain && rng.bool() {
                    line.push_str(remark);
                }
            }
        }
        is_read_rightly(&lines.join("\n"), &rows);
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
