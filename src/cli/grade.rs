use std::path::{Path, PathBuf};
use std::time::Duration;

use super::outcome::Outcome;
use super::running::{Running, supervised_task, with_bar};
use super::{languages, output, values};
use crate::class::{CLASS_SEED, Class, Download, Plan, is_ours, mark_class, report, table, tally};
use crate::disk::file::is_standard_stream;
use crate::language::{Message, excerpt, message, say};
use crate::program::{Tests, Verdict};

#[derive(clap::Args)]
pub struct Grade {
    folder: PathBuf,
    #[command(flatten)]
    running: Running,
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::seconds)]
    seconds: Duration,
    #[arg(long, value_name = "N", default_value = "0", value_parser = values::seconds)]
    hint_seconds: Duration,
    #[arg(long, value_name = "N", default_value_t = CLASS_SEED, value_parser = values::number(0..=u64::MAX))]
    seed: u64,
    #[arg(short, long, value_name = "GRADES.csv")]
    output: PathBuf,
    #[arg(long, value_name = "REPORT.html")]
    report: Option<PathBuf>,
}

impl Grade {
    pub fn run(self) -> Result<Outcome, Message> {
        let written: Vec<&Path> = [Some(&self.output), self.report.as_ref()]
            .into_iter()
            .flatten()
            .map(PathBuf::as_path)
            .collect();
        written.iter().try_for_each(|path| output::check_folder(path))?;
        output::check_distinct(&written, self.running.input_file().as_slice())?;
        let (streams, written): (Vec<_>, Vec<_>) =
            written.into_iter().partition(|path| is_standard_stream(path));
        for path in written.iter().filter(|path| path.exists() && !is_ours(path)) {
            if path.canonicalize()?.starts_with(self.folder.canonicalize()?) {
                return Err(message!("grade-may-be-work", file = path));
            }
        }
        let others = [&written[..], self.running.input.as_deref().as_slice()].concat();
        let options =
            self.running.options(Tests::worth(self.seconds), self.seed, self.hint_seconds)?;
        let task = supervised_task()?;
        let class = Class::open(
            Download {
                path: &self.folder,
                others: &others,
                roster: None,
                matches: &Default::default(),
            },
            &task,
        )?;
        let grades = with_bar(&task, || {
            mark_class(&class, Plan { options: &options, assignment: None }, &task)
        })?
        .grades;
        let language = languages::of_results();
        output::save(&self.output, &table(&grades, language))?;
        if let Some(path) = &self.report {
            output::save(path, report(&grades, language).as_bytes())?;
        }
        if streams.is_empty() {
            for grade in &grades {
                let verdict = Message::about(grade.findings.verdict.id(), &grade.findings.summary);
                let line = say!(language, Message::about(&grade.hand_in.label, verdict));
                output::print(excerpt(&line, 300) + "\n")?;
            }
            output::print_lines([tally(&grades)])?;
        } else {
            // Standard output is taken by the table or the report.
            output::note(tally(&grades));
        }
        if let Some(grade) = grades.iter().find(|grade| grade.is_our_fault) {
            return Err(message!(
                "grade-not-graded",
                student = excerpt(&grade.hand_in.label, 80),
                cause = grade.findings.summary
            ));
        }
        Ok(Outcome::well_if(grades.iter().all(|grade| grade.findings.verdict == Verdict::Accepted)))
    }
}
