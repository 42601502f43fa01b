//! What follows a verdict: a small failing input and its cause, or an accepted program's weak spots.

use std::sync::Arc;
use std::time::Duration;

use super::probes::{ConfirmedCause, Probe, cause_of_a_loop, confirmed_cause};
use super::specimen::Specimen;
use super::suspects::{add_compile_error, add_suspects, starts_with_two_numbers};
use super::walks::{Followed, Recorder, trial_maze, walks_on};
use crate::format::judge_text;
use crate::language::{Message, excerpt, message};
use crate::marking::{Case, answer_text, difference, plain_counts};
use crate::maze::{Maze, Pos, Square};
use crate::sandbox::{Run, Task};
use crate::testing::{
    Failure, Flaw, Headline, Judge, Judged, JudgedRun, NamedMistake, OnProgress, Options, Setback,
    TestNote, TestReport, Tests, UncleanInput, Verdict, first_difference, how_it_ended,
    printed_lines, shrink,
};
use crate::toolchain::Submission;

const SHRINKING_TIME: Duration = Duration::from_secs(8);
/// A search that tries every route never gets through an empty room with this side.
const ROOM_SIDE: usize = 20;

/// A program whose verdict has been explained.
pub struct Explained {
    pub report: TestReport,
    /// It is `None` if the source does not compile.
    pub specimen: Option<Arc<Specimen>>,
    /// This is the logged run on the failing input.
    pub(super) followed: Option<Followed>,
    /// While the time limit is still to be confirmed, this is what the headline will then be.
    pub(super) unconfirmed: Option<Headline>,
}

impl Explained {
    /// Adds the suspect lines to the report, and perhaps a note. It is slow, so the verdict can
    /// be shown first. It fails only if `task` is cancelled.
    pub fn find_suspects(&mut self, task: &Task) -> Result<(), Message> {
        if let Some(specimen) = &self.specimen {
            add_suspects(&mut self.report, specimen, self.followed.as_ref(), task);
        }
        task.check()
    }

    /// Adds the walks on `maze` to a report that has no failing input.
    pub fn follow(&mut self, maze: &Maze, task: &Task) -> Result<(), Message> {
        if let Some(specimen) = self.specimen.as_ref().filter(|_| self.report.failure.is_none()) {
            self.report.walks = Some(specimen.outing(std::slice::from_ref(maze), task)?.walks);
        }
        Ok(())
    }
}

/// Returns the maze on which to show the walks of a program that fails on none.
pub fn maze_to_follow(tests: &Tests) -> Maze {
    match tests {
        Tests::Given(mazes) if let Some(last) = mazes.last() => last.clone(),
        _ => trial_maze(),
    }
}

pub fn explain(judged: Judged, options: &Options, task: &Task) -> Result<Explained, Message> {
    explain_with(judged, None, options, task, &|_, _| {})
}

/// `copy` is a logging copy that was built ahead of need.
pub(super) fn explain_with(
    judged: Judged,
    copy: Option<Recorder>,
    options: &Options,
    task: &Task,
    progress: OnProgress,
) -> Result<Explained, Message> {
    let Judged { mut report, submission, ran, .. } = judged;
    let Some((program, searched)) = ran else {
        add_compile_error(&mut report, &submission);
        return Ok(Explained { report, specimen: None, followed: None, unconfirmed: None });
    };
    let specimen = Arc::new(Specimen::new(submission, program, options, copy));
    let (judge, mut followed) = (specimen.judge(task), None);
    match searched.setback {
        None => {
            progress(1.0, message!("stage-weak-spots"));
            report.notes.extend(fragile_reading(judge, &options.first_steps())?);
        }
        Some(Setback::TooSlow(_)) => {}
        Some(Setback::Failed(mazes, trial)) => {
            progress(1.0, message!("stage-shrinking"));
            let mut explained;
            (explained, followed) =
                explain_failure(&specimen, task, mazes, *trial, searched.is_provisional)?;
            // A program that has passed a maze does read standard input, whatever its source says.
            if searched.passed == 0 {
                explained.notes.extend(files_opened(&specimen.submission, &explained));
            }
            let TestReport { recipe, notes, mazes_passed, sources, .. } = report;
            explained.notes.extend(notes);
            report = TestReport { recipe, mazes_passed, sources, ..explained };
        }
    }
    let unconfirmed = searched
        .is_provisional
        .then(|| std::mem::replace(&mut report.headline, Headline::GoesRound));
    Ok(Explained { report, specimen: Some(specimen), followed, unconfirmed })
}

