use std::path::Path;

use egui::{Button, RichText, ScrollArea, TextEdit, Ui};
use lucide_icons::Icon;

use crate::disk::file;
use crate::edit::Stamp;
use crate::format::Quirks;
use crate::format::encoding::decode;
use crate::gui::action::Action;
use crate::gui::command::{Edit, FileCommand, StudyCommand};
use crate::gui::platform::Job;
use crate::gui::purpose::{CheckMode, Purpose};
use crate::gui::scene::Scene;
use crate::gui::theme::{self, colours};
use crate::gui::widgets::{Controls, card, choice, field, icon, primary, problem, remark};
use crate::language::{Message, message, say};
use crate::marking::{Marking, Sheet};
use crate::solve::RouteKind;

/// A text box lays all of its text out whenever any changes.
const MOST_BYTES_EDITED: usize = 1 << 18;

/// A marking, and the mazes that it is of.
struct Marked {
    marking: Marking,

    remarks: Vec<Message>,
    /// Of the mazes that were marked, as they were then.
    stamps: Vec<Stamp>,
    /// The index in the document of the first.
    first: usize,
}

#[derive(Default)]
pub struct AnswersPanel {
    text: String,
    is_exact: bool,
    is_for_one: bool,
    job: Option<Job<Marked>>,
    result: Option<Result<Marked, Message>>,
    /// The maze whose mistaken route was last asked for.
    compared: Option<Stamp>,
}

impl AnswersPanel {
    pub fn open(&mut self, path: &Path) {
        let read =
            || Ok::<_, Message>(decode(file::load(path)?, &mut Quirks::default())?.into_owned());
        let opened =
            read().map_err(|cause| message!("cannot-read", file = file::name(path), cause));
        self.result = opened.map(|text| self.text = text).err().map(Err);
    }

