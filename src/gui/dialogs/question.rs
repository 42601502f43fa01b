use super::buttons::{Reply, buttons};
use crate::gui::command::Question;
use crate::language::say;

pub(super) fn show(ui: &mut egui::Ui, question: &Question) -> Reply {
    ui.set_width(460.0);
    ui.heading(say!(ui, question.title));
    ui.add_space(4.0);
    ui.add(egui::Label::new(say!(ui, question.text)).selectable(true));
    let labels: Vec<_> = question.choices.iter().map(|(label, _)| label.clone()).collect();
    buttons(ui, &labels, |index| Reply::Chose(question.choices[index].1.clone()))
}