/// Shrinks an endless loop with the logging copy, which stops itself long before any time limit.
fn shrunk_loop(
    specimen: &Specimen,
    task: &Task,
    mazes: &[Maze],
    trial: &JudgedRun,
    is_provisional: bool,
) -> Result<Option<(Vec<Maze>, JudgedRun)>, Message> {
    let (judge, most_mazes) = (specimen.judge(task), specimen.options.most_mazes);
    let Some(recorder) = specimen.recorder(task)? else { return Ok(None) };
    let goes_round =
        |input: &[Maze]| Ok::<_, Message>(recorder.log(input, judge)?.ends_in_a_loop());
    if !is_provisional && (!Recorder::has_room_for(mazes) || !goes_round(mazes)?) {
        return Ok(None);
    }
    let hangs = |input: &[Maze]| recorder.fills_its_log(input, judge);
    let Some(small) = shrink(mazes.into(), None, most_mazes, SHRINKING_TIME, hangs)?.pop() else {
        return Ok(None);
    };
    if is_provisional {
        // The program itself is still to get its whole limit, and gets it on these mazes.
        let run = Run { output: String::new(), errors: String::new(), ..trial.run };
        let expected = answer_text(&small);
        return Ok(Some((small, JudgedRun { verdict: trial.verdict, expected, run })));
    }
    // The whole limit has been waited out once, and the log shows why.
    let fresh = judge.impatient().trial(&small)?;
    let is_confirmed = fresh.verdict == trial.verdict && goes_round(&small)?;
    Ok(is_confirmed.then_some((small, fresh)))
}

/// Shrinks a failure, and confirms the result by a fresh run under the full limits.
fn shrunk(
    judge: Judge,
    mazes: Vec<Maze>,
    trial: &JudgedRun,
    most_mazes: usize,
) -> Result<Option<(Vec<Maze>, JudgedRun)>, Message> {
    let hurried = judge.hurried(trial);
    let hint = first_difference(&trial.expected, &trial.run.output);
    let steps = shrink(mazes, hint, most_mazes, SHRINKING_TIME, |input| {
        hurried.trial(input).map(|new| new.verdict == trial.verdict)
    })?;
    let mut index = steps.len() - 1;
    loop {
        // The whole limit has been waited out once for the first input.
        let has_hung = index == 0 && trial.verdict == Verdict::TimeLimit;
        let fresh = if has_hung { trial.clone() } else { judge.trial(&steps[index])? };
        if fresh.verdict == trial.verdict {
            return Ok(Some((steps[index].clone(), fresh)));
        } else if index == 0 {
            return Ok(None);
        }
        index /= 2;
    }
}

/// Gets the logging copy ready while the failure is shrunk.
fn shrunk_while_copying(
    specimen: &Specimen,
    task: &Task,
    mazes: &[Maze],
    trial: &JudgedRun,
    is_provisional: bool,
) -> Result<Option<(Vec<Maze>, JudgedRun)>, Message> {
    let (judge, has_hung) = (specimen.judge(task), trial.verdict == Verdict::TimeLimit);
    if has_hung {
        // Both threads need the copy then, and only one should build it.
        specimen.recorder(task)?;
    }
    std::thread::scope(|scope| {
        scope.spawn(|| specimen.recorder(task).ok()??.prepare(judge).ok());
        if has_hung && let Some(small) = shrunk_loop(specimen, task, mazes, trial, is_provisional)?
        {
            return Ok(Some(small));
        }
        shrunk(judge, mazes.into(), trial, specimen.options.most_mazes)
    })
}

