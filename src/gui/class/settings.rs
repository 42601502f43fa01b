//! A homework's title and limits, its roster, and what has been added to it.

use std::time::Duration;

use egui::{Button, DragValue, RichText, ScrollArea, TextEdit, Ui};
use lucide_icons::Icon;

use super::homework_form::{details_fields, typed_details, usual_choice};
use super::steps::{OpenHomework, Settings, Step};
use crate::class::collect::Batch;
use crate::class::grading::{GradedClass, Reuse};
use crate::class::homework::{Assignment, HomeworkKind, TestLimits};
use crate::class::student::Student;
use crate::gui::actions::Action;
use crate::gui::command::{FileCommand, Prompt};
use crate::gui::files::requests::{ClassFile, HomeworkChoice, Purpose, TypedDetails};
use crate::gui::program::limit_fields::{built_in_fields, duration_box, hint_time_field};
use crate::gui::widgets::{
    Controls, card, encoding_field, field, halves, labelled_button, number, primary, problem,
    section,
};
use crate::language::{Message, excerpt, message, say};

const LIST_HEIGHT: f32 = 150.0;
const LIST_ROW: f32 = 20.0;

pub struct SettingsView {
    /// The settings as they were when the fields were filled.
    saved: Settings,
    typed: TypedDetails,
    wanted: Settings,
    newcomer: Student,
    /// The homework's stamp when its batches were listed, and that list.
    batches: ([Option<std::time::SystemTime>; 2], Result<Vec<Batch>, Message>),
    error: Option<Message>,
}

