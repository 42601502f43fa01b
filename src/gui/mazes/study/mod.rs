//! Ways of looking into a maze that leave it as it is: playback, walking, the quiz and comparisons.

mod playback;

use std::collections::HashSet;
use std::sync::Arc;

use crate::edit::{Editor, Stamp};
use crate::gui::command::{Command, Edit, StudyCommand, ViewCommand};
use crate::marking::Comparison;
use crate::picture::Logo;
use crate::solve::{Route, Routes, Walk};

pub use playback::Playback;

#[derive(Default)]
pub struct Study {
    pub playback: Playback,
    /// A picture to draw over.
    pub tracing: Option<Arc<Logo>>,
    pub is_presenting: bool,
    /// The mazes that have been answered. It is `None` unless a quiz is on.
    pub quiz: Option<HashSet<Stamp>>,
    /// The walk and the comparison are each for the maze with that stamp.
    walk: Option<(Stamp, Walk)>,
    comparison: Option<(Stamp, Comparison)>,
}

impl Study {
    /// The user's own way so far, while they walk the maze.
    pub fn walk(&self) -> Option<&Route> {
        self.walk.as_ref().map(|(_, walk)| walk.route())
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        self.comparison.as_ref().map(|(_, comparison)| comparison)
    }

    /// Drops what was for another maze, or for this one before it was edited.
    pub fn keep_to(&mut self, current: Stamp) {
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
            StudyCommand::Trace(picture) => self.tracing = picture,
            StudyCommand::TogglePresentation => self.is_presenting ^= true,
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
                self.quiz = if self.quiz.is_some() { None } else { Some(HashSet::new()) };
                self.comparison = None;
                self.playback.stop();
            }
            StudyCommand::Answered(stamps) => self.quiz.as_mut()?.extend(stamps),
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
