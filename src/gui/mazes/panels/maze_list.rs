//! The list of the document's mazes, on the left.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use egui::accesskit::Role;
use egui::{
    Align2, Color32, DragAndDrop, FontId, Frame, Key, Panel, Pos2, Rect, Response, ScrollArea,
    Sense, TextureHandle, Ui, WidgetInfo, pos2, vec2,
};
use lucide_icons::Icon;

use crate::edit::{Choosing, Stamp};
use crate::gui::actions::Action::{self, *};
use crate::gui::command::Edit;
use crate::gui::jobs::Latest;
use crate::gui::mazes::analysis::{self, MazeSummary};
use crate::gui::mazes::canvas::wall_image;
use crate::gui::mazes::miniature::{DOTS_WIDTH, paint_difficulty};
use crate::gui::platform::is_finger;
use crate::gui::scene::Scene;
use crate::gui::widgets::theme::{self, colour, colours};
use crate::gui::widgets::{Controls, WHOLE_TEXTURE, dimensions};
use crate::language::{Message, say};
use crate::maze::Maze;
use crate::solve::{Counts, RouteKind, Solver};

const ROW_HEIGHT: f32 = 62.0;
const ROW_GAP: f32 = 3.0;
/// A dragged row scrolls the list when it is this near an end, faster the farther it goes.
const SCROLLING_EDGE: f32 = 40.0;
const SCROLLING_RATE: f32 = 15.0;

#[derive(Default)]
pub struct MazeList {
    rows: HashMap<u64, MazeRow>,
    /// The current maze and its index when last scrolled to.
    followed: Option<(u64, usize)>,
    offset: f32,
}

/// The chosen mazes, while they are being dragged.
struct Dragged;

impl MazeList {
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let mut title = scene.editor.document().title.clone();

        let area = ScrollArea::vertical().id_salt("title").max_height(60.0);
        area.min_scrolled_height(0.0).show(ui, |ui| {
            let field = egui::TextEdit::multiline(&mut title)
                .id(egui::Id::unique(("title", scene.editor.id())))
                .desired_rows(1)
                .return_key(None)
                .desired_width(f32::INFINITY)
                .interactive(!scene.study.is_read_only())
                .hint_text(say!(ui, "document-title"))
                .margin(4);
            let response = ui.add(field).accessible_name(say!(ui, "document-title"));
            if response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
                response.surrender_focus();
            }
            if response.changed() {
                controls.send(Edit::SetTitle(title));
            }
        });
        let panel = Panel::bottom("list buttons").frame(Frame::NONE).show_separator_line(false);
        panel.show(ui, |ui| {
            if scene.study.is_read_only() {
                return;
            }
            ui.add_space(6.0);
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = 6.0;
                for action in [AddMaze, Duplicate, MoveUp, MoveDown, DeleteMaze] {
                    controls.icon_button(ui, action);
                }
            });
        });
        ui.spacing_mut().item_spacing.y = ROW_GAP;
        let mut area = ScrollArea::vertical().auto_shrink(false);
        let current = (scene.editor.stamp().maze, scene.editor.current());
        if self.followed.replace(current) != Some(current) {
            let top = current.1 as f32 * (ROW_HEIGHT + ROW_GAP);
            let offset = self.offset.max(top + ROW_HEIGHT - ui.available_height()).min(top);
            area = area.vertical_scroll_offset(offset);
        }
        let (list, rows) = (ui.available_rect_before_wrap(), scene.editor.stamps().len());
        if let Some(distance) = drag_scrolling(ui, list) {
            let farthest = rows as f32 * (ROW_HEIGHT + ROW_GAP) - ROW_GAP - list.height();
            area = area.vertical_scroll_offset((self.offset + distance).min(farthest).max(0.0));
        }
        let mut kept = std::mem::take(&mut self.rows);
        let mut is_busy = kept.values().any(|row| row.summary.is_running());
        let shown = area.show_rows(ui, ROW_HEIGHT, rows, |ui, indices| {
            for index in indices {
                let id = scene.editor.stamps()[index].maze;
                let mut row = kept.remove(&id).unwrap_or_default();
                controls.or_report(row.summarise(ui, scene, index, &mut is_busy));
                let response = row.show(ui, scene, index);
                react(ui, &response, index, scene.editor.is_chosen(index), controls);
                self.rows.insert(id, row);
            }
        });
        self.offset = shown.state.clamped_offset().y;
        self.drop_target(ui, list, rows, controls);
    }

    /// Marks the gap that dragged mazes would go to, and moves them there when they are let go.
    fn drop_target(&self, ui: &Ui, list: Rect, rows: usize, controls: &mut Controls) {
        let Some(pointer) = dragging_at(ui).filter(|pointer| list.x_range().contains(pointer.x))
        else {
            return;
        };
        let pitch = ROW_HEIGHT + ROW_GAP;
        let depth = list.y_range().clamp(pointer.y) - list.top() + self.offset;
        let before = ((depth / pitch).round() as usize).min(rows);
        let y = list.top() + before as f32 * pitch - self.offset - ROW_GAP / 2.0;
        ui.painter().hline(list.x_range(), list.y_range().clamp(y), (2.0, colours(ui).accent));
        if ui.input(|input| input.pointer.any_released()) {
            controls.send(Edit::MoveMazes { before });
        }
    }
}

