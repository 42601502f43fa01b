//! The buttons that give a class's grades back.

use egui::{Button, Ui};
use lucide_icons::Icon;

use super::graded::Graded;
use crate::gui::command::FileCommand;
use crate::gui::files::requests::{ClassOutput, Export, Purpose};
use crate::gui::widgets::{Controls, icon};
use crate::language::say;

/// From right to left. The pages wait for the explanations, which are most of what they show.
pub fn save_buttons(ui: &mut Ui, graded: &Graded, is_explaining: bool, controls: &mut Controls) {
    let export =
        |output| FileCommand::Pick(Purpose::export(Export::Class(graded.results(), output)));
    let (label, tooltip) = (say!(ui, "save-report"), say!(ui, "save-report-tip"));
    if button(ui, !is_explaining, Icon::ChartColumn, label, tooltip) {
        controls.send(export(ClassOutput::Report));
    }
    let (label, tooltip) = (say!(ui, "save-feedback"), say!(ui, "save-feedback-tip"));
    if button(ui, !is_explaining, Icon::Mail, label, tooltip) {
        controls.send(export(ClassOutput::Feedback));
    }
    let (label, tooltip) = (say!(ui, "save-gradebook"), say!(ui, "save-gradebook-tip"));
    if button(ui, true, Icon::BookCheck, label, tooltip) {
        controls.send(FileCommand::Pick(Purpose::Gradebook(graded.results())));
    }
    let (label, tooltip) = (say!(ui, "save-table"), say!(ui, "save-table-tip"));
    if button(ui, true, Icon::Download, label, tooltip) {
        controls.send(export(ClassOutput::Table));
    }
}

fn button(ui: &mut Ui, is_enabled: bool, mark: Icon, label: String, tooltip: String) -> bool {
    ui.add_enabled(is_enabled, Button::new((icon(mark, 15.0), &label)))
        .accessible_name(label)
        .on_hover_text(tooltip)
        .on_disabled_hover_text(say!(ui, "save-after-grading"))
        .clicked()
}
