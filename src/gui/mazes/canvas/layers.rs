//! What lies over the floor: shades, numbers, and a picture to trace.

use std::collections::BTreeMap;
use std::sync::Arc;

use egui::{
    Align2, Color32, ColorImage, FontId, Painter, Rect, Shape, TextureHandle, TextureOptions, pos2,
    vec2,
};

use super::View;
use super::surface::Screen;
use crate::gui::mazes::analysis::is_quick;
use crate::gui::scene::Scene;
use crate::gui::settings::preferences::FloorLayer;
use crate::gui::widgets::theme::{Colours, colour};
use crate::gui::widgets::{Sketch as _, WHOLE_TEXTURE};
use crate::language::{Message, message, say};
use crate::maze::{Area, Drawing, Maze, Pos};
use crate::picture::drawing::{draw_blocks, draw_tiles, is_within_route};
use crate::picture::playback::state_colour;
use crate::picture::{Logo, Palette, Rgb};
use crate::solve::{RouteKind, SquareState};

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
        let galley = painter.layout_no_wrap(lines.join("\n"), font, ink);
        let rect = Align2::CENTER_CENTER.anchor_size(centre, galley.size());
        // The routes break off behind a number.
        let floor = shade(scene, pos, &colours.maze).unwrap_or(colours.maze.floor);
        painter.rect_filled(rect.expand2(vec2(1.0, -1.0)), 3, colour(floor));
        painter.galley(rect.min, galley, ink);
    }
}

/// The texture of a picture to trace, with the file that it was made from. A damaged file has none.
#[derive(Default)]
pub struct TracingTexture(Option<(Arc<[u8]>, Option<TextureHandle>)>);

impl TracingTexture {
    pub fn paint(&mut self, painter: &Painter, view: &View, scene: Scene) {
        let wanted = scene.editor.entry().tracing.as_ref().filter(|_| !scene.study.is_read_only());
        self.0
            .take_if(|(loaded, _)| !wanted.is_some_and(|wanted| Arc::ptr_eq(loaded, &wanted.png)));
        let Some(tracing) = wanted else { return };
        let (_, texture) = self.0.get_or_insert_with(|| {
            let texture = Logo::decode(&tracing.png).ok().map(|Logo { width, height, colours }| {
                let image =
                    ColorImage::from_rgba_unmultiplied([width, height], colours.as_flattened());
                painter.ctx().load_texture("tracing", image, TextureOptions::LINEAR)
            });
            (Arc::clone(&tracing.png), texture)
        });
        let Some(texture) = texture else { return };
        let share = |percent: usize| percent as f32 / 100.0;
        let (room, size) =
            (view.screen_from_area(scene.maze().inside()), texture.resolution_vec2());
        let middle = room.min + room.size() * vec2(share(tracing.across), share(tracing.down));
        let rect = Rect::from_center_size(
            middle,
            size * (room.size() / size).min_elem() * share(tracing.scale),
        );
        painter.image(
            texture.id(),
            rect,
            WHOLE_TEXTURE,
            Color32::WHITE.gamma_multiply(share(tracing.opacity)),
        );
    }
}

/// With more squares in sight, round corners cannot be seen, and finding them would slow each frame.
const MOST_ROUNDED_SQUARES: usize = 20_000;

/// Tints the squares of `drawing` that lie in `window`. If they hide a picture, it is shaded in.
pub fn draw_drawing(
    screen: &mut Screen,
    maze: &Maze,
    drawing: &Drawing,
    floor: DrawnFloor,
    window: Area,
    palette: &Palette,
) {
    let (tint, is_wall) = (palette.wall.towards(palette.drawing, 200), |pos| !maze.is_open(pos));
    let is_close = window.width() * window.height() <= MOST_ROUNDED_SQUARES;
    for run in drawing.areas().filter(|run| !run.intersection(window).is_empty()) {
        let seen = run.intersection(window);
        match floor {
            DrawnFloor::Plain => {}
            DrawnFloor::Tinted => draw_tiles(
                screen,
                seen,
                |pos| !is_wall(pos),
                palette.floor.towards(palette.drawing, 80),
            ),
            DrawnFloor::Shaded => {
                draw_tiles(screen, seen, |pos| !is_wall(pos), palette.shading[0]);
                // A wall within the route has a square of it above, or to its left.
                let beside = Area { bottom: seen.bottom + 1, right: seen.right + 1, ..seen };
                let is_within =
                    |pos| is_within_route(pos, |pos| !is_wall(pos) && drawing.contains(pos));
                draw_tiles(
                    screen,
                    beside,
                    |pos| is_wall(pos) && is_within(pos),
                    palette.shading[1],
                );
            }
        }
        if !is_close {
            draw_tiles(screen, seen, is_wall, tint);
        }
    }
    if is_close && !drawing.is_empty() {
        draw_blocks(screen, window, |pos| is_wall(pos) && drawing.contains(pos), tint);
    }
}

/// How the floor of a drawing is shown.
#[derive(Clone, Copy, PartialEq)]
pub enum DrawnFloor {
    Plain,
    Tinted,
    Shaded,
}

