//! Watching routes being walked.

use crate::solve::{RouteKind, Routes};

pub struct Playback {
    /// `None` races all three.
    pub focus: Option<RouteKind>,
    /// Moves made so far. `None` while whole routes are shown.
    pub position: Option<f64>,
    pub is_playing: bool,
    /// Squares a second.
    pub speed: f64,
}

impl Default for Playback {
    fn default() -> Self {
        Self { focus: Some(RouteKind::Left), position: None, is_playing: false, speed: 4.0 }
    }
}

impl Playback {
    pub const SPEEDS: std::ops::RangeInclusive<f64> = 1.0..=1024.0;

    pub fn kinds(&self) -> impl Iterator<Item = RouteKind> + use<> {
        let focus = self.focus;
        RouteKind::ALL.into_iter().filter(move |&kind| focus.is_none_or(|focus| focus == kind))
    }

    /// The moves of the longest route being watched.
    pub fn moves(&self, routes: &Routes) -> usize {
        self.kinds().map(|kind| routes[kind as usize].squares() - 1).max().unwrap_or(0)
    }

    /// The index of the square that the walkers are on.
    pub fn index(&self) -> Option<usize> {
        self.position.map(|position| position.round() as usize)
    }

    pub fn stop(&mut self) {
        (self.position, self.is_playing) = (None, false);
    }

    pub fn seek(&mut self, index: usize) {
        (self.position, self.is_playing) = (Some(index as f64), false);
    }

    pub fn step(&mut self, by: isize) {
        self.seek(self.index().map_or(0, |index| index.saturating_add_signed(by)));
    }

    pub fn play_or_pause(&mut self, routes: &Routes) {
        let index = self.index().filter(|&index| self.is_playing || index < self.moves(routes));
        (self.position, self.is_playing) = (Some(index.unwrap_or(0) as f64), !self.is_playing);
    }

    pub fn change_speed(&mut self, factor: f64) {
        self.speed = (self.speed * factor).clamp(*Self::SPEEDS.start(), *Self::SPEEDS.end());
    }

    /// Moves on by `seconds`, and stays within routes that an edit has shortened.
    pub fn advance(&mut self, seconds: f64, routes: &Routes) {
        let end = self.moves(routes) as f64;
        if let Some(position) = &mut self.position {
            *position =
                end.min(*position + if self.is_playing { seconds * self.speed } else { 0.0 });
            self.is_playing &= *position < end;
        }
    }
}
