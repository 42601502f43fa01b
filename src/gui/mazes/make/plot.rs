use std::time::Duration;

use egui::accesskit::Role;
use egui::{Align2, FontId, Sense, StrokeKind, Ui, WidgetInfo, pos2, remap_clamp, vec2};

use crate::gui::widgets::theme::colours;
use crate::language::say;

/// The best score as a staircase, up to `now` of `total`.
pub fn show(ui: &mut Ui, history: &[(Duration, i64)], now: Duration, total: Duration) {
    let (Some(&(_, first)), Some(&(_, last))) = (history.first(), history.last()) else { return };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 64.0), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Image,
            true,
            say!(ui, "designer-plot", first = first.unsigned_abs(), last = last.unsigned_abs()),
        )
    });
    let (painter, colours) = (ui.painter(), colours(ui));
    painter.rect(rect, 7, colours.card, (1.0, colours.outline), StrokeKind::Inside);
    let mut area = rect.shrink(10.0);
    for (score, y) in [(last, area.top()), (first, area.bottom())] {
        let at = pos2(rect.left() + 8.0, y);
        let label = painter.text(
            at,
            Align2::LEFT_CENTER,
            score.abs(),
            FontId::proportional(11.0),
            colours.weak,
        );
        area.min.x = area.min.x.max(label.right() + 6.0);
    }
    let x =
        |time: Duration| remap_clamp(time.as_secs_f32(), 0.0..=total.as_secs_f32(), area.x_range());
    let y = |score: i64| {
        area.top() + area.height() * (last - score) as f32 / (last - first).max(1) as f32
    };
    let mut height = y(first);
    let mut from = area.left();
    for &(time, score) in history.iter().chain([&(now, last)]) {
        painter.hline(from..=x(time), height, (2.0, colours.accent));
        painter.vline(x(time), y(score) - 1.0..=height + 1.0, (2.0, colours.accent));
        (from, height) = (x(time), y(score));
    }
}
