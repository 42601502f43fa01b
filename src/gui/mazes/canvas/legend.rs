//! A line under the maze that says what a layer's colours and numbers mean.

use egui::{FontId, Painter, Rect, pos2, vec2};

use super::View;
use super::layers::{self, CUT_OFF, FAR, HEAT, NEAR, SMALLEST_NUMBERED};
use crate::gui::mazes::analysis::is_quick;
use crate::gui::scene::Scene;
use crate::gui::settings::preferences::FloorLayer;
use crate::gui::widgets::Sketch as _;
use crate::gui::widgets::theme::{Colours, colour};
use crate::language::{Message, message, say};
use crate::picture::playback::state_colour;
use crate::picture::{Palette, Rgb};
use crate::solve::SquareState;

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
        FloorLayer::StepNumbers => match layers::numbered_route(scene) {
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
            (Some(layers::LONGER), message!("legend-longer")),
            (Some(layers::SHORTER), message!("legend-shorter")),
            (Some(layers::CUTS_OFF), message!("legend-cuts-off")),
        ],
    }
}

fn items(view: &View, scene: Scene, palette: &Palette) -> Vec<LegendItem> {
    let mut items = Vec::new();
    if scene.proposal.is_some() {
        return vec![(None, message!("legend-proposal"))];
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

pub fn paint(painter: &Painter, view: &View, scene: Scene, colours: &Colours) {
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
        pos2(view.canvas.center().x - width / 2.0, view.canvas.bottom() - size.y - 3.0).round();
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
