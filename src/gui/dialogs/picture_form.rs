//! The dialog that exports a picture, a worksheet, a book or an animation.

use egui::{Color32, ColorImage, Frame, Image, ScrollArea, TextEdit, TextureHandle, Ui, vec2};

use super::buttons::{Reply, buttons};
use crate::disk::system_fonts;
use crate::edit::Scope;
use crate::edit::examples::has_an_example;
use crate::gui::command::{Edit, FileCommand, SettingsCommand};
use crate::gui::files::requests::{Export, PictureChoice};
use crate::gui::jobs::Latest;
use crate::gui::scene::Scene;
use crate::gui::settings::preferences::{PictureRoutes, PictureSettings, Preferences};
use crate::gui::widgets::{
    Controls, choice_field, colours, field, fit_width, halves, labelled, ready,
};
use crate::language::{Audience as _, Message, message, say};
use crate::picture::{Appearance, Look, PageSetup, Paper, PictureFormat, WallStyle};
use crate::solve::Show;

const PREVIEW: egui::Vec2 = vec2(340.0, 390.0);
/// The picture is drawn at twice the preview's width, for dense screens.
const PREVIEW_PIXELS: u32 = 680;
const WIDTHS: [u32; 5] = [640, 800, 1280, 1920, 3840];

pub struct PictureForm {
    settings: PictureSettings,
    show: Show,
    /// Its key has the state of the document, since the words for a book are typed here.
    preview: Latest<(PictureChoice, u64), Result<TextureHandle, Message>>,
}

impl PictureForm {
    pub fn new(scene: Scene, is_animation: bool) -> Self {
        let mut settings = scene.preferences.picture;
        // Until something else has been chosen, a designer's maze starts on the form that shows its drawing.
        let has_drawing = !scene.editor.entry().drawing.is_empty();
        if has_drawing && settings == Preferences::default().picture {
            (settings.format, settings.is_book, settings.scope) =
                (PictureFormat::Pdf, true, Scope::All);
        }
        if is_animation {
            settings.format = PictureFormat::Gif;
        }
        if scene.study.quiz.is_some() && settings.format == PictureFormat::Gif {
            settings.format = PictureFormat::Png;
        }
        // A book has the answers at the back.
        settings.is_book &= scene.study.quiz.is_none();
        if scene.editor.has_chosen_several() {
            settings.scope = Scope::Chosen;
        }
        Self { settings, show: scene.playback.show, preview: Latest::default() }
    }

    fn is_book(&self) -> bool {
        self.settings.is_book && self.settings.format == PictureFormat::Pdf
    }

