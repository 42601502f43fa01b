//! The lines that the compiler points at.

use crate::language::{Message, excerpt, message};
use crate::syntax::{Mention, SourceFile, SourceLanguage};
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

/// Returns only the warnings that nearly always mean a fault in a program that fails.
pub fn warnings(words: &str, sources: &[SourceFile]) -> Vec<Suspect> {
    let suspect = |line: &str| {
        let mention = Mention::find(line, sources)?;
        let (said, flag) = mention.rest.strip_prefix("warning: ")?.rsplit_once(" [-W")?;
        let message = meaning(flag.trim_end_matches([']', '=']), said)?;
        Some(Suspect::new(Quote::mentioned(mention, sources)?, EvidenceKind::Warning, message))
    };
    words.lines().filter_map(suspect).collect()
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

#[test]
fn harmless_warnings_and_other_files_are_passed_over() {
    let sources = [SourceFile { name: "a.c".into(), text: "one\ntwo\nthree\n".into() }];
    let words = "a.c:1:1: warning: ignoring return value [-Wunused-result]\n\
        stdio.h:2:1: warning: suggest parentheses [-Wparentheses]\n\
        a.c:2:1: warning: format '%d' expects 'int *' [-Wformat=]\n\
        a.c:3:2: error: expected ';'";
    let found = warnings(words, &sources);
    assert_eq!(found.iter().map(|it| &it.quote.text).collect::<Vec<_>>(), ["two"]);
    assert_eq!(first_error(words, &sources, SourceLanguage::C).unwrap().quote.text, "three");
}
