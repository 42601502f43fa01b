//! A picture that shows through the maze, to draw over.

use std::sync::Arc;

use egui::{Color32, ColorImage, Painter, Rect, TextureHandle, TextureOptions, vec2};

use super::View;
use super::overview::WHOLE_TEXTURE;
use crate::gui::scene::Scene;
use crate::picture::Logo;

const OPACITY: f32 = 0.4;

#[derive(Default)]
pub struct Tracing(Option<(Arc<Logo>, TextureHandle)>);

impl Tracing {
    /// It is as large as fits inside the border.
    pub fn paint(&mut self, painter: &Painter, view: &View, scene: Scene) {
        self.0.take_if(|(loaded, _)| {
            !scene.tracing.is_some_and(|wanted| Arc::ptr_eq(loaded, wanted))
        });
        let Some(picture) = scene.tracing else { return };
        let (_, texture) = self.0.get_or_insert_with(|| {
            let image = ColorImage::from_rgba_unmultiplied(
                [picture.width, picture.height],
                picture.colours.as_flattened(),
            );
            (
                Arc::clone(picture),
                painter.ctx().load_texture("tracing", image, TextureOptions::LINEAR),
            )
        });
        let room = view.screen_from_area(scene.maze().inside());
        let size = vec2(picture.width as f32, picture.height as f32);
        let rect = Rect::from_center_size(room.center(), size * (room.size() / size).min_elem());
        painter.image(texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE.gamma_multiply(OPACITY));
    }
}
