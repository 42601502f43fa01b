use std::path::{Path, PathBuf};
use std::time::Duration;

use super::running::{Running, supervised};
use super::{Outcome, output, values};
use crate::class::{CLASS_SEED, Class, grade_class, report};
use crate::program::{Tests, Verdict};
use crate::words::excerpt;

/// Grade a folder of programs or answer sheets
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cornmaze grade week3/ -o grades.csv --report report.html
  cornmaze grade sheets/ --input week3.ron -o grades.csv

Exit 1 if anyone is not accepted. Exit 2 if a compiler is missing; the others are still graded.")]
pub struct Grade {
    /// A file or a folder for each student
    folder: PathBuf,
    #[command(flatten)]
    running: Running,
    /// Random mazes for each program: about what slow Python does in this time, the same for all
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::seconds)]
    seconds: Duration,
    /// Chooses the random mazes
    #[arg(long, value_name = "N", default_value_t = CLASS_SEED)]
    seed: u64,
    /// Where to write the table
    #[arg(short, long, value_name = "GRADES.csv")]
    output: PathBuf,
    /// Also write a page with each failing maze drawn
    #[arg(long, value_name = "REPORT.html")]
    report: Option<PathBuf>,
}

impl Grade {
    pub fn run(self) -> anyhow::Result<Outcome> {
        let written: Vec<&Path> = [Some(&self.output), self.report.as_ref()]
            .into_iter()
            .flatten()
            .map(PathBuf::as_path)
            .collect();
        written.iter().try_for_each(|path| output::check_folder(path))?;
        output::check_distinct(&written, self.running.input.as_deref().as_slice())?;
        for path in written.iter().filter(|path| path.exists() && !report::is_ours(path)) {
            let is_inside = path.canonicalize()?.starts_with(self.folder.canonicalize()?);
            anyhow::ensure!(
                !is_inside,
                "{} may be a student's work; give the output another name",
                path.display()
            );
        }
        let class = Class::find(
            &self.folder,
            &[&written[..], self.running.input.as_deref().as_slice()].concat(),
        )?;
        let options = self.running.options(Tests::worth(self.seconds), self.seed)?;
        let grades = supervised(|task| grade_class(&class, &options, task))?;
        output::save(&self.output, &report::csv(&grades)?)?;
        if let Some(path) = &self.report {
            output::save(path, report::html(&grades).as_bytes())?;
        }
        for grade in &grades {
            let line = format!(
                "{}: {}: {}",
                grade.student,
                grade.findings.verdict.id(),
                grade.findings.summary
            );
            output::print(excerpt(&line, 300) + "\n")?;
        }
        output::print(report::tally(&grades) + "\n")?;
        if let Some(grade) = grades.iter().find(|grade| grade.is_our_fault) {
            anyhow::bail!(
                "{} was not graded: {}",
                excerpt(&grade.student, 80),
                grade.findings.summary
            );
        }
        Ok(Outcome::well_if(grades.iter().all(|grade| grade.findings.verdict == Verdict::Accepted)))
    }
}
