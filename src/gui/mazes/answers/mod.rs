//! The Answers tab, which marks counts that are typed, pasted or opened.

mod marked;

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;

use egui::{Align, Context, Key, Response, ScrollArea, TextEdit, Ui};
use marked::MarkedAnswers;

use super::analysis::is_quick;
use crate::disk::file;
use crate::edit::{Editor, Stamp};
use crate::gui::actions::Action;
use crate::gui::command::{Command, FileCommand, SettingsCommand, StudyCommand};
use crate::gui::files::requests::Purpose;
use crate::gui::jobs::Job;
use crate::gui::scene::Scene;
use crate::gui::widgets::{
    Controls, button, choice_field, encoding_field, is_narrow, primary, problem,
};
use crate::language::{Message, message, say};
use crate::marking::{Marking, Sheet};
use crate::text::{Encoding, Guess, document_text};

/// A text box lays all of its text out whenever any changes.
const MOST_BYTES_EDITED: usize = 1 << 18;
/// Longer answers were not typed, and are not kept for the next start.
const MOST_BYTES_KEPT: usize = 4000;

/// The answers to one maze or to the whole document, with their marks.
#[derive(Default)]
struct Paper {
    text: String,
    /// The file that the text came from, until it is edited. A judge would see these bytes.
    file: Option<Vec<u8>>,
    guess: Option<Guess>,
    encoding: Option<Encoding>,
    job: Job<MarkedAnswers>,
    result: Option<Result<MarkedAnswers, Message>>,
}

#[derive(Default)]
pub struct AnswersPanel {
    /// Each maze has a paper under its id, so that no answer is marked against another maze.
    /// The paper for every maze is under `None`.
    papers: HashMap<Option<u64>, Paper>,
    /// The id of the document that the papers are for.
    document: u64,
    is_in_quiz: bool,
    is_for_one: bool,
    is_exact: bool,
    wants_focus: bool,
    /// The maze whose mistaken route was last asked for.
    compared: Option<Stamp>,
}

impl AnswersPanel {
    /// Takes in new marks, and drops those whose mazes have changed or gone.
    pub fn poll(&mut self, scene: Scene) -> Vec<Command> {
        let (editor, is_in_quiz) = (scene.editor, scene.study.quiz.is_some());
        if std::mem::replace(&mut self.document, editor.id()) != editor.id() {
            (self.papers, self.is_in_quiz) = Default::default();
        }
        let starts_quiz = is_in_quiz && !self.is_in_quiz;
        (self.is_in_quiz, self.is_for_one) = (is_in_quiz, self.is_for_one || starts_quiz);
        let mut effects = Vec::new();
        for paper in self.papers.values_mut() {
            if starts_quiz {
                (paper.job, paper.result) = Default::default();
            }
            if let Some(result) = paper.job.finished() {
                effects
                    .extend(result.iter().map(|it| StudyCommand::Answered(it.answered()).into()));
                (paper.result, self.compared) = (Some(result), None);
            }
            paper.result.take_if(|result| result.as_ref().is_ok_and(|it| !it.fits(editor)));
        }
        effects
    }

    pub fn answer_this_maze(&mut self) {
        (self.is_for_one, self.wants_focus) = (true, true);
    }

    pub fn open(&mut self, path: &Path, scene: Scene) {
        let paper = self.paper(scene);
        paper.encoding = None;
        let opened = file::load(path).and_then(|bytes| paper.read(bytes));
        let refused = |cause| Err(message!("cannot-read", file = file::name(path), cause));
        paper.result = opened.err().map(refused);
    }

    /// The indices of the mazes that are being answered.
    fn mazes(&self, editor: &Editor) -> Range<usize> {
        if self.is_for_one {
            editor.current()..editor.current() + 1
        } else {
            0..editor.stamps().len()
        }
    }

    /// A new paper starts with what was typed for the same mazes before a restart or a reload.
    fn paper(&mut self, scene: Scene) -> &mut Paper {
        let mazes = self.mazes(scene.editor);
        let subject = self.is_for_one.then_some(scene.editor.stamp().maze);
        self.papers.entry(subject).or_insert_with(|| {
            let kept =
                fingerprint(scene.editor, mazes).and_then(|key| scene.preferences.answers_to(&key));
            Paper { text: kept.unwrap_or_default().into(), ..Paper::default() }
        })
    }

    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        if !is_narrow(ui.ctx()) || !self.is_in_quiz {
            ui.horizontal(|ui| {
                controls.button(ui, Action::Quiz, say!(ui, "answers-quiz"));
                ui.small(say!(ui, "answers-quiz-hint"));
            });
        }
        let options = [(false, message!("answers-for-every-maze")), (true, message!("this-maze"))];
        let names = [say!(ui, "answers-for"), say!(ui, "answers-for-name")];
        choice_field(ui, names, &mut self.is_for_one, &options);

