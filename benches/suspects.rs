//! How often `cornmaze test` recovers a correct program's walks, and finds a faulty program's line.
//!
//! The programs are the model-written ones in `benches/samples`. To measure only one kind, give
//! `walks` or `lines`. A folder after that, with a `labels.tsv`, is measured in place of the samples.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use assert_cmd::cargo::cargo_bin_cmd;
use serde::Deserialize;

/// This is far longer than a test takes. It only makes sure that the benchmark ends.
const PATIENCE: Duration = Duration::from_secs(300);

/// Between them they have S on each side, rooms, loops, dead ends and the smallest size.
const MAZES: [&str; 4] = [
    "#####E### #...#...# #.#...#.# S.#.###.# #.....#.# ##.##...# #########",
    "####### #.....S #.....# #..#..# #.....# ###.#.# #...#.# #E#####",
    "########## #..#.....# #.##.###.# #....#...# ##.#.#.#.# E..#...#.# ######S###",
    "#S# #.E ###",
];

#[derive(Default, Deserialize)]
struct Report {
    verdict: String,
    suspects: Vec<Suspect>,
    walks: Vec<Walk>,
}

#[derive(Deserialize)]
struct Suspect {
    line: usize,
}

#[derive(Deserialize)]
struct Walk {
    count: String,
    squares: Vec<[isize; 2]>,
    reversed: bool,
}

fn main() {
    let arguments: Vec<_> = std::env::args().skip(1).filter(|it| it != "--bench").collect();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/samples");
    let folder = |usual| arguments.get(1).map_or(samples.join(usual), PathBuf::from);
    let is_wanted = |kind| arguments.first().is_none_or(|first| first == kind);
    if is_wanted("walks") {
        measure_walks(&folder("correct"));
    }
    if is_wanted("lines") {
        measure_lines(&folder("faulty"));
    }
}

/// Returns each program's name with the first of its labels.
fn labels(folder: &Path) -> Vec<(String, String)> {
    let table = fs::read_to_string(folder.join("labels.tsv")).unwrap();
    let row = |line: &str| {
        let mut cells = line.split('\t').map(String::from);
        cells.next().zip(cells.next())
    };
    table.lines().skip(1).filter_map(row).collect()
}

/// A test that gives no report counts as one that found nothing.
fn test(program: &Path, flags: &[&str]) -> Report {
    let mut command = cargo_bin_cmd!("cornmaze");
    command.arg("test").arg(program).arg("--json").args(flags).timeout(PATIENCE);
    serde_json::from_slice(&command.output().unwrap().stdout).unwrap_or_default()
}

/// Follows the wall without cornmaze's own solver. `hand` is 3 for the left and 1 for the right.
fn right_walk(rows: &[&str], hand: usize) -> Vec<[isize; 2]> {
    const WAYS: [[isize; 2]; 4] = [[-1, 0], [0, 1], [1, 0], [0, -1]];
    let symbol = |[row, col]: [isize; 2]| {
        let row = rows.get(usize::try_from(row - 1).ok()?)?;
        row.chars().nth(usize::try_from(col - 1).ok()?)
    };
    let start = (1..).zip(rows).find_map(|(row, text)| Some([row, text.find('S')? as isize + 1]));
    let (mut walk, mut facing) = (vec![start.unwrap()], 0);
    while let Some(&[row, col]) = walk.last().filter(|&&last| symbol(last) != Some('E')) {
        let ahead = |way: usize| [row + WAYS[way][0], col + WAYS[way][1]];
        let mut ways = [hand, 0, 4 - hand, 2].into_iter().map(|turn| (facing + turn) % 4);
        facing = ways.find(|&way| symbol(ahead(way)).is_some_and(|it| it != '#')).unwrap();
        walk.push(ahead(facing));
    }
    walk
}

fn measure_walks(folder: &Path) {
    let (programs, input) = (labels(folder), tempfile::NamedTempFile::new().unwrap());
    let (mut exact, mut wrong) = (0, 0);
    for (name, style) in &programs {
        let mut outcomes = Vec::new();
        for maze in MAZES {
            let rows: Vec<_> = maze.split(' ').collect();
            let text = format!("1\n{} {}\n{}\n", rows[0].len(), rows.len(), rows.join("\n"));
            fs::write(&input, text).unwrap();
            let flags = ["--walks", "--input", input.path().to_str().unwrap()];
            let mut walks = test(&folder.join(name), &flags).walks;
            walks.iter_mut().filter(|walk| walk.reversed).for_each(|walk| walk.squares.reverse());
            outcomes.extend([("left", 3), ("right", 1)].map(|(count, hand)| {
                let walk = walks.iter().find(|walk| walk.count == count)?;
                Some(walk.squares == right_walk(&rows, hand))
            }));
        }
        let is_exact = outcomes.iter().all(|&outcome| outcome == Some(true));
        let is_wrong = outcomes.contains(&Some(false));
        exact += usize::from(is_exact);
        wrong += usize::from(is_wrong);
        let outcome = match (is_exact, is_wrong) {
            (true, _) => "exact",
            (_, true) => "WRONG",
            _ => "not followed",
        };
        println!("{name:<10} {outcome:<13} {style}");
    }
    println!(
        "Both walks exact on every maze: {exact} of {}. Any walk wrong: {wrong}\n",
        programs.len()
    );
}

/// The labels are lines and ranges of lines, such as `8,30-31`.
fn is_labelled(line: usize, labels: &str) -> bool {
    labels.split(',').any(|range| {
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        (first.trim().parse().unwrap()..=last.trim().parse().unwrap()).contains(&line)
    })
}

fn measure_lines(folder: &Path) {
    let (mut ranks, started) = (Vec::new(), Instant::now());
    for (name, lines) in labels(folder) {
        let report = test(&folder.join(&name), &["--seed", "1"]);
        let rank = report.suspects.iter().position(|it| is_labelled(it.line, &lines));
        let outcome = rank.map_or("missed".into(), |rank| format!("suspect {}", rank + 1));
        println!("{name:<10} {:<14} {outcome:<10} {} walks", report.verdict, report.walks.len());
        ranks.push(rank);
    }
    for (name, top) in [("among the first three", 3), ("first", 1)] {
        let (hits, all) = (ranks.iter().flatten().filter(|&&rank| rank < top).count(), ranks.len());
        println!(
            "A faulty line is {name}: {hits} of {all} ({:.0}%)",
            100.0 * hits as f64 / all as f64
        );
    }
    println!("Mean time: {:.1} s", started.elapsed().as_secs_f64() / ranks.len() as f64);
}
