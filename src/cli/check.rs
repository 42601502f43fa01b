use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context as _;
use serde::Serialize;

use super::input::{self, Input};

use super::{Outcome, output};
use crate::disk::file;
use crate::marking::{Mark, Marking, Sheet};
use crate::solve::{Counts, RouteKind};

/// Mark someone's answers, and name the likely mistake
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cornmaze check week3.txt my-answers.txt
  ./solution < 1.in | cornmaze check 1.in - --exact")]
pub struct Check {
    /// The mazes
    file: PathBuf,
    /// A line for each maze, written in any usual way
    answers: PathBuf,
    /// Be as strict about the form as a judge
    #[arg(long)]
    exact: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self) -> anyhow::Result<Outcome> {
        anyhow::ensure!(
            !(file::is_standard_stream(&self.file) && file::is_standard_stream(&self.answers)),
            "only one of the files can be standard input"
        );
        let mazes: Vec<_> = input::read(&self.file)?.grids().cloned().collect();
        let Input { name, bytes } = Input::load(&self.answers)?;
        let marking =
            Marking::of(&mazes, Sheet::read(&bytes, self.exact).with_context(|| name.clone())?);
        if let Some(note) = &marking.note {
            output::note(format_args!("{name}: {note}"));
        }
        if self.json {
            output::print_json(&to_json(&marking))?;
        } else {
            output::print_with(|out| write_text(out, &marking))?;
        }
        Ok(Outcome::well_if(marking.is_perfect()))
    }
}

fn write_text(out: &mut impl Write, marking: &Marking) -> io::Result<()> {
    for (number, mark) in (1..).zip(&marking.marks) {
        write!(out, "maze {number}: {}", mark.describe())?;
        match mark.diagnosis.ids().join(", ") {
            ids if ids.is_empty() || marking.diagnosis.explains() => writeln!(out)?,
            ids => writeln!(out, " (on its own this fits {ids})")?,
        }
    }
    let explanation = marking.has_wrong_numbers().then(|| marking.diagnosis.sentences());
    let mut lines =
        marking.surplus_lines().chain([marking.score()]).chain(explanation.unwrap_or_default());
    lines.try_for_each(|line| writeln!(out, "{line}"))
}

#[derive(Serialize)]
struct Checked {
    correct: usize,
    total: usize,
    diagnosis: Vec<&'static str>,
    mazes: Vec<Marked>,
    surplus_lines: Vec<usize>,
}

#[derive(Serialize)]
struct Marked {
    maze: usize,
    correct: bool,
    expected: Counts,
    given: Option<Counts>,
    line: Option<usize>,
    wrong: Vec<&'static str>,
    diagnosis: Vec<&'static str>,
    message: String,
}

fn marked((maze, mark): (usize, &Mark)) -> Marked {
    let names = RouteKind::ALL.into_iter().zip(["left", "right", "shortest"]);
    Marked {
        maze,
        correct: mark.is_correct(),
        expected: mark.expected,
        given: mark.given(),
        line: mark.answer.as_ref().map(|answer| answer.line),
        wrong: names.filter(|&(kind, _)| !mark.has_right(kind)).map(|(_, name)| name).collect(),
        diagnosis: mark.diagnosis.ids(),
        message: mark.describe(),
    }
}

fn to_json(marking: &Marking) -> impl Serialize {
    Checked {
        correct: marking.correct(),
        total: marking.total(),
        diagnosis: marking.diagnosis.ids(),
        mazes: (1..).zip(&marking.marks).map(marked).collect(),
        surplus_lines: marking.surplus.iter().map(|answer| answer.line).collect(),
    }
}
