//! The dialog that exports a picture, a worksheet or an animation.

use egui::{Color32, ColorImage, Frame, Image, TextureHandle, Ui, vec2};

use super::buttons::{Reply, buttons};
use crate::disk::system_fonts;
use crate::edit::Scope;
use crate::edit::examples::has_an_example;
use crate::gui::command::{FileCommand, SettingsCommand};
use crate::gui::files::requests::{Export, PictureChoice};
use crate::gui::jobs::Latest;
use crate::gui::scene::Scene;
use crate::gui::settings::preferences::{PictureRoutes, PictureSettings};
use crate::gui::widgets::{Controls, choice_field, colours, fit_width, halves, labelled, ready};
use crate::language::{Audience as _, Message, message, say};
use crate::picture::{Appearance, PageSetup, Paper, PictureFormat};
use crate::solve::Show;

const PREVIEW: egui::Vec2 = vec2(340.0, 290.0);
/// The picture is drawn at twice the preview's width, for dense screens.
const PREVIEW_PIXELS: u32 = 680;
const WIDTHS: [u32; 5] = [640, 800, 1280, 1920, 3840];

pub struct PictureForm {
    settings: PictureSettings,
    show: Show,
    preview: Latest<PictureChoice, Result<TextureHandle, Message>>,
}

impl PictureForm {
    pub fn new(scene: Scene, is_animation: bool) -> Self {
        let mut settings = scene.preferences.picture;
        if is_animation {
            settings.format = PictureFormat::Gif;
        }
        if scene.study.quiz.is_some() && settings.format == PictureFormat::Gif {
            settings.format = PictureFormat::Png;
        }
        if scene.editor.has_chosen_several() {
            settings.scope = Scope::Chosen;
        }
        Self { settings, show: scene.playback.show, preview: Latest::default() }
    }

    fn choice(&self, scene: Scene) -> PictureChoice {
        let PictureSettings { format, scope, routes, width, pages } = self.settings;
        let is_veiled = scene.study.quiz.is_some();
        let routes = match routes {
            _ if is_veiled => [false; 3],
            PictureRoutes::None => [false; 3],
            PictureRoutes::Showing => scene.shown(),
            PictureRoutes::All => [true; 3],
        };
        let appearance =
            Appearance { routes, width, show: self.show, speed: scene.playback.speed, pages };
        let scope = if format == PictureFormat::Gif { Scope::Current } else { scope };
        PictureChoice { format, appearance, scope, is_veiled }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) -> Reply {
        fit_width(ui, 2.0 * PREVIEW.x + 20.0);
        ui.heading(say!(ui, "picture-title"));
        halves(ui, |ui, is_first| {
            if is_first {
                self.show_settings(ui, scene)
            } else {
                self.show_preview(ui, scene, controls)
            }
        });
        let choice = self.choice(scene);
        let labels = [message!("button-export"), message!("picture-copy")];
        let can_copy = matches!(choice.format, PictureFormat::Png | PictureFormat::Svg);
        buttons(ui, &labels[..if can_copy { 2 } else { 1 }], |index| {
            controls.send(SettingsCommand::Picture(self.settings));
            let export = FileCommand::export(Export::Picture(choice));
            Reply::Chose(if index == 0 { export } else { FileCommand::CopyPicture(choice) }.into())
        })
    }

