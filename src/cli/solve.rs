use std::io::Write as _;
use std::path::PathBuf;

use serde::ser::SerializeSeq as _;
use serde::{Serialize, Serializer};

use super::json::{self, Broken};
use super::output::Outcome;
use super::values::HintFlags;
use super::{input, output};
use crate::format::Decoded;
use crate::language::Message;
use crate::parallel::SolvedFile;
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
            json::print_long(&Solved { mazes: &solved })?;
        } else {
            output::print_with(|out| {
                solved.counts().try_for_each(|counts| writeln!(out, "{counts}"))
            })?;
        }
        if !solved.breaks(matters) {
            return Ok(Outcome::AllWell);
        }
        solved.each_inspection(matters, |index, Inspection { mut breaches, .. }| {
            breaches.dedup_by_key(|breach| breach.rule);
            for breach in breaches {
                output::error(input::about(&self.file, output::describe_breach(index, breach)));
            }
            Ok::<_, Message>(())
        })?;
        Ok(Outcome::FallsShort)
    }
}

#[derive(Serialize)]
struct Solved<'a> {
    #[serde(serialize_with = "each_maze")]
    mazes: &'a SolvedFile<'a>,
}

#[derive(Serialize)]
struct SolvedMaze {
    maze: usize,
    #[serde(flatten)]
    counts: Counts,
    violations: Vec<Broken>,
}

fn each_maze<S: Serializer>(solved: &SolvedFile, serializer: S) -> Result<S::Ok, S::Error> {
    let mut list = serializer.serialize_seq(None)?;
    solved.each_inspection(matters, |index, Inspection { counts, breaches }| {
        let violations = breaches.into_iter().map(|breach| Broken::of(index, breach)).collect();
        list.serialize_element(&SolvedMaze { maze: index + 1, counts, violations })
    })?;
    list.end()
}
