use std::io::Write as _;
use std::path::PathBuf;

use serde::Serialize;

use super::json::{self, Broken, ForEachMaze};
use super::output::Outcome;
use super::{input, languages, output};
use crate::format::{self, Decoded, Format, Origin};
use crate::language::{Message, message};
use crate::parallel::SolvedFile;
use crate::solve::Rule;

#[derive(clap::Args)]
pub struct Validate {
    file: PathBuf,
    #[arg(long)]
    any_size: bool,
    #[arg(long)]
    strict: bool,
    #[arg(long)]
    json: bool,
}

impl Validate {
    pub fn run(self) -> Result<Outcome, Message> {
        let bytes = input::load(&self.file)?;
        let file = Decoded::of(&bytes, input::encoding())
            .map_err(|refusal| input::about(&self.file, refusal))?;
        let solved = input::solve(&self.file, &file)?;
        let mazes = solved.counts().count();
        let compared = self.strict.then(|| difference_from_judge_text(&bytes, &file, &solved));
        let strict = compared.transpose()?.flatten();
        let matters = |rule| !self.any_size || rule != Rule::Size;
        let valid = !solved.breaks(matters) && strict.is_none();
        if self.json {
            let violations = ForEachMaze { solved: &solved, matters: &matters, items: Broken::all };
            let strict = strict.map(json::english);
            json::print_long(&Validated { violations, valid, mazes, strict })?;
        } else if valid {
            output::print_lines([input::about(&self.file, message!("validate-sound", mazes))])?;
        } else {
            self.print_breaches(&solved, matters)?;
            output::print_lines(
                strict.map(|cause| input::about(&self.file, Message::about("strict", cause))),
            )?;
        }
        Ok(Outcome::well_if(valid))
    }

    fn print_breaches(
        &self,
        solved: &SolvedFile,
        matters: impl Fn(Rule) -> bool,
    ) -> Result<(), Message> {
        output::print_with(|out| {
            solved.each_inspection(matters, |index, inspection| {
                inspection.breaches.into_iter().try_for_each(|breach| {
                    let line = input::about(&self.file, output::describe_breach(index, breach));
                    writeln!(out, "{}", line.words(languages::of_results()))
                })
            })
        })
    }
}

#[derive(Serialize)]
struct Validated<'a> {
    violations: ForEachMaze<'a, Vec<Broken>>,
    valid: bool,
    mazes: usize,
    strict: Option<String>,
}

fn difference_from_judge_text(
    bytes: &[u8],
    file: &Decoded,
    solved: &SolvedFile,
) -> Result<Option<Message>, Message> {
    if solved.source.origin != Origin::Own(Format::JudgeText) {
        return Ok(Some(message!("validate-not-judge-text")));
    }
    // The bytes are compared a maze at a time, so that a large file is not held twice.
    let (mut matched, mut differs) = (0, false);
    let mut compare = |exact: &str| {
        let rest = &bytes[matched..];
        if !differs {
            differs = !rest.starts_with(exact.as_bytes());
            matched += exact.bytes().zip(rest).take_while(|(ours, theirs)| ours == *theirs).count();
        }
    };
    compare(&format!("{}\n", solved.counts().count()));
    file.read_each(&mut |entry| compare(&format::sized_text(&entry.maze).to_string()))?;
    Ok((differs || matched < bytes.len()).then(|| {
        let line = bytes[..matched].iter().filter(|&&byte| byte == b'\n').count() + 1;
        message!("validate-line-differs", line)
    }))
}
