//! The suite's strength, against faulty programs and against every small slip in a sound one.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use rayon::prelude::*;
use tempfile::TempDir;

use super::{Options, Tests, Verdict, judge_programs};
use crate::disk::folder::{self, Names};
use crate::fixtures::unpacked_programs;
use crate::format::judge_text;
use crate::marking::suite::{MAZES_A_FILE, SUITE, SuiteGroup};
use crate::marking::{answer_text, random_mazes};
use crate::maze::Maze;
use crate::sandbox::Task;
use crate::syntax::{Code, SourceLanguage};
use crate::toolchain::Submission;

/// Each token is followed by what a slip of the hand makes of it.
const SLIPS: [(&str, &[&str]); 23] = [
    ("<", &["<=", ">"]),
    ("<=", &["<"]),
    (">", &[">="]),
    (">=", &[">"]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("+", &["-"]),
    ("+=", &["-="]),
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

/// Input files in a folder, and all that a sound program prints for them.
struct InputFiles {
    folder: TempDir,
    /// A line that says `end` follows the answers of each file.
    answers: String,
}

impl InputFiles {
    fn new(files: &[Vec<Maze>]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let write = |(number, mazes): (usize, &Vec<Maze>)| {
            fs::write(folder.path().join(format!("{number:04}")), judge_text(mazes)).unwrap();
            answer_text(mazes) + "end\n"
        };
        let answers = files.par_iter().enumerate().map(write).collect();
        Self { folder, answers }
    }

    /// Whether `script`, which is given the files as its arguments, prints their answers.
    fn are_answered_by(&self, script: &str, place: &Path) -> bool {
        let limits = "ulimit -f 8000; ulimit -d 2000000; ulimit -c 0";
        let run = assert_cmd::Command::new("sh")
            .args(["-c", &format!("{limits}; set -- \"$0\"/*; exec > output 2> errors; {script}")])
            .arg(self.folder.path())
            .current_dir(place)
            .timeout(Duration::from_secs(300))
            .output();
        run.unwrap().status.success()
            && fs::read(place.join("output")).unwrap() == self.answers.as_bytes()
    }
}

/// Whether the compiler takes the source. A compiler that is missing or killed fails the test.
fn compiles(command: &str, place: &Path) -> bool {
    let words = shlex::split(command).unwrap();
    let run = Command::new(&words[0]).args(&words[1..]).current_dir(place).output().expect(command);
    run.status.code().expect(command) == 0
}

/// A compiler that is missing fails the test.
fn verdict(path: &Path) -> Verdict {
    let (programs, options) = (Submission::handed_in(path), Options::new(Tests::Counted(0), 0));
    let names = Names::of([path], None);
    judge_programs(&programs, names, &options, None, &Task::default(), &|_, _| {})
        .unwrap()
        .report
        .verdict
}

#[test]
#[ignore = "needs g++, a JDK and Python"]
fn the_suite_alone_fails_every_faulty_program() {
    let programs = unpacked_programs();
    let faulty = folder::entries(&programs.path().join("faulty")).unwrap();
    assert!(faulty.len() >= 18);
    faulty.par_iter().for_each(|path| {
        let verdict = verdict(path);
        assert_ne!(verdict, Verdict::Accepted, "{path:?}");
        assert_eq!(verdict == Verdict::CompileError, path.ends_with("Typo.java"), "{path:?}");
    });

    // A failure shows nothing unless a sound program passes in the same way.
    let python = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/solutions/accepted.py");
    let sound = ["sound/plain.cpp", "sound.cpp", "sound.java"].map(|it| programs.path().join(it));
    for path in sound.iter().chain([&python]) {
        assert_eq!(verdict(path), Verdict::Accepted, "{path:?}");
    }
}

/// A sound program with one token changed.
struct Mutant {
    changed_line: String,
    source: String,
}

fn slips_of(token: &str) -> Vec<String> {
    let Ok(number) = token.parse::<i32>() else {
        let listed = SLIPS.iter().filter(|(right, _)| *right == token);
        return listed.flat_map(|(_, slips)| slips.iter().map(|&slip| slip.into())).collect();
    };
    let mut slips = vec![number - 1, number + 1];
    // A larger number is a size, which may also be guessed a little or far too small.
    if number > 8 {
        slips.extend([number - 5, number - 6, number / 2, number / 20]);
    }
    slips.iter().map(i32::to_string).collect()
}

fn mutants(sound: &str, language: SourceLanguage) -> Vec<Mutant> {
    let mut mutants = Vec::new();
    for token in Code::new(sound, language).tokens {
        for slip in slips_of(token.text) {
            let mut source = sound.to_owned();
            source.replace_range(token.bytes.clone(), &slip);
            let changed_line = source.lines().nth(token.line - 1).unwrap().into();
            mutants.push(Mutant { changed_line, source });
        }
    }
    mutants
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fate {
    DoesNotCompile,
    FailsTheSuite,
    FailsOnlyRandomMazes,
    Passes,
}

/// Each mutant is an executable of its own, since what an overrun does depends on how that is laid out.
/// What they have in common is compiled only once.
struct MutantBuilder {
    _common: TempDir,
    source_name: &'static str,
    command: String,
}

impl MutantBuilder {
    fn new(sound: &str, language: SourceLanguage) -> Self {
        let (compiler, source_name) =
            if language == SourceLanguage::C { ("gcc", "a.c") } else { ("g++", "a.cpp") };
        let common = tempfile::tempdir().unwrap();
        let code = Code::new(sound, language);
        let headers = code.headers().map(|header| format!("#include {}\n", header.text));
        fs::write(common.path().join("headers.h"), headers.collect::<String>()).unwrap();
        let driver = include_str!("../../tests/programs/each_input.c");
        fs::write(common.path().join("driver.c"), driver).unwrap();
        assert!(compiles(&format!("{compiler} -O1 -w headers.h"), common.path()));
        assert!(compiles("gcc -O1 -c driver.c", common.path()));
        let [headers, driver] = ["headers.h", "driver.o"].map(|name| common.path().join(name));
        let command = format!("{compiler} -O1 -w -include {headers:?} {source_name} {driver:?}");
        Self { _common: common, source_name, command }
    }

    fn fate(&self, source: &str, suite: &InputFiles, random: &InputFiles) -> Fate {
        let folder = tempfile::tempdir().unwrap();
        let place = folder.path();
        fs::write(place.join(self.source_name), source).unwrap();
        // Many mutants never end, and a sound program needs a few milliseconds for a file.
        if !compiles(&self.command, place) {
            Fate::DoesNotCompile
        } else if !suite.are_answered_by("exec ./a.out 100 \"$@\"", place) {
            Fate::FailsTheSuite
        } else if !random.are_answered_by("exec ./a.out 20000 \"$@\"", place) {
            Fate::FailsOnlyRandomMazes
        } else {
            Fate::Passes
        }
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn a_slip_that_long_random_testing_finds_fails_the_suite() {
    let batches: Vec<_> =
        (0..300).into_par_iter().map(|seed| random_mazes::batch(seed, 30_000, 40)).collect();
    let files: Vec<_> =
        batches.iter().flat_map(|batch| batch.chunks(MAZES_A_FILE)).map(Vec::from).collect();
    let groups: Vec<_> = SUITE.iter().map(SuiteGroup::grids).collect();
    let (suite, random) = (InputFiles::new(&groups), InputFiles::new(&files));
    for (language, source, fewest_caught) in [
        (SourceLanguage::C, include_str!("../../tests/programs/sound.c"), 150),
        (SourceLanguage::Cpp, include_str!("../../tests/programs/sound/plain.cpp"), 110),
    ] {
        let sound = without_faults(source);
        let builder = MutantBuilder::new(&sound, language);
        let fate = |source: &str| builder.fate(source, &suite, &random);
        assert_eq!(fate(&sound), Fate::Passes, "{language:?} without a slip");

        let mutants = mutants(&sound, language);
        let fates: Vec<_> =
            mutants.par_iter().with_max_len(1).map(|mutant| fate(&mutant.source)).collect();
        let lines_with = |wanted: Fate| {
            let found = mutants.iter().zip(&fates).filter(|(_, fate)| **fate == wanted);
            found.map(|(mutant, _)| &mutant.changed_line).collect::<Vec<_>>()
        };
        let [refused, caught, harmless] = [Fate::DoesNotCompile, Fate::FailsTheSuite, Fate::Passes]
            .map(|fate| lines_with(fate).len());
        println!(
            "{language:?}: {refused} do not compile, {caught} fail the suite, {harmless} pass"
        );
        let missed = lines_with(Fate::FailsOnlyRandomMazes);
        assert!(missed.is_empty(), "{language:?}: {missed:#?}");
        assert!(caught >= fewest_caught && harmless > 0, "{language:?}: {caught} and {harmless}");
    }
}

/// Returns the lines that are compiled when no fault is switched on.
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
