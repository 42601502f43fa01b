//! Reviewing a class, in the whole window.

use egui::{Button, CentralPanel, Color32, Frame, Margin, Panel, RichText, ScrollArea, Ui};
use lucide_icons::Icon;

use super::graded::{Graded, GradingNews};
use super::rows::{Filter, Query, name};
use super::student::StudentPane;
use super::table::GradeTable;
use crate::class::grading::similarity::shared_lines;
use crate::class::grading::{Grade, tally};
use crate::gui::command::FileCommand;
use crate::gui::files::requests::{ClassOutput, Export, Purpose};
use crate::gui::program::listing::{LineMark, SourceListing, file_tabs};
use crate::gui::program::running::ProgramJob;
use crate::gui::widgets::{
    Controls, colours, from_right, icon, is_narrow, labelled_button, problem, truncated,
};
use crate::language::{Message, excerpt, say};
use crate::testing::TestReport;

/// The student's pane takes this share of the height below the heading.
const PANE_SHARE: f32 = 0.6;
/// There is room for its titles and two rows.
const LOWEST_TABLE: f32 = 100.0;
/// In a narrower window, the buttons that save go on a row of their own.
const WIDTH_OF_ONE_ROW: f32 = 960.0;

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
        job: &ProgramJob<(), GradingNews>,
        has_marks: bool,
        controls: &mut Controls,
    ) {
        let frame = Frame::new().fill(colours(ui).panel).inner_margin(Margin::symmetric(10, 6));
        Panel::top("class heading").frame(frame).show(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                self.is_open &= !labelled_button(ui, Icon::ArrowLeft, say!(ui, "review-back"));
                ui.heading(say!(ui, tally(&self.graded.grades)));
                if !has_marks {
                    ui.disable();
                }
                if ui.max_rect().width() < WIDTH_OF_ONE_ROW {
                    ui.end_row();
                    save_buttons(ui, &self.graded, job.is_running(), controls);
                } else {
                    from_right(ui, |ui| save_buttons(ui, &self.graded, job.is_running(), controls));
                }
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
                pane.show(ui, &mut self.graded, controls);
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
        ui.horizontal_wrapped(|ui| {
            let (students, pairs) = (self.graded.grades.len(), self.graded.pairs.len());
            let students = say!(ui, "review-students", students);
            ui.selectable_value(&mut self.shows_pairs, false, students);
            ui.selectable_value(&mut self.shows_pairs, true, say!(ui, "review-pairs", pairs));
            if self.shows_pairs {
                return;
            }
            ui.add_space(8.0);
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
    use ClassOutput::{Feedback, Report, Table};
    for (output, mark, label, tip) in [
        (Some(Report), Icon::ChartColumn, say!(ui, "save-report"), say!(ui, "save-report-tip")),
        (Some(Feedback), Icon::Mail, say!(ui, "save-feedback"), say!(ui, "save-feedback-tip")),
        (None, Icon::BookCheck, say!(ui, "save-gradebook"), say!(ui, "save-gradebook-tip")),
        (Some(Table), Icon::Download, say!(ui, "save-table"), say!(ui, "save-table-tip")),
    ] {
        let waits = is_explaining && matches!(output, Some(Report | Feedback));
        let button = ui.add_enabled(!waits, Button::new((icon(mark, 15.0), &label)));
        let button = button.accessible_name(label).on_hover_text(tip);
        if button.on_disabled_hover_text(say!(ui, "save-after-grading")).clicked() {
            controls.send(match output {
                Some(output) => FileCommand::export(Export::Class(graded.results(), output)),
                None => FileCommand::Pick(Purpose::Gradebook(graded.results())),
            });
        }
    }
}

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
    pub fn show(&mut self, ui: &mut Ui, graded: &Graded) {
        if graded.pairs.is_empty() {
            ui.weak(say!(ui, "pairs-none"));
            return;
        }
        ui.weak(say!(ui, "pairs-caution"));
        let frame = Frame::new().inner_margin(Margin { right: 10, ..Margin::ZERO });
        let list = Panel::left("pairs").default_size(LIST_WIDTH).show_separator_line(false);
        let list =
            if is_narrow(ui.ctx()) { Panel::top("pairs above").exact_size(90.0) } else { list };
        list.frame(frame).show(ui, |ui| self.show_list(ui, graded));

        let [first, second] = graded.pairs[self.chosen].students.map(|index| &graded.grades[index]);
        let programs = self
            .programs
            .get_or_insert_with(|| [Program::new(first, second), Program::new(second, first)]);
        ui.columns_const(|columns: &mut [Ui; 2]| {
            for ((ui, program), grade) in columns.iter_mut().zip(programs).zip([first, second]) {
                ui.push_id((self.chosen, &grade.hand_in.key), |ui| program.show(ui, grade));
            }
        });
    }

    fn show_list(&mut self, ui: &mut Ui, graded: &Graded) {
        let (height, pairs) = (ui.spacing().interact_size.y, &graded.pairs);
        ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, pairs.len(), |ui, rows| {
            for index in rows {
                let [first, second] =
                    pairs[index].students.map(|student| excerpt(name(&graded.grades[student]), 40));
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
