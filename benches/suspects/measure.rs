//! Tests each faulty program, and counts the hits.

use std::io::{self, Write};
use std::path::Path;
use std::time::Instant;

use crate::judge::{self, Report};
use crate::manifest::{self, Fault, Program};
use crate::source::Language;

/// Enough for the largest maze.
const CHARACTERS_SHOWN: usize = 2000;

struct Outcome {
    program: Program,
    report: Report,
    seconds: f64,
}

impl Outcome {
    /// Where the fault's line stands among the suspects, from 1.
    fn rank_of(&self, fault: &Fault) -> Option<usize> {
        let mut suspects = self.report.suspects.iter().flatten();
        suspects.position(|suspect| fault.is_at(suspect.line)).map(|index| index + 1)
    }

    fn best_rank(&self) -> Option<usize> {
        self.program.faults.iter().filter_map(|fault| self.rank_of(fault)).min()
    }
}

/// Whatever gives a program or an edit away goes to `details`, and the rest to standard output.
pub fn programs(cornmaze: &Path, folder: &Path, details: &mut dyn Write) -> io::Result<()> {
    let mut outcomes = Vec::new();
    for program in manifest::read(folder) {
        let started = Instant::now();
        // A test that gives no report is a miss, with the reason in the summary's place.
        let report = judge::test(cornmaze, &folder.join(&program.file)).unwrap_or_else(|summary| {
            Report { verdict: "no-report".into(), summary, ..Report::default() }
        });
        let outcome = Outcome { program, report, seconds: started.elapsed().as_secs_f64() };
        let rank = outcome.best_rank().map_or("missed".into(), |rank| format!("suspect {rank}"));
        let Outcome { program, report, seconds } = &outcome;
        println!("{:<20} {:<14} {rank:<10} {seconds:5.1} s", program.file, report.verdict);
        describe(&outcome, details)?;
        outcomes.push(outcome);
    }
    print_rates(&outcomes);
    print_counts(&outcomes);
    Ok(())
}

fn describe(Outcome { program, report, .. }: &Outcome, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{program}")?;
    writeln!(out, "  summary: {}", report.summary)?;
    for suspect in report.suspects.iter().flatten() {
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

fn print_rates(outcomes: &[Outcome]) {
    println!("\n{:<10} {:>16} {:>16} {:>8} {:>8}", "", "top three", "top one", "mean", "slowest");
    print_row("all", outcomes, |_| true);
    for language in [Language::C, Language::Cpp, Language::Java, Language::Python] {
        print_row(&format!("{language:?}"), outcomes, |program| program.language == language);
    }
    print_row("one edit", outcomes, |program| program.faults.len() == 1);
    print_row("two edits", outcomes, |program| program.faults.len() == 2);
}

fn print_row(name: &str, outcomes: &[Outcome], belongs: impl Fn(&Program) -> bool) {
    let group: Vec<_> = outcomes.iter().filter(|outcome| belongs(&outcome.program)).collect();
    if group.is_empty() {
        return;
    }
    let size = group.len();
    let rate = |top| {
        let ranks = group.iter().filter_map(|outcome| outcome.best_rank());
        let hits = ranks.filter(|rank| *rank <= top).count();
        format!("{hits} of {size} ({:.0}%)", 100.0 * hits as f64 / size as f64)
    };
    let times = || group.iter().map(|outcome| outcome.seconds);
    let mean = times().sum::<f64>() / size as f64;
    let slowest = times().fold(0.0, f64::max);
    println!("{name:<10} {:>16} {:>16} {mean:6.1} s {slowest:6.1} s", rate(3), rate(1));
}

fn print_counts(outcomes: &[Outcome]) {
    let count = |name: &str, holds: fn(&Outcome) -> bool| {
        println!("{name}: {}", outcomes.iter().filter(|outcome| holds(outcome)).count());
    };
    println!();
    count("Two edits, both in the top three", |outcome| {
        let faults = &outcome.program.faults;
        let is_hit = |fault| outcome.rank_of(fault).is_some_and(|rank| rank <= 3);
        faults.len() == 2 && faults.iter().all(is_hit)
    });
    count("Not judged to build and fail", |outcome| !outcome.report.is_failure());
    count("Reports with no `suspects` field", |outcome| outcome.report.suspects.is_none());
    count("Programs with a named mistake", |outcome| !outcome.report.diagnosis.is_empty());
}
