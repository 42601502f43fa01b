use std::path::PathBuf;

use serde_json::json;

use super::input::Input;
use super::{Outcome, output};
use crate::format::{self, Format, Origin, Source};
use crate::solve::{Rule, Violation};
use crate::words::counted;

/// List every rule that the mazes break
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cornmaze validate week3.ron
  cornmaze validate --strict 1.in")]
pub struct Validate {
    /// The mazes
    file: PathBuf,
    /// Waive the judge's limit of 3 to 40 squares a side
    #[arg(long)]
    any_size: bool,
    /// Also demand the exact bytes that a judge would be given
    #[arg(long)]
    strict: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default)]
struct Part {
    mazes: usize,
    violations: Vec<(usize, Violation)>,
}

impl Validate {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let input = Input::load(&self.file)?;
        let (parts, source) = input.examine_each(|part: &mut Part, index, report| {
            let counted =
                report.violations.iter().filter(|v| !self.any_size || v.rule != Rule::Size);
            part.violations.extend(counted.map(|violation| (index, violation.clone())));
            part.mazes += 1;
        })?;
        input.print_note(&source);
        let mazes: usize = parts.iter().map(|part| part.mazes).sum();
        let violations = || parts.iter().flat_map(|part| &part.violations);
        let strict =
            if self.strict { difference_from_judge_text(&input, &source, mazes)? } else { None };
        let is_valid = violations().next().is_none() && strict.is_none();

        if self.json {
            let violations: Vec<_> =
                violations().map(|(i, v)| output::violation_json(*i, v)).collect();
            output::print_json(&json!({
                "valid": is_valid, "mazes": mazes, "violations": violations, "strict": strict,
            }))?;
        } else if is_valid {
            output::print(&format!(
                "{}: {}, no broken rules\n",
                input.name,
                counted(mazes, "maze")
            ))?;
        } else {
            let lines = violations().map(|(index, v)| output::describe_violation(*index, v));
            for line in lines.chain(strict.map(|cause| format!("strict: {cause}"))) {
                output::print(&format!("{}: {line}\n", input.name))?;
            }
        }
        Ok(Outcome::well_if(is_valid))
    }
}

fn difference_from_judge_text(
    input: &Input,
    source: &Source,
    mazes: usize,
) -> anyhow::Result<Option<String>> {
    if source.origin != Origin::Own(Format::JudgeText) {
        return Ok(Some("this is not judge text; `cornmaze convert` writes it".into()));
    }
    // Compared a maze at a time, so that a large file is not held twice.
    let (mut matched, mut differs) = (0, false);
    let mut compare = |exact: &str| {
        let rest = &input.bytes[matched..];
        if !differs {
            differs = !rest.starts_with(exact.as_bytes());
            matched += exact.bytes().zip(rest).take_while(|(ours, theirs)| ours == *theirs).count();
        }
    };
    compare(&format!("{mazes}\n"));
    format::read_each(&input.bytes, &mut |entry| {
        compare(&format::judge_text([&entry.maze])["1\n".len()..])
    })?;
    Ok((differs || matched < input.bytes.len()).then(|| {
        let line = input.bytes[..matched].iter().filter(|&&byte| byte == b'\n').count() + 1;
        format!("line {line} is not as a judge would be given it; `cornmaze convert` writes it so")
    }))
}
