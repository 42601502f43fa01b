//! The table of students. Only the rows in view are laid out.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Button, Color32, Key, Layout, Modifiers, Popup, RichText, Sense, TextEdit,
    TextStyle, Ui, WidgetInfo, vec2,
};
use egui_extras::{TableBuilder, TableRow};
use lucide_icons::Icon;

use super::rows::{Filter, GradeColumn, ListedRow, Query, flags, name};
use crate::class::grading::{Grade, GradedClass};
use crate::gui::program::findings::verdict_style;
use crate::gui::widgets::{bold_text, choice, colours, icon, is_narrow, theme, truncated};
use crate::language::{Audience as _, Language, Message, excerpt, message, say};

const ROW_HEIGHT: f32 = 20.0;
const TITLE_HEIGHT: f32 = ROW_HEIGHT + 4.0;
/// The mistakes take no more of the table's width, however long their names are.
const MISTAKES_SHARE: f32 = 0.26;
const MOST_CHARACTERS_A_CELL: usize = 200;

#[derive(Default)]
pub struct GradeTable {
    pub query: Query,
    rows: Vec<ListedRow>,
    /// What `rows` was made for. An override moves no row from under the teacher.
    arranged_for: Option<(Query, Language)>,
    /// The longest text in the column of mistakes is this wide.
    widest_mistake: f32,
    /// A row to scroll to.
    goal: Option<usize>,
    /// The index of the grade whose row is under the pointer.
    pub pointed: Option<usize>,
}

impl GradeTable {
    /// For when the grades have changed.
    pub fn rearrange(&mut self) {
        (self.arranged_for, self.pointed) = (None, None);
    }

    /// Returns the height that shows all of `students` rows.
    pub fn height_for(ui: &Ui, students: usize) -> f32 {
        let gap = ui.spacing().item_spacing.y;
        TITLE_HEIGHT + (students + 1) as f32 * (ROW_HEIGHT + gap)
    }

    pub fn show_query(&mut self, ui: &mut Ui, grades: &[Grade]) {
        let search = TextEdit::singleline(&mut self.query.search)
            .hint_text(say!(ui, "table-search"))
            .desired_width(170.0);
        ui.add(search).accessible_name(say!(ui, "table-search"));
        let filters = Filter::ALL.map(|filter| {
            (filter, message!("table-counted", title = filter, count = filter.count(grades)))
        });
        ui.spacing_mut().combo_width = 160.0;
        choice(ui, say!(ui, "table-filter"), &mut self.query.filter, &filters);
        ui.checkbox(&mut self.query.is_grouped, say!(ui, "table-group"));
    }

    /// `chosen` is the index of a grade. Returns the one that the user chooses now.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        class: &GradedClass,
        chosen: Option<usize>,
    ) -> Option<usize> {
        self.pointed = None;
        let wanted = Some((self.query.clone(), ui.language()));
        if self.arranged_for != wanted {
            self.rows = self.query.rows(&class.grades, class.points(), ui.language());
            self.widest_mistake = widest_mistake(ui, class);
            self.arranged_for = wanted;
        }
        if self.rows.is_empty() {
            if !class.grades.is_empty() {
                ui.weak(say!(ui, "table-no-one"));
            }
            return None;
        }
        let mut picked = self.step_by_key(ui, chosen);
        let has_numbers = class.grades.iter().any(|it| !it.hand_in.student.id.is_empty());
        let mut columns = GradeColumn::ALL.to_vec();
        // A narrow window leaves the details to the student's pane.
        let is_narrow = is_narrow(ui.ctx());
        columns.retain(|column| match column {
            GradeColumn::Number => has_numbers,
            GradeColumn::Mistake => !is_narrow && self.widest_mistake > 0.0,
            GradeColumn::Detail => !is_narrow,
            _ => true,
        });

        let for_mistakes = self.widest_mistake.max(80.0).min(ui.available_width() * MISTAKES_SHARE);
        let mut table = TableBuilder::new(ui)
            .id_salt((columns.len(), self.widest_mistake as u32))
            .striped(true)
            .resizable(true)
            .sense(Sense::click())
            .auto_shrink(false)
            .min_scrolled_height(0.0)
            .cell_layout(Layout::left_to_right(Align::Center));
        for &column in &columns {
            table = table.column(width(column, for_mistakes).at_least(40.0).clip(true));
        }
        if let Some(row) = self.goal.take() {
            table = table.scroll_to_row(row, None);
        }
        let table = table.header(TITLE_HEIGHT, |mut row| {
            for &column in &columns {
                row.col(|ui| self.show_title(ui, column));
            }
        });
        table.body(|mut body| {
            let ui = body.ui_mut();
            let (painter, colours, language) = (ui.painter().clone(), colours(ui), ui.language());
            body.rows(ROW_HEIGHT, self.rows.len(), |mut row| match &self.rows[row.index()] {
                ListedRow::Heading { title, students } => {
                    // It is painted over empty cells, since a cell cannot span the columns.
                    columns.iter().for_each(|_| _ = row.col(|_| {}));
                    let text = say!(language, "table-counted", title, count = *students);
                    let (response, font) = (row.response(), theme::bold(14.0));
                    painter.rect_filled(response.rect, 0, colours.outline);
                    let start = response.rect.left_center() + vec2(8.0, 0.0);
                    painter.text(start, Align2::LEFT_CENTER, &text, font, colours.text);
                    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, &text));
                }
                &ListedRow::Student(index) => {
                    let (grade, is_chosen) = (&class.grades[index], chosen == Some(index));
                    if show_student(&mut row, &columns, grade, class.points(), is_chosen) {
                        // The pane that opens below may cover the row.
                        (picked, self.goal) = (Some(index), Some(row.index()));
                    }
                    if row.response().contains_pointer() {
                        self.pointed = Some(index);
                    }
                }
            });
        });
        picked
    }

    /// The student above or below the chosen one, if an arrow key asks for them.
    fn step_by_key(&mut self, ui: &Ui, chosen: Option<usize>) -> Option<usize> {
        let has_dialog = ui.memory(|memory| memory.top_modal_layer().is_some());
        if ui.ctx().text_edit_focused() || Popup::is_any_open(ui.ctx()) || has_dialog {
            return None;
        }
        let is_pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let now =
            self.rows.iter().position(|row| Some(row) == chosen.map(ListedRow::Student).as_ref());
        let student_at = |place: usize| match self.rows[place] {
            ListedRow::Student(index) => Some((place, index)),
            ListedRow::Heading { .. } => None,
        };
        let (place, index) = if is_pressed(Key::ArrowDown) {
            (now.map_or(0, |place| place + 1)..self.rows.len()).find_map(student_at)?
        } else if is_pressed(Key::ArrowUp) {
            (0..now?).rev().find_map(student_at)?
        } else {
            return None;
        };
        // The key would also move the focus, which may end in a text field.
        ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        self.goal = Some(place);
        Some(index)
    }

    fn show_title(&mut self, ui: &mut Ui, column: GradeColumn) {
        let (title, query) = (say!(ui, column), &mut self.query);
        let arrow = if query.is_reversed { Icon::ChevronDown } else { Icon::ChevronUp };
        let arrow = if query.sorted_by == column { icon(arrow, 14.0) } else { "".into() };
        let text = bold_text(&title, 13.5);
        let button = Button::new((text, arrow, egui::Atom::grow()))
            .frame(false)
            .min_size(ui.available_size());
        let response = ui.add(button).accessible_name(title);
        if response.on_hover_text(say!(ui, "class-sort-tip")).clicked() {
            query.is_reversed = query.sorted_by == column && !query.is_reversed;
            query.sorted_by = column;
        }
    }
}

