//! Row and column numbers along the canvas's edges. They count from 1, as messages do.

use std::ops::Range;

use egui::{FontId, Rect, Ui, pos2, vec2};

use super::View;
use crate::gui::widgets::{Sketch as _, colours};
use crate::maze::{Area, Maze, Pos};

const HEIGHT: f32 = 17.0;
const DIGIT_WIDTH: f32 = 7.0;

fn label_width(largest: usize) -> f32 {
    (largest.max(10).ilog10() + 1) as f32 * DIGIT_WIDTH + 8.0
}

/// What the rulers leave of `canvas`.
pub fn inner(canvas: Rect, maze: &Maze) -> Rect {
    Rect::from_min_max(canvas.min + vec2(label_width(maze.height()), HEIGHT), canvas.max)
}

/// The lines to label, so that labels are at least `spacing` squares apart. The one pointed at is always there.
fn labelled(
    lines: Range<usize>,
    spacing: f32,
    pointed: Option<usize>,
) -> impl Iterator<Item = usize> {
    let round_numbers = (0..5).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_usize.pow(power)));
    let step = round_numbers.into_iter().find(|&step| step as f32 >= spacing).unwrap_or(usize::MAX);
    let is_clear =
        move |line: &usize| pointed.is_none_or(|pointed| pointed.abs_diff(*line) as f32 >= spacing);
    let first = (lines.start + 1).next_multiple_of(step) - 1;
    (first..lines.end).step_by(step).filter(is_clear).chain(pointed)
}

pub fn paint(ui: &Ui, whole: Rect, view: &View, pointed: Option<Pos>) {
    let (colours, window, inner) = (colours(ui), view.window(), view.canvas);
    let top = Rect::from_min_max(pos2(inner.left(), whole.top()), inner.right_top());
    let left = Rect::from_min_max(pos2(whole.left(), inner.top()), inner.left_bottom());
    ui.painter().rect_filled(Rect::from_min_max(whole.min, top.max), 0, colours.panel);
    ui.painter().rect_filled(left, 0, colours.panel);
    let label = |strip: Rect, centre, line: usize, is_pointed: bool| {
        let painter = ui.painter_at(strip);
        if is_pointed {
            let size = vec2(label_width(line + 1), HEIGHT - 2.0);
            painter.rect_filled(Rect::from_center_size(centre, size), 4, colours.chosen);
        }
        let ink = if is_pointed { colours.text } else { colours.weak };
        painter.centred(centre, line + 1, FontId::proportional(11.0), ink);
    };
    let middle = |row, col| view.screen_from_area(Area::square(Pos::new(row, col))).center();
    let (row, col) = (pointed.map(|pos| pos.row), pointed.map(|pos| pos.col));
    for line in labelled(window.left..window.right, label_width(window.right) / view.scale, col) {
        label(top, pos2(middle(0, line).x, top.center().y), line, Some(line) == col);
    }
    for line in labelled(window.top..window.bottom, HEIGHT / view.scale, row) {
        label(left, pos2(left.center().x, middle(line, 0).y), line, Some(line) == row);
    }
}
