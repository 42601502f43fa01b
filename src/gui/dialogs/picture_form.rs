use egui::Ui;

use super::{Reply, buttons};
use crate::gui::command::{Command, PictureChoice, Purpose};
use crate::picture::PictureFormat;

pub struct PictureForm(PictureChoice);

impl Default for PictureForm {
    fn default() -> Self {
        Self(PictureChoice {
            format: PictureFormat::Png,
            has_routes: false,
            is_whole_document: false,
        })
    }
}

impl PictureForm {
    pub(super) fn show(&mut self, ui: &mut Ui) -> Reply {
        let choice = &mut self.0;
        ui.set_width(380.0);
        ui.heading("Export a picture or worksheet");
        for (format, label) in [
            (PictureFormat::Png, "PNG, for slides and messages"),
            (PictureFormat::Svg, "SVG, sharp at any size"),
            (PictureFormat::Pdf, "PDF worksheet, with blanks for the counts"),
        ] {
            if ui.radio_value(&mut choice.format, format, label).changed() {
                choice.is_whole_document = format == PictureFormat::Pdf;
            }
        }
        ui.separator();
        ui.checkbox(&mut choice.is_whole_document, "Every maze of the document");
        ui.checkbox(&mut choice.has_routes, "With routes and counts, as an answer key");
        buttons(ui, &["Export…"], |_| {
            Reply::Chose(Command::Pick(Purpose::ExportPicture(*choice)))
        })
    }
}
