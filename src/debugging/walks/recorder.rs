//! The logging copy of a program, built once and run on any maze.

use std::sync::OnceLock;

use super::chart::Chart;
use super::following::{Followed, follow};
use super::habits::{Habits, trial_maze};
use super::log::{Log, is_full};
use super::logging::logging_copy;
use super::tracker::Recording;
use crate::format::judge_text;
use crate::language::Message;
use crate::marking::squares_in;
use crate::maze::Maze;
use crate::sandbox::{Run, RunLimits, Task};
use crate::syntax::SourceLanguage;
use crate::testing::Judge;
use crate::toolchain::{BuildMode, Built, BuiltProgram, Dialect, Submission, build};

const LOG_FILE: &str = "cornmaze-log";
/// A run stops itself after this many events, and this many more for each square of its input.
const EVENTS_A_RUN: usize = 30_000;
const EVENTS_A_SQUARE: usize = 250;
/// No event takes more room in the log.
const BYTES_AN_EVENT: usize = 48;
/// A larger input would need too long a log.
const MOST_SQUARES: usize = 8_000;
/// Logging makes a program this much slower, at most.
const SLOWDOWN: u32 = 3;
/// A longer file is no solution to this problem, but a library that came with one.
const LONGEST_SOURCE: usize = 100_000;

pub struct Recorder {
    copy: BuiltProgram,
    pub chart: Chart,
    file_names: Vec<String>,
    trials: OnceLock<Trials>,
}

/// These are the program's runs on the trial mazes, and what they showed.
struct Trials {
    recordings: Vec<Recording>,
    habits: Habits,
}

impl Recorder {
    /// Returns `None` if there is no source to make a copy of, or if the copy cannot be built.
    pub fn build(
        submission: &Submission,
        dialect: Dialect,
        task: &Task,
    ) -> Result<Option<Self>, Message> {
        let Submission::Source(program) = submission else { return Ok(None) };
        let (sources, language) = (submission.listing(), program.language);
        let is_short = sources.iter().all(|source| source.text.len() <= LONGEST_SOURCE);
        if language == SourceLanguage::Rust || !is_short {
            return Ok(None);
        }
        let (texts, chart) = logging_copy(&sources, language);
        let mode = BuildMode::Logged(dialect);
        let Built::Program(copy) = build(&submission.with_texts(texts), mode, task)? else {
            return Ok(None);
        };
        let file_names = sources.into_iter().map(|source| source.name).collect();
        Ok(Some(Self { copy, chart, file_names, trials: OnceLock::new() }))
    }

    /// Returns whether it was built in the same dialect as `program`.
    pub fn is_built_like(&self, program: &BuiltProgram) -> bool {
        self.copy.dialect == program.dialect
    }

    pub fn has_room_for(mazes: &[Maze]) -> bool {
        squares_in(mazes) <= MOST_SQUARES
    }

    /// Returns the run and the text of its log. `judge` gives the limits of the program itself.
    fn run(&self, mazes: &[Maze], judge: Judge) -> Result<(Run, String), Message> {
        let events = EVENTS_A_RUN + EVENTS_A_SQUARE * squares_in(mazes);
        let settings = format!("{events}\n{}\n", self.file_names.join("\n"));
        let limits = RunLimits {
            time: judge.time * SLOWDOWN,
            memory: judge.memory,
            output: (events * BYTES_AN_EVENT) as u64,
            reserves_freely: false,
        };
        let files = [(LOG_FILE.into(), settings.clone())];
        let (run, mut texts) =
            self.copy.run_among(&files, &judge_text(mazes), limits, judge.task)?;
        let text = texts.remove(0);
        Ok((run, text.strip_prefix(&settings).unwrap_or("").into()))
    }

    pub fn log(&self, mazes: &[Maze], judge: Judge) -> Result<Log, Message> {
        let (run, text) = self.run(mazes, judge)?;
        Ok(Log::read(&text, run, &self.chart, self.copy.language == Some(SourceLanguage::Python)))
    }

