//! What lies over the floor: shades, numbers, and a picture to trace.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{
    Color32, ColorImage, FontId, Painter, Rect, Shape, TextureHandle, TextureOptions, vec2,
};

use super::View;
use crate::gui::scene::Scene;
use crate::gui::settings::preferences::FloorLayer;
use crate::gui::widgets::theme::{Colours, colour};
use crate::gui::widgets::{Sketch as _, WHOLE_TEXTURE};
use crate::maze::{Area, Pos};
use crate::picture::{Logo, Palette, Rgb};
use crate::solve::RouteKind;

pub const SMALLEST_NUMBERED: f32 = 16.0;
pub const HEAT: Rgb = Rgb::hex(0xE69F00);
pub const NEAR: Rgb = Rgb::hex(0xF0E442);
pub const FAR: Rgb = Rgb::hex(0x7A4FD0);
pub const CUT_OFF: Rgb = Rgb::hex(0xCC79A7);

pub fn has_shades(scene: Scene) -> bool {
    scene.preferences.shows_unreachable
        || matches!(scene.preferences.layer, Some(FloorLayer::Visits | FloorLayer::Distance))
}

/// The colour of the floor at `pos`, if a layer changes it.
pub fn shade(scene: Scene, pos: Pos, palette: &Palette) -> Option<Rgb> {
    let (maze, survey) = (scene.editor.maze(), scene.survey()?);
    let (ink, strength) = match (survey.distances[maze.index(pos)], scene.preferences.layer) {
        _ if !maze.is_open(pos) => return None,
        (0, _) => (CUT_OFF, scene.preferences.shows_unreachable.then_some(150)?),
        (distance, Some(FloorLayer::Distance)) => {
            (NEAR.towards(FAR, (u64::from(distance) * 255 / u64::from(survey.farthest)) as u8), 120)
        }
        (_, Some(FloorLayer::Visits)) => (HEAT, (visits(scene, pos)?.min(6) * 30) as u8),
        _ => return None,
    };
    Some(palette.floor.towards(ink, strength))
}

/// How often the routes that are shown visit `pos`. It is `None` if they never do.
fn visits(scene: Scene, pos: Pos) -> Option<usize> {
    let visits = scene.survey()?.visits[scene.editor.maze().index(pos)];
    Some(scene.shown_kinds().map(|kind| visits.by(kind)).sum()).filter(|&sum| sum > 0)
}

/// One route's step numbers fill a square: the one being watched, or else the first shown.
pub fn numbered_route(scene: Scene) -> Option<RouteKind> {
    let watched = scene.shown_kinds().find(|kind| scene.playback.show.routes().contains(kind));
    watched.or(scene.shown_kinds().next())
}

pub fn has_numbers(scene: Scene, view: &View) -> bool {
    scene.preferences.layer.is_some() && scene.survey().is_some() && view.scale >= SMALLEST_NUMBERED
}

pub fn paint_numbers(painter: &Painter, view: &View, scene: Scene, colours: &Colours) {
    let Some(survey) = scene.survey().filter(|_| has_numbers(scene, view)) else { return };
    if scene.preferences.layer == Some(FloorLayer::Flips) || scene.search().is_some() {
        return;
    }
    let (maze, window) = (scene.editor.maze(), view.window());
    let mut numbers: BTreeMap<Pos, Vec<usize>> = BTreeMap::new();
    let mut ink = colours.text;
    if scene.preferences.layer == Some(FloorLayer::StepNumbers) {
        let Some((kind, routes)) = numbered_route(scene).zip(scene.routes()) else { return };
        let reached = scene.playback.index().unwrap_or(usize::MAX);
        for step in
            routes[kind as usize].steps_within(window).take_while(|step| step.index <= reached)
        {
            numbers.entry(step.pos).or_default().push(step.index + 1);
        }
        ink = colours.route(kind);
    } else {
        let number = |pos| match scene.preferences.layer {
            Some(FloorLayer::Visits) => visits(scene, pos),
            _ => Some(survey.distances[maze.index(pos)] as usize).filter(|&distance| distance > 0),
        };
        numbers.extend(window.positions().filter_map(|pos| Some((pos, vec![number(pos)?]))));
    }
    for (pos, numbers) in numbers {
        let lines: Vec<_> = numbers.iter().map(usize::to_string).collect();
        let digits = lines.iter().map(String::len).max().unwrap_or(1);
        let size = view.scale * 0.42_f32.min(1.4 / digits as f32).min(0.8 / lines.len() as f32);
        let centre = view.screen_from_area(Area::square(pos)).center();
        let font = FontId::proportional(size.round().max(1.0));
        painter.centred(centre, lines.join("\n"), font, ink);
    }
}

const TRACING_OPACITY: f32 = 0.4;

/// A picture that shows through the maze, to draw over.
#[derive(Default)]
pub struct Tracing(Option<(Arc<Logo>, TextureHandle)>);

impl Tracing {
    /// Paints the picture as large as fits inside the maze's border.
    pub fn paint(&mut self, painter: &Painter, view: &View, scene: Scene) {
        self.0.take_if(|(loaded, _)| {
            !scene.tracing.is_some_and(|wanted| Arc::ptr_eq(loaded, wanted))
        });
        let Some(picture) = scene.tracing else { return };
        let (_, texture) = self.0.get_or_insert_with(|| {
            let size = [picture.width, picture.height];
            let image = ColorImage::from_rgba_unmultiplied(size, picture.colours.as_flattened());
            let texture = painter.ctx().load_texture("tracing", image, TextureOptions::LINEAR);
            (Arc::clone(picture), texture)
        });
        let room = view.screen_from_area(scene.maze().inside());
        let size = vec2(picture.width as f32, picture.height as f32);
        let rect = Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
        let tint = Color32::WHITE.gamma_multiply(TRACING_OPACITY);
        painter.image(texture.id(), rect, WHOLE_TEXTURE, tint);
    }
}

pub const LONGER: Rgb = Rgb::hex(0xF09A2C);
pub const SHORTER: Rgb = Rgb::hex(0x4FA8E8);
pub const CUTS_OFF: Rgb = Rgb::hex(0xBFC4C8);

/// A small change is paler than a large one.
fn strength(change: isize) -> u8 {
    50 + 22 * change.unsigned_abs().ilog2().min(6) as u8
}

/// Shows what flipping each square would do to one count.
pub fn paint_flips(painter: &Painter, view: &View, scene: Scene, palette: &Palette) {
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
