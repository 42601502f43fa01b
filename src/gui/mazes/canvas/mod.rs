//! The maze in the middle of the window.

mod guides;
mod input;
mod layers;
mod overview;
mod painting;
pub mod rulers;
mod surface;

mod view;

use egui::accesskit::Role;
use egui::{Sense, Ui, WidgetInfo};

use crate::edit::Toolbox;
use crate::gui::command::ViewCommand;
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, colours, is_narrow};
use crate::language::say;
use crate::maze::{Area, Pos};

pub use layers::{DrawnFloor, draw_drawing};
pub use overview::wall_image;
pub use painting::draw_comparison;
pub use surface::{Screen, paint_route_sample, paint_swatch};
pub use view::View;

#[derive(Default)]
pub struct Canvas {
    pub view: View,
    pub hovered: Option<Pos>,
    /// The maze that the view was set for.
    shown: Option<(u64, Area)>,
    /// A square that the user has pointed at, or asked to be shown.
    spotlight: Option<Pos>,
    /// Whether the keyboard, not the mouse, pointed last.
    follows_keyboard: bool,
    mouse: input::Mouse,
    overview: overview::Overview,
    tracing: layers::TracingTexture,
}

impl Canvas {
    /// The square that an edit would land on.
    pub fn pointed(&self, toolbox: &Toolbox) -> Option<Pos> {
        if self.follows_keyboard { toolbox.cursor } else { self.hovered.or(toolbox.cursor) }
    }

    /// Where a pasted region goes: under the pointer, on the selection, or in the corner of the view.
    pub fn paste_place(&self, toolbox: &Toolbox) -> Pos {
        let window = self.view.window();
        let selected = toolbox.selected_area().map(|area| Pos::new(area.top, area.left));
        self.pointed(toolbox).or(selected).unwrap_or(Pos::new(window.top + 1, window.left + 1))
    }

    pub fn obey(&mut self, command: ViewCommand) {
        match command {
            ViewCommand::ZoomBy(factor) => self.view.zoom_by(factor, None),
            ViewCommand::Fit => self.view.fit(),
            ViewCommand::Follow(pos) => {
                self.view.bring_into_sight(pos, false);
                self.follows_keyboard = true;
            }
            ViewCommand::Reveal(pos) => {
                self.view.bring_into_sight(pos, true);
                self.spotlight = Some(pos);
            }
        }
    }

    /// Unless `finger_paints`, a finger moves the view, and only a mouse paints.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        scene: Scene,
        finger_paints: bool,
        controls: &mut Controls,
    ) {
        let (rect, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, say!(ui, "canvas-name")));
        let maze = scene.editor.maze();
        let shown = (scene.editor.stamp().maze, maze.area());
        if self.shown.replace(shown) != Some(shown) {
            self.view.fit();
            self.overview = overview::Overview::default();
            self.spotlight = None;
        }
        if let Some(area) = scene.changed {
            self.overview.invalidate(area);
            self.spotlight = None;
        }
        let has_rulers = scene.preferences.rulers && !is_narrow(ui.ctx());
        let scale = self.view.scale;
        let mut room = if has_rulers { rulers::inner(rect, maze) } else { rect };
        room.max.y -= layers::legend_height(&self.view, scene);
        let mut mistaken = scene.study.comparison().into_iter().flat_map(|it| &it.mistaken);
        self.view.place(room, maze.area(), mistaken.any(|spot| spot.inside(maze).is_none()));
        if self.view.scale != scale {
            // The status bar has already been drawn with the old zoom.
            ui.ctx().request_repaint();
        }
        if let Some(spot) = self.mouse.read(ui, &mut self.view, scene, finger_paints, controls) {
            // A second click on the same square stops pointing at it.
            self.spotlight = spot.inside(maze).filter(|&pos| self.spotlight != Some(pos));
        }
        self.hovered = response
            .hover_pos()
            .filter(|&point| self.view.canvas.contains(point))
            .and_then(|point| self.view.spot_at(point).inside(maze));
        self.follows_keyboard &= ui.input(|input| input.pointer.delta() == egui::Vec2::ZERO);
        if response.hovered() && !scene.study.is_read_only() {
            ui.ctx().set_cursor_icon(self.mouse.cursor(ui, self.hovered.map(|pos| maze.get(pos))));
        }
        ui.painter().rect_filled(rect, 0, colours(ui).backdrop);
        self.paint(ui, &ui.painter_at(self.view.canvas), scene);
        layers::paint_legend(&ui.painter_at(rect), &self.view, scene, colours(ui));
        if has_rulers {
            rulers::paint(ui, rect, &self.view, self.pointed(scene.toolbox));
        }
    }
}
