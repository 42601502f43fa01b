//! The folder in which one program is built and run, and clearing it away on a signal or after a
//! cornmaze that was killed.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock, Mutex, Once, PoisonError, Weak};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::system;
use super::task::Task;
use crate::language::{Message, message};

const PREFIX: &str = "cornmaze-run-";
/// This file is locked for as long as the folder's maker lives.
const LOCK: &str = "in-use";

/// Each yard holds a clone of this until its folder is gone.
static IN_USE: LazyLock<Arc<()>> = LazyLock::new(Arc::default);

/// A temporary folder for one program. Dropping it removes the folder.
pub struct Scratch {
    // Fields are dropped in this order.
    folder: TempDir,
    _yard: Arc<Yard>,
}

/// The locked folder that holds the scratch folders. They share it so that a class needs only one open file.
struct Yard {
    // Fields are dropped in this order.
    _lock: File,
    folder: TempDir,
    _in_use: Arc<()>,
}

impl Scratch {
    pub fn new() -> Result<Self, Message> {
        let cannot = |cause: io::Error| message!("run-no-scratch-folder", cause);
        let yard = Yard::shared().map_err(cannot)?;
        let folder = tempfile::Builder::new().prefix("p").tempdir_in(yard.folder.path());
        Ok(Self { folder: folder.map_err(cannot)?, _yard: yard })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Yard {
    fn shared() -> io::Result<Arc<Self>> {
        static SWEPT: Once = Once::new();
        static SHARED: Mutex<Weak<Yard>> = Mutex::new(Weak::new());
        let mut shared = SHARED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(yard) = shared.upgrade() {
            return Ok(yard);
        }
        let places = places(std::env::temp_dir(), shared_places());
        SWEPT.call_once(|| places.iter().for_each(|place| sweep(place)));
        let mut made = Err(io::ErrorKind::NotFound.into());
        for place in &places {
            made = made.or_else(|_| Self::in_place(place));
        }
        let yard = Arc::new(made?);
        *shared = Arc::downgrade(&yard);
        Ok(yard)
    }

    fn in_place(place: &Path) -> io::Result<Self> {
        let in_use = Arc::clone(&IN_USE);
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir_in(place)?;
        // It gets its name only once it is locked, so no sweep takes a folder that is in use.
        let unnamed = folder.path().join("new");
        let lock = File::create(&unnamed)?;
        if lock.try_lock().is_ok() {
            fs::rename(unnamed, folder.path().join(LOCK))?;
        }
        Ok(Self { _lock: lock, folder, _in_use: in_use })
    }
}

/// Some builds of MinGW fail in a folder whose path is not ASCII, as under a Chinese user name.
fn places(usual: PathBuf, shared: Vec<PathBuf>) -> Vec<PathBuf> {
    if usual.as_os_str().is_ascii() {
        return vec![usual];
    }
    shared.into_iter().filter(|place| place.as_os_str().is_ascii()).chain([usual]).collect()
}

/// Returns the places where every user of Windows may make a folder.
fn shared_places() -> Vec<PathBuf> {
    let names: &[&str] = if cfg!(windows) { &["ProgramData", "PUBLIC"] } else { &[] };
    names.iter().filter_map(std::env::var_os).map(PathBuf::from).collect()
}

fn sweep(place: &Path) {
    for entry in fs::read_dir(place).into_iter().flatten().flatten() {
        let (folder, lock) = (entry.path(), entry.path().join(LOCK));
        let is_abandoned = entry.file_name().to_string_lossy().starts_with(PREFIX)
            && !folder.is_symlink()
            && lock.is_file()
            && File::open(lock).is_ok_and(|lock| lock.try_lock().is_ok());
        if is_abandoned {
            #[cfg(target_os = "linux")]
            super::linux::kill_orphans(&folder);
            let _ = fs::remove_dir_all(folder);
        }
    }
}

const TIME_TO_CLEAR_UP: Duration = Duration::from_secs(5);

/// Calls `handler` instead of ending on Ctrl+C, SIGTERM, SIGHUP and SIGQUIT. A process has only one.
pub fn on_signal(handler: impl FnMut() + Send + 'static) -> Result<(), Message> {
    ctrlc::set_handler(handler)
        .map_err(|error| message!("cli-no-signal-handler", cause = error.to_string()))?;
    system::treat_quit_as_termination();
    Ok(())
}

/// From now on those signals still end this process, but only once its programs are cleared away.
pub fn clear_up_on_signal() {
    static ASKED: Once = Once::new();
    let clear_up_and_end = || {
        Task::cancel_all();
        let started = Instant::now();
        while Arc::strong_count(&IN_USE) > 1 && started.elapsed() < TIME_TO_CLEAR_UP {
            std::thread::sleep(Duration::from_millis(10));
        }
        std::process::exit(2);
    };
    // If no handler can be set, the next start clears up.
    ASKED.call_once(|| _ = on_signal(clear_up_and_end));
}

#[test]
fn a_place_whose_path_is_ascii_comes_first() {
    let [plain, chinese, shared] = ["C:/Temp", "C:/Users/学生/Temp", "C:/ProgramData"];
    let order = |usual: &str| places(usual.into(), vec![shared.into()]);
    assert_eq!(order(plain), [Path::new(plain)]);
    assert_eq!(order(chinese), [shared, chinese].map(Path::new));
}
