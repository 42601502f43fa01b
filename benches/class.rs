//! Grading a class, beside only compiling its programs. Needs g++, a JDK, GNU time and Linux.
//!
//! Usage: `cargo bench --bench class [-- marks | size]`. The programs are model-written, in the
//! shares of language and of failure that were found among published solutions.

#[path = "../tests/programs/unpacked.rs"]
mod unpacked;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use rayon::prelude::*;
use tempfile::TempDir;

/// A program, how many students hand it in, and a text in it with what they write instead.
type HandIn = (&'static str, usize, &'static str, &'static str);

/// There are 72 students: 54 write C++, 7 C and 11 Java. Half of them fail.
const MIXED: [HandIn; 40] = [
    ("contest.cpp", 3, "", ""),
    ("maze_class.cpp", 5, "", ""),
    ("twin_dfs.cpp", 6, "", ""),
    ("sound/plain.cpp", 4, "", ""),
    ("flat.c", 2, "", ""),
    ("padded.c", 1, "", ""),
    ("tables.c", 1, "", ""),
    ("CandyCorn.java", 2, "", ""),
    ("Main.java", 2, "", ""),
    ("Poj3083.java", 2, "", ""),
    // These are right, but build only as old judges built them.
    ("twin_dfs.cpp", 3, "ans1", "move"),
    ("sound/plain.cpp", 3, "#include <cstring>", "#include <iostream>"),
    ("maze_class.cpp", 2, "void read()", "int read()"),
    // These do not compile.
    ("maze_class.cpp", 3, "maze.read();", "maze.read()"),
    ("twin_dfs.cpp", 5, "q.push(b);", "q.push(next);"),
    ("sound/plain.cpp", 2, "    return -1;\n}", "    return -1;"),
    ("flat.c", 1, "int n = 1, answer;", "int n = 1;"),
    ("Main.java", 2, "int steps = 1;", "int step = 1;"),
    // These never end, on all mazes or on some. So does `negative_modulo.cpp`.
    ("maze_class.cpp", 1, "x += vx;", ""),
    ("sound/plain.cpp", 1, "y < w &&", "y < h &&"),
    ("Main.java", 1, "r = r + dr[d];", ""),
    ("sound/plain.cpp", 1, "x += dx[d]; y += dy[d];", "printf(\"%d %d\\n\", x, y);"),
    // These crash.
    ("twin_dfs.cpp", 2, "dfsL(xx, yy, t);\n            return;", "dfsL(x, y, t);"),
    ("Main.java", 1, "new boolean[40][40]", "new boolean[cols][rows]"),
    // These give wrong answers.
    ("Main.java", 1, "int steps = 1;", "int steps = 0;"),
    ("flat.c", 1, "k < 4", "k < 2"),
    ("faulty/first_maze_only.cpp", 1, "", ""),
    ("faulty/flat_index_wrap.cpp", 1, "", ""),
    ("faulty/negative_modulo.cpp", 1, "", ""),
    ("faulty/never_cleared.cpp", 1, "", ""),
    ("faulty/no_count_line.cpp", 1, "", ""),
    ("faulty/no_search.cpp", 1, "", ""),
    ("faulty/opens_a_file.cpp", 1, "", ""),
    ("faulty/precedence.cpp", 1, "", ""),
    ("faulty/ring_no_wrap.cpp", 1, "", ""),
    ("faulty/stack_for_queue.cpp", 1, "", ""),
    ("faulty/stale_exit.cpp", 1, "", ""),
    ("faulty/stale_floor.cpp", 1, "", ""),
    ("faulty/three_directions.cpp", 1, "", ""),
    ("faulty/two_numbers.cpp", 1, "", ""),
];

/// Of 14 published C++ solutions, 11 include `iostream`, and 4 of those open with a contestant's
/// list of a dozen headers or more. The programs of [`MIXED`] get these openings in turn.
fn opening(number: usize) -> String {
    let headers = match number * 5 % 14 {
        0..4 => "cstdio cstdlib cmath ctime iostream algorithm string vector queue stack set map",
        4..11 => "iostream",
        _ => "",
    };
    headers.split_whitespace().map(|name| format!("#include <{name}>\n")).collect()
}

/// These build quickly, so that what grows with the class is not hidden by the compiler.
const QUICK: [HandIn; 3] =
    [("flat.c", 5, "", ""), ("padded.c", 4, "", ""), ("faulty/no_search.cpp", 1, "", "")];

/// The quickest round counts. A busy machine would flatter marking, since a time limit takes no longer there.
const ROUNDS: usize = 4;

struct Class {
    folder: TempDir,
    sources: Vec<PathBuf>,
}

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    /// Other work on the machine hardly changes this.
    processor_seconds: f64,
}

impl Cost {
    const ENDLESS: Self = Self { seconds: f64::INFINITY, processor_seconds: f64::INFINITY };

    fn least(self, other: Self) -> Self {
        let processor_seconds = self.processor_seconds.min(other.processor_seconds);
        Self { seconds: self.seconds.min(other.seconds), processor_seconds }
    }