        let (mazes, is_for_one, mut is_exact) =
            (self.mazes(scene.editor), self.is_for_one, self.is_exact);
        let (wants_focus, compared) = (std::mem::take(&mut self.wants_focus), self.compared);
        let paper = self.paper(scene);
        let typing = paper.show_text(ui, is_for_one, wants_focus);
        if typing.changed()
            && paper.text.len() <= MOST_BYTES_KEPT
            && let Some(key) = fingerprint(scene.editor, mazes.clone())
        {
            controls.send(SettingsCommand::KeepAnswers(key, paper.text.clone()));
        }
        let is_entered =
            is_for_one && typing.has_focus() && ui.input(|it| it.key_pressed(Key::Enter));
        if is_entered {
            typing.surrender_focus();
        }
        ui.horizontal(|ui| {
            let mark =
                ui.add_enabled(!paper.job.is_running(), primary(ui, say!(ui, "answers-mark")));
            if mark.on_hover_text(say!(ui, "answers-mark-tip")).clicked() || is_entered {
                paper.start(ui.ctx(), scene, mazes, is_exact);
            }
            if button(ui, say!(ui, "action-open"), say!(ui, "answers-open-tip")) {
                controls.send(FileCommand::Pick(Purpose::Answers));
            }
            ui.checkbox(&mut is_exact, say!(ui, "answers-exact"))
                .on_hover_text(say!(ui, "help-check-exact"));
        });
        match &paper.result {
            Some(Ok(marked)) if marked.marking.needs_review() => marked.show_doubts(ui),
            Some(Ok(marked)) => {
                if compared != Some(scene.editor.stamp()) {
                    marked.compare(scene, controls);
                    ui.scroll_to_cursor(is_narrow(ui.ctx()).then_some(Align::Min));
                }
                marked.show(ui, scene, controls);
            }
            Some(Err(error)) => problem(ui, error),
            None => {}
        }
        (self.is_exact, self.compared) = (is_exact, Some(scene.editor.stamp()));
    }
}

/// Names these mazes in a way that outlasts the window. Large ones get no name.
fn fingerprint(editor: &Editor, mazes: Range<usize>) -> Option<String> {
    let first = Some(&editor.document().mazes[mazes.start].maze).filter(|maze| is_quick(maze))?;
    Some(sha1_smol::Sha1::from(format!("{}\n{first}", mazes.len())).digest().to_string())
}

impl Paper {
    fn read(&mut self, bytes: Vec<u8>) -> Result<(), Message> {
        (self.text, self.guess) = document_text(&bytes, self.encoding)?;
        self.file = Some(bytes);
        Ok(())
    }

    /// In the box for one maze, Enter marks the answer and starts no new line.
    fn show_text(&mut self, ui: &mut Ui, is_one_line: bool, wants_focus: bool) -> Response {
        if self.text.len() > MOST_BYTES_EDITED {
            let note = ui.weak(say!(ui, "answers-too-long", kilobytes = self.text.len() / 1000));
            if button(ui, say!(ui, "answers-clear"), say!(ui, "answers-clear-tip")) {
                *self = Self::default();
            }
            return note;
        }
        let mut field = TextEdit::multiline(&mut self.text).code_editor().lock_focus(false);
        field = if is_one_line {
            field.desired_rows(1).return_key(None)
        } else {
            field.desired_rows(3)
        };
        let field =
            field.desired_width(f32::INFINITY).margin(6).hint_text(say!(ui, "answers-hint"));
        let area =
            ScrollArea::vertical().id_salt("answers").max_height(110.0).min_scrolled_height(0.0);
        let response =
            area.show(ui, |ui| ui.add(field)).inner.accessible_name(say!(ui, "answers-name"));
        if wants_focus {
            response.request_focus();
        }
        if response.changed() {
            self.file = None;
        }
        if let Some(bytes) = &self.file
            && (self.guess.is_some() || self.encoding.is_some())
            && encoding_field(ui, &mut self.encoding, self.guess)
        {
            self.result = self.read(bytes.clone()).err().map(Err);
        }
        response
    }

    fn start(&mut self, ctx: &Context, scene: Scene, indices: Range<usize>, is_exact: bool) {
        let (editor, is_in_quiz) = (scene.editor, scene.study.quiz.is_some());
        let bytes = match &self.file {
            Some(bytes) if is_exact => bytes.clone(),
            _ => self.text.clone().into_bytes(),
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
            // With a line too few or too many, an answer may have been meant for another maze.
            let fits =
                marking.surplus.is_empty() && marking.marks.iter().all(|it| it.answer.is_some());
            if is_in_quiz && !fits {
                return Err(message!("quiz-needs-a-line-each", mazes = mazes.len()));
            }
            let remarks = marking.surplus_lines().take(3).chain(marking.note.clone()).collect();
            Ok(MarkedAnswers { marking, remarks, stamps, first })
        });
    }
}
