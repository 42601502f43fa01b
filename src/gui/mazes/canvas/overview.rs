//! The maze from afar, as one texture that is touched only where the maze changed.

use egui::{Color32, ColorImage, Painter, TextureHandle, TextureOptions};

use super::{View, layers};
use crate::edit::Stamp;
use crate::gui::scene::Scene;
use crate::gui::settings::preferences::FloorLayer;
use crate::gui::widgets::WHOLE_TEXTURE;
use crate::gui::widgets::theme::colour;
use crate::maze::{Area, Pos};
use crate::picture::Palette;
use crate::picture::raster::Raster;

/// The texture's edges fall on multiples of this many pixels, so that most pans need no new one.
const PIXELS_PER_TILE: usize = 128;

const SAMPLING: TextureOptions =
    TextureOptions { minification: egui::TextureFilter::Linear, ..TextureOptions::NEAREST };

pub fn wall_image(walls: &Raster, palette: &Palette) -> ColorImage {
    ColorImage::new(walls.size, walls.shaded(palette).into_iter().map(colour).collect())
}

fn image(scene: Scene, area: Area, block: usize, palette: &Palette) -> ColorImage {
    let maze = scene.editor.maze();
    let walls = Raster::walls(maze, area, block);
    let mut pixels = walls.shaded(palette);
    for (index, pixel) in pixels.iter_mut().enumerate().take_while(|_| layers::has_shades(scene)) {
        let (row, col) = (index / walls.size[0], index % walls.size[0]);
        let corner = Pos::new(area.top + row * block, area.left + col * block);
        let reach = isize::from(block > 1);
        let sample = Area::spanning(corner, corner.shifted(reach, reach)).intersection(area);
        let shade = sample.positions().find_map(|pos| layers::shade(scene, pos, palette));
        *pixel = shade.map_or(*pixel, |shade| shade.towards(palette.wall, walls.values[index]));
    }
    if let Some(survey) = scene.survey() {
        Raster::visits(survey, maze, area, block).overlay(&mut pixels, scene.shown(), palette);
    }
    ColorImage::new(walls.size, pixels.into_iter().map(colour).collect())
}

/// What a texture shows.
#[derive(Clone, PartialEq)]
struct Framing {
    area: Area,
    /// The number of squares along the side of a pixel.
    block: usize,
    palette: Palette,
    /// The stamp of the maze that the routes were found in.
    analysed: Option<Stamp>,
    routes: [bool; 3],
    layers: (Option<FloorLayer>, bool),
}

#[derive(Default)]
pub struct Overview {
    texture: Option<(Framing, TextureHandle)>,
    stale: Option<Area>,
}

impl Overview {
    pub fn invalidate(&mut self, area: Area) {
        self.stale = Some(self.stale.map_or(area, |stale| stale.union(area)));
    }

    pub fn paint(&mut self, painter: &Painter, view: &View, scene: Scene, palette: &Palette) {
        let (maze, window) = (scene.editor.maze(), view.window());
        let largest = painter.ctx().input(|input| input.max_texture_side) - 2 * PIXELS_PER_TILE;
        let for_screen = (1.0 / view.scale).ceil() as usize;
        let for_card = window.width().max(window.height()).div_ceil(largest);
        let block = for_screen.max(for_card).next_power_of_two().min(128);
        let framing = Framing {
            area: snapped(window, block * PIXELS_PER_TILE).intersection(maze.area()),
            block,
            palette: *palette,
            analysed: scene.analysis.filter(|_| !scene.is_hidden()).map(|analysis| analysis.stamp),
            routes: scene.shown(),
            layers: (scene.preferences.layer, scene.preferences.shows_unreachable),
        };
        if framing.area.is_empty() {
            return;
        }
        let image = |area| image(scene, area, block, palette);

        self.texture.take_if(|(old, _)| *old != framing);
        let stale = self.stale.take().filter(|_| self.texture.is_some());
        let (_, texture) = self.texture.get_or_insert_with(|| {
            (framing.clone(), painter.ctx().load_texture("overview", image(framing.area), SAMPLING))
        });
        if let Some(stale) =
            stale.map(|stale| stale.intersection(framing.area)).filter(|stale| !stale.is_empty())
        {
            let patch = snapped(stale, block).intersection(framing.area);
            let at =
                [(patch.left - framing.area.left) / block, (patch.top - framing.area.top) / block];
            texture.set_partial(at, image(patch), SAMPLING);
        }
        let rect = view.screen_from_area(framing.area);
        painter.image(texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
    }
}

/// Grows `area` until its edges are multiples of `step`.
fn snapped(area: Area, step: usize) -> Area {
    Area {
        top: area.top / step * step,
        left: area.left / step * step,
        bottom: area.bottom.next_multiple_of(step),
        right: area.right.next_multiple_of(step),
    }
}
