//! The student's own lines in the trace that Java, Python or Rust prints.

use super::arrays::declaration_used_at;
use crate::language::{excerpt, message};
use crate::syntax::{Mention, SourceFile, SourceLanguage};
use crate::testing::{EvidenceKind, Quote, Suspect};

/// Returns the line that failed, and the one that called it.
pub fn own_frames(errors: &str, sources: &[SourceFile], language: SourceLanguage) -> Vec<Suspect> {
    let mut lines: Vec<_> = errors.trim().lines().map(str::trim).collect();
    if language == SourceLanguage::Python {
        lines.reverse();
    }
    let is_frame = |line: &str| match language {
        SourceLanguage::Python => line.starts_with("File \""),
        SourceLanguage::Java => line.starts_with("at "),
        SourceLanguage::Rust => line.contains("panicked at "),
        _ => false,
    };
    let Some(first) = lines.iter().position(|line| is_frame(line)) else { return Vec::new() };
    let error = match language {
        SourceLanguage::Java => lines[..first].last().map(|line| without_thread(line)),
        SourceLanguage::Rust => lines.get(first + 1).copied(),
        _ => lines.first().copied(),
    };
    let error = excerpt(error.unwrap_or(""), 160);
    let mut frames =
        lines.iter().filter(|line| is_frame(line)).filter_map(|line| Mention::find(line, sources));
    let Some(innermost) = frames.next() else { return Vec::new() };
    let caller = frames.find(|frame| (frame.file, frame.line) != (innermost.file, innermost.line));

    let suspect = |frame, message| {
        Some(Suspect::new(Quote::mentioned(frame, sources)?, EvidenceKind::Trace, message))
    };
    let declaration = declaration_used_at(innermost, sources, language)
        .filter(|_| error.contains("IndexOutOfBounds"));
    let failed = suspect(innermost, message!("trace-stops-here", error))
        .map(|it| Suspect { declaration, ..it });
    let called = caller.and_then(|frame| suspect(frame, message!("trace-called-from-here")));
    failed.into_iter().chain(called).collect()
}

/// `Exception in thread "main" java.lang.X` is only `X` to a student.
fn without_thread(line: &str) -> &str {
    let error = line
        .split_once("\" ")
        .filter(|_| line.starts_with("Exception in thread"))
        .map_or(line, |it| it.1);
    error.trim_start_matches("java.lang.").trim_start_matches("java.util.")
}

#[test]
fn the_innermost_own_frame_comes_first() {
    let found = |name: &str, language, errors: &str| {
        let sources = [SourceFile { name: name.into(), text: "a\nb\nc\n".into() }];
        let suspects = own_frames(errors, &sources, language);
        (
            suspects.iter().map(|it| it.quote.line).collect::<Vec<_>>(),
            suspects[0].message.to_string(),
        )
    };
    let python = "Traceback:\n  File \"a.py\", line 3, in x\n  File \"a.py\", line 1, in y\n  File \"lib.py\", line 2\nKeyError: 4\n";
    assert_eq!(
        found("a.py", SourceLanguage::Python, python),
        (vec![1, 3], "it stops here: KeyError: 4".into())
    );
    let java = "Exception in thread \"main\" java.lang.Error\n\tat S.n(S.java:1)\n\tat A.f(A.java:2)\n\tat A.f(A.java:2)\n\tat A.m(A.java:3)";
    assert_eq!(
        found("A.java", SourceLanguage::Java, java),
        (vec![2, 3], "it stops here: Error".into())
    );
    let rust = "thread 'main' panicked at a.rs:2:1:\noverflow\nnote: run with";
    assert_eq!(
        found("a.rs", SourceLanguage::Rust, rust),
        (vec![2], "it stops here: overflow".into())
    );
}
