use egui::{Align, Button, Layout, RichText, Ui};

use crate::gui::action::Action;
use crate::gui::scene::Scene;
use crate::gui::widgets::{Controls, section};
use crate::solve::RouteKind;

pub fn layers_and_figures(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    let Some(figures) = scene.survey().map(|survey| survey.figures) else { return };
    section(ui, "Layers");
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 6.0;
        for (action, name) in
            Action::LAYERS.into_iter().zip(["Visits", "Steps", "Distance", "Cut off"])
        {
            let button = Button::new(RichText::new(name).size(13.0))
                .selected(controls.active.contains(&action));
            controls.add_with_tooltip(ui, action, button);
        }
    });
    section(ui, "Figures");
    let floor = figures.reachable + figures.unreachable;
    let counted = [
        ("Dead ends", figures.dead_ends),
        ("Junctions", figures.junctions),
        ("Loops", figures.loops),
        ("Unreachable squares", figures.unreachable),
    ];
    let shares = RouteKind::ALL.map(|kind| {
        let share = (100 * figures.touched[kind as usize] + floor / 2) / floor;
        (format!("{} touches", kind.label()), format!("{share}% of the floor"))
    });
    ui.spacing_mut().interact_size.y = 16.0;
    ui.spacing_mut().item_spacing.y = 3.0;
    for (name, value) in
        counted.map(|(name, count)| (name.to_owned(), count.to_string())).into_iter().chain(shares)
    {
        ui.horizontal(|ui| {
            ui.label(RichText::new(name).size(13.0).weak());
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(value).size(13.0))
            });
        });
    }
}
