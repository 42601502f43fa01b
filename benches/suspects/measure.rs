//! Tests each faulty program, and counts the hits.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::judge::{self, Report};
use crate::manifest::{self, Program};
use crate::source::Language;

const SUSPECTS_READ: usize = 3;
const CHARACTERS_SHOWN: usize = 200;

struct Outcome {
    program: Program,
    report: Report,
    hit: bool,
    time: Duration,
}

pub fn programs(cornmaze: &Path, folder: &Path, totals_only: bool) {
    let mut outcomes = Vec::new();
    for program in manifest::read(folder) {
        let outcome = measure(cornmaze, folder, program);
        if !totals_only {
            describe(&outcome);
        }
        outcomes.push(outcome);
    }

    println!("\nAn edited line is among the first {SUSPECTS_READ} suspects:");
    total("all", &outcomes, |_| true);
    for language in [Language::C, Language::Cpp, Language::Java, Language::Python] {
        total(&format!("{language:?}"), &outcomes, |program| program.language == language);
    }
    total("one edit", &outcomes, |program| program.faults.len() == 1);
    total("two edits", &outcomes, |program| program.faults.len() == 2);

    let judged_faulty = outcomes.iter().filter(|outcome| outcome.report.is_failure()).count();
    let named = outcomes.iter().filter(|outcome| !outcome.report.diagnosis.is_empty()).count();
    println!("{judged_faulty} were judged to build and fail, and {named} got a named mistake.");
    let slowest = outcomes.iter().map(|outcome| outcome.time).max().unwrap_or_default();
    println!("The slowest test took {:.1} s.", slowest.as_secs_f64());

    if !totals_only {
        list_mistakes(&outcomes);
    }
}

fn list_mistakes(outcomes: &[Outcome]) {
    println!("\nNamed mistakes, to be read against the edits:");
    for Outcome { program, report, .. } in outcomes {
        if !report.diagnosis.is_empty() {
            println!("\n{} | {program}", report.diagnosis.join(", "));
            println!("  summary: {}", report.summary);
            show("input", report.input.as_deref());
            show("expected", report.expected.as_deref());
            show("output", report.output.as_deref());
        }
    }
}

fn show(name: &str, text: Option<&str>) {
    let start: String = text.unwrap_or_default().chars().take(CHARACTERS_SHOWN).collect();
    println!("  {name}: {start:?}");
}

fn measure(cornmaze: &Path, folder: &Path, program: Program) -> Outcome {
    let started = Instant::now();
    // A test that gives no report is a miss, with the reason in the verdict's place.
    let report = judge::test(cornmaze, &folder.join(&program.file))
        .unwrap_or_else(|verdict| Report { verdict, ..Report::default() });
    let mut first = report.suspects.iter().take(SUSPECTS_READ);
    let hit = first.any(|suspect| program.faults.iter().any(|fault| fault.is_at(suspect.line)));
    Outcome { program, report, hit, time: started.elapsed() }
}

fn describe(Outcome { program, report, hit, time }: &Outcome) {
    let suspects: Vec<_> =
        report.suspects.iter().map(|one| format!("{} {}", one.line, one.evidence)).collect();
    println!(
        "{program} | {} | diagnosis [{}] | suspects [{}] | {} | {:.1} s",
        report.verdict,
        report.diagnosis.join(", "),
        suspects.join(", "),
        if *hit { "hit" } else { "miss" },
        time.as_secs_f64(),
    );
}

fn total(name: &str, outcomes: &[Outcome], belongs: impl Fn(&Program) -> bool) {
    let group: Vec<_> = outcomes.iter().filter(|outcome| belongs(&outcome.program)).collect();
    let hits = group.iter().filter(|outcome| outcome.hit).count();
    if !group.is_empty() {
        let percent = 100.0 * hits as f64 / group.len() as f64;
        println!("{name:<10} {hits} of {} ({percent:.0}%)", group.len());
    }
}
