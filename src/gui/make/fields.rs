use egui::{DragValue, Ui};

use crate::language::say;
use crate::maze::MAX_SIDE;

pub fn size_fields(ui: &mut Ui, width: &mut usize, height: &mut usize) {
    side_field(ui, say!(ui, "field-width"), width);
    ui.label("×");
    side_field(ui, say!(ui, "field-height"), height);
}

fn side_field(ui: &mut Ui, name: String, side: &mut usize) {
    ui.add(DragValue::new(side).range(3..=MAX_SIDE).speed(0.2))
        .accessible_name(&name)
        .on_hover_text(name);
}