/// The colours of a wall that a proposal adds, and of one that it removes.
pub const ADDED: Rgb = Rgb::hex(0x3B7DD8);
pub const REMOVED: Rgb = Rgb::hex(0xB9DCFA);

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

const LINE_HEIGHT: f32 = 20.0;
const SWATCH: f32 = 12.0;
const GAP: f32 = 10.0;

/// Words, with the colour that they explain.
type LegendItem = (Option<Rgb>, Message);

fn layer_items(layer: FloorLayer, scene: Scene, palette: &Palette) -> Vec<LegendItem> {
    let shade = |ink, strength| Some(palette.floor.towards(ink, strength));
    let farthest = scene.survey().map_or(0, |survey| survey.farthest as usize);
    match layer {
        FloorLayer::Visits => vec![
            (shade(HEAT, 30), message!("legend-one-visit")),
            (shade(HEAT, 180), message!("legend-many-visits")),
        ],
        FloorLayer::StepNumbers => match numbered_route(scene) {
            Some(kind) => {
                vec![(Some(palette.routes[kind as usize]), message!("legend-steps", route = kind))]
            }
            None => vec![(None, message!("legend-no-route"))],
        },
        FloorLayer::Distance => vec![
            (shade(NEAR, 120), message!("legend-near")),
            (shade(FAR, 120), message!("legend-far", count = farthest)),
        ],
        FloorLayer::Flips if !is_quick(scene.maze()) => vec![(None, message!("legend-too-large"))],
        FloorLayer::Flips => vec![
            (None, message!("legend-flips", route = scene.preferences.flip_count())),
            (Some(LONGER), message!("legend-longer")),
            (Some(SHORTER), message!("legend-shorter")),
            (Some(CUTS_OFF), message!("legend-cuts-off")),
        ],
    }
}

fn items(view: &View, scene: Scene, palette: &Palette) -> Vec<LegendItem> {
    let mut items = Vec::new();
    if scene.proposal.is_some_and(|proposal| proposal.changes.is_empty()) {
        return vec![(None, message!("legend-growth"))];
    } else if scene.proposal.is_some() {
        return vec![
            (None, message!("legend-proposal")),
            (Some(ADDED), message!("legend-added")),
            (Some(REMOVED), message!("legend-removed")),
        ];
    } else if scene.search().is_some() {
        items.extend([
            (Some(state_colour(SquareState::InHand, palette)), message!("legend-in-hand")),
            (Some(state_colour(SquareState::Waiting, palette)), message!("legend-waiting")),
            (Some(state_colour(SquareState::Done, palette)), message!("legend-done")),
        ]);
    } else if let Some((layer, _)) = scene.preferences.layer.zip(scene.survey()) {
        items = layer_items(layer, scene, palette);
    }
    if !items.is_empty() && view.scale < SMALLEST_NUMBERED {
        items.push((None, message!("legend-zoom-in")));
    }
    if scene.preferences.shows_unreachable && scene.survey().is_some() {
        items.push((Some(palette.floor.towards(CUT_OFF, 150)), message!("legend-cut-off")));
    }
    items
}

/// The room that the legend needs below the maze, for its first line.
pub fn legend_height(view: &View, scene: Scene) -> f32 {
    if items(view, scene, &Palette::LIGHT).is_empty() { 0.0 } else { LINE_HEIGHT + 2.0 }
}

/// Paints a line under the maze that says what a layer's colours and numbers mean.
pub fn paint_legend(painter: &Painter, view: &View, scene: Scene, colours: &Colours) {
    let (mut pieces, mut at, mut width) = (Vec::new(), vec2(GAP, 0.0), 0.0_f32);
    for (swatch, words) in items(view, scene, &colours.maze) {
        let words = say!(painter.ctx(), words);
        let galley = painter.layout_no_wrap(words, FontId::proportional(12.0), colours.text);
        let indent = if swatch.is_some() { SWATCH + 4.0 } else { 0.0 };
        let length = indent + galley.size().x + GAP;
        if at.x > GAP && at.x + length > view.canvas.width() - GAP {
            at = vec2(GAP, at.y + LINE_HEIGHT);
        }
        pieces.push((at, swatch, indent, galley));
        at.x += length;
        width = width.max(at.x);
    }
    if pieces.is_empty() {
        return;
    }
    let size = vec2(width, at.y + LINE_HEIGHT);
    let corner =
        pos2(view.canvas.center().x - width / 2.0, painter.clip_rect().bottom() - size.y - 3.0)
            .round();
    painter.outlined(Rect::from_min_size(corner, size), 6, colours.card, colours.outline);
    for (at, swatch, indent, galley) in pieces {
        let middle = corner + at + vec2(0.0, LINE_HEIGHT / 2.0);
        if let Some(fill) = swatch {
            let rect = Rect::from_min_size(middle - vec2(0.0, SWATCH / 2.0), vec2(SWATCH, SWATCH));
            painter.outlined(rect, 3, colour(fill), colours.outline);
        }
        painter.galley(middle + vec2(indent, -galley.size().y / 2.0), galley, colours.text);
    }
}
