//! What tuning puts on the maze: locked squares, and the changes that it proposes.

use egui::{Painter, StrokeKind};

use super::Canvas;
use crate::gui::scene::Scene;
use crate::gui::widgets::Sketch as _;
use crate::gui::widgets::theme::{self, Colours, colour};
use crate::maze::{Area, Pos};
use crate::picture::drawing::runs;

/// From farther away, locks are too small to see and too many to draw.
const SMALLEST_LOCK: f32 = 2.0;
const SMALLEST_HATCH: f32 = 10.0;
const MOST_CHANGES_RINGED: usize = 5000;

impl Canvas {
    pub(super) fn paint_locks(&self, painter: &Painter, scene: Scene, colours: &Colours) {
        let is_wanted = self.view.scale >= SMALLEST_LOCK
            && !scene.is_presenting
            && scene.playback.position.is_none();
        let Some(locks) = scene.toolbox.locks(scene.editor).filter(|_| is_wanted) else {
            return;
        };
        let (window, ink) = (self.view.window(), colour(colours.own));
        for row in window.top..window.bottom {
            for cols in runs(window.left..window.right, |col| locks.contains(Pos::new(row, col))) {
                let run = Area { top: row, left: cols.start, bottom: row + 1, right: cols.end };
                painter.rect_filled(self.view.screen_from_area(run), 0, ink.gamma_multiply(0.2));
                let hatched = run.positions().take_while(|_| self.view.scale >= SMALLEST_HATCH);
                for rect in hatched.map(|pos| self.square(pos)) {
                    let stroke = (1.0, ink.gamma_multiply(0.7));
                    painter.line_segment([rect.left_bottom(), rect.right_top()], stroke);
                }
            }
        }
    }

    pub(super) fn paint_proposal(&self, painter: &Painter, scene: Scene, colours: &Colours) {
        let Some(proposal) = scene.proposal else { return };
        for &pos in proposal.changes.iter().take(MOST_CHANGES_RINGED) {
            let rect = self.square(pos).expand(2.0);
            painter.rect_stroke(rect, 5, (6.0, colours.card), StrokeKind::Middle);
            painter.rect_stroke(rect, 5, (3.0, colours.bad), StrokeKind::Middle);
            let sign = if proposal.maze.is_open(pos) { "−" } else { "+" };
            painter.circle_filled(rect.right_top(), 8.0, colours.bad);
            painter.centred(rect.right_top(), sign, theme::bold(14.0), colours.card);
        }
    }
}
