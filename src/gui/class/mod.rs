//! The Class workspace: opening a homework, adding work to it, and reviewing and returning the marks.

mod counts;
mod decision;
pub mod export;
pub mod gradebook_form;
pub mod homework_form;
mod pairs;
mod pile;
mod rows;
mod rubric;
mod scan;
mod screen;
mod settings;
mod start;
mod steps;
mod student;
mod table;

use std::path::PathBuf;
use std::time::SystemTime;

use egui::{Context, Panel, Ui};
use lucide_icons::Icon;
use screen::{HomeworkScreen, Status};
use start::StartPage;
use steps::{GradingNews, Step, StepTaker};

use super::command::{ClassChoice, Command, MessageBox, SettingsCommand, WorkCommand, Workspace};
use super::files::opening::dropped;
use super::files::requests::ClassFile;
use super::program::running::ProgramJob;
use super::scene::Scene;
use super::shell::workspace::Judging;
use super::widgets::{Controls, bar, colours, remark};
use crate::class::grading::{GradedClass, Reuse};
use crate::class::homework::{earlier_homework, folder_of};
use crate::class::returns::who;
use crate::disk::{file, folder};
use crate::format::Document;
use crate::language::{Audience as _, Message, excerpt, message, say};
use crate::text::Spreadsheet;

/// A system says where the pointer is only after a drop, so that is waited for, in seconds.
const WAIT_FOR_POINTER: f64 = 0.15;
/// The folder is looked at this often for what another window has saved, in seconds.
const LOOKING_INTERVAL: f64 = 0.5;

#[derive(Default)]
pub struct ClassWorkspace {
    start: StartPage,
    screen: Option<HomeworkScreen>,
    job: ProgramJob<(), GradingNews>,
    /// The homework to open next, with the steps that are to be taken in it.
    opening: Option<(PathBuf, Vec<Step>)>,
    /// These steps wait for the homework that is being opened.
    first_steps: Vec<Step>,
    status: Status,
    /// The teacher's consent holds only for the work that it was given for.
    allows_unconfined: bool,
    /// Files that were dropped on the open homework, and when they were first seen.
    dropped: Option<(Vec<PathBuf>, Option<f64>)>,
    /// When the folder was last looked at, and when its review and its other files had been saved.
    looked: (f64, Option<SystemTime>, [Option<SystemTime>; 2]),
    /// These are sent in the next frame.
    commands: Vec<Command>,
}

impl Judging for ClassWorkspace {
    fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        self.ask_for_consent(ui);
        match self.screen.as_mut().filter(|screen| screen.is_open) {
            Some(screen) => screen.show(ui, &self.job, &self.status, controls),
            None => {
                if self.start.show(ui, scene, &self.job, self.status.error.as_ref(), controls) {
                    self.offer_earlier_homework();
                }
            }
        }
        self.place_dropped_files(ui.ctx());
        self.commands.drain(..).for_each(|command| controls.send(command));
        if self.opening.is_some()
            || self.screen.as_ref().is_some_and(|it| !it.open.steps.is_empty())
        {
            ui.ctx().request_repaint();
        }
    }

    fn obey(&mut self, command: WorkCommand) {
        match command {
            WorkCommand::Class(kind, path) => self.take_file(kind, path),
            WorkCommand::ClassChoice(choice) => self.take_choice(choice),
            _ => {}
        }
    }

    fn take_dropped(&mut self, paths: Vec<PathBuf>) -> bool {
        if let [path] = &paths[..]
            && folder_of(path).is_some()
        {
            self.take_file(ClassFile::Homework, path.clone());
            return true;
        }
        self.dropped = self.showing().map(|_| (paths, None));
        self.dropped.is_some()
    }

    fn poll(&mut self, ctx: &Context, _: &Document) {
        // The job is asked first, so that all of its news has been sent.
        let finished = self.job.finished();
        while let Some(news) = self.job.next_news() {
            match (news, &mut self.screen) {
                (GradingNews::Done(note), _) => self.status.notes.push(note),
                (GradingNews::Marks(class), _) => self.take_marks(*class),
                (GradingNews::Explained(index, report), Some(screen)) => {
                    screen.take_explanation(index, *report)
                }
                (GradingNews::Explained(..), None) => {}
            }
        }
        if let Some(result) = finished {
            self.status.error = result.err().or(self.status.error.take());
        }
        if let Some((folder, mut steps)) = self.opening.take() {
            (self.screen, self.status, self.allows_unconfined) = Default::default();
            self.first_steps = steps.split_off(1);
            steps.into_iter().for_each(|step| self.take_step(ctx, folder.clone(), step));
        } else if !self.job.is_running() {
            self.look_for_changes(ctx);
            let Some(open) = self.screen.as_mut().map(|screen| &mut screen.open) else { return };
            let Some(step) = open.steps.pop_front() else { return self.status.is_idle = true };
            let folder = open.class.homework.place().into();
            if !matches!(step, Step::Reread) && self.status.is_idle {
                self.status = Status::default();
            }
            self.take_step(ctx, folder, step);
        }
    }
}

