//! What is remembered between runs. Nothing here is precious: whatever cannot be read is ignored.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::disk::file;
use crate::language::Language;

const MOST_RECENT_FILES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

/// Numbers or shades on the floor. They would hide each other, so one shows at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layer {
    Visits,
    StepNumbers,
    Distance,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub theme: Theme,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub grid: bool,
    /// In the order of `RouteKind`.
    pub routes: [bool; 3],
    pub layer: Option<Layer>,
    pub shows_unreachable: bool,
    /// The newest first.
    pub recent: Vec<PathBuf>,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            language: None,
            grid: true,
            routes: [true; 3],
            layer: None,
            shows_unreachable: false,
            recent: Vec::new(),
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

    /// Keeps the recent files that another window has added meanwhile.
    pub fn store(&mut self, folder: &Path) {
        for path in Self::load(folder).recent {
            if !self.recent.contains(&path) && self.recent.len() < MOST_RECENT_FILES {
                self.recent.push(path);
            }
        }
        if let (Ok(()), Ok(bytes)) =
            (std::fs::create_dir_all(folder), serde_json::to_vec_pretty(self))
        {
            let _ = file::save(&Self::path(folder), &bytes);
        }
    }

    pub fn remember(&mut self, path: &Path) {
        // JSON has no way to write other paths.
        if path.to_str().is_some() {
            self.recent.retain(|recent| recent != path);
            self.recent.insert(0, path.to_owned());
            self.recent.truncate(MOST_RECENT_FILES);
        }
    }

    pub fn toggle(&mut self, layer: Layer) {
        self.layer = (self.layer != Some(layer)).then_some(layer);
    }
}
