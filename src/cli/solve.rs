use std::collections::BTreeMap;
use std::io::Write as _;
use std::path::PathBuf;

use serde::Serialize;

use super::json::{self, Broken, ForEachMaze};
use super::output::Outcome;
use super::values::HintFlags;
use super::{input, output};
use crate::format::Decoded;
use crate::language::Message;
use crate::solve::{Counts, Inspection, Rule};

#[derive(clap::Args)]
pub struct Solve {
    file: PathBuf,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: HintFlags,
}

/// `solve` reports every rule but the judge's limit on size, since it solves larger mazes too.
fn matters(rule: Rule) -> bool {
    rule != Rule::Size
}

impl Solve {
    pub fn run(self) -> Result<Outcome, Message> {
        let file = Decoded::of(input::load(&self.file)?, input::encoding())
            .map_err(|refusal| input::about(&self.file, refusal))?
            .with(self.reading.hints());
        let solved = input::solve(&self.file, &file)?;
        if self.json {
            let items = |index, inspection: Inspection| {
                let counts = inspection.counts;
                [SolvedMaze { maze: index + 1, counts, violations: Broken::all(index, inspection) }]
            };
            let mazes = ForEachMaze { solved: &solved, matters: &matters, items };
            json::print_long(&BTreeMap::from([("mazes", mazes)]))?;
        } else {
            output::print_with(|out| {
                solved.counts().try_for_each(|counts| writeln!(out, "{counts}"))
            })?;
        }
        if !solved.breaks(matters) {
            return Ok(Outcome::AllWell);
        }
        let mut errors = output::Teller::of_errors();
        solved.each_inspection(matters, |index, Inspection { mut breaches, .. }| {
            breaches.dedup_by_key(|breach| breach.rule);
            for breach in breaches {
                errors.tell(input::about(&self.file, output::describe_breach(index, breach)));
            }
            Ok::<_, Message>(())
        })?;
        Ok(Outcome::FallsShort)
    }
}

#[derive(Serialize)]
struct SolvedMaze {
    maze: usize,
    #[serde(flatten)]
    counts: Counts,
    violations: Vec<Broken>,
}
