//! An open homework, in the whole window.

use egui::containers::menu::MenuButton;
use egui::{Button, CentralPanel, Frame, Margin, Panel, Popup, RichText, Ui};
use lucide_icons::Icon;

use super::pairs::PairsView;
use super::pile::Pile;
use super::rows::Filter;
use super::settings::SettingsView;
use super::steps::{GradingNews, OpenHomework, Step};
use super::student::StudentPane;
use super::table::GradeTable;
use super::{counts, rubric};
use crate::class::collect::HandIn;
use crate::class::grading::{Grade, GradedClass, Reuse, tally};
use crate::class::homework::HomeworkKind;
use crate::class::returns::who;
use crate::class::review::{Decision, Ruling};
use crate::class::student::StudentKey;
use crate::gui::command::FileCommand;
use crate::gui::files::requests::{ClassFile, ClassOutput, Export, Purpose};
use crate::gui::program::running::ProgramJob;
use crate::gui::widgets::{
    Controls, Described as _, bold_text, colours, from_left, from_right, icon, inform,
    labelled_button, problem, remark, truncated,
};
use crate::language::{Message, excerpt, message, say};
use crate::testing::TestReport;

/// The student's pane takes this share of the height below the heading, or all that a short table leaves.
const PANE_SHARE: f32 = 0.6;
/// There is room for its titles and two rows.
const LOWEST_TABLE: f32 = 100.0;
/// In a narrower window, the buttons go on rows of their own.
const WIDTH_OF_ONE_ROW: f32 = 960.0;

/// What the last steps have said.
#[derive(Default)]
pub struct Status {
    pub notes: Vec<Message>,
    pub error: Option<Message>,
    /// Whether those steps have all ended, so that the next starts afresh.
    pub is_idle: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum View {
    Students,
    Queue,
    Pile,
    Pairs,
    Rubric,
    Settings,
}

pub struct HomeworkScreen {
    pub open: OpenHomework,
    /// Whether it has the window.
    pub is_open: bool,
    view: View,
    table: GradeTable,
    student: Option<StudentPane>,
    pile: Pile,
    pairs: PairsView,
    settings: Option<SettingsView>,
    /// The student who was last finished in the queue or the pile, with their decision before that.
    finished: Option<(StudentKey, Decision)>,
    error: Option<Message>,
    was_keyboard_free: bool,
}

impl HomeworkScreen {
    pub fn new(class: GradedClass) -> Self {
        let open = OpenHomework { class, steps: Default::default(), receiver: None };
        let (table, student, pile, pairs, settings, finished, error) = Default::default();
        Self {
            open,
            is_open: true,
            view: View::Students,
            table,
            student,
            pile,
            pairs,
            settings,
            finished,
            error,
            was_keyboard_free: false,
        }
    }

    /// Takes new grades for the same class, and keeps the teacher's place.
    pub fn renew(&mut self, class: GradedClass) {
        let old = std::mem::replace(&mut self.open.class, class);
        let class = &self.open.class;
        self.student = self.student.take().and_then(|pane| {
            let before = &old.grades[pane.index];
            // Work whose owner has just been named has another key.
            let is_same_work =
                |now: &HandIn| !now.is_missing() && now.sender == before.hand_in.sender;
            let index = find(class, &before.hand_in.key);
            let index =
                index.or_else(|| class.grades.iter().position(|it| is_same_work(&it.hand_in)))?;
            Some(pane.renewed(before, class, index))
        });
        self.pairs = PairsView::default();
        self.pile.search_again();
        self.table.rearrange();
    }

    pub fn take_explanation(&mut self, index: usize, findings: TestReport) {
        self.open.class.take_explanation(index, findings);
        self.student
            .iter_mut()
            .filter(|pane| pane.index == index)
            .for_each(|pane| pane.refresh(&self.open.class));
        self.table.rearrange();
    }