fn widest_mistake(ui: &Ui, class: &GradedClass) -> f32 {
    let text = |grade| GradeColumn::Mistake.text(grade, class.points(), ui.language());
    let font = TextStyle::Body.resolve(ui.style());
    let width = |text| ui.painter().layout_no_wrap(text, font.clone(), Color32::BLACK).size().x;
    class.grades.iter().map(text).map(width).fold(0.0, f32::max).ceil()
}

fn width(column: GradeColumn, for_mistakes: f32) -> egui_extras::Column {
    egui_extras::Column::initial(match column {
        GradeColumn::Number => 100.0,
        GradeColumn::Student => 140.0,
        GradeColumn::Score | GradeColumn::Flags => 62.0,
        GradeColumn::Verdict => 104.0,
        GradeColumn::Mistake => for_mistakes,
        GradeColumn::Detail => return egui_extras::Column::remainder().resizable(false),
    })
}

/// Returns whether it was clicked.
fn show_student(
    row: &mut TableRow,
    columns: &[GradeColumn],
    grade: &Grade,
    points: f64,
    is_chosen: bool,
) -> bool {
    row.set_selected(is_chosen);
    for &column in columns {
        row.col(|ui| show_cell(ui, column, grade, points));
    }
    let response = row.response();
    let label = || say!(response.ctx, Message::about(name(grade), grade.findings.verdict));
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, label()));
    response.clicked()
}

fn show_cell(ui: &mut Ui, column: GradeColumn, grade: &Grade, points: f64) {
    if column == GradeColumn::Flags {
        return show_flags(ui, grade);
    }
    let is_overridden = grade.holding_decision().is_some_and(|ruling| ruling.share.is_some());
    let text = excerpt(&column.text(grade, points, ui.language()), MOST_CHARACTERS_A_CELL);
    let text = RichText::new(text);
    let text = match column {
        GradeColumn::Verdict => text.color(verdict_style(ui, grade.findings.verdict).1),
        GradeColumn::Score if is_overridden => {
            text.font(theme::bold(14.0)).color(colours(ui).accent)
        }
        GradeColumn::Number | GradeColumn::Detail => text.color(colours(ui).weak),
        _ => text,
    };
    truncated(ui, text);
}

fn show_flags(ui: &mut Ui, grade: &Grade) {
    ui.spacing_mut().item_spacing.x = 3.0;
    for flag in flags(grade) {
        let (mark, ink) = match flag {
            Filter::Late => (Icon::Clock, colours(ui).weak),
            Filter::Alike => (Icon::Copy, colours(ui).keyword),
            Filter::Overridden => (Icon::Pencil, colours(ui).accent),
            _ => (Icon::TriangleAlert, colours(ui).bad),
        };
        let words = say!(ui, flag);
        ui.label(icon(mark, 15.0).color(ink)).accessible_name(&words).on_hover_text(words);
    }
}
