//! What the window asks of the two workspaces that run programs, which a page lacks.

use egui::{Context, Ui};
use lucide_icons::Icon;

use crate::format::Document;
use crate::gui::command::{StudyCommand, WorkCommand};
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, empty_state, primary};
use crate::language::say;

pub trait Judging {
    /// Fills the window below the menus.
    fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls);

    /// The workspace is given only the commands that are meant for it.
    fn obey(&mut self, _: WorkCommand) {}

    /// Returns whether it has a use of its own for files that were dropped while it is showing.
    fn take_dropped(&mut self, _: Vec<std::path::PathBuf>) -> bool {
        false
    }

    /// Takes in what its job has found. This is called whichever workspace is showing.
    fn poll(&mut self, _: &Context, _: &Document) {}
}

/// Shows this in place of a workspace whose results have the counts of the document's mazes.
pub fn closed_for_quiz(ui: &mut Ui, controls: &mut Controls) {
    let words = [say!(ui, "quiz-is-on"), say!(ui, "quiz-closes-workspace")];
    empty_state(ui, Icon::EyeOff, words, |ui| {
        if ui.add(primary(ui, say!(ui, "quiz-end"))).clicked() {
            controls.send(StudyCommand::ToggleQuiz);
        }
    });
}

/// A page can run no program, and says so.
#[cfg(target_family = "wasm")]
impl Judging for crate::gui::command::Workspace {
    fn show(&mut self, ui: &mut Ui, _: Scene, _: &mut Controls) {
        empty_state(ui, Icon::MonitorDown, [say!(ui, *self), say!(ui, "needs-desktop")], |_| {});
    }
}
