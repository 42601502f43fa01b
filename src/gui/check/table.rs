use std::sync::Arc;

use egui::accesskit::Role;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Button, FontId, Frame, Panel, ScrollArea, Sense, Ui, WidgetInfo, vec2};
use lucide_icons::Icon;

use super::findings::{FindingsView, verdict_style};
use super::source::SourceView;
use crate::class::{Grade, column_headings, tally};
use crate::gui::command::FileCommand;
use crate::gui::purpose::{Export, Purpose};
use crate::gui::scene::Scene;
use crate::gui::theme::colours;
use crate::gui::widgets::{Controls, icon};
use crate::language::{Audience as _, Fact, Language, Message, excerpt, say};

const ROW_HEIGHT: f32 = 28.0;
/// Of the height, for the chosen student's suspect lines.
const SOURCE_SHARE: f32 = 0.6;

const COLUMN_SHARES: [f32; 4] = [0.21, 0.18, 0.26, 0.35];

fn cells(grade: &Grade, language: Language) -> [String; 4] {
    let findings = &grade.findings;
    let cells = [
        grade.hand_in.label.message(),
        findings.verdict.message(),
        Message::series(findings.mistakes()),
        findings.summary.message(),
    ];
    cells.map(|cell| cell.words(language))
}

pub struct GradeTable {
    grades: Arc<[Grade]>,
    /// Indices into `grades`, as sorted.
    order: Vec<usize>,
    /// The column, and whether it runs backwards.
    sorting: (usize, bool),
    chosen: Option<(usize, FindingsView, SourceView)>,
}

impl GradeTable {
    pub fn new(grades: Vec<Grade>) -> Self {
        Self {
            order: (0..grades.len()).collect(),
            grades: grades.into(),
            sorting: (0, false),
            chosen: None,
        }
    }

    pub fn show_chosen(&self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        match &self.chosen {
            Some((_, view, _)) => _ = view.show(ui, scene, true, controls),
            None => _ = ui.weak(say!(ui, "class-click-a-student")),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        if let Some((_, view, source)) = &mut self.chosen
            && !view.findings.suspects.is_empty()
        {
            let panel =
                Panel::bottom("student's source").resizable(false).show_separator_line(false);
            let panel = panel.frame(Frame::NONE).exact_size(ui.available_height() * SOURCE_SHARE);
            panel.show(ui, |ui| source.show(ui, &view.findings));
        }
        ui.horizontal_wrapped(|ui| {
            ui.heading(say!(ui, tally(&self.grades)));
            for (export, label, tooltip) in [
                (
                    Export::Table(self.grades.clone()),
                    say!(ui, "class-save-table"),
                    say!(ui, "class-save-table-tip"),
                ),
                (
                    Export::Report(self.grades.clone()),
                    say!(ui, "class-save-report"),
                    say!(ui, "class-save-report-tip"),
                ),
            ] {
                if ui
                    .button((icon(Icon::Download, 15.0), &label))
                    .accessible_name(label)
                    .on_hover_text(tooltip)
                    .clicked()
                {
                    controls.send(FileCommand::Pick(Purpose::export(export)));
                }
            }
        });
        let width = ui.available_width() - ui.spacing().scroll.allocated_width();
        ui.spacing_mut().item_spacing = vec2(0.0, 2.0);
        ui.horizontal(|ui| {
            for (column, (title, share)) in
                column_headings().into_iter().zip(COLUMN_SHARES).enumerate()
            {
                let title = say!(ui, title);
                let arrow = if self.sorting.1 { Icon::ChevronUp } else { Icon::ChevronDown };
                let arrow = if self.sorting.0 == column { icon(arrow, 14.0) } else { "".into() };
                let button = Button::new((&title, arrow, egui::Atom::grow()))
                    .corner_radius(0)
                    .min_size(vec2(width * share, ROW_HEIGHT));
                if ui
                    .add(button)
                    .accessible_name(title)
                    .on_hover_text(say!(ui, "class-sort-tip"))
                    .clicked()
                {
                    self.sort_by(column, ui.language());
                }
            }
        });
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            ROW_HEIGHT,
            self.order.len(),
            |ui, places| {
                places.for_each(|place| self.show_row(ui, place, width));
            },
        );
    }

    fn sort_by(&mut self, column: usize, language: Language) {
        self.sorting = (column, self.sorting == (column, false));
        let key = |grade: &Grade| {
            ((column == 3).then_some(grade.correct), cells(grade, language)[column].to_lowercase())
        };
        self.order.sort_by_cached_key(|&index| key(&self.grades[index]));
        if self.sorting.1 {
            self.order.reverse();
        }
    }

    fn show_row(&mut self, ui: &mut Ui, place: usize, width: f32) {
        let (index, colours) = (self.order[place], colours(ui));
        let (grade, is_chosen) = (
            &self.grades[index],
            self.chosen.as_ref().is_some_and(|(chosen, ..)| *chosen == index),
        );
        let (rect, response) = ui.allocate_exact_size(vec2(width, ROW_HEIGHT), Sense::click());
        let label = || say!(ui, Message::about(&grade.hand_in.label, grade.findings.verdict));
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, label()));
        let is_lit = response.hovered() || response.has_focus();
        ui.painter().rect_filled(
            rect,
            4,
            if is_chosen {
                colours.chosen
            } else if is_lit {
                colours.button
            } else {
                colours.card
            },
        );
        let inks =
            [colours.text, verdict_style(ui, grade.findings.verdict).1, colours.text, colours.weak];
        let mut corner = rect.min + vec2(10.0, 5.0);
        for ((text, ink), share) in
            cells(grade, ui.language()).into_iter().zip(inks).zip(COLUMN_SHARES)
        {
            let mut job =
                LayoutJob::simple_singleline(excerpt(&text, 200), FontId::proportional(13.5), ink);
            job.wrap = TextWrapping::truncate_at_width(width * share - 12.0);
            ui.painter().galley(corner, ui.painter().layout_job(job), ink);
            corner.x += width * share;
        }
        if response
            .on_hover_text(format!("{}\n{}", grade.file, say!(ui, grade.findings.summary)))
            .clicked()
        {
            let view = FindingsView::new(grade.hand_in.label.clone(), grade.findings.clone());
            self.chosen = Some((index, view, SourceView::new(&grade.findings)));
        }
    }
}
