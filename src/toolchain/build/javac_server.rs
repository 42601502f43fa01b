//! One Java machine that compiles one program after another. Nearly all of a run of `javac` goes on
//! starting it.
//!
//! The server is sandboxed as `javac` is, and runs none of the students' code. It gets each program
//! in its own folder, and its arguments in a file.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use super::workshop::LIMITS;
use crate::disk::folder;
use crate::language::Message;
use crate::sandbox::{Ending, KEPT_ERRORS, Launch, Run, RunLimits, Scratch, Task};

const SERVER: &str = include_str!("../../../assets/compiling/CompileServer.java");

/// Unlike `javac`, the server runs long enough to gain by eager compiling. The usual class path
/// would hold the students' classes.
const STARTING: &str = "-XX:CompileThresholdScaling=1 -Xmx512m -cp ../none ../CompileServer.java";

const LIFETIME: Duration = Duration::from_secs(3600);
/// A program that takes longer is left to `javac` itself, under the limits of a build.
const PATIENCE: Duration = Duration::from_secs(10);
const BETWEEN_LOOKS: Duration = Duration::from_millis(4);

/// Dropping it ends the server.
#[derive(Default)]
pub struct JavacServer(Mutex<State>);

#[derive(Default)]
enum State {
    #[default]
    NotStarted,
    Serving(Server),
    /// The JDK is older than 11, or something went wrong.
    GivenUp,
}

impl JavacServer {
    /// Does what `javac` would do with these `arguments` in `place`. Returns `None` if `javac` must
    /// be run after all. `java` starts a Java machine.
    pub(super) fn compile(
        &self,
        java: Launch,
        place: &Path,
        arguments: &[String],
        task: &Task,
    ) -> Option<Run> {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let server = match std::mem::replace(&mut *state, State::GivenUp) {
            State::NotStarted => Server::start(java).ok()?,
            // The teacher may have chosen another JDK since.
            State::Serving(server) if server.java == java.program => server,
            State::Serving(_) | State::GivenUp => return None,
        };
        let run = server.compile(place, arguments, task).ok()?;
        *state = State::Serving(server);
        Some(run).filter(|run| run.errors.len() <= KEPT_ERRORS)
    }
}

struct Server {
    java: PathBuf,
    /// It is the server's own, since the server outlasts the work that first needed it.
    task: Arc<Task>,
    watcher: Option<JoinHandle<()>>,
    scratch: Scratch,
}

impl Server {
    fn start(mut java: Launch) -> Result<Self, Message> {
        let (scratch, task) = (Scratch::new()?, Arc::new(Task::default()));
        fs::write(scratch.path().join("CompileServer.java"), SERVER)?;
        fs::create_dir(scratch.path().join("work"))?;
        java.working_folder = Some(scratch.path().join("work"));
        java.arguments.extend(STARTING.split(' ').map(Into::into));
        let (program, home, own_task) =
            (java.program.clone(), scratch.path().to_owned(), Arc::clone(&task));
        let watcher = thread::spawn(move || {
            let _ = java.run(&home, "", RunLimits { time: LIFETIME, ..LIMITS }, &own_task);
        });
        Ok(Self { java: program, task, watcher: Some(watcher), scratch })
    }

    fn compile(&self, place: &Path, arguments: &[String], task: &Task) -> io::Result<Run> {
        let work = self.scratch.path().join("work");
        // No program may find the classes of the one before.
        for entry in WalkDir::new(&work).min_depth(1).contents_first(true) {
            let entry = entry?;
            if entry.file_type().is_dir() {
                fs::remove_dir(entry.path())?;
            } else {
                fs::remove_file(entry.path())?;
            }
        }
        copy_files(place, &work)?;
        let reply = self.ask(&arguments.join("\0"), task)?;
        let (ending, words) = match reply.split_once('\n') {
            Some(("0", words)) => (Ending::Exited(0), words),
            // A full disk is reported as an error in the source.
            Some(("1", words)) if !words.contains("error while writing") => {
                (Ending::Exited(1), words)
            }
            _ => return Err(io::ErrorKind::Other.into()),
        };
        copy_files(&work, place)?;
        let (output, time, idle) = Default::default();
        Ok(Run { ending, errors: words.into(), output, time, idle })
    }

    /// The reply has the exit code on a line, and then the compiler's words.
    fn ask(&self, arguments: &str, task: &Task) -> io::Result<String> {
        let [draft, request, reply] =
            ["draft", "request", "reply"].map(|it| self.scratch.path().join(it));
        fs::write(&draft, arguments)?;
        fs::rename(draft, request)?;
        let asked = Instant::now();
        while !reply.exists() {
            let has_ended = self.watcher.as_ref().is_none_or(JoinHandle::is_finished);
            if has_ended || task.is_cancelled() || asked.elapsed() > PATIENCE {
                return Err(io::ErrorKind::TimedOut.into());
            }
            thread::sleep(BETWEEN_LOOKS);
        }
        let text = fs::read_to_string(&reply)?;
        fs::remove_file(reply)?;
        Ok(text)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.task.cancel();
        self.watcher.take().map(JoinHandle::join);
    }
}

fn copy_files(from: &Path, to: &Path) -> io::Result<()> {
    for entry in WalkDir::new(from) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let below = entry.path().strip_prefix(from).map_err(io::Error::other)?;
            folder::copy_file(entry.path(), &to.join(below))?;
        }
    }
    Ok(())
}
