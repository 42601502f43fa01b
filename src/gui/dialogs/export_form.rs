use std::sync::Arc;

use egui::{DragValue, RichText, ScrollArea, TextEdit, Ui};
use lucide_icons::Icon;

use super::buttons::{Reply, buttons};
use crate::edit::{Editor, Scope};
use crate::gui::command::{Edit, FileCommand};
use crate::gui::platform::Latest;
use crate::gui::purpose::{Export, PackageChoice, Purpose};
use crate::gui::theme::colours;
use crate::gui::widgets::{Controls, card, choice, field, number, remark, section};
use crate::language::{Audience as _, Fact, Message, message, say};
use crate::marking::Mistake;
use crate::package::{Coverage, Duplicate, Layout, Settings, duplicates, fill};

const MOST_DUPLICATES_LISTED: usize = 20;

/// `None` is a lone input with its answers.
fn layouts() -> [(Option<Layout>, Message); 4] {
    [
        (None, message!("package-one-file")),
        (Some(Layout::Flat), message!("package-flat")),
        (Some(Layout::Kattis), message!("package-kattis")),
        (Some(Layout::Kattis2025), message!("package-kattis-2025")),
    ]
}

pub struct ExportForm {
    layout: Option<Layout>,
    choice: PackageChoice,
    /// By the document's state.
    coverage: Latest<(u64, Scope), (Coverage, Vec<Duplicate>)>,
}

impl ExportForm {
    pub fn new(editor: &Editor) -> Self {
        let scope = if editor.has_chosen_several() { Scope::Chosen } else { Scope::All };
        let settings = Settings {
            layout: Layout::Flat,
            title: String::new(),
            author: String::new(),
            seconds: 1,
        };
        Self {
            layout: None,
            choice: PackageChoice { settings, uses_suite: false, scope, is_zip: true },
            coverage: Latest::default(),
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, editor: &Editor, controls: &mut Controls) -> Reply {
        ui.set_width(720.0);
        ui.heading(say!(ui, "package-title"));
        ui.columns_const(|[left, right]| {
            left.vertical(|ui| self.show_settings(ui, editor));
            right.vertical(|ui| self.show_coverage(ui, editor, controls));
        });
        buttons(ui, &[message!("button-export")], |_| {
            let package = |layout| PackageChoice {
                settings: Settings { layout, ..self.choice.settings.clone() },
                ..self.choice
            };
            let export = self
                .layout
                .map(package)
                .map_or(Export::InputAndAnswers(self.choice.scope), Export::Package);
            Reply::Chose(FileCommand::Pick(Purpose::export(export)).into())
        })
    }

    fn show_settings(&mut self, ui: &mut Ui, editor: &Editor) {
        if editor.has_chosen_several() {
            section(ui, say!(ui, "field-mazes"));
            ui.horizontal(|ui| {
                let chosen = say!(ui, "scope-chosen", mazes = editor.chosen().len());
                ui.radio_value(&mut self.choice.scope, Scope::Chosen, chosen);
                ui.radio_value(&mut self.choice.scope, Scope::All, say!(ui, "scope-all"));
            });
        }
        section(ui, say!(ui, "package-format"));
        for (layout, label) in layouts() {
            ui.radio_value(&mut self.layout, layout, say!(ui, label));
        }
        let Some(layout) = self.layout else { return };
        let PackageChoice { settings, uses_suite, is_zip, .. } = &mut self.choice;
        ui.set_max_width(320.0);
        field(ui, say!(ui, "field-mazes"), |ui| {
            choice(
                ui,
                say!(ui, "package-mazes-name"),
                uses_suite,
                &[(false, message!("this-document")), (true, message!("package-suite"))],
            )
        });
        field(ui, say!(ui, "package-as"), |ui| {
            choice(
                ui,
                say!(ui, "package-as-name"),
                is_zip,
                &[(true, message!("package-zip")), (false, message!("package-folder"))],
            )
        });
        if layout != Layout::Flat {
            for (name, text, hint) in [
                (say!(ui, "package-problem-title"), &mut settings.title, Settings::TITLE),
                (say!(ui, "package-author"), &mut settings.author, Settings::AUTHOR),
            ] {
                field(ui, name.clone(), |ui| {
                    _ = ui
                        .add(
                            TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY),
                        )
                        .accessible_name(name)
                });
            }
            field(ui, say!(ui, "field-time"), |ui| {
                let limit = number(
                    ui,
                    DragValue::new(&mut settings.seconds)
                        .range(1..=3600)
                        .speed(0.1)
                        .suffix(say!(ui, "field-seconds-unit")),
                );
                limit
                    .accessible_name(say!(ui, "package-time-limit"))
                    .on_hover_text(say!(ui, "package-time-limit"));
            });
        }
    }

