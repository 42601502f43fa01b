//! The bar of tools and inks, below the menus.

use egui::{Button, DragValue, Ui, vec2};

use crate::edit;
use crate::gui::actions::Action::{self, *};
use crate::gui::command::Edit;
use crate::gui::mazes::canvas::paint_swatch;
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, dimensions, number};
use crate::language::say;
use crate::maze::Square;

const TOOLS: [Action; 9] =
    [Brush, Eraser, Line, Rectangle, FilledRectangle, Ellipse, FilledEllipse, Fill, Select];

/// In a narrower window the inks show only as swatches.
const WIDTH_WITH_NAMES: f32 = 1060.0;

pub fn tool_bar(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    let names_inks = ui.available_width() >= WIDTH_WITH_NAMES;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        group(ui, controls, &[Open, Save]);
        group(ui, controls, &[Undo, Redo]);
        group(ui, controls, &TOOLS);
        brush_size(ui, scene.toolbox.brush.size, controls);
        divider(ui);
        let inks = [Square::Wall, Square::Floor, Square::Start, Square::Exit];
        for (action, ink) in [Wall, Floor, Start, Exit].into_iter().zip(inks) {
            ink_button(ui, controls, action, ink, names_inks);
        }
        divider(ui);
        group(ui, controls, &[BorderLock, MirrorAcross, MirrorDown]);
        let maze = scene.editor.maze();
        controls.button(ui, Resize, dimensions(maze.area()));
    });
}

fn brush_size(ui: &mut Ui, mut size: usize, controls: &mut Controls) {
    let field = DragValue::new(&mut size).range(edit::Brush::SIZES).speed(0.05);
    let response = number(ui, field).accessible_name(say!(ui, "brush-size"));
    if response.on_hover_text(say!(ui, "brush-size-tip")).changed() {
        controls.send(Edit::SetBrushSize(size));
    }
}

fn divider(ui: &mut Ui) {
    ui.add(egui::Separator::default().spacing(14.0).shrink(4.0));
}

fn group(ui: &mut Ui, controls: &mut Controls, actions: &[Action]) {
    actions.iter().for_each(|&action| controls.icon_button(ui, action));
    divider(ui);
}

fn ink_button(ui: &mut Ui, controls: &mut Controls, action: Action, ink: Square, is_named: bool) {
    let swatch = egui::Atom::custom(egui::IdSalt::new(ink), vec2(18.0, 18.0));
    let is_active = controls.active.contains(&action);
    let button = if is_named {
        Button::selectable(is_active, (swatch, action.label(ui.ctx())))
    } else {
        Button::selectable(is_active, swatch)
    };
    let response = controls.add(ui, action, button.min_size(vec2(0.0, 28.0)));
    let centre = response.rect.left_center() + vec2(ui.spacing().button_padding.x + 8.0, 0.0);
    paint_swatch(ui, centre, 18.0, ink);
    response.on_hover_text(action.tooltip(ui.ctx()));
}
