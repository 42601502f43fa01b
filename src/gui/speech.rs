//! The window's language, which every widget can ask its `Ui` for.

use std::cell::Cell;

use egui::{Context, Ui};

use crate::language::{Audience, Language};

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
