//! The state that widgets may read during a frame.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use super::command::{Command, FileCommand, Prompt, SideCommand, Workspace};
use super::mazes::analysis::{Analysis, Preview, Proposal};
use super::mazes::editing::Editing;
use super::mazes::quiz::veiled;
use super::mazes::study::{Playback, Study};
use super::settings::UserSettings;
use super::settings::preferences::Preferences;
use crate::edit::{Editor, Toolbox};
use crate::format::Entry;
use crate::language::{Message, message};
use crate::maze::{Area, Maze};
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
    pub workspace: Workspace,
    /// The squares that were edited since the last frame.
    pub changed: Option<Area>,
    /// This is false while a dialog or a menu has the pointer.
    pub takes_pointer: bool,
    /// The document's file.
    pub path: Option<&'a Path>,
}

impl<'a> Scene<'a> {
    pub fn of(
        editing: &'a Editing,
        study: &'a Study,
        settings: &'a UserSettings,
        path: Option<&'a Path>,
        workspace: Workspace,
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
            workspace,
            changed: None,
            takes_pointer: false,
            path,
        }
    }

    /// Whether the counts that are showing are the ones that a click would change.
    pub fn can_preview(self) -> bool {
        self.is_fresh
            && !self.study.is_read_only()
            && self.proposal.is_none()
            && self.study.walk().is_none()
            && self.playback.position.is_none()
    }

    /// Whether a quiz is hiding the counts of the maze at `index`.
    pub fn hides(self, index: usize) -> bool {
        self.study.quiz.as_ref().is_some_and(|quiz| quiz.hides(self.editor.stamps()[index]))
    }

    pub fn is_hidden(self) -> bool {
        self.hides(self.editor.current())
    }

    /// What the maze at `index` is called. Widgets take names from here, and counts from
    /// [`Self::count`], so that a quiz hides them everywhere.
    pub fn entry(self, index: usize) -> Cow<'a, Entry> {
        let entry = &self.editor.document().mazes[index];
        if self.hides(index) { Cow::Owned(veiled(entry)) } else { Cow::Borrowed(entry) }
    }

    pub fn label(self) -> Message {
        self.entry(self.editor.current()).label(self.editor.current())
    }

    /// One of the current maze's counts, as it is shown.
    pub fn count(self, kind: RouteKind) -> String {
        match self.analysis.filter(|_| !self.is_hidden()) {
            Some(analysis) => analysis.summary.report.counts.text(kind).to_string(),
            None => "?".into(),
        }
    }

    /// Why `command` must not be obeyed, if a presentation or a quiz forbids it. Every key, control,
    /// paste and drop passes through here.
    pub fn refusal(self, command: &Command) -> Option<Message> {
        use SideCommand::{Grow, Make, Rename, Tune, UseLogo};
        let edits = match command {
            Command::Edit(edit) => !edit.only_looks(),
            Command::Side(Rename | Make | Tune | Grow | UseLogo(..)) => true,
            Command::Open(Prompt::AddMaze | Prompt::Resize) => true,
            Command::File(FileCommand::PastePicture(_)) => true,
            _ => false,
        };
        let shows_answers =
            matches!(command, Command::Open(Prompt::ExportPackage { .. } | Prompt::SetHomework(_)));
        let leaves = matches!(command, Command::Go(Workspace::Program | Workspace::Class));
        if self.study.is_presenting && (edits || leaves) {
            Some(message!("refused-in-presentation"))
        } else if self.study.quiz.is_some() && (edits || shows_answers) {
            Some(message!("refused-in-quiz"))
        } else {
            None
        }
    }

    /// The maze on the canvas.
    pub fn maze(self) -> &'a Maze {
        self.proposal.map_or(self.editor.maze(), |proposal| &proposal.maze)
    }

    /// Whether the floor of the drawing may be tinted. It can be the answer, or a hidden picture.
    pub fn shows_drawn_floor(self) -> bool {
        match self.editor.entry().picture_route {
            _ if self.playback.position.is_some() => false,
            Some(kind) => self.shown()[kind as usize],
            None => !self.study.is_read_only() && self.study.walk().is_none(),
        }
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
