//! The Make panel, with a form for each thing that a designer may want.

mod designer;
pub mod fields;
mod generator;
mod grower;
mod mode;
mod preview;
mod subject;
mod tuner;

use std::sync::Arc;

use egui::Ui;

use super::analysis::Proposal;
use crate::edit::Tool;
use crate::gui::command::Command;
use crate::gui::scene::Scene;
use crate::gui::widgets::Controls;
use crate::language::Language;
use crate::picture::Logo;

pub use mode::MakeMode;

#[derive(Default)]
pub struct MakePanel {
    pub mode: MakeMode,
    generator: generator::GeneratorForm,
    grower: grower::GrowerForm,
    tuner: tuner::TunerTab,
    designer: designer::DesignerTab,
}

impl MakePanel {
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        ui.spacing_mut().item_spacing.y = 4.0;
        self.mode.show_choice(ui, controls);
        match self.mode {
            MakeMode::Plain | MakeMode::Shape | MakeMode::Word | MakeMode::Hidden => {
                self.generator.show(ui, self.mode, scene, controls)
            }
            MakeMode::Fill | MakeMode::Route => self.grower.show(ui, self.mode, scene, controls),
            MakeMode::Tune => self.tuner.show(ui, scene, controls),
            MakeMode::Longest => self.designer.show(ui, scene, controls),
        }
    }

    pub fn use_picture(&mut self, name: String, logo: Arc<Logo>) {
        if !self.mode.takes_picture() {
            self.mode = MakeMode::Shape;
        }
        self.generator.subject.use_picture(name, logo);
    }

    /// The maze to show on the canvas in place of the current one.
    pub fn proposal(&self, scene: Scene) -> Option<Arc<Proposal>> {
        match self.mode {
            MakeMode::Tune => self.tuner.proposal(scene.editor.stamp()),
            mode if mode.grows() && scene.toolbox.brush.tool == Tool::Grow => {
                self.grower.proposal(scene.editor.stamp())
            }
            _ => None,
        }
    }

    /// Takes in the mazes that have just been made, whichever panel is showing.
    pub fn poll(&mut self, language: Language) -> Vec<Command> {
        let mut effects = self.generator.poll();
        effects.extend(self.designer.poll(language));
        effects
    }
}
