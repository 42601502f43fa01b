//! The Check panel: answers, a program, or a whole class.

mod answers;
mod class;
mod findings;
mod listing;
mod marked;
mod pasted;
mod program;
mod source;
mod syntax;

mod trial;

use std::path::PathBuf;

use egui::Ui;

use super::purpose::{CheckMode, ClassFile};
use super::scene::Scene;
use super::widgets::{Controls, tabs};
use crate::language::message;

#[derive(Default)]
pub struct CheckPanel {
    pub mode: CheckMode,
    answers: answers::AnswersPanel,
    pub program: program::ProgramPanel,
    pub class: class::ClassPanel,
}

impl CheckPanel {
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        tabs(
            ui,
            &mut self.mode,
            &[
                (CheckMode::Answers, message!("check-tab-answers")),
                (CheckMode::Program, message!("check-tab-program")),
                (CheckMode::Class, message!("check-tab-class")),
            ],
        );
        match self.mode {
            CheckMode::Answers => self.answers.show(ui, scene, controls),
            CheckMode::Program => self.program.show(ui, scene, controls),
            CheckMode::Class => self.class.show(ui, scene, controls),
        }
    }

    pub fn fills_middle(&self) -> bool {
        match self.mode {
            CheckMode::Answers => false,
            CheckMode::Program => self.program.fills_middle(),
            CheckMode::Class => self.class.is_reviewing(),
        }
    }

    pub fn answer_quiz(&mut self) {
        self.mode = CheckMode::Answers;
        self.answers.answer_quiz();
    }

    /// Takes a file or folder that the user chose for `mode`.
    pub fn choose(&mut self, mode: CheckMode, path: PathBuf) {
        self.mode = mode;
        match mode {
            CheckMode::Answers => self.answers.open(&path),
            CheckMode::Program => self.program.choose(path),
            CheckMode::Class => self.class.choose(ClassFile::Download, path),
        }
    }
}
