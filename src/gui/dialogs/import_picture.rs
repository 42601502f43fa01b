//! A picture with a grid over it, whose sides and corners can be dragged.

use egui::accesskit::Role;
use egui::{
    Color32, ColorImage, CursorIcon, Pos2, Rect, Sense, Stroke, TextureHandle, TextureOptions, Ui,
    Vec2, WidgetInfo, vec2,
};

use crate::format::Pixels;
use crate::gui::widgets::WHOLE_TEXTURE;
use crate::language::say;
use crate::maze::{Area, Size};
use crate::picture::Logo;

/// This colour shows on both dark walls and white floor, in either theme.
const GRID_COLOUR: Color32 = Color32::from_rgb(0xE0, 0x2F, 0xA0);
/// A side can be taken hold of from this many points away.
const REACH: f32 = 9.0;
const HANDLE: f32 = 4.0;
const CLOSEST_LINES: f32 = 4.0;

/// For each axis, whether a drag moves the near side and whether it moves the far side.
type Grip = [[bool; 2]; 2];

pub struct FramedPicture {
    thumbnail: Logo,
    size: Vec2,
    texture: Option<TextureHandle>,
    /// What is held, and the frame when it was taken hold of.
    drag: Option<(Grip, Rect)>,
}

impl FramedPicture {
    pub fn new(pixels: &Pixels) -> Self {
        let size = vec2(pixels.width as f32, pixels.height as f32);
        Self { thumbnail: Logo::of(pixels), size, texture: None, drag: None }
    }

    pub fn whole(&self) -> Area {
        Area { top: 0, left: 0, bottom: self.size.y as usize, right: self.size.x as usize }
    }

    /// `frame` is in the picture's pixels.
    pub fn show(&mut self, ui: &mut Ui, room: Vec2, frame: &mut Area, squares: Size) {
        let (outer, response) = ui.allocate_exact_size(room, Sense::drag());
        let name = say!(ui, "import-picture");
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        let scale = ((room - Vec2::splat(2.0 * HANDLE)) / self.size).min_elem();
        let shown = Rect::from_center_size(outer.center(), self.size * scale);
        let on_screen = |x: usize, y: usize| shown.min + vec2(x as f32, y as f32) * scale;
        let corners = [on_screen(frame.left, frame.top), on_screen(frame.right, frame.bottom)];
        let grid = Rect::from_points(&corners);

        let (origin, pointer) = ui.input(|it| (it.pointer.press_origin(), it.pointer.latest_pos()));
        if let Some(point) = response.hover_pos() {
            ui.ctx().set_cursor_icon(cursor(grip_at(grid, point)));
        }
        if !response.dragged() {
            self.drag = None;
        } else if let Some((origin, pointer)) = origin.zip(pointer) {
            let (grip, start) = *self.drag.get_or_insert((grip_at(grid, origin), grid));
            let moved = dragged(start, grip, pointer - origin, shown);
            let pixel = |point: Pos2| ((point - shown.min) / scale).round();
            let [[left, top], [right, bottom]] =
                [moved.min, moved.max].map(pixel).map(|at| [at.x as usize, at.y as usize]);
            let area = Area { left, top, right, bottom };
            if !area.is_empty() {
                *frame = area;
            }
        }
        self.paint(ui, shown, scale);
        paint_grid(ui, grid, squares);
    }

    fn paint(&mut self, ui: &Ui, shown: Rect, scale: f32) {
        let Logo { width, height, colours } = &self.thumbnail;
        let texture = self.texture.get_or_insert_with(|| {
            let image =
                ColorImage::from_rgba_unmultiplied([*width, *height], colours.as_flattened());
            let options =
                if scale > 2.0 { TextureOptions::NEAREST } else { TextureOptions::LINEAR };
            ui.ctx().load_texture("import", image, options)
        });
        ui.painter().rect_filled(shown, 0.0, Color32::WHITE);
        ui.painter().image(texture.id(), shown, WHOLE_TEXTURE, Color32::WHITE);
    }
}

/// Away from every side, the whole grid is moved.
fn grip_at(grid: Rect, point: Pos2) -> Grip {
    let grip = [0, 1].map(|axis| {
        let is_near = (point[axis] - grid.min[axis]).abs() <= REACH;
        [is_near, !is_near && (point[axis] - grid.max[axis]).abs() <= REACH]
    });
    if grip == Grip::default() { [[true; 2]; 2] } else { grip }
}

fn cursor(grip: Grip) -> CursorIcon {
    match grip {
        [[true, true], _] => CursorIcon::Move,
        [_, [false, false]] => CursorIcon::ResizeHorizontal,
        [[false, false], _] => CursorIcon::ResizeVertical,
        [across, down] if across == down => CursorIcon::ResizeNwSe,
        _ => CursorIcon::ResizeNeSw,
    }
}

/// Moves the sides that are held, and keeps them within `bounds`.
fn dragged(mut grid: Rect, grip: Grip, by: Vec2, bounds: Rect) -> Rect {
    for (axis, [moves_near, moves_far]) in grip.into_iter().enumerate() {
        let mut step = by[axis];
        if moves_near {
            step = step.max(bounds.min[axis] - grid.min[axis]);
        }
        if moves_far {
            step = step.min(bounds.max[axis] - grid.max[axis]);
            grid.max[axis] += step;
        }
        if moves_near {
            grid.min[axis] += step;
        }
    }
    grid
}

fn paint_grid(ui: &Ui, grid: Rect, squares: Size) {
    let (painter, stroke) = (ui.painter(), Stroke::new(1.0, GRID_COLOUR));
    let square =
        grid.size() / vec2(squares.width as f32, squares.height as f32).max(Vec2::splat(1.0));
    if square.min_elem() >= CLOSEST_LINES {
        for column in 1..squares.width {
            painter.vline(grid.left() + column as f32 * square.x, grid.y_range(), stroke);
        }
        for row in 1..squares.height {
            painter.hline(grid.x_range(), grid.top() + row as f32 * square.y, stroke);
        }
    }
    painter.rect_stroke(grid, 0.0, stroke, egui::StrokeKind::Middle);
    for corner in [grid.left_top(), grid.right_top(), grid.left_bottom(), grid.right_bottom()] {
        painter.circle(corner, HANDLE, Color32::WHITE, (2.0, GRID_COLOUR));
    }
}
