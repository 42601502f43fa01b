use super::{Reply, buttons};
use crate::gui::command::Command;
use crate::language::{Message, say};

/// Something to tell or ask. It can always be dismissed.
pub struct Question {
    title: Message,
    text: Message,
    labels: Vec<Message>,
    commands: Vec<Command>,
}

impl Question {
    pub fn new(title: Message, text: Message) -> Self {
        Self { title, text, labels: Vec::new(), commands: Vec::new() }
    }

    /// The first choice is the one that Enter takes.
    pub fn choice(mut self, label: Message, command: Command) -> Self {
        self.labels.push(label);
        self.commands.push(command);
        self
    }

    pub(super) fn show(&self, ui: &mut egui::Ui) -> Reply {
        ui.set_width(460.0);
        ui.heading(say!(ui, self.title));
        ui.add_space(4.0);
        ui.add(egui::Label::new(say!(ui, self.text)).selectable(true));

        buttons(ui, &self.labels, |index| Reply::Chose(self.commands[index].clone()))
    }
}