    /// This is far quicker than waiting for a time limit, but a program that is only slow fills its log too.
    pub fn fills_its_log(&self, mazes: &[Maze], judge: Judge) -> Result<bool, Message> {
        Ok(is_full(&self.run(mazes, judge)?.1))
    }

    fn trials(&self, judge: Judge) -> Result<&Trials, Message> {
        if let Some(trials) = self.trials.get() {
            return Ok(trials);
        }
        let (mut recordings, mut habits) = (Vec::new(), Habits::default());
        for (number, maze) in trial_maze().turns().enumerate() {
            // Two mazes are enough if both hands are right on them.
            if number == 2 {
                habits = Habits::learn(&recordings, &self.chart);
                if habits.are_hands_exact {
                    break;
                }
            }
            recordings.extend(Recording::new(self.log(std::slice::from_ref(&maze), judge)?, &maze));
        }
        if !habits.are_hands_exact {
            habits = Habits::learn(&recordings, &self.chart);
        }
        Ok(self.trials.get_or_init(|| Trials { recordings, habits }))
    }

    /// Does ahead of time what following any maze needs.
    pub fn prepare(&self, judge: Judge) -> Result<(), Message> {
        self.trials(judge).map(drop)
    }

    /// Returns the logs of the runs on the trial mazes, each with its maze, once any maze has been followed.
    pub fn trial_logs(&self) -> impl Iterator<Item = (&Log, &Maze)> {
        self.trials.get().into_iter().flat_map(|it| &it.recordings).map(|it| (&it.log, &it.maze))
    }

    /// Returns whether on each trial maze the program starts where S would be with its row and
    /// column exchanged.
    pub fn starts_transposed(&self) -> bool {
        self.trials.get().is_some_and(|trials| trials.habits.starts_transposed)
    }

    /// Follows the program through the last of `mazes`. Returns `None` unless that has one S and one E.
    pub fn follow(&self, mazes: &[Maze], judge: Judge) -> Result<Option<Followed>, Message> {
        let Some((maze, earlier)) = mazes.split_last() else { return Ok(None) };
        let Trials { recordings, habits } = self.trials(judge)?;
        let Some(recording) = Recording::new(self.log(mazes, judge)?, maze) else {
            return Ok(None);
        };
        if earlier.is_empty() {
            let habits = habits.with_late_hand(&recording, recordings, &self.chart);
            return Ok(Some(follow(recording, None, &habits, &self.chart)));
        }
        let before = self.log(earlier, judge)?;
        Ok(Some(follow(recording, Some((&before, earlier)), habits, &self.chart)))
    }
}

#[test]
#[ignore = "needs gcc and g++"]
fn the_copies_of_a_class_log_as_a_lone_copy_does() {
    use crate::testing::{Options, Tests};
    use crate::toolchain::SharedBuilds;

    let (folder, task) = (tempfile::tempdir().unwrap(), Task::default());
    let options = Options::new(Tests::Counted(0), 1);
    let c = include_str!("../../../tests/programs/sound.c");
    let cpp = include_str!("../../../tests/programs/sound/plain.cpp");
    let log_of = |(name, text): (&str, &str)| {
        let path = folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        let submission = Submission::handed_in(&path).remove(0);
        let Ok(Built::Program(program)) = build(&submission, BuildMode::Optimised, &task) else {
            panic!("{name}")
        };
        let recorder = Recorder::build(&submission, program.dialect, &task).unwrap().unwrap();
        recorder.run(&[trial_maze()], Judge::new(&program, &options, &task)).unwrap().1
    };
    // The last is C++ under a name for C.
    let programs = [("a.c", c), ("b.cpp", cpp), ("c.c", cpp)];
    let alone = programs.map(log_of);
    assert!(alone.iter().all(|log| log.lines().count() > 100));
    let _builds = SharedBuilds::share(2);
    // The second round gets the objects of the first.
    for _ in 0..2 {
        assert!(programs.map(log_of) == alone);
    }
}
