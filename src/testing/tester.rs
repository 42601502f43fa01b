//! Building programs and running them: a student's in search of a failure, or a teacher's on a package.

use std::path::Path;
use std::time::Duration;

use super::judge::{Judge, how_it_ended, run_limits};
use super::marks::{Marks, earned};
use super::options::Options;
use super::report::{Headline, TestNote, TestReport, Verdict};
use super::search::{LoopTest, OnProgress, SearchResult, Setback, search};
use crate::disk::folder::{self, Names};
use crate::language::{Message, excerpt, message};
use crate::package::Problem;
use crate::sandbox::{Ending, Task};
use crate::toolchain::{
    BuildMode, Built, BuiltProgram, Complaint, Doubted, Submission, build, prove, prove_once,
    windows_headers,
};

/// This is more than a student has drafts, and few enough not to hold up a class.
pub const MOST_TRIED: usize = 6;

/// A program with its verdict.
pub struct Judged {
    /// This is its index among the programs that were handed in.
    pub chosen: usize,
    pub report: TestReport,
    pub submission: Submission,
    /// It is `None` if the source does not compile.
    pub ran: Option<(BuiltProgram, SearchResult)>,
}

impl Judged {
    /// Scores the program. One that passed its tests is accepted no longer if there is a count that
    /// it computes for no other mazes, since it may only know their answers.
    pub fn marks(&mut self, options: &Options, task: &Task) -> Result<Marks, Message> {
        let Some((program, searched)) = &self.ran else { return Ok(Marks::NONE) };
        let judge = Judge::new(program, options, task);
        let marks = earned(judge, &self.submission, options, searched)?;
        if searched.setback.is_some() {
            return Ok(marks);
        }
        if !marks.right.contains(&0) {
            return Ok(Marks::of([marks.out_of; 3], marks.out_of));
        }
        (self.report.verdict, self.report.headline) =
            (Verdict::WrongAnswer, Headline::OnlyKnownMazes);
        Ok(marks)
    }

    /// A compiled program that runs needs its compiler no more, but Java and Python are needed for
    /// each run.
    fn may_be_toolchain_s_doing(&self) -> bool {
        let Some((program, searched)) = &self.ran else { return true };
        let Some(Setback::Failed(_, trial)) = &searched.setback else { return false };
        let has_answered = searched.passed > 0 || !trial.run.output.is_empty();
        if program.language.is_some_and(|language| language.is_compiled()) {
            !has_answered && trial.verdict != Verdict::TimeLimit
        } else {
            !has_answered || trial.verdict != Verdict::WrongAnswer
        }
    }
}

/// The first of `programs` that is accepted counts, or else the one that gets furthest. An error
/// means that they could not be judged.
pub fn judge_programs(
    programs: &[Submission],
    names: Names,
    options: &Options,
    loop_test: Option<LoopTest>,
    task: &Task,
    progress: OnProgress,
) -> Result<Judged, Message> {
    let (mut verdicts, mut trouble, mut best) = (Vec::new(), None, None::<Judged>);
    let merit = |it: &Judged| (it.report.verdict == Verdict::Accepted, it.report.mazes_passed);
    for (index, program) in programs.iter().take(MOST_TRIED).enumerate() {
        let judged = test(program, options, programs.len() > 1, loop_test, task, progress);
        task.check()?;
        verdicts.push(judged.as_ref().map_or(Verdict::NotGraded, |it| it.report.verdict));
        match judged {
            Ok(judged) if best.as_ref().is_none_or(|best| merit(&judged) > merit(best)) => {
                best = Some(Judged { chosen: index, ..judged });
            }
            // It may be the real work, so another's failure must not be the mark.
            Err(error) if index == 0 || program.reads_input() => _ = trouble.get_or_insert(error),
            _ => {}
        }
        if verdicts[index] == Verdict::Accepted {
            trouble = None;
            break;
        }
    }
    if let Some(error) = trouble {
        return Err(error);
    }
    let mut best = best.ok_or(message!("summary-no-file"))?;
    let (chosen, notes) = (best.chosen, &mut best.report.notes);
    let paths: Vec<&Path> = programs.iter().filter_map(Submission::path).collect();
    if paths.len() > 1 {
        let top = folder::holding(&paths);
        let name = |index: usize| names.read(paths[index].strip_prefix(&top).unwrap_or(&top));
        notes.push(TestNote::ChosenProgram { programs: paths.len(), file: name(chosen) });
        for (index, verdict) in verdicts.into_iter().enumerate().filter(|it| it.0 != chosen) {
            notes.push(TestNote::AlsoTried { file: name(index), verdict });
        }
    }
    Ok(best)
}

fn test(
    submission: &Submission,
    options: &Options,
    has_rivals: bool,
    loop_test: Option<LoopTest>,
    task: &Task,
    progress: OnProgress,
) -> Result<Judged, Message> {
    progress(0.0, message!("stage-building"));
    let built = build(submission, BuildMode::Optimised, task)?;
    let is_source_at_fault = matches!(built, Built::Refused(Complaint::Mistake(_)));
    let (mut report, ran) = match built {
        Built::Refused(complaint) => (compile_error(complaint), None),
        Built::Program(program) => {
            let plain = unoptimised_if_needed(&program, submission, options, task)?;
            let note = plain.is_some().then_some(TestNote::MissingReturn);
            let program = plain.unwrap_or(program);
            let judge = Judge::new(&program, options, task);
            let searched = search(judge, options, has_rivals, loop_test, progress)?;
            let mut report = describe(judge, options, &searched)?;
            report.notes.splice(0..0, note);
            report.notes.extend(only_on_windows(submission));
            (report, Some((program, searched)))
        }
    };
    report.sources = submission.listing();
    let judged = Judged { chosen: 0, report, submission: submission.clone(), ran };
    if let Submission::Source(source) = submission {
        let limits = run_limits(options.time_for(Some(source.language)), options.memory_limit, "");
        if !is_source_at_fault && judged.may_be_toolchain_s_doing() {
            // Even one that worked before may have broken since.
            let doubted = if judged.ran.is_some() { Doubted::Running } else { Doubted::Building };
            prove(source.language, doubted, limits, task)?;
        } else if judged.report.mazes_passed == 0 {
            prove_once(source.language, limits, task)?;
        }
    }
    Ok(judged)
}