    /// The student whose row is under the pointer, or else the one who is showing.
    pub fn pointed_student(&self) -> Option<usize> {
        let shown = self.student.as_ref().map(|pane| pane.index);
        match self.view {
            View::Students => self.table.pointed.or(shown),
            View::Queue | View::Pile => shown,
            _ => None,
        }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        job: &ProgramJob<(), GradingNews>,
        status: &Status,
        controls: &mut Controls,
    ) {
        // Enter makes a field give up the keyboard, and Tab gives it to the menus above. So what
        // counts is who had it when the last frame ended.
        let is_keyboard_free = self.was_keyboard_free
            && !Popup::is_any_open(ui.ctx())
            && ui.memory(|memory| memory.top_modal_layer().is_none());
        let frame = Frame::new().fill(colours(ui).panel).inner_margin(Margin::symmetric(10, 6));
        Panel::top("class heading").frame(frame).show(ui, |ui| {
            self.show_heading(ui, job.is_running(), controls);
            self.show_views(ui, controls);
        });
        Panel::bottom("class status")
            .frame(frame.inner_margin(Margin::symmetric(10, 2)))
            .show(ui, |ui| self.show_status(ui, job, status));
        if self.view == View::Students {
            return self.show_students(ui, frame, controls);
        }
        CentralPanel::default().frame(frame).show(ui, |ui| match self.view {
            View::Queue => self.show_queue(ui, is_keyboard_free, controls),
            View::Pile => self.show_pile(ui, is_keyboard_free, controls),
            View::Pairs => self.pairs.show(ui, &self.open.class),
            View::Rubric => {
                if let Some(result) = rubric::show(ui, &mut self.open.class) {
                    self.error = result.err();
                }
            }
            _ => {
                let settings =
                    self.settings.get_or_insert_with(|| SettingsView::new(&self.open.class));
                settings.show(ui, &mut self.open, controls);
            }
        });
        self.was_keyboard_free = ui.memory(|memory| memory.focused().is_none());
    }

    fn show_heading(&mut self, ui: &mut Ui, is_working: bool, controls: &mut Controls) {
        let is_wide = ui.max_rect().width() >= WIDTH_OF_ONE_ROW;
        let class = &self.open.class;
        let facts = say!(ui, tally(&class.grades));
        let title = excerpt(&class.homework.title(), 80);
        ui.horizontal(|ui| {
            let back = ui.button(icon(Icon::ArrowLeft, 15.0)).named(say!(ui, "review-back"));
            self.is_open &= !back.clicked();
            from_right(ui, |ui| {
                if is_wide {
                    save_buttons(ui, &self.open, is_working, controls);
                }
                from_left(ui, |ui| {
                    ui.scope(|ui| {
                        ui.set_max_width(ui.available_width() * 0.62);
                        truncated(ui, RichText::new(title).heading());
                    });
                    truncated(ui, RichText::new(facts).weak());
                });
            });
        });
        if !is_wide {
            ui.horizontal_wrapped(|ui| save_buttons(ui, &self.open, is_working, controls));
        }
    }

    fn show_views(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let (class, before) = (&self.open.class, self.view);
        let assignment = &class.homework.assignment;
        let students = class.grades.iter().filter(|grade| grade.is_student).count();
        let (waiting, pairs) = (Filter::ToCheck.count(&class.grades), class.similar_pairs().len());
        let has_pile = assignment.takes_counts() && !assignment.members.is_empty();
        let views = [
            Some((View::Students, message!("review-students", students))),
            Some((View::Queue, message!("review-waiting", waiting))),
            has_pile.then(|| (View::Pile, message!("review-pile"))),
            (pairs > 0 || assignment.kind != HomeworkKind::Paper)
                .then(|| (View::Pairs, message!("review-pairs", pairs))),
            Some((View::Rubric, message!("review-rubric"))),
            Some((View::Settings, message!("program-settings"))),
        ];
        let near = class.homework.place().parent().map(Into::into);
        let is_wide = ui.max_rect().width() >= WIDTH_OF_ONE_ROW;
        ui.horizontal_wrapped(|ui| {
            for (view, label) in views.into_iter().flatten() {
                let mut label = RichText::new(say!(ui, label));
                if view == View::Queue && waiting > 0 {
                    label = label.color(colours(ui).bad);
                }
                ui.selectable_value(&mut self.view, view, label);
            }
            let add_buttons = |ui: &mut Ui| {
                if labelled_button(ui, Icon::FolderPlus, say!(ui, "review-add-folder")) {
                    controls.send(FileCommand::Pick(Purpose::ClassFolder(ClassFile::Addition)));
                }
                if labelled_button(ui, Icon::FileArchive, say!(ui, "review-add-download")) {
                    controls.send(FileCommand::Pick(Purpose::Class {
                        kind: ClassFile::Addition,
                        near,
                    }));
                }
            };
            if is_wide { from_right(ui, add_buttons) } else { _ = ui.horizontal(add_buttons) }
        });
        if self.view != before {
            (self.student, self.settings, self.finished, self.error) = Default::default();
            self.pile = Pile::default();
            self.table.rearrange();
        }
        if self.view == View::Students {
            ui.horizontal_wrapped(|ui| self.table.show_query(ui, &self.open.class.grades));
        }
    }

