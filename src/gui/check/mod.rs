//! The Check panel: answers, a program, or a whole class.

mod answers;
mod class;
mod findings;
mod program;
mod table;
mod work;

use std::path::PathBuf;

use egui::Ui;

use super::scene::Scene;
use super::widgets::{Controls, tabs};
use crate::language::message;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Answers,
    Program,
    Class,
}

#[derive(Default)]
pub struct CheckPanel {
    pub mode: Mode,
    answers: answers::AnswersPanel,
    program: program::ProgramPanel,
    pub class: class::ClassPanel,
}

impl CheckPanel {
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        tabs(
            ui,
            &mut self.mode,
            &[
                (Mode::Answers, message!("check-tab-answers")),
                (Mode::Program, message!("check-tab-program")),
                (Mode::Class, message!("check-tab-class")),
            ],
        );
        match self.mode {
            Mode::Answers => self.answers.show(ui, scene, controls),
            Mode::Program => self.program.show(ui, scene, controls),
            Mode::Class => self.class.show(ui, scene, controls),
        }
    }

    /// Takes a file or folder that the user chose for `mode`.
    pub fn choose(&mut self, mode: Mode, path: PathBuf) {
        self.mode = mode;
        match mode {
            Mode::Answers => self.answers.open(&path),
            Mode::Program => self.program.choose(path),
            Mode::Class => self.class.folder = Some(path),
        }
    }
}
