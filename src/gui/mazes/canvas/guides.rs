//! What helps to draw: the preview, mirror lines, the selection and the cursor.

use egui::text::LayoutJob;
use egui::{FontId, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, TextFormat, pos2, vec2};

use super::Canvas;
use crate::gui::mazes::analysis::Preview;
use crate::gui::scene::Scene;
use crate::gui::widgets::theme::{self, Colours, colour};
use crate::gui::widgets::{Sketch as _, dimensions};
use crate::language::say;
use crate::maze::Square;
use crate::solve::RouteKind;

impl Canvas {
    pub(super) fn paint_guides(&self, painter: &Painter, scene: Scene, colours: &Colours) {
        if scene.study.is_read_only() {
            return;
        }
        let maze = self.view.screen_from_area(scene.editor.maze().area()).expand(10.0);
        let (seen, brush) = (maze.intersect(self.view.canvas), scene.toolbox.brush);
        let stroke = Stroke::new(2.0, colours.accent);
        let dashes = |points: &[Pos2]| painter.extend(Shape::dashed_line(points, stroke, 7.0, 5.0));
        if brush.mirrors_across {
            dashes(&[seen.top(), seen.bottom()].map(|y| pos2(maze.center().x, y)));
        }
        if brush.mirrors_down {
            dashes(&[seen.left(), seen.right()].map(|x| pos2(x, maze.center().y)));
        }
        if let Some(area) = scene.toolbox.selected_area() {
            let rect = self.view.screen_from_area(area).intersect(self.view.canvas.expand(4.0));
            let tint = colours.chosen.gamma_multiply(0.25);
            painter.rect(rect, 0, tint, (2.0, colours.card), StrokeKind::Middle);
            let first = rect.left_top();
            dashes(&[first, rect.right_top(), rect.right_bottom(), rect.left_bottom(), first]);
        }
        if let Some(preview) = scene.preview {
            self.paint_ghost(painter, scene, preview, colours);
        }
        let Some(square) = self.pointed(scene.toolbox).map(|pos| self.square(pos)) else { return };
        painter.rect_stroke(square, 3, (4.0, colours.card), StrokeKind::Middle);
        painter.rect_stroke(square, 3, (2.0, colours.accent), StrokeKind::Middle);
        if let Some(area) = scene.toolbox.dragged_area(scene.maze()) {
            let size =
                LayoutJob::simple_singleline(dimensions(area), theme::bold(13.0), colours.text);
            self.paint_label(painter, square, size, colours);
        }
        if let Some(changes) = changes(painter, scene, colours) {
            self.paint_label(painter, square, changes, colours);
        }
    }

    fn paint_ghost(&self, painter: &Painter, scene: Scene, preview: &Preview, colours: &Colours) {
        let marks = preview.marks.iter().filter(|_| !preview.is_right_click);
        let window = self.view.window();
        let spans = marks.flat_map(|mark| &mark.spans);
        let spans = spans.filter(|span| !span.area().intersection(window).is_empty());
        painter.extend(spans.map(|span| {
            let ink = match span.square {
                Square::Wall => colours.maze.wall,
                Square::Floor => colours.maze.floor,
                Square::Start => colours.maze.start,
                Square::Exit => colours.maze.exit,
            };
            let area = span.area().intersection(scene.editor.maze().area());
            Shape::rect_filled(self.view.screen_from_area(area), 0, colour(ink).gamma_multiply(0.5))
        }));
    }

    fn paint_label(&self, painter: &Painter, square: Rect, text: LayoutJob, colours: &Colours) {
        let (galley, padding) = (painter.layout_job(text), vec2(8.0, 4.0));
        let size = galley.size() + 2.0 * padding;
        let corner = (square.right_bottom() + vec2(8.0, 8.0)).min(self.view.canvas.max - size);
        painter.outlined(Rect::from_min_size(corner, size), 6, colours.card, colours.outline);
        painter.galley(corner + padding, galley, colours.text);
    }
}

/// What a click would do to each count, if it would change any.
fn changes(painter: &Painter, scene: Scene, colours: &Colours) -> Option<LayoutJob> {
    let now = scene.analysis.filter(|_| scene.is_fresh)?.summary.report.counts;
    let preview = scene.preview.filter(|preview| preview.counts != now)?;
    let button = say!(painter.ctx(), preview.button());
    let mut text = LayoutJob::simple_singleline(button, FontId::proportional(13.0), colours.weak);
    for kind in RouteKind::ALL {
        let change = match (now.get(kind), preview.counts.get(kind)) {
            (before, after) if before == after => "±0".into(),
            (Some(before), Some(after)) => format!("{:+}", after as isize - before as isize),
            (_, Some(after)) => format!("={after}"),
            (_, None) => say!(painter.ctx(), "count-none"),
        };
        text.append(&change, 8.0, TextFormat::simple(theme::bold(13.0), colours.route(kind)));
    }
    Some(text)
}
