use egui::{Align, Label, Layout, RichText, Ui};

use crate::gui::action::Action;
use crate::gui::scene::Scene;
use crate::gui::theme::{self, colour, colours};
use crate::gui::widgets::Controls;
use crate::language::say;
use crate::solve::RouteKind;

/// All that a presentation keeps of the bars and panels: the maze's name and its counts.
pub fn presentation_bar(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    ui.horizontal(|ui| {
        ui.set_height(36.0);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for action in [Action::Present, Action::Quiz, Action::NextMaze, Action::PreviousMaze] {
                controls.icon_button(ui, action);
            }
            for kind in RouteKind::ALL.into_iter().rev() {
                let known = scene.analysis.filter(|_| !scene.is_hidden());
                let count = known.map_or("?".into(), |analysis| {
                    analysis.summary.report.counts.text(kind).to_string()
                });
                ui.add_space(10.0);
                let ink = colour(colours(ui).maze.routes[kind as usize]);
                ui.label(RichText::new(count).font(theme::bold(26.0)).color(ink));
                ui.label(say!(ui, kind));
            }
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                let name = say!(ui, scene.editor.entry().label(scene.editor.current()));
                ui.add(Label::new(RichText::new(name).font(theme::bold(22.0))).truncate());
            });
        });
    });
}