impl SettingsView {
    pub fn new(class: &GradedClass) -> Self {
        let saved = Settings::of(&class.homework.assignment);
        let typed = TypedDetails {
            title: saved.details.title.clone(),
            due: saved.details.due.map(String::from).unwrap_or_default(),
            instructions: saved.details.instructions.clone(),
        };
        let batches = (class.homework.stamp(), class.homework.batches());
        Self {
            wanted: saved.clone(),
            saved,
            typed,
            newcomer: Student::default(),
            batches,
            error: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, open: &mut OpenHomework, controls: &mut Controls) {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            halves(ui, |ui, is_first| {
                if is_first {
                    ui.set_max_width(ui.available_width() - 16.0);
                    self.show_settings(ui, open, controls);
                } else {
                    self.show_batches(ui, open);
                    self.show_roster(ui, open, controls);
                }
            });
        });
    }

    fn show_settings(&mut self, ui: &mut Ui, open: &mut OpenHomework, controls: &mut Controls) {
        let homework = &open.class.homework;
        section(ui, say!(ui, "settings-homework"));
        details_fields(ui, &mut self.typed);
        if homework.assignment.has_own_mazes() {
            ui.checkbox(&mut self.wanted.has_routes, say!(ui, "homework-routes"));
        }
        encoding_field(ui, &mut self.wanted.encoding, None);
        let has_programs = homework.assignment.kind != HomeworkKind::Paper
            || open.class.grades.iter().any(|grade| grade.kind == HomeworkKind::Program);
        if has_programs {
            let is_built_in =
                !homework.assignment.has_own_mazes() && homework.assignment.shared_mazes.is_empty();
            limit_fields(ui, &mut self.wanted.limits, is_built_in);
        }
        let details = typed_details(&self.typed).ok();
        let wanted = details.map(|details| Settings { details, ..self.wanted.clone() });
        let changed = wanted.filter(|wanted| *wanted != self.saved);
        if ui.add_enabled(changed.is_some(), primary(ui, say!(ui, "settings-apply"))).clicked()
            && let Some(wanted) = changed
        {
            let saved = std::mem::replace(&mut self.saved, wanted.clone());
            open.steps.push_back(Step::Change(Box::new([saved, wanted])));
        }
        ui.add_space(8.0);
        ui.horizontal_wrapped(|ui| {
            if labelled_button(ui, Icon::FolderOpen, say!(ui, "settings-open-folder")) {
                controls.send(FileCommand::Launch(homework.place().into()));
            }
            if !homework.assignment.members.is_empty()
                && labelled_button(ui, Icon::NotebookPen, say!(ui, "settings-next"))
            {
                let choice = HomeworkChoice {
                    roster: Some(homework.place().into()),
                    ..next_choice(&homework.assignment)
                };
                controls.send(Prompt::SetHomework(Some(choice)));
            }
            if has_programs {
                if labelled_button(ui, Icon::RefreshCw, say!(ui, "class-no-cache")) {
                    open.steps.push_back(Step::Mark(Reuse::Nothing));
                }
                controls.button(ui, Action::ChooseCompiler, Action::ChooseCompiler.label(ui.ctx()));
            }
        });
    }

    fn show_batches(&mut self, ui: &mut Ui, open: &mut OpenHomework) {
        let homework = &open.class.homework;
        if self.batches.0 != homework.stamp() {
            self.batches = (homework.stamp(), homework.batches());
        }
        section(ui, say!(ui, "settings-handed-in"));
        let batches = match &self.batches.1 {
            Ok(batches) => batches,
            Err(error) => return problem(ui, error),
        };
        ui.weak(if batches.is_empty() {
            say!(ui, "settings-no-batches")
        } else {
            say!(ui, "settings-batches-hint")
        });
        for batch in batches {
            let (name, time) = (excerpt(&batch.name, 36), &batch.added);
            let label = match &batch.recipient {
                Some(row) => {
                    message!("settings-files-for", name, student = excerpt(&row.label, 24), time)
                }
                None => message!("settings-download", name, time),
            };
            let mut counts = !open.class.review().left_out.contains(&batch.id);
            if ui.checkbox(&mut counts, say!(ui, label)).changed() {
                let changed = open.class.change_review(|review| match counts {
                    true => _ = review.left_out.remove(&batch.id),
                    false => _ = review.left_out.insert(batch.id.clone()),
                });
                self.error = changed.err();
                open.mark_changes();
            }
        }
        self.error.iter().for_each(|error| problem(ui, error));
    }

    fn show_roster(&mut self, ui: &mut Ui, open: &mut OpenHomework, controls: &mut Controls) {
        let homework = &open.class.homework;
        let members = &homework.assignment.members;
        section(ui, say!(ui, "settings-roster"));
        if labelled_button(ui, Icon::Users, say!(ui, "settings-follow")) {
            let near = homework.place().parent().map(Into::into);
            controls.send(FileCommand::Pick(Purpose::Class { kind: ClassFile::Roster, near }));
        }
        if members.is_empty() {
            return;
        }
        card(ui, |ui| {
            ui.spacing_mut().interact_size.y = LIST_ROW;
            let area = ScrollArea::vertical()
                .id_salt("members")
                .max_height(LIST_HEIGHT)
                .auto_shrink([false, true]);
            area.show_rows(ui, LIST_ROW, members.len(), |ui, rows| {
                for member in &members[rows] {
                    let mut is_in_class = !member.standing.is_dropped;
                    let name = RichText::new(excerpt(&member.student.number_and_name(), 50));
                    let name = if is_in_class { name } else { name.strikethrough().weak() };
                    if ui
                        .checkbox(&mut is_in_class, name)
                        .on_hover_text(say!(ui, "settings-member-tip"))
                        .changed()
                    {
                        open.steps.push_back(Step::Drop(member.student.clone(), !is_in_class));
                    }
                }
            });
        });
        ui.horizontal(|ui| {
            let Student { id, name, .. } = &mut self.newcomer;
            for (text, hint, label) in [
                (id, say!(ui, "table-number"), say!(ui, "settings-new-number")),
                (name, say!(ui, "workbook-name"), say!(ui, "settings-new-name")),
            ] {
                ui.add(TextEdit::singleline(text).hint_text(hint).desired_width(130.0))
                    .accessible_name(label);
            }
            let is_named = !self.newcomer.number_and_name().is_empty();
            if ui.add_enabled(is_named, Button::new(say!(ui, "settings-add-student"))).clicked() {
                let Student { id, name, .. } = std::mem::take(&mut self.newcomer);
                open.steps.push_back(Step::AddStudent(Student {
                    id: id.trim().into(),
                    ..Student::named(name.trim())
                }));
            }
        });
    }
}

/// The next homework starts with this one's mazes and paper.
fn next_choice(assignment: &Assignment) -> HomeworkChoice {
    let usual = usual_choice(assignment.printing.clone().unwrap_or_default().setup);
    let is_program = assignment.kind == HomeworkKind::Program;
    HomeworkChoice { recipe: assignment.recipe.unwrap_or(usual.recipe), is_program, ..usual }
}

fn limit_fields(ui: &mut Ui, limits: &mut TestLimits, is_built_in: bool) {
    section(ui, say!(ui, "settings-programs"));
    ui.horizontal(|ui| {
        let mut has_own = limits.time_limit.is_some();
        ui.checkbox(&mut has_own, say!(ui, "settings-time-limit"))
            .on_hover_text(say!(ui, "settings-time-limit-tip"));
        limits.time_limit = has_own.then(|| limits.time_limit.unwrap_or(Duration::from_secs(2)));
        limits
            .time_limit
            .iter_mut()
            .for_each(|it| duration_box(ui, it, 0.01, say!(ui, "settings-time-limit-name")));
    });
    field(ui, say!(ui, "settings-memory"), |ui| {
        let megabytes = DragValue::new(&mut limits.megabytes).range(1..=u32::MAX).suffix(" MB");
        number(ui, megabytes).accessible_name(say!(ui, "settings-memory"));
    });
    if is_built_in {
        built_in_fields(ui, &mut limits.random_time, &mut limits.most_mazes);
    }
    hint_time_field(ui, &mut limits.hint_time);
}
