use std::fmt::Write as _;
use std::path::PathBuf;

use serde_json::json;

use super::input::Input;
use super::{Outcome, output};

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

#[derive(Default)]
struct Part {
    printed: String,
    faults: Vec<String>,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let input = Input::load(&self.file)?;
        let (parts, source) = input.examine_each(|part: &mut Part, index, report| {
            let counts = report.counts;
            let _ = if self.json {
                let violations: Vec<_> =
                    report.faults().map(|v| output::violation_json(index, v)).collect();
                let maze = json!({
                    "maze": index + 1,
                    "left": counts.left,
                    "right": counts.right,
                    "shortest": counts.shortest,
                    "violations": violations,
                });
                write!(part.printed, "{}\n  {maze}", if index == 0 { "" } else { "," })
            } else {
                writeln!(part.printed, "{counts}")
            };
            let mut last_rule = None;
            let each_rule_once =
                report.faults().filter(|v| last_rule.replace(v.rule) != Some(v.rule));
            part.faults.extend(each_rule_once.map(|v| output::describe_violation(index, v)));
        })?;
        input.print_note(&source);
        let (opening, closing) = if self.json { ("{\"mazes\": [", "\n]}\n") } else { ("", "") };
        output::print(opening)?;
        parts.iter().try_for_each(|part| output::print(&part.printed))?;
        output::print(closing)?;
        for fault in parts.iter().flat_map(|part| &part.faults) {
            output::error(format_args!("{}: {fault}", input.name));
        }
        Ok(Outcome::well_if(parts.iter().all(|part| part.faults.is_empty())))
    }
}
