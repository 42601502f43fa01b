use std::path::{Path, PathBuf};
use std::time::Duration;

use super::output::Outcome;
use super::returns::Returns;
use super::running::{RunArguments, supervised_task, with_bar};
use super::{input, languages, output, values};
use crate::class::{
    self, Assignment, CLASS_SEED, Class, Download, Plan, Review, Roster, alike, mark_class, tally,
};
use crate::language::{Message, excerpt, message, say};
use crate::testing::{Tests, Verdict};

#[derive(clap::Args)]
pub struct Grade {
    #[arg(value_name = "FOLDER|ARCHIVE|FORM")]
    folder: PathBuf,
    #[arg(long, value_name = "ROSTER")]
    roster: Option<PathBuf>,
    #[command(flatten)]
    running: RunArguments,
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::seconds)]
    seconds: Duration,
    #[arg(long, conflicts_with = "hint_seconds")]
    marks_only: bool,
    #[arg(long, value_name = "N", default_value = "0", value_parser = values::seconds)]
    hint_seconds: Duration,
    #[arg(long, value_name = "N", default_value_t = CLASS_SEED, value_parser = values::number(0..=u64::MAX))]
    seed: u64,
    #[command(flatten)]
    returns: Returns,
}

impl Grade {
    pub fn run(self) -> Result<Outcome, Message> {
        let review_file = Review::path(&self.folder);
        let read = [self.running.input_file(), self.roster.as_deref(), Some(&review_file)];
        let read: Vec<&Path> = read.into_iter().flatten().collect();
        let returning = self.returns.prepare(&self.folder, &read)?;
        let review = Review::open(&self.folder)?;
        let assignment = self.running.input_file().map(Assignment::open).transpose()?.flatten();
        let roster = match &self.roster {
            Some(path) => Some(Roster::open(path, input::encoding())?),
            None => assignment.as_ref().map(Assignment::roster),
        };
        let tests = Tests::worth(self.seconds);
        let options = match assignment {
            // Each student's own mazes take the place of these tests.
            Some(_) => self.running.options_for(tests, self.seed, self.hint_seconds)?,
            None => self.running.options(tests, self.seed, self.hint_seconds)?,
        };
        let plan = Plan {
            options: &options,
            assignment: assignment.as_ref(),
            encoding: input::encoding(),
        };

        let task = supervised_task()?;
        let download = Download {
            path: &self.folder,
            others: &[read, self.returns.paths()].concat(),
            roster: roster.as_ref(),
            matches: &review.matches,
            encoding: input::encoding(),
        };
        let class = with_bar(&task, || Class::open(download, &task))?;
        output::note(&class.layout);
        let mut marked = with_bar(&task, || mark_class(&class, plan, &task))?;
        review.apply(&mut marked.grades).into_iter().for_each(output::warning);
        alike::flag(&mut marked.grades);
        if !self.marks_only {
            returning.save_marks(&marked.grades);
            with_bar(&task, || marked.explain(&class, plan, &task, &|_, _| {}));
            if task.is_cancelled() {
                output::warning(message!("grade-unexplained"));
            }
        }
        let grades = marked.grades;

        if self.returns.uses_standard_output() {
            output::note(tally(&grades));
        } else {
            print(&grades, returning.points)?;
        }
        warn(&grades);
        let has_placed_all = returning.save_all(&grades)?;
        if let Some(grade) = grades.iter().find(|grade| grade.is_our_fault) {
            return Err(message!(
                "grade-not-graded",
                student = excerpt(&grade.hand_in.label, 80),
                cause = grade.findings.headline
            ));
        }
        let are_all_accepted =
            grades.iter().all(|grade| grade.findings.verdict == Verdict::Accepted);
        Ok(Outcome::well_if(are_all_accepted && has_placed_all))
    }
}

fn print(grades: &[class::Grade], points: f64) -> Result<(), Message> {
    for grade in grades {
        let verdict = Message::about(grade.findings.verdict.id(), &grade.findings.headline);
        let line = Message::about(&grade.hand_in.label, verdict);
        let line = excerpt(&say!(languages::of_results(), line), 300);
        match grade.score(points) {
            Some(score) => output::print(format!("{line} [{score}/{points}]\n"))?,
            None => output::print(line + "\n")?,
        }
    }
    output::print_lines([tally(grades)])
}

/// Of what a filled-in gradebook would not show.
fn warn(grades: &[class::Grade]) {
    for grade in grades {
        for caution in &grade.cautions {
            let line = Message::about(&grade.hand_in.label, caution);
            output::warning(Message::Text(excerpt(&say!(languages::of_notes(), line), 300)));
        }
    }
    let has_alike_program = |it: &&class::Grade| it.correct.is_none() && !it.similar_to.is_empty();
    let programs = grades.iter().filter(has_alike_program).count();
    if programs > 0 {
        output::note(message!("grade-alike", programs));
    }
}
