use egui::{Button, Ui, vec2};

use crate::gui::action::Action::{self, *};
use crate::gui::canvas::paint_swatch;
use crate::gui::scene::Scene;
use crate::gui::widgets::Controls;
use crate::maze::Square;

pub fn tool_bar(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        group(ui, controls, &[Open, Save]);
        group(ui, controls, &[Undo, Redo]);
        group(ui, controls, &[Brush, Eraser, Line, Rectangle, FilledRectangle, Fill, Select]);
        for (action, ink) in [
            (Wall, Square::Wall),
            (Floor, Square::Floor),
            (Start, Square::Start),
            (Exit, Square::Exit),
        ] {
            ink_button(ui, controls, action, ink);
        }
        divider(ui);
        group(ui, controls, &[MirrorAcross, MirrorDown]);
        let maze = scene.editor.maze();
        controls.button(ui, Resize, format!("{} × {}", maze.width(), maze.height()));
    });
}

fn divider(ui: &mut Ui) {
    ui.add(egui::Separator::default().spacing(14.0).shrink(4.0));
}

fn group(ui: &mut Ui, controls: &mut Controls, actions: &[Action]) {
    actions.iter().for_each(|&action| controls.icon_button(ui, action));
    divider(ui);
}

fn ink_button(ui: &mut Ui, controls: &mut Controls, action: Action, ink: Square) {
    let swatch = egui::Atom::custom(egui::IdSalt::new(ink), vec2(18.0, 18.0));
    let button =
        Button::selectable(controls.active.contains(&action), (swatch, action.label(ui.ctx())));
    let response = controls.add(ui, action, button.min_size(vec2(0.0, 28.0)));
    let centre = response.rect.left_center() + vec2(ui.spacing().button_padding.x + 8.0, 0.0);
    paint_swatch(ui, centre, 18.0, ink);
    response.on_hover_text(action.tooltip(ui.ctx()));
}
