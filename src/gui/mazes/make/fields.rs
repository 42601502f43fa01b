//! Form rows that the Make panel's tabs share.

use egui::{DragValue, Label, RichText, Ui};
use lucide_icons::Icon;

use crate::disk::fresh_seed;
use crate::generate::Style;
use crate::gui::actions::Action;
use crate::gui::widgets::theme::colours;
use crate::gui::widgets::{Controls, choice, field, icon, number};
use crate::language::{Fact, say};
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
                ui.checkbox(&mut self.is_any[index], say!(ui, "target-any")).accessible_name(say!(
                    ui,
                    "target-any-name",
                    route = kind
                ));
            });
        }
    }
}

pub fn style_field(ui: &mut Ui, style: &mut Style) {
    let styles = Style::ALL.map(|style| (style, style.message()));
    field(ui, say!(ui, "generator-style"), |ui| {
        choice(ui, say!(ui, "generator-style"), style, &styles)
    });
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

pub fn seconds_field(ui: &mut Ui, seconds: &mut u64) {
    field(ui, say!(ui, "field-time"), |ui| {
        let seconds = DragValue::new(seconds)
            .range(1..=3600)
            .speed(0.2)
            .suffix(say!(ui, "field-seconds-unit"));
        let response = number(ui, seconds).accessible_name(say!(ui, "field-seconds"));
        response.on_hover_text(say!(ui, "designer-seconds-tip"));
    });
}

pub fn size_fields(ui: &mut Ui, width: &mut usize, height: &mut usize) {
    side_field(ui, say!(ui, "field-width"), width);
    ui.label("×");
    side_field(ui, say!(ui, "field-height"), height);
}

fn side_field(ui: &mut Ui, name: String, side: &mut usize) {
    number(ui, DragValue::new(side).range(3..=MAX_SIDE).speed(0.2))
        .accessible_name(&name)
        .on_hover_text(name);
}