    fn show_status(&mut self, ui: &mut Ui, job: &ProgramJob<(), GradingNews>, status: &Status) {
        let warning = self.open.class.warning();
        [&status.error, &self.error, &warning].into_iter().flatten().for_each(|it| problem(ui, it));
        if !status.notes.is_empty() {
            inform(ui, Message::sentence(Message::clauses(&status.notes)));
        }
        if job.show_progress(ui) {
            return;
        }
        ui.horizontal(|ui| {
            let class = &self.open.class;
            if class.is_unfinished() {
                if labelled_button(ui, Icon::Play, say!(ui, "review-finish")) {
                    self.open.steps.push_back(Step::Mark(Reuse::SavedMarks));
                }
            } else if labelled_button(ui, Icon::RefreshCw, say!(ui, "review-grade-again")) {
                self.open.steps.push_back(Step::Mark(Reuse::Cache));
            }
            let notes = match class.notes() {
                [] => message!("review-no-work"),
                notes => Message::sentence(Message::clauses(notes)),
            };
            let due = class.homework.assignment.details.due;
            due.into_iter().for_each(|due| _ = ui.weak(say!(ui, Message::sentence(due))));
            truncated(ui, RichText::new(say!(ui, notes)).weak());
        });
    }

    fn show_students(&mut self, ui: &mut Ui, frame: Frame, controls: &mut Controls) {
        if let Some(pane) = &mut self.student {
            let height = ui.available_height();
            let spare = height - GradeTable::height_for(ui, self.open.class.grades.len());
            let panel = Panel::bottom("student")
                .resizable(true)
                .default_size(spare.max(height * PANE_SHARE));
            let panel = panel.size_range(LOWEST_TABLE..=(height - LOWEST_TABLE).max(LOWEST_TABLE));
            panel.frame(frame).show(ui, |ui| {
                ui.set_min_size(ui.available_size());
                pane.show(ui, &mut self.open, counts::Keys::default(), true, controls);
            });
        }
        self.student.take_if(|pane| pane.is_closed);
        let (chosen, class) = (self.student.as_ref().map(|pane| pane.index), &self.open.class);
        let table = CentralPanel::default().frame(frame.fill(colours(ui).card));
        if let Some(index) = table.show(ui, |ui| self.table.show(ui, class, chosen)).inner
            && chosen != Some(index)
        {
            self.student = Some(StudentPane::new(class, index));
        }
    }

    /// Shows the next student who waits, in that direction, and goes round at the end.
    fn step_queue(&mut self, is_forwards: bool) {
        let (class, rows) = (&self.open.class, self.open.class.grades.len());
        let now = self.student.as_ref().map_or(rows.saturating_sub(1), |pane| pane.index);
        let mut order =
            (1..=rows).map(|by| (if is_forwards { now + by } else { now + rows - by }) % rows);
        let next = order.find(|&index| class.grades[index].is_waiting());
        self.student = next.map(|index| StudentPane::new(class, index));
    }

    fn show_queue(&mut self, ui: &mut Ui, is_keyboard_free: bool, controls: &mut Controls) {
        if self.student.is_none() {
            self.step_queue(true);
        }
        ui.horizontal(|ui| {
            ui.add_enabled_ui(self.student.is_some(), |ui| {
                if labelled_button(ui, Icon::ChevronLeft, say!(ui, "queue-previous")) {
                    self.step_queue(false);
                }
                if labelled_button(ui, Icon::ChevronRight, say!(ui, "queue-next")) {
                    self.step_queue(true);
                }
            });
            self.show_finished(ui);
        });
        ui.separator();
        if self.student.is_none() {
            return remark(
                ui,
                Icon::CircleCheck,
                colours(ui).good,
                bold_text(say!(ui, "queue-empty"), 15.0),
            );
        }
        let keys = counts::Keys::read(ui, is_keyboard_free);
        let has_work = self.student.as_ref().is_some_and(StudentPane::has_work);
        if self.show_student(ui, if has_work { keys } else { keys.without_enter() }, controls) {
            self.step_queue(true);
        }
    }

