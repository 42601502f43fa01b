//! Which actions can be taken now, and which are switched on.

use super::Action;
use crate::edit::Tool;
use crate::gui::scene::Scene;
use crate::gui::settings::preferences::FloorLayer;
use crate::maze::Square;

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
        match action {
            Action::Brush => brush.tool == Tool::Brush,
            Action::Eraser => brush.tool == Tool::Eraser,
            Action::Line => brush.tool == Tool::Line,
            Action::Rectangle => brush.tool == Tool::Rectangle,
            Action::FilledRectangle => brush.tool == Tool::FilledRectangle,
            Action::Ellipse => brush.tool == Tool::Ellipse,
            Action::FilledEllipse => brush.tool == Tool::FilledEllipse,
            Action::LockSquares => brush.tool == Tool::Lock,
            Action::BorderLock => brush.locks_border,
            Action::Rulers => preferences.rulers,
            Action::Flips => preferences.layer == Some(FloorLayer::Flips),
            Action::Fill => brush.tool == Tool::Fill,
            Action::Select => brush.tool == Tool::Select,
            Action::MirrorAcross => brush.mirrors_across,
            Action::MirrorDown => brush.mirrors_down,
            Action::Wall => brush.ink == Square::Wall,
            Action::Floor => brush.ink == Square::Floor,
            Action::Start => brush.ink == Square::Start,
            Action::Exit => brush.ink == Square::Exit,
            Action::Grid => preferences.grid,
            Action::LeftRoute => preferences.routes[0],
            Action::RightRoute => preferences.routes[1],
            Action::ShortestRoute => preferences.routes[2],
            Action::Visits => preferences.layer == Some(FloorLayer::Visits),
            Action::StepNumbers => preferences.layer == Some(FloorLayer::StepNumbers),
            Action::Distance => preferences.layer == Some(FloorLayer::Distance),
            Action::Unreachable => preferences.shows_unreachable,
            Action::Play => self.playback.is_playing,
            Action::Walk => self.walk.is_some(),
            Action::Quiz => self.quiz.is_some(),
            _ => false,
        }
    }
}
