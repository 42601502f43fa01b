use std::path::PathBuf;

use serde::Serialize;

use super::input;

use super::output::Outcome;
use super::{json, output};
use crate::disk::file;
use crate::language::{Fact, Message, message};
use crate::marking::{Doubt, Mark, Marking, Sheet, with_mistake_named};
use crate::solve::{Counts, RouteKind};

#[derive(clap::Args)]
pub struct Check {
    file: PathBuf,
    answers: PathBuf,
    #[arg(long)]
    exact: bool,
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self) -> Result<Outcome, Message> {
        if file::is_standard_stream(&self.file) && file::is_standard_stream(&self.answers) {
            return Err(message!("cli-two-standard-inputs"));
        }
        let mazes: Vec<_> = input::read(&self.file)?.grids().cloned().collect();
        let bytes = input::load(&self.answers)?;
        let sheet = if self.exact {
            Sheet::exact(&bytes, mazes.len())
        } else {
            Sheet::read(&bytes, mazes.len(), input::encoding())
        };
        let marking =
            Marking::of(&mazes, sheet.map_err(|refusal| input::about(&self.answers, refusal))?);
        if let Some(note) = &marking.note {
            output::note(input::about(&self.answers, note));
        }
        if self.json {
            json::print(&to_json(&marking))?;
        } else {
            output::print_lines(lines(&marking))?;
        }
        Ok(Outcome::well_if(marking.is_perfect()))
    }
}

fn lines(marking: &Marking) -> impl Iterator<Item = Message> {
    let fits_alone = |mark: &Mark| mark.diagnosis.explains() && !marking.diagnosis.explains();
    let line = move |(maze, mark): (usize, &Mark)| {
        let detail = if fits_alone(mark) {
            message!(
                "check-fits-alone",
                mark,
                mistakes = Message::clauses(mark.diagnosis.mistakes())
            )
        } else {
            mark.message()
        };
        message!("about-maze", maze, detail)
    };
    let is_explained = marking.has_wrong_numbers() && !marking.needs_review();
    let explanation = if !is_explained {
        Vec::new()
    } else if marking.marks.iter().any(fits_alone) {
        vec![message!("check-nothing-fits-all")]
    } else if output::is_for_people() {
        marking.diagnosis.sentences().into_iter().map(with_mistake_named).collect()
    } else {
        marking.diagnosis.sentences()
    };
    let warning = marking.needs_review().then(|| message!("mark-one-reading"));
    warning
        .into_iter()
        .chain((1..).zip(&marking.marks).map(line))
        .chain(marking.surplus_lines())
        .chain(marking.doubts.iter().map(Fact::message))
        .chain([marking.score()])
        .chain(explanation)
}

#[derive(Serialize)]
struct Checked {
    correct: usize,
    total: usize,
    diagnosis: Vec<&'static str>,
    mazes: Vec<Marked>,
    surplus_lines: Vec<usize>,
    needs_review: bool,
    doubts: Vec<Doubted>,
}

#[derive(Serialize)]
struct Doubted {
    lines: Vec<usize>,
    message: String,
}

fn doubted(doubt: &Doubt) -> Doubted {
    Doubted { lines: doubt.lines.clone(), message: json::english(doubt) }
}

#[derive(Serialize)]
struct Marked {
    maze: usize,
    correct: bool,
    expected: Counts,
    given: Option<Counts>,
    line: Option<usize>,
    wrong: Vec<&'static str>,
    missing: Vec<&'static str>,
    diagnosis: Vec<&'static str>,
    message: String,
}

fn marked((maze, mark): (usize, &Mark)) -> Marked {
    let names = RouteKind::ALL.into_iter().zip(["left", "right", "shortest"]);
    let missing =
        names.clone().filter(|&(kind, _)| !mark.has(kind)).map(|(_, name)| name).collect();
    Marked {
        maze,
        correct: mark.is_correct(),
        expected: mark.expected,
        given: mark.given(),
        line: mark.answer.as_ref().map(|answer| answer.line),
        wrong: names.filter(|&(kind, _)| !mark.has_right(kind)).map(|(_, name)| name).collect(),
        missing,
        diagnosis: mark.diagnosis.ids(),
        message: json::english(mark),
    }
}

fn to_json(marking: &Marking) -> impl Serialize {
    Checked {
        correct: marking.correct(),
        total: marking.total(),
        diagnosis: marking.diagnosis.ids(),
        mazes: (1..).zip(&marking.marks).map(marked).collect(),
        surplus_lines: marking.surplus.iter().map(|answer| answer.line).collect(),
        needs_review: marking.needs_review(),
        doubts: marking.doubts.iter().map(doubted).collect(),
    }
}