    fn choice(&self, scene: Scene) -> PictureChoice {
        let PictureSettings { format, scope, routes, width, pages, look, book_look, .. } =
            self.settings;
        let is_book = self.is_book();
        let is_veiled = scene.study.quiz.is_some();
        let routes = match routes {
            _ if is_veiled => [false; 3],
            PictureRoutes::None => [false; 3],
            PictureRoutes::Showing => scene.shown(),
            PictureRoutes::All => [true; 3],
        };
        let appearance = Appearance {
            routes,
            width,
            show: self.show,
            speed: scene.playback.speed,
            pages,
            is_book,
            look: if is_book { book_look } else { look },
        };
        let scope = if format == PictureFormat::Gif { Scope::Current } else { scope };
        PictureChoice { format, appearance, scope, is_veiled }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) -> Reply {
        fit_width(ui, 2.0 * PREVIEW.x + 20.0);
        ui.heading(say!(ui, "picture-title"));
        halves(ui, |ui, is_first| {
            if is_first {
                ui.spacing_mut().item_spacing.y = 4.0;
                self.show_kinds(ui, scene);
                self.show_settings(ui, scene, controls)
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

    fn show_kinds(&mut self, ui: &mut Ui, scene: Scene) {
        let mut kind = (self.settings.format, self.is_book());
        for (option, label) in [
            ((PictureFormat::Png, false), say!(ui, "picture-png")),
            ((PictureFormat::Svg, false), say!(ui, "picture-svg")),
            ((PictureFormat::Pdf, false), say!(ui, "picture-pdf")),
            ((PictureFormat::Pdf, true), say!(ui, "picture-book")),
            ((PictureFormat::Gif, false), say!(ui, "picture-gif")),
        ] {
            let (format, is_book) = option;
            if (format == PictureFormat::Gif || is_book) && scene.study.quiz.is_some() {
                continue;
            }
            if ui.radio_value(&mut kind, option, label).changed()
                && !scene.editor.has_chosen_several()
            {
                // A worksheet is of the whole document, unless the examples are still in it.
                let is_whole = format == PictureFormat::Pdf
                    && (is_book || !has_an_example(scene.editor.document()));
                self.settings.scope = if is_whole { Scope::All } else { Scope::Chosen };
            }
        }
        (self.settings.format, self.settings.is_book) = kind;
        ui.separator();
    }

    fn show_settings(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let (is_book, settings) = (self.is_book(), &mut self.settings);
        if is_book {
            book_fields(ui, scene, controls);
        }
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
            if scene.study.quiz.is_none() && !is_book {
                choice_field(ui, names, &mut settings.routes, &routes);
            }
        }
        if settings.format == PictureFormat::Pdf {
            let usual = if is_book {
                message!("pages-mazes", mazes = 1_usize)
            } else {
                message!("pages-as-many-as-fit")
            };
            page_rows(ui, &mut settings.pages, usual);
        } else {
            let mut widths = vec![(None, message!("picture-any-width"))];
            widths.extend(WIDTHS.map(|pixels| {
                (Some(pixels), message!("picture-pixels", pixels = pixels.to_string()))
            }));
            let names = [say!(ui, "field-size"), say!(ui, "picture-width-name")];
            choice_field(ui, names, &mut settings.width, &widths);
        }
        if settings.format != PictureFormat::Gif {
            look_fields(ui, if is_book { &mut settings.book_look } else { &mut settings.look });
        }
    }

    fn show_preview(&mut self, ui: &mut Ui, scene: Scene, controls: &mut Controls) {
        let mut choice = self.choice(scene);
        choice.appearance.width = Some(PREVIEW_PIXELS);
        controls.or_report(self.preview.request(
            ui.ctx(),
            (choice, scene.editor.state()),
            false,
            || {
                let (document, ctx, language) =
                    (choice.document(scene.editor), ui.ctx().clone(), ui.language());
                move || {
                    let bitmap = choice.format.still(
                        &document,
                        choice.appearance,
                        language,
                        system_fonts,
                    )?;
                    if bitmap.size[1] > ctx.input(|input| input.max_texture_side) {
                        return Err(message!("picture-no-preview"));
                    }
                    let image = ColorImage::from_rgb(bitmap.size, &bitmap.rgb);
                    Ok(ctx.load_texture("picture", image, Default::default()))
                }
            },
        ));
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

fn book_fields(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    let document = scene.editor.document();
    let mut line = |label: Message, hint: Message, text: &String, edit: fn(String) -> Edit| {
        field(ui, say!(ui, label), |ui| {
            let mut text = text.clone();
            let typed = TextEdit::singleline(&mut text)
                .hint_text(say!(ui, hint))
                .desired_width(f32::INFINITY);
            if ui.add(typed.margin(4)).accessible_name(say!(ui, label)).changed() {
                controls.send(edit(text));
            }
        });
    };
    line(message!("book-title"), message!("book-usual-title"), &document.title, Edit::SetTitle);
    line(
        message!("book-author"),
        message!("book-author-hint"),
        &document.book.author,
        Edit::SetAuthor,
    );
    let mut instructions = document.book.instructions.clone();
    ScrollArea::vertical().id_salt("instructions").max_height(60.0).show(ui, |ui| {
        let typed =
            TextEdit::multiline(&mut instructions).hint_text(say!(ui, "book-instructions-hint"));
        let typed = typed.desired_rows(2).desired_width(f32::INFINITY).margin(4);
        if ui.add(typed).accessible_name(say!(ui, "book-how-to-play")).changed() {
            controls.send(Edit::SetInstructions(instructions));
        }
    });
}

fn look_fields(ui: &mut Ui, look: &mut Look) {
    let styles = [WallStyle::Grey, WallStyle::Black, WallStyle::Thin];
    choice_field(
        ui,
        [say!(ui, "look-walls"), say!(ui, "look-walls-name")],
        &mut look.walls,
        &styles.map(labelled),
    );
    ui.columns_const(|[left, right]| {
        left.checkbox(&mut look.has_grid, say!(left, "look-grid"));
        left.checkbox(&mut look.has_arrows, say!(left, "look-arrows"));
        right.checkbox(&mut look.is_tinted, say!(right, "look-tint"));
        right.checkbox(&mut look.has_blank_outside, say!(right, "look-blank"));
    });
}

const MAZES_A_PAGE: [usize; 7] = [1, 2, 3, 4, 6, 8, 12];

/// The rows of a form that prints.
pub fn page_fields(ui: &mut Ui, setup: &mut PageSetup) {
    page_rows(ui, setup, message!("pages-as-many-as-fit"));
}

/// `usual` names the layout that is used when none is chosen.
fn page_rows(ui: &mut Ui, setup: &mut PageSetup, usual: Message) {
    let names = [say!(ui, "pages-paper"), say!(ui, "pages-paper-name")];
    choice_field(ui, names, &mut setup.paper, &[Paper::A4, Paper::Letter].map(labelled));
    let mut counts = vec![(None, usual.clone())];
    let others = MAZES_A_PAGE.map(|mazes| (Some(mazes), message!("pages-mazes", mazes)));
    counts.extend(
        others.into_iter().filter(|(count, label)| *label != usual || *count == setup.per_page),
    );
    let names = [say!(ui, "pages-layout"), say!(ui, "pages-layout-name")];
    choice_field(ui, names, &mut setup.per_page, &counts);
}
