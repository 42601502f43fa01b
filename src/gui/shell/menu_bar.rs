//! The bar at the top: the menus, and the switch between the workspaces.

use egui::{Button, MenuBar, Panel, Ui};
use lucide_icons::Icon;

use crate::disk::file;
use crate::edit::examples::{examples, official_sample};
use crate::format::Document;
use crate::gui::actions::Action::{self, *};
use crate::gui::command::{FileCommand, SettingsCommand};
use crate::gui::files::requests::Leaving;
use crate::gui::platform::IS_BROWSER;
use crate::gui::scene::Scene;
use crate::gui::settings::preferences::Theme;
use crate::gui::widgets::{Controls, bar, bold_text, icon, is_narrow};
use crate::language::{Audience as _, Language, say};

pub fn top_bar(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    bar(ui, Panel::top("menus"), 3, |ui| {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            ui.spacing_mut().item_spacing.x = 2.0;
            if is_narrow(ui.ctx()) {
                let all = ui.menu_button(icon(Icon::Menu, 18.0), |ui| menus(ui, scene, controls));
                all.response.accessible_name(say!(ui, "menu-all"));
            } else {
                menus(ui, scene, controls);
            }
            ui.add(egui::Separator::default().spacing(16.0).shrink(4.0));
            ui.spacing_mut().button_padding.x = 12.0;
            for action in Action::WORKSPACES {
                let label = (icon(action.icon(), 15.0), bold_text(action.label(ui.ctx()), 14.0));
                let button = Button::selectable(controls.active.contains(&action), label);
                controls.add_with_tooltip(ui, action, button);
            }
        });
    });
}

fn menus(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    menu(ui, say!(ui, "menu-file"), |ui| {
        controls.menu_items(ui, &[New, Open, Import]);
        if !IS_BROWSER {
            submenu(ui, Icon::Clock, say!(ui, "menu-recent"), |ui| recent(ui, scene, controls));
        }
        submenu(ui, Icon::Lightbulb, say!(ui, "menu-examples"), |ui| example_items(ui, controls));
        controls.menu_group(ui, &[Save, SaveAs, Recover]);
        controls.menu_group(ui, &[Export, ExportPicture, ExportAnimation]);
        controls.menu_group(ui, &[SaveQuiz, SetHomework]);
        controls.menu_group(ui, &[Quit]);
    });
    menu(ui, say!(ui, "menu-edit"), |ui| {
        controls.menu_items(ui, &[Undo, Redo]);
        controls.menu_group(ui, &[Cut, Copy, Paste, Clear, SelectAll]);
        controls.menu_group(ui, &[CopyAll, CopyAnswer, CopyLink, CopyQuizLink]);
        controls.menu_group(ui, &[RotateRight, RotateLeft, FlipHorizontal, FlipVertical, Invert]);
    });
    menu(ui, say!(ui, "menu-maze"), |ui| {
        controls.menu_items(ui, &[AddMaze, Duplicate, Rename, DeleteMaze]);
        controls.menu_group(ui, &[MoveUp, MoveDown]);
        controls.menu_group(ui, &Action::SORTS);
        controls.menu_group(ui, &[Resize, ExchangeEnds, FixFirst]);
        controls.menu_group(ui, &[ShowCheck, ShowMake, ShowTune]);
    });
    menu(ui, say!(ui, "menu-view"), |ui| view_menu(ui, scene, controls));
    language_menu(ui, scene.preferences.language, controls);
    menu(ui, say!(ui, "menu-help"), |ui| controls.menu_items(ui, &[Help]));
}

fn view_menu(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    controls.menu_items(ui, &[ZoomIn, ZoomOut, Fit, Grid, Rulers]);
    controls.menu_group(ui, &Action::ROUTES);
    controls.menu_group(ui, &Action::LAYERS);
    controls.menu_group(ui, &[Play, Walk, Quiz, Present]);
    ui.separator();
    for (mark, title, actions) in [
        (Icon::Image, say!(ui, "menu-tracing"), [Trace, StopTracing]),
        (Icon::PanelsTopLeft, say!(ui, "menu-panels"), [ListPanel, SidePanel]),
    ] {
        submenu(ui, mark, title, |ui| controls.menu_items(ui, &actions));
    }
    let theme = scene.preferences.theme;
    submenu(ui, Icon::SunMoon, say!(ui, "menu-theme"), |ui| themes(ui, theme, controls));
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

fn example_items(ui: &mut Ui, controls: &mut Controls) {
    let mut open = |document| controls.send(FileCommand::adopt(document));
    if ui.button(say!(ui, "menu-all-examples")).clicked() {
        open(examples(ui.language()));
    }
    if ui.button(say!(ui, "menu-official-sample")).clicked() {
        open(official_sample());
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
