//! One run of one command, under limits.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read as _;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use super::limits::{Access, Crash, Ending, MOST_DISK, MOST_PROCESSES, RunLimits, Usage};
use super::system;
use super::task::Task;
use crate::language::{Message, message};

pub const KEPT_ERRORS: usize = 16 << 10;
/// This is enough for the longest trace, whose last line is the one that matters in Python.
const READ_ERRORS: u64 = 1 << 20;
/// With less room than this, a write may have failed without anyone saying so.
const LEAST_ROOM: u64 = 256 << 10;
const BETWEEN_LOOKS: Duration = Duration::from_millis(20);
const TICK: Duration = Duration::from_millis(10);
const FAR_FROM_LIMIT: Duration = Duration::from_secs(20);
/// If more passes between two looks, cornmaze itself was stopped, asleep or kept waiting.
const LONGEST_STEP: Duration = Duration::from_millis(100);

/// A command, and what it may see.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub readable: Vec<PathBuf>,
    /// These folders are put first on its PATH.
    pub tools: Vec<PathBuf>,
    /// The command starts here. If this is `None`, it starts in its scratch folder.
    pub working_folder: Option<PathBuf>,
    pub environment: Vec<(&'static str, String)>,
    /// If this is false, only the beginning of standard error is kept.
    pub keeps_all_errors: bool,
    /// A bare run has its limits, but no sandbox.
    pub is_bare: bool,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// This is the beginning of standard error, with its repeats folded.
    pub errors: String,
    pub time: Duration,
    /// The program slept for this long.
    pub idle: Duration,
}

impl Launch {
    pub fn shell(line: &str) -> Self {
        let (program, flag) = system::shell();
        Self { program, arguments: vec![flag.into(), line.into()], ..Self::default() }
    }

    /// Runs with `scratch` as the only place it can write. No process of it is left afterwards.
    pub fn run(
        &self,
        scratch: &Path,
        input: &str,
        limits: RunLimits,
        task: &Task,
    ) -> Result<Run, Message> {
        task.check()?;
        // Files rather than pipes: nothing can block, and the size limit on files covers them.
        let streams = tempfile::tempdir_in(scratch)?;
        let [given, printed, complained] =
            ["in", "out", "err"].map(|name| streams.path().join(name));
        fs::write(&given, input)?;
        let most_disk = MOST_DISK + input.len() as u64 + limits.output;
        // Programs from Cygwin and MSYS cannot write to a handle that only appends.
        let made =
            |path| File::options().write(true).append(cfg!(unix)).create_new(true).open(path);
        let handles = [File::open(&given)?, made(&printed)?, made(&complained)?];
        // Opened now, since the program could put something else under these names.
        let (output, errors) = (File::open(&printed)?, File::open(&complained)?);

        let access =
            (!self.is_bare).then_some(Access { writable: scratch, readable: &self.readable });
        let tree = system::ProcessTree::spawn(self.command(scratch), handles, access, limits);
        let mut tree =
            tree.map_err(|cause| message!("run-cannot-start", program = self.program, cause))?;
        let is_too_large = || output.metadata().is_ok_and(|about| about.len() > limits.output);
        let (mut stopped, seen, idle) =
            watch(&mut tree, limits, task, || is_too_large() || is_overfull(scratch, most_disk))?;
        let (ending, used) = tree.end()?;
        let time = used.time.max(seen.time);
        let mut errors =
            read_start(&errors, if self.keeps_all_errors { MOST_DISK } else { READ_ERRORS })?;
        if !self.keeps_all_errors {
            errors = folded(&errors);
            errors.truncate(errors.floor_char_boundary(KEPT_ERRORS));
        }
        if ran_out_of_room(scratch, &errors) {
            task.note_full_disk();
            // It is the program's doing only if it wrote more than any answer needs.
            if !is_overfull(scratch, input.len() as u64 + limits.output) {
                return Err(disk_full());
            }
            stopped = Some(Ending::TooMuchOutput);
        }
        let ending = stopped.unwrap_or(match ending {
            _ if is_too_large() => Ending::TooMuchOutput,
            _ if used.memory > limits.memory => Ending::OutOfMemory,
            _ if time > limits.time => Ending::OutOfTime,
            ending => ending,
        });
        if stopped.is_none() {
            system::check_ending(ending)?;
        }
        Ok(Run { ending, output: read_start(&output, limits.output)?, errors, time, idle })
    }

    fn command(&self, scratch: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.env_clear().current_dir(self.working_folder.as_deref().unwrap_or(scratch));
        command.args(&self.arguments);
        let path = self.tools.iter().cloned().chain(system::usual_path());
        command.env("PATH", std::env::join_paths(path).unwrap_or_default());
        command.envs(["HOME", "TMPDIR", "TMP", "TEMP"].map(|name| (name, scratch)));
        command.envs(std::env::var_os("SystemRoot").map(|root| ("SystemRoot", root)));
        // The leak checker needs to trace the process, which is not allowed.
        command.envs([
            ("LANG", "C.UTF-8"),
            ("PYTHONUTF8", "1"),
            ("ASAN_OPTIONS", "detect_leaks=0:halt_on_error=0:handle_abort=1:print_legend=0"),
        ]);
        command.envs(self.environment.clone());
        command
    }
}

