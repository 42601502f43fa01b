//! The marks of a sheet of answers.

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Color32, FontId, Response, RichText, ScrollArea, Sense, TextFormat, Ui, WidgetInfo, vec2,
};
use lucide_icons::Icon;

use crate::edit::{Editor, Stamp};
use crate::gui::command::{Edit, StudyCommand};
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, bold_text, card, colours, inform, remark, theme};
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
fn is_answered(mark: &Mark) -> bool {
    mark.is_correct() || mark.complete().is_some_and(|given| given != Counts::default())
}

impl MarkedAnswers {
    /// The mazes whose counts a quiz may now show.
    pub fn answered(&self) -> Vec<Stamp> {
        let marks =
            self.stamps.iter().zip(&self.marking.marks).filter(|_| !self.marking.needs_review());
        marks.filter(|(_, mark)| is_answered(mark)).map(|(&stamp, _)| stamp).collect()
    }

    /// Whether the mazes are still as they were when they were marked, and in the same places.
    pub fn fits(&self, editor: &Editor) -> bool {
        editor.stamps().get(self.first..self.first + self.stamps.len()) == Some(&self.stamps)
    }

    pub fn show_doubts(&self, ui: &mut Ui) {
        let score = RichText::new(say!(ui, Message::sentence(self.marking.score())));
        remark(ui, Icon::CircleMinus, colours(ui).weak, score.font(theme::bold(15.0)));
        for doubt in &self.marking.doubts {
            inform(ui, Message::sentence(doubt));
        }
    }

    /// The place of the current maze among the marks.
    fn current(&self, scene: Scene) -> Option<usize> {
        self.stamps.iter().position(|&stamp| stamp == scene.editor.stamp())
    }

    pub fn compare(&self, scene: Scene, controls: &mut Controls) {
        let (editor, mazes) = (scene.editor, &scene.editor.document().mazes);
        let previous = editor.current().checked_sub(1).map(|index| &mazes[index].maze);
        let mark = self
            .current(scene)
            .filter(|_| !scene.is_hidden())
            .map(|place| &self.marking.marks[place]);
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
        if let Some(place) = self.current(scene) {
            card(ui, |ui| show_mark(ui, &marking.marks[place], scene.is_hidden()));
        }
        for line in &self.remarks {
            inform(ui, Message::sentence(line));
        }
        if marking.marks.len() == 1 {
            return;
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let titles = [String::new(), say!(ui, "marks-yours"), say!(ui, "marks-right")];
        table_row(ui, titles.map(|title| cell(&title, colours.weak)), None);
        let area = ScrollArea::vertical().id_salt("marks").min_scrolled_height(130.0);
        area.show_rows(ui, ROW_HEIGHT, marking.marks.len(), |ui, places| {
            places.for_each(|place| self.show_row(ui, scene, place, controls));
        });
    }

    fn show_row(&self, ui: &mut Ui, scene: Scene, place: usize, controls: &mut Controls) {
        let (mark, index, colours) = (&self.marking.marks[place], self.first + place, colours(ui));
        let (number, is_hidden) = (index + 1, scene.hides(index));
        let mut yours = LayoutJob::default();
        match (&mark.answer, mark.given()) {
            (_, Some(_)) => {
                for kind in RouteKind::ALL {
                    let (text, ink) = given(ui, mark, kind, is_hidden);
                    yours.append(&format!("{text} "), 0.0, TextFormat::simple(FONT, ink));
                }
            }
            (Some(_), None) => yours = cell(&say!(ui, "answers-unreadable"), colours.bad),
            (None, None) => yours = cell(&say!(ui, "answers-missing"), colours.bad),
        }
        let right = if is_hidden { "?".into() } else { mark.expected.to_string() };
        let cells = [
            cell(&say!(ui, "maze-number", number), colours.text),
            yours,
            cell(&right, colours.text),
        ];
        if table_row(ui, cells, Some(index == scene.editor.current())).clicked() {
            controls.send(Edit::select_maze(index));
        }
    }
}

const ROW_HEIGHT: f32 = 24.0;
const FONT: FontId = FontId::proportional(13.5);

/// One maze's mark: first what went wrong, in words, and then each count beside the right one.
fn show_mark(ui: &mut Ui, mark: &Mark, is_hidden: bool) {
    if mark.given().is_none() {
        ui.label(say!(ui, Message::sentence(mark)));
        return;
    }
    if is_hidden {
        ui.label(say!(ui, Message::sentence(message!("mark-quiz-incomplete"))));
        return;
    }
    for mistake in mark.diagnosis.mistakes() {
        ui.label(bold_text(say!(ui, "marks-perhaps", mistake), 14.0));
        ui.label(say!(ui, mistake.explanation()));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    let titles = [String::new(), say!(ui, "marks-yours"), say!(ui, "marks-right")];
    table_row(ui, titles.map(|title| cell(&title, colours(ui).weak)), None);
    for kind in RouteKind::ALL {
        let ((yours, ink), plain) = (given(ui, mark, kind, false), colours(ui).text);
        let right = mark.expected.text(kind).to_string();
        table_row(ui, [cell(&say!(ui, kind), plain), cell(&yours, ink), cell(&right, plain)], None);
    }
}

/// A count as it was given, with the colour that says whether it is right.
fn given(ui: &Ui, mark: &Mark, kind: RouteKind, is_hidden: bool) -> (String, Color32) {
    let count = mark.given().filter(|_| mark.has(kind));
    let text = count.map_or("?".into(), |counts| counts.text(kind).to_string());
    let colours = colours(ui);
    (
        text,
        if is_hidden {
            colours.weak
        } else if mark.has_right(kind) {
            colours.good
        } else {
            colours.bad
        },
    )
}

fn cell(text: &str, ink: Color32) -> LayoutJob {
    LayoutJob::simple_singleline(text.into(), FONT, ink)
}

/// A row that can be clicked has `is_chosen`.
fn table_row(ui: &mut Ui, cells: [LayoutJob; 3], is_chosen: Option<bool>) -> Response {
    let (sense, role) = if is_chosen.is_some() {
        (Sense::click(), Role::Button)
    } else {
        (Sense::hover(), Role::Label)
    };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), sense);
    let words = cells.each_ref().map(|cell| cell.text.trim()).join(", ");
    response.widget_info(|| WidgetInfo::labeled(role, true, &words));
    if is_chosen == Some(true) {
        ui.painter().rect_filled(rect, 4, colours(ui).chosen);
    } else if is_chosen.is_some() && (response.hovered() || response.has_focus()) {
        ui.painter().rect_filled(rect, 4, colours(ui).button);
    }
    for (mut cell, (start, width)) in
        cells.into_iter().zip([(0.02, 0.3), (0.32, 0.35), (0.67, 0.33)])
    {
        cell.wrap = TextWrapping::truncate_at_width(rect.width() * width);
        let galley = ui.painter().layout_job(cell);
        let at = rect.left_center() + vec2(rect.width() * start, -galley.size().y / 2.0);
        ui.painter().galley(at, galley, colours(ui).text);
    }
    response
}
