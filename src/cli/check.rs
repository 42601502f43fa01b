use std::fmt::Write as _;
use std::path::PathBuf;

use anyhow::Context as _;
use serde_json::json;

use super::input::Input;
use super::{Outcome, output};
use crate::homework::{Marking, mark, read_answers};
use crate::solve::RouteKind;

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
            [&self.file, &self.answers].iter().any(|path| path.as_os_str() != "-"),
            "only one of the files can be standard input"
        );
        let (mazes, answers) = (Input::load(&self.file)?.mazes()?, Input::load(&self.answers)?);
        let marking = mark(
            &mazes,
            read_answers(&answers.bytes, self.exact).with_context(|| answers.name.clone())?,
        );
        marking.note.iter().for_each(|note| output::note(format_args!("{}: {note}", answers.name)));
        if self.json {
            output::print_json(&to_json(&marking))?
        } else {
            output::print(&to_text(&marking)?)?
        }
        Ok(Outcome::well_if(marking.is_perfect()))
    }
}

fn to_text(marking: &Marking) -> Result<String, std::fmt::Error> {
    let (mut text, is_explained) = (String::new(), !marking.diagnosis.mistakes().is_empty());
    for (number, mark) in (1..).zip(&marking.marks) {
        let own =
            Some(mark.diagnosis.ids().join(", ")).filter(|ids| !ids.is_empty() && !is_explained);
        writeln!(
            text,
            "maze {number}: {}{}",
            mark.describe(),
            own.map(|ids| format!(" (on its own this fits {ids})")).unwrap_or_default()
        )?;
    }
    let explanation = marking.has_wrong_numbers().then(|| marking.diagnosis.sentences());
    for line in
        marking.surplus_lines().chain([marking.score()]).chain(explanation.into_iter().flatten())
    {
        writeln!(text, "{line}")?;
    }
    Ok(text)
}

fn to_json(marking: &Marking) -> serde_json::Value {
    let mazes = (1..).zip(&marking.marks).map(|(number, mark)| {
        let names = RouteKind::ALL.into_iter().zip(["left", "right", "shortest"]);
        json!({
            "maze": number,
            "correct": mark.is_correct(),
            "expected": mark.expected,
            "given": mark.given(),
            "line": mark.answer.as_ref().map(|answer| answer.line),
            "wrong": names.filter(|&(kind, _)| !mark.has_right(kind)).map(|(_, name)| name).collect::<Vec<_>>(),
            "diagnosis": mark.diagnosis.ids(),
            "message": mark.describe(),
        })
    });
    json!({
        "correct": marking.correct(),
        "total": marking.marks.len(),
        "diagnosis": marking.diagnosis.ids(),
        "mazes": mazes.collect::<Vec<_>>(),
        "surplus_lines": marking.surplus.iter().map(|answer| answer.line).collect::<Vec<_>>(),
    })
}