impl ClassWorkspace {
    fn showing(&mut self) -> Option<&mut HomeworkScreen> {
        self.screen.as_mut().filter(|screen| screen.is_open)
    }

    fn take_step(&mut self, ctx: &Context, folder: PathBuf, step: Step) {
        self.allows_unconfined &= !matches!(step, Step::AddDownload(_) | Step::AddFiles(..));
        let (allows_unconfined, language) = (self.allows_unconfined, ctx.language());
        self.job.restart(ctx, move |task, reporter| {
            StepTaker { folder, allows_unconfined, language, task, reporter }.take(step)
        });
    }

    fn take_file(&mut self, kind: ClassFile, path: PathBuf) {
        if let Some(folder) = folder_of(&path).filter(|_| kind == ClassFile::Homework) {
            return self.open(std::path::absolute(folder).unwrap_or_else(|_| folder.into()), None);
        }
        if kind == ClassFile::Homework && !path.is_file() {
            return self.status.error = Some(message!("homework-not-there", folder = path));
        }
        let Some(screen) = self.showing() else { return self.start.take_file(kind, path) };
        let open = &mut screen.open;
        match kind {
            ClassFile::Addition => open.steps.push_back(Step::AddDownload(path)),
            ClassFile::Roster => open.steps.push_back(Step::FollowRoster(path)),
            ClassFile::StudentWork => {
                let Some((row, files)) = open.receiver.take() else { return };
                let files = if files.contains(&path) { files } else { vec![path] };
                open.steps.push_back(Step::AddFiles(files, Box::new(row)));
            }
            // It may be the next week's, while last week's homework is still showing.
            ClassFile::Download => {
                let title = excerpt(&open.class.homework.title(), 60);
                let name = message!("dropped-title", name = file::name(&path));
                let question = MessageBox::new(name, message!("dropped-download"))
                    .choice(
                        message!("dropped-add-to", title),
                        WorkCommand::Class(ClassFile::Addition, path.clone()),
                    )
                    .choice(
                        message!("dropped-on-its-own"),
                        WorkCommand::ClassChoice(ClassChoice::OnItsOwn(path)),
                    );
                self.commands.push(question.into());
            }
            ClassFile::Homework => {
                screen.is_open = false;
                self.start.take_file(kind, path);
            }
        }
    }

    fn take_choice(&mut self, choice: ClassChoice) {
        match choice {
            ClassChoice::OnItsOwn(download) => {
                self.screen.iter_mut().for_each(|screen| screen.is_open = false);
                self.start.take_file(ClassFile::Download, download);
            }
            ClassChoice::AddTo(folder, download) => {
                self.open(folder, Some(Step::AddDownload(download)))
            }
            ClassChoice::StartAnew => {
                self.opening = self.start.step().map(|step| (PathBuf::new(), vec![step]));
            }
        }
    }

    fn open(&mut self, folder: PathBuf, then: Option<Step>) {
        // Work that is still being marked goes on.
        match self.screen.as_mut().filter(|it| file::same(it.open.class.homework.place(), &folder))
        {
            Some(screen) => {
                screen.is_open = true;
                screen.open.steps.extend([Step::Open].into_iter().chain(then));
            }
            None => self.opening = Some((folder, [Step::Open].into_iter().chain(then).collect())),
        }
    }

    /// A download of the same name may be a later one of the same homework, or the next week's.
    fn offer_earlier_homework(&mut self) {
        let Some(download) = self.start.download().map(PathBuf::from) else { return };
        let Some(folder) = earlier_homework(&download) else {
            return self.take_choice(ClassChoice::StartAnew);
        };
        let title = message!("earlier-title", name = file::name(&download));
        let question = MessageBox::new(title, message!("earlier-text", folder))
            .choice(
                message!("earlier-start-anew"),
                WorkCommand::ClassChoice(ClassChoice::StartAnew),
            )
            .choice(
                message!("earlier-add"),
                WorkCommand::ClassChoice(ClassChoice::AddTo(folder, download)),
            );
        self.commands.push(question.into());
    }

