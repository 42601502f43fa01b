//! Form rows that the Make panel's forms share.

use egui::{DragValue, Label, RichText, Slider, Ui};
use lucide_icons::Icon;

use crate::disk::fresh_seed;
use crate::generate::Style;
use crate::gui::actions::Action;
use crate::gui::command::Edit;
use crate::gui::scene::Scene;
use crate::gui::widgets::{
    Controls, Described as _, button, choice_field, colours, field, icon, labelled, number,
};
use crate::language::{Message, message, say};
use crate::maze::MAX_SIDE;
use crate::solve::{Counts, Difficulty, RouteKind};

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
        seed_box(ui, seed);
        reroll_button(ui, seed, controls);
    });
}

pub fn seed_box(ui: &mut Ui, seed: &mut u64) {
    let response = number(ui, DragValue::new(seed)).accessible_name(say!(ui, "generator-seed"));
    response.on_hover_text(say!(ui, "generator-seed-tip"));
}

pub fn reroll_button(ui: &mut Ui, seed: &mut u64, controls: &Controls) {
    let reroll = ui.button(icon(Icon::Dices, 16.0)).accessible_name(say!(ui, "generator-reroll"));
    if reroll.on_hover_text(Action::Reroll.tooltip(ui.ctx())).clicked()
        || controls.has(Action::Reroll)
    {
        *seed = fresh_seed();
    }
}

/// A slider from `least` to 100 percent.
pub fn percent_field(ui: &mut Ui, name: Message, value: &mut usize, least: usize) {
    field(ui, say!(ui, name), |ui| {
        ui.spacing_mut().slider_width = ui.available_width() - 64.0;
        ui.name_inputs(say!(ui, name), |ui| {
            number(ui, Slider::new(value, least..=100).suffix("%"))
        });
    });
}

/// The first and the last level of difficulty in a series. With `None`, mazes are left as they come.
pub type Levels = Option<(usize, usize)>;

pub fn difficulty_field(ui: &mut Ui, levels: &mut Levels, may_rise: bool) {
    let names = [
        message!("level-1"),
        message!("level-2"),
        message!("level-3"),
        message!("level-4"),
        message!("level-5"),
    ];
    let mut options = vec![(None, message!("level-any"))];
    options.extend(Difficulty::LEVELS.map(|level| Some((level, level))).zip(names));
    options.extend(
        may_rise.then(|| (Some(Difficulty::LEVELS.into_inner()), message!("level-rising"))),
    );
    choice_field(ui, [say!(ui, "difficulty"), say!(ui, "level-name")], levels, &options);
}

/// Rows that most people leave alone.
pub fn more_fields(ui: &mut Ui, rows: impl FnOnce(&mut Ui)) {
    egui::CollapsingHeader::new(say!(ui, "make-more")).id_salt("more").show_unindented(ui, rows);
}

/// The buttons that add squares to the drawing and free them.
pub fn drawing_buttons(ui: &mut Ui, scene: Scene, controls: &mut Controls) {
    ui.horizontal_wrapped(|ui| {
        controls.button(ui, Action::LockSquares, say!(ui, "action-lock-squares"));
        if scene.editor.entry().drawing.is_empty() {
            if button(ui, say!(ui, "drawing-lock-walls"), say!(ui, "drawing-lock-walls-tip")) {
                controls.send(Edit::LockWalls);
            }
        } else if button(ui, say!(ui, "tuner-unlock"), say!(ui, "drawing-unlock-tip")) {
            controls.send(Edit::UnlockAll);
        }
    });
    if controls.active.contains(&Action::LockSquares) {
        ui.weak(say!(ui, "tuner-lock-hint"));
    }
}

pub fn seconds_field(ui: &mut Ui, seconds: &mut u64) {
    field(ui, say!(ui, "field-time"), |ui| {
        let value = DragValue::new(seconds).range(1..=3600).speed(0.1);
        let response = number(ui, value.suffix(say!(ui, "field-seconds-unit")))
            .accessible_name(say!(ui, "field-seconds"));
        response.on_hover_text(say!(ui, "designer-seconds-tip"));
    });
}

pub fn size_field(ui: &mut Ui, width: &mut usize, height: &mut usize) {
    field(ui, say!(ui, "field-size"), |ui| size_boxes(ui, width, height));
}

pub fn size_boxes(ui: &mut Ui, width: &mut usize, height: &mut usize) {
    let side = |side| DragValue::new(side).range(3..=MAX_SIDE).speed(0.2);
    number(ui, side(width)).named(say!(ui, "field-width"));
    ui.label("×");
    number(ui, side(height)).named(say!(ui, "field-height"));
}
