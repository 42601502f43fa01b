use std::sync::Arc;

use egui::{DragValue, RichText, ScrollArea, TextEdit, Ui};
use lucide_icons::Icon;

use super::{Reply, buttons};
use crate::edit::Editor;
use crate::gui::command::{Command, PackageChoice, Purpose};
use crate::gui::job::Latest;
use crate::gui::theme::colours;
use crate::gui::widgets::{card, choice, field, remark, section};
use crate::marking::Mistake;
use crate::package::{Coverage, Duplicate, Layout, Settings, duplicates, fill};
use crate::words::counted;

const MOST_DUPLICATES_LISTED: usize = 20;
/// `None` is a lone input with its answers.
const LAYOUTS: [(Option<Layout>, &str); 4] = [
    (None, "One input file and its answers"),
    (Some(Layout::Flat), "Flat: Luogu, Hydro, QingdaoU"),
    (Some(Layout::Kattis), "Kattis: also DOMjudge, Hydro"),
    (Some(Layout::Kattis2025), "Kattis 2025: BAPCtools"),
];

pub struct ExportForm {
    layout: Option<Layout>,
    choice: PackageChoice,
    /// By the document's state.
    coverage: Latest<u64, (Coverage, Vec<Duplicate>)>,
}

impl Default for ExportForm {
    fn default() -> Self {
        let settings = Settings {
            layout: Layout::Flat,
            title: String::new(),
            author: String::new(),
            seconds: 1,
        };
        Self {
            layout: None,
            choice: PackageChoice { settings, uses_suite: false, is_zip: true },
            coverage: Latest::default(),
        }
    }
}

impl ExportForm {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        editor: &Editor,
        commands: &mut Vec<Command>,
    ) -> Reply {
        ui.set_width(720.0);
        ui.heading("Export for a judge");
        ui.columns_const(|[left, right]| {
            left.vertical(|ui| self.show_settings(ui));
            right.vertical(|ui| self.show_coverage(ui, editor, commands));
        });
        buttons(ui, &["Export…"], |_| {
            let package = |layout| PackageChoice {
                settings: Settings { layout, ..self.choice.settings.clone() },
                ..self.choice
            };
            Reply::Chose(Command::Pick(
                self.layout.map(package).map_or(Purpose::ExportJudgeText, Purpose::ExportPackage),
            ))
        })
    }

    fn show_settings(&mut self, ui: &mut Ui) {
        section(ui, "Format");
        for (layout, label) in LAYOUTS {
            ui.radio_value(&mut self.layout, layout, label);
        }
        let Some(layout) = self.layout else { return };
        let PackageChoice { settings, uses_suite, is_zip } = &mut self.choice;
        ui.set_max_width(320.0);
        field(ui, "Mazes", |ui| {
            choice(
                ui,
                "The mazes to export",
                uses_suite,
                &[(false, "This document"), (true, "The built-in suite")],
            )
        });
        field(ui, "As", |ui| {
            choice(ui, "A zip or a folder", is_zip, &[(true, "A zip"), (false, "A folder")])
        });
        if layout != Layout::Flat {
            for (name, text, hint) in [
                ("Title", &mut settings.title, Settings::TITLE),
                ("Author", &mut settings.author, Settings::AUTHOR),
            ] {
                field(ui, name, |ui| {
                    _ = ui
                        .add(
                            TextEdit::singleline(text).hint_text(hint).desired_width(f32::INFINITY),
                        )
                        .accessible_name(name)
                });
            }
            field(ui, "Time", |ui| {
                let limit = ui.add(
                    DragValue::new(&mut settings.seconds).range(1..=3600).speed(0.1).suffix(" s"),
                );
                limit.accessible_name("Time limit").on_hover_text("The time limit");
            });
        }
    }

    fn show_coverage(&mut self, ui: &mut Ui, editor: &Editor, commands: &mut Vec<Command>) {
        let colours = colours(ui);
        section(ui, "How strong are the tests?");
        if self.layout.is_some() && self.choice.uses_suite {
            return remark(
                ui,
                Icon::CircleCheck,
                colours.good,
                "The suite catches every known mistake.",
            );
        }
        self.coverage.request(ui.ctx(), editor.state(), false, || {
            let mazes = editor.document().clone();
            move || {
                (
                    Coverage::of(mazes.grids()),
                    duplicates(mazes.grids()).take(MOST_DUPLICATES_LISTED).collect(),
                )
            }
        });
        let Some((coverage, duplicates)) = self.coverage.get(&editor.state()).map(Arc::as_ref)
        else {
            ui.weak("Checking…");
            return;
        };
        ui.horizontal(|ui| {
            ui.label(format!(
                "They catch {} of {} mistakes.",
                coverage.caught.len(),
                Mistake::ALL.len()
            ));
            if !coverage.is_complete()
                && ui
                    .button("Fill the gaps")
                    .on_hover_text("Adds a few mazes, as one undo step")
                    .clicked()
            {
                commands.push(Command::Append(fill(coverage)));
            }
        });
        card(ui, |ui| {
            ScrollArea::vertical()
                .max_height(250.0)
                .min_scrolled_height(250.0)
                .auto_shrink(false)
                .show(ui, |ui| details(ui, coverage, duplicates, editor))
        });
    }
}

fn details(ui: &mut Ui, coverage: &Coverage, duplicates: &[Duplicate], editor: &Editor) {
    let colours = colours(ui);
    ui.spacing_mut().interact_size.y = 16.0;
    let mut line = |mark, ink, text: String, tooltip: &str| {
        ui.scope(|ui| remark(ui, mark, ink, RichText::new(text).size(13.0)))
            .response
            .on_hover_text(tooltip);
    };
    for &index in &coverage.first_broken {
        let text = format!("{} breaks a rule", editor.document().mazes[index].label(index));
        line(Icon::TriangleAlert, colours.bad, text, "Mend or delete it before exporting");
    }
    for mistake in &coverage.missed {
        line(Icon::X, colours.bad, format!("Misses {}", mistake.id()), mistake.explanation());
    }
    for catch in &coverage.caught {
        line(
            Icon::Check,
            if catch.is_complete { colours.good } else { colours.accent },
            catch.describe(),
            catch.mistake.explanation(),
        );
    }
    let lacks = coverage.lacks();
    if !lacks.is_empty() {
        line(
            Icon::Info,
            colours.accent,
            format!("Lacks {}: {}", counted(lacks.len(), "shape"), lacks.join("; ")),
            "No maze is like this",
        );
    }
    for duplicate in duplicates {
        line(
            Icon::Copy,
            colours.weak,
            duplicate.describe(),
            "A turned copy can still catch a bound that is wrong on one side",
        );
    }
}
