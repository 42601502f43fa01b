use std::fmt::Write as _;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::json;

use super::destination::Destination;
use super::running::{Running, supervised};
use super::{Outcome, output, values};
use crate::format::{Document, judge_text};
use crate::program::{Findings, Tests, Verdict, test_program};
use crate::runner::Submission;
use crate::words::printable;

/// Run a program, and show the smallest maze that breaks it
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("program").required(true), after_help = "\
Examples:
  cornmaze test main.cpp
  cornmaze test Main.java --seconds 20 --save failing.txt
  cornmaze test --run 'node solution.js'")]
pub struct Test {
    /// C, C++, Java, Python or Rust source, a folder of it, or an executable
    #[arg(group = "program")]
    source: Option<PathBuf>,
    /// A shell command instead. It can read only the files and folders that it names
    #[arg(long, group = "program", value_name = "COMMAND")]
    run: Option<String>,
    #[command(flatten)]
    running: Running,
    /// How long to try random mazes after the built-in ones
    #[arg(long, value_name = "N", default_value = "3", value_parser = values::seconds)]
    seconds: Duration,
    /// Chooses the random mazes
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the failing input here: .ron, .txt, .in, .png, .svg or .pdf
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Test {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let submission = match &self.source {
            Some(path) => Submission::chosen(path)?,
            None => Submission::Command(self.run.clone().unwrap_or_default()),
        };
        let read: Vec<_> =
            self.source.iter().chain(&self.running.input).map(PathBuf::as_path).collect();
        output::check_distinct(self.save.as_deref().as_slice(), &read)?;
        let destination =
            self.save.as_deref().map(|path| Destination::of(Some(path))).transpose()?;
        let seed = if self.running.input.is_some() { 0 } else { values::shown_seed(self.seed) };
        let options = self.running.options(Tests::Timed(self.seconds), seed)?;
        let findings = supervised(|task| {
            test_program(&submission, &options, task, &|share, words| task.report(share, words))
        })?;
        if let Some((destination, failure)) = destination.zip(findings.failure.as_ref()) {
            destination.write(&Document::from_iter(failure.mazes.clone()), true)?;
        }
        if self.json {
            output::print_json(&to_json(&findings, seed))?
        } else {
            output::print(to_text(&findings)?)?
        }
        Ok(Outcome::well_if(findings.verdict == Verdict::Accepted))
    }
}

fn to_text(findings: &Findings) -> Result<String, std::fmt::Error> {
    let mut text = format!("{}: {}\n", findings.verdict.id(), findings.summary);
    for line in findings.explanation() {
        writeln!(text, "{line}")?;
    }
    if let Some(failure) = &findings.failure {
        write!(text, "\nInput:\n{}\nExpected:\n{}", judge_text(&failure.mazes), failure.expected)?;
        writeln!(text, "\nOutput:\n{}\n", printable(&failure.output, 20))?;
    }
    if !findings.messages.trim().is_empty() {
        writeln!(text, "Messages:\n{}\n", printable(&findings.messages, 30))?;
    }
    if !findings.recipe.is_empty() {
        writeln!(text, "Build: {}", findings.recipe)?;
    }
    findings.notes.iter().try_for_each(|note| writeln!(text, "Note: {note}"))?;
    Ok(text)
}

fn to_json(findings: &Findings, seed: u64) -> serde_json::Value {
    let failure = findings.failure.as_ref();
    json!({
        "verdict": findings.verdict.id(),
        "summary": findings.summary,
        "input": failure.map(|failure| judge_text(&failure.mazes)),
        "expected": failure.map(|failure| &failure.expected),
        "output": failure.map(|failure| &failure.output),
        "diagnosis": findings.diagnosis(),
        "notes": findings.notes,
        "messages": findings.messages,
        "build": findings.recipe,
        "mazes_passed": findings.mazes_passed,
        "seed": seed,
    })
}
