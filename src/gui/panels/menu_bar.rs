use egui::{MenuBar, ThemePreference, Ui};
use lucide_icons::Icon;

use crate::edit::examples::EXAMPLES;
use crate::format::Document;
use crate::gui::action::Action::{self, *};
use crate::gui::command::{Command, Leaving};
use crate::gui::widgets::{Controls, icon};

pub fn menu_bar(ui: &mut Ui, controls: &mut Controls) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            ui.spacing_mut().item_spacing.x = 2.0;
            menu(ui, "File", |ui| {
                controls.menu_items(ui, &[New, Open]);
                submenu(ui, Icon::Lightbulb, "Examples", |ui| examples(ui, controls));
                ui.separator();
                groups(ui, controls, &[&[Save, SaveAs], &[ExportJudgeText], &[Quit]]);
            });
            menu(ui, "Edit", |ui| {
                groups(ui, controls, &[&[Undo, Redo], &[Copy, Paste], &[CopyAll, CopyAnswer]])
            });
            menu(ui, "Maze", |ui| {
                groups(
                    ui,
                    controls,
                    &[&[AddMaze, Duplicate, Rename, DeleteMaze], &[MoveUp, MoveDown], &[Resize]],
                );
            });
            menu(ui, "View", |ui| {
                groups(ui, controls, &[&[ZoomIn, ZoomOut, Fit, Grid], &Action::ROUTES]);
                ui.separator();
                submenu(ui, Icon::SunMoon, "Theme", |ui| themes(ui, controls));
            });
            menu(ui, "Help", |ui| controls.menu_items(ui, &[Help]));
        });
    });
}

fn menu(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    ui.menu_button(title, |ui| {
        ui.set_min_width(260.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        contents(ui);
    });
}

fn submenu(ui: &mut Ui, mark: Icon, title: &str, contents: impl FnOnce(&mut Ui)) {
    let shown = ui.menu_button((icon(mark, 15.0), title), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        contents(ui);
    });
    shown.response.accessible_name(title);
}

fn groups(ui: &mut Ui, controls: &mut Controls, groups: &[&[Action]]) {
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        controls.menu_items(ui, group);
    }
}

fn examples(ui: &mut Ui, controls: &mut Controls) {
    let mut open =
        |document| controls.send(Command::Leave(Leaving::Adopt { document, is_unsaved: false }));
    if ui.button("All the examples").clicked() {
        open(EXAMPLES.clone());
    }
    ui.separator();
    for entry in &EXAMPLES.mazes {
        if ui.button(&entry.name).on_hover_text(&entry.notes).clicked() {
            open(Document::from_iter([entry.clone()]));
        }
    }
}

fn themes(ui: &mut Ui, controls: &mut Controls) {
    let chosen = ui.ctx().options(|options| options.theme_preference);
    for (theme, label) in [
        (ThemePreference::System, "Follow the system"),
        (ThemePreference::Light, "Light"),
        (ThemePreference::Dark, "Dark"),
    ] {
        if ui.radio(chosen == theme, label).clicked() {
            controls.send(Command::SetTheme(theme));
        }
    }
}