fn dragging_at(ui: &Ui) -> Option<egui::Pos2> {
    ui.input(|input| input.pointer.latest_pos())
        .filter(|_| DragAndDrop::has_payload_of_type::<Dragged>(ui.ctx()))
}

/// How far to scroll in this frame.
fn drag_scrolling(ui: &Ui, list: Rect) -> Option<f32> {
    let y = dragging_at(ui)?.y;
    let beyond =
        (y - list.bottom() + SCROLLING_EDGE).max(0.0) + (y - list.top() - SCROLLING_EDGE).min(0.0);
    ui.ctx().request_repaint();
    (beyond != 0.0).then(|| beyond * SCROLLING_RATE * ui.input(|input| input.stable_dt.min(0.1)))
}

fn react(ui: &Ui, response: &Response, index: usize, is_chosen: bool, controls: &mut Controls) {
    let how = match ui.input(|input| input.modifiers) {
        held if held.shift => Choosing::Through,
        held if held.command => Choosing::Toggle,
        _ => Choosing::Only,
    };
    if response.clicked() {
        controls.send(Edit::SelectMaze(index, how));
    } else if (response.secondary_clicked() || response.drag_started()) && !is_chosen {
        controls.send(Edit::select_maze(index));
    }
    if response.double_clicked() && how == Choosing::Only {
        controls.send(Action::Rename);
    }
    response.context_menu(|ui| {
        controls.menu_items(ui, &[Rename, Copy, Duplicate, MoveUp, MoveDown, DeleteMaze]);
        controls.menu_group(ui, &[Export, ExportPicture]);
        controls.menu_group(ui, &Action::SORTS);
    });
    response.dnd_set_drag_payload(Dragged);
}

/// What is kept for a maze while its row is in sight.
#[derive(Default)]
struct MazeRow {
    summary: Latest<Stamp, MazeSummary>,
    /// The texture, with the summary that it shows and whether it was made for the dark theme.
    thumbnail: Option<(Arc<MazeSummary>, bool, TextureHandle)>,
}

/// A count in at most four characters.
fn abridged(counts: Counts, kind: RouteKind) -> String {
    match counts.get(kind) {
        Some(count @ 1_000_000..) => format!("{}M", count / 1_000_000),
        Some(count @ 10_000..) => format!("{}k", count / 1000),
        _ => counts.text(kind).to_string(),
    }
}

