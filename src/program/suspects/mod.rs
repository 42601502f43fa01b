//! Finding the lines that a failure points at. Where there is no evidence, nothing is said.

mod arrays;
mod case;
mod compiler;
mod edits;
mod mending;
mod sanitizer;
mod trace;

use case::Case;

use super::flaw::Flaw;
use super::judge::Judge;
use super::{Evidence, Findings, Options, Quote, Remark, Suspect, Verdict};
use crate::language::{excerpt, message};
use crate::runner::{Code, Original, Program, SourceFile, SourceLanguage, Submission, Task};

const MOST_SUSPECTS: usize = 6;

/// Trouble in this search must not cost a verdict that is already known, so it only ends the search.
pub fn add_to(
    findings: &mut Findings,
    submission: &Submission,
    program: Option<&Program>,
    options: &Options,
    task: &Task,
) {
    let Submission::Source(source) = submission else { return };
    let (language, sources) = (source.language, &findings.sources[..]);
    let Some(program) = program else {
        findings.suspects.extend(compiler::first_error(&findings.messages, sources, language));
        return;
    };
    let original = Original { submission, program, sources, language };
    let case = Case { original, findings, options, judge: Judge::new(program, options, task) };

    task.report(0.0, message!("stage-suspects"));
    let reports = sanitizer::reports(&case).unwrap_or_default();
    let mut suspects = Vec::new();
    if findings.flaw == Some(Flaw::OpensAFile) {
        suspects.extend(sources.iter().flat_map(|source| openings(source, language)));
    }
    suspects.extend(reports.iter().filter_map(|report| report.suspect.clone()));
    if findings.verdict != Verdict::Accepted {
        suspects.extend(trace::own_frames(&findings.messages, sources, language));
        suspects.extend(compiler::warnings(&program.warnings, sources));
    }
    if let Some(failure) = findings.failure.as_ref().filter(|_| !options.hint_time.is_zero()) {
        task.report_time(options.hint_time, message!("stage-edits"));
        let mended = mending::mended_lines(&case, &failure.mazes, &suspects);
        suspects.splice(0..0, mended);
    }

    findings.suspects = each_line_once_first(suspects);
    if matches!(findings.verdict, Verdict::Accepted | Verdict::RuntimeError) {
        let note = |report: &sanitizer::Report| Remark::Sanitizer {
            finding: excerpt(&report.finding, 160),
        };
        findings.notes.extend(reports.first().map(note));
    }
}

fn openings(source: &SourceFile, language: SourceLanguage) -> Vec<Suspect> {
    let code = Code::new(&source.text, language);
    let mut suspects = Vec::new();
    for (call, name) in code.openings() {
        let message = message!("suspect-opens-a-file", file = excerpt(name, 60));
        suspects.push(Suspect::new(
            Quote::at(source, call.bytes.start),
            Evidence::Warning,
            message,
        ));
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
