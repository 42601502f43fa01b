//! One student: the teacher's decision, what went wrong, and the work itself.

use egui::{Button, Frame, Margin, Panel, RichText, ScrollArea, Ui, vec2};
use lucide_icons::Icon;

use super::counts::{CARD_WIDTH, CountsForm, Keys};
use super::decision::DecisionForm;
use super::rows::name;
use super::scan::ScanView;
use super::steps::OpenHomework;
use crate::class::collect::is_scan;
use crate::class::grading::{Grade, GradedClass};
use crate::class::returns::who;
use crate::class::review::{Decision, Ruling};
use crate::gui::program::findings::{FindingsView, verdict_style};
use crate::gui::program::source::SourceView;
use crate::gui::widgets::{
    Controls, bold_text, colours, cross, is_narrow, problem, remark, truncated,
};
use crate::language::{Message, excerpt, message, say};
use crate::testing::Verdict;

const DECISION_WIDTH: f32 = 290.0;
const FINDINGS_WIDTH: f32 = 310.0;
/// In a narrow window, each part below the decision is this high.
const STACKED_HEIGHT: f32 = 400.0;

pub struct StudentPane {
    /// It is the index of the grade.
    pub index: usize,
    pub is_closed: bool,
    /// This decision undoes all that has been decided here. There is none if the old one was outdated.
    pub undoing: Option<Decision>,
    decision: DecisionForm,
    counts: Option<CountsForm>,
    findings: FindingsView,
    source: SourceView,
    /// The photo or the document that shows in place of the text, with its place among the scans.
    scan: Option<(usize, ScanView)>,
    /// The grade had this decision and this verdict when the findings were made.
    made_for: (Option<Decision>, Verdict),
}

impl StudentPane {
    pub fn new(class: &GradedClass, index: usize) -> Self {
        let grade = &class.grades[index];
        let (findings, source) = views(grade);
        let counts = CountsForm::new(grade);
        // A photo is what only the teacher can read.
        let has_text = !findings.findings.sources.is_empty();
        let first_scan = grade.hand_in.scans.iter().position(|name| is_scan(name.as_ref()));
        let shown = match has_text {
            true => first_scan.filter(|_| grade.is_waiting()),
            false => first_scan.or((!grade.hand_in.scans.is_empty()).then_some(0)),
        };
        Self {
            index,
            is_closed: false,
            undoing: (!grade.is_decision_outdated())
                .then(|| grade.decision.clone().unwrap_or_default()),
            decision: DecisionForm::default(),
            counts,
            findings,
            source,
            scan: shown.map(|place| scan(class, grade, place)),
            made_for: (grade.decision.clone(), grade.findings.verdict),
        }
    }

    /// The pane for the same student in new marks. What is being typed stays if the work is the same.
    pub fn renewed(mut self, before: &Grade, class: &GradedClass, index: usize) -> Self {
        let now = &class.grades[index];
        if (&now.basis, &now.mazes) != (&before.basis, &before.mazes) {
            return Self { decision: self.decision, ..Self::new(class, index) };
        }
        self.index = index;
        self.refresh(class);
        self
    }

    /// Takes in a fuller explanation, and leaves alone what is being typed.
    pub fn refresh(&mut self, class: &GradedClass) {
        (self.findings, self.source) = views(&class.grades[self.index]);
        self.counts.iter_mut().for_each(CountsForm::forget_preview);
    }

    /// Follows a decision, which may be another window's.
    fn keep_up(&mut self, class: &GradedClass) {
        let grade = &class.grades[self.index];
        let (decision, verdict) = &self.made_for;
        if (decision, *verdict) == (&grade.decision, grade.findings.verdict) {
            return;
        }
        let typed = |it: &Option<Decision>| it.clone().filter(|it| !it.is_outdated)?.answers;
        if typed(decision) != typed(&grade.decision) {
            self.counts = CountsForm::new(grade);
        }
        if *verdict != grade.findings.verdict {
            (self.findings, self.source) = views(grade);
        }
        self.counts.iter_mut().for_each(CountsForm::forget_preview);
        self.made_for = (grade.decision.clone(), grade.findings.verdict);
    }

