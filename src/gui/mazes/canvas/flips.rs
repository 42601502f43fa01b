//! The layer that shows what flipping each square would do to one count.

use egui::{FontId, Painter, Shape};

use super::View;
use super::layers::SMALLEST_NUMBERED;
use crate::gui::scene::Scene;
use crate::gui::widgets::Sketch as _;
use crate::gui::widgets::theme::colour;
use crate::maze::Area;
use crate::picture::{Palette, Rgb};

pub const LONGER: Rgb = Rgb::hex(0xF09A2C);
pub const SHORTER: Rgb = Rgb::hex(0x4FA8E8);
pub const CUTS_OFF: Rgb = Rgb::hex(0xBFC4C8);

/// A small change is paler than a large one.
fn strength(change: isize) -> u8 {
    50 + 22 * change.unsigned_abs().ilog2().min(6) as u8
}

pub fn paint(painter: &Painter, view: &View, scene: Scene, palette: &Palette) {
    let kind = scene.preferences.flip_count();
    let is_shown = scene.survey().is_some() && scene.search().is_none();
    let Some((flips, analysis)) = scene.flips.zip(scene.analysis).filter(|_| is_shown) else {
        return;
    };
    let now = analysis.summary.report.counts.get(kind);
    for pos in view.window().positions() {
        let (hue, strength, text) = match (now, flips.at(pos).map(|counts| counts.get(kind))) {
            (Some(_), Some(None)) => (CUTS_OFF, 70, "×".into()),
            (None, Some(Some(after))) => (LONGER, 120, after.to_string()),
            (Some(before), Some(Some(after))) if before != after => {
                let change = after as isize - before as isize;
                (if change > 0 { LONGER } else { SHORTER }, strength(change), format!("{change:+}"))
            }
            _ => continue,
        };
        // Floor is tinted, but a wall only gets a number or a dot, so that the maze can still be made out.
        let (tile, is_floor) =
            (view.screen_from_area(Area::square(pos)).shrink(0.5), scene.maze().is_open(pos));
        let ink = colour(if is_floor { palette.text } else { hue.towards(Rgb([255; 3]), 90) });
        if is_floor {
            painter.add(Shape::rect_filled(tile, 0, colour(palette.floor.towards(hue, strength))));
        } else if view.scale < SMALLEST_NUMBERED {
            painter.circle_filled(tile.center(), view.scale * 0.22, colour(hue));
        }
        if view.scale >= SMALLEST_NUMBERED {
            let size = view.scale * 0.42_f32.min(1.45 / text.chars().count() as f32);
            painter.centred(tile.center(), text, FontId::proportional(size.round().max(1.0)), ink);
        }
    }
}
