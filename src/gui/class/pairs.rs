//! Similar programs, side by side.

use egui::{Button, Color32, Frame, Margin, Panel, RichText, ScrollArea, Ui};

use super::rows::name;
use crate::class::grading::similarity::shared_lines;
use crate::class::grading::{Grade, GradedClass};
use crate::gui::program::listing::{LineMark, SourceListing, file_tabs};
use crate::gui::widgets::{colours, is_narrow, truncated};
use crate::language::{excerpt, say};

const LIST_WIDTH: f32 = 250.0;

#[derive(Default)]
pub struct PairsView {
    /// The index of the pair.
    chosen: usize,
    /// Made when the pair is first shown.
    programs: Option<[Program; 2]>,
}

/// One of a pair.
struct Program {
    /// For each file, with the lines that the other program has too.
    files: Vec<(SourceListing, Vec<usize>)>,
    shown: usize,
}

impl PairsView {
    pub fn show(&mut self, ui: &mut Ui, class: &GradedClass) {
        if class.similar_pairs().is_empty() {
            ui.weak(say!(ui, "pairs-none"));
            return;
        }
        ui.weak(say!(ui, "pairs-caution"));
        let frame = Frame::new().inner_margin(Margin { right: 10, ..Margin::ZERO });
        let list = Panel::left("pairs").default_size(LIST_WIDTH).show_separator_line(false);
        let list =
            if is_narrow(ui.ctx()) { Panel::top("pairs above").exact_size(90.0) } else { list };
        list.frame(frame).show(ui, |ui| self.show_list(ui, class));

        let [first, second] =
            class.similar_pairs()[self.chosen].students.map(|index| &class.grades[index]);
        let programs = self
            .programs
            .get_or_insert_with(|| [Program::new(first, second), Program::new(second, first)]);
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for ((ui, program), grade) in columns.iter_mut().zip(programs).zip([first, second]) {
                ui.push_id((self.chosen, &grade.hand_in.key), |ui| program.show(ui, grade));
            }
        });
    }

    fn show_list(&mut self, ui: &mut Ui, class: &GradedClass) {
        let (height, pairs) = (ui.spacing().interact_size.y, class.similar_pairs());
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, pairs.len(), |ui, rows| {
            for index in rows {
                let [first, second] =
                    pairs[index].students.map(|student| excerpt(name(&class.grades[student]), 40));
                let text = say!(ui, "pairs-item", percent = pairs[index].percent, first, second);
                if ui.add(Button::selectable(index == self.chosen, text).truncate()).clicked() {
                    (self.chosen, self.programs) = (index, None);
                }
            }
        });
    }
}

impl Program {
    fn new(own: &Grade, other: &Grade) -> Self {
        let sources = &own.findings.sources;
        let shared = shared_lines(sources, &other.findings.sources).into_iter().map(Vec::from_iter);
        Self { files: sources.iter().map(SourceListing::new).zip(shared).collect(), shown: 0 }
    }

    fn show(&mut self, ui: &mut Ui, grade: &Grade) {
        let (sources, colours) = (&grade.findings.sources, colours(ui));
        let title = format!("{} {}", grade.hand_in.student.id, name(grade));
        truncated(ui, RichText::new(excerpt(&title, 80)).size(15.0).strong());
        file_tabs(ui, sources, &mut self.shown);
        let Some(((listing, shared), file)) =
            self.files.get(self.shown).zip(sources.get(self.shown))
        else {
            return;
        };
        let fill = Color32::lerp_to_gamma(&colours.card, colours.chosen, 0.35);
        let marks: Vec<_> =
            shared.iter().map(|&line| LineMark { line, fill, edge: colours.accent }).collect();
        listing.show(ui, file, &marks, None);
    }
}
