//! Running a C or C++ program under sanitizers and library assertions, and reading their reports.

use std::time::Duration;

use super::debuggee::Debuggee;
use super::messages::declaration_used_at;
use crate::format::judge_text;
use crate::language::{Message, excerpt, message};
use crate::marking::{answer_text, squares_in, suite};
use crate::maze::Maze;
use crate::sandbox::{Ending, Run, RunLimits};
use crate::syntax::{Mention, SourceFile};
use crate::testing::{EvidenceKind, Judge, Quote, Suspect, Verdict, run_limits};
use crate::toolchain::{BuildMode, Built, build};

const ADDRESS_REPORT: &str = "ERROR: AddressSanitizer: ";
const BEHAVIOUR_REPORT: &str = "runtime error: ";
const MOST_REPORTS: usize = 3;
/// Sanitized code is this much slower, at most.
const SLOWDOWN: u32 = 5;
/// An input of this many squares takes no time, however slow the code is.
const SMALL_INPUT: usize = 200;

type Reports = Vec<SanitizerReport>;

pub struct SanitizerReport {
    /// The finding is in the sanitizer's own words.
    pub finding: String,
    /// It is `None` if the report names no line of the student's.
    pub suspect: Option<Suspect>,
}

/// Runs a sanitized build on the failing input, or on the suite if the program is accepted. Returns
/// `None` where the compiler has no sanitizers.
pub fn reports(debuggee: &Debuggee) -> Result<Option<Reports>, Message> {
    let report = debuggee.report;
    let has_input = report.failure.is_some() || report.verdict == Verdict::Accepted;
    if !debuggee.language.is_native() || !has_input {
        return Ok(Some(Vec::new()));
    }
    let mode = BuildMode::Sanitized(debuggee.judge.program.dialect);
    let built = build(debuggee.submission, mode, debuggee.judge.task)?;
    let Built::Program(program) = built else { return Ok(None) };
    let judge = Judge { program: &program, ..debuggee.judge };
    let mut reports = match &report.failure {
        Some(failure) => on_failure(debuggee, judge, &failure.mazes)?,
        None => on_suite(debuggee, judge)?,
    };
    reports.truncate(MOST_REPORTS);
    Ok(Some(reports))
}

/// Returns the lines that a sanitized copy with `texts` reports on `mazes`. There are none where
/// the compiler has no sanitizers.
pub fn lines_reported(
    debuggee: &Debuggee,
    texts: Vec<String>,
    mazes: &[Maze],
) -> Result<Vec<Quote>, Message> {
    let mode = BuildMode::Sanitized(debuggee.judge.program.dialect);
    let Built::Program(program) = debuggee.build_copy(texts, mode)? else { return Ok(Vec::new()) };
    let judge = Judge { program: &program, ..debuggee.judge };
    let reports = read(&run(judge, mazes, judge.time)?.errors, debuggee);
    Ok(reports.into_iter().filter_map(|report| Some(report.suspect?.quote)).collect())
}

fn on_failure(debuggee: &Debuggee, judge: Judge, mazes: &[Maze]) -> Result<Reports, Message> {
    // An endless loop would use up whatever time it got.
    let is_small = squares_in(mazes) <= SMALL_INPUT;
    let time = match debuggee.report.verdict {
        Verdict::TimeLimit => judge.impatient().time * if is_small { 2 } else { SLOWDOWN },
        _ if is_small => judge.time,
        _ => judge.time * SLOWDOWN,
    };
    let mut reports = read(&run(judge, mazes, time)?.errors, debuggee);
    // What is reported for mazes that the program gets right is likely to be harmless.
    if reports.len() > 1 && debuggee.report.mazes_passed > 0 {
        let harmless = read(&run(judge, &suite::SUITE[0].grids(), time)?.errors, debuggee);
        reports.sort_by_key(|report| harmless.iter().any(|other| report.has_line_of(other)));
    }
    Ok(reports)
}

fn on_suite(debuggee: &Debuggee, judge: Judge) -> Result<Reports, Message> {
    let suite: Vec<_> = suite::grids().cloned().collect();
    let mut time_left = judge.time * SLOWDOWN;
    for mazes in suite.chunks(debuggee.options.most_mazes) {
        let run = run(judge, mazes, time_left)?;
        time_left = time_left.saturating_sub(run.time + run.idle);
        let reports = read(&run.errors, debuggee);
        if !reports.is_empty() || run.ending != Ending::Exited(0) {
            return Ok(reports);
        }
    }
    Ok(Vec::new())
}

fn run(judge: Judge, mazes: &[Maze], time: Duration) -> Result<Run, Message> {
    let usual = run_limits(time, judge.memory * 4, &answer_text(mazes));
    judge.program.run(&judge_text(mazes), RunLimits { reserves_freely: true, ..usual }, judge.task)
}

