//! Each tab has a slot in the browser's storage, and remembers across a reload which it is.
//!
//! A tab cannot tell whether another is still open, so it may take a slot that is in use.
//! The other tab then finds that it has lost its slot, and makes a new one.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use web_sys::Storage;

use crate::disk::browser::{remove_stored, stored_in, window};
use crate::disk::{file, fresh_seed};
use crate::language::Message;

/// A reload comes sooner after an edit than a crash does.
pub const COPY_INTERVAL: Duration = Duration::from_millis(200);
const OWN_SLOT_KEY: &str = "cornmaze-slot";

/// A stored text, "OWNER MILLISECONDS", with a recovery copy's files beside it.
pub struct RecoverySlot {
    pub path: PathBuf,
    owner: u64,
}

fn tab_storage() -> Option<Storage> {
    window().session_storage().ok()?
}

/// Who has the slot, and when they last wrote to it.
fn state(path: &Path) -> Option<(u64, SystemTime)> {
    let text = String::from_utf8(file::load(path).ok()?).ok()?;
    let (owner, time) = text.split_once(' ')?;
    Some((owner.parse().ok()?, SystemTime::UNIX_EPOCH + Duration::from_millis(time.parse().ok()?)))
}

impl RecoverySlot {
    /// The slot that this tab has, or had before it was reloaded.
    pub fn of_this_tab() -> Option<PathBuf> {
        Some(tab_storage()?.get_item(OWN_SLOT_KEY).ok()??.into())
    }

    fn take(path: PathBuf) -> Result<Self, Message> {
        let slot = Self { path, owner: fresh_seed() };
        slot.touch()?;
        if let Some(storage) = tab_storage() {
            let _ = storage.set_item(OWN_SLOT_KEY, &slot.path.to_string_lossy());
        }
        Ok(slot)
    }

    pub fn create(folder: &Path) -> Result<Self, Message> {
        Self::take(folder.join(format!("work-{}-{}.lock", js_sys::Date::now(), fresh_seed())))
    }

    /// The slots in `folder`, each with the time when its copy was written.
    pub fn left_in(folder: &Path) -> Vec<(PathBuf, SystemTime)> {
        let paths = stored_in(folder);
        let has_copy = |path: &&PathBuf| paths.contains(&path.with_extension("ron"));
        let slots = paths.iter().filter(|path| file::extension(path) == "lock").filter(has_copy);
        slots.filter_map(|path| Some((path.clone(), state(path)?.1))).collect()
    }

    pub fn claim(path: &Path) -> Option<Self> {
        state(path)?;
        Self::take(path.into()).ok()
    }

    /// This must be called before each copy is written.
    pub fn touch(&self) -> Result<(), Message> {
        file::save(&self.path, format!("{} {}", self.owner, js_sys::Date::now() as u64).as_bytes())
    }

    /// Whether another tab has taken or deleted it.
    pub fn is_lost(&self) -> bool {
        state(&self.path).is_none_or(|(owner, _)| owner != self.owner)
    }

    /// Removes the slot, and the files beside it that have these extensions.
    pub fn remove(self, extensions: &[&str]) {
        if self.is_lost() {
            return;
        }
        for extension in extensions {
            remove_stored(&self.path.with_extension(extension));
        }
        remove_stored(&self.path);
    }
}
