//! Watching a route being walked, or a search spreading.

use crate::edit::Stamp;
use crate::maze::Maze;
use crate::solve::{Exploration, Markers, RouteKind, Routes, Show};

pub struct Playback {
    pub show: Show,
    search: Option<(Stamp, Exploration)>,
    /// The moves made so far. It is `None` while whole routes are shown.
    pub position: Option<f64>,
    pub is_playing: bool,
    /// The speed, in squares a second.
    pub speed: f64,
}

impl Default for Playback {
    fn default() -> Self {
        Self { show: Show::Left, search: None, position: None, is_playing: false, speed: 4.0 }
    }
}

impl Playback {
    pub const SPEEDS: std::ops::RangeInclusive<f64> = 1.0..=1024.0;

    /// In a maze too large to watch a search in, the shortest route is walked instead.
    pub fn search(&self) -> Option<&Exploration> {
        self.search.as_ref().map(|(_, search)| search)
    }

    /// Brings the search up to date with the maze and with what is to be shown.
    pub fn keep_to(&mut self, maze: &Maze, stamp: Stamp) {
        let order = self.show.order().filter(|_| maze.squares().len() <= Exploration::MOST_SQUARES);
        self.search.take_if(|(old, search)| *old != stamp || Some(search.order) != order);
        if let (None, Some(order)) = (&self.search, order) {
            self.search =
                Markers::of(maze).ends().map(|ends| (stamp, Exploration::of(maze, ends, order)));
        }
    }

    /// The routes that are walked.
    pub fn kinds(&self) -> impl Iterator<Item = RouteKind> + use<> {
        let kinds = if self.search.is_some() { &[] } else { self.show.routes() };
        kinds.iter().copied()
    }

    pub fn moves(&self, routes: &Routes) -> usize {
        let longest_walk = self.kinds().map(|kind| routes[kind as usize].squares() - 1).max();
        self.search().map(Exploration::moves).or(longest_walk).unwrap_or(0)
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
