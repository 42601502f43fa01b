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
        task.check().ok()?;
        let server = match std::mem::replace(&mut *state, State::GivenUp) {
            // It ends when it has been idle for long, and the teacher may choose another JDK.
            State::Serving(server) if !server.has_ended() && server.java == java.program => server,
            State::Serving(_) | State::NotStarted => Server::start(java).ok()?,
            State::GivenUp => return None,
        };
        let Ok(run) = server.compile(place, arguments, task) else {
            if task.is_cancelled() {
                *state = State::NotStarted;
            }
            return None;
        };
        *state = State::Serving(server);
        Some(run).filter(|run| run.errors.len() <= KEPT_ERRORS)
    }

    /// Leaves all later programs to `javac`.
    pub(super) fn give_up(&self) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = State::GivenUp;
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

    fn has_ended(&self) -> bool {
        self.watcher.as_ref().is_none_or(JoinHandle::is_finished)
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
        // A full disk is reported as an error in the source.
        let blames_source =
            |words: &str| words.contains(": error: ") && !words.contains("error while writing");
        let (ending, words) = match reply.split_once('\n') {
            Some(("0", words)) => (Ending::Exited(0), words),
            Some(("1", words)) if blames_source(words) => (Ending::Exited(1), words),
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
            if self.has_ended() || task.is_cancelled() || asked.elapsed() > PATIENCE {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::SourceLanguage;
    use crate::toolchain::compiler::Toolchain;

    const FLAGS: &str = "-encoding UTF-8 -cp . -d . Main.java";

    fn folder_with(source: &str) -> Scratch {
        let scratch = Scratch::new().unwrap();
        fs::write(scratch.path().join("Main.java"), source).unwrap();
        scratch
    }

    fn served(server: &JavacServer, place: &Scratch) -> Option<Run> {
        let javac = Toolchain::of(SourceLanguage::Java).unwrap();
        let java = Toolchain { path: javac.path.with_file_name("java"), ..javac }.launch("");
        let arguments: Vec<_> = FLAGS.split(' ').map(String::from).collect();
        server.compile(java, place.path(), &arguments, &Task::default())
    }

    #[test]
    #[ignore = "needs a JDK"]
    fn each_program_gets_what_javac_would_give_it_alone() {
        let (server, javac) =
            (JavacServer::default(), Toolchain::of(SourceLanguage::Java).unwrap());
        let sources = [
            "class Main { Helper helper; } class Helper {}",
            // It must not find the class that the program before it had.
            "class Main { Helper helper; }",
            "package maze; class Main { void add(java.util.List raw) { raw.add(1); } }",
            "class Main { int \u{8ff7}\u{5bab} = 1 }",
        ];
        for (source, exit_code) in sources.into_iter().zip([0, 1, 0, 1]) {
            let [ours, alone] = [source; 2].map(folder_with);
            let run = served(&server, &ours).unwrap();
            let wanted =
                javac.launch(FLAGS).run(alone.path(), "", LIMITS, &Task::default()).unwrap();
            assert_eq!((run.ending, run.errors), (Ending::Exited(exit_code), wanted.errors));
            let contents = |place: &Scratch| {
                let files = folder::files_under(place.path()).into_iter().map(fs::read);
                files.map(Result::unwrap).collect::<Vec<_>>()
            };
            assert_eq!(contents(&ours), contents(&alone));
        }
    }

    #[test]
    #[ignore = "needs a JDK"]
    fn a_server_is_started_again_unless_it_has_never_worked() {
        let (server, place) = (JavacServer::default(), folder_with("class Main {}"));
        assert!(served(&server, &place).is_some());
        if let State::Serving(serving) = &mut *server.0.lock().unwrap() {
            serving.task.cancel();
            serving.watcher.take().unwrap().join().unwrap();
        }
        assert!(served(&server, &place).is_some());

        let (broken, task) = (JavacServer::default(), Task::default());
        assert!(broken.compile(Launch::shell("exit 1"), place.path(), &[], &task).is_none());
        assert!(served(&broken, &place).is_none());
    }
}
