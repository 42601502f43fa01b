//! The form that chooses what a program is tested on, and for how long.

use std::time::Duration;

use egui::{DragValue, Ui};

use crate::format::Document;
use crate::gui::mazes::make::fields::seconds_box;
use crate::gui::widgets::{Described as _, choice_field, field, number};
use crate::language::{Message, message, say};
use crate::testing::{Options, Tests, USUAL_MOST_MAZES};

/// The tests as the form had them. Checking a document's mazes is left to the work's own thread.
#[derive(Clone)]
pub struct TestChoice {
    built_in: Tests,
    given: Option<Document>,
    most_mazes: usize,
    hint_time: Duration,
}

impl TestChoice {
    pub fn options(&self, seed: u64) -> Result<Options, Message> {
        let tests = self.given.as_ref().map_or(Ok(self.built_in.clone()), Tests::given)?;
        Ok(self.options_for(tests, seed))
    }

    pub fn options_for(&self, tests: Tests, seed: u64) -> Options {
        let Self { most_mazes, hint_time, .. } = *self;
        Options { most_mazes, hint_time, ..Options::new(tests, seed) }
    }
}

pub struct TestForm {
    built_in: fn(Duration) -> Tests,
    uses_document: bool,
    seconds: u64,
    hint_seconds: u64,
    most_mazes: usize,
}

impl TestForm {
    pub fn new(built_in: fn(Duration) -> Tests, seconds: u64, hint_time: Duration) -> Self {
        let hint_seconds = hint_time.as_secs();
        Self { built_in, uses_document: false, seconds, hint_seconds, most_mazes: USUAL_MOST_MAZES }
    }

    pub fn choice(&self, document: &Document) -> TestChoice {
        TestChoice {
            built_in: (self.built_in)(Duration::from_secs(self.seconds)),
            given: self.uses_document.then(|| document.clone()),
            most_mazes: self.most_mazes,
            hint_time: Duration::from_secs(self.hint_seconds),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let options = [(false, message!("work-built-in")), (true, message!("this-document"))];
        choice_field(
            ui,
            say!(ui, "field-mazes"),
            say!(ui, "work-mazes-name"),
            &mut self.uses_document,
            &options,
        );
        if !self.uses_document {
            field(ui, say!(ui, "field-time"), |ui| {
                seconds_box(ui, &mut self.seconds, 0..=600)
                    .accessible_name(say!(ui, "field-seconds"))
                    .on_hover_text(say!(ui, "work-seconds-tip"));
                ui.weak(say!(ui, "work-seconds-after"));
            });
            field(ui, say!(ui, "work-most-mazes"), |ui| {
                number(ui, DragValue::new(&mut self.most_mazes).range(1..=1_000_000))
                    .named(say!(ui, "work-most-mazes-tip"));
                ui.weak(say!(ui, "work-most-mazes-after"));
            });
        }
        self.show_hint_time(ui);
    }

    pub fn show_hint_time(&mut self, ui: &mut Ui) {
        field(ui, say!(ui, "work-hint-time"), |ui| {
            seconds_box(ui, &mut self.hint_seconds, 0..=600).named(say!(ui, "work-hint-time-tip"));
            ui.weak(say!(ui, "work-hint-time-after"));
        });
    }
}
