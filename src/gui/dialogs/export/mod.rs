//! The Export dialog: which judge, what it will get, and how good that is.

mod preview;
mod strength;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Align, DragValue, Label, Layout, ScrollArea, TextEdit, Ui, vec2};
use preview::StatementPreview;
use strength::StrengthView;

use super::buttons::{Reply, buttons, close_button};
use crate::edit::examples::are_the_examples;
use crate::edit::{Editor, Scope};
use crate::format::JudgeSettings;
use crate::gui::command::{Edit, FileCommand};
use crate::gui::files::requests::{Export, PackageChoice};
use crate::gui::jobs::Latest;
use crate::gui::widgets::{
    Controls, bold_text, card, choice, field, fit_width, is_narrow, number, problem, section, tabs,
};
use crate::language::{Message, message, say};
use crate::package::{OnlineJudge, Package, PackageSettings, Problem};

#[cfg(not(target_family = "wasm"))]
use crate::gui::program::solutions::Solutions;

const SETTINGS_WIDTH: f32 = 290.0;
const PAGE_WIDTH: f32 = 570.0;
const PAGE_HEIGHT: f32 = 370.0;
const STORY_HEIGHT: f32 = 130.0;

#[derive(Clone, Copy, PartialEq)]
enum ExportTab {
    Strength,
    Statement,
    Subtasks,
    Solutions,
    Upload,
}

/// The document's state, and what was chosen.
type PackageKey = (u64, PackageChoice);

pub struct ExportForm {
    /// `None` stands for plain judge input, with its answers.
    judge: Option<OnlineJudge>,
    choice: PackageChoice,
    was_for_examples: bool,
    package: Latest<PackageKey, Result<Arc<Package>, Message>>,
    page: ExportTab,
    strength: StrengthView,
    statement: StatementPreview,
    #[cfg(not(target_family = "wasm"))]
    solutions: Solutions,
}

impl Default for ExportForm {
    fn default() -> Self {
        let judge = OnlineJudge::Hydro;
        let settings = PackageSettings { format: judge.format(), judge: JudgeSettings::default() };
        Self {
            judge: None,
            choice: PackageChoice {
                judge,
                settings,
                uses_suite: false,
                scope: Scope::All,
                is_folder: false,
            },
            was_for_examples: false,
            package: Latest::default(),
            page: ExportTab::Strength,
            strength: StrengthView::default(),
            statement: StatementPreview::default(),
            #[cfg(not(target_family = "wasm"))]
            solutions: Solutions::default(),
        }
    }
}

impl ExportForm {
    /// The user's choices stay as they were left. `solution` is one that the user has just picked.
    pub fn reopen(&mut self, editor: &Editor, solution: Option<PathBuf>) {
        self.choice.settings.judge = editor.document().judge.clone();
        // Other mazes may have been chosen since.
        self.package = Latest::default();
        self.strength = StrengthView::default();
        // Someone who has made no mazes yet wants the suite, and one example breaks a rule.
        let is_for_examples = are_the_examples(editor.document());
        if is_for_examples != self.was_for_examples {
            self.choice.uses_suite = is_for_examples;
            self.was_for_examples = is_for_examples;
        }
        if solution.is_none() {
            self.choice.scope = if editor.has_chosen_several() || is_for_examples {
                Scope::Chosen
            } else {
                Scope::All
            };
        }
        #[cfg(not(target_family = "wasm"))]
        self.solutions.reopen(solution);
    }

