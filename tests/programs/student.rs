//! A solution to both tasks, as a student might write it. Its argument names the mistake to make.

use std::io::Read;

type Grid = Vec<Vec<u8>>;
type Group = Vec<(usize, usize)>;

struct Search<'a> {
    mistake: &'a str,
    grid: &'a Grid,
    empty: u8,
    color: u8,
    group: Group,
}

impl Search<'_> {
    /// Collects the group, and returns the depth that the search reached.
    fn visit(&mut self, y: isize, x: isize) -> usize {
        let (height, width) = (self.grid.len() as isize, self.grid[0].len() as isize);
        let (top, left) = match self.mistake {
            "wraps" => (isize::MIN, isize::MIN),
            "column-minus-one" => (0, -1),
            "top" => (1, 0),
            _ => (0, 0),
        };
        if !(top..height).contains(&y) || !(left..width).contains(&x) {
            return 0;
        }
        // As in Python, a negative index counts from the end.
        assert!(y >= -height && x >= -width, "list index out of range");
        let place = (y.rem_euclid(height) as usize, x.rem_euclid(width) as usize);
        let cell = self.grid[place.0][place.1];
        let joins = if self.mistake == "any-colour" { cell != self.empty } else { cell == self.color };
        if !joins || self.group.contains(&place) {
            return 0;
        }
        self.group.push(place);
        let steps: &[(isize, isize)] = match self.mistake {
            "diagonal" => &[(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)],
            "no-left" => &[(1, 0), (0, 1), (-1, 0)],
            _ => &[(1, 0), (0, 1), (-1, 0), (0, -1)],
        };
        1 + steps.iter().map(|(down, right)| self.visit(y + down, x + right)).max().unwrap()
    }
}

/// Counts the cells that leave a queue which marks them only then.
fn count_late(group: &Group) -> usize {
    let (mut queue, mut left) = (std::collections::VecDeque::from([group[0]]), Vec::new());
    while let Some((y, x)) = queue.pop_front() {
        left.push((y, x));
        queue.extend(group.iter().filter(|next| next.0.abs_diff(y) + next.1.abs_diff(x) == 1 && !left.contains(next)));
    }
    left.len()
}

fn fall(grid: &mut Grid, empty: u8, rounds: usize) {
    for _ in 0..rounds {
        (1..grid.len()).rev().for_each(|y| fill_row(grid, empty, y));
    }
}

fn fill_row(grid: &mut Grid, empty: u8, y: usize) {
    for x in 0..grid[0].len() {
        if grid[y][x] == empty {
            grid[y][x] = std::mem::replace(&mut grid[y - 1][x], empty);
        }
    }
}

/// Shifts down all that is above each hole in turn.
fn close(grid: &mut Grid, empty: u8, holes: &Group) {
    for &(hole, x) in holes {
        (0..hole).rev().for_each(|y| grid[y + 1][x] = grid[y][x]);
        grid[0][x] = empty;
    }
}

fn main() {
    let mistake = &std::env::args().nth(1).unwrap_or_default()[..];
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words: Vec<&str> = input.split_whitespace().collect();
    let is_mooyo = words[0].len() < 6;
    assert!(is_mooyo || mistake != "mooyo-only", "that is not a number");
    let (pop, empty) = if is_mooyo { (words.drain(..2).last().unwrap().parse().unwrap(), b'0') } else { (4, b'.') };
    let mut grid: Grid = words.iter().map(|word| word.bytes().collect()).collect();
    let (height, width) = (grid.len(), grid[0].len());
    assert!(if is_mooyo { width == 10 && height <= 100 && pop <= 10 * height } else { (width, height) == (6, 12) });
    let before = grid.clone();
    fall(&mut grid, empty, height);
    assert!(grid == before, "something floats");

    let (mut chains, mut seen) = (0, vec![vec![false; width]; height]);
    let (mut popped, mut counter) = (Vec::new(), 0);
    loop {
        let (mut groups, mut holes) = (0, Group::new());
        if mistake != "stale" {
            seen.iter_mut().for_each(|row| row.fill(false));
        }
        for (y, x) in (usize::from(mistake == "top")..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
            let color = grid[y][x];
            if color == empty && mistake != "empty" || seen[y][x] || mistake == "purple" && color == b'P' {
                continue;
            }
            let mut search = Search { mistake, grid: &grid, empty, color, group: Vec::new() };
            let depth = search.visit(y as isize, x as isize);
            let group = search.group;
            if mistake == "recursion" && depth > 900 {
                // Java names the error first, and then lists the calls.
                eprintln!("java.lang.StackOverflowError\n{}", "\tat Main.search(Main.java:12)\n".repeat(1024));
                std::process::exit(1);
            }
            group.iter().for_each(|&(y, x)| seen[y][x] = true);
            counter += group.len();
            let size = match mistake {
                "depth" => depth,
                "late" => count_late(&group),
                "five" => group.len() - 1,
                "three" => group.len() + 1,
                "counter" => counter,
                _ => group.len(),
            };
            if size == pop || size > pop && mistake != "exact" {
                if mistake != "uncleared" {
                    popped.clear();
                }
                popped.extend(&group[usize::from(mistake == "first-cell" && size > 1)..]);
                popped.iter().for_each(|&(y, x): &(usize, usize)| grid[y][x] = empty);
                holes.extend(&group);
                (groups, counter) = (groups + 1, 0);
                fall(&mut grid, empty, if mistake == "between" { height } else { 0 });
            }
        }
        if groups == 0 || mistake == format!("{chains}-links") {
            break;
        }
        chains += if mistake == "groups" { groups } else { 1 };
        match mistake {
            "no-gravity" => {}
            "top-down" => (1..height).for_each(|y| fill_row(&mut grid, empty, y)),
            "holes-as-found" => close(&mut grid, empty, &holes),
            "holes-from-floor" => {
                holes.sort_by(|a, b| b.cmp(a));
                close(&mut grid, empty, &holes);
            }
            "one-row" => fall(&mut grid, empty, 1),
            "ten-rows" => fall(&mut grid, empty, 10),
            _ => fall(&mut grid, empty, height),
        }
        if mistake == "once" {
            break;
        }
    }

    match mistake {
        "crash" if chains > 1 => panic!("\x1b[2Jtoo long"),
        "silent-zero" if chains == 0 => {}
        "chatty" => println!("Answer: {chains}"),
        "last-round" => println!("{}", chains + 1),
        "endless" => loop {
            println!("{chains:1000}");
        },
        _ if is_mooyo => grid.iter().for_each(|row| println!("{}", String::from_utf8_lossy(row))),
        _ => println!("{chains}"),
    }
}