    fn take_marks(&mut self, mut class: GradedClass) {
        // The teacher may have decided more while they were on their way.
        self.status.error = class.reread_review().err().or(self.status.error.take());
        let homework = &class.homework;
        if self.screen.as_ref().is_none_or(|it| it.open.class.homework.title() != homework.title())
        {
            let recent = SettingsCommand::RecentHomework(homework.place().into(), homework.title());
            self.commands.push(recent.into());
        }
        self.looked.2 = homework.stamp();
        match &mut self.screen {
            Some(screen) => screen.renew(class),
            None => {
                let screen = self.screen.insert(HomeworkScreen::new(class));
                screen.open.steps.extend(self.first_steps.drain(..));
                self.start = StartPage::default();
            }
        }
    }

    /// Takes in what another window or a command has saved.
    fn look_for_changes(&mut self, ctx: &Context) {
        let now = ctx.input(|input| input.time);
        let is_due = now - self.looked.0 > LOOKING_INTERVAL;
        let Some(screen) = self.screen.as_mut().filter(|_| is_due) else { return };
        let homework = &screen.open.class.homework;
        let (review, others) = (folder::written(&homework.review_path()), homework.stamp());
        if others != self.looked.2 {
            screen.open.steps.push_back(Step::Reread);
        } else if review != self.looked.1
            && let Err(error) = screen.open.class.reread_review()
        {
            self.status.error = Some(error);
        }
        self.looked = (now, review, others);
    }

    /// Asks what dropped files are, once it is known whose row they fell on.
    fn place_dropped_files(&mut self, ctx: &Context) {
        let Some((_, since)) = &mut self.dropped else { return };
        let now = ctx.input(|input| input.time);
        if now - *since.get_or_insert(now) < WAIT_FOR_POINTER {
            return ctx.request_repaint();
        }
        let (Some((paths, _)), Some(screen)) = (self.dropped.take(), &mut self.screen) else {
            return;
        };
        let Some(first) = paths.first().cloned() else { return };
        let ending = file::extension(&first);
        let is_table = paths.len() == 1 && Spreadsheet::EXTENSIONS.contains(&&*ending);
        let may_be_class =
            is_table || (paths.len() == 1 && (first.is_dir() || ["zip", "7z"].contains(&&*ending)));
        let Some(grade) = screen.pointed_student().map(|index| &screen.open.class.grades[index])
        else {
            return self.commands.push(match may_be_class {
                true => dropped(first, Workspace::Class, false),
                false => Command::notice(message!("dropped-beside-rows")),
            });
        };
        let names = Message::first_of(paths.iter().map(|path| file::name(path)), 3);
        let (student, as_kind) =
            (excerpt(&who(grade), 60), |kind| WorkCommand::Class(kind, first.clone()));
        let mut question =
            MessageBox::new(message!("dropped-title", name = names), message!("dropped-on-row"))
                .choice(message!("dropped-for-student", student), as_kind(ClassFile::StudentWork));
        if may_be_class {
            question = question.choice(message!("dropped-work"), as_kind(ClassFile::Download));
        }
        if is_table {
            question = question.choice(message!("dropped-roster"), as_kind(ClassFile::Roster));
        }
        screen.open.receiver = Some((grade.hand_in.clone(), paths));
        self.commands.push(question.into());
    }

    /// Asks the teacher if the last marking left programs unrun because they cannot be confined.
    fn ask_for_consent(&mut self, ui: &mut Ui) {
        let gap = self.job.shared.refused_gap().filter(|_| !self.job.is_running());
        let (Some(gap), Some(screen)) = (gap, self.screen.as_mut().filter(|it| it.is_open)) else {
            return;
        };
        bar(ui, Panel::top("consent"), 8, |ui| {
            let words = say!(ui, "class-consent", reason = gap.reason);
            remark(ui, Icon::ShieldAlert, colours(ui).bad, words);
            if ui.button(say!(ui, "class-consent-agree")).clicked() {
                self.allows_unconfined = true;
                screen.open.steps.push_back(Step::Mark(Reuse::SavedMarks));
            }
        });
    }
}
