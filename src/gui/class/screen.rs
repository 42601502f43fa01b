//! Reviewing a class, in the whole window.

use egui::{Button, CentralPanel, Frame, Margin, Panel, RichText, Ui};
use lucide_icons::Icon;

use super::graded::{Graded, GradingNews};
use super::pairs::PairsView;
use super::rows::{Filter, Query};
use super::student::StudentPane;
use super::table::GradeTable;
use crate::class::grading::tally;
use crate::gui::command::FileCommand;
use crate::gui::files::requests::{ClassOutput, Export, Purpose};
use crate::gui::program::running::ProgramJob;
use crate::gui::scene::Scene;
use crate::gui::widgets::theme::colours;
use crate::gui::widgets::{Controls, from_right, icon, labelled_button, problem, truncated};
use crate::language::{Message, say};
use crate::testing::TestReport;

/// The student's pane takes this share of the height below the heading.
const PANE_SHARE: f32 = 0.6;
/// There is room for its titles and two rows.
const LOWEST_TABLE: f32 = 100.0;

pub struct ReviewScreen {
    pub graded: Graded,
    /// Whether it has the window.
    pub is_open: bool,
    table: GradeTable,
    student: Option<StudentPane>,
    pairs: PairsView,
    shows_pairs: bool,
}

impl ReviewScreen {
    pub fn new(graded: Graded) -> Self {
        let (table, pairs) = Default::default();
        Self { graded, is_open: true, table, student: None, pairs, shows_pairs: false }
    }

    /// Takes new grades for the same class, and keeps the teacher's place.
    pub fn renew(&mut self, graded: Graded) {
        let chosen = self.student.take().map(|pane| &self.graded.grades[pane.index].hand_in.key);
        let index = graded.grades.iter().position(|grade| Some(&grade.hand_in.key) == chosen);
        self.student = index.map(|index| StudentPane::new(&graded, index));
        (self.graded, self.pairs) = (graded, PairsView::default());
        self.table.rearrange();
    }

    pub fn set_points(&mut self, points: f64) {
        (self.graded.points, self.student) = (points, None);
    }

    pub fn take_explanation(&mut self, index: usize, findings: TestReport) {
        self.graded.grades[index].findings = findings;
        if let Some(pane) = self.student.as_mut().filter(|pane| pane.index == index) {
            pane.refresh(&self.graded);
        }
        self.table.rearrange();
    }

    /// `has_marks` is false while the grades that are showing are being replaced.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: Scene,
        job: &ProgramJob<(), GradingNews>,
        has_marks: bool,
        controls: &mut Controls,
    ) {
        let frame = Frame::new().fill(colours(ui).panel).inner_margin(Margin::symmetric(10, 6));
        Panel::top("class heading").frame(frame).show(ui, |ui| {
            ui.horizontal(|ui| {
                self.is_open &= !labelled_button(ui, Icon::ArrowLeft, say!(ui, "review-back"));
                ui.heading(say!(ui, tally(&self.graded.grades)));
                if !has_marks {
                    ui.disable();
                }
                from_right(ui, |ui| save_buttons(ui, &self.graded, job.is_running(), controls));
            });
            self.show_views(ui);
        });
        Panel::bottom("class status")
            .frame(frame.inner_margin(Margin::symmetric(10, 2)))
            .show(ui, |ui| self.show_status(ui, job));
        if self.shows_pairs {
            CentralPanel::default().frame(frame).show(ui, |ui| self.pairs.show(ui, &self.graded));
            return;
        }
        if let Some(pane) = &mut self.student {
            let height = ui.available_height();
            let panel = Panel::bottom("student").resizable(true).default_size(height * PANE_SHARE);
            let panel = panel.size_range(LOWEST_TABLE..=(height - LOWEST_TABLE).max(LOWEST_TABLE));
            panel.frame(frame).show(ui, |ui| {
                ui.set_min_size(ui.available_size());
                pane.show(ui, &mut self.graded, scene, controls);
            });
        }
        self.student.take_if(|pane| pane.is_closed);
        let chosen = self.student.as_ref().map(|pane| pane.index);
        let table = CentralPanel::default().frame(frame.fill(colours(ui).card));
        if let Some(index) = table.show(ui, |ui| self.table.show(ui, &self.graded, chosen)).inner
            && chosen != Some(index)
        {
            self.student = Some(StudentPane::new(&self.graded, index));
        }
    }

    fn show_views(&mut self, ui: &mut Ui) {
        ui.horizontal(|ui| {
            let (students, pairs) = (self.graded.grades.len(), self.graded.pairs.len());
            let students = say!(ui, "review-students", students);
            ui.selectable_value(&mut self.shows_pairs, false, students);
            ui.selectable_value(&mut self.shows_pairs, true, say!(ui, "review-pairs", pairs));
            if self.shows_pairs {
                return;
            }
            ui.separator();
            self.table.show_query(ui, &self.graded.grades);
            let waiting = Filter::ToCheck.count(&self.graded.grades);
            if waiting > 0 {
                let text = say!(ui, "review-waiting", waiting);
                let mark = icon(Icon::TriangleAlert, 15.0).color(colours(ui).bad);
                if ui.add(Button::new((mark, &text))).accessible_name(text).clicked() {
                    self.table.query = Query { filter: Filter::ToCheck, ..Query::default() };
                }
            }
        });
    }

    fn show_status(&mut self, ui: &mut Ui, job: &ProgramJob<(), GradingNews>) {
        job.error().into_iter().chain(&self.graded.warning).for_each(|it| problem(ui, it));
        if job.show_progress(ui) {
            return;
        }
        ui.horizontal(|ui| {
            self.graded.needs_grading |=
                labelled_button(ui, Icon::RefreshCw, say!(ui, "review-grade-again"));
            let name = crate::disk::file::name(&self.graded.files.download);
            let layout = say!(ui, Message::about(name, Message::clauses(&self.graded.notes)));
            truncated(ui, RichText::new(layout).weak());
        });
    }
}

/// From right to left. The pages wait for the explanations, which are most of what they show.
fn save_buttons(ui: &mut Ui, graded: &Graded, is_explaining: bool, controls: &mut Controls) {
    let export = |output| FileCommand::export(Export::Class(graded.results(), output));
    let (label, tooltip) = (say!(ui, "save-report"), say!(ui, "save-report-tip"));
    if save_button(ui, !is_explaining, Icon::ChartColumn, label, tooltip) {
        controls.send(export(ClassOutput::Report));
    }
    let (label, tooltip) = (say!(ui, "save-feedback"), say!(ui, "save-feedback-tip"));
    if save_button(ui, !is_explaining, Icon::Mail, label, tooltip) {
        controls.send(export(ClassOutput::Feedback));
    }
    let (label, tooltip) = (say!(ui, "save-gradebook"), say!(ui, "save-gradebook-tip"));
    if save_button(ui, true, Icon::BookCheck, label, tooltip) {
        controls.send(FileCommand::Pick(Purpose::Gradebook(graded.results())));
    }
    let (label, tooltip) = (say!(ui, "save-table"), say!(ui, "save-table-tip"));
    if save_button(ui, true, Icon::Download, label, tooltip) {
        controls.send(export(ClassOutput::Table));
    }
}

fn save_button(ui: &mut Ui, is_enabled: bool, mark: Icon, label: String, tooltip: String) -> bool {
    ui.add_enabled(is_enabled, Button::new((icon(mark, 15.0), &label)))
        .accessible_name(label)
        .on_hover_text(tooltip)
        .on_disabled_hover_text(say!(ui, "save-after-grading"))
        .clicked()
}
