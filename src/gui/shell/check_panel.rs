//! The Check panel: answers, a program, or a whole class.

use std::path::PathBuf;

use egui::Ui;

use crate::format::Document;
use crate::gui::class::ClassPanel;
use crate::gui::files::requests::{CheckMode, ClassFile};
use crate::gui::mazes::answers::AnswersPanel;
use crate::gui::platform::IS_BROWSER;
use crate::gui::program::ProgramPanel;
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, needs_desktop, tabs};
use crate::language::message;
use crate::syntax::Code;

#[derive(Default)]
pub struct CheckPanel {
    pub mode: CheckMode,
    answers: AnswersPanel,
    pub program: ProgramPanel,
    pub class: ClassPanel,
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
            _ if IS_BROWSER => needs_desktop(ui),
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

    /// A program is tested again, and a class is graded, whatever is showing.
    pub fn keep_testing(&mut self, ctx: &egui::Context, document: &Document) {
        if !IS_BROWSER {
            self.program.keep_testing(ctx, document);
            self.class.keep_grading(ctx);
        }
    }

    /// Whether pasted text is meant as a program, and not for the maze.
    pub fn takes_as_code(&self, text: &str) -> bool {
        !IS_BROWSER
            && self.mode == CheckMode::Program
            && (self.program.shows_code_box() || Code::recognise(text).is_some())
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
            _ if IS_BROWSER => {}
            CheckMode::Program => self.program.choose(path),
            CheckMode::Class => self.class.choose(ClassFile::Download, path),
        }
    }
}
