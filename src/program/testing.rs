//! Testing one program: build it, search for a failure, shrink that, and explain it.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use super::failure::explain;
use super::judge::{Failed, Judge, Trial};
use super::{Findings, Remark, Summary, Verdict, notes};
use crate::format::Document;
use crate::language::{Message, excerpt, message};
use crate::marking::random_mazes;
use crate::marking::suite::{self, SQUARES_A_FILE, SUITE};
use crate::maze::Maze;
use crate::runner::{
    Built, Complaint, Ending, Program, SourceLanguage, Submission, Task, Variant, build,
};
use crate::solve::Solver;

const LARGEST_BATCH: usize = 2_000_000;

/// What a program is given.
#[derive(Clone, Debug)]
pub enum Tests {
    /// The suite, then random mazes on all cores for this long.
    Timed(Duration),
    /// The suite, then this many batches of random mazes: the same for every program.
    Counted(usize),
    /// The teacher's own file, in one run.
    Given(Vec<Maze>),
}

impl Tests {
    /// As many random mazes as slow Python gets through in about `time`.
    pub fn worth(time: Duration) -> Self {
        Self::Counted((time.as_secs_f64() * 6.0).ceil() as usize)
    }

    /// Refuses mazes that no judge would be given.
    pub fn given(document: &Document) -> Result<Self, Message> {
        let mut solver = Solver::new();
        for (number, maze) in (1_usize..).zip(document.grids()) {
            if let Some(breach) = solver.inspect(maze).first_flaw() {
                return Err(message!(
                    "run-maze-breaks-rule",
                    maze = number,
                    rule = breach.rule.id(),
                    fault = breach.fault
                ));
            }
        }
        Ok(Self::Given(document.grids().cloned().collect()))
    }
}

#[derive(Clone, Debug)]
pub struct Options {
    pub tests: Tests,
    pub seed: u64,
    /// For one run. By default 1 second for a compiled language, and 3 for the others.
    pub time_limit: Option<Duration>,
    pub memory_limit: u64,
    /// Of the random mazes.
    pub longest_side: usize,
}

impl Options {
    pub fn new(tests: Tests, seed: u64) -> Self {
        Self { tests, seed, time_limit: None, memory_limit: 256 << 20, longest_side: 40 }
    }
}

fn mazes_of(group: &suite::Group) -> Vec<Maze> {
    group.mazes.iter().map(|entry| entry.maze.clone()).collect()
}

fn judge<'a>(program: &'a Program, options: &Options, task: &'a Task) -> Judge<'a> {
    let is_compiled = matches!(
        program.language,
        Some(SourceLanguage::C | SourceLanguage::Cpp | SourceLanguage::Rust)
    );
    let time = options.time_limit.unwrap_or(Duration::from_secs(if is_compiled { 1 } else { 3 }));
    Judge { program, time, memory: options.memory_limit, task }
}

/// An error means that the program could not be judged. `report` is told how far the work has got.
pub fn test_program(
    submission: &Submission,
    options: &Options,
    task: &Task,
    report: &(dyn Fn(f32, Message) + Sync),
) -> Result<Findings, Message> {
    report(0.0, message!("stage-building"));
    let mut notes = Vec::new();
    let mut program = match build(submission, Variant::Optimised, task)? {
        Built::Program(program) => program,
        Built::Refused(complaint) => return Ok(compile_error(complaint)),
    };
    let first_steps = mazes_of(&SUITE[0]);
    let passes = |program: &Program| {
        judge(program, options, task)
            .trial(&first_steps)
            .map(|trial| trial.verdict == Verdict::Accepted)
    };
    if program.misses_a_return
        && !passes(&program)?
        && let Built::Program(plain) = build(submission, Variant::Unoptimised, task)?
        && passes(&plain)?
    {
        notes.push(Remark::MissingReturn);
        program = plain;
    }

    let search = Search {
        judge: judge(&program, options, task),
        options,
        passed: AtomicUsize::new(0),
        report,
    };
    let failed = search.run()?;
    let mazes_passed = search.passed.load(Ordering::Relaxed);
    let mut findings = match failed {
        None => {
            report(1.0, message!("stage-weak-spots"));
            if search.judge.trial(&first_steps)?.verdict == Verdict::Accepted {
                notes.extend(notes::fragile_reading(search.judge, &first_steps)?);
            }
            Findings::new(Verdict::Accepted, Summary::Passed { mazes: mazes_passed })
        }
        Some((_, trial))
            if program.is_command()
                && mazes_passed == 0
                && matches!(trial.run.ending, Ending::Exited(126 | 127)) =>
        {
            return Err(message!("run-bad-command", errors = excerpt(&trial.run.errors, 300)));
        }
        Some((mazes, trial)) => {
            report(1.0, message!("stage-shrinking"));
            // One that has passed a maze does read standard input, whatever else its source says.
            notes.extend(notes::files_opened(submission).into_iter().filter(|_| mazes_passed == 0));
            explain(search.judge, mazes, trial)?
        }
    };
    if matches!(findings.verdict, Verdict::Accepted | Verdict::RuntimeError) {
        notes.extend(notes::sanitizer(
            search.judge,
            submission,
            findings.failure.as_ref().map(|failure| &failure.mazes[..]),
        )?);
    }
    findings.notes.extend(notes);
    Ok(Findings { recipe: Some(program.recipe.clone()), mazes_passed, ..findings })
}

