//! What the builds of one class, or of one test, have in common.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::javac_server::JavacServer;
use super::precompiled::PrecompiledHeaders;
use crate::toolchain::program::BuiltProgram;

static CURRENT: Mutex<Weak<SharedBuilds>> = Mutex::new(Weak::new());

/// Builds share these for as long as someone holds this. Dropping it removes their files.
#[derive(Default)]
pub struct SharedBuilds {
    pub(super) headers: PrecompiledHeaders,
    pub(super) javac: JavacServer,
    /// Each compiler's trivial program, by the compiler and by whether it runs outside the sandbox.
    pub(super) trivial_programs: Mutex<BTreeMap<(PathBuf, bool), Arc<BuiltProgram>>>,
    /// The compiled logging functions, by the compiler and its flags.
    pub(super) logging_objects: Mutex<BTreeMap<(PathBuf, String), Vec<u8>>>,
    programs: AtomicUsize,
}

impl SharedBuilds {
    /// The caller expects to build about this many `programs`.
    pub fn share(programs: usize) -> Arc<Self> {
        let mut current = CURRENT.lock().unwrap_or_else(PoisonError::into_inner);
        let shared = current.upgrade().unwrap_or_default();
        *current = Arc::downgrade(&shared);
        shared.programs.fetch_max(programs, Ordering::Relaxed);
        shared
    }

    pub(super) fn programs(&self) -> usize {
        self.programs.load(Ordering::Relaxed)
    }

    pub(super) fn current() -> Option<Arc<Self>> {
        CURRENT.lock().ok()?.upgrade()
    }
}
