//! The state that widgets may read during a frame.

use std::path::Path;
use std::sync::Arc;

use super::files::FileManager;
use super::mazes::analysis::{Analysis, Preview, Proposal};
use super::mazes::editing::Editing;
use super::mazes::study::{Playback, Study};
use super::settings::UserSettings;
use super::settings::preferences::Preferences;
use crate::edit::{Editor, Toolbox};
use crate::maze::Maze;
use crate::solve::{Exploration, Flips, RouteKind, Routes, Survey};

/// What the canvas and the panels may look at.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub editor: &'a Editor,
    pub toolbox: &'a Toolbox,
    pub preferences: &'a Preferences,
    pub playback: &'a Playback,
    pub analysis: Option<&'a Arc<Analysis>>,
    /// This is false while the analysis is a few edits behind.
    pub is_fresh: bool,
    pub preview: Option<&'a Preview>,
    pub proposal: Option<&'a Proposal>,
    pub flips: Option<&'a Flips>,
    pub study: &'a Study,
    /// The document's file.
    pub path: Option<&'a Path>,
}

impl<'a> Scene<'a> {
    pub fn of(
        editing: &'a Editing,
        study: &'a Study,
        settings: &'a UserSettings,
        files: &'a FileManager,
    ) -> Self {
        Self {
            editor: &editing.editor,
            toolbox: &editing.toolbox,
            preferences: &settings.preferences,
            playback: &study.playback,
            analysis: editing.analysis(),
            is_fresh: editing.fresh_analysis().is_some(),
            preview: None,
            proposal: None,
            flips: None,
            study,
            path: files.path(),
        }
    }

    /// Whether the counts that are showing are the ones that a click would change.
    pub fn can_preview(self) -> bool {
        self.is_fresh
            && !self.is_hidden()
            && self.proposal.is_none()
            && !self.study.is_presenting
            && self.study.walk().is_none()
            && self.playback.position.is_none()
    }

    /// Whether a quiz is hiding the counts of the maze at `index`.
    pub fn hides(self, index: usize) -> bool {
        self.study
            .quiz
            .as_ref()
            .is_some_and(|answered| !answered.contains(&self.editor.stamps()[index]))
    }

    pub fn is_hidden(self) -> bool {
        self.hides(self.editor.current())
    }

    /// The maze on the canvas.
    pub fn maze(self) -> &'a Maze {
        self.proposal.map_or(self.editor.maze(), |proposal| &proposal.maze)
    }

    pub fn routes(self) -> Option<&'a Routes> {
        let routes = self.proposal.map_or(&self.analysis?.routes, |proposal| &proposal.routes);
        routes.as_ref().filter(|_| !self.is_hidden())
    }

    /// The search that is being played, and its move.
    pub fn search(self) -> Option<(&'a Exploration, usize)> {
        self.playback.search().zip(self.playback.index()).filter(|_| !self.is_hidden())
    }

    pub fn survey(self) -> Option<&'a Survey> {
        self.analysis?.survey.as_ref().filter(|_| !self.is_hidden() && self.proposal.is_none())
    }

    /// Which routes are on the canvas, in the order of `RouteKind`.
    pub fn shown(self) -> [bool; 3] {
        RouteKind::ALL.map(|kind| match self.playback.position {
            _ if self.is_hidden() || self.study.walk().is_some_and(|walk| !walk.arrives) => false,
            Some(_) => self.playback.kinds().any(|watched| watched == kind),
            None => self
                .study
                .comparison()
                .map_or(self.preferences.routes[kind as usize], |comparison| {
                    comparison.kind == kind
                }),
        })
    }

    pub fn shown_kinds(self) -> impl Iterator<Item = RouteKind> {
        let shown = self.shown();
        RouteKind::ALL.into_iter().filter(move |&kind| shown[kind as usize])
    }
}
