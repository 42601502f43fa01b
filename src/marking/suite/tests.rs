//! The suite's strength, against programs that run outside the product.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rayon::prelude::*;

use super::{MAZES_A_FILE, SUITE};
use crate::format::judge_text;
use crate::marking::{answer_text, random_mazes};
use crate::maze::Maze;

/// What a slip of the hand makes of a token.
const SLIPS: [(&str, &[&str]); 22] = [
    ("<", &["<=", ">"]),
    ("<=", &["<"]),
    (">", &[">="]),
    (">=", &[">"]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("!", &[""]),
    ("x", &["y"]),
    ("y", &["x"]),
    ("w", &["h"]),
    ("h", &["w"]),
    ("row", &["col"]),
    ("col", &["row"]),
    ("width", &["height"]),
    ("height", &["width"]),
    ("'E'", &["'S'"]),
    ("'S'", &["'E'"]),
    ("'#'", &["0"]),
];

/// An input and its answers.
type File = (String, String);

fn file(mazes: &[Maze]) -> File {
    (judge_text(mazes), answer_text(mazes))
}

fn suite_files() -> Vec<File> {
    let grids = |group: &super::Group| {
        group.mazes.iter().map(|entry| entry.maze.clone()).collect::<Vec<_>>()
    };
    SUITE.iter().map(|group| file(&grids(group))).collect()
}

fn project(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn token_length(text: &str) -> usize {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    match text.as_bytes() {
        [b'\'', _, b'\'', ..] => 3,
        [b'<' | b'>' | b'=' | b'!', b'=', ..]
        | [b'&', b'&', ..]
        | [b'|', b'|', ..]
        | [b'+', b'+', ..]
        | [b'-', b'-', ..] => 2,
        _ => text.find(|c| !is_word(c)).unwrap_or(text.len()).max(1),
    }
}

/// Each with its changed line. A number also slips by one, by a little more, and by a half.
fn variants(source: &str) -> Vec<(String, String)> {
    let (mut variants, mut start) = (Vec::new(), 0);
    while start < source.len() {
        let end = start + token_length(&source[start..]);
        let mut slips: Vec<String> = SLIPS
            .iter()
            .filter(|(token, _)| *token == &source[start..end])
            .flat_map(|(_, slips)| slips.iter().map(|&slip| slip.into()))
            .collect();
        if let Ok(number) = source[start..end].parse::<i32>() {
            slips.extend([number - 1, number + 1].map(|near| near.to_string()));
            if number > 8 {
                slips.extend(
                    [number - 5, number - 6, number / 2, number / 20].map(|less| less.to_string()),
                );
            }
        }
        let line = source[..start].matches('\n').count();
        for slip in slips {
            let variant = [&source[..start], &slip, &source[end..]].concat();
            variants.push((variant.lines().nth(line).unwrap().to_owned(), variant));
        }
        start = end;
    }
    variants
}

struct Program {
    folder: tempfile::TempDir,
    /// A line of shell.
    command: &'static str,
}

impl Program {
    /// `None` if it does not compile.
    fn build(name: &str, source: &str) -> Option<Self> {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(name), source).unwrap();
        let (compiler, command) = match Path::new(name).extension().unwrap().to_str().unwrap() {
            "c" => (format!("gcc -O1 -w -o program {name}"), "./program"),
            "cpp" => (format!("g++ -O1 -w -o program {name}"), "./program"),
            "java" => (format!("javac {name}"), "java -Xss8m $(basename *.java .java)"),
            _ => ("true".into(), "python3 -S *.py"),
        };
        let built =
            Command::new("sh").args(["-c", &compiler]).current_dir(folder.path()).output().unwrap();
        built.status.success().then_some(Self { folder, command })
    }

    /// The limit is on processor time, so a busy machine changes nothing.
    fn passes(&self, (input, answers): &File, seconds: u32) -> bool {
        fs::write(self.folder.path().join("input"), input).unwrap();
        let line = format!(
            "ulimit -t {seconds}; ulimit -f 2000; ulimit -d 2000000; exec {} < input > output",
            self.command
        );
        let run = assert_cmd::Command::new("sh")
            .args(["-c", &line])
            .current_dir(self.folder.path())
            .timeout(Duration::from_secs(120))
            .output();
        run.unwrap().status.success()
            && fs::read(self.folder.path().join("output")).unwrap() == answers.as_bytes()
    }
}

#[test]
fn no_file_has_more_mazes_than_the_statement_allows_and_one_has_that_many() {
    assert_eq!(SUITE.iter().map(|group| group.mazes.len()).max(), Some(MAZES_A_FILE));
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn the_suite_alone_fails_every_faulty_program() {
    let files = suite_files();
    let paths: Vec<_> = fs::read_dir(project("tests/programs/faulty"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    assert!(paths.len() >= 18);
    paths.par_iter().for_each(|path| {
        let program = Program::build(
            path.file_name().unwrap().to_str().unwrap(),
            &fs::read_to_string(path).unwrap(),
        );
        assert!(
            program.is_none_or(|program| files.iter().any(|file| !program.passes(file, 3))),
            "{path:?}"
        );
    });
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_slip_that_long_random_testing_finds_fails_the_suite() {
    let suite = suite_files();
    let batches: Vec<_> =
        (0..300).into_par_iter().map(|seed| random_mazes::batch(seed, 30_000, 40)).collect();
    let random: Vec<_> =
        batches.iter().flat_map(|batch| batch.chunks(MAZES_A_FILE)).map(file).collect();
    for (name, path) in
        [("a.c", "tests/programs/sound.c"), ("a.cpp", "tests/programs/sound/plain.cpp")]
    {
        let variants = variants(&without_faults(&fs::read_to_string(project(path)).unwrap()));
        let built = variants
            .par_iter()
            .filter_map(|(line, source)| Some((line, Program::build(name, source)?)));
        let outcomes: Vec<_> = built
            .map(|(line, program)| {
                let is_caught = suite.iter().any(|file| !program.passes(file, 1));
                (line, is_caught, !is_caught && random.iter().any(|file| !program.passes(file, 20)))
            })
            .collect();
        let caught = outcomes.iter().filter(|(_, is_caught, _)| *is_caught).count();
        let missed: Vec<_> =
            outcomes.iter().filter(|(.., is_missed)| *is_missed).map(|(line, ..)| line).collect();
        println!(
            "{path}: the suite fails {caught} of {} variants; the rest met {} random mazes",
            outcomes.len(),
            batches.concat().len()
        );
        assert!(
            caught > 100 && caught < outcomes.len() && missed.is_empty(),
            "{path}: {missed:#?}"
        );
    }
}

/// The lines that are compiled when no fault is switched on.
fn without_faults(source: &str) -> String {
    let mut is_compiled = true;
    let lines = source.lines().filter(|line| {
        is_compiled = match line.split(' ').next() {
            Some("#if" | "#ifdef" | "#elif") => false,
            Some("#else" | "#endif") => true,
            _ => return is_compiled,
        };
        false
    });
    lines.map(|line| format!("{line}\n")).collect()
}
