//! Where the bars, the panels and the canvas go.

use std::ops::RangeInclusive;

use egui::{Align, Align2, CentralPanel, Frame, Id, Margin, Panel, Ui, vec2};
use lucide_icons::Icon;

use super::menu_bar::menu_bar;
use super::side_panel::SidePanel;
use crate::gui::command::Command;
use crate::gui::mazes::canvas::Canvas;
use crate::gui::mazes::panels::{self, MazeList};
use crate::gui::scene::Scene;
use crate::gui::settings::preferences::{Arrangement, Pane};
use crate::gui::widgets::theme::colours;
use crate::gui::widgets::{Controls, cross, remark};
use crate::language::{Message, say};
use crate::maze::Area;

const LIST_WIDTHS: RangeInclusive<f32> = 196.0..=400.0;
const SIDE_WIDTHS: RangeInclusive<f32> = 292.0..=560.0;
/// The playback bar needs this much width.
const NARROWEST_CANVAS: f32 = 440.0;
const QUEUE_WIDTH: f32 = 138.0;

/// The parts of the window that keep state of their own, for one frame.
pub struct WindowLayout<'a> {
    pub scene: Scene<'a>,
    pub canvas: &'a mut Canvas,
    pub list: &'a mut MazeList,
    pub side: &'a mut SidePanel,
    pub notice: Option<&'a Message>,
    pub status: Message,
    /// The squares that were edited since the last frame.
    pub changed: Option<Area>,
    pub takes_pointer: bool,
}

fn frame(ui: &Ui, across: i8, down: i8) -> Frame {
    Frame::new().fill(colours(ui).panel).inner_margin(Margin::symmetric(across, down))
}

/// Shows a side panel, and notes in `pane` what the user has dragged it to.
fn show_pane(
    ui: &mut Ui,
    panel: Panel,
    widths: RangeInclusive<f32>,
    pane: &mut Pane,
    contents: impl FnOnce(&mut Ui),
) {
    let widest = widths.end().min(ui.available_width() - NARROWEST_CANVAS).max(*widths.start());
    let panel = panel.resizable(true).size_range(*widths.start()..=widest).default_size(pane.width);
    let shown = panel.show_collapsible(ui, &mut pane.is_open, contents);
    if let Some(shown) =
        shown.filter(|_| pane.is_open && ui.input(|input| input.pointer.any_released()))
    {
        pane.width = shown.response.rect.width().round();
    }
}

impl WindowLayout<'_> {
    pub fn show(mut self, ui: &mut Ui, arrangement: &mut Arrangement, controls: &mut Controls) {
        let scene = self.scene;
        if scene.study.is_presenting {
            Panel::top("presentation")
                .frame(frame(ui, 12, 4))
                .show(ui, |ui| panels::presentation_bar(ui, scene, controls));
        } else if self.side.fills_window() {
            Panel::top("menus")
                .frame(frame(ui, 10, 5))
                .show(ui, |ui| menu_bar(ui, scene, controls));
        } else {
            self.show_surroundings(ui, arrangement, controls);
        }
        CentralPanel::no_frame().show(ui, |ui| {
            if self.side.fills_middle() && !scene.study.is_presenting {
                if let Some(notice) = self.notice {
                    Panel::top("notice")
                        .frame(frame(ui, 10, 6).fill(colours(ui).chosen))
                        .show(ui, |ui| show_notice(ui, notice, controls));
                }
                return self.side.show_middle(ui, scene, controls);
            }
            Panel::bottom("playback")
                .frame(frame(ui, 8, 4))
                .show(ui, |ui| panels::playback_bar(ui, scene, controls));
            if let Some(search) = scene.playback.search().filter(|_| !scene.is_hidden()) {
                let panel = Panel::right("queue")
                    .resizable(false)
                    .exact_size(QUEUE_WIDTH)
                    .frame(frame(ui, 8, 8));
                panel.show(ui, |ui| panels::queue(ui, search, scene.playback.index().unwrap_or(0)));
            }
            self.float_notice(ui, controls);
            self.canvas.show(ui, scene, self.changed, self.takes_pointer, controls);
        });
    }

    fn show_surroundings(
        &mut self,
        ui: &mut Ui,
        arrangement: &mut Arrangement,
        controls: &mut Controls,
    ) {
        let scene = self.scene;
        Panel::top("bars").frame(frame(ui, 10, 5)).show(ui, |ui| {
            menu_bar(ui, scene, controls);
            panels::tool_bar(ui, scene, controls);
        });
        Panel::bottom("status").frame(frame(ui, 10, 2)).show(ui, |ui| {
            panels::status_bar(ui, scene, self.canvas, self.status.clone(), controls);
        });
        let list = Panel::left("mazes").frame(frame(ui, 8, 8));
        let widest_list =
            LIST_WIDTHS.end().min(ui.available_width() - NARROWEST_CANVAS - SIDE_WIDTHS.start());
        let list_widths = *LIST_WIDTHS.start()..=widest_list;
        if !self.side.shows_source() {
            show_pane(ui, list, list_widths, &mut arrangement.list, |ui| {
                self.list.show(ui, scene, controls)
            });
        }
        let side = Panel::right("side").frame(frame(ui, 12, 8));
        show_pane(ui, side, SIDE_WIDTHS, &mut arrangement.side, |ui| {
            self.side.show(ui, scene, controls)
        });
    }

    /// The notice lies over the canvas, since a bar would move the maze under the pointer.
    fn float_notice(&self, ui: &Ui, controls: &mut Controls) {
        let Some(notice) = self.notice else { return };
        let canvas = ui.available_rect_before_wrap();
        let area = egui::Area::new(Id::unique("notice"))
            .pivot(Align2::CENTER_TOP)
            .fixed_pos(canvas.center_top() + vec2(0.0, 4.0));
        area.show(ui.ctx(), |ui| {
            let frame = frame(ui, 10, 6)
                .fill(colours(ui).chosen)
                .corner_radius(7)
                .shadow(ui.visuals().popup_shadow);
            frame.show(ui, |ui| {
                ui.set_width(canvas.width() - 40.0);
                show_notice(ui, notice, controls);
            });
        });
    }
}

/// A line above the canvas that stays until it is dismissed.
fn show_notice(ui: &mut Ui, text: &Message, controls: &mut Controls) {
    ui.with_layout(egui::Layout::right_to_left(Align::Min), |ui| {
        ui.spacing_mut().interact_size.y = 16.0;
        if cross(ui, say!(ui, "notice-dismiss")) {
            controls.send(Command::Notify(None));
        }
        ui.vertical(|ui| remark(ui, Icon::Info, colours(ui).accent, say!(ui, text)));
    });
}
