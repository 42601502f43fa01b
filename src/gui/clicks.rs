//! The second click of a double-click belongs to whatever took the first, even if that has gone.

use egui::{Context, Event, Pos2};

/// As slow as systems take a double-click to be, in seconds.
const LONGEST_PAUSE: f64 = 0.5;
const FARTHEST_SLIP: f32 = 6.0;

/// Where and when a button was last pressed on something else.
#[derive(Clone, Copy, Default)]
pub struct ForeignPress(Option<(Pos2, f64)>);

impl ForeignPress {
    pub fn at(point: Pos2, ctx: &Context) -> Self {
        Self(Some((point, ctx.input(|input| input.time))))
    }

    /// This frame's last press, or else the one before.
    pub fn or_newer(self, ctx: &Context) -> Self {
        let point = |event: &Event| match event {
            Event::PointerButton { pos, pressed: true, .. } => Some(*pos),
            _ => None,
        };
        ctx.input(|input| input.events.iter().rev().find_map(point))
            .map_or(self, |point| Self::at(point, ctx))
    }

    pub fn is_repeated_at(self, point: Pos2, ctx: &Context) -> bool {
        let now = ctx.input(|input| input.time);
        self.0.is_some_and(|(first, time)| {
            now - time < LONGEST_PAUSE && first.distance(point) < FARTHEST_SLIP
        })
    }
}