    fn show_settings(&mut self, ui: &mut Ui, scene: Scene) {
        let settings = &mut self.settings;
        let has_answers = scene.study.quiz.is_none();
        for (format, label) in [
            (PictureFormat::Png, say!(ui, "picture-png")),
            (PictureFormat::Svg, say!(ui, "picture-svg")),
            (PictureFormat::Pdf, say!(ui, "picture-pdf")),
            (PictureFormat::Gif, say!(ui, "picture-gif")),
        ] {
            if format == PictureFormat::Gif && !has_answers {
                continue;
            }
            if ui.radio_value(&mut settings.format, format, label).changed()
                && !scene.editor.has_chosen_several()
            {
                // A worksheet is of the whole document, unless the examples are still in it.
                let is_whole =
                    format == PictureFormat::Pdf && !has_an_example(scene.editor.document());
                settings.scope = if is_whole { Scope::All } else { Scope::Chosen };
            }
        }
        ui.separator();
        if settings.format == PictureFormat::Gif {
            let names = [say!(ui, "picture-play"), say!(ui, "picture-play-name")];
            choice_field(ui, names, &mut self.show, &Show::ALL.map(labelled));
        } else {
            let chosen = message!("scope-chosen", mazes = scene.editor.chosen().len());
            let scopes = [(Scope::Chosen, chosen), (Scope::All, message!("picture-every-maze"))];
            let names = [say!(ui, "field-mazes"), say!(ui, "scope-name")];
            choice_field(ui, names, &mut settings.scope, &scopes);
            let routes = [
                (PictureRoutes::None, message!("picture-no-routes")),
                (PictureRoutes::Showing, message!("picture-shown-routes")),
                (PictureRoutes::All, message!("picture-with-routes")),
            ];
            let names = [say!(ui, "picture-routes"), say!(ui, "picture-routes-name")];
            if has_answers {
                choice_field(ui, names, &mut settings.routes, &routes);
            }
        }
        if settings.format == PictureFormat::Pdf {
            page_fields(ui, &mut settings.pages);
        } else {
            let mut widths = vec![(None, message!("picture-any-width"))];
            widths.extend(WIDTHS.map(|pixels| {
                (Some(pixels), message!("picture-pixels", pixels = pixels.to_string()))
            }));
            let names = [say!(ui, "field-size"), say!(ui, "picture-width-name")];
            choice_field(ui, names, &mut settings.width, &widths);
        }
    }

    fn show_preview(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let mut choice = self.choice(scene);
        choice.appearance.width = Some(PREVIEW_PIXELS);
        controls.or_report(self.preview.request(ui.ctx(), choice, false, || {
            let (document, ctx, language) =
                (choice.document(scene.editor), ui.ctx().clone(), ui.language());
            move || {
                let bitmap =
                    choice.format.still(&document, choice.appearance, language, system_fonts)?;
                if bitmap.size[1] > ctx.input(|input| input.max_texture_side) {
                    return Err(message!("picture-no-preview"));
                }
                let image = ColorImage::from_rgb(bitmap.size, &bitmap.rgb);
                Ok(ctx.load_texture("picture", image, Default::default()))
            }
        }));
        let frame = Frame::new().fill(colours(ui).backdrop).corner_radius(7).inner_margin(8);
        frame.show(ui, |ui| {
            let room = vec2(ui.available_width(), PREVIEW.y - 16.0);
            ui.set_min_size(room);
            let preview = self.preview.last().map(|(_, preview)| preview.as_ref());
            if let Some(texture) = ready(ui, preview, say!(ui, "picture-drawing")) {
                let image = Image::new(texture).max_size(room).bg_fill(Color32::WHITE);
                ui.add_sized(room, image.alt_text(say!(ui, "generator-preview")));
            }
        });
    }
}

const MAZES_A_PAGE: [usize; 7] = [1, 2, 3, 4, 6, 8, 12];

/// The rows of a form that prints.
pub fn page_fields(ui: &mut Ui, setup: &mut PageSetup) {
    let names = [say!(ui, "pages-paper"), say!(ui, "pages-paper-name")];
    choice_field(ui, names, &mut setup.paper, &[Paper::A4, Paper::Letter].map(labelled));
    let mut counts = vec![(None, message!("pages-as-many-as-fit"))];
    counts.extend(MAZES_A_PAGE.map(|mazes| (Some(mazes), message!("pages-mazes", mazes))));
    let names = [say!(ui, "pages-layout"), say!(ui, "pages-layout-name")];
    choice_field(ui, names, &mut setup.per_page, &counts);
}
