//! The Make panel: generating mazes, and searching for them.

mod designer;
mod fields;
mod generator;
mod plot;

use egui::Ui;

use super::scene::Scene;
use super::widgets::{Controls, tabs};
use crate::language::message;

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
            Mode::Design => self.designer.show(ui, scene, controls),
        }
    }
}