    /// All the work is done in child processes, whose own children count too.
    fn of(work: impl FnOnce()) -> Self {
        let children_s_time = || {
            let status = fs::read_to_string("/proc/self/stat").unwrap();
            let ticks = status.rsplit(") ").next().unwrap().split(' ').skip(13).take(2);
            ticks.map(|ticks| ticks.parse::<f64>().unwrap() / 100.0).sum::<f64>()
        };
        let (started, before) = (Instant::now(), children_s_time());
        work();
        let seconds = started.elapsed().as_secs_f64();
        Self { seconds, processor_seconds: children_s_time() - before }
    }

    fn print(self, work: &str, beside: Self) {
        let Self { seconds, processor_seconds: used } = self;
        let (ratio, used_ratio) = (seconds / beside.seconds, used / beside.processor_seconds);
        println!(
            "{work}: {seconds:.1} s ({ratio:.2}x), processor time {used:.1} s ({used_ratio:.2}x)"
        );
    }
}

impl Class {
    fn new(programs: &[HandIn], size: usize) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let samples = unpacked::unpacked_programs();
        let solutions = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/solutions");
        let handed_in = programs.iter().flat_map(|program| vec![program; program.1]);
        let mut sources = Vec::new();
        for (number, (path, _, old, new)) in handed_in.cycle().take(size).enumerate() {
            let original = if path.contains('/') { samples.path() } else { &solutions }.join(path);
            let own = folder.path().join(format!("class/{number:04}"));
            let source = own.join(original.file_name().unwrap());
            fs::create_dir_all(own).unwrap();
            let text = fs::read_to_string(original).unwrap();
            assert!(text.contains(old), "{path}: {old}");
            let is_mixed_cpp = programs.len() == MIXED.len() && path.ends_with(".cpp");
            let opening = if is_mixed_cpp { opening(number) } else { String::new() };
            // No two are the same, so none is served another's result.
            fs::write(&source, format!("{opening}{}// {number}\n", text.replace(old, new)))
                .unwrap();
            sources.push(source);
        }
        Self { folder, sources }
    }

    /// Each program gets one plain attempt, whether or not that succeeds.
    fn compile(&self) {
        self.sources.par_iter().with_max_len(1).for_each(|source| {
            let line: &[&str] = match source.extension().unwrap().to_str() {
                Some("java") => &["javac", "-d", "."],
                Some("c") => &["gcc", "-O2"],
                _ => &["g++", "-O2"],
            };
            let place = tempfile::tempdir().unwrap();
            let mut compiler = Command::new(line[0]);
            compiler.args(&line[1..]).arg(source).current_dir(&place);
            compiler.output().unwrap();
        });
    }

    /// Gradings that name the same `cache` share their results.
    fn grade(&self, cache: &str, flags: &[&str]) -> Cost {
        let folder = self.folder.path();
        let mut command = Command::new("/usr/bin/time");
        command
            .args(["-q", "-f", "%M", "-o", "memory", env!("CARGO_BIN_EXE_cornmaze")])
            .args(["grade", "class", "-o", "grades.csv"])
            .args(flags)
            .env("XDG_CACHE_HOME", folder.join(cache))
            .current_dir(folder);
        let cost = Cost::of(|| {
            let run = command.output().unwrap();
            assert_eq!(run.status.code(), Some(1), "{}", String::from_utf8_lossy(&run.stderr));
        });
        assert_eq!(self.verdicts().values().sum::<usize>(), self.sources.len());
        cost
    }

    /// Counts the verdicts of the last grading.
    fn verdicts(&self) -> BTreeMap<String, usize> {
        let mut verdicts = BTreeMap::new();
        for row in csv::Reader::from_path(self.folder.path().join("grades.csv")).unwrap().records()
        {
            *verdicts.entry(row.unwrap()[1].to_owned()).or_default() += 1;
        }
        verdicts
    }

    /// Returns the peak memory of the last grading.
    fn megabytes(&self) -> u64 {
        let kilobytes = fs::read_to_string(self.folder.path().join("memory")).unwrap();
        kilobytes.trim().parse::<u64>().unwrap() / 1000
    }
}

fn marks() {
    let class = Class::new(&MIXED, MIXED.iter().map(|program| program.1).sum());
    let mut best = [Cost::ENDLESS; 3];
    for round in 0..ROUNDS {
        let compiling = Cost::of(|| class.compile());
        let marking = class.grade(&format!("marks-{round}"), &["--marks-only"]);
        let explaining = class.grade(&format!("whole-{round}"), &[]);
        let costs = [compiling, marking, explaining];
        println!("round {}: {:.1?} s", round + 1, costs.map(|cost| cost.seconds));
        best = std::array::from_fn(|work| best[work].least(costs[work]));
    }
    let [compiling, marking, explaining] = best;
    compiling.print(&format!("{} programs, only compiled", class.sources.len()), compiling);
    marking.print("marks", compiling);
    explaining.print("with explanations", compiling);
    println!("{:?}", class.verdicts());
    let changed = &class.sources[0];
    fs::write(changed, fs::read_to_string(changed).unwrap() + "// Handed in again.\n").unwrap();
    class.grade("whole-0", &[]).print("again with one changed, beside the first time", explaining);
}

fn size() {
    let mut first = None;
    for students in [120, 1200] {
        let class = Class::new(&QUICK, students);
        let cost = class.grade("cache", &[]);
        cost.print(
            &format!("{students} students, {} MB", class.megabytes()),
            *first.get_or_insert(cost),
        );
    }
}

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    for (name, part) in [("marks", marks as fn()), ("size", size)] {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            part();
        }
    }
}
