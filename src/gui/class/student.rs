//! One student, below the table: the teacher's decision, what went wrong, and the work itself.

use egui::containers::menu::{MenuButton, MenuConfig};
use egui::{
    Button, Frame, Margin, Panel, PopupCloseBehavior, RichText, ScrollArea, TextEdit, Ui, vec2,
};
use lucide_icons::Icon;

use super::graded::Graded;
use super::rows::name;
use crate::class::collect::Work;
use crate::class::grading::Grade;
use crate::class::review::Decision;
use crate::class::student::Student;
use crate::gui::program::findings::{FindingsView, SourceView};
use crate::gui::widgets::{
    Controls, colours, cross, field, is_narrow, labelled_button, problem, remark, truncated,
};
use crate::language::{Message, excerpt, message, say};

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
        let (decision, source) = (DecisionForm::new(graded, index), SourceView::new(&findings));
        let findings = FindingsView::new(name(grade).into(), findings);
        Self { index, is_closed: false, decision, source, findings }
    }

    /// Takes in a fuller explanation, and leaves alone what is being typed.
    pub fn refresh(&mut self, graded: &Graded) {
        let Self { findings, source, .. } = Self::new(graded, self.index);
        (self.findings, self.source) = (findings, source);
    }

    pub fn show(&mut self, ui: &mut Ui, graded: &mut Graded, controls: &mut Controls) {
        // Text fields and scroll bars keep nothing from the student before.
        ui.push_id(graded.grades[self.index].hand_in.key.clone(), |ui| {
            let tallest = (ui.available_height() * 0.5).max(120.0);
            if is_narrow(ui.ctx()) {
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    self.show_decision(ui, graded);
                    self.findings.show(ui, tallest, controls);
                    ui.allocate_ui(vec2(ui.available_width(), 400.0), |ui| {
                        self.source.show(ui, &self.findings.findings)
                    });
                });
                return;
            }
            column(ui, "decision", DECISION_WIDTH, |ui| self.show_decision(ui, graded));
            column(ui, "findings", FINDINGS_WIDTH, |ui| self.findings.show(ui, tallest, controls));
            self.source.show(ui, &self.findings.findings);
        });
    }

    fn show_decision(&mut self, ui: &mut Ui, graded: &mut Graded) {
        self.show_name(ui, &graded.grades[self.index]);
        show_cautions(ui, &graded.grades[self.index]);
        self.decision.show(ui, graded);
        show_record(ui, &graded.grades[self.index], graded.points);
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
fn show_record(ui: &mut Ui, grade: &Grade, points: f64) {
    let (hand_in, weak) = (&grade.hand_in, colours(ui).weak);
    let mut lines = Vec::new();
    let sum = grade.sum_lines(points);
    if !sum.is_empty() {
        lines.push((Icon::ListChecks, Message::clauses(sum)));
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

pub struct DecisionForm {
    /// It is the index of the grade.
    index: usize,
    score: String,
    comment: String,
    search: String,
    error: Option<Message>,
}

impl DecisionForm {
    pub fn new(graded: &Graded, index: usize) -> Self {
        let grade = &graded.grades[index];
        let Decision { share, comment, .. } = grade.decision.clone().unwrap_or_default();
        let score = share.and(grade.score(graded.points));
        let score = score.map(|score| score.to_string()).unwrap_or_default();
        Self { index, score, comment, search: String::new(), error: None }
    }

    pub fn show(&mut self, ui: &mut Ui, graded: &mut Graded) {
        let grade = &graded.grades[self.index];
        let earned = grade.earned().map(|share| (share * graded.points * 100.0).round() / 100.0);
        let mut is_changed = false;
        field(ui, say!(ui, "table-score"), |ui| {
            let score = TextEdit::singleline(&mut self.score)
                .hint_text(earned.map(|score| score.to_string()).unwrap_or_default())
                .desired_width(68.0);
            let response = ui.add(score).accessible_name(say!(ui, "decision-score"));
            is_changed |= response.on_hover_text(say!(ui, "decision-score-tip")).changed();
            ui.weak(say!(ui, "decision-out-of", points = graded.points.to_string()));
        });
        let comment = TextEdit::multiline(&mut self.comment)
            .hint_text(say!(ui, "decision-comment"))
            .desired_rows(2)
            .desired_width(f32::INFINITY);
        is_changed |= ui.add(comment).accessible_name(say!(ui, "decision-comment")).changed();
        if grade.decision.is_some() {
            ui.horizontal_wrapped(|ui| {
                if grade.is_decision_outdated() {
                    is_changed |= labelled_button(ui, Icon::Check, say!(ui, "decision-keep"));
                }
                if labelled_button(ui, Icon::Undo2, say!(ui, "decision-remove")) {
                    (self.score, self.comment, is_changed) = (String::new(), String::new(), true);
                }
            });
        }
        if is_changed {
            self.error = self.save(graded).err();
        }
        if let Some(error) = &self.error {
            problem(ui, error);
        }
        self.show_match(ui, graded);
    }

    fn save(&self, graded: &mut Graded) -> Result<(), Message> {
        let share = share_of(&self.score, graded.points);
        // On the way to a mistyped 850, 85 was saved. It must not stay.
        graded.decide(self.index, share.clone().unwrap_or(None), self.comment.trim().into())?;
        share.map(drop)
    }

    fn show_match(&mut self, ui: &mut Ui, graded: &mut Graded) {
        let hand_in = &graded.grades[self.index].hand_in;
        let Some(roster) = &graded.roster else { return };
        if matches!(hand_in.work, Work::Missing) {
            return;
        }
        let owner = match hand_in.roster_index {
            Some(place) if hand_in.doubt.is_none() => described(&roster.students[place]),
            _ => say!(ui, "decision-choose-student"),
        };
        let mut decided = None;
        field(ui, say!(ui, "decision-owner"), |ui| {
            let menu = MenuButton::from_button(Button::new(owner).truncate())
                .config(MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside));
            let (button, _) = menu.ui(ui, |ui| {
                decided = self.show_roster(ui, graded, &roster.students);
                if decided.is_some() {
                    ui.close();
                }
            });
            let tooltip = say!(ui, "decision-owner-tip");
            button.accessible_name(&tooltip).on_hover_text(tooltip);
        });
        if let Some(student) = decided {
            self.error = graded.set_match(self.index, student).err();
        }
    }

    /// Returns the match that was clicked. `Some(None)` takes the teacher's own match back.
    fn show_roster(
        &mut self,
        ui: &mut Ui,
        graded: &Graded,
        students: &[Student],
    ) -> Option<Option<Student>> {
        ui.set_width(300.0);
        let hint = say!(ui, "decision-search");
        let search = TextEdit::singleline(&mut self.search).hint_text(&hint);
        ui.add(search.desired_width(f32::INFINITY)).accessible_name(hint);
        let mut decided = None;
        if graded.is_matched_by_hand(self.index)
            && ui.button(say!(ui, "decision-unmatch")).clicked()
        {
            decided = Some(None);
        }
        let (sought, has_work) = (self.search.trim().to_lowercase(), graded.who_has_work());
        let mut places: Vec<_> = (0..students.len())
            .filter(|&place| described(&students[place]).to_lowercase().contains(&sought))
            .collect();
        // Stray work most likely belongs to someone who seems to have none.
        places.sort_by_key(|place| has_work.contains(place));
        let height = ui.spacing().interact_size.y;
        ScrollArea::vertical().max_height(200.0).show_rows(ui, height, places.len(), |ui, rows| {
            for place in &places[rows] {
                let name = described(&students[*place]);
                let mut button = Button::new(&name).truncate();
                if !has_work.contains(place) {
                    button = button.shortcut_text(say!(ui, "verdict-missing"));
                }
                if ui.add(button).accessible_name(name).clicked() {
                    decided = Some(Some(students[*place].clone()));
                }
            }
        });
        decided
    }
}

fn described(student: &Student) -> String {
    excerpt(&student.number_and_name(), 80)
}

/// Returns the share of full marks, or `None` if nothing is typed.
fn share_of(typed: &str, points: f64) -> Result<Option<f64>, Message> {
    // A Chinese keyboard gives a full stop of its own, and much of Europe writes a comma.
    let typed = typed.trim().replace([',', '。'], ".");
    match typed.parse::<f64>() {
        _ if typed.is_empty() => Ok(None),
        Ok(score) if (0.0..=points).contains(&score) => Ok(Some(score.abs() / points)),
        _ => Err(message!("decision-bad-score", points = points.to_string())),
    }
}

#[test]
fn a_score_is_a_number_within_the_points() {
    for (typed, share) in [(" ", None), ("0", Some(0.0)), ("7,5", Some(0.75)), ("10.", Some(1.0))] {
        assert_eq!(share_of(typed, 10.0), Ok(share));
    }
    for typed in ["11", "-1", "NaN", "inf", "B+"] {
        assert!(share_of(typed, 10.0).is_err(), "{typed}");
    }
}