    pub(super) fn show(&mut self, ui: &mut Ui, editor: &Editor, controls: &mut Controls) -> Reply {
        fit_width(ui, SETTINGS_WIDTH + PAGE_WIDTH + 24.0);
        ui.heading(say!(ui, "package-title"));
        let is_narrow = is_narrow(ui.ctx());
        let layout = if is_narrow {
            Layout::top_down(Align::Min)
        } else {
            Layout::left_to_right(Align::Min)
        };
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 0.0), layout, |ui| {
            ui.vertical(|ui| {
                ui.set_width(if is_narrow { ui.available_width() } else { SETTINGS_WIDTH });
                let before = self.choice.settings.judge.clone();
                self.show_settings(ui, editor);
                if self.choice.settings.judge != before {
                    controls.send(Edit::SetJudgeSettings(self.choice.settings.judge.clone()));
                }
            });
            ui.add_space(8.0);
            ui.vertical(|ui| {
                ui.add_space(8.0);
                self.show_pages(ui, editor, controls);
            });
        });
        let refusal = match (self.judge, self.package.last()) {
            (Some(_), Some((_, package))) => package.as_ref().as_ref().err(),
            _ => None,
        };
        if let Some(refusal) = refusal {
            problem(ui, refusal);
            return close_button(ui);
        }
        buttons(ui, &[message!("button-export")], |_| {
            let export = match self.judge {
                Some(_) => Export::Package(self.choice.clone()),
                None => Export::InputAndAnswers(self.choice.scope),
            };
            Reply::Chose(FileCommand::export(export).into())
        })
    }

    fn show_settings(&mut self, ui: &mut Ui, editor: &Editor) {
        section(ui, say!(ui, "package-judge"));
        let mut judges = vec![(None, message!("package-one-file"))];
        judges.extend(OnlineJudge::all().map(|judge| (Some(judge), Message::from(judge))));
        ui.spacing_mut().combo_width = ui.available_width();
        choice(ui, say!(ui, "package-judge-name"), &mut self.judge, &judges);
        if let Some(judge) = self.judge
            && judge != self.choice.judge
        {
            self.choice.judge = judge;
            self.choice.settings.format = judge.format();
            self.choice.is_folder = judge.takes_a_folder();
        }
        if self.judge.is_some() {
            self.show_package_fields(ui);
        }
        let has_choice = editor.has_chosen_several() || self.choice.scope == Scope::Chosen;
        if has_choice && !self.uses_suite() {
            ui.horizontal_wrapped(|ui| {
                let chosen = say!(ui, "scope-chosen", mazes = editor.chosen().len());
                ui.radio_value(&mut self.choice.scope, Scope::Chosen, chosen);
                ui.radio_value(&mut self.choice.scope, Scope::All, say!(ui, "scope-all"));
            });
        }
        if self.has_statement() {
            self.show_statement_fields(ui);
        }
    }

    fn uses_suite(&self) -> bool {
        self.judge.is_some() && self.choice.uses_suite
    }

    fn has_statement(&self) -> bool {
        self.judge.is_some_and(|judge| judge.format().has_statement())
    }

    fn show_package_fields(&mut self, ui: &mut Ui) {
        let PackageChoice { judge, settings, uses_suite, is_folder, .. } = &mut self.choice;
        if *judge == OnlineJudge::Other {
            field(ui, say!(ui, "package-as"), |ui| {
                let options =
                    [(false, message!("package-zip")), (true, message!("package-folder"))];
                choice(ui, say!(ui, "package-as-name"), is_folder, &options);
            });
        }
        field(ui, say!(ui, "field-time"), |ui| {
            let mut seconds = settings.seconds();
            let limit = DragValue::new(&mut seconds).range(1..=JudgeSettings::MOST_SECONDS);
            number(ui, limit.speed(0.1).suffix(say!(ui, "field-seconds-unit")))
                .accessible_name(say!(ui, "package-time-limit"))
                .on_hover_text(say!(ui, "package-time-limit"));
            if seconds != settings.seconds() {
                settings.judge.seconds = Some(seconds);
            }
        });
        field(ui, say!(ui, "field-mazes"), |ui| {
            let options = [(false, message!("this-document")), (true, message!("package-suite"))];
            choice(ui, say!(ui, "package-mazes-name"), uses_suite, &options);
        });
    }

    fn show_statement_fields(&mut self, ui: &mut Ui) {
        let JudgeSettings { title, author, story, .. } = &mut self.choice.settings.judge;
        for (name, text, hint) in [
            (say!(ui, "package-problem-title"), title, Problem::USUAL_TITLE),
            (say!(ui, "package-author"), author, PackageSettings::AUTHOR),
        ] {
            field(ui, name.clone(), |ui| {
                let line = TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY);
                ui.add(line).accessible_name(name);
            });
        }
        section(ui, say!(ui, "package-story"));
        ScrollArea::vertical()
            .id_salt("story")
            .max_height(STORY_HEIGHT)
            .min_scrolled_height(STORY_HEIGHT)
            .show(ui, |ui| {
                let text = TextEdit::multiline(story).hint_text(say!(ui, "package-story-hint"));
                let response = ui.add(text.desired_rows(6).desired_width(f32::INFINITY));
                if response.accessible_name(say!(ui, "package-story-name")).changed() {
                    self.page = ExportTab::Statement;
                }
            });
    }

    /// The package for the choices as they are, or were a moment ago.
    fn latest_package(
        &mut self,
        ui: &Ui,
        editor: &Editor,
        controls: &mut Controls,
    ) -> Option<(PackageKey, Arc<Package>)> {
        self.judge?;
        let choice = &self.choice;
        let key = (editor.state(), choice.clone());
        controls.or_report(self.package.request(ui.ctx(), key, false, || {
            let (choice, document) = (choice.clone(), editor.copy_of(choice.scope));
            move || choice.package(&document).map(Arc::new)
        }));
        let (request, package) = self.package.last()?;
        Some((request.clone(), Arc::clone(package.as_ref().as_ref().ok()?)))
    }

    fn pages(&self) -> Vec<(ExportTab, Message)> {
        let mut pages = vec![(ExportTab::Strength, message!("package-page-strength"))];
        if self.has_statement() {
            pages.push((ExportTab::Statement, message!("package-page-statement")));
        }
        if self.judge.is_some() {
            pages.push((ExportTab::Subtasks, message!("package-page-subtasks")));
            pages.push((ExportTab::Solutions, message!("package-page-solutions")));
            pages.push((ExportTab::Upload, message!("package-page-upload")));
        }
        pages
    }

    fn show_pages(&mut self, ui: &mut Ui, editor: &Editor, controls: &mut Controls) {
        let (package, pages) = (self.latest_package(ui, editor, controls), self.pages());
        if pages.iter().all(|(page, _)| *page != self.page) {
            self.page = ExportTab::Strength;
        }
        match &pages[..] {
            [(_, title)] => _ = ui.label(bold_text(say!(ui, title), 12.5).weak()),
            _ => tabs(ui, &mut self.page, &pages),
        }
        let area = ScrollArea::vertical().id_salt(self.page as u8).auto_shrink(false);
        card(ui, |ui| {
            area.max_height(PAGE_HEIGHT).min_scrolled_height(PAGE_HEIGHT).show(ui, |ui| {
                match (self.page, package) {
                    (ExportTab::Strength, _) if self.uses_suite() => strength::show_suite(ui),
                    (ExportTab::Strength, _) => {
                        self.strength.show(ui, editor, &mut self.choice.scope, controls)
                    }
                    (ExportTab::Upload, _) => {
                        let steps = self.choice.judge.upload_steps(self.choice.settings.seconds());
                        ui.add(Label::new(say!(ui, steps)).selectable(true));
                    }
                    #[cfg(target_family = "wasm")]
                    (ExportTab::Solutions, _) => crate::gui::widgets::needs_desktop(ui),
                    (_, None) if self.package.is_running() => {
                        _ = ui.weak(say!(ui, "strength-working"))
                    }
                    (_, None) => {}
                    (ExportTab::Statement, Some((_, package))) => self.statement.show(ui, &package),
                    (ExportTab::Subtasks, Some((_, package))) => {
                        preview::show_subtasks(ui, &package.problem)
                    }
                    #[cfg(not(target_family = "wasm"))]
                    (ExportTab::Solutions, Some(((state, choice), package))) => {
                        self.solutions.show(ui, state, &choice, package, controls);
                    }
                }
            });
        });
    }
}
