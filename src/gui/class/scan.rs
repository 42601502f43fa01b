//! A student's photo, scan or PDF, which can be turned and zoomed.

use std::path::{Path, PathBuf};

use egui::accesskit::Role;
use egui::emath::Rot2;
use egui::{
    Color32, ColorImage, Mesh, Rect, Sense, TextureHandle, TextureOptions, Ui, Vec2, WidgetInfo,
};
use hayro::hayro_syntax::Pdf;
use hayro::vello_cpu::color::palette::css::WHITE;
use lucide_icons::Icon;

use crate::disk::file;
use crate::format::{MAX_BYTES, Pixels};
use crate::gui::command::FileCommand;
use crate::gui::files::requests::PICTURE_EXTENSIONS;
use crate::gui::jobs::Job;
use crate::gui::widgets::{Controls, Described as _, WHOLE_TEXTURE, colours, icon, problem};
use crate::language::{Message, message, say};
use crate::text::office_picture;

/// Handwriting on a whole page is sharp at this size, and every graphics card takes it.
const LONGEST_SIDE: usize = 2048;
const ZOOM_STEP: f32 = 1.5;
const MOST_ZOOM: f32 = 12.0;

/// One page of a file, and how many it has.
type Loaded = (ColorImage, usize);

pub struct ScanView {
    path: PathBuf,
    page: usize,
    pages: usize,
    /// It is `None` until the page has been asked for.
    job: Option<Job<Loaded>>,
    texture: Option<TextureHandle>,
    quarter_turns: u8,
    /// At 1, the page just fits.
    zoom: f32,
    offset: Vec2,
}

impl ScanView {
    pub fn new(path: PathBuf) -> Self {
        let (job, texture, offset) = Default::default();
        Self { path, page: 0, pages: 1, job, texture, quarter_turns: 0, zoom: 1.0, offset }
    }

    pub fn show(&mut self, ui: &mut Ui, controls: &mut Controls) {
        self.show_buttons(ui, controls);
        let job = self.job.get_or_insert_with(|| {
            let (path, page) = (self.path.clone(), self.page);
            Job::start(ui.ctx(), move || load(&path, page))
        });
        if let Some((image, pages)) = job.succeeded() {
            // Without smaller copies, thin pencil lines would break up on a page that is shown small.
            let options =
                TextureOptions::LINEAR.with_mipmap_mode(Some(egui::TextureFilter::Linear));
            (self.texture, self.pages) =
                (Some(ui.ctx().load_texture("scan", image, options)), pages);
        }
        match (job.error(), self.texture.clone()) {
            (Some(error), _) => problem(ui, &Message::about(file::name(&self.path), error)),
            (None, Some(texture)) => self.show_page(ui, &texture),
            (None, None) => _ = ui.weak(say!(ui, "scan-loading")),
        }
    }

