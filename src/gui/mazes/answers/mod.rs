//! The Answers tab, which marks counts that are typed, pasted or opened.

mod marked;

use std::path::Path;

use egui::{ScrollArea, TextEdit, Ui};
use marked::{MarkedAnswers, is_answered};

use crate::disk::file;
use crate::edit::Stamp;
use crate::gui::actions::Action;
use crate::gui::command::{FileCommand, SideCommand, StudyCommand};
use crate::gui::files::requests::{CheckMode, Purpose};
use crate::gui::jobs::Job;
use crate::gui::scene::Scene;
use crate::gui::shell::check_tab::CheckTab;
use crate::gui::widgets::{Controls, button, choice_field, encoding_field, primary, problem};
use crate::language::{Message, message, say};
use crate::marking::{Marking, Sheet};
use crate::text::{Encoding, Guess, document_text};

/// A text box lays all of its text out whenever any changes.
const MOST_BYTES_EDITED: usize = 1 << 18;

#[derive(Default)]
pub struct AnswersPanel {
    text: String,
    /// The file that the text came from, until it is edited. A judge would see these bytes.
    file: Option<Vec<u8>>,
    guess: Option<Guess>,
    encoding: Option<Encoding>,
    wants_focus: bool,
    is_exact: bool,
    is_for_one: bool,
    job: Job<MarkedAnswers>,
    result: Option<Result<MarkedAnswers, Message>>,
    /// The maze whose mistaken route was last asked for.
    compared: Option<Stamp>,
}

impl CheckTab for AnswersPanel {
    fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        ui.horizontal(|ui| {
            controls.button(ui, Action::Quiz, say!(ui, "answers-quiz"));
            ui.small(say!(ui, "answers-quiz-hint"));
        });
        let options = [(false, message!("answers-for-every-maze")), (true, message!("this-maze"))];
        let names = [say!(ui, "answers-for"), say!(ui, "answers-for-name")];
        choice_field(ui, names, &mut self.is_for_one, &options);
        self.show_text(ui);
        self.show_encoding(ui);
        ui.horizontal(|ui| {
            let mark =
                ui.add_enabled(!self.job.is_running(), primary(ui, say!(ui, "answers-mark")));
            if mark.on_hover_text(say!(ui, "answers-mark-tip")).clicked() {
                self.start(ui.ctx(), scene);
            }
            if button(ui, say!(ui, "action-open"), say!(ui, "answers-open-tip")) {
                controls.send(FileCommand::Pick(Purpose::Check(CheckMode::Answers)));
            }
            ui.checkbox(&mut self.is_exact, say!(ui, "answers-exact"))
                .on_hover_text(say!(ui, "help-check-exact"));
        });
        if let Some(result) = self.job.finished() {
            if let Ok(MarkedAnswers { marking, stamps, .. }) = &result
                && !marking.needs_review()
            {
                let answered =
                    stamps.iter().zip(&marking.marks).filter(|(_, mark)| is_answered(mark));
                controls.send(StudyCommand::Answered(answered.map(|(&stamp, _)| stamp).collect()));
            }
            (self.result, self.compared) = (Some(result), None);
        }
        match &self.result {
            Some(Ok(marked)) if marked.marking.needs_review() => marked.show_doubts(ui),
            Some(Ok(marked)) => {
                if self.compared.replace(scene.editor.stamp()) != Some(scene.editor.stamp()) {
                    marked.compare(scene, controls);
                }
                marked.show(ui, scene, controls);
            }
            Some(Err(error)) => problem(ui, error),
            None => {}
        }
    }

    fn obey(&mut self, command: SideCommand) {
        match command {
            SideCommand::CheckPath(_, path) => self.open(&path),
            SideCommand::AnswerQuiz => self.answer_quiz(),
            _ => {}
        }
    }
}

impl AnswersPanel {
    fn open(&mut self, path: &Path) {
        self.encoding = None;
        let opened = file::load(path).and_then(|bytes| self.read(bytes));
        let refused = |cause| Err(message!("cannot-read", file = file::name(path), cause));
        self.result = opened.err().map(refused);
    }

    fn read(&mut self, bytes: Vec<u8>) -> Result<(), Message> {
        (self.text, self.guess) = document_text(&bytes, self.encoding)?;
        self.file = Some(bytes);
        Ok(())
    }

    fn show_encoding(&mut self, ui: &mut Ui) {
        if let Some(bytes) = &self.file
            && (self.guess.is_some() || self.encoding.is_some())
            && encoding_field(ui, &mut self.encoding, self.guess)
        {
            self.result = self.read(bytes.clone()).err().map(Err);
        }
    }

    /// Gets ready for an answer to the current maze alone.
    fn answer_quiz(&mut self) {
        let is_exact = self.is_exact;
        *self = Self { is_for_one: true, wants_focus: true, is_exact, ..Self::default() };
    }

    fn show_text(&mut self, ui: &mut Ui) {
        if self.text.len() > MOST_BYTES_EDITED {
            ui.horizontal(|ui| {
                ui.weak(say!(ui, "answers-too-long", kilobytes = self.text.len() / 1000));
                if button(ui, say!(ui, "answers-clear"), say!(ui, "answers-clear-tip")) {
                    (self.text, self.file) = (String::new(), None);
                }
            });
            return;
        }
        ScrollArea::vertical().id_salt("answers").max_height(110.0).show(ui, |ui| {
            let field = TextEdit::multiline(&mut self.text)
                .code_editor()
                .lock_focus(false)
                .desired_rows(3)
                .desired_width(f32::INFINITY);
            let response = ui.add(field.hint_text(say!(ui, "answers-hint")));
            if std::mem::take(&mut self.wants_focus) {
                response.request_focus();
            }
            if response.changed() {
                self.file = None;
            }
            response.accessible_name(say!(ui, "answers-name"));
        });
    }

    fn start(&mut self, ctx: &egui::Context, scene: Scene) {
        let (editor, is_exact) = (scene.editor, self.is_exact);
        let bytes = match &self.file {
            Some(bytes) if is_exact => bytes.clone(),
            _ => self.text.clone().into_bytes(),
        };
        let indices = if self.is_for_one {
            editor.current()..editor.current() + 1
        } else {
            0..editor.document().mazes.len()
        };
        let (first, stamps) = (indices.start, editor.stamps()[indices.clone()].to_vec());
        let mazes: Vec<_> =
            editor.document().mazes[indices].iter().map(|entry| entry.maze.clone()).collect();
        self.job = Job::start(ctx, move || {
            let sheet = if is_exact {
                Sheet::exact(&bytes, mazes.len())
            } else {
                Sheet::read(&bytes, mazes.len(), None)
            };
            let marking = Marking::of(&mazes, sheet?);
            let remarks = marking.surplus_lines().take(3).chain(marking.note.clone()).collect();
            Ok(MarkedAnswers { marking, remarks, stamps, first })
        });
    }
}