/// A function that ends without its value may work only unoptimised, as it did on old judges.
fn unoptimised_if_needed(
    program: &BuiltProgram,
    submission: &Submission,
    options: &Options,
    task: &Task,
) -> Result<Option<BuiltProgram>, Message> {
    let (mazes, judge) = (options.first_steps(), Judge::new(program, options, task));
    if !program.misses_a_return() || judge.impatient().passes(&mazes)? {
        return Ok(None);
    }
    let Built::Program(plain) = build(submission, BuildMode::Unoptimised, task)? else {
        return Ok(None);
    };
    let plain_judge = Judge { program: &plain, ..judge };
    // Optimised, such a program often loops for ever. The whole limit is waited out only if both are slow.
    let is_needed = match plain_judge.impatient().trial(&mazes)?.verdict {
        Verdict::Accepted => true,
        Verdict::TimeLimit => plain_judge.passes(&mazes)? && !judge.passes(&mazes)?,
        _ => false,
    };
    Ok(is_needed.then_some(plain))
}

/// Returns what can be said without running the program again.
fn describe(
    judge: Judge,
    options: &Options,
    searched: &SearchResult,
) -> Result<TestReport, Message> {
    let (mazes, seconds) = (searched.passed, judge.time.as_secs_f32().to_string());
    let report = match &searched.setback {
        None => TestReport {
            notes: Vec::from_iter(searched.slow_on.map(|mazes| TestNote::Slow { mazes, seconds })),
            ..TestReport::new(Verdict::Accepted, Headline::Passed { mazes })
        },
        Some(Setback::TooSlow(time)) => {
            let seconds = time.as_secs();
            TestReport::new(Verdict::TimeLimit, Headline::TooSlow { mazes, seconds })
        }
        Some(Setback::Failed(input, trial)) => {
            let has_not_started = matches!(trial.run.ending, Ending::Exited(126 | 127));
            if judge.program.is_command() && mazes == 0 && has_not_started {
                return Err(message!("run-bad-command", errors = excerpt(&trial.run.errors, 300)));
            }
            let is_confidential = options.tests.would_be_given_away_by(input);
            TestReport {
                is_confidential,
                ..TestReport::new(trial.verdict, how_it_ended(judge, trial))
            }
        }
    };
    Ok(TestReport { recipe: Some(judge.program.recipe.clone()), mazes_passed: mazes, ..report })
}

fn compile_error(complaint: Complaint) -> TestReport {
    let refused = |headline| TestReport::new(Verdict::CompileError, headline);
    match complaint {
        Complaint::NoMainClass => refused(Headline::NoMainClass),
        Complaint::TooCostly => refused(Headline::BuildTooCostly),
        Complaint::Compiler(messages) | Complaint::Mistake(messages) => {
            let is_error = |line: &&str| line.contains("error") || line.contains("Error");
            let headline = match messages.lines().find(is_error) {
                _ if lacks_main(&messages) => Headline::NoMainFunction,
                Some(line) => Headline::CompileError { error: excerpt(line, 160) },
                None => Headline::DoesNotCompile,
            };
            TestReport { messages, ..refused(headline) }
        }
    }
}

/// Each linker has its own words for it, and MinGW's asks for `WinMain`.
fn lacks_main(messages: &str) -> bool {
    const SIGNS: [&str; 5] =
        ["to `main'", "to `WinMain", "symbol: main", "\"_main\", referenced", "LNK1561"];
    SIGNS.iter().any(|sign| messages.contains(sign))
}

pub enum Rehearsal {
    DoesNotCompile(Headline),
    /// It holds a verdict for each test.
    Ran(Vec<Verdict>),
}

/// An error means that it could not be judged. `progress` is told the share of the tests that are done.
pub fn rehearse(
    submission: &Submission,
    problem: &Problem,
    task: &Task,
    progress: impl Fn(f32),
) -> Result<Rehearsal, Message> {
    let time = Duration::from_secs(problem.seconds as u64);
    let memory = (Problem::MEGABYTES as u64) << 20;
    if let Submission::Source(source) = submission {
        prove_once(source.language, run_limits(time, memory, ""), task)?;
    }
    let program = match build(submission, BuildMode::Optimised, task)? {
        Built::Program(program) => program,
        Built::Refused(complaint) => {
            return Ok(Rehearsal::DoesNotCompile(compile_error(complaint).headline));
        }
    };
    let judge = Judge { program: &program, time, memory, task };
    let mut verdicts = Vec::new();
    for test in &problem.tests {
        progress(verdicts.len() as f32 / problem.tests.len() as f32);
        verdicts.push(judge.trial_of(&test.input(), test.answers())?.verdict);
    }
    Ok(Rehearsal::Ran(verdicts))
}

fn only_on_windows(submission: &Submission) -> Option<TestNote> {
    let headers = submission.ask(windows_headers)?;
    (!headers.is_empty()).then_some(TestNote::OnlyOnWindows { headers })
}
