use super::{Reply, buttons};
use crate::gui::command::Command;

/// Something to tell or ask. It can always be dismissed.
pub struct Question {
    title: String,
    text: String,
    labels: Vec<String>,
    commands: Vec<Command>,
}

impl Question {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into(), labels: Vec::new(), commands: Vec::new() }
    }

    /// The first choice is the one that Enter takes.
    pub fn choice(mut self, label: impl Into<String>, command: Command) -> Self {
        self.labels.push(label.into());
        self.commands.push(command);
        self
    }

    pub(super) fn show(&self, ui: &mut egui::Ui) -> Reply {
        ui.set_width(460.0);
        ui.heading(&self.title);
        ui.add_space(4.0);
        ui.add(egui::Label::new(&self.text).selectable(true));
        let labels: Vec<_> = self.labels.iter().map(String::as_str).collect();
        buttons(ui, &labels, |index| Reply::Chose(self.commands[index].clone()))
    }
}