fn compile_error(complaint: Complaint) -> Findings {
    let refused = |summary| Findings::new(Verdict::CompileError, summary);
    match complaint {
        Complaint::NoMainClass => refused(Summary::NoMainClass),
        Complaint::TooCostly => refused(Summary::BuildTooCostly),
        Complaint::Compiler(messages) => {
            let summary = match messages
                .lines()
                .find(|line| line.contains("error") || line.contains("Error"))
            {
                Some(line) => Summary::CompileError { error: excerpt(line, 160) },
                None => Summary::DoesNotCompile,
            };
            Findings { messages, ..refused(summary) }
        }
    }
}

struct Search<'a> {
    judge: Judge<'a>,
    options: &'a Options,
    passed: AtomicUsize,
    report: &'a (dyn Fn(f32, Message) + Sync),
}

impl Search<'_> {
    fn run(&self) -> Result<Failed, Message> {
        let batches = match &self.options.tests {
            Tests::Given(mazes) => {
                let trial = self.counted(self.judge.trial(mazes)?, mazes.len());
                return Ok((trial.verdict != Verdict::Accepted).then(|| (mazes.clone(), trial)));
            }
            Tests::Counted(batches) => *batches as u64,
            Tests::Timed(_) => 0,
        };
        (self.report)(0.0, message!("stage-suite"));
        for mazes in SUITE
            .iter()
            .map(mazes_of)
            .chain((0..batches).map(|number| self.random_batch(number, SQUARES_A_FILE)))
        {
            if let failed @ Some(_) = self.try_batch(&mazes)?.0 {
                return Ok(failed);
            }
        }
        if let Tests::Timed(time) = self.options.tests { self.run_for(time) } else { Ok(None) }
    }

    fn random_batch(&self, number: u64, squares: usize) -> Vec<Maze> {
        random_mazes::batch(
            self.options.seed.wrapping_mul(1_000_003).wrapping_add(number),
            squares,
            self.options.longest_side,
        )
    }

    fn counted(&self, trial: Trial, mazes: usize) -> Trial {
        if trial.verdict == Verdict::Accepted {
            self.passed.fetch_add(mazes, Ordering::Relaxed);
        }
        trial
    }

    /// Also gives the time taken. Running out of time or memory counts only on one maze or two, never because of our batching.
    fn try_batch(&self, mazes: &[Maze]) -> Result<(Failed, Duration), Message> {
        let trial = self.counted(self.judge.trial(mazes)?, mazes.len());
        let time = trial.run.time;
        if matches!(trial.verdict, Verdict::TimeLimit | Verdict::MemoryLimit) && mazes.len() > 1 {
            // The halves overlap, so that every two neighbours stay together.
            let middle = mazes.len() / 2;
            let halves = if mazes.len() == 2 {
                [&mazes[..1], &mazes[1..]]
            } else {
                [&mazes[..=middle], &mazes[middle..]]
            };
            let mut alone = Duration::ZERO;
            for half in halves {
                match self.try_batch(half)? {
                    (None, time) => alone += time,
                    failed => return Ok(failed),
                }
            }
            if mazes.len() > 2 || alone > self.judge.time / 2 {
                return Ok((None, time));
            }
        }
        Ok(((trial.verdict != Verdict::Accepted).then(|| (mazes.to_vec(), trial)), time))
    }

    fn run_for(&self, time: Duration) -> Result<Failed, Message> {
        let (started, next, end) = (Instant::now(), AtomicU64::new(0), Mutex::new(Ok(None)));
        let is_open =
            || started.elapsed() < time && end.lock().is_ok_and(|end| matches!(*end, Ok(None)));
        let work = || {
            let mut squares = SQUARES_A_FILE;
            while is_open() {
                let mazes = self.passed.load(Ordering::Relaxed);
                (self.report)(
                    started.elapsed().div_duration_f32(time),
                    message!("stage-random", mazes),
                );
                match self
                    .try_batch(&self.random_batch(next.fetch_add(1, Ordering::Relaxed), squares))
                {
                    // Batches grow while they take a small part of the limit.
                    Ok((None, took)) if took < self.judge.time / 8 => {
                        squares = (squares * 2).min(LARGEST_BATCH)
                    }
                    Ok((None, took)) if took > self.judge.time / 3 => squares /= 2,
                    Ok((None, _)) => {}
                    other => {
                        if let Ok(mut end) = end.lock()
                            && matches!(*end, Ok(None))
                        {
                            *end = other.map(|(failed, _)| failed);
                        }
                    }
                }
            }
        };
        std::thread::scope(|scope| {
            (0..crate::parallel::cores()).for_each(|_| _ = scope.spawn(work))
        });
        end.into_inner().unwrap_or_else(|poisoned| poisoned.into_inner())
    }
}
