//! The controls of anything that is played step by step.

use egui::{Button, Response, Slider, Ui, vec2};
use lucide_icons::Icon;

use super::{bold_text, icon, is_narrow};
use crate::language::say;

pub fn play_label(ui: &Ui, is_playing: bool) -> String {
    if is_playing { say!(ui, "playback-pause") } else { say!(ui, "playback-play") }
}

pub fn play_button(ui: &Ui, is_playing: bool) -> Button<'static> {
    let mark = if is_playing { Icon::Pause } else { Icon::Play };
    let height = if is_narrow(ui.ctx()) { 36.0 } else { 26.0 };
    let label = bold_text(play_label(ui, is_playing), 14.0);
    Button::new((icon(mark, 15.0), label)).min_size(vec2(86.0, height))
}

/// Shows a slider over the moves, which takes the rest of the row.
pub fn scrubber(ui: &mut Ui, now: &mut usize, moves: usize) -> Response {
    ui.spacing_mut().slider_width = (ui.available_width() - 8.0).max(20.0);
    let slider = Slider::new(now, 0..=moves.max(1)).show_value(false).smart_aim(false);
    ui.add_enabled(moves > 0, slider).accessible_name(say!(ui, "playback-place"))
}
