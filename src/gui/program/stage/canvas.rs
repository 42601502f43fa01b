//! The stage's maze, with the program's walker against the right route.

use egui::accesskit::Role;
use egui::{
    Align2, CursorIcon, Event, FontId, Key, Modifiers, PointerButton, Rect, Response, Sense, Ui,
    WidgetInfo, vec2,
};

use crate::edit::{Editor, Pointer, Toolbox};
use crate::gui::mazes::canvas::{Screen, View, rulers};
use crate::gui::program::findings::walk_inks;
use crate::gui::widgets::colours;
use crate::gui::widgets::theme::colour;
use crate::language::say;
use crate::maze::{Maze, Square};
use crate::picture::drawing::{Point, Surface as _, draw_floor, draw_marker, draw_walls};
use crate::solve::{Route, RouteKind};
use crate::testing::{ProgramWalk, WalkInks, draw_right_route, draw_ring};

const LEGEND_HEIGHT: f32 = 22.0;

#[derive(Clone, Copy)]
pub struct StageScene<'a> {
    pub kind: RouteKind,
    pub walk: Option<&'a ProgramWalk>,
    pub route: Option<&'a Route>,
    /// The walkers have made this many moves. While it is `None`, the whole walk is shown.
    pub position: Option<f32>,
}

#[derive(Default)]
pub struct StageCanvas {
    view: View,
    toolbox: Toolbox,
    /// Once a walk has left the grid there is room for that, so that the maze keeps still.
    has_border: bool,
}

impl StageCanvas {
    pub fn show(&mut self, ui: &mut Ui, editor: &mut Editor, scene: StageScene) {
        let (whole, response) =
            ui.allocate_exact_size(ui.available_size(), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Canvas, true, say!(ui, "player-canvas")));
        let rect = whole.with_max_y(whole.bottom() - LEGEND_HEIGHT);
        if !self.toolbox.is_busy() {
            self.has_border |= scene.walk.is_some_and(|walk| walk.overhang(editor.maze()) > 0);
        }
        self.view.place(rulers::inner(rect, editor.maze()), editor.maze().area(), self.has_border);
        self.paint_with_pointer(ui, &response, editor);

        let (maze, inks) = (editor.maze(), walk_inks(ui));
        let painter = ui.painter_at(self.view.canvas);
        draw(&mut self.view.screen(&painter), maze, scene, inks, self.view.scale);
        let pointed = response.hover_pos().and_then(|point| self.view.spot_at(point).inside(maze));
        if let Some(pos) = pointed {
            ui.ctx().set_cursor_icon(if maze.get(pos).is_marker() {
                CursorIcon::Grab
            } else {
                CursorIcon::Crosshair
            });
        }
        let stood_on = scene
            .walk
            .zip(scene.position)
            .and_then(|(walk, at)| walk.steps.get(at.ceil() as usize));
        rulers::paint(
            ui,
            rect,
            &self.view,
            pointed.or(stood_on.and_then(|it| it.spot.inside(maze))),
        );
        paint_legend(ui, whole.with_min_y(rect.bottom()), scene, inks);
    }

    /// A stroke that starts on a wall makes floor, and one that starts on floor makes wall. Events
    /// are read one by one, since a quick click would be lost between two frames.
    fn paint_with_pointer(&mut self, ui: &Ui, response: &Response, editor: &mut Editor) {
        let is_pointed_at = response.contains_pointer();
        for event in ui.input(|input| input.events.clone()) {
            let pointer = match event {
                Event::PointerButton { pos, button, pressed: true, .. }
                    if is_pointed_at && self.view.canvas.contains(pos) =>
                {
                    let at = self.view.spot_at(pos);
                    let Some(square) = at.inside(editor.maze()).map(|it| editor.maze().get(it))
                    else {
                        continue;
                    };
                    let erases = square == Square::Wall
                        || (button == PointerButton::Secondary && !square.is_marker());
                    Pointer::Press { at, erases, joins_last: false }
                }
                Event::PointerButton { pressed: false, .. } if self.toolbox.is_busy() => {
                    Pointer::Release
                }
                Event::PointerMoved(pos) if self.toolbox.is_busy() => {
                    Pointer::Move(self.view.spot_at(pos))
                }
                _ => continue,
            };
            self.toolbox.handle(editor, pointer);
        }
        let is_free = !self.toolbox.is_busy() && !ui.ctx().text_edit_focused();
        let pressed =
            |modifiers, key| is_free && ui.input_mut(|input| input.consume_key(modifiers, key));
        if pressed(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z)
            || pressed(Modifiers::COMMAND, Key::Y)
        {
            editor.redo();
        } else if pressed(Modifiers::COMMAND, Key::Z) {
            editor.undo();
        }
    }
}

