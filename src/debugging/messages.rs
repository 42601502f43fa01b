//! The student's own lines in what a compiler says, and in the trace of Java, Python or Rust.

use super::ranking::{Clue, Finding};
use crate::language::{Message, excerpt, message};
use crate::syntax::{Mention, Outline, SourceFile, SourceLanguage};
use crate::testing::{EvidenceKind, Quote, Suspect};

/// Only the first error is given, since later ones often follow from it.
pub fn first_error(
    words: &str,
    sources: &[SourceFile],
    language: SourceLanguage,
) -> Option<Suspect> {
    let lines: Vec<_> = words.trim().lines().collect();
    lines.iter().enumerate().find_map(|(index, line)| {
        let mention = Mention::find(line, sources)?;
        let error = match language {
            SourceLanguage::Python => lines.last()?,
            SourceLanguage::Rust => {
                lines[..index].last()?.strip_prefix("error")?.split_once(": ")?.1
            }
            _ => mention.rest.split_once("error: ")?.1,
        };
        let message = message!("suspect-compile-error", error = excerpt(error, 160));
        Some(Suspect::new(Quote::mentioned(mention, sources)?, EvidenceKind::Warning, message))
    })
}

/// Returns only the warnings that often mean a fault in a program that fails.
pub fn warnings(words: &str, sources: &[SourceFile]) -> Vec<Clue> {
    let clue = |line: &str| {
        let mention = Mention::find(line, sources)?;
        let (said, flag) = mention.rest.strip_prefix("warning: ")?.rsplit_once(" [-W")?;
        let flag = flag.trim_end_matches([']', '=']);
        let suspect = Suspect::new(
            Quote::mentioned(mention, sources)?,
            EvidenceKind::Warning,
            meaning(flag, said)?,
        );
        // An old `main` has no type, and needs no value.
        let is_harmless =
            flag == "return-type" && (said.contains("main") || said.contains("defaults to"));
        let is_mild = matches!(flag, "return-type" | "dangling-else" | "unused-value");
        let finding = if is_mild { Finding::MildWarning } else { Finding::Warning };
        (!is_harmless).then_some(Clue { suspect, finding, place: 0 })
    };
    words.lines().filter_map(clue).collect()
}

fn meaning(flag: &str, said: &str) -> Option<Message> {
    Some(match flag {
        "parentheses" if said.contains("assignment") => message!("warning-assignment"),
        "parentheses" | "logical-op-parentheses" => message!("warning-grouping"),
        "dangling-else" => message!("warning-else"),
        "format" => message!("warning-format", said = excerpt(said, 120)),
        "return-type" => message!("warning-no-return"),
        "uninitialized" => message!("warning-unset"),
        "empty-body" => message!("warning-empty-body"),
        "unused-value" | "unused-comparison" => message!("warning-no-effect"),
        "array-bounds" | "aggressive-loop-optimizations" => message!("warning-outside-array"),
        "sequence-point" | "unsequenced" => message!("warning-order"),
        _ => return None,
    })
}

/// Returns the line that failed, and the one that called it.
pub fn own_frames(errors: &str, sources: &[SourceFile], language: SourceLanguage) -> Vec<Clue> {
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
    [Clue::all(Finding::Exception, failed), Clue::all(Finding::Caller, called)].concat()
}

/// `Exception in thread "main" java.lang.X` is only `X` to a student.
fn without_thread(line: &str) -> &str {
    let after_thread = line.strip_prefix("Exception in thread").and_then(|it| it.split_once("\" "));
    let error = after_thread.map_or(line, |it| it.1);
    error.trim_start_matches("java.lang.").trim_start_matches("java.util.")
}