    /// Returns whether the teacher has finished with this student.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        open: &mut OpenHomework,
        keys: Keys,
        can_close: bool,
        controls: &mut Controls,
    ) -> bool {
        self.keep_up(&open.class);
        let hand_in = &open.class.grades[self.index].hand_in;
        let (tallest, mut is_finished) = ((ui.available_height() * 0.5).max(120.0), false);
        // Text fields and scroll bars keep nothing from the student before.
        ui.push_id(hand_in.key.clone(), |ui| {
            if is_narrow(ui.ctx()) {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    let room = vec2(ui.available_width(), STACKED_HEIGHT);
                    is_finished |= self.show_decision(ui, open, can_close, controls);
                    ui.allocate_ui(room, |ui| {
                        is_finished |= self.show_marks(ui, open, keys, tallest, controls)
                    });
                    ui.allocate_ui(room, |ui| self.show_work(ui, &open.class, controls));
                });
                return;
            }
            column(ui, "decision", DECISION_WIDTH, |ui| {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    is_finished |= self.show_decision(ui, open, can_close, controls);
                });
            });
            let width = match &self.counts {
                Some(_) if self.has_work() => CARD_WIDTH + 24.0,
                Some(_) => ui.available_width(),
                None => FINDINGS_WIDTH,
            };
            column(ui, "findings", width, |ui| {
                is_finished |= self.show_marks(ui, open, keys, tallest, controls)
            });
            self.show_work(ui, &open.class, controls);
        });
        is_finished
    }

    fn show_decision(
        &mut self,
        ui: &mut Ui,
        open: &mut OpenHomework,
        can_close: bool,
        controls: &mut Controls,
    ) -> bool {
        let grade = &open.class.grades[self.index];
        ui.horizontal(|ui| {
            self.is_closed = can_close && cross(ui, say!(ui, "button-close"));
            truncated(ui, bold_text(excerpt(&who(grade), 80), 15.0));
        });
        if self.counts.is_some() {
            let (mark, ink) = verdict_style(ui, grade.findings.verdict);
            let summary = match grade.correct {
                Some((correct, total)) => message!("mark-score", correct, total),
                None => Message::sentence(&grade.findings.headline),
            };
            remark(ui, mark, ink, say!(ui, summary));
        }
        grade.cautions.iter().for_each(|caution| problem(ui, caution));
        let is_settled = self.decision.show(ui, open, self.index, controls);
        show_record(ui, &open.class.grades[self.index], open.class.points());
        is_settled
    }

    fn show_marks(
        &mut self,
        ui: &mut Ui,
        open: &mut OpenHomework,
        keys: Keys,
        tallest: f32,
        controls: &mut Controls,
    ) -> bool {
        let Some(counts) = &mut self.counts else {
            let area = ScrollArea::vertical().id_salt("findings").auto_shrink(false);
            area.show(ui, |ui| self.findings.show(ui, tallest, controls));
            return false;
        };
        let Some(answers) = counts.show(ui, &open.class, self.index, keys, controls) else {
            return false;
        };
        let has_seen_caution = !open.class.grades[self.index].cautions.is_empty();
        self.decision.rule(open, self.index, Ruling::Answers(Some(answers)))
            && (!has_seen_caution || self.decision.rule(open, self.index, Ruling::AcceptMarks))
    }

    /// Whether there is a photo, a document or a text to look at.
    pub fn has_work(&self) -> bool {
        self.scan.is_some() || !self.findings.findings.sources.is_empty()
    }

    fn show_work(&mut self, ui: &mut Ui, class: &GradedClass, controls: &mut Controls) {
        let (grade, sources) = (&class.grades[self.index], &self.findings.findings.sources);
        let scans = grade.hand_in.scans.iter().enumerate().map(|(place, name)| (Some(place), name));
        // The text's own view names its files.
        let text = say!(ui, "student-text");
        let files: Vec<_> =
            sources.first().map(|_| (None, &text)).into_iter().chain(scans).collect();
        if files.len() > 1 {
            ui.horizontal_wrapped(|ui| {
                for (place, name) in files {
                    let is_shown = place == self.scan.as_ref().map(|(shown, _)| *shown);
                    if ui.add(Button::selectable(is_shown, excerpt(name, 24))).clicked() {
                        self.scan = place.map(|place| scan(class, grade, place));
                    }
                }
            });
        }
        match &mut self.scan {
            Some((_, view)) => view.show(ui, controls),
            None => self.source.show(ui, &self.findings.findings),
        }
    }
}

fn views(grade: &Grade) -> (FindingsView, SourceView) {
    let mut findings = grade.findings.clone();
    findings.sources.extend(grade.sheet.clone());
    let source = SourceView::new(&findings);
    let mut view = FindingsView::new(name(grade).into(), findings);
    view.is_for_teacher = true;
    (view, source)
}

fn scan(class: &GradedClass, grade: &Grade, place: usize) -> (usize, ScanView) {
    (place, ScanView::new(class.homework.scan_path(&grade.hand_in, &grade.hand_in.scans[place])))
}

fn column(ui: &mut Ui, id: &str, width: f32, contents: impl FnOnce(&mut Ui)) {
    let frame = Frame::new().inner_margin(Margin { right: 12, ..Margin::ZERO });
    let panel = Panel::left(id).resizable(false).show_separator_line(false);
    panel.exact_size(width).frame(frame).show(ui, contents);
}

/// Shows how the marks came about, and how the work was handed in.
fn show_record(ui: &mut Ui, grade: &Grade, points: f64) {
    let (hand_in, weak) = (&grade.hand_in, colours(ui).weak);
    let (sum, mut lines) = (grade.sum_lines(points), Vec::new());
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 1.0;
        sum.iter()
            .for_each(|part| _ = ui.label(RichText::new(say!(ui, part)).size(12.5).color(weak)));
    });
    // No points at all is a surprise where only one walk is at fault.
    let is_scored_program = grade.correct.is_none() && !sum.is_empty();
    if let Some(marks) = grade.marks.filter(|marks| is_scored_program && marks.right == [0; 3]) {
        lines.push((Icon::Info, message!("score-unseen", mazes = marks.out_of)));
    }
    if grade.is_set_aside() {
        lines.push((Icon::X, Message::sentence(message!("ruling-set-aside"))));
    }
    if !grade.similar_to.is_empty() {
        let classmates = Message::list(&grade.similar_to);
        lines.push((Icon::Copy, message!("student-alike", classmates)));
    }
    if !grade.file.is_empty() && grade.file != hand_in.label {
        lines.push((Icon::File, Message::about(&hand_in.label, &grade.file)));
    }
    lines.extend(hand_in.notes.iter().map(|note| (Icon::Info, Message::sentence(note))));
    for (mark, line) in lines {
        remark(ui, mark, weak, RichText::new(say!(ui, line)).color(weak));
    }
}