    fn show_buttons(&mut self, ui: &mut Ui, controls: &mut Controls) {
        let button =
            |ui: &mut Ui, mark, name: String| ui.button(icon(mark, 15.0)).named(name).clicked();
        ui.horizontal_wrapped(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (4.0, 7.0);
            if button(ui, Icon::RotateCcw, say!(ui, "scan-turn-left")) {
                self.quarter_turns = (self.quarter_turns + 3) % 4;
            }
            if button(ui, Icon::RotateCw, say!(ui, "scan-turn-right")) {
                self.quarter_turns = (self.quarter_turns + 1) % 4;
            }
            if button(ui, Icon::ZoomIn, say!(ui, "scan-zoom-in")) {
                self.zoom_by(ZOOM_STEP, Vec2::ZERO);
            }
            if button(ui, Icon::ZoomOut, say!(ui, "scan-zoom-out")) {
                self.zoom_by(1.0 / ZOOM_STEP, Vec2::ZERO);
            }
            if button(ui, Icon::Maximize, say!(ui, "scan-fit")) {
                self.zoom = 1.0;
            }
            if button(ui, Icon::ExternalLink, say!(ui, "scan-launch")) {
                controls.send(FileCommand::Launch(self.path.clone()));
            }
            if self.pages > 1 {
                let mut page = self.page;
                if button(ui, Icon::ChevronLeft, say!(ui, "scan-previous-page")) {
                    page = (page + self.pages - 1) % self.pages;
                }
                ui.label(format!("{} / {}", self.page + 1, self.pages));
                if button(ui, Icon::ChevronRight, say!(ui, "scan-next-page")) {
                    page = (page + 1) % self.pages;
                }
                if page != self.page {
                    (self.page, self.job, self.texture) = (page, None, None);
                }
            }
        });
    }

    /// What lies at `fixed`, which is measured from the middle of the view, stays there.
    fn zoom_by(&mut self, factor: f32, fixed: Vec2) {
        let zoom = (self.zoom * factor).clamp(1.0, MOST_ZOOM);
        self.offset = fixed + (self.offset - fixed) * (zoom / self.zoom);
        self.zoom = zoom;
    }

    fn show_page(&mut self, ui: &mut Ui, texture: &TextureHandle) {
        let (view, response) = ui.allocate_exact_size(ui.available_size(), Sense::DRAG);
        let (name, [width, height]) = (file::name(&self.path), texture.resolution());
        let label = say!(ui, "scan-picture", name, width, height);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &label));
        if let Some(pointer) = response.hover_pos() {
            let factor =
                ui.input(|it| it.zoom_delta() * (it.smooth_scroll_delta().y / 500.0).exp());
            self.zoom_by(factor, pointer - view.center());
        }
        let size = texture.resolution_vec2();
        let turned = if self.quarter_turns.is_multiple_of(2) { size } else { size.yx() };
        let scale = (view.size() / turned).min_elem() * self.zoom;
        let slack = (turned * scale - view.size()).max(Vec2::ZERO) / 2.0;
        self.offset = (self.offset + response.drag_delta()).clamp(-slack, slack);

        let (mut mesh, centre) = (Mesh::with_texture(texture.id()), view.center() + self.offset);
        mesh.add_rect_with_uv(
            Rect::from_center_size(centre, size * scale),
            WHOLE_TEXTURE,
            Color32::WHITE,
        );
        mesh.rotate(
            Rot2::from_angle(f32::from(self.quarter_turns) * std::f32::consts::FRAC_PI_2),
            centre,
        );
        let painter = ui.painter_at(view);
        painter.rect_filled(view, 4, colours(ui).backdrop);
        painter.add(mesh);
    }
}

fn load(path: &Path, page: usize) -> Result<Loaded, Message> {
    match file::extension(path).as_str() {
        "pdf" => pdf_page(file::load(path)?, page),
        "docx" => pasted_photo(&file::load(path)?, page),
        ending if PICTURE_EXTENSIONS.contains(&ending) => {
            Ok((reduced(&Pixels::decode(&file::load(path)?)?), 1))
        }
        _ => Err(message!("scan-not-shown")),
    }
}

fn pdf_page(bytes: Vec<u8>, page: usize) -> Result<Loaded, Message> {
    let pdf = Pdf::new(bytes).map_err(|_| message!("scan-bad-pdf"))?;
    let pages = pdf.pages();
    let page = pages.get(page).ok_or(message!("scan-bad-pdf"))?;
    let (width, height) = page.render_dimensions();
    let scale = (LONGEST_SIDE - 1) as f32 / width.max(height);
    let paper = hayro::PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    let drawn =
        hayro::render(page, &Default::default(), &Default::default(), &Default::default(), &paper);
    let size = [drawn.width(), drawn.height()].map(usize::from);
    if size.contains(&0) {
        return Err(message!("scan-bad-pdf"));
    }
    Ok((ColorImage::from_rgba_premultiplied(size, drawn.data_as_u8_slice()), pages.len()))
}

/// Students paste their photos into Word. Each is shown as a page.
fn pasted_photo(bytes: &[u8], page: usize) -> Result<Loaded, Message> {
    let (photo, photos) =
        office_picture(bytes, page, MAX_BYTES).ok_or(message!("scan-not-shown"))?;
    Ok((reduced(&Pixels::decode(&photo)?), photos))
}

/// Each pixel of the result is the mean of a square of the picture's.
fn reduced(pixels: &Pixels) -> ColorImage {
    let side = pixels.width.max(pixels.height).div_ceil(LONGEST_SIDE);
    let size = [pixels.width, pixels.height].map(|length| length.div_ceil(side));
    let mean = |index: usize| {
        let (left, top) = (index % size[0] * side, index / size[0] * side);
        let (mut sum, mut count) = ([0; 3], 0);
        for y in top..(top + side).min(pixels.height) {
            for x in left..(left + side).min(pixels.width) {
                let colour = pixels.colour(x, y);
                sum = [0, 1, 2].map(|channel| sum[channel] + u64::from(colour[channel]));
                count += 1;
            }
        }
        let [red, green, blue] = sum.map(|total| (total / count) as u8);
        Color32::from_rgb(red, green, blue)
    };
    ColorImage::new(size, (0..size[0] * size[1]).map(mean).collect())
}
