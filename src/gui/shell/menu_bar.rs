//! The menus.

use egui::{MenuBar, Ui};
use lucide_icons::Icon;

use crate::disk::file;
use crate::edit::examples::examples;
use crate::format::Document;
use crate::gui::actions::Action::{self, *};
use crate::gui::command::{FileCommand, SettingsCommand};
use crate::gui::files::requests::Leaving;
use crate::gui::platform::IS_BROWSER;
use crate::gui::scene::Scene;
use crate::gui::settings::preferences::Theme;
use crate::gui::widgets::{Controls, icon};
use crate::language::{Audience as _, Language, say};

pub fn menu_bar(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            ui.spacing_mut().item_spacing.x = 2.0;
            menu(ui, say!(ui, "menu-file"), |ui| {
                controls.menu_items(ui, &[New, Open, Import]);
                if !IS_BROWSER {
                    submenu(ui, Icon::Clock, say!(ui, "menu-recent"), |ui| {
                        recent(ui, scene, controls)
                    });
                }
                submenu(ui, Icon::Lightbulb, say!(ui, "menu-examples"), |ui| {
                    example_items(ui, controls)
                });
                ui.separator();
                groups(
                    ui,
                    controls,
                    &[
                        &[Save, SaveAs, Recover],
                        &[Export, ExportPicture, ExportAnimation],
                        &[SetHomework],
                        &[Quit],
                    ],
                );
            });
            menu(ui, say!(ui, "menu-edit"), |ui| {
                groups(
                    ui,
                    controls,
                    &[
                        &[Undo, Redo],
                        &[Cut, Copy, Paste, Clear, SelectAll],
                        &[CopyAll, CopyAnswer, CopyLink],
                        &[RotateRight, RotateLeft, FlipHorizontal, FlipVertical, Invert],
                    ],
                )
            });
            menu(ui, say!(ui, "menu-maze"), |ui| {
                groups(
                    ui,
                    controls,
                    &[
                        &[AddMaze, Duplicate, Rename, DeleteMaze],
                        &[MoveUp, MoveDown],
                        &Action::SORTS,
                        &[Resize, ExchangeEnds, FixFirst],
                        &[ShowMake, ShowTune],
                    ],
                );
            });
            menu(ui, say!(ui, "menu-view"), |ui| {
                groups(
                    ui,
                    controls,
                    &[
                        &[ZoomIn, ZoomOut, Fit, Grid, Rulers],
                        &Action::ROUTES,
                        &Action::LAYERS,
                        &[Play, Walk, Present],
                    ],
                );
                ui.separator();
                submenu(ui, Icon::Image, say!(ui, "menu-tracing"), |ui| {
                    controls.menu_items(ui, &[Trace, StopTracing])
                });
                submenu(ui, Icon::PanelsTopLeft, say!(ui, "menu-panels"), |ui| {
                    controls.menu_items(ui, &[ListPanel, SidePanel])
                });
                submenu(ui, Icon::SunMoon, say!(ui, "menu-theme"), |ui| {
                    themes(ui, scene.preferences.theme, controls)
                });
            });
            menu(ui, say!(ui, "menu-check"), |ui| {
                groups(
                    ui,
                    controls,
                    &[&[CheckAnswers, CheckProgram, CheckClass], &[Quiz], &[ChooseCompiler]],
                )
            });
            language_menu(ui, scene.preferences.language, controls);
            menu(ui, say!(ui, "menu-help"), |ui| controls.menu_items(ui, &[Help]));
        });
    });
}

fn menu(ui: &mut Ui, title: String, contents: impl FnOnce(&mut Ui)) {
    ui.menu_button(title, |ui| {
        ui.set_min_width(260.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        contents(ui);
    });
}

fn submenu(ui: &mut Ui, mark: Icon, title: String, contents: impl FnOnce(&mut Ui)) {
    let shown = ui.menu_button((icon(mark, 15.0), &title), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        contents(ui);
    });
    shown.response.accessible_name(title);
}

fn groups(ui: &mut Ui, controls: &mut Controls, groups: &[&[Action]]) {
    for (index, group) in groups.iter().enumerate() {
        if index > 0 && group.iter().any(|action| action.is_offered()) {
            ui.separator();
        }
        controls.menu_items(ui, group);
    }
}

fn example_items(ui: &mut Ui, controls: &mut Controls) {
    let mut open = |document| {
        controls.send(FileCommand::Leave(Leaving::Adopt { document, is_unsaved: false }))
    };
    if ui.button(say!(ui, "menu-all-examples")).clicked() {
        open(examples(ui.language()));
    }
    ui.separator();
    for entry in examples(ui.language()).mazes {
        if ui.button(&entry.name).on_hover_text(&entry.notes).clicked() {
            open(Document::from_iter([entry]));
        }
    }
}

fn recent(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    if scene.preferences.recent.is_empty() {
        ui.weak(say!(ui, "menu-no-recent"));
    }
    for path in &scene.preferences.recent {
        if ui.button(file::name(path)).on_hover_text(path.display().to_string()).clicked() {
            controls.send(FileCommand::Leave(Leaving::Open(path.clone())));
        }
    }
}

fn themes(ui: &mut Ui, chosen: Theme, controls: &mut Controls) {
    for (theme, label) in [
        (Theme::System, say!(ui, "follow-the-system")),
        (Theme::Light, say!(ui, "theme-light")),
        (Theme::Dark, say!(ui, "theme-dark")),
    ] {
        if ui.radio(chosen == theme, label).clicked() {
            controls.send(SettingsCommand::Theme(theme));
        }
    }
}

/// Its icon, and each language's own name, help someone who cannot read the rest.
fn language_menu(ui: &mut Ui, chosen: Option<Language>, controls: &mut Controls) {
    submenu(ui, Icon::Languages, say!(ui, "menu-language"), |ui| {
        // The command line may have overruled the preference.
        let is_overruled = chosen.unwrap_or_else(Language::of_system) != ui.language();
        let chosen = if is_overruled { Some(ui.language()) } else { chosen };
        let named = Language::ALL.map(|language| (Some(language), say!(language, "language-name")));
        for (language, label) in [(None, say!(ui, "follow-the-system"))].into_iter().chain(named) {
            if ui.radio(chosen == language, label).clicked() {
                controls.send(SettingsCommand::Language(language));
            }
        }
    });
}