fn draw(screen: &mut Screen, maze: &Maze, scene: StageScene, inks: WalkInks, scale: f32) {
    let StageScene { kind, walk, route, position } = scene;
    draw_floor(screen, maze.area(), scale >= 10.0, inks.palette);
    draw_walls(screen, maze, maze.area(), inks.palette);
    if let Some(route) = route {
        draw_right_route(screen, route, kind, inks);
    }
    if let Some(walk) = walk {
        walk.draw(screen, position.map_or(usize::MAX, |position| position as usize + 1), inks);
    }
    maze.markers().for_each(|(pos, marker)| {
        draw_marker(screen, pos, marker, (13.0 / scale).max(0.8), inks.palette)
    });
    let Some((walk, position)) = walk.zip(position) else { return };
    let own: Vec<_> = walk.steps.iter().map(|step| Point::centre(step.spot)).collect();
    if kind == RouteKind::Shortest {
        let reached = own[(position as usize).min(own.len() - 1)];
        return draw_walker(screen, &[reached], 0.0, inks);
    }
    let mut right: Vec<_> =
        route.into_iter().flat_map(Route::steps).map(|it| Point::centre(it.pos)).collect();
    if walk.is_reversed {
        right.reverse();
    }
    // The correct walker is a ring, so that the program's can stand inside it.
    if let Some(last) = right.len().checked_sub(1) {
        let from = (position as usize).min(last);
        let body = right[from].lerp(right[last.min(from + 1)], position.fract());
        draw_ring(screen, body, 0.4, 0.09, inks.palette.routes[kind as usize]);
    }
    draw_walker(screen, &own, position, inks);
}

/// Draws a disc `position` moves along `squares`, which points the way that it came.
fn draw_walker(screen: &mut Screen, squares: &[Point], position: f32, inks: WalkInks) {
    let Some(last) = squares.len().checked_sub(1) else { return };
    let to = (position.ceil() as usize).clamp(last.min(1), last);
    let from = to.saturating_sub(1);
    let body = squares[from].lerp(squares[to], (position - from as f32).min(1.0));
    screen.disc(body, 0.32, inks.palette.floor);
    screen.disc(body, 0.28, inks.own);
    let ahead = squares[to] - squares[from];
    let (back, side) = (body - ahead * 0.1, Point { x: -ahead.y, y: ahead.x } * 0.13);
    if from != to {
        screen.triangle([body + ahead * 0.18, back + side, back - side], inks.palette.floor);
    }
}

fn paint_legend(ui: &Ui, rect: Rect, scene: StageScene, inks: WalkInks) {
    let mut items = vec![(Some(inks.band(scene.kind)), say!(ui, "player-legend-right"))];
    if let Some(walk) = scene.walk {
        items.push((Some(inks.own), say!(ui, "player-legend-own")));
        if walk.parts_at.is_some() {
            items.push((Some(inks.wrong), say!(ui, "player-legend-wrong")));
        } else if !walk.strays.is_empty() {
            items.push((Some(inks.wrong), say!(ui, "player-legend-outside")));
        }
    }
    items.push((None, say!(ui, "player-legend-paint")));
    let (painter, mut at) = (ui.painter_at(rect), rect.left_center() + vec2(10.0, 0.0));
    painter.rect_filled(rect, 0, colours(ui).panel);
    for (swatch, words) in items {
        if let Some(swatch) = swatch {
            painter.rect_filled(
                Rect::from_center_size(at + vec2(6.0, 0.0), vec2(12.0, 12.0)),
                3,
                colour(swatch),
            );
            at.x += 17.0;
        }
        let ink = if swatch.is_some() { colours(ui).text } else { colours(ui).weak };
        at.x =
            painter.text(at, Align2::LEFT_CENTER, words, FontId::proportional(12.0), ink).right()
                + 12.0;
    }
}
