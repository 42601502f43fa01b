//! The teacher's own solutions, run on the package's tests.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use egui::{RichText, Ui};
use lucide_icons::Icon;

use super::running::ProgramJob;
use crate::disk::file;
use crate::edit::Scope;
use crate::gui::command::FileCommand;
use crate::gui::files::requests::{PackageChoice, Purpose};
use crate::gui::widgets::theme::Colours;
use crate::gui::widgets::{Controls, colours, labelled_button, problem, remark, truncated};
use crate::language::{Message, message, say};
use crate::package::{Package, PackageFormat, Problem};
use crate::sandbox::Task;
use crate::testing::{Rehearsal, Verdict, rehearse};
use crate::toolchain::Submission;

const MOST_TESTS_NAMED: usize = 30;

/// All that a result depends on, beside the program: the document's state and which of its mazes
/// are used, unless the suite is; the format; and the time limit.
type RunInputs = (Option<(u64, Scope)>, PackageFormat, usize);

/// There is one result for each program, in the same order.
type Results = Vec<Result<Rehearsal, Message>>;

#[derive(Default)]
pub struct Solutions {
    programs: Vec<Submission>,
    is_to_start: bool,
    job: ProgramJob<(RunInputs, Results)>,
    results: Option<(RunInputs, Results)>,
}

impl Solutions {
    /// Takes up the file or the folder that the user has just picked. If there is none, the dialog
    /// has been opened anew, perhaps for other mazes.
    pub fn reopen(&mut self, picked: Option<PathBuf>) {
        let Some(path) = picked else { return self.forget_results() };
        match Submission::chosen(&path) {
            Ok(programs) => {
                self.forget_results();
                self.programs.retain(|old| programs.iter().all(|new| new.path() != old.path()));
                self.programs.extend(programs);
                self.is_to_start = true;
            }
            Err(error) => self.job.fail(error),
        }
    }

    fn forget_results(&mut self) {
        self.job = ProgramJob::default();
        self.results = None;
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        state: u64,
        choice: &PackageChoice,
        package: Arc<Package>,
        controls: &mut Controls,
    ) {
        let mazes = (!choice.uses_suite).then_some((state, choice.scope));
        let inputs = (mazes, choice.settings.format, choice.settings.seconds());
        if let Some(results) = self.job.succeeded() {
            self.results = Some(results);
        }
        ui.weak(say!(ui, "solutions-about"));
        ui.horizontal(|ui| {
            if labelled_button(ui, Icon::FileCode, say!(ui, "solutions-add")) {
                controls.send(FileCommand::Pick(Purpose::Solution { is_folder: false }));
            }
            if labelled_button(ui, Icon::FolderOpen, say!(ui, "solutions-add-folder")) {
                controls.send(FileCommand::Pick(Purpose::Solution { is_folder: true }));
            }
            if !self.programs.is_empty()
                && labelled_button(ui, Icon::X, say!(ui, "solutions-clear"))
            {
                *self = Self::default();
            }
        });
        self.is_to_start |=
            self.job.show_button(ui, say!(ui, "solutions-run"), !self.programs.is_empty());
        if self.is_to_start {
            let (programs, package) = (self.programs.clone(), Arc::clone(&package));
            (self.is_to_start, self.results) = (false, None);
            self.job.restart(ui.ctx(), move |task, _| {
                Ok((inputs, run_all(&programs, &package.problem, task)?))
            });
        }
        let results = self.results.as_ref().filter(|(ran_on, _)| *ran_on == inputs);
        for (index, program) in self.programs.iter().enumerate() {
            ui.separator();
            truncated(ui, RichText::new(name_of(program)).strong());
            match results.map(|(_, results)| &results[index]) {
                None => _ = ui.weak(say!(ui, "solutions-not-run")),
                Some(Err(error)) => problem(ui, error),
                Some(Ok(Rehearsal::DoesNotCompile(summary))) => problem(ui, &summary.into()),
                Some(Ok(Rehearsal::Ran(verdicts))) => show_verdicts(ui, verdicts, &package.problem),
            }
        }
    }
}

fn name_of(program: &Submission) -> String {
    program.path().map(file::name).unwrap_or_default()
}

fn run_all(programs: &[Submission], problem: &Problem, task: &Task) -> Result<Results, Message> {
    let mut results = Vec::new();
    for (done, program) in programs.iter().enumerate() {
        let report = |share: f32| {
            task.report((done as f32 + share) / programs.len() as f32, name_of(program).into());
        };
        report(0.0);
        results.push(rehearse(program, problem, task, report));
        task.check()?;
    }
    Ok(results)
}

fn show_verdicts(ui: &mut Ui, verdicts: &[Verdict], problem: &Problem) {
    let passed: Vec<_> = verdicts.iter().map(|&verdict| verdict == Verdict::Accepted).collect();
    let mut failed = BTreeMap::<Verdict, Vec<usize>>::new();
    for (number, &verdict) in (1..).zip(verdicts) {
        if verdict != Verdict::Accepted {
            failed.entry(verdict).or_default().push(number);
        }
    }
    let tests = passed.len();
    let mut tally =
        message!("solutions-passed", passed = passed.iter().filter(|&&it| it).count(), tests);
    if let Some(points) = problem.points_earned(&passed) {
        tally = message!("solutions-points", tally, points);
    }
    let Colours { good, bad, .. } = *colours(ui);
    let (mark, ink) = if failed.is_empty() { (Icon::Check, good) } else { (Icon::X, bad) };
    remark(ui, mark, ink, say!(ui, Message::sentence(tally)));
    for (verdict, numbers) in failed {
        let mut named: Vec<_> = numbers.iter().take(MOST_TESTS_NAMED).map(Message::from).collect();
        if numbers.len() > MOST_TESTS_NAMED {
            named.push("…".into());
        }
        let (count, tests) = (numbers.len(), Message::series(named));
        ui.label(say!(ui, "solutions-failed", verdict, count, tests));
    }
}
