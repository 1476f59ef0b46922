//! A solution to both tasks, as a student might write it. Its argument names the mistake to make.

use std::io::Read;

type Grid = Vec<Vec<u8>>;

/// Collects the group, and returns the depth that the search reached.
fn search(grid: &Grid, y: usize, x: usize, color: u8, group: &mut Vec<(usize, usize)>) -> usize {
    if y >= grid.len() || x >= grid[0].len() || grid[y][x] != color || group.contains(&(y, x)) {
        return 0;
    }
    group.push((y, x));
    let around = [(y + 1, x), (y, x + 1), (y.wrapping_sub(1), x), (y, x.wrapping_sub(1))];
    1 + around.into_iter().map(|(y, x)| search(grid, y, x, color, group)).max().unwrap()
}

fn fall(grid: &mut Grid, empty: u8, rounds: usize) {
    for _ in 0..rounds {
        for y in (1..grid.len()).rev() {
            for x in 0..grid[0].len() {
                if grid[y][x] == empty {
                    grid[y][x] = std::mem::replace(&mut grid[y - 1][x], empty);
                }
            }
        }
    }
}

fn main() {
    let mistake = std::env::args().nth(1).unwrap_or_default();
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    let mut words: Vec<&str> = input.split_whitespace().collect();
    let is_mooyo = words[0].len() < 6;
    let (pop, empty) = if is_mooyo { (words.drain(..2).last().unwrap().parse().unwrap(), b'0') } else { (4, b'.') };
    let mut grid: Grid = words.iter().map(|word| word.bytes().collect()).collect();
    let (height, width) = (grid.len(), grid[0].len());
    assert!(if is_mooyo { width == 10 && height <= 100 && pop <= 10 * height } else { (width, height) == (6, 12) });
    let before = grid.clone();
    fall(&mut grid, empty, height);
    assert!(grid == before, "something floats");

    let (mut chains, mut seen) = (0, vec![vec![false; width]; height]);
    loop {
        let mut groups = 0;
        if mistake != "stale" {
            seen.iter_mut().for_each(|row| row.fill(false));
        }
        for (y, x) in (0..height).flat_map(|y| (0..width).map(move |x| (y, x))) {
            if grid[y][x] == empty || seen[y][x] || mistake == "purple" && grid[y][x] == b'P' {
                continue;
            }
            let mut group = Vec::new();
            let depth = search(&grid, y, x, grid[y][x], &mut group);
            group.iter().for_each(|&(y, x)| seen[y][x] = true);
            let size = if mistake == "depth" { depth } else { group.len() };
            if size == pop || size > pop && mistake != "exact" {
                group.iter().for_each(|&(y, x)| grid[y][x] = empty);
                groups += 1;
                fall(&mut grid, empty, if mistake == "between" { height } else { 0 });
            }
        }
        if groups == 0 || mistake == "ten" && chains == 10 {
            break;
        }
        chains += if mistake == "groups" { groups } else { 1 };
        fall(&mut grid, empty, if mistake == "one-row" { 1 } else { height });
    }

    match mistake.as_str() {
        "crash" if chains > 1 => panic!("\x1b[2Jtoo long"),
        "chatty" => println!("Answer: {chains}"),
        "endless" => loop {
            println!("{chains}");
        },
        _ if is_mooyo => grid.iter().for_each(|row| println!("{}", String::from_utf8_lossy(row))),
        _ => println!("{chains}"),
    }
}
