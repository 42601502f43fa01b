//! The Make panel: generating mazes, growing them around words, tuning them and searching for them.

mod designer;
pub mod fields;
mod generator;

mod speller;
mod tuner;

use egui::Ui;

use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, labelled, tabs};
use crate::language::facts;

facts! {
    #[derive(Clone, Copy, Default, PartialEq)]
    pub enum MakeMode {
        #[default]
        Generate => "make-tab-generate",
        Word => "make-tab-word",
        Tune => "make-tab-tune",
        Design => "make-tab-design",
    }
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
        let modes = [MakeMode::Generate, MakeMode::Word, MakeMode::Tune, MakeMode::Design];
        tabs(ui, &mut self.mode, &modes.map(labelled));
        match self.mode {
            MakeMode::Generate => self.generator.show(ui, scene, controls),
            MakeMode::Word => self.speller.show(ui, controls),
            MakeMode::Tune => self.tuner.show(ui, scene, controls),
            MakeMode::Design => self.designer.show(ui, scene, controls),
        }
    }
}
