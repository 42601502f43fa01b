use std::fmt::Write as _;
use std::path::PathBuf;

use anyhow::Context as _;
use serde::Serialize;

use super::input::Input;
use super::json::{self, Broken};
use super::parallel_solve::{Part, examine_each};
use super::{Outcome, output};
use crate::format::Decoded;
use crate::solve::{Counts, Report};

/// Print "left right shortest" for each maze
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cornmaze solve week3.txt > week3.ans
  cornmaze solve - --json < week3.txt

A count that does not exist is printed as -. A broken rule other than size is named, with exit 1.")]
pub struct Solve {
    /// The mazes
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Solved<'a> {
    maze: usize,
    #[serde(flatten)]
    counts: Counts,
    violations: Vec<Broken<'a>>,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let Input { name, bytes } = Input::load(&self.file)?;
        let file = Decoded::of(bytes).with_context(|| name.clone())?;
        let (mut is_first, mut is_well) = (true, true);
        let print = |Part { results, faults, .. }| {
            match results.strip_prefix(',').filter(|_| std::mem::take(&mut is_first)) {
                Some(items) => output::print(format_args!("{{\"mazes\": [{items}"))?,
                None => output::print(results)?,
            }
            is_well &= faults.is_empty();
            output::errors(faults.lines().map(|fault| format!("{name}: {fault}")));
            Ok(())
        };
        examine_each(&name, &file, |part, index, report| self.record(part, index, report), print)?;
        output::print(if self.json { "\n]}\n" } else { "" })?;
        Ok(Outcome::well_if(is_well))
    }

    fn record(&self, part: &mut Part, index: usize, report: &Report) {
        if self.json {
            let violations = report.faults().map(|fault| Broken::of(index, fault)).collect();
            json::add_item(
                &mut part.results,
                &Solved { maze: index + 1, counts: report.counts, violations },
            );
        } else {
            let _ = writeln!(part.results, "{}", report.counts);
        }
        let mut last_rule = None;
        for fault in
            report.faults().filter(|fault| last_rule.replace(fault.rule) != Some(fault.rule))
        {
            let _ = writeln!(part.faults, "{}", output::describe_violation(index, fault));
        }
    }
}
