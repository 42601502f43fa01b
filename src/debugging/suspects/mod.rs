//! Finding the lines that a failure points at. Where there is no evidence, nothing is said.

mod idioms;
mod inquiry;
mod printing;
mod searching;
mod walking;

pub use idioms::starts_with_two_numbers;
use inquiry::Inquiry;

use super::debuggee::Debuggee;
use super::mending::mended_lines;
use super::ranking::{Clue, Finding, rank};
use super::specimen::Specimen;
use super::walks::Followed;
use super::{messages, sanitizer};
use crate::language::{excerpt, message};
use crate::sandbox::Task;
use crate::syntax::{Code, SourceFile};
use crate::testing::{EvidenceKind, Flaw, Quote, Suspect, TestNote, TestReport, Verdict, WalkEnd};
use crate::toolchain::Submission;

/// Adds the line at which the compiler stops.
pub fn add_compile_error(report: &mut TestReport, submission: &Submission) {
    if let Submission::Source(source) = submission {
        report.suspects.extend(messages::first_error(
            &report.messages,
            &report.sources,
            source.language,
        ));
    }
}

/// Trouble in this search must not cost a verdict that is already known, so it only ends the search.
pub fn add_suspects(
    report: &mut TestReport,
    specimen: &Specimen,
    followed: Option<&Followed>,
    task: &Task,
) {
    let Submission::Source(source) = &specimen.submission else { return };
    let (language, sources, options) = (source.language, &report.sources[..], &specimen.options);
    let (submission, judge) = (&specimen.submission, specimen.judge(task));
    let debuggee = Debuggee { submission, language, sources, report, options, judge };

    task.report(0.0, message!("stage-suspects"));
    let mut clues = Vec::new();
    if report.verdict != Verdict::Accepted {
        clues.extend(Clue::all(
            Finding::OpensAFile,
            sources.iter().flat_map(|it| openings(it, &debuggee, followed)),
        ));
        clues.extend(messages::own_frames(&report.messages, sources, language));
        clues.extend(messages::warnings(&judge.program.warnings, sources));
    }
    if let Some((recorder, followed)) = specimen.built_recorder().zip(followed) {
        let inquiry = Inquiry { report, sources, language, recorder, followed };
        clues.extend(
            [walking::clues, printing::clues, idioms::clues].iter().flat_map(|find| find(inquiry)),
        );
    }
    let sanitized = if needs_sanitizers(report, &clues) {
        sanitizer::reports(&debuggee)
    } else {
        Ok(Some(Vec::new()))
    };
    let has_no_sanitizers = matches!(sanitized, Ok(None));
    let sanitized = sanitized.ok().flatten().unwrap_or_default();
    clues.extend(Clue::all(
        Finding::Overrun,
        sanitized.iter().filter_map(|found| found.suspect.clone()),
    ));
    if let Some(failure) = report.failure.as_ref().filter(|_| !options.hint_time.is_zero()) {
        task.report_time(options.hint_time, message!("stage-edits"));
        let mended = mended_lines(&debuggee, &failure.mazes, &clues);
        clues.extend(mended);
    }

    report.suspects = rank(clues);
    if has_no_sanitizers && report.verdict != Verdict::Accepted {
        report.notes.push(TestNote::NoSanitizers);
    }
    if matches!(report.verdict, Verdict::Accepted | Verdict::RuntimeError) {
        let finding = sanitized.first().map(|found| excerpt(&found.finding, 160));
        report.notes.extend(finding.map(|finding| TestNote::Sanitizer { finding }));
    }
}

/// A build with sanitizers is slow, and needless where the log has shown what went wrong.
fn needs_sanitizers(report: &TestReport, clues: &[Clue]) -> bool {
    let walks = report.walks.iter().flat_map(|it| &it.walks);
    let has_looped = walks
        .clone()
        .any(|walk| walk.ends == WalkEnd::Loop && walk.steps.len() > 2 && walk.strays.is_empty());
    let is_explained = has_looped
        || clues.iter().any(|clue| clue.finding.is_enough())
        || report.failure.iter().any(|it| it.diagnosis.explains() && report.flaw.is_none());
    let has_overrun = clues.iter().any(|clue| clue.finding == Finding::Overrun);
    matches!(report.verdict, Verdict::Accepted | Verdict::RuntimeError)
        || has_overrun
        || !is_explained
}

/// Returns the calls that open a file. One under `#ifndef ONLINE_JUDGE` is harmless, and never runs.
fn openings(source: &SourceFile, debuggee: &Debuggee, followed: Option<&Followed>) -> Vec<Suspect> {
    let code = Code::new(&source.text, debuggee.language);
    let is_confirmed = debuggee.report.flaw == Some(Flaw::OpensAFile);
    let has_read_nothing =
        debuggee.report.mazes_passed == 0 && followed.is_none_or(|it| it.walks.is_empty());
    if !is_confirmed && (code.has("ONLINE_JUDGE") || code.has("# ifdef") || !has_read_nothing) {
        return Vec::new();
    }
    let mut suspects = Vec::new();
    for (call, name) in code.openings() {
        let message = message!("suspect-opens-a-file", file = excerpt(name, 60));
        suspects.push(Suspect::new(
            Quote::at(source, call.bytes.start),
            EvidenceKind::Warning,
            message,
        ));
    }
    suspects
}
