//! The bar at the bottom: the square under the pointer, the state of the file, and the zoom.

use egui::{Label, RichText, Ui};

use crate::edit::Tool;
use crate::gui::actions::Action;
use crate::gui::mazes::canvas::Canvas;
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, from_left, from_right, truncated};
use crate::language::{Message, message, say};
use crate::maze::Pos;
use crate::solve::RouteKind;

pub fn status_bar(
    ui: &mut Ui,
    scene: Scene,
    canvas: &Canvas,
    saved: Message,
    controls: &mut Controls,
) {
    ui.horizontal(|ui| {
        from_right(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for action in [Action::SidePanel, Action::ListPanel, Action::Present] {
                controls.icon_button(ui, action);
            }
            ui.add_space(12.0);
            controls.icon_button(ui, Action::Fit);
            controls.icon_button(ui, Action::ZoomIn);
            ui.add_sized([46.0, 20.0], Label::new(RichText::new(canvas.view.percent()).small()));
            controls.icon_button(ui, Action::ZoomOut);
            ui.add_space(12.0);
            ui.label(RichText::new(say!(ui, saved)).small().weak());
            from_left(ui, |ui| {
                let pointed = canvas.pointed(scene.toolbox);
                let text = match pointed.filter(|&pos| scene.editor.maze().contains(pos)) {
                    Some(pos) => about_square(ui, scene, pos),
                    None => say!(ui, "status-hint"),
                };
                truncated(ui, RichText::new(text).small().weak());
            });
        });
    });
}

fn about_square(ui: &Ui, scene: Scene, pos: Pos) -> String {
    let (maze, brush) = (scene.editor.maze(), scene.toolbox.brush);
    let visits = scene.survey().map(|survey| survey.visits[maze.index(pos)]).unwrap_or_default();
    let passers = RouteKind::ALL.into_iter().filter(|&kind| visits.by(kind) > 0);
    let passes: Vec<_> = passers
        .map(|kind| message!("status-visits", route = kind.in_sentence(), times = visits.by(kind)))
        .collect();
    let mut parts = vec![if passes.is_empty() {
        say!(ui, pos)
    } else {
        say!(ui, Message::about(pos, Message::series(passes)))
    }];
    let is_painting = !matches!(brush.tool, Tool::Select | Tool::Lock) && !brush.ink.is_marker();
    if is_painting && !maze.get(pos).is_marker() && !scene.toolbox.mask(maze).contains(pos) {
        let is_locked = !brush.reach(maze).contains(pos);
        parts.push(if is_locked {
            say!(ui, "status-border-locked")
        } else {
            say!(ui, "status-masked")
        });
    }
    if let Some(preview) = scene.preview {
        let (button, counts) = (preview.button(), preview.counts);
        parts.push(say!(ui, "status-click-gives", button, counts));
    }
    if let Some(area) = scene.toolbox.selected_area() {
        parts.push(say!(ui, "status-selected", width = area.width(), height = area.height()));
    }
    parts.join("   ·   ")
}
