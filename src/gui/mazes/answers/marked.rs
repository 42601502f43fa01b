//! The marks of a sheet of answers.

use egui::{Button, RichText, ScrollArea, Ui};
use lucide_icons::Icon;

use crate::edit::Stamp;
use crate::gui::command::{Edit, StudyCommand};
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, bold_text, card, colours, icon, inform, remark, theme};
use crate::language::{Message, message, say};
use crate::marking::{Mark, Marking};
use crate::solve::{Counts, RouteKind};

/// A marked sheet of answers, and the mazes that it answers.
pub struct MarkedAnswers {
    pub marking: Marking,
    pub remarks: Vec<Message>,
    /// The stamps that the mazes had when they were marked.
    pub stamps: Vec<Stamp>,
    /// The index in the document of the first maze that was marked.
    pub first: usize,
}

/// Dashes alone do not answer a quiz, unless they are right.
pub fn is_answered(mark: &Mark) -> bool {
    mark.is_correct() || mark.complete().is_some_and(|given| given != Counts::default())
}

impl MarkedAnswers {
    pub fn show_doubts(&self, ui: &mut Ui) {
        let score = RichText::new(say!(ui, Message::sentence(self.marking.score())));
        remark(ui, Icon::CircleMinus, colours(ui).weak, score.font(theme::bold(15.0)));
        for doubt in &self.marking.doubts {
            inform(ui, Message::sentence(doubt));
        }
    }

    /// What is said of a mark. In a quiz, that must not give away a maze that was not answered.
    fn words(&self, scene: Scene, place: usize) -> Message {
        let mark = &self.marking.marks[place];
        if scene.study.quiz.is_some() && mark.given().is_some() && !is_answered(mark) {
            return Message::sentence(message!("mark-quiz-incomplete"));
        }
        Message::sentence(mark)
    }

    /// The place of the current maze among the marks, unless it has been edited since.
    fn current(&self, scene: Scene) -> Option<usize> {
        self.stamps.iter().position(|&stamp| stamp == scene.editor.stamp())
    }

    pub fn compare(&self, scene: Scene, controls: &mut Controls) {
        let (editor, mazes) = (scene.editor, &scene.editor.document().mazes);
        let previous = editor.current().checked_sub(1).map(|index| &mazes[index].maze);
        let mark = self.current(scene).map(|place| &self.marking.marks[place]);
        let comparison = mark.and_then(|mark| mark.diagnosis.comparison(editor.maze(), previous));
        controls.send(StudyCommand::Compare(comparison));
    }

    pub fn show(&self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let (marking, colours) = (&self.marking, colours(ui));
        let is_perfect = marking.is_perfect();
        let (mark, ink) = if is_perfect {
            (Icon::CircleCheck, colours.good)
        } else {
            (Icon::CircleX, colours.bad)
        };
        remark(ui, mark, ink, bold_text(say!(ui, marking.score()), 15.0));
        if let Some(place) = self.current(scene)
            && !marking.marks[place].is_correct()
        {
            card(ui, |ui| {
                ui.label(say!(ui, self.words(scene, place)));
                let mark = &marking.marks[place];
                for line in mark.complete().iter().flat_map(|_| mark.diagnosis.sentences()) {
                    ui.weak(say!(ui, line));
                }
            });
        }
        for line in &self.remarks {
            inform(ui, Message::sentence(line));
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let area = ScrollArea::vertical().id_salt("marks").min_scrolled_height(130.0);
        area.show_rows(ui, 26.0, marking.marks.len(), |ui, places| {
            places.for_each(|place| self.show_row(ui, scene, place, controls));
        });
    }

    fn show_row(&self, ui: &mut Ui, scene: Scene, place: usize, controls: &mut Controls) {
        let (mark, index, colours) = (&self.marking.marks[place], self.first + place, colours(ui));
        let ink = |is_right| if is_right { colours.good } else { colours.bad };
        let mut atoms =
            egui::Atoms::new((say!(ui, "maze-number", number = index + 1), egui::Atom::grow()));
        if let Some(given) = mark.given() {
            for kind in RouteKind::ALL {
                let is_right = mark.has_right(kind);
                let sign = if is_right { Icon::CircleCheck } else { Icon::CircleX };
                atoms.push_right(RichText::new(given.text(kind).to_string()).color(ink(is_right)));
                atoms.push_right(icon(sign, 14.0).color(ink(is_right)));
            }
        } else if mark.answer.is_some() {
            atoms.push_right(RichText::new(say!(ui, "answers-unreadable")).color(colours.bad));
        } else {
            atoms.push_right(RichText::new(say!(ui, "answers-missing")).color(colours.bad));
        }
        let row = Button::selectable(self.current(scene) == Some(place), atoms)
            .min_size(egui::vec2(ui.available_width(), 26.0));
        let response = ui.add(row).accessible_name(say!(ui, "answers-row", number = index + 1));
        if response.on_hover_text(say!(ui, self.words(scene, place))).clicked() {
            controls.send(Edit::select_maze(index));
        }
    }
}
