//! What is remembered between runs. Nothing here is precious: whatever cannot be read is ignored.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::disk::file;
use crate::edit::Scope;
use crate::language::Language;
use crate::picture::{Look, PageSetup, PictureFormat};
use crate::solve::RouteKind;

const MOST_RECENT_FILES: usize = 10;
const MOST_RECENT_HOMEWORK: usize = 6;
const MOST_ANSWERS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// Numbers or shades on the floor. They would hide each other, so one shows at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FloorLayer {
    Visits,
    StepNumbers,
    Distance,
    /// What flipping each square does to one count.
    Flips,
}

/// A side panel.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pane {
    pub width: f32,
    pub is_open: bool,
}

/// How the window was left.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Arrangement {
    pub window: [f32; 2],
    pub is_maximized: bool,
    pub list: Pane,
    pub side: Pane,
    pub file: Option<PathBuf>,
}

impl Default for Arrangement {
    fn default() -> Self {
        let pane = |width| Pane { width, is_open: true };
        Self {
            window: [1240.0, 760.0],
            is_maximized: false,
            list: pane(200.0),
            side: pane(292.0),
            file: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum PictureRoutes {
    None,
    Showing,
    All,
}

/// The last choice in the picture dialog.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PictureSettings {
    pub format: PictureFormat,
    pub scope: Scope,
    pub routes: PictureRoutes,
    pub width: Option<u32>,
    #[serde(default)]
    pub pages: PageSetup,
    /// Whether a PDF is a book, and not a worksheet.
    #[serde(default)]
    pub is_book: bool,
    #[serde(default)]
    pub look: Look,
    #[serde(default = "book_look")]
    pub book_look: Look,
}

fn book_look() -> Look {
    Look::BOOK
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub theme: Theme,
    /// `None` follows the system's language.
    pub language: Option<Language>,
    pub grid: bool,
    pub rulers: bool,
    /// Which routes are shown, in the order of `RouteKind`.
    pub routes: [bool; 3],
    pub layer: Option<FloorLayer>,
    /// The index in `RouteKind` of the count that [`FloorLayer::Flips`] is for.
    pub flip_count: usize,
    pub shows_unreachable: bool,
    pub arrangement: Arrangement,
    pub picture: PictureSettings,
    /// The newest comes first.
    pub recent: Vec<PathBuf>,
    /// The folder and the title of each recent homework. The newest comes first.
    pub homework: Vec<(PathBuf, String)>,
    /// Answers that were typed, each with the fingerprint of its mazes. The newest comes first.
    pub answers: Vec<(String, String)>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: None,
            grid: true,
            rulers: true,
            routes: [true; 3],
            layer: None,
            flip_count: 0,
            shows_unreachable: false,
            arrangement: Arrangement::default(),
            picture: PictureSettings {
                format: PictureFormat::Png,
                scope: Scope::Chosen,
                routes: PictureRoutes::None,
                width: None,
                pages: PageSetup::default(),
                is_book: false,
                look: Look::default(),
                book_look: Look::BOOK,
            },
            recent: Vec::new(),
            homework: Vec::new(),
            answers: Vec::new(),
        }
    }
}

impl Preferences {
    fn path(folder: &Path) -> PathBuf {
        folder.join("preferences.json")
    }

    pub fn load(folder: &Path) -> Self {
        file::load(&Self::path(folder))
            .ok()
            .and_then(|bytes| serde_json::from_slice(&bytes).ok())
            .unwrap_or_default()
    }

    /// Keeps the recent files and the answers that another window has added meanwhile.
    pub fn store(&mut self, folder: &Path) {
        let Self { recent, answers, homework, .. } = Self::load(folder);
        for (folder, title) in homework {
            if self.homework.iter().all(|(known, _)| *known != folder) {
                self.homework.push((folder, title));
            }
        }
        self.homework.truncate(MOST_RECENT_HOMEWORK);
        for (key, text) in answers {
            if self.answers_to(&key).is_none() && self.answers.len() < MOST_ANSWERS {
                self.answers.push((key, text));
            }
        }
        for path in recent {
            if !self.recent.contains(&path) && self.recent.len() < MOST_RECENT_FILES {
                self.recent.push(path);
            }
        }
        let _ = std::fs::create_dir_all(folder);
        if let Ok(bytes) = serde_json::to_vec_pretty(self) {
            let _ = file::save(&Self::path(folder), &bytes);
        }
    }

    pub fn remember(&mut self, path: &Path) {
        // JSON cannot hold a path that is not Unicode.
        if path.to_str().is_some() {
            self.recent.retain(|recent| recent != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MOST_RECENT_FILES);
        }
    }

    pub fn remember_homework(&mut self, folder: PathBuf, title: String) {
        if folder.to_str().is_some() {
            self.homework.retain(|(known, _)| *known != folder);
            self.homework.insert(0, (folder, title));
        }
    }

    pub fn answers_to(&self, mazes: &str) -> Option<&str> {
        self.answers.iter().find(|(key, _)| key == mazes).map(|(_, text)| text.as_str())
    }

    pub fn keep_answers(&mut self, mazes: String, text: String) {
        self.answers.retain(|(key, _)| *key != mazes);
        self.answers.insert(0, (mazes, text));
        self.answers.truncate(MOST_ANSWERS);
    }

    pub fn flip_count(&self) -> RouteKind {
        RouteKind::ALL[self.flip_count % RouteKind::ALL.len()]
    }
}

#[test]
fn those_of_the_first_release_are_kept() {
    let saved = include_str!("../../../tests/inputs/saved/preferences-1.json");
    let expected = Preferences {
        theme: Theme::Dark,
        grid: false,
        layer: Some(FloorLayer::Distance),
        recent: vec!["week3.ron".into()],
        ..Preferences::default()
    };
    assert_eq!(serde_json::from_str::<Preferences>(saved).unwrap(), expected);
}