impl MazeRow {
    pub fn show(&mut self, ui: &mut Ui, scene: Scene, index: usize) -> Response {
        let (entry, colours) = (scene.entry(index), colours(ui));
        let (is_chosen, label) = (scene.editor.is_chosen(index), say!(ui, entry.label(index)));
        // A finger that drags the list scrolls it.
        let can_move = !scene.study.is_read_only() && !is_finger(ui.ctx());
        let sense = if can_move { Sense::click_and_drag() } else { Sense::click() };
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), sense);
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, &label));
        let painter = ui.painter_at(rect);
        if is_chosen || response.hovered() || response.has_focus() {
            painter.rect_filled(rect, 7, if is_chosen { colours.chosen } else { colours.button });
        }
        if scene.editor.has_chosen_several() && index == scene.editor.current() {
            painter.rect_stroke(rect, 7, (1.5, colours.accent), egui::StrokeKind::Inside);
        }
        // A maze without a name is called by its number already.
        let numbered =
            if entry.name.is_empty() { label.clone() } else { format!("{}. {label}", index + 1) };
        let mut name =
            egui::text::LayoutJob::simple_singleline(numbered, theme::bold(13.0), colours.text);
        name.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 74.0);
        let left = rect.left() + 70.0;
        painter.galley(pos2(left, rect.top() + 6.0), painter.layout_job(name), colours.text);
        let size = dimensions(entry.maze.area());
        let font = FontId::proportional(11.5);
        painter.text(pos2(left, rect.top() + 41.0), Align2::LEFT_TOP, size, font, colours.weak);

        let summary = if index == scene.editor.current() {
            scene.analysis.map(|analysis| &analysis.summary)
        } else {
            self.summary.last().map(|(_, summary)| summary)
        };
        let Some(summary) = summary.cloned() else { return response };
        let frame = Rect::from_min_size(rect.min + vec2(6.0, 6.0), vec2(58.0, 50.0));
        self.paint_thumbnail(ui, frame, &entry.maze, &summary);
        let mut at = pos2(left, rect.top() + 24.0);
        for kind in RouteKind::ALL {
            let (ink, counts) = (colours.route(kind), summary.report.counts);
            let text = if scene.hides(index) { "?".into() } else { abridged(counts, kind) };
            at.x = painter.text(at, Align2::LEFT_TOP, text, theme::bold(12.5), ink).right() + 7.0;
        }
        let mut tooltip =
            if scene.hides(index) { label } else { format!("{label}\n{}", summary.report.counts) };
        if let Some(breach) = summary.report.first_flaw().filter(|_| !scene.hides(index)) {
            let corner = rect.right_bottom() - vec2(6.0, 6.0);
            let sign = Icon::TriangleAlert.unicode();
            painter.text(corner, Align2::RIGHT_BOTTOM, sign, theme::icons(14.0), colours.bad);
            tooltip = format!("{tooltip}\n{}", say!(ui, breach.fault));
        } else if let Some(difficulty) = summary.difficulty.filter(|_| !scene.hides(index)) {
            paint_difficulty(
                &painter,
                rect.right_bottom() - vec2(DOTS_WIDTH + 4.0, 14.0),
                difficulty,
                colours,
            );
            tooltip = format!("{tooltip}\n{}", say!(ui, difficulty));
        }
        response.on_hover_text(tooltip)
    }

    /// Large mazes take turns, since each needs several times its own memory.
    fn summarise(
        &mut self,
        ui: &Ui,
        scene: Scene,
        index: usize,
        is_busy: &mut bool,
    ) -> Result<(), Message> {
        let (maze, stamp) =
            (&scene.editor.document().mazes[index].maze, scene.editor.stamps()[index]);
        let is_waiting = *is_busy && !self.summary.is_running() && !analysis::is_quick(maze);
        if is_waiting {
            ui.ctx().request_repaint_after(Duration::from_millis(100));
        } else if index != scene.editor.current() || self.summary.is_running() {
            self.summary.request(ui.ctx(), stamp, analysis::is_quick(maze), || {
                let maze = maze.clone();
                move || MazeSummary::of(&maze, &mut Solver::new())
            })?;
            *is_busy |= self.summary.is_running();
        }
        Ok(())
    }

    fn paint_thumbnail(&mut self, ui: &Ui, frame: Rect, maze: &Maze, summary: &Arc<MazeSummary>) {
        let (palette, is_dark) = (&colours(ui).maze, ui.visuals().dark_mode);
        self.thumbnail
            .take_if(|(of, was_dark, _)| !Arc::ptr_eq(of, summary) || *was_dark != is_dark);
        let (.., texture) = self.thumbnail.get_or_insert_with(|| {
            let image = wall_image(&summary.thumbnail, palette);
            let texture = ui.ctx().load_texture("thumbnail", image, egui::TextureOptions::NEAREST);
            (Arc::clone(summary), is_dark, texture)
        });
        let squares = vec2(maze.width() as f32, maze.height() as f32);
        let scale = (frame.size() / squares).min_elem();
        let rect = Rect::from_center_size(frame.center(), (squares * scale).max(vec2(2.0, 2.0)));
        ui.painter().image(texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
        for (places, ink) in
            [(&summary.markers.starts, palette.start), (&summary.markers.exits, palette.exit)]
        {
            for pos in places {
                let centre: Pos2 =
                    rect.min + vec2(pos.col as f32 + 0.5, pos.row as f32 + 0.5) * scale;
                ui.painter().circle_filled(centre, 2.5, colour(ink));
            }
        }
    }
}
