//! One program's report, as text and as JSON.

use serde_json::{Value, json};

use super::json;
use crate::format::judge_text;
use crate::language::{Message, excerpt, message, printable};
use crate::testing::{Quote, Suspect, TestNote, TestReport};

const LONGEST_FILE_NAME: usize = 255;

/// Returns the whole report but for the suspects.
pub fn verdict_lines(report: &TestReport) -> Vec<Message> {
    let block = |title: Message, text: &str| {
        [message!("cli-heading", title), text.trim_end().into(), "".into()]
    };
    let mut lines = vec![Message::about(report.verdict.id(), &report.headline)];
    lines.extend(report.explanation());
    if let Some(failure) = &report.failure {
        lines.push("".into());
        lines.extend(block(message!("heading-input"), &judge_text(&failure.mazes)));
        lines.extend(block(message!("heading-expected"), &failure.expected));
        lines.extend(block(message!("heading-output"), &printable(&failure.output, 20)));
    }
    if !report.messages.trim().is_empty() {
        lines.extend(block(message!("heading-messages"), &printable(&report.messages, 30)));
    }
    lines.extend(report.recipe.iter().map(|recipe| message!("findings-build", recipe)));
    lines.extend(report.notes.iter().map(note_line));
    lines
}

pub fn note_line(note: &TestNote) -> Message {
    message!("findings-note", note)
}

pub fn suspect_lines(suspects: &[Suspect], shows_fix: bool) -> Vec<Message> {
    if suspects.is_empty() {
        return Vec::new();
    }
    let indented = |line: Message| message!("cli-indented", line);
    let mut lines = vec!["".into(), message!("cli-heading", title = message!("heading-suspects"))];
    for suspect in suspects {
        lines.push(quoted(&suspect.quote));
        lines.push(indented(Message::about(suspect.evidence, &suspect.message)));
        if let Some(declaration) = &suspect.declaration {
            lines.push(indented(message!("cli-declared", quote = quoted(declaration))));
        }
        if shows_fix && let Some(edit) = &suspect.edit {
            lines.push(indented(match edit.as_str() {
                "" => message!("fix-remove"),
                edit => message!("cli-fix", edit = printable(edit, 1)),
            }));
        }
    }
    if !shows_fix && suspects.iter().any(|suspect| suspect.edit.is_some()) {
        lines.push(message!("cli-fix-on-request"));
    }
    lines
}

/// A place is written as compilers write it, so that an editor's terminal makes it a link.
fn quoted(Quote { file, line, text, .. }: &Quote) -> Message {
    format!("{}:{line}: {text}", excerpt(file, LONGEST_FILE_NAME)).into()
}

pub fn to_json(report: &TestReport, seed: u64, shows_fix: bool) -> Value {
    let failure = report.failure.as_ref();
    let suspects = report.suspects.iter().map(|suspect| suspect_json(suspect, shows_fix));
    json!({
        "verdict": report.verdict.id(),
        "summary": json::english(&report.headline),
        "input": failure.map(|failure| judge_text(&failure.mazes)),
        "expected": failure.map(|failure| &failure.expected),
        "output": failure.map(|failure| &failure.output),
        "diagnosis": report.diagnosis(),
        "notes": report.notes.iter().map(json::english).collect::<Vec<_>>(),
        "messages": report.messages,
        "build": report.recipe.as_ref().map(json::english).unwrap_or_default(),
        "mazes_passed": report.mazes_passed,
        "seed": seed,
        "suspects": suspects.collect::<Vec<_>>(),
    })
}

fn suspect_json(suspect: &Suspect, shows_fix: bool) -> Value {
    let place = |quote: &Quote| json!({"file": quote.file, "line": quote.line, "text": quote.text});
    let mut fields = place(&suspect.quote);
    fields["evidence"] = suspect.evidence.id().into();
    fields["message"] = json::english(&suspect.message).into();
    if let Some(declaration) = &suspect.declaration {
        fields["declaration"] = place(declaration);
    }
    if shows_fix && let Some(edit) = suspect.edit.as_deref() {
        fields["edit"] = edit.into();
    }
    fields
}

#[test]
fn the_edit_is_given_only_on_request() {
    use crate::syntax::SourceFile;
    use crate::testing::EvidenceKind;

    let file = SourceFile { name: "a.c".into(), text: "int a[4];\n  a[4] = 0;\n".into() };
    let suspects = [Suspect {
        quote: Quote::at(&file, 12),
        evidence: EvidenceKind::Sanitizer,
        message: "it overruns".into(),
        declaration: Some(Quote::at(&file, 0)),
        edit: Some("a[3] = 0;".into()),
    }];
    let text = |shows_fix| {
        suspect_lines(&suspects, shows_fix)
            .iter()
            .map(|line| format!("{line}\n"))
            .collect::<String>()
    };
    let known = "\nSuspect lines:\na.c:2: a[4] = 0;\n    Sanitizer: it overruns\n    Declared at a.c:1: int a[4];\n";
    assert_eq!(text(true), format!("{known}    Fix: a[3] = 0;\n"));
    assert_eq!(text(false), format!("{known}Add --show-fix to see the edit.\n"));
    assert!(suspect_lines(&[], false).is_empty());

    let mut fields = json!({
        "file": "a.c", "line": 2, "text": "a[4] = 0;", "evidence": "sanitizer", "message": "it overruns",
        "declaration": {"file": "a.c", "line": 1, "text": "int a[4];"},
    });
    assert_eq!(suspect_json(&suspects[0], false), fields);
    fields["edit"] = "a[3] = 0;".into();
    assert_eq!(suspect_json(&suspects[0], true), fields);
}
