//! The list of the document's mazes, on the left.

use std::collections::HashMap;

use egui::{DragAndDrop, Frame, Panel, Rect, Response, ScrollArea, Ui};

use super::maze_row::{MazeRow, ROW_HEIGHT};
use crate::edit::Choosing;
use crate::gui::actions::Action::{self, *};
use crate::gui::command::Edit;
use crate::gui::files::requests::Export;
use crate::gui::scene::Scene;
use crate::gui::widgets::Controls;
use crate::gui::widgets::theme::colours;
use crate::language::say;
use crate::package::Duplicate;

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
                .hint_text(say!(ui, "document-title"))
                .margin(4);
            if ui.add(field).accessible_name(say!(ui, "document-title")).changed() {
                controls.send(Edit::SetTitle(title));
            }
        });
        let panel = Panel::bottom("list buttons").frame(Frame::NONE).show_separator_line(false);
        panel.show(ui, |ui| {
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
        let mut is_busy = kept.values().any(|row| row.is_solving());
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
