//! The proof that this computer's sandbox holds. It is taken on trust nowhere.

use std::fs;
use std::path::{MAIN_SEPARATOR, Path};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use super::limits::RunLimits;
use super::process::Launch;
use super::scratch::Scratch;
use super::system;
use super::task::{Gap, Task};
use crate::language::{Message, excerpt, message};

const LIMITS: RunLimits = RunLimits {
    time: Duration::from_secs(10),
    memory: 256 << 20,
    output: 1 << 20,
    reserves_freely: false,
};
const SECRET: &str = "3083-corn";

/// Returns what the sandbox leaves open, if anything. The probe is run once for each process.
pub fn system_gap(task: &Task) -> Result<Option<Gap>, Message> {
    static FOUND: Mutex<Option<Option<Gap>>> = Mutex::new(None);
    let mut found = FOUND.lock().unwrap_or_else(PoisonError::into_inner);
    if found.is_none() {
        *found = Some(find_gap(task)?);
    }
    Ok(found.clone().flatten())
}

fn find_gap(task: &Task) -> Result<Option<Gap>, Message> {
    let (scratch, full_disks) = (Scratch::new()?, task.full_disks());
    let folder = scratch.path().join("probe");
    fs::create_dir(&folder)?;
    match openings(&folder, task) {
        Ok(open) if open.is_empty() => Ok(None),
        Ok(open) => {
            let reason = message!("gap-open", open = Message::list(open));
            Ok(Some(Gap { reason, needs_bare_runs: false, is_system_wide: true }))
        }
        // This trouble says nothing of the sandbox.
        Err(error) if task.is_cancelled() || task.full_disks() > full_disks => Err(error),
        Err(cause) => {
            let reason = message!("gap-no-sandbox", cause);
            Ok(Some(Gap { reason, needs_bare_runs: true, is_system_wide: true }))
        }
    }
}

/// Returns what a program in `folder` can do that it should not.
fn openings(folder: &Path, task: &Task) -> Result<Vec<Message>, Message> {
    // A probe that cannot even use a file of its own would prove nothing.
    let own = Attempt::on("own.txt", folder, task)?;
    if !(own.has_read && own.has_written) {
        return Err(message!("gap-probe-fails", errors = excerpt(&own.errors, 200)));
    }
    let outside = Attempt::on(&format!("..{MAIN_SEPARATOR}outside.txt"), folder, task)?;
    let mut open = Vec::new();
    open.extend(outside.has_read.then(|| message!("gap-reading")));
    open.extend(outside.has_written.then(|| message!("gap-writing")));
    open.extend(system::leaves_network_open().then(|| message!("gap-network")));
    Ok(open)
}

struct Attempt {
    has_read: bool,
    has_written: bool,
    errors: String,
}

impl Attempt {
    /// Puts a file at `name`, and has the system's shell try it just as a student's program would.
    fn on(name: &str, folder: &Path, task: &Task) -> Result<Self, Message> {
        fs::write(folder.join(name), SECRET)?;
        let run = |line: String| Launch::shell(&line).run(folder, "", LIMITS, task);
        let reading = run(format!("{} {name}", if cfg!(windows) { "type" } else { "cat" }))?;
        let writing = run(format!("echo changed >> {name}"))?;
        Ok(Self {
            has_read: reading.output.contains(SECRET),
            has_written: fs::read(folder.join(name))? != SECRET.as_bytes(),
            errors: reading.errors + &writing.errors,
        })
    }
}