    fn show_coverage(&mut self, ui: &mut Ui, editor: &Editor, controls: &mut Controls) {
        let colours = colours(ui);
        section(ui, say!(ui, "strength-title"));
        if self.layout.is_some() && self.choice.uses_suite {
            return remark(ui, Icon::CircleCheck, colours.good, say!(ui, "strength-suite"));
        }
        let (scope, key) = (self.choice.scope, (editor.state(), self.choice.scope));
        let requested = self.coverage.request(ui.ctx(), key, false, || {
            let mazes = editor.copy_of(scope);
            move || {
                (
                    Coverage::of(mazes.grids()),
                    duplicates(mazes.grids()).take(MOST_DUPLICATES_LISTED).collect(),
                )
            }
        });
        controls.or_report(requested);
        let Some((coverage, duplicates)) = self.coverage.get(&key).map(Arc::as_ref) else {
            ui.weak(say!(ui, "strength-working"));
            return;
        };
        ui.horizontal(|ui| {
            ui.label(say!(
                ui,
                "strength-tally",
                caught = coverage.caught.len(),
                all = Mistake::ALL.len()
            ));
            if !coverage.is_complete()
                && scope == Scope::All
                && ui
                    .button(say!(ui, "strength-fill"))
                    .on_hover_text(say!(ui, "strength-fill-tip"))
                    .clicked()
            {
                controls.send(Edit::Append(fill(coverage, ui.language())));
            }
        });
        card(ui, |ui| {
            ScrollArea::vertical()
                .max_height(250.0)
                .min_scrolled_height(250.0)
                .auto_shrink(false)
                .show(ui, |ui| details(ui, coverage, duplicates, editor, scope))
        });
    }
}

fn details(
    ui: &mut Ui,
    coverage: &Coverage,
    duplicates: &[Duplicate],
    editor: &Editor,
    scope: Scope,
) {
    let colours = colours(ui);
    ui.spacing_mut().interact_size.y = 16.0;
    let mut line = |mark, ink, text: Message, tooltip: Message| {
        let (text, tooltip) = (say!(ui, text), say!(ui, tooltip));
        ui.scope(|ui| remark(ui, mark, ink, RichText::new(text).size(13.0)))
            .response
            .on_hover_text(tooltip);
    };
    for &place in &coverage.first_broken {
        let index = if scope == Scope::All { place } else { editor.chosen()[place] };
        let text = message!("strength-broken", maze = editor.document().mazes[index].label(index));
        line(Icon::TriangleAlert, colours.bad, text, message!("strength-broken-tip"));
    }
    for mistake in &coverage.missed {
        line(Icon::X, colours.bad, message!("strength-missed", mistake), mistake.explanation());
    }
    for catch in &coverage.caught {
        line(
            Icon::Check,
            if catch.is_complete { colours.good } else { colours.accent },
            catch.worded(catch.mistake),
            catch.mistake.explanation(),
        );
    }
    let lacks = coverage.lacks();
    if !lacks.is_empty() {
        line(
            Icon::Info,
            colours.accent,
            message!("strength-lacks", shapes = Message::clauses(lacks)),
            message!("strength-lacks-tip"),
        );
    }
    for duplicate in duplicates {
        line(Icon::Copy, colours.weak, duplicate.message(), message!("strength-duplicate-tip"));
    }
}
