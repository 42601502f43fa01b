use std::path::PathBuf;
use std::time::Duration;

use super::homework_flags::{LimitFlags, RubricFlags};
use super::output::Outcome;
use super::returns::Returns;
use super::running::{supervised_task, with_bar};
use super::{assign, grade_table, input, languages, output, values};
use crate::class::grading::{
    Grade, GradedClass, GradingError, GradingEvent, GradingRequest, Reuse, grade_class, tally,
};
use crate::class::homework::{ClassFiles, Homework, folder_of};
use crate::class::review::{Review, Rubric};
use crate::language::{Message, excerpt, message, say};
use crate::sandbox::Task;
use crate::testing::Verdict;

#[derive(clap::Args)]
pub struct GradeCommand {
    #[arg(value_name = "FOLDER|ARCHIVE|FORM", required_unless_present = "homework")]
    folder: Option<PathBuf>,
    #[arg(long, value_name = "FOLDER", conflicts_with = "input")]
    homework: Option<PathBuf>,
    #[arg(long, value_name = "ROSTER")]
    roster: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    limits: LimitFlags,
    #[arg(long, conflicts_with = "hint_seconds")]
    marks_only: bool,
    #[arg(long, value_name = "N", value_parser = values::seconds)]
    hint_seconds: Option<Duration>,
    #[arg(long, value_name = "N", value_parser = values::number(0..=u64::MAX))]
    seed: Option<u64>,
    #[arg(long)]
    no_cache: bool,
    #[arg(long)]
    unconfined: bool,
    #[command(flatten)]
    rubric: RubricFlags,
    #[command(flatten)]
    returns: Returns,
    #[arg(long)]
    json: bool,
}

impl GradeCommand {
    pub fn run(self) -> Result<Outcome, Message> {
        self.run_as(&*supervised_task()?)
    }

    fn run_as(self, task: &Task) -> Result<Outcome, Message> {
        if self.json && self.returns.uses_standard_output() {
            return Err(message!("grade-json-and-file"));
        }
        let mut homework = self.open()?;
        let (mut inputs, mut rubric) = (homework.inputs(), homework.review()?.rubric);
        inputs.work.extend(self.folder.clone());
        self.rubric.change(&mut rubric);
        let returning = self.returns.prepare(&inputs, self.rubric.points, rubric.points)?;
        homework.others.extend(self.returns.paths());
        self.change(&mut homework, task)?;

        // The saved marks need no explanations unless a page is to show them.
        let explains = !self.marks_only
            && (self.folder.is_some() || self.no_cache || self.returns.has_pages());
        let rubric = Rubric { points: returning.points, ..rubric };
        let under_rubric = |mut class: GradedClass| {
            class.try_rubric(rubric.clone());
            class
        };
        let hear = |event: GradingEvent| match event {
            GradingEvent::Note(note) => output::note(note),
            GradingEvent::Marked(class) if explains && !class.is_cut_short() => {
                returning.save_marks(&under_rubric(class.clone()).grades)
            }
            GradingEvent::Marked(_) | GradingEvent::Explained(..) => {}
        };
        let reuse = if self.no_cache { Reuse::Nothing } else { Reuse::SavedMarks };
        let request =
            GradingRequest { homework, explains, allows_unconfined: self.unconfined, reuse };
        let class = match with_bar(task, || grade_class(request, task, &hear)) {
            Ok(class) => under_rubric(class),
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
        class.warning().into_iter().for_each(output::warning);
        self.print(&class)?;

        let earlier = self.returns.existing();
        if class.is_cut_short() && !earlier.is_empty() {
            return Err(message!("grade-earlier-kept", files = earlier));
        }
        let is_stopped =
            task.is_cancelled() && (class.is_cut_short() || (explains && class.is_unfinished()));
        if is_stopped && explains {
            output::warning(message!("grade-unexplained"));
        }
        let has_placed_all = returning.save_all(&class, is_stopped)?;
        if let Some(grade) = class.grades.iter().find(|grade| grade.is_our_fault) {
            let (student, cause) = (excerpt(&grade.hand_in.label, 80), &grade.findings.headline);
            return Err(message!("grade-not-graded", student, cause));
        }
        let is_well =
            |grade: &Grade| grade.findings.verdict == Verdict::Accepted || grade.is_set_aside();
        Ok(Outcome::well_if(class.grades.iter().all(is_well) && has_placed_all))
    }

    fn open(&self) -> Result<Homework, Message> {
        if let Some(folder) = &self.homework {
            let mut homework = Homework::open(folder)?;
            homework.others.extend(self.roster.clone());
            return Ok(homework);
        }
        let files = ClassFiles {
            download: self.folder.clone().unwrap_or_default(),
            roster: self.roster.clone(),
            mazes: self.input.clone(),
            others: Vec::new(),
            encoding: input::encoding(),
        };
        let (homework, notes) = Homework::of_download(&files)?;
        notes.into_iter().for_each(output::note);
        let kept = self.input.as_deref().and_then(folder_of).and_then(|it| Homework::open(it).ok());
        if let Some(kept) = kept.filter(|kept| kept.review_path().exists()) {
            output::warning(message!("grade-use-homework", folder = kept.place()));
        }
        Ok(homework)
    }

    /// Takes in the flags and the download. A homework's folder keeps them all.
    fn change(&self, homework: &mut Homework, task: &Task) -> Result<(), Message> {
        homework.update(|assignment| {
            let limits = &mut assignment.limits;
            self.limits.change(limits);
            limits.hint_time = self.hint_seconds.unwrap_or(limits.hint_time);
            limits.seed = self.seed.unwrap_or(limits.seed);
            assignment.encoding = input::encoding().or(assignment.encoding);
        })?;
        if homework.folder().is_none() {
            return Ok(());
        }
        if let Some(path) = &self.roster {
            let notes = homework.follow(&assign::roster(path)?, languages::of_results())?;
            notes.into_iter().for_each(output::note);
        }
        if let Some(download) = &self.folder {
            with_bar(task, || homework.add_download(download, task))?
                .into_iter()
                .for_each(output::note);
        }
        Review::update(&homework.review_path(), |review| self.rubric.change(&mut review.rubric))
            .map(drop)
    }

    fn print(&self, class: &GradedClass) -> Result<(), Message> {
        if self.json {
            grade_table::print_json(class)?;
        } else if self.returns.uses_standard_output() {
            output::note(tally(&class.grades));
        } else {
            grade_table::print(&class.grades, class.points())?;
        }
        warn(&class.grades);
        Ok(())
    }
}

/// Warns of what a filled-in gradebook would not show.
fn warn(grades: &[Grade]) {
    for grade in grades {
        let changed = grade.is_decision_outdated().then(|| Message::from(&grade.findings.headline));
        for caution in grade.cautions.iter().chain(&changed) {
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
