//! One student, below the table: the teacher's decision, what went wrong, and the work itself.

use egui::{Frame, Margin, Panel, RichText, ScrollArea, Ui};
use lucide_icons::Icon;

use super::decision::DecisionForm;
use super::graded::Graded;
use super::rows::name;
use crate::class::grading::Grade;
use crate::gui::program::findings::FindingsView;
use crate::gui::program::source::SourceView;
use crate::gui::scene::Scene;
use crate::gui::widgets::theme::colours;
use crate::gui::widgets::{Controls, cross, problem, remark, truncated};
use crate::language::{Message, excerpt, message, say};
use crate::solve::RouteKind;

const DECISION_WIDTH: f32 = 262.0;
const FINDINGS_WIDTH: f32 = 310.0;

pub struct StudentPane {
    /// It is the index of the grade.
    pub index: usize,
    pub is_closed: bool,
    decision: DecisionForm,
    findings: FindingsView,
    source: SourceView,
}

impl StudentPane {
    pub fn new(graded: &Graded, index: usize) -> Self {
        let grade = &graded.grades[index];
        let mut findings = grade.findings.clone();
        findings.sources.extend(grade.sheet.clone());
        Self {
            index,
            is_closed: false,
            decision: DecisionForm::new(graded, index),
            source: SourceView::new(&findings),
            findings: FindingsView::new(name(grade).into(), findings),
        }
    }

    /// Takes in a fuller explanation, and leaves alone what is being typed.
    pub fn refresh(&mut self, graded: &Graded) {
        let Self { findings, source, .. } = Self::new(graded, self.index);
        (self.findings, self.source) = (findings, source);
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        graded: &mut Graded,
        scene: Scene,
        controls: &mut Controls,
    ) {
        // Text fields and scroll bars keep nothing from the student before.
        ui.push_id(graded.grades[self.index].hand_in.key.clone(), |ui| {
            column(ui, "decision", DECISION_WIDTH, |ui| {
                self.show_name(ui, &graded.grades[self.index]);
                show_cautions(ui, &graded.grades[self.index]);
                self.decision.show(ui, graded);
                show_record(ui, &graded.grades[self.index]);
            });
            column(ui, "findings", FINDINGS_WIDTH, |ui| {
                self.findings.show(ui, scene, true, controls);
            });
            self.source.show(ui, &self.findings.findings);
        });
    }

    fn show_name(&mut self, ui: &mut Ui, grade: &Grade) {
        ui.horizontal(|ui| {
            self.is_closed = cross(ui, say!(ui, "button-close"));
            let name = RichText::new(excerpt(name(grade), 80)).size(15.0).strong();
            truncated(ui, name);
        });
    }
}

fn column(ui: &mut Ui, id: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().inner_margin(Margin { right: 12, ..Margin::ZERO });
    let panel = Panel::left(id).resizable(false).show_separator_line(false);
    panel.exact_size(width).frame(frame).show(ui, |ui| {
        ScrollArea::vertical().id_salt(id).auto_shrink(false).show(ui, contents);
    });
}

fn show_cautions(ui: &mut Ui, grade: &Grade) {
    for caution in grade.all_cautions() {
        problem(ui, &Message::from(&caution));
    }
}

/// Shows how the marks came about, and how the work was handed in.
fn show_record(ui: &mut Ui, grade: &Grade) {
    let (hand_in, weak) = (&grade.hand_in, colours(ui).weak);
    let mut lines = Vec::new();
    if let Some(marks) = grade.marks {
        let parts = RouteKind::ALL
            .into_iter()
            .zip(marks.right)
            .map(|(kind, right)| message!("student-marks", kind, right, total = marks.out_of));
        lines.push((Icon::ListChecks, Message::series(parts)));
    }
    if hand_in.is_late {
        lines.push((Icon::Clock, message!("student-late")));
    }
    if !grade.similar_to.is_empty() {
        let classmates = Message::list(&grade.similar_to);
        lines.push((Icon::Copy, message!("student-alike", classmates)));
    }
    if !grade.file.is_empty() {
        lines.push((Icon::File, Message::about(&hand_in.label, &grade.file)));
    }
    lines.extend(hand_in.notes.iter().map(|note| (Icon::Info, Message::sentence(note))));
    for (mark, line) in lines {
        remark(ui, mark, weak, RichText::new(say!(ui, line)).color(weak));
    }
}
