//! Playing a walk, stepping through it, and jumping to where it goes wrong.

use egui::{Button, Key, Modifiers, Ui};
use lucide_icons::Icon;

use crate::gui::widgets::playing::{play_button, play_label, scrubber};
use crate::gui::widgets::{Described as _, from_left, icon, row_from_right};
use crate::language::say;
use crate::testing::ProgramWalk;

/// A walk plays at this many steps a second, or faster if it would otherwise take longer than this.
const SLOWEST: f32 = 4.0;
const LONGEST_SECONDS: f32 = 15.0;

#[derive(Default)]
pub struct Timeline {
    /// This counts moves from the start. While it is `None`, the whole walk is shown.
    position: Option<f32>,
    is_playing: bool,
}

impl Timeline {
    pub fn position(&self) -> Option<f32> {
        self.position
    }

    /// Returns the index of the step that is being made, or was just made.
    pub fn step(&self) -> Option<usize> {
        self.position.map(|position| position.ceil() as usize)
    }

    fn seek(&mut self, step: usize) {
        (self.position, self.is_playing) = (Some(step as f32), false);
    }

    fn advance(&mut self, ui: &Ui, walk: &ProgramWalk) {
        let last = (walk.steps.len() - 1) as f32;
        let speed = SLOWEST.max(last / LONGEST_SECONDS);
        let mut position =
            self.position.unwrap_or(0.0) + speed * ui.input(|it| it.stable_dt).min(0.1);
        match walk.loop_start.map(|start| last - start as f32) {
            Some(lap) if lap > 0.0 && position > last => position -= lap,
            _ => self.is_playing = position < last,
        }
        self.position = Some(position.min(last));
        ui.ctx().request_repaint();
    }

    pub fn show(&mut self, ui: &mut Ui, walk: Option<&ProgramWalk>) {
        if let Some(walk) = walk.filter(|_| self.is_playing) {
            self.advance(ui, walk);
        }
        let last = walk.map_or(0, |walk| walk.steps.len() - 1);
        let now = self.step().unwrap_or(last).min(last);
        let parting = walk.and_then(|walk| walk.parts_at);
        ui.add_enabled_ui(walk.is_some(), |ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            row_from_right(ui, |ui| {
                let jump =
                    ui.add_enabled(parting.is_some(), Button::new(say!(ui, "player-difference")));
                if jump.on_hover_text(say!(ui, "player-difference-tip")).clicked() {
                    self.seek(parting.unwrap_or(0).min(last));
                }
                let place = say!(ui, "player-step", step = now + 1, steps = last + 1);
                ui.add_sized([76.0, 26.0], egui::Label::new(place).truncate());
                from_left(ui, |ui| self.show_transport(ui, now, last));
            });
        });
    }

    fn show_transport(&mut self, ui: &mut Ui, mut now: usize, last: usize) {
        let is_free = ui.is_enabled() && ui.memory(|memory| memory.focused().is_none());
        let pressed =
            |ui: &Ui, key| is_free && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let (play, label) = (play_button(ui, self.is_playing), play_label(ui, self.is_playing));
        if ui.add(play).accessible_name(label).on_hover_text(say!(ui, "player-play-tip")).clicked()
            || pressed(ui, Key::P)
        {
            self.is_playing = !self.is_playing;
            self.position = self.position.filter(|_| now < last || !self.is_playing).or(Some(0.0));
        }
        if ui.button(icon(Icon::StepBack, 15.0)).named(say!(ui, "player-step-back")).clicked()
            || pressed(ui, Key::ArrowLeft)
        {
            self.seek(now.saturating_sub(1));
        }
        if ui.button(icon(Icon::StepForward, 15.0)).named(say!(ui, "player-step-on")).clicked()
            || pressed(ui, Key::ArrowRight)
        {
            // From the whole walk, the first step on is to its start.
            self.seek(if self.position.is_none() { 0 } else { (now + 1).min(last) });
        }
        if scrubber(ui, &mut now, last).changed() {
            self.seek(now.min(last));
        }
    }
}
