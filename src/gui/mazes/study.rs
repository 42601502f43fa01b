//! Ways of looking into a maze that leave it as it is: playback, walking, the quiz and comparisons.

use super::quiz::Quiz;
use crate::edit::{Editor, Stamp};
use crate::format::Document;
use crate::gui::command::{Command, Edit, StudyCommand, ViewCommand};
use crate::marking::Comparison;
use crate::maze::Maze;
use crate::solve::{Exploration, Markers, Route, RouteKind, Routes, Show, Walk};

#[derive(Default)]
pub struct Study {
    pub playback: Playback,
    pub is_presenting: bool,
    pub quiz: Option<Quiz>,
    /// The walk and the comparison are each for the maze with that stamp.
    walk: Option<(Stamp, Walk)>,
    comparison: Option<(Stamp, Comparison)>,
}

impl Study {
    /// The user's own way so far, while they walk the maze.
    pub fn walk(&self) -> Option<&Route> {
        self.walk.as_ref().map(|(_, walk)| walk.route())
    }

    /// Presenting and a quiz only look at the document.
    pub fn is_read_only(&self) -> bool {
        self.is_presenting || self.quiz.is_some()
    }

    /// Starts or ends the quiz as a newly opened document asks. One that the user began goes on,
    /// unless the document is empty and so is there to be drawn in.
    pub fn adopt(&mut self, document: &Document) {
        self.quiz.take_if(|quiz| quiz.is_handed_out || document.mazes.is_empty());
        if document.is_quiz {
            self.quiz = Some(Quiz::new(true));
        }
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.comparison.as_ref().map(|(_, comparison)| comparison)
    }

    /// Drops what was for another maze, or for this one before it was edited.
    pub fn keep_to(&mut self, editor: &Editor) {
        let current = editor.stamp();
        self.playback.keep_to(editor.maze(), current);
        self.comparison.take_if(|(stamp, _)| *stamp != current);
        self.walk.take_if(|(stamp, _)| *stamp != current);
    }

    /// Returns what another part must do as a result.
    pub fn obey(
        &mut self,
        command: StudyCommand,
        editor: &Editor,
        routes: Option<&Routes>,
    ) -> Option<Command> {
        match command {
            StudyCommand::PlayOrPause => self.watching().play_or_pause(routes?),
            StudyCommand::Step(by) => self.watching().step(by),
            StudyCommand::Seek(index) => self.watching().seek(index),
            StudyCommand::StopPlaying => self.playback.stop(),
            StudyCommand::SetSpeed(speed) => self.playback.speed = speed,
            StudyCommand::MultiplySpeed(factor) => self.playback.change_speed(factor),
            StudyCommand::Watch(show) => self.playback.show = show,
            StudyCommand::WatchNext => {
                self.playback.show = Show::ALL[(self.playback.show as usize + 1) % Show::ALL.len()]
            }
            StudyCommand::TogglePresentation => {
                self.is_presenting ^= true;
                return Some(Edit::ForgetPlaces.into());
            }
            StudyCommand::ToggleWalk => {
                self.playback.stop();
                if self.walk.take().is_none() {
                    self.walk = Walk::new(editor.maze()).map(|walk| (editor.stamp(), walk));
                }
                return Some(Edit::ForgetPlaces.into());
            }
            StudyCommand::Walk(way) => {
                let (_, walk) = self.walk.as_mut()?;
                walk.go(editor.maze(), way);
                return Some(ViewCommand::Follow(walk.pos).into());
            }
            StudyCommand::TakeBackStep => self.walk.as_mut()?.1.take_back(),
            StudyCommand::ToggleQuiz => {
                self.quiz = if self.quiz.is_some() { None } else { Some(Quiz::new(false)) };
                self.comparison = None;
                self.playback.stop();
                return Some(Edit::ForgetPlaces.into());
            }
            StudyCommand::Answered(stamps) => self.quiz.as_mut()?.reveal(stamps),
            StudyCommand::Compare(comparison) => {
                self.comparison = comparison.map(|comparison| (editor.stamp(), comparison))
            }
            StudyCommand::Cancel => {
                (self.walk, self.comparison) = (None, None);
                self.playback.stop();
            }
        }
        None
    }

    /// Watching a route ends a walk.
    fn watching(&mut self) -> &mut Playback {
        self.walk = None;
        &mut self.playback
    }
}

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
