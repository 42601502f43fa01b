use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::json;

use super::destination::Destination;
use super::outcome::Outcome;
use super::running::{Running, supervised};
use super::{json, output, values};
use crate::disk::folder::Names;
use crate::format::{Document, judge_text};
use crate::language::{Message, message, printable};
use crate::picture::Appearance;
use crate::program::{Findings, Tests, Verdict, test_programs};
use crate::runner::Submission;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("program").required(true))]
pub struct Test {
    #[arg(group = "program")]
    source: Option<PathBuf>,
    #[arg(long, group = "program", value_name = "COMMAND")]
    run: Option<String>,
    #[command(flatten)]
    running: Running,
    #[arg(long, value_name = "N", default_value = "3", value_parser = values::seconds)]
    seconds: Duration,
    #[arg(long, value_name = "N", value_parser = values::number(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[arg(long)]
    json: bool,
}

impl Test {
    pub fn run(self) -> Result<Outcome, Message> {
        let command = self.run.clone().unwrap_or_default();
        let words = shlex::split(&command).unwrap_or_default();
        let programs = match &self.source {
            Some(path) => Submission::chosen(path)?,
            None => vec![Submission::Command(command)],
        };
        let mut read: Vec<_> = programs.iter().flat_map(Submission::files).collect();
        let names = Names::of(read.iter().copied());
        read.extend(words.iter().map(Path::new).filter(|word| word.is_file()));
        read.extend(self.running.input_file());
        output::check_distinct(self.save.as_deref().as_slice(), &read)?;
        let destination =
            self.save.as_deref().map(|path| Destination::of(Some(path))).transpose()?;
        let seed = if self.running.input.is_some() { 0 } else { values::shown_seed(self.seed) };
        let options = self.running.options(Tests::Timed(self.seconds), seed)?;
        let tested = supervised(|task| {
            test_programs(&programs, names, &options, task, &|share, words| {
                task.report(share, words)
            })
        })?;
        let findings = tested.findings;
        let saves_to_output = matches!(destination, Some(Destination::StandardOutput));
        // The JSON has the input in it, and nothing else may stand beside it.
        if let Some((destination, failure)) = destination.zip(findings.failure.as_ref())
            && !(saves_to_output && self.json)
        {
            let mazes = Document::from_iter(failure.mazes.clone());
            destination.write_as(&mazes, Appearance::with_routes(true))?;
        }
        if self.json {
            json::print(&to_json(&findings, seed))?
        } else if saves_to_output {
            output::note(Message::about(findings.verdict.id(), &findings.summary))
        } else {
            output::print_lines(lines(&findings))?
        }
        Ok(Outcome::well_if(findings.verdict == Verdict::Accepted))
    }
}

fn lines(findings: &Findings) -> Vec<Message> {
    let block = |title: Message, text: &str| {
        [message!("cli-heading", title), text.trim_end().into(), "".into()]
    };
    let mut lines = vec![Message::about(findings.verdict.id(), &findings.summary)];
    lines.extend(findings.explanation());
    if let Some(failure) = &findings.failure {
        lines.push("".into());
        lines.extend(block(message!("heading-input"), &judge_text(&failure.mazes)));
        lines.extend(block(message!("heading-expected"), &failure.expected));
        lines.extend(block(message!("heading-output"), &printable(&failure.output, 20)));
    }
    if !findings.messages.trim().is_empty() {
        lines.extend(block(message!("heading-messages"), &printable(&findings.messages, 30)));
    }
    lines.extend(findings.recipe.iter().map(|recipe| message!("findings-build", recipe)));
    lines.extend(findings.notes.iter().map(|note| message!("findings-note", note)));
    lines
}

fn to_json(findings: &Findings, seed: u64) -> serde_json::Value {
    let failure = findings.failure.as_ref();
    json!({
        "verdict": findings.verdict.id(),
        "summary": json::english(&findings.summary),
        "input": failure.map(|failure| judge_text(&failure.mazes)),
        "expected": failure.map(|failure| &failure.expected),
        "output": failure.map(|failure| &failure.output),
        "diagnosis": findings.diagnosis(),
        "notes": findings.notes.iter().map(json::english).collect::<Vec<_>>(),
        "messages": findings.messages,
        "build": findings.recipe.as_ref().map(json::english).unwrap_or_default(),
        "mazes_passed": findings.mazes_passed,
        "seed": seed,
    })
}
