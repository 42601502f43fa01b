use egui::{Align, Layout, RichText, Ui};

use crate::gui::action::Action;
use crate::gui::canvas::Canvas;
use crate::gui::scene::Scene;
use crate::gui::widgets::Controls;
use crate::maze::Pos;
use crate::solve::RouteKind;

pub fn status_bar(
    ui: &mut Ui,
    scene: Scene,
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
                let text = match canvas
                    .pointed(scene.toolbox)
                    .filter(|&pos| scene.editor.maze().contains(pos))
                {
                    Some(pos) => about_square(scene, pos),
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

fn about_square(scene: Scene, pos: Pos) -> String {
    let visits = scene
        .survey()
        .map(|survey| survey.visits[scene.editor.maze().index(pos)])
        .unwrap_or_default();
    let passers = RouteKind::ALL.into_iter().filter(|&kind| visits.by(kind) > 0).map(|kind| {
        let times = ["once", "twice", "three times", "four times"][visits.by(kind).min(4) - 1];
        format!("{} {times}", kind.label().to_lowercase())
    });
    let passers = passers.collect::<Vec<_>>().join(", ");
    let mut parts =
        vec![if passers.is_empty() { pos.to_string() } else { format!("{pos}: {passers}") }];
    parts.extend(
        scene.preview.map(|preview| format!("a {} gives {}", preview.button(), preview.counts)),
    );
    parts.extend(
        scene
            .toolbox
            .selected_area()
            .map(|area| format!("{} × {} selected", area.width(), area.height())),
    );
    parts.join("   ·   ")
}
