//! Finding the lines that a failure points at. Where there is no evidence, nothing is said.

mod messages;
mod sanitizer;

use super::debuggee::Debuggee;
use super::mending::mended_lines;
use crate::language::{excerpt, message};
use crate::sandbox::Task;
use crate::syntax::{Code, SourceFile, SourceLanguage};
use crate::testing::{
    EvidenceKind, Flaw, Judge, Options, Quote, Suspect, TestNote, TestReport, Verdict,
};
use crate::toolchain::{BuiltProgram, Submission};

const MOST_SUSPECTS: usize = 6;

/// Trouble in this search must not cost a verdict that is already known, so it only ends the search.
pub fn add_suspects(
    report: &mut TestReport,
    submission: &Submission,
    program: Option<&BuiltProgram>,
    options: &Options,
    task: &Task,
) {
    let Submission::Source(source) = submission else { return };
    let (language, sources) = (source.language, &report.sources[..]);
    let Some(program) = program else {
        report.suspects.extend(messages::first_error(&report.messages, sources, language));
        return;
    };
    let judge = Judge::new(program, options, task);
    let debuggee = Debuggee { submission, language, sources, report, options, judge };

    task.report(0.0, message!("stage-suspects"));
    let sanitized = sanitizer::reports(&debuggee);
    let has_no_sanitizers = matches!(sanitized, Ok(None));
    let sanitized = sanitized.ok().flatten().unwrap_or_default();
    let mut suspects = Vec::new();
    if report.flaw == Some(Flaw::OpensAFile) {
        suspects.extend(sources.iter().flat_map(|source| openings(source, language)));
    }
    suspects.extend(sanitized.iter().filter_map(|found| found.suspect.clone()));
    if report.verdict != Verdict::Accepted {
        suspects.extend(messages::own_frames(&report.messages, sources, language));
        suspects.extend(messages::warnings(&program.warnings, sources));
    }
    if let Some(failure) = report.failure.as_ref().filter(|_| !options.hint_time.is_zero()) {
        task.report_time(options.hint_time, message!("stage-edits"));
        let mended = mended_lines(&debuggee, &failure.mazes, &suspects);
        suspects.splice(0..0, mended);
    }

    report.suspects = each_line_once_first(suspects);
    if has_no_sanitizers && report.verdict != Verdict::Accepted {
        report.notes.push(TestNote::NoSanitizers);
    }
    if matches!(report.verdict, Verdict::Accepted | Verdict::RuntimeError) {
        let finding = sanitized.first().map(|found| excerpt(&found.finding, 160));
        report.notes.extend(finding.map(|finding| TestNote::Sanitizer { finding }));
    }
}

fn openings(source: &SourceFile, language: SourceLanguage) -> Vec<Suspect> {
    let code = Code::new(&source.text, language);
    let mut suspects = Vec::new();
    for (call, name) in code.openings() {
        let message = message!("suspect-opens-a-file", file = excerpt(name, 60));
        let quote = Quote::at(source, call.bytes.start);
        suspects.push(Suspect::new(quote, EvidenceKind::Warning, message));
    }
    suspects
}

/// A line is listed again, at the end, only for evidence of another kind.
fn each_line_once_first(suspects: Vec<Suspect>) -> Vec<Suspect> {
    let (mut firsts, mut repeats) = (Vec::<Suspect>::new(), Vec::<Suspect>::new());
    for suspect in suspects {
        let has_its_line = |other: &&Suspect| other.quote.has_line_of(&suspect.quote);
        let earlier: Vec<_> =
            firsts.iter().chain(&repeats).filter(has_its_line).map(|it| it.evidence).collect();
        if earlier.is_empty() {
            firsts.push(suspect);
        } else if !earlier.contains(&suspect.evidence) {
            repeats.push(suspect);
        }
    }
    firsts.into_iter().chain(repeats).take(MOST_SUSPECTS).collect()
}