    fn show_pile(&mut self, ui: &mut Ui, is_keyboard_free: bool, controls: &mut Controls) {
        let shown = ui.horizontal(|ui| {
            let keys = self.pile.show_search(ui, &self.open.class.grades, is_keyboard_free);
            self.show_finished(ui);
            keys
        });
        ui.separator();
        let found = self.pile.show_matches(ui, &self.open.class.grades);
        if found != self.student.as_ref().map(|pane| pane.index) {
            self.student = found.map(|index| StudentPane::new(&self.open.class, index));
        }
        if self.show_student(ui, shown.inner, controls) {
            (self.pile, self.student) = Default::default();
        }
    }

    /// Returns whether the teacher has finished with them.
    fn show_student(&mut self, ui: &mut Ui, keys: counts::Keys, controls: &mut Controls) -> bool {
        let Some(pane) = &mut self.student else { return false };
        let is_finished = pane.show(ui, &mut self.open, keys, false, controls);
        if is_finished {
            let key = self.open.class.grades[pane.index].hand_in.key.clone();
            self.finished = pane.undoing.clone().map(|decision| (key, decision));
            ui.ctx().request_repaint();
        }
        is_finished
    }

    fn show_finished(&mut self, ui: &mut Ui) {
        let class = &mut self.open.class;
        let Some((index, before)) =
            self.finished.as_ref().and_then(|(key, before)| Some((find(class, key)?, before)))
        else {
            return;
        };
        let is_undone = from_right(ui, |ui| {
            let is_undone = labelled_button(ui, Icon::Undo2, say!(ui, "queue-undo"));
            truncated(
                ui,
                RichText::new(say!(ui, scored(&class.grades[index], class.points())))
                    .color(colours(ui).good),
            );
            is_undone
        });
        if is_undone {
            self.error = class.decide(index, Ruling::Replace(before.clone())).err();
            (self.student, self.finished) = (Some(StudentPane::new(class, index)), None);
            self.pile.go_to(&class.grades[index], index);
        }
    }
}

fn find(class: &GradedClass, key: &StudentKey) -> Option<usize> {
    class.grades.iter().position(|grade| grade.hand_in.key == *key)
}

fn scored(grade: &Grade, points: f64) -> Message {
    let score = grade.score(points).map(|score| Message::Text(format!("{score} / {points}")));
    Message::about(excerpt(&who(grade), 60), score.unwrap_or_else(|| message!("queue-no-score")))
}

/// From right to left. The pages wait for the explanations, which are most of what they show.
fn save_buttons(ui: &mut Ui, open: &OpenHomework, is_working: bool, controls: &mut Controls) {
    let mut export =
        |output| controls.send(FileCommand::export(Export::Class(open.results(), output)));
    let has_marks = !open.class.grades.is_empty();
    let has_pages = has_marks && !is_working && !open.class.is_unfinished();
    let button = |ui: &mut Ui, is_enabled, mark, label: String, tip: String| {
        let button = ui.add_enabled(is_enabled, Button::new((icon(mark, 15.0), &label)));
        let button = button.accessible_name(label).on_hover_text(tip);
        button.on_disabled_hover_text(say!(ui, "save-after-grading")).clicked()
    };
    if button(
        ui,
        has_pages,
        Icon::ChartColumn,
        say!(ui, "save-report"),
        say!(ui, "save-report-tip"),
    ) {
        export(ClassOutput::Report);
    }
    ui.add_enabled_ui(has_pages, |ui| {
        let label = say!(ui, "save-feedback");
        let (menu, _) =
            MenuButton::from_button(Button::new((icon(Icon::Mail, 15.0), &label))).ui(ui, |ui| {
                if labelled_button(ui, Icon::Folder, say!(ui, "save-feedback-folder")) {
                    export(ClassOutput::Feedback);
                }
                if labelled_button(ui, Icon::FileArchive, say!(ui, "save-feedback-zip")) {
                    export(ClassOutput::FeedbackZip);
                }
            });
        let menu = menu.accessible_name(label).on_hover_text(say!(ui, "save-feedback-tip"));
        menu.on_disabled_hover_text(say!(ui, "save-after-grading"));
    });
    let is_overtaken = is_working && open.class.is_stale();
    let has_scores = has_marks && !open.class.is_cut_short() && !is_overtaken;
    let fills = button(
        ui,
        has_scores,
        Icon::BookCheck,
        say!(ui, "save-gradebook"),
        say!(ui, "save-gradebook-tip"),
    );
    if button(ui, has_scores, Icon::Download, say!(ui, "save-table"), say!(ui, "save-table-tip")) {
        export(ClassOutput::Table);
    }
    if fills {
        controls.send(FileCommand::Pick(Purpose::Gradebook(open.results())));
    }
}