/// Waits until the program ends by itself or passes a limit. Returns that limit, what the program
/// used, and how long it slept.
fn watch(
    tree: &mut system::ProcessTree,
    limits: RunLimits,
    task: &Task,
    wrote_too_much: impl Fn() -> bool,
) -> Result<(Option<Ending>, Usage, Duration), Message> {
    // One that sleeps uses no processor time, and one that mostly sleeps hardly any.
    let patience = (limits.time * 2).max(Duration::from_secs(2));
    let (mut seen, mut last_look) = (Usage::default(), Instant::now());
    let [mut watched, mut idle, mut idle_at_a_stretch] = [Duration::ZERO; 3];
    while !tree.has_ended()? {
        task.check()?;
        // Looking costs time, so a run that is far from its limit, as a compiler's is, is seldom looked at.
        // A program that is near its limit is looked at sooner, since probes have very short limits.
        let time_left = limits.time.saturating_sub(seen.time);
        let pause = if time_left > FAR_FROM_LIMIT {
            BETWEEN_LOOKS * 4
        } else {
            time_left.clamp(BETWEEN_LOOKS / 4, BETWEEN_LOOKS)
        };
        if last_look.elapsed() < pause {
            tree.wait(pause.min(BETWEEN_LOOKS));
            continue;
        }
        let step = last_look.elapsed().min(LONGEST_STEP);
        last_look = Instant::now();
        watched += step;
        let usage = tree.usage();
        // Waking only to sleep again is no progress.
        let ticks = |time: Duration| time.as_millis() / TICK.as_millis();
        if ticks(usage.time) > ticks(seen.time) || tree.is_runnable() {
            idle_at_a_stretch = Duration::ZERO;
        } else {
            idle += step;
            idle_at_a_stretch += step;
        }
        seen = Usage { time: usage.time.max(seen.time), ..usage };
        let stopped = if usage.processes > MOST_PROCESSES {
            Ending::Crashed(Crash::TooManyProcesses { most: MOST_PROCESSES })
        } else if usage.memory > limits.memory {
            Ending::OutOfMemory
        } else if wrote_too_much() {
            Ending::TooMuchOutput
        } else if seen.time > limits.time || idle_at_a_stretch > patience || idle > patience * 15 {
            Ending::OutOfTime
        } else if watched > patience * 60 {
            return Err(message!("run-machine-busy"));
        } else {
            continue;
        };
        return Ok((Some(stopped), seen, idle));
    }
    Ok((None, seen, idle))
}

/// A compiler removes its files when it fails, so there may be some room again by now.
fn ran_out_of_room(scratch: &Path, errors: &str) -> bool {
    let least = if errors.contains("No space left") { MOST_DISK } else { LEAST_ROOM };
    system::free_space(scratch).is_some_and(|free| free < least)
}

pub fn disk_full() -> Message {
    message!("run-disk-full", folder = std::env::temp_dir())
}

fn is_overfull(scratch: &Path, most: u64) -> bool {
    // Empty files fill a disk too.
    const LEAST_BYTES_A_FILE: u64 = 64 << 10;
    let entries = WalkDir::new(scratch).min_depth(1).into_iter().flatten();
    let mut bytes = 0;
    // NTFS leaves the size in a folder's listing stale while a file is open, so each file is asked.
    entries.flat_map(|entry| entry.path().symlink_metadata()).any(|about| {
        bytes += about.len().max(LEAST_BYTES_A_FILE);
        bytes > most
    })
}

/// Returns at most `most` bytes of what a program wrote.
pub fn read_start(file: &File, most: u64) -> Result<String, Message> {
    let mut bytes = Vec::new();
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// A repeated group has at most this many lines: Python gives a frame three, and two functions may
/// take turns.
const MOST_LINES: usize = 6;
const FEWEST_REPEATS: usize = 4;

/// Writes each repeated group of lines once, followed by how often it came. A trace of endless
/// recursion says the same few lines a thousand times.
fn folded(text: &str) -> String {
    let lines: Vec<_> = text.split_inclusive('\n').collect();
    let (mut result, mut rest) = (String::new(), &lines[..]);
    while !rest.is_empty() {
        let times = |length: usize| {
            rest.chunks_exact(length).take_while(|group| **group == rest[..length]).count()
        };
        let length = (1..=MOST_LINES).find(|&length| times(length) >= FEWEST_REPEATS);
        let (length, times) = length.map_or((1, 1), |length| (length, times(length)));
        result += &rest[..length].concat();
        if times > 1 {
            result += &format!("    ... ×{times}\n");
        }
        rest = &rest[length * times..];
    }
    result
}

#[test]
fn a_repeated_group_is_written_once() {
    let trace = format!("a\n{}b\nb\nend", "f\ng\n".repeat(500));
    assert_eq!(folded(&trace), "a\nf\ng\n    ... ×500\nb\nb\nend");
}
