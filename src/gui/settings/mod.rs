pub mod preferences;

use std::cell::Cell;
use std::path::PathBuf;

use egui::{Context, ThemePreference, Ui};
use preferences::{Layer, Preferences, Theme};

use super::command::{Command, FileCommand, Setting};
use crate::language::{Audience, Language};

/// The preferences, kept in step with the window and with their file.
pub struct Settings {
    pub preferences: Preferences,
    folder: PathBuf,
    ctx: Context,
}

impl Settings {
    /// A language that was `asked` for on the command line holds until the user chooses another.
    pub fn load(ctx: &Context, folder: PathBuf, asked: Option<Language>) -> Self {
        let settings = Self { preferences: Preferences::load(&folder), folder, ctx: ctx.clone() };
        set_language(asked.or(settings.preferences.language).unwrap_or_else(Language::of_system));
        settings.apply_theme();
        settings
    }

    /// Returns what another part must do as a result.
    pub fn obey(&mut self, setting: Setting) -> Option<Command> {
        let (preferences, old_language) = (&mut self.preferences, self.ctx.language());
        match setting {
            Setting::Theme(theme) => preferences.theme = theme,
            Setting::Language(language) => {
                preferences.language = language;
                set_language(language.unwrap_or_else(Language::of_system));
            }
            Setting::ToggleGrid => preferences.grid ^= true,
            Setting::ToggleRulers => preferences.rulers ^= true,
            Setting::FlipCount(kind) => {
                preferences.layer = Some(Layer::Flips);
                preferences.flip_count = kind as usize;
            }
            Setting::Arrange(arrangement) => preferences.arrangement = arrangement,
            Setting::Picture(picture) => preferences.picture = picture,
            Setting::ToggleRoute(kind) => preferences.routes[kind as usize] ^= true,
            Setting::ToggleLayer(layer) => preferences.toggle(layer),
            Setting::ToggleUnreachable => preferences.shows_unreachable ^= true,
            Setting::RecentFile(path) => preferences.remember(&path),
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
    /// Not in egui's own memory, which is locked while a screen reader asks for a widget's name.
    static LANGUAGE: Cell<Language> = Cell::default();
}

/// For the window that this thread draws.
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
