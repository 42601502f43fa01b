use std::path::PathBuf;
use std::time::Duration;

use super::output::Outcome;
use super::returns::Returns;
use super::running::{RunArguments, supervised_task, with_bar};
use super::{input, languages, output, values};
use crate::class::grading::{
    CLASS_SEED, ClassFiles, Grade, GradingError, GradingEvent, GradingRequest, grade_class, tally,
};
use crate::language::{Message, excerpt, message, say};
use crate::sandbox::Task;
use crate::testing::{Tests, Verdict};

#[derive(clap::Args)]
pub struct GradeCommand {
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
    #[arg(long)]
    no_cache: bool,
    #[arg(long)]
    unconfined: bool,
    #[command(flatten)]
    returns: Returns,
}

impl GradeCommand {
    pub fn run(self) -> Result<Outcome, Message> {
        self.run_as(&*supervised_task()?)
    }

    fn run_as(self, task: &Task) -> Result<Outcome, Message> {
        let mut files = ClassFiles {
            download: self.folder,
            roster: self.roster,
            homework: self.running.input.clone(),
            others: Vec::new(),
            encoding: input::encoding(),
        };
        let returning = self.returns.prepare(&files)?;
        files.others = self.returns.paths();
        let options =
            self.running.options_for(Tests::worth(self.seconds), self.seed, self.hint_seconds)?;
        let explains = !self.marks_only;
        let hear = |event: GradingEvent| match event {
            GradingEvent::Note(note) => output::note(note),
            GradingEvent::Marked(class) if explains && !class.is_cut_short() => {
                returning.save_marks(&class.grades)
            }
            GradingEvent::Marked(_) | GradingEvent::Explained(..) => {}
        };
        let (allows_unconfined, uses_cache) = (self.unconfined, !self.no_cache);
        let request =
            GradingRequest { files: &files, options, explains, allows_unconfined, uses_cache };
        let class = match with_bar(task, || grade_class(request, task, &hear)) {
            Ok(class) => class,
            Err(GradingError::Unconfined(reason)) => {
                return Err(Message::clauses([
                    message!("gap-refusal", reason),
                    message!("gap-flag"),
                ]));
            }
            Err(GradingError::Other(error)) => return Err(error),
        };
        if task.refused_gap().is_some() {
            output::note(message!("gap-flag"));
        }
        let is_cut_short = class.is_cut_short();
        class.warning.into_iter().for_each(output::warning);
        if explains && task.is_cancelled() {
            output::warning(message!("grade-unexplained"));
        }
        let grades = class.grades;

        if self.returns.uses_standard_output() {
            output::note(tally(&grades));
        } else {
            print(&grades, returning.points)?;
        }
        warn(&grades);
        let earlier = self.returns.existing();
        if is_cut_short && !earlier.is_empty() {
            return Err(message!("grade-earlier-kept", files = earlier));
        }
        let has_placed_all = returning.save_all(&grades)?;
        if let Some(grade) = grades.iter().find(|grade| grade.is_our_fault) {
            let (student, cause) = (excerpt(&grade.hand_in.label, 80), &grade.findings.headline);
            return Err(message!("grade-not-graded", student, cause));
        }
        let are_all_accepted =
            grades.iter().all(|grade| grade.findings.verdict == Verdict::Accepted);
        Ok(Outcome::well_if(are_all_accepted && has_placed_all))
    }
}

fn print(grades: &[Grade], points: f64) -> Result<(), Message> {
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

/// Warns of what a filled-in gradebook would not show.
fn warn(grades: &[Grade]) {
    for grade in grades {
        for caution in grade.all_cautions() {
            let line = Message::about(&grade.hand_in.label, caution);
            output::warning(Message::Text(excerpt(&say!(languages::of_notes(), line), 300)));
        }
    }
    let has_alike_program = |it: &&Grade| it.correct.is_none() && !it.similar_to.is_empty();
    let programs = grades.iter().filter(has_alike_program).count();
    if programs > 0 {
        output::note(message!("grade-alike", programs));
    }
}

/// Runs the command in this process, so that the window's tests can compare with it.
#[cfg(all(test, feature = "gui"))]
pub fn run_grade(arguments: &[&std::ffi::OsStr]) -> Result<(), Message> {
    use clap::{Args as _, FromArgMatches as _};

    let command = GradeCommand::augment_args(clap::Command::new("grade").no_binary_name(true));
    let command = GradeCommand::from_arg_matches(&command.get_matches_from(arguments));
    command.unwrap().run_as(&Task::default()).map(drop)
}
