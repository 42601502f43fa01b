//! The Make panel: generating mazes, growing them around words, tuning them and searching for them.

mod designer;
pub mod fields;
mod generator;

mod speller;
mod tuner;

use egui::Ui;

use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, tabs};
use crate::language::message;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum MakeMode {
    #[default]
    Generate,
    Word,
    Tune,
    Design,
}

#[derive(Default)]
pub struct MakePanel {
    pub mode: MakeMode,
    generator: generator::GeneratorTab,
    pub speller: speller::SpellerTab,
    pub tuner: tuner::TunerTab,
    pub designer: designer::DesignerTab,
}

impl MakePanel {
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let modes = [
            (MakeMode::Generate, message!("make-tab-generate")),
            (MakeMode::Word, message!("make-tab-word")),
            (MakeMode::Tune, message!("make-tab-tune")),
            (MakeMode::Design, message!("make-tab-design")),
        ];
        tabs(ui, &mut self.mode, &modes);
        match self.mode {
            MakeMode::Generate => self.generator.show(ui, scene, controls),
            MakeMode::Word => self.speller.show(ui, controls),
            MakeMode::Tune => self.tuner.show(ui, scene, controls),
            MakeMode::Design => self.designer.show(ui, scene, controls),
        }
    }
}