impl SanitizerReport {
    fn has_line_of(&self, other: &Self) -> bool {
        matches!((&self.suspect, &other.suspect), (Some(a), Some(b)) if a.quote.has_line_of(&b.quote))
    }
}

/// Returns one report for each line, in the order in which they came.
fn read(errors: &str, debuggee: &Debuggee) -> Reports {
    let lines: Vec<_> = errors.lines().collect();
    let has_failed_assertion = errors.contains("Assertion '");
    let starts_a_report =
        |line: &str| line.contains(ADDRESS_REPORT) || line.contains(BEHAVIOUR_REPORT);
    let mut reports = Reports::new();
    for block in lines.chunk_by(|_, next| !starts_a_report(next)) {
        let (finding, suspect) = if let Some((_, rest)) = block[0].split_once(ADDRESS_REPORT) {
            let kind = rest.split(' ').next().unwrap_or(rest);
            (kind, bad_address(kind, kind == "ABRT" && has_failed_assertion, block, debuggee))
        } else if let Some((_, what)) = block[0].split_once(BEHAVIOUR_REPORT) {
            (block[0], undefined_behaviour(what, block[0], debuggee))
        } else {
            continue;
        };
        let report = SanitizerReport { finding: finding.into(), suspect };
        if !reports.iter().any(|other| other.has_line_of(&report)) {
            reports.push(report);
        }
    }
    reports.sort_by_key(|report| report.suspect.is_none());
    reports
}

fn undefined_behaviour(what: &str, line: &str, debuggee: &Debuggee) -> Option<Suspect> {
    let Debuggee { sources, language, .. } = *debuggee;
    let place = Mention::find(line, sources)?;
    let suspect = |message| {
        Some(Suspect::new(Quote::mentioned(place, sources)?, EvidenceKind::Sanitizer, message))
    };
    match what.split(' ').collect::<Vec<_>>()[..] {
        ["index", index, "out", "of", "bounds", ..] => Some(Suspect {
            declaration: declaration_used_at(place, sources, language),
            ..suspect(message!("sanitizer-index", index = excerpt(index, 24)))?
        }),
        ["signed", "integer", "overflow:", ..] => suspect(message!("sanitizer-too-large")),
        _ => suspect(message!("sanitizer-other", finding = excerpt(what, 120))),
    }
}

fn bad_address(
    kind: &str,
    is_in_container: bool,
    block: &[&str],
    debuggee: &Debuggee,
) -> Option<Suspect> {
    let Debuggee { sources, language, .. } = *debuggee;
    let is_frame = |line: &&&str| line.trim_start().starts_with('#');
    let stack = block.iter().skip_while(|line| !is_frame(line)).take_while(is_frame);
    let frames: Vec<_> = stack.filter_map(|line| Mention::find(line, sources)).collect();
    let mut place = *frames.first()?;
    let used = |place| declaration_used_at(place, sources, language);
    let (message, declaration) = if kind == "stack-overflow" {
        // The innermost frame is only where the room ran out.
        let repeats = |frame: &&Mention| frames.iter().filter(|other| other == frame).count();
        place = *frames.iter().max_by_key(repeats)?;
        (message!("sanitizer-too-deep"), None)
    } else if kind.contains("-buffer-") {
        let declaration = declaration_reported(block, place, sources).or(used(place));
        (message!("sanitizer-outside-array"), declaration)
    } else if is_in_container {
        (message!("sanitizer-no-such-element"), used(place))
    } else if kind == "SEGV" {
        (message!("sanitizer-wild-address"), None)
    } else {
        (message!("sanitizer-other", finding = excerpt(kind, 60)), None)
    };
    let quote = Quote::mentioned(place, sources)?;
    Some(Suspect { declaration, ..Suspect::new(quote, EvidenceKind::Sanitizer, message) })
}

/// Returns the variable that the access ran off the end of. One that it stopped short of may be a stranger.
fn declaration_reported<'a>(
    block: &[&'a str],
    place: Mention<'a>,
    sources: &[SourceFile],
) -> Option<Quote> {
    let declared = |line: &&'a str| {
        if line.contains(" 0 bytes ")
            && (line.contains("right of global") || line.contains("after global"))
        {
            return Mention::find(line, sources);
        }
        let number = line.split_once("(line ")?.1.split_once(") <==")?.0;
        let is_in_main_file = sources.len() == 1 && line.contains("overflows");
        is_in_main_file.then_some(Mention { line: number.parse().ok()?, column: None, ..place })
    };
    Quote::mentioned(block.iter().find_map(declared)?, sources)
}