/// Returns the declaration of the array whose subscript `place` is in, or of the only array on its line.
pub fn declaration_used_at(
    place: Mention,
    sources: &[SourceFile],
    language: SourceLanguage,
) -> Option<Quote> {
    let (source, offset) = (&sources[place.file], place.offset(sources)?);
    let outline = Outline::new(&source.text, language);
    let code = &outline.code;
    let line_start = source.text[..offset].rfind('\n').map_or(0, |end| end + 1);
    let line_end = source.text[offset..].find('\n').map_or(source.text.len(), |end| offset + end);
    let is_subscript_on_line = |&at: &usize| {
        code.text(at) == "[" && (line_start..line_end).contains(&code.tokens[at].bytes.start)
    };
    let mut subscripts: Vec<_> = (1..code.tokens.len()).filter(is_subscript_on_line).collect();
    if place.column.is_some() {
        let holds_place = |&at: &usize| code.bytes(at..code.after(at)).contains(&offset);
        if let Some(innermost) = subscripts.iter().copied().rfind(holds_place) {
            subscripts = vec![innermost];
        }
    }
    // A parameter is only another name for an array that was made elsewhere.
    let declared = |at: usize| {
        Some(outline.declaration_of(code.head(at - 1)?).filter(|it| !it.is_parameter)?.name)
    };
    let mut names: Vec<_> = subscripts.into_iter().map(declared).collect();
    names.dedup();
    let [Some(name)] = names[..] else { return None };
    Some(Quote::at(source, code.tokens[name].bytes.start))
}

#[test]
fn harmless_warnings_and_other_files_are_passed_over() {
    let sources = [SourceFile { name: "a.c".into(), text: "one\ntwo\nthree\n".into() }];
    let words = "a.c:1:1: warning: ignoring return value [-Wunused-result]\n\
        stdio.h:2:1: warning: suggest parentheses [-Wparentheses]\n\
        a.c:2:1: warning: format '%d' expects 'int *' [-Wformat=]\n\
        a.c:3:2: error: expected ';'";
    let found = warnings(words, &sources);
    assert_eq!(found.iter().map(|it| &it.suspect.quote.text).collect::<Vec<_>>(), ["two"]);
    assert_eq!(first_error(words, &sources, SourceLanguage::C).unwrap().quote.text, "three");
}

#[test]
fn an_array_is_named_only_where_it_is_certain() {
    let text = "int g[4][4];\nint d[4];\nvoid f() {\ng[d[1]][2] = 0;\nd[5] = d[6];\n}";
    let sources = [SourceFile { name: "a.c".into(), text: text.into() }];
    let line = |place| {
        declaration_used_at(Mention::find(place, &sources)?, &sources, SourceLanguage::C)
            .map(|it| it.line)
    };
    assert_eq!(
        ["a.c:4:10", "a.c:4:6", "a.c:4", "a.c:5"].map(line),
        [Some(1), Some(2), None, Some(2)]
    );
}

#[test]
fn the_innermost_own_frame_comes_first() {
    let python = "Traceback:\n  File \"a.py\", line 3, in x\n  File \"a.py\", line 1, in y\n  File \"lib.py\", line 2\nKeyError: 4\n";
    let java = "Exception in thread \"main\" java.lang.Error\n\tat S.n(S.java:1)\n\tat A.f(A.java:2)\n\tat A.f(A.java:2)\n\tat A.m(A.java:3)";
    let rust = "thread 'main' panicked at a.rs:2:1:\noverflow\nnote: run with";
    for (name, errors, lines, error) in [
        ("a.py", python, &[1, 3][..], "KeyError: 4"),
        ("A.java", java, &[2, 3], "Error"),
        ("a.rs", rust, &[2], "overflow"),
    ] {
        let sources = [SourceFile { name: name.into(), text: "a\nb\nc\n".into() }];
        let found = own_frames(errors, &sources, SourceLanguage::of_path(name.as_ref()).unwrap());
        assert_eq!(found.iter().map(|it| it.suspect.quote.line).collect::<Vec<_>>(), lines);
        assert_eq!(found[0].suspect.message.to_string(), format!("it stops here: {error}"));
    }
}
