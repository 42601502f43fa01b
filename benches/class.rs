//! Grading a class, beside only compiling its programs. Needs g++, a JDK, GNU time and Linux.
//!
//! Usage: `cargo bench --bench class [-- marks | size]`. The programs are model-written, in the
//! shares of language and of failure that were found among published solutions.

#[path = "../tests/programs/unpacked.rs"]
mod unpacked;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use rayon::prelude::*;
use tempfile::TempDir;

/// Each with the number of students who hand it in: 44 in all, of whom 14 fail.
const MIXED: [(&str, usize); 25] = [
    ("benches/solutions/contest.cpp", 4),
    ("benches/solutions/maze_class.cpp", 4),
    ("benches/solutions/twin_dfs.cpp", 4),
    ("tests/programs/sound/plain.cpp", 4),
    ("assets/solutions/accepted.cpp", 3),
    ("benches/solutions/flat.c", 2),
    ("benches/solutions/padded.c", 2),
    ("benches/solutions/tables.c", 1),
    ("benches/solutions/CandyCorn.java", 2),
    ("benches/solutions/Main.java", 2),
    ("benches/solutions/Poj3083.java", 2),
    ("tests/programs/faulty/first_maze_only.cpp", 1),
    ("tests/programs/faulty/flat_index_wrap.cpp", 1),
    ("tests/programs/faulty/negative_modulo.cpp", 1),
    ("tests/programs/faulty/never_cleared.cpp", 1),
    ("tests/programs/faulty/no_count_line.cpp", 1),
    ("tests/programs/faulty/no_search.cpp", 1),
    ("tests/programs/faulty/opens_a_file.cpp", 1),
    ("tests/programs/faulty/precedence.cpp", 1),
    ("tests/programs/faulty/ring_no_wrap.cpp", 1),
    ("tests/programs/faulty/stack_for_queue.cpp", 1),
    ("tests/programs/faulty/stale_exit.cpp", 1),
    ("tests/programs/faulty/stale_floor.cpp", 1),
    ("tests/programs/faulty/three_directions.cpp", 1),
    ("tests/programs/faulty/two_numbers.cpp", 1),
];

/// These build quickly, so that what grows with the class is not hidden by the compiler.
const QUICK: [(&str, usize); 3] = [
    ("benches/solutions/flat.c", 5),
    ("benches/solutions/padded.c", 4),
    ("tests/programs/faulty/no_search.cpp", 1),
];

struct Class {
    folder: TempDir,
    sources: Vec<PathBuf>,
}

struct Cost {
    seconds: f64,
    megabytes: u64,
}

impl Class {
    fn new(programs: &[(&str, usize)], size: usize) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let samples = unpacked::unpacked_programs();
        let handed_in = programs.iter().flat_map(|&(path, students)| vec![path; students]);
        let mut sources = Vec::new();
        for (number, path) in handed_in.cycle().take(size).enumerate() {
            let original = match path.strip_prefix("tests/programs/") {
                Some(sample) => samples.path().join(sample),
                None => Path::new(env!("CARGO_MANIFEST_DIR")).join(path),
            };
            let own = folder.path().join(format!("class/{number:04}"));
            let source = own.join(original.file_name().unwrap());
            fs::create_dir_all(own).unwrap();
            // No two are the same, so none is served another's result.
            let text = format!("{}// {number}\n", fs::read_to_string(original).unwrap());
            fs::write(&source, text).unwrap();
            sources.push(source);
        }
        Self { folder, sources }
    }

    fn seconds_to_compile(&self) -> f64 {
        let started = Instant::now();
        self.sources.par_iter().with_max_len(1).for_each(|source| {
            let line: &[&str] = match source.extension().unwrap().to_str() {
                Some("java") => &["javac", "-d", "."],
                Some("c") => &["gcc", "-O2"],
                _ => &["g++", "-O2"],
            };
            let place = tempfile::tempdir().unwrap();
            let mut compiler = Command::new(line[0]);
            compiler.args(&line[1..]).arg(source).current_dir(&place);
            assert!(compiler.output().unwrap().status.success(), "{}", source.display());
        });
        started.elapsed().as_secs_f64()
    }

    /// Gradings that name the same `cache` share their results.
    fn grade(&self, cache: &str, flags: &[&str]) -> Cost {
        let folder = self.folder.path();
        let started = Instant::now();
        let run = Command::new("/usr/bin/time")
            .args(["-q", "-f", "%M", "-o", "memory", env!("CARGO_BIN_EXE_cornmaze")])
            .args(["grade", "class", "-o", "grades.csv"])
            .args(flags)
            .env("XDG_CACHE_HOME", folder.join(cache))
            .current_dir(folder)
            .output()
            .unwrap();
        let seconds = started.elapsed().as_secs_f64();
        assert_eq!(run.status.code(), Some(1), "{}", String::from_utf8_lossy(&run.stderr));
        let rows = csv::Reader::from_path(folder.join("grades.csv")).unwrap().records().count();
        assert_eq!(rows, self.sources.len());
        let kilobytes = fs::read_to_string(folder.join("memory")).unwrap();
        Cost { seconds, megabytes: kilobytes.trim().parse::<u64>().unwrap() / 1000 }
    }
}

fn marks() {
    let class = Class::new(&MIXED, MIXED.iter().map(|(_, students)| students).sum());
    let compiling = class.seconds_to_compile();
    let marking = class.grade("marks", &["--marks-only"]).seconds;
    let explaining = class.grade("whole", &[]).seconds;
    let changed = &class.sources[0];
    fs::write(changed, fs::read_to_string(changed).unwrap() + "// Handed in again.\n").unwrap();
    let again = class.grade("whole", &[]).seconds;
    println!("{} programs, only compiled: {compiling:.1} s", class.sources.len());
    println!("marks: {marking:.1} s, {:.2} times as long", marking / compiling);
    println!("with explanations: {explaining:.1} s, {:.2} times as long", explaining / compiling);
    println!("again, with one changed: {again:.1} s, {:.2} of that", again / explaining);
}

fn size() {
    let [small, large] = [120, 1200].map(|size| Class::new(&QUICK, size).grade("cache", &[]));
    println!("120 students: {:.1} s, {} MB", small.seconds, small.megabytes);
    let (Cost { seconds, megabytes }, ratio) = (&large, large.seconds / small.seconds);
    println!("1,200 students: {seconds:.1} s, {ratio:.1} times as long, {megabytes} MB");
}

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    for (name, part) in [("marks", marks as fn()), ("size", size)] {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part();
        }
    }
}
