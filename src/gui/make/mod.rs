//! The Make panel: generating mazes, and searching for them.

mod designer;
mod generator;
mod plot;

use egui::{DragValue, Ui};

pub use designer::Found;

use super::scene::Scene;
use super::widgets::{Controls, tabs};
use crate::language::{message, say};
use crate::maze::MAX_SIDE;

#[derive(Clone, Copy, Default, PartialEq)]
enum Mode {
    #[default]
    Generate,
    Design,
}

#[derive(Default)]
pub struct MakePanel {
    mode: Mode,
    generator: generator::Generator,
    pub designer: designer::Designer,
}

impl MakePanel {
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        tabs(
            ui,
            &mut self.mode,
            &[
                (Mode::Generate, message!("make-tab-generate")),
                (Mode::Design, message!("make-tab-design")),
            ],
        );
        match self.mode {
            Mode::Generate => self.generator.show(ui, scene, controls),
            Mode::Design => self.designer.show(ui, scene),
        }
    }
}

fn size_fields(ui: &mut Ui, width: &mut usize, height: &mut usize) {
    side_field(ui, say!(ui, "field-width"), width);
    ui.label("×");
    side_field(ui, say!(ui, "field-height"), height);
}

fn side_field(ui: &mut Ui, name: String, side: &mut usize) {
    ui.add(DragValue::new(side).range(3..=MAX_SIDE).speed(0.2))
        .accessible_name(&name)
        .on_hover_text(name);
}