fn explain_failure(
    specimen: &Specimen,
    task: &Task,
    mazes: Vec<Maze>,
    trial: JudgedRun,
    is_provisional: bool,
) -> Result<(TestReport, Option<Followed>), Message> {
    let (judge, Specimen { submission, options, .. }) = (specimen.judge(task), specimen);
    let shrunk = shrunk_while_copying(specimen, task, &mazes, &trial, is_provisional)?;
    let recorder = specimen.recorder(task)?;
    let is_repeatable = shrunk.is_some();
    let (mazes, trial) = shrunk.unwrap_or((mazes, trial));
    let is_wrong_answer = trial.verdict == Verdict::WrongAnswer;
    let wrong_line =
        first_difference(&trial.expected, &trial.run.output).filter(|_| is_wrong_answer);
    let culprit = wrong_line.unwrap_or(usize::MAX).min(mazes.len() - 1);
    let answers: Option<Vec<_>> = printed_lines(&trial.run.output).map(plain_counts).collect();
    let answers = answers.filter(|answers| answers.len() == mazes.len() && is_wrong_answer);
    let cases: Vec<_> = Case::all(&mazes).collect();
    let answered: Vec<_> = cases.iter().zip(answers.into_iter().flatten()).collect();
    let headline = match answered.get(culprit) {
        Some((case, given)) => {
            Headline::WrongCounts { maze: culprit + 1, detail: difference(case.right, *given) }
        }
        None => how_it_ended(judge, &trial),
    };
    let mut followed = specimen.follow(&mazes, task)?;
    followed.iter_mut().for_each(|followed| followed.keep_those_like(&trial));
    let logged = recorder.zip(followed.as_ref());
    let has_walked = followed.as_ref().is_some_and(|it| !it.walks.is_empty());
    let has_looped = followed.as_ref().is_some_and(Followed::has_looped);
    let probe = Probe::new(judge, &mazes, &trial, options.most_mazes);
    let ConfirmedCause { diagnosis, flaw, mut notes } = if !has_walked
        && logged.is_some_and(|(recorder, it)| starts_with_two_numbers(&it.log, &recorder.chart))
    {
        ConfirmedCause { flaw: Some(Flaw::CountLineUnread), ..ConfirmedCause::default() }
    } else if has_looped && mazes.len() == 1 {
        cause_of_a_loop(&probe)?
    } else if is_repeatable {
        confirmed_cause(&probe, submission, &answered, culprit)?
    } else {
        ConfirmedCause { notes: vec![TestNote::NotRepeatable], ..ConfirmedCause::default() }
    };
    let backtracks = recorder.is_some_and(|it| it.chart.backtracks());
    if backtracks && !has_looped && is_too_slow_for_a_room(judge)? {
        notes.push(TestNote::Backtracks);
    }
    let JudgedRun { verdict, expected, mut run } = trial;
    // What a program printed before it hung or crashed is still in its buffer, but not in its copy's.
    if let Some(Followed { log, .. }) =
        followed.as_ref().filter(|_| run.output.is_empty() && !is_wrong_answer)
    {
        run.output.clone_from(&log.output);
    }
    let walks =
        judge.program.language.and(mazes.last()).map(|maze| walks_on(maze, followed.as_ref()));
    let output = run.output.chars().take(2000 + 2 * expected.len()).collect();
    let is_confidential = options.tests.would_be_given_away_by(&mazes);
    let report = TestReport { is_confidential, ..TestReport::new(verdict, headline) };
    let failure = Some(Failure { mazes, expected, output, culprit, diagnosis });
    let mut report = TestReport { failure, flaw, notes, walks, messages: run.errors, ..report };
    let causes: Vec<_> = report.mistakes().into_iter().map(NamedMistake::cause).collect();
    if !causes.is_empty() {
        let symptom = Message::from(&report.headline);
        report.headline = Headline::Explained { cause: Message::list(causes), symptom };
    }
    Ok((report, followed))
}

fn is_too_slow_for_a_room(judge: Judge) -> Result<bool, Message> {
    let mut room = Maze::from_fn(ROOM_SIDE, ROOM_SIDE, |Pos { row, col }| {
        let is_border = [row, col].iter().any(|&at| at == 0 || at == ROOM_SIDE - 1);
        if is_border { Square::Wall } else { Square::Floor }
    });
    room.set(Pos::new(0, 1), Square::Start);
    room.set(Pos::new(ROOM_SIDE - 1, ROOM_SIDE - 2), Square::Exit);
    Ok(judge.impatient().trial(&[room])?.verdict == Verdict::TimeLimit)
}

/// Notes the files that the source names, if the program printed nothing and probing could not tell
/// why. Under `#ifndef ONLINE_JUDGE` they are harmless.
fn files_opened(submission: &Submission, report: &TestReport) -> Vec<TestNote> {
    if report.headline != Headline::NothingPrinted {
        return Vec::new();
    }
    let note = |name: &str| TestNote::NamesFile { file: excerpt(name, 60) };
    let notes = submission.ask(|code| {
        let opened = if code.has("ONLINE_JUDGE") { Vec::new() } else { code.files_opened() };
        opened.into_iter().take(3).map(note).collect()
    });
    notes.unwrap_or_default()
}

/// Notes whether a program that is right on clean input fails on CRLF or on trailing blanks.
fn fragile_reading(judge: Judge, mazes: &[Maze]) -> Result<Option<TestNote>, Message> {
    let passes_with = |line_end| {
        let input = judge_text(mazes).replace('\n', line_end);
        Ok::<_, Message>(judge.trial_of(&input, answer_text(mazes))?.verdict == Verdict::Accepted)
    };
    // Most programs take both at once, and then one run is enough.
    if passes_with(" \r\n")? || !passes_with("\n")? {
        return Ok(None);
    }
    let mut failures = Vec::new();
    let forms = [("\r\n", UncleanInput::WindowsLineEnds), (" \n", UncleanInput::TrailingBlanks)];
    for (line_end, name) in forms {
        if !passes_with(line_end)? {
            failures.push(name);
        }
    }
    Ok((!failures.is_empty()).then_some(TestNote::FragileReading { forms: failures }))
}