    fn show_text(&mut self, ui: &mut Ui) {
        if self.text.len() > MOST_BYTES_EDITED {
            ui.horizontal(|ui| {
                ui.weak(say!(ui, "answers-too-long", kilobytes = self.text.len() / 1000));
                if ui
                    .button(say!(ui, "answers-clear"))
                    .on_hover_text(say!(ui, "answers-clear-tip"))
                    .clicked()
                {
                    self.text = String::new();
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
            ui.add(field.hint_text(say!(ui, "answers-hint")))
                .accessible_name(say!(ui, "answers-name"));
        });
    }

    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        ui.horizontal(|ui| {
            controls.button(ui, Action::Quiz, say!(ui, "answers-quiz"));
            ui.small(say!(ui, "answers-quiz-hint"));
        });
        field(ui, say!(ui, "answers-for"), |ui| {
            choice(
                ui,
                say!(ui, "answers-for-name"),
                &mut self.is_for_one,
                &[(false, message!("answers-for-every-maze")), (true, message!("this-maze"))],
            )
        });
        self.show_text(ui);
        ui.horizontal(|ui| {
            if ui
                .add_enabled(self.job.is_none(), primary(ui, say!(ui, "answers-mark")))
                .on_hover_text(say!(ui, "answers-mark-tip"))
                .clicked()
            {
                self.start(ui.ctx(), scene);
            }
            if ui
                .button(say!(ui, "action-open"))
                .on_hover_text(say!(ui, "answers-open-tip"))
                .clicked()
            {
                controls.send(FileCommand::Pick(Purpose::Check(CheckMode::Answers)));
            }
            ui.checkbox(&mut self.is_exact, say!(ui, "answers-exact"))
                .on_hover_text(say!(ui, "help-check-exact"));
        });
        if let Some(result) = Job::finished(&mut self.job) {
            if let Ok(Marked { marking, stamps, .. }) = &result {
                let answered =
                    stamps.iter().zip(&marking.marks).filter(|(_, mark)| mark.given().is_some());
                controls.send(StudyCommand::Answered(answered.map(|(&stamp, _)| stamp).collect()));
            }
            (self.result, self.compared) = (Some(result), None);
        }
        match &self.result {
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

    fn start(&mut self, ctx: &egui::Context, scene: Scene) {
        let (editor, is_exact, text) = (scene.editor, self.is_exact, self.text.clone());
        let indices = if self.is_for_one {
            editor.current()..editor.current() + 1
        } else {
            0..editor.document().mazes.len()
        };
        let (first, stamps) = (indices.start, editor.stamps()[indices.clone()].to_vec());
        let mazes: Vec<_> =
            editor.document().mazes[indices].iter().map(|entry| entry.maze.clone()).collect();
        self.job = Some(Job::start(ctx, move || {
            let marking = Marking::of(&mazes, Sheet::read(text.as_bytes(), is_exact)?);
            let remarks = marking.surplus_lines().take(3).chain(marking.note.clone()).collect();
            Ok(Marked { marking, remarks, stamps, first })
        }));
    }
}

impl Marked {
    /// The place of the current maze among the marks, unless it has been edited since.
    fn current(&self, scene: Scene) -> Option<usize> {
        self.stamps.iter().position(|&stamp| stamp == scene.editor.stamp())
    }

    fn compare(&self, scene: Scene, controls: &mut Controls) {
        let previous = scene
            .editor
            .current()
            .checked_sub(1)
            .map(|index| &scene.editor.document().mazes[index].maze);
        let mark = self.current(scene).map(|place| &self.marking.marks[place]);
        controls.send(StudyCommand::Compare(
            mark.and_then(|mark| mark.diagnosis.comparison(scene.editor.maze(), previous)),
        ));
    }

    fn show(&self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let (marking, colours) = (&self.marking, colours(ui));
        let (mark, ink) = if marking.is_perfect() {
            (Icon::CircleCheck, colours.good)
        } else {
            (Icon::CircleX, colours.bad)
        };
        remark(ui, mark, ink, RichText::new(say!(ui, marking.score())).font(theme::bold(15.0)));
        if let Some(mark) = self
            .current(scene)
            .map(|place| &self.marking.marks[place])
            .filter(|mark| !mark.is_correct())
        {
            card(ui, |ui| {
                ui.label(say!(ui, Message::sentence(mark)));
                mark.given()
                    .iter()
                    .flat_map(|_| mark.diagnosis.sentences())
                    .for_each(|line| _ = ui.weak(say!(ui, line)));
            });
        }
        for line in &self.remarks {
            remark(ui, Icon::Info, colours.accent, say!(ui, Message::sentence(line)));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().id_salt("marks").min_scrolled_height(130.0).show_rows(
            ui,
            26.0,
            self.marking.marks.len(),
            |ui, places| {
                places.for_each(|place| self.show_row(ui, scene, place, controls));
            },
        );
    }

    fn show_row(&self, ui: &mut Ui, scene: Scene, place: usize, controls: &mut Controls) {
        let (mark, index, colours) = (&self.marking.marks[place], self.first + place, colours(ui));
        let ink = |is_right| if is_right { colours.good } else { colours.bad };
        let mut atoms =
            egui::Atoms::new((say!(ui, "maze-number", number = index + 1), egui::Atom::grow()));
        for (kind, given) in mark
            .given()
            .into_iter()
            .flat_map(|given| RouteKind::ALL.map(|kind| (kind, given.text(kind))))
        {
            let is_right = mark.has_right(kind);
            atoms.push_right(RichText::new(given.to_string()).color(ink(is_right)));
            atoms.push_right(
                icon(if is_right { Icon::CircleCheck } else { Icon::CircleX }, 14.0)
                    .color(ink(is_right)),
            );
        }
        if mark.given().is_none() {
            atoms.push_right(
                RichText::new(if mark.answer.is_some() {
                    say!(ui, "answers-unreadable")
                } else {
                    say!(ui, "answers-missing")
                })
                .color(colours.bad),
            );
        }
        let row = Button::selectable(self.current(scene) == Some(place), atoms)
            .min_size(egui::vec2(ui.available_width(), 26.0));
        if ui
            .add(row)
            .accessible_name(say!(ui, "answers-row", number = index + 1))
            .on_hover_text(say!(ui, Message::sentence(mark)))
            .clicked()
        {
            controls.send(Edit::SelectMaze(index));
        }
    }
}
