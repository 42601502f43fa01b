use egui::Ui;

use super::buttons::{Reply, buttons};
use crate::gui::command::FileCommand;
use crate::gui::purpose::{Export, PictureChoice, Purpose};
use crate::language::{message, say};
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
        ui.heading(say!(ui, "picture-title"));
        for (format, label) in [
            (PictureFormat::Png, say!(ui, "picture-png")),
            (PictureFormat::Svg, say!(ui, "picture-svg")),
            (PictureFormat::Pdf, say!(ui, "picture-pdf")),
        ] {
            if ui.radio_value(&mut choice.format, format, label).changed() {
                choice.is_whole_document = format == PictureFormat::Pdf;
            }
        }
        ui.separator();
        ui.checkbox(&mut choice.is_whole_document, say!(ui, "picture-every-maze"));
        ui.checkbox(&mut choice.has_routes, say!(ui, "picture-with-routes"));
        buttons(ui, &[message!("button-export")], |_| {
            Reply::Chose(FileCommand::Pick(Purpose::export(Export::Picture(*choice))).into())
        })
    }
}
