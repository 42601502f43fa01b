use std::fmt::Write as _;
use std::path::PathBuf;

use anyhow::Context as _;
use serde_json::json;

use super::input::Input;
use super::json::{self, Broken};
use super::parallel_solve::{Part, examine_each};
use super::{Outcome, output};
use crate::format::{self, Decoded, Format, Origin, Source};
use crate::solve::{Report, Rule};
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

const OPENING: &str = "{\"violations\": [";

impl Validate {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let Input { name, bytes } = Input::load(&self.file)?;
        let file = Decoded::of(&bytes).with_context(|| name.clone())?;
        let (mut mazes, mut is_sound) = (0, true);
        let print = |part: Part| {
            mazes += part.mazes;
            let is_first = !part.results.is_empty() && std::mem::take(&mut is_sound);
            match part.results.strip_prefix(',').filter(|_| self.json && is_first) {
                Some(items) => output::print(format_args!("{OPENING}{items}")),
                None => output::print(part.results),
            }
        };
        let record =
            |part: &mut Part, index, report: &Report| self.record(&name, part, index, report);
        let source = examine_each(&name, &file, record, print)?;
        let strict = if self.strict {
            difference_from_judge_text(&bytes, &file, &source, mazes)?
        } else {
            None
        };
        let is_valid = is_sound && strict.is_none();
        if self.json {
            let (before, strict) = (if is_sound { OPENING } else { "\n" }, json!(strict));
            output::print(format_args!(
                "{before}], \"valid\": {is_valid}, \"mazes\": {mazes}, \"strict\": {strict}}}\n"
            ))?;
        } else if let Some(cause) = strict {
            output::print(format_args!("{name}: strict: {cause}\n"))?;
        } else if is_valid {
            output::print(format_args!("{name}: {}, no broken rules\n", counted(mazes, "maze")))?;
        }
        Ok(Outcome::well_if(is_valid))
    }

    fn record(&self, name: &str, part: &mut Part, index: usize, report: &Report) {
        for broken in
            report.violations.iter().filter(|broken| !self.any_size || broken.rule != Rule::Size)
        {
            if self.json {
                json::add_item(&mut part.results, &Broken::of(index, broken));
            } else {
                let _ =
                    writeln!(part.results, "{name}: {}", output::describe_violation(index, broken));
            }
        }
    }
}

fn difference_from_judge_text(
    bytes: &[u8],
    file: &Decoded,
    source: &Source,
    mazes: usize,
) -> anyhow::Result<Option<String>> {
    if source.origin != Origin::Own(Format::JudgeText) {
        return Ok(Some("this is not judge text; `cornmaze convert` writes it".into()));
    }
    // Compared a maze at a time, so that a large file is not held twice.
    let (mut matched, mut differs) = (0, false);
    let mut compare = |exact: &str| {
        let rest = &bytes[matched..];
        if !differs {
            differs = !rest.starts_with(exact.as_bytes());
            matched += exact.bytes().zip(rest).take_while(|(ours, theirs)| ours == *theirs).count();
        }
    };
    compare(&format!("{mazes}\n"));
    file.read_each(&mut |entry| compare(&format::sized_text(&entry.maze).to_string()))?;
    Ok((differs || matched < bytes.len()).then(|| {
        let line = bytes[..matched].iter().filter(|&&byte| byte == b'\n').count() + 1;
        format!("line {line} is not as a judge would be given it; `cornmaze convert` writes it so")
    }))
}
