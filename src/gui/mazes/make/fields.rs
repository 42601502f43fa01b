//! Form rows that the Make panel's tabs share.

use std::ops::RangeInclusive;

use egui::{DragValue, Label, Response, RichText, Ui};
use lucide_icons::Icon;

use crate::disk::fresh_seed;
use crate::generate::Style;
use crate::gui::actions::Action;
use crate::gui::widgets::{
    Controls, Described as _, choice_field, colours, field, icon, labelled, number,
};
use crate::language::say;
use crate::maze::MAX_SIDE;
use crate::solve::{Counts, RouteKind};

/// The counts that a search is to reach. One that may be anything keeps its number, for when it is wanted again.
#[derive(Clone, Copy, PartialEq)]
pub struct TargetCounts {
    pub counts: [usize; 3],
    pub is_any: [bool; 3],
}

impl TargetCounts {
    pub fn wanted(self) -> Counts {
        [0, 1, 2].map(|index| (!self.is_any[index]).then_some(self.counts[index])).into()
    }

    pub fn show(&mut self, ui: &mut Ui) {
        for (index, kind) in RouteKind::ALL.into_iter().enumerate() {
            ui.horizontal(|ui| {
                let ink = colours(ui).route(kind);
                let label = ui.add(Label::new(RichText::new(say!(ui, kind)).color(ink)));
                ui.add_space((76.0 - label.rect.width()).max(0.0));
                ui.add_enabled_ui(!self.is_any[index], |ui| {
                    let count = DragValue::new(&mut self.counts[index]).range(3..=40_000_000);
                    number(ui, count).accessible_name(say!(ui, "target-count", route = kind));
                });
                let any = ui.checkbox(&mut self.is_any[index], say!(ui, "target-any"));
                any.accessible_name(say!(ui, "target-any-name", route = kind));
            });
        }
    }
}

pub fn style_field(ui: &mut Ui, style: &mut Style) {
    let names = [say!(ui, "generator-style"), say!(ui, "generator-style")];
    choice_field(ui, names, style, &Style::ALL.map(labelled));
}

pub fn seed_field(ui: &mut Ui, seed: &mut u64, controls: &Controls) {
    field(ui, say!(ui, "generator-seed"), |ui| {
        let response = number(ui, DragValue::new(seed)).accessible_name(say!(ui, "generator-seed"));
        response.on_hover_text(say!(ui, "generator-seed-tip"));
        let label = say!(ui, "generator-reroll");
        let reroll = ui.button((icon(Icon::Dices, 15.0), &label)).accessible_name(label);
        if reroll.on_hover_text(Action::Reroll.tooltip(ui.ctx())).clicked()
            || controls.has(Action::Reroll)
        {
            *seed = fresh_seed();
        }
    });
}

pub fn seconds_box(ui: &mut Ui, seconds: &mut u64, range: RangeInclusive<u64>) -> Response {
    let unit = say!(ui, "field-seconds-unit");
    number(ui, DragValue::new(seconds).range(range).speed(0.1).suffix(unit))
}

pub fn seconds_field(ui: &mut Ui, seconds: &mut u64) {
    field(ui, say!(ui, "field-time"), |ui| {
        let response =
            seconds_box(ui, seconds, 1..=3600).accessible_name(say!(ui, "field-seconds"));
        response.on_hover_text(say!(ui, "designer-seconds-tip"));
    });
}

pub fn size_field(ui: &mut Ui, width: &mut usize, height: &mut usize) {
    let side = |side| DragValue::new(side).range(3..=MAX_SIDE).speed(0.2);
    field(ui, say!(ui, "field-size"), |ui| {
        number(ui, side(width)).named(say!(ui, "field-width"));
        ui.label("×");
        number(ui, side(height)).named(say!(ui, "field-height"));
    });
}
