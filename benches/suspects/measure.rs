//! Tests each faulty program, and counts the hits.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use assert_cmd::cargo::cargo_bin_cmd;
use serde::Deserialize;

use crate::manifest::{self, Fault, FaultyProgram};
use crate::source::Language;

/// This is enough for the largest maze.
const CHARACTERS_SHOWN: usize = 2000;

struct Measurement {
    program: FaultyProgram,
    report: Report,
    seconds: f64,
}

impl Measurement {
    /// Returns where the fault's line stands among the suspects, from 1.
    fn rank_of(&self, fault: &Fault) -> Option<usize> {
        let mut suspects = self.report.suspects.iter();
        suspects.position(|suspect| fault.is_at(suspect.line)).map(|index| index + 1)
    }

    fn best_rank(&self) -> Option<usize> {
        self.program.faults.iter().filter_map(|fault| self.rank_of(fault)).min()
    }
}

/// Whatever gives a program or an edit away goes to `details`, and the rest to standard output.
pub fn programs(folder: &Path, details: &mut dyn Write) -> io::Result<()> {
    let mut measurements = Vec::new();
    for program in manifest::read(folder) {
        let started = Instant::now();
        // A test that gives no report is a miss, with the reason in the summary's place.
        let report = test(&folder.join(&program.file)).unwrap_or_else(|summary| Report {
            verdict: "no-report".into(),
            summary,
            ..Report::default()
        });
        let measured = Measurement { program, report, seconds: started.elapsed().as_secs_f64() };
        let rank = measured.best_rank().map_or("missed".into(), |rank| format!("suspect {rank}"));
        let Measurement { program, report, seconds } = &measured;
        println!("{:<20} {:<14} {rank:<10} {seconds:5.1} s", program.file, report.verdict);
        describe(&measured, details)?;
        measurements.push(measured);
    }
    print_rates(&measurements);
    print_counts(&measurements);
    Ok(())
}

fn describe(
    Measurement { program, report, .. }: &Measurement,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "{program}")?;
    writeln!(out, "  summary: {}", report.summary)?;
    for suspect in &report.suspects {
        writeln!(out, "  suspect: line {}, by {}", suspect.line, suspect.evidence)?;
    }
    if !report.diagnosis.is_empty() {
        writeln!(out, "  NAMED MISTAKE: {}", report.diagnosis.join(", "))?;
        let texts =
            [("input", &report.input), ("expected", &report.expected), ("output", &report.output)];
        for (name, text) in texts {
            let letters = text.as_deref().unwrap_or_default().chars();
            let start: String = letters.take(CHARACTERS_SHOWN).collect();
            writeln!(out, "  {name}:")?;
            for line in start.lines() {
                writeln!(out, "    {line}")?;
            }
        }
    }
    writeln!(out)
}

fn print_rates(measurements: &[Measurement]) {
    println!("\n{:<10} {:>16} {:>16} {:>8} {:>8}", "", "top three", "top one", "mean", "slowest");
    print_row("all", measurements, |_| true);
    for language in [Language::C, Language::Cpp, Language::Java, Language::Python] {
        print_row(&format!("{language:?}"), measurements, |program| program.language == language);
    }
    print_row("one edit", measurements, |program| program.faults.len() == 1);
    print_row("two edits", measurements, |program| program.faults.len() == 2);
}

fn print_row(name: &str, measurements: &[Measurement], belongs: impl Fn(&FaultyProgram) -> bool) {
    let group: Vec<_> = measurements.iter().filter(|measured| belongs(&measured.program)).collect();
    if group.is_empty() {
        return;
    }
    let size = group.len();
    let rate = |top| {
        let ranks = group.iter().filter_map(|measured| measured.best_rank());
        let hits = ranks.filter(|rank| *rank <= top).count();
        format!("{hits} of {size} ({:.0}%)", 100.0 * hits as f64 / size as f64)
    };
    let times = || group.iter().map(|measured| measured.seconds);
    let mean = times().sum::<f64>() / size as f64;
    let slowest = times().fold(0.0, f64::max);
    println!("{name:<10} {:>16} {:>16} {mean:6.1} s {slowest:6.1} s", rate(3), rate(1));
}

fn print_counts(measurements: &[Measurement]) {
    let count = |name: &str, holds: fn(&Measurement) -> bool| {
        println!("{name}: {}", measurements.iter().filter(|measured| holds(measured)).count());
    };
    println!();
    count("Two edits, both in the top three", |measured| {
        let faults = &measured.program.faults;
        let is_hit = |fault| measured.rank_of(fault).is_some_and(|rank| rank <= 3);
        faults.len() == 2 && faults.iter().all(is_hit)
    });
    count("Not judged to build and fail", |measured| !measured.report.is_failure());
    count("Programs with a named mistake", |measured| !measured.report.diagnosis.is_empty());
}

/// This is far longer than a test takes. It only makes sure that the benchmark ends.
const PATIENCE: Duration = Duration::from_secs(300);
const FAILURES: [&str; 5] =
    ["wrong-answer", "time-limit", "memory-limit", "output-limit", "runtime-error"];

#[derive(Default, Deserialize)]
struct Report {
    verdict: String,
    summary: String,
    input: Option<String>,
    expected: Option<String>,
    output: Option<String>,
    diagnosis: Vec<String>,
    suspects: Vec<Suspect>,
}

impl Report {
    fn is_failure(&self) -> bool {
        FAILURES.contains(&self.verdict.as_str())
    }
}

#[derive(Deserialize)]
struct Suspect {
    line: usize,
    evidence: String,
}

/// Returns the report, or what was said instead of one.
fn test(file: &Path) -> Result<Report, String> {
    let mut command = cargo_bin_cmd!("cornmaze");
    command.arg("test").arg(file).args(["--json", "--seed", "1"]);
    let output = command.timeout(PATIENCE).output().expect("a cornmaze binary");
    serde_json::from_slice(&output.stdout).map_err(|error| {
        let said = String::from_utf8_lossy(&output.stderr);
        format!("no report ({error}; {}): {}", output.status, said.trim())
    })
}
