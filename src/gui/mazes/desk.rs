//! The Mazes workspace: where its bars, its panels and the canvas go.

use std::ops::RangeInclusive;

use egui::{Button, CentralPanel, Context, Panel, Ui};

use super::canvas::Canvas;
use super::make::MakeMode;
use super::panels::{self, MazeList};
use super::side_panel::{SidePanel, Tab};
use crate::gui::command::{Command, SideCommand, Workspace};
use crate::gui::scene::Scene;
use crate::gui::settings::preferences::{Arrangement, Pane};
use crate::gui::widgets::{Controls, bar, is_narrow, panel_frame};
use crate::language::{Message, message, say};

const LIST_WIDTHS: RangeInclusive<f32> = 196.0..=400.0;
const SIDE_WIDTHS: RangeInclusive<f32> = 292.0..=560.0;
const NARROWEST_CANVAS: f32 = 310.0;
const QUEUE_WIDTH: f32 = 138.0;
/// An open drawer takes this share of the window's height.
const DRAWER_SHARE: f32 = 0.4;

/// What a narrow window has open below the maze.
#[derive(Clone, Copy, PartialEq)]
enum Drawer {
    List,
    Tools,
    Side(Tab),
}

#[derive(Default)]
pub struct Desk {
    pub canvas: Canvas,
    pub side: SidePanel,
    list: MazeList,
    drawer: Option<Drawer>,
}

impl Desk {
    /// Shows a tab of the side panel. Returns what another part must do as a result.
    pub fn obey(&mut self, command: SideCommand, scene: Scene) -> Option<Command> {
        let effect = self.side.obey(command, scene);
        self.drawer = Some(Drawer::Side(self.side.tab));
        effect
    }

    /// The form of the Make panel that can be seen. Its proposal and its tools are there only while it can.
    pub fn making(&self, ctx: &Context, scene: Scene) -> Option<MakeMode> {
        let is_open = match is_narrow(ctx) {
            true => matches!(self.drawer, Some(Drawer::Side(_))),
            false => scene.preferences.arrangement.side.is_open,
        };
        self.side.making().filter(|_| {
            is_open && scene.workspace == Workspace::Mazes && !scene.study.is_read_only()
        })
    }

    /// `status` is the state of the file. `panes` takes the sizes that the user drags the panels to.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: Scene,
        status: Message,
        panes: &mut Arrangement,
        controls: &mut Controls,
    ) {
        let is_narrow = is_narrow(ui.ctx());
        if is_narrow {
            self.show_column(ui, scene, controls);
        } else if scene.study.is_presenting {
            bar(ui, Panel::top("presentation"), 0, |ui| {
                panels::presentation_bar(ui, scene, controls)
            });
        } else {
            bar(ui, Panel::top("tools"), 3, |ui| panels::tool_bar(ui, scene, controls));
            bar(ui, Panel::bottom("status"), 0, |ui| {
                panels::status_bar(ui, scene, &self.canvas, status, controls)
            });
            self.show_panes(ui, scene, panes, controls);
        }
        CentralPanel::no_frame().show(ui, |ui| {
            bar(ui, Panel::bottom("playback"), 3, |ui| panels::playback_bar(ui, scene, controls));
            if scene.editor.entry().tracing.is_some() && !scene.study.is_read_only() {
                bar(ui, Panel::top("tracing"), 3, |ui| panels::tracing_bar(ui, scene, controls));
            }
            if is_narrow {
                bar(ui, Panel::bottom("counts"), 3, |ui| {
                    panels::count_buttons(ui, scene, controls)
                });
            } else if let Some((search, now)) = scene.search() {
                let panel = Panel::right("queue").resizable(false).exact_size(QUEUE_WIDTH);
                bar(ui, panel, 8, |ui| panels::queue(ui, search, now));
            }
            // On a phone a finger moves the maze, until the tools are asked for.
            let finger_paints = !is_narrow || self.drawer == Some(Drawer::Tools);
            self.canvas.show(ui, scene, finger_paints, controls);
        });
    }

    fn show_panes(
        &mut self,
        ui: &mut Ui,
        scene: Scene,
        panes: &mut Arrangement,
        controls: &mut Controls,
    ) {
        let list = Panel::left("mazes").frame(panel_frame(ui, 8, 8));
        let widest =
            LIST_WIDTHS.end().min(ui.available_width() - NARROWEST_CANVAS - SIDE_WIDTHS.start());
        show_pane(ui, list, *LIST_WIDTHS.start()..=widest, &mut panes.list, |ui| {
            self.list.show(ui, scene, controls)
        });
        let side = Panel::right("side").frame(panel_frame(ui, 12, 8));
        show_pane(ui, side, SIDE_WIDTHS, &mut panes.side, |ui| {
            self.side.show_tabs(ui, controls);
            self.side.show(ui, scene, controls);
        });
    }

    fn show_column(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        bar(ui, Panel::top("name"), 0, |ui| panels::name_bar(ui, scene, controls));
        if scene.study.is_presenting {
            return;
        }
        self.drawer.take_if(|drawer| {
            scene.study.is_read_only() && matches!(drawer, Drawer::Tools | Drawer::Side(Tab::Make))
        });
        bar(ui, Panel::bottom("drawers"), 4, |ui| self.show_handles(ui, scene));
        let tall =
            Panel::bottom("drawer").exact_size(ui.ctx().content_rect().height() * DRAWER_SHARE);
        match self.drawer {
            Some(Drawer::Tools) => {
                bar(ui, Panel::bottom("tool drawer"), 4, |ui| panels::tool_bar(ui, scene, controls))
            }
            Some(Drawer::List) => bar(ui, tall, 6, |ui| self.list.show(ui, scene, controls)),
            Some(Drawer::Side(tab)) => {
                self.side.tab = tab;
                bar(ui, tall, 6, |ui| self.side.show(ui, scene, controls));
            }
            None => {}
        }
    }

    /// A click on the open drawer's handle shuts it.
    fn show_handles(&mut self, ui: &mut Ui, scene: Scene) {
        let mut drawers = vec![(Drawer::List, message!("drawer-list"))];
        let can_edit = !scene.study.is_read_only();
        drawers.extend(can_edit.then(|| (Drawer::Tools, message!("drawer-tools"))));
        let tabs = [Tab::Solve, Tab::Answers].into_iter().chain(can_edit.then_some(Tab::Make));
        drawers.extend(tabs.map(|tab| (Drawer::Side(tab), tab.into())));
        ui.spacing_mut().item_spacing.x = 3.0;
        ui.spacing_mut().button_padding.x = 2.0;
        ui.columns(drawers.len(), |columns| {
            for (ui, (drawer, label)) in columns.iter_mut().zip(drawers) {
                let is_open = self.drawer == Some(drawer);
                let handle = Button::new(say!(ui, label)).selected(is_open);
                if ui.add_sized([ui.available_width(), 34.0], handle).clicked() {
                    self.drawer = (!is_open).then_some(drawer);
                }
            }
        });
    }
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
