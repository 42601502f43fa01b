//! The rows that say how long a program is tested, for one program and for a class.

use std::time::Duration;

use egui::{DragValue, Ui};

use crate::gui::widgets::{Described as _, field, number};
use crate::language::say;
use crate::testing::MOST_MAZES_CHOICES;

const MOST_SECONDS: f64 = 1e6;

pub fn duration_box(ui: &mut Ui, time: &mut Duration, least: f64, name: String) {
    let mut seconds = time.as_secs_f64();
    let value = DragValue::new(&mut seconds).range(least..=MOST_SECONDS).speed(0.1);
    let value = value.min_decimals(0).max_decimals(2).suffix(say!(ui, "field-seconds-unit"));
    if number(ui, value).named(name).changed() {
        *time = Duration::try_from_secs_f64(seconds).unwrap_or(*time);
    }
}

/// These concern only the built-in tests.
pub fn built_in_fields(ui: &mut Ui, random_time: &mut Duration, most_mazes: &mut usize) {
    field(ui, say!(ui, "field-time"), |ui| {
        duration_box(ui, random_time, 0.0, say!(ui, "work-seconds-tip"));
        ui.weak(say!(ui, "work-seconds-after"));
    });
    field(ui, say!(ui, "work-most-mazes"), |ui| {
        number(ui, DragValue::new(most_mazes).range(MOST_MAZES_CHOICES))
            .named(say!(ui, "work-most-mazes-tip"));
        ui.weak(say!(ui, "work-most-mazes-after"));
    });
}

pub fn hint_time_field(ui: &mut Ui, hint_time: &mut Duration) {
    field(ui, say!(ui, "work-hint-time"), |ui| {
        duration_box(ui, hint_time, 0.0, say!(ui, "work-hint-time-tip"));
        ui.weak(say!(ui, "work-hint-time-after"));
    });
}
