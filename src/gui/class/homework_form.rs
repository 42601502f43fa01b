//! The dialog that sets homework.

use std::path::PathBuf;

use egui::{DragValue, ScrollArea, TextEdit, Ui};
use lucide_icons::Icon;

use crate::class::homework::{Details, Questions, USUAL_LOOPS, read_roster};
use crate::class::student::Roster;
use crate::disk::fresh_seed;
use crate::edit::Scope;
use crate::generate::{Recipe, Style};
use crate::gui::command::{FileCommand, SettingsCommand};
use crate::gui::dialogs::buttons::{Reply, buttons};
use crate::gui::dialogs::picture_form::page_fields;
use crate::gui::files::requests::{Export, HomeworkChoice, Purpose, TypedDetails};
use crate::gui::jobs::Latest;
use crate::gui::mazes::make::fields::{seed_field, size_field, style_field};
use crate::gui::scene::Scene;
use crate::gui::settings::preferences::PictureSettings;
use crate::gui::widgets::{
    Controls, card, encoding_field, field, fit_width, halves, number, path_button, problem, ready,
    section, tabs, truncated,
};
use crate::language::{Message, excerpt, message, say};
use crate::picture::PageSetup;
use crate::text::Encoding;

const MOST_MAZES_EACH: usize = 100;
const LIST_HEIGHT: f32 = 140.0;
const LIST_ROW: f32 = 18.0;

/// Asks for a roster, and for the mazes to give each student on it.
pub struct HomeworkForm {
    choice: HomeworkChoice,
    roster: Latest<(PathBuf, Option<Encoding>), Result<Roster, Message>>,
}

