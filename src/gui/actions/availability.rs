//! Which actions can be taken now, and which are switched on.

use super::Action;
use crate::gui::command::{Command, Edit, SettingsCommand};
use crate::gui::scene::Scene;

impl Scene<'_> {
    pub fn is_enabled(self, action: Action) -> bool {
        let (index, mazes) = (self.editor.current(), self.editor.document().mazes.len());
        let has_routes = self.analysis.is_some_and(|analysis| analysis.routes.is_some());
        match action {
            Action::Undo => self.editor.can_undo() || self.toolbox.is_busy(),
            Action::Redo => self.editor.can_redo(),
            Action::Cut => self.toolbox.selection.is_some(),
            Action::DeleteMaze => mazes > 1,
            Action::PreviousMaze => index > 0,
            Action::NextMaze => index + 1 < mazes,
            Action::MoveUp => index > 0 || self.editor.has_chosen_several(),
            Action::MoveDown => index + 1 < mazes || self.editor.has_chosen_several(),
            // During a quiz, the order would give the counts away.
            Action::SortLeft | Action::SortRight | Action::SortShortest => {
                mazes > 1 && self.quiz.is_none()
            }
            Action::StopTracing => self.tracing.is_some(),
            Action::CopyAnswer => self.is_fresh && !self.is_hidden(),
            Action::Play
            | Action::StepOn
            | Action::StepBack
            | Action::Rewind
            | Action::ExportAnimation => has_routes && !self.is_hidden(),
            Action::Walk => has_routes,
            Action::Stop => self.playback.position.is_some(),
            Action::Press => self.walk.is_none(),
            _ => true,
        }
    }

    pub fn is_active(self, action: Action) -> bool {
        let (brush, preferences) = (self.toolbox.brush, self.preferences);
        match action.command(self) {
            Command::Edit(Edit::ChooseTool(tool) | Edit::ToggleTool(tool)) => brush.tool == tool,
            Command::Edit(Edit::ChooseInk(ink)) => brush.ink == ink,
            Command::Set(SettingsCommand::ToggleLayer(layer)) => preferences.layer == Some(layer),
            Command::Set(SettingsCommand::ToggleRoute(kind)) => preferences.routes[kind as usize],
            _ => match action {
                Action::BorderLock => brush.locks_border,
                Action::MirrorAcross => brush.mirrors_across,
                Action::MirrorDown => brush.mirrors_down,
                Action::Grid => preferences.grid,
                Action::Rulers => preferences.rulers,
                Action::Unreachable => preferences.shows_unreachable,
                Action::Play => self.playback.is_playing,
                Action::Walk => self.walk.is_some(),
                Action::Quiz => self.quiz.is_some(),
                _ => false,
            },
        }
    }
}
