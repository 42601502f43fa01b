//! Every command on up to a million mazes, and on files just within the other limits, under a 1 GB cap. Needs GNU time and a Unix shell.
//!
//! Usage: `cargo bench --bench limits [-- WORD...]`, where the words choose files by their names.
//! It fails if any command aborts or cannot do its job.

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

use image::{ImageBuffer, ImageFormat, Rgba};

const MOST_BYTES: usize = 256 << 20;
const MOST_MAZES: usize = 1_000_000;
const TINY: &str = "3 3\n#S#\n#.#\n#E#\n";

/// Lines for a shell in which `$0` is cornmaze, `in` is the file and `ans` its answers.
const READING: &[&str] = &["solve in", "convert in -o out.in --force"];
const DRAFTS: &[&str] = &[
    "solve in --json",
    "validate in --json",
    "check in ans",
    "coverage in",
    "convert in -o out.in --force",
];
const EVERYTHING: &[&str] = &[
    "solve in --json",
    "solve - < in",
    "validate in --strict",
    "convert in -o out.in",
    "convert in --maze 15 --routes -o out.png",
    "check in ans --json",
    "coverage in --json",
    "test --run \"$0 solve -\" --input in --time-limit 60 --memory-limit 900",
];
const PACKAGES: &[&str] =
    &["export in --format flat -o out.zip", "export in --format kattis -o out.zip"];
const PICTURES: &[&str] = &["convert in --routes -o out.png", "convert in --routes -o out.pdf"];

/// A million mazes or as many as fit in a file, taken in turn from `mazes`.
fn judge_text(mazes: &[impl AsRef<str>]) -> String {
    let mut left = MOST_BYTES - 20;
    let fits = |maze: &&str| left.checked_sub(maze.len()).inspect(|&rest| left = rest).is_some();
    let chosen: Vec<_> =
        mazes.iter().map(AsRef::as_ref).cycle().take(MOST_MAZES).take_while(fits).collect();
    format!("{}\n{}", chosen.len(), chosen.concat())
}

fn generated(size: &str, count: usize) -> Vec<String> {
    let line =
        format!("generate --size {size} --count {count} --loops 20 --style scattered --seed 1");
    let text = Command::new(env!("CARGO_BIN_EXE_cornmaze")).args(line.split(' ')).output().unwrap();
    let mazes = cornmaze::format::read(&text.stdout).unwrap().document.mazes.into_iter();
    mazes
        .map(|entry| format!("{} {}\n{}", entry.maze.width(), entry.maze.height(), entry.maze))
        .collect()
}

/// A million 4x4 drafts, all different.
fn drafts() -> String {
    let draft = |number: usize| {
        let square = |index: usize| ["#", ".", "S", "E"][(number >> (2 * index)) & 3];
        let row = |row: usize| (0..4).map(|col| square(4 * row + col)).collect::<String>() + "\n";
        (0..4).map(row).fold("4 4\n".to_owned(), |text, row| text + &row)
    };
    judge_text(&(0..MOST_MAZES).map(draft).collect::<Vec<_>>())
}

fn ron(maze: &str) -> String {
    format!("(version: 1, mazes: [\n{}])", maze.repeat(MOST_MAZES))
}

/// 100 megapixels, with 16 bits to each of four channels where the format has them.
fn picture(format: ImageFormat) -> Vec<u8> {
    let shade =
        |x: u32, y: u32| if (x / 2000, y / 2000) == (2, 2) || x / 2000 == 1 { u16::MAX } else { 0 };
    let pixel = |x, y| Rgba([shade(x, y), shade(x, y), shade(x, y), u16::MAX]);
    let picture = image::DynamicImage::from(ImageBuffer::from_fn(10_000, 10_000, pixel));
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

type Case = (&'static str, fn() -> Vec<u8>, &'static [&'static [&'static str]]);

const CASES: [Case; 14] = [
    ("3x3", || judge_text(&[TINY]).into(), &[EVERYTHING, PACKAGES]),
    ("40x40", || judge_text(&generated("40x40", 9973)).into(), &[EVERYTHING, PACKAGES]),
    ("4096x4096", || judge_text(&generated("4096x4096", 1)).into(), &[EVERYTHING, PICTURES]),
    ("256x256", || format!("100\n{}", generated("256x256", 100).concat()).into(), &[PICTURES]),
    ("4x4-drafts", || drafts().into(), &[DRAFTS]),
    ("1x1-drafts", || judge_text(&["1 1\n#\n"]).into(), &[DRAFTS]),
    (
        "crlf",
        || judge_text(&[TINY.replace('\n', "\r\n")]).into(),
        &[READING, &["validate in --strict"]],
    ),
    ("one-line", || judge_text(&[TINY]).replace('\n', " ").into(), &[READING]),
    (
        "utf-16",
        || judge_text(&[TINY]).encode_utf16().flat_map(u16::to_le_bytes).collect(),
        &[READING],
    ),
    ("gbk", || [b"\xC3\xD4\xB9\xAC\n", judge_text(&[TINY]).as_bytes()].concat(), &[READING]),
    ("csv", || "1,0,1\n1,0,1\n1,0,1\n\n".repeat(MOST_MAZES).into(), &[READING]),
    (
        "ron",
        || ron("(name:\"a\",rows:[\"#S#\",\"#.#\",\"#E#\",],),\n").into(),
        &[READING, &["convert in -o out.ron"]],
    ),
    ("png", || picture(ImageFormat::Png), &[READING]),
    ("jpeg", || picture(ImageFormat::Jpeg), &[READING]),
];

/// Prints the time and the peak memory, and returns whether the job was done.
fn run(folder: &Path, line: &str) -> bool {
    let script = format!(
        "ulimit -v 1000000; {{ env time -o time -f '%e %M' \"$0\" {line}; echo $? >code; }} 2>&1 | tail -c 200"
    );
    let mut shell = Command::new("sh");
    let said = shell
        .args(["-c", &script, env!("CARGO_BIN_EXE_cornmaze")])
        .current_dir(folder)
        .output()
        .unwrap()
        .stdout;
    let read = |name| fs::read_to_string(folder.join(name)).unwrap();
    let (code, measured) = (read("code"), read("time"));
    let (seconds, kilobytes) = measured.lines().last().unwrap().split_once(' ').unwrap();
    let megabytes = kilobytes.parse::<f64>().unwrap() * 1024.0 / 1e6;
    println!("{seconds:>8} s {megabytes:4.0} MB  exit {}  {line}", code.trim());
    let is_done = matches!(code.trim(), "0" | "1");
    if !is_done {
        println!("FAILED: {}", String::from_utf8_lossy(&said));
    }
    is_done
}

fn main() -> ExitCode {
    let words: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let mut failures = 0;
    for (name, bytes, lines) in CASES {
        if !words.is_empty() && !words.iter().any(|word| word == name) {
            continue;
        }
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("in"), bytes()).unwrap();
        println!(
            "{name}: {} MB",
            fs::metadata(folder.path().join("in")).unwrap().len() / 1_000_000
        );
        let lines = lines.concat();
        let answers = lines.iter().any(|line| line.contains(" ans")).then_some("solve in > ans");
        failures +=
            answers.into_iter().chain(lines).filter(|line| !run(folder.path(), line)).count();
    }
    ExitCode::from(u8::from(failures > 0))
}