impl HomeworkForm {
    /// `choice` is what the form held before a roster was picked.
    pub fn new(choice: Option<HomeworkChoice>, scene: Scene) -> Self {
        let choice = choice.unwrap_or_else(|| HomeworkChoice {
            models: scene.editor.has_chosen_several().then_some(Scope::Chosen),
            ..usual_choice(scene.preferences.picture.pages)
        });
        Self { choice, roster: Latest::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) -> Reply {
        fit_width(ui, 680.0);
        ui.heading(say!(ui, "homework-title"));
        let mut has_students = false;
        halves(ui, |ui, is_first| {
            if is_first {
                section(ui, say!(ui, "settings-homework"));
                details_fields(ui, &mut self.choice.details);
                has_students = self.show_roster(ui, scene, controls)
            } else {
                self.show_settings(ui, scene, controls)
            }
        });
        let label =
            if has_students { message!("homework-write") } else { message!("homework-pick-first") };
        buttons(ui, &[label], |_| {
            if !has_students {
                self.pick_roster(controls);
                return Reply::Open;
            }
            if typed_details(&self.choice.details).is_err() {
                return Reply::Open;
            }
            let settings =
                PictureSettings { pages: self.choice.pages, ..scene.preferences.picture };
            controls.send(SettingsCommand::Picture(settings));
            Reply::Chose(FileCommand::export(Export::Homework(self.choice.clone())).into())
        })
    }

    fn pick_roster(&self, controls: &mut Controls) {
        controls.send(FileCommand::Pick(Purpose::HomeworkRoster(self.choice.clone())));
    }

    /// Lists the students as they were read, and says whether there are any.
    fn show_roster(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) -> bool {
        section(ui, say!(ui, "homework-class"));
        let (prompt, tip) = (say!(ui, "homework-roster"), say!(ui, "homework-roster-tip"));
        if path_button(ui, Icon::Users, self.choice.roster.as_deref(), prompt, tip) {
            self.pick_roster(controls);
        }
        if let Some((folder, title)) = scene.preferences.homework.first()
            && self.choice.roster.is_none()
        {
            let label = say!(ui, "homework-same-roster", title = excerpt(title, 24));
            if path_button(ui, Icon::Copy, None, label, folder.display().to_string()) {
                self.choice.roster = Some(folder.clone());
            }
        }
        let is_first_time = scene.preferences.homework.is_empty() && self.choice.roster.is_none();
        if is_first_time && ui.link(say!(ui, "try-roster")).clicked() {
            controls.send(FileCommand::PickExample(Purpose::HomeworkRoster(self.choice.clone())));
        }
        let mut roster = None;
        if let Some(path) = &self.choice.roster {
            let file = (path.clone(), self.choice.encoding);
            controls.or_report(self.roster.request(ui.ctx(), file.clone(), false, || {
                let (path, encoding) = file.clone();
                move || read_roster(&path, encoding)
            }));
            roster = self.roster.get(&file).map(AsRef::as_ref);
        }
        card(ui, |ui| {
            ui.set_height(LIST_HEIGHT);
            if let Some(roster) = ready(ui, roster, say!(ui, "homework-roster-tip")) {
                list_students(ui, roster);
            }
        });
        let guess = roster.and_then(|roster| roster.as_ref().ok()?.guess);
        if guess.is_some() || self.choice.encoding.is_some() {
            encoding_field(ui, &mut self.choice.encoding, guess);
        }
        matches!(roster, Some(Ok(_)))
    }

    fn show_settings(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let HomeworkChoice { is_program, models, recipe, count, seed, pages, has_routes, .. } =
            &mut self.choice;
        section(ui, say!(ui, "homework-hand-in"));
        tabs(
            ui,
            is_program,
            &[(false, message!("homework-kind-paper")), (true, message!("homework-kind-program"))],
        );
        let (all, chosen) = (scene.editor.document().mazes.len(), scene.editor.chosen().len());
        if *is_program {
            section(ui, say!(ui, "homework-tested-on"));
            ui.radio_value(models, None, say!(ui, "homework-built-in"));
            ui.radio_value(models, Some(Scope::All), say!(ui, "homework-own-all", mazes = all));
            if chosen < all {
                ui.radio_value(
                    models,
                    Some(Scope::Chosen),
                    say!(ui, "homework-own-chosen", mazes = chosen),
                );
            }
            ui.weak(say!(ui, "homework-program-hint"));
            return;
        }
        section(ui, say!(ui, "homework-each-gets"));
        ui.radio_value(models, None, say!(ui, "homework-new"));
        ui.radio_value(models, Some(Scope::All), say!(ui, "homework-like-all", mazes = all))
            .on_hover_text(say!(ui, "homework-like-tip"));
        if chosen < all {
            let label = say!(ui, "homework-like-chosen", mazes = chosen);
            ui.radio_value(models, Some(Scope::Chosen), label)
                .on_hover_text(say!(ui, "homework-like-tip"));
        }
        ui.add_enabled_ui(models.is_none(), |ui| {
            field(ui, say!(ui, "field-mazes"), |ui| {
                number(ui, DragValue::new(count).range(1..=MOST_MAZES_EACH).speed(0.1))
                    .accessible_name(say!(ui, "homework-count"));
                ui.weak(say!(ui, "generator-loops"));
                let loops =
                    number(ui, DragValue::new(&mut recipe.loops).range(0..=100).suffix("%"));
                loops
                    .accessible_name(say!(ui, "generator-loops"))
                    .on_hover_text(say!(ui, "homework-loops-tip"));
            });
            size_field(ui, &mut recipe.width, &mut recipe.height);
            style_field(ui, &mut recipe.style);
        });
        seed_field(ui, seed, controls);
        section(ui, say!(ui, "homework-printing"));
        page_fields(ui, pages);
        ui.checkbox(has_routes, say!(ui, "homework-routes"));
    }
}

pub fn usual_choice(pages: PageSetup) -> HomeworkChoice {
    HomeworkChoice {
        roster: None,
        encoding: None,
        details: TypedDetails::default(),
        is_program: false,
        models: None,
        recipe: Recipe { loops: USUAL_LOOPS, ..Recipe::new(15, 11, Style::Backtracker) },
        count: Questions::USUAL_COUNT,
        seed: fresh_seed(),
        pages,
        has_routes: false,
    }
}

pub fn details_fields(ui: &mut Ui, typed: &mut TypedDetails) {
    let mut is_typing = false;
    for (label, hint, text) in [
        (say!(ui, "homework-name"), say!(ui, "homework-name-hint"), &mut typed.title),
        (say!(ui, "homework-due"), say!(ui, "homework-due-hint"), &mut typed.due),
    ] {
        field(ui, label.clone(), |ui| {
            let line = TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY);
            is_typing = ui.add(line).accessible_name(label).has_focus();
        });
    }
    // A date that is half typed is no mistake yet.
    if !is_typing && let Err(error) = typed_details(typed) {
        problem(ui, &error);
    }
    let label = say!(ui, "homework-instructions");
    let instructions = TextEdit::multiline(&mut typed.instructions)
        .id_salt("instructions")
        .hint_text(&label)
        .desired_rows(2);
    ui.add(instructions.desired_width(f32::INFINITY)).accessible_name(label);
}

pub fn typed_details(typed: &TypedDetails) -> Result<Details, Message> {
    let due = Some(typed.due.trim()).filter(|due| !due.is_empty()).map(str::parse).transpose()?;
    Ok(Details {
        title: typed.title.trim().into(),
        due,
        instructions: typed.instructions.trim().into(),
    })
}

fn list_students(ui: &mut Ui, roster: &Roster) {
    let students = Vec::from_iter(roster.active());
    ui.strong(say!(ui, "homework-students", students = students.len()));
    if let Some(left_out) = roster.left_out_in_words() {
        ui.label(say!(ui, Message::sentence(left_out)));
    }
    ui.spacing_mut().interact_size.y = LIST_ROW;
    let area = ScrollArea::vertical().auto_shrink(false);
    area.show_rows(ui, LIST_ROW, students.len(), |ui, rows| {
        for student in &students[rows] {
            ui.horizontal(|ui| {
                ui.weak(&student.id);
                truncated(ui, &student.name);
            });
        }
    });
}
