//! A tap on a touchpad, or any click during a slow frame, may come down and go up in one frame.
//! egui's sliders miss such a click, and a drop-down list that it opens goes behind its dialog.

use egui::{Context, Event, RawInput, Ui};

/// Holds back a release, and all that follows it, for the frame after its press.
#[derive(Default)]
pub struct SlowClicks(Vec<Event>);

impl egui::Plugin for SlowClicks {
    fn debug_name(&self) -> &'static str {
        "slow clicks"
    }

    fn input_hook(&mut self, _: &Context, input: &mut RawInput) {
        input.events.splice(0..0, self.0.drain(..));
        let is_button = |event: &Event, is_down| matches!(event, Event::PointerButton { pressed, .. } if *pressed == is_down);
        let Some(press) = input.events.iter().position(|event| is_button(event, true)) else {
            return;
        };
        if let Some(later) = input.events[press..].iter().position(|event| is_button(event, false))
        {
            self.0 = input.events.split_off(press + later);
        }
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        if !self.0.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
