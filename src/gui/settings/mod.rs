//! The preferences, the theme and the language.

pub mod preferences;

use std::cell::Cell;
use std::path::PathBuf;

use egui::{Context, ThemePreference, Ui};
use preferences::{FloorLayer, Preferences, Theme};

use super::command::{Command, FileCommand, SettingsCommand};
use crate::language::{Audience, Language};

/// The preferences, kept in step with the window and with their file.
#[derive(Default)]
pub struct UserSettings {
    pub preferences: Preferences,
    folder: PathBuf,
    ctx: Context,
}

impl UserSettings {
    /// A language that was `asked` for on the command line holds until the user chooses another.
    pub fn load(ctx: &Context, folder: PathBuf, asked: Option<Language>) -> Self {
        let settings = Self { preferences: Preferences::load(&folder), folder, ctx: ctx.clone() };
        set_language(asked.or(settings.preferences.language).unwrap_or_else(Language::of_system));
        settings.apply_theme();
        settings
    }

    /// Returns what another part must do as a result.
    pub fn obey(&mut self, setting: SettingsCommand) -> Option<Command> {
        let (preferences, old_language) = (&mut self.preferences, self.ctx.language());
        match setting {
            SettingsCommand::Theme(theme) => preferences.theme = theme,
            SettingsCommand::Language(language) => {
                preferences.language = language;
                set_language(language.unwrap_or_else(Language::of_system));
            }
            SettingsCommand::Change(change) => change(preferences),
            SettingsCommand::FlipCount(kind) => {
                preferences.layer = Some(FloorLayer::Flips);
                preferences.flip_count = kind as usize;
            }
            SettingsCommand::Arrange(arrangement) => preferences.arrangement = arrangement,
            SettingsCommand::Picture(picture) => preferences.picture = picture,
            SettingsCommand::ToggleRoute(kind) => preferences.routes[kind as usize] ^= true,
            SettingsCommand::ToggleLayer(layer) => {
                preferences.layer = (preferences.layer != Some(layer)).then_some(layer)
            }
            SettingsCommand::KeepAnswers(mazes, text) => preferences.keep_answers(mazes, text),
            SettingsCommand::RecentFile(path) => preferences.remember(&path),
            SettingsCommand::RecentHomework(folder, title) => {
                preferences.remember_homework(folder, title)
            }
        }
        preferences.store(&self.folder);
        self.apply_theme();
        (self.ctx.language() != old_language)
            .then(|| FileCommand::TranslateExamples(old_language).into())
    }

    fn apply_theme(&self) {
        self.ctx.set_theme(match self.preferences.theme {
            Theme::System => ThemePreference::System,
            Theme::Light => ThemePreference::Light,
            Theme::Dark => ThemePreference::Dark,
        });
    }
}

thread_local! {
    /// The window's language, which every widget can ask its `Ui` for. It is not in egui's own
    /// memory, which is locked while a screen reader asks for a widget's name.
    static LANGUAGE: Cell<Language> = Cell::default();
}

/// Sets the language of the window that this thread draws.
pub fn set_language(language: Language) {
    LANGUAGE.set(language);
}

impl Audience for Context {
    fn language(&self) -> Language {
        LANGUAGE.get()
    }
}

impl Audience for Ui {
    fn language(&self) -> Language {
        LANGUAGE.get()
    }
}
