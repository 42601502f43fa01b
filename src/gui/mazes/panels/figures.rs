//! The layers' switches and the maze's figures, in the Solve panel.

use egui::{Button, RichText, Ui};

use crate::gui::actions::Action;
use crate::gui::command::SettingsCommand;
use crate::gui::scene::Scene;
use crate::gui::settings::preferences::FloorLayer;
use crate::gui::widgets::{Controls, Described as _, from_right, section};
use crate::language::say;
use crate::solve::RouteKind;

/// Chooses the count that the layer of flips is for. A click on the chosen one hides the layer.
pub fn flip_counts(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 6.0;
        for kind in RouteKind::ALL {
            let is_shown =
                controls.active.contains(&Action::Flips) && scene.preferences.flip_count() == kind;
            let response =
                ui.add(Button::new(RichText::new(say!(ui, kind)).size(13.0)).selected(is_shown));
            let name = say!(ui, "legend-flips", route = kind);
            if response.named(name).clicked() {
                let hide = SettingsCommand::ToggleLayer(FloorLayer::Flips);
                controls.send(if is_shown { hide } else { SettingsCommand::FlipCount(kind) });
            }
        }
    });
}

pub fn layers_and_figures(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    let Some(figures) = scene.survey().map(|survey| survey.figures) else { return };
    section(ui, say!(ui, "layers"));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 4.0;
        for (action, name) in Action::LAYERS.into_iter().zip([
            say!(ui, "layer-visits"),
            say!(ui, "layer-steps"),
            say!(ui, "layer-distance"),
            say!(ui, "layer-cut-off"),
            say!(ui, "layer-flips"),
        ]) {
            let button = Button::new(RichText::new(name).size(13.0))
                .selected(controls.active.contains(&action));
            controls.add_with_tooltip(ui, action, button);
        }
    });
    if controls.active.contains(&Action::Flips) {
        flip_counts(ui, scene, controls);
    }
    section(ui, say!(ui, "figures"));
    let floor = figures.reachable + figures.unreachable;
    let counted = [
        (say!(ui, "figure-dead-ends"), figures.dead_ends),
        (say!(ui, "figure-junctions"), figures.junctions),
        (say!(ui, "figure-loops"), figures.loops),
        (say!(ui, "figure-unreachable"), figures.unreachable),
    ];
    let shares = RouteKind::ALL.map(|kind| {
        let share = (100 * figures.touched[kind as usize] + floor / 2) / floor;
        (say!(ui, "figure-touches", route = kind), say!(ui, "figure-share", percent = share))
    });
    ui.spacing_mut().interact_size.y = 16.0;
    ui.spacing_mut().item_spacing.y = 3.0;
    for (name, value) in
        counted.map(|(name, count)| (name, count.to_string())).into_iter().chain(shares)
    {
        ui.horizontal(|ui| {
            ui.label(RichText::new(name).size(13.0).weak());
            from_right(ui, |ui| ui.label(RichText::new(value).size(13.0)));
        });
    }
}
