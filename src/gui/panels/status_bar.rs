use egui::{Align, Layout, RichText, Ui};

use crate::gui::action::Action;
use crate::gui::canvas::{Canvas, Scene};
use crate::gui::widgets::Controls;

pub fn status_bar(
    ui: &mut Ui,
    _scene: Scene,
    canvas: &Canvas,
    saved: &str,
    controls: &mut Controls,
) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            controls.icon_button(ui, Action::Fit);
            controls.icon_button(ui, Action::ZoomIn);
            ui.add_sized(
                [46.0, 20.0],
                egui::Label::new(RichText::new(canvas.view.percent()).small()),
            );
            controls.icon_button(ui, Action::ZoomOut);
            ui.add_space(12.0);
            ui.label(RichText::new(saved).small().weak());
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let text = match canvas.hovered {
                    Some(pos) => pos.to_string(),
                    None => {
                        "Left button paints, right button erases. Drag S and E. F1 lists the keys."
                            .into()
                    }
                };
                ui.add(egui::Label::new(RichText::new(text).small().weak()).truncate());
            });
        });
    });
}
