//! Edits that put one operator, or one word of the language, for another.

use super::proposals::Likelihood::{Likely, Possible, Remote};
use super::proposals::Proposals;
use crate::syntax::{SourceLanguage, TokenKind};

/// Each row has an operator that stands between two values, its likely replacements, and the possible ones.
const BETWEEN_VALUES: [(&str, &str, &str); 21] = [
    ("<", "<= >", ">= == !="),
    ("<=", "< >=", "> == !="),
    (">", ">= <", "<= == !="),
    (">=", "> <=", "< == !="),
    ("==", "!=", "<= >= < >"),
    ("!=", "==", "<= >= < >"),
    ("&&", "||", ""),
    ("||", "&&", ""),
    ("and", "or", ""),
    ("or", "and", ""),
    ("+", "-", "*"),
    ("-", "+", ""),
    ("*", "", "+"),
    ("/", "%", "*"),
    ("//", "%", "*"),
    ("%", "", "/"),
    ("&", "", "| %"),
    ("|", "", "&"),
    ("^", "", "| &"),
    ("+=", "-=", "="),
    ("-=", "+=", "="),
];

/// Either of a pair is mistaken for the other.
fn confused_words(language: SourceLanguage) -> &'static [[&'static str; 2]] {
    match language {
        SourceLanguage::Python => &[
            ["True", "False"],
            ["min", "max"],
            ["break", "continue"],
            ["pop", "popleft"],
            ["append", "appendleft"],
            ["if", "while"],
            ["if", "elif"],
            ["any", "all"],
            ["/", "//"],
            ["%", "//"],
        ],
        SourceLanguage::Java => &[
            ["true", "false"],
            ["min", "max"],
            ["break", "continue"],
            ["++", "--"],
            ["print", "println"],
            ["poll", "pollLast"],
            ["poll", "peek"],
            ["pollFirst", "pollLast"],
            ["removeFirst", "removeLast"],
            ["addFirst", "addLast"],
            ["push", "add"],
        ],
        _ => &[
            ["true", "false"],
            ["min", "max"],
            ["break", "continue"],
            ["++", "--"],
            ["front", "back"],
            ["push_front", "push_back"],
            ["pop_front", "pop_back"],
        ],
    }
}

pub fn propose(proposals: &mut Proposals) {
    let code = proposals.code;
    for at in proposals.tokens() {
        let (text, token) = (code.text(at), at..at + 1);
        if let Some((_, likely, possible)) = BETWEEN_VALUES.iter().find(|row| row.0 == text)
            && (proposals.follows_value(at) || matches!(code.text_before(at), "++" | "--"))
            && !joins_text(proposals, at)
        {
            likely.split_whitespace().for_each(|new| proposals.replace(Likely, token.clone(), new));
            possible
                .split_whitespace()
                .for_each(|new| proposals.replace(Possible, token.clone(), new));
        }
        // The student may have a variable called `front` or `min`.
        if proposals.outline.declaration_of(at).is_none() {
            for pair in confused_words(code.language).iter().filter(|pair| pair.contains(&text)) {
                pair.iter().for_each(|new| proposals.replace(Likely, token.clone(), new));
            }
        }
        match text {
            "!" | "not" => proposals.replace(Likely, token, ""),
            "in" | "is" if proposals.is_python() => {
                proposals.replace(Likely, token, if text == "in" { "not in" } else { "is not" });
            }
            "-" if !proposals.follows_value(at) => proposals.replace(Likely, token, ""),
            "pop" if proposals.is_python() && code.text(at + 2) == ")" => {
                proposals.replace(Likely, at..at + 3, "pop(0)")
            }
            "++" | "--" => other_side(proposals, at),
            "%" => remainder(proposals, at),
            _ => {}
        }
    }
    assignments(proposals);
}

/// Returns whether the operator joins strings, as the plus of `"a" + b` does.
fn joins_text(proposals: &Proposals, at: usize) -> bool {
    let is_text = |at| proposals.code.text(at).starts_with('"');
    matches!(proposals.code.text(at), "+" | "%") && (is_text(at - 1) || is_text(at + 1))
}

/// Proposes `++a` for `a++`, and the other way round, where the value is used.
fn other_side(proposals: &mut Proposals, at: usize) {
    let code = proposals.code;
    let first = if proposals.follows_value(at) { at - 1 } else { at };
    let has_name = code.is(first, TokenKind::Word) || code.is(first + 1, TokenKind::Word);
    let is_alone = matches!(code.text_before(first), ";" | "{" | "}" | ")" | "." | "->")
        || matches!(code.text(first + 2), "[" | ".");
    if has_name && !is_alone {
        proposals.replace(
            Likely,
            first..first + 2,
            [code.text(first + 1), code.text(first)].concat(),
        );
    }
}

/// `(d - 1) % 4` goes negative, and `d + 1 % 4` lacks its brackets.
fn remainder(proposals: &mut Proposals, at: usize) {
    let code = proposals.code;
    if at < 3 || !code.is(at + 1, TokenKind::Number) {
        return;
    }
    if code.text_before(at) == ")" {
        proposals.replace(Likely, at - 1..at, format!(" + {})", code.text(at + 1)));
    } else if matches!(code.text(at - 2), "+" | "-") && !code.is(at - 3, TokenKind::Symbol) {
        proposals.surround(Likely, "(", at - 3..at, ")");
    }
}

fn assignments(proposals: &mut Proposals) {
    let code = proposals.code;
    for part in &proposals.outline.parts {
        let is_condition = code.text_before(part.start) == "("
            && matches!(code.text(part.start.wrapping_sub(2)), "if" | "while");
        let is_statement = proposals.is_python() || code.text_before(part.end) == ";";
        for at in part.clone() {
            match code.text(at) {
                "=" if is_condition => proposals.replace(Likely, at..at + 1, "=="),
                "=" if is_statement => {
                    // A step looks like `x += dx[d]`.
                    let is_step = code.text(at + 2) == "[" && at == part.start + 1;
                    proposals.replace(if is_step { Likely } else { Possible }, at..at + 1, "+=");
                    proposals.replace(Remote, at..at + 1, "-=");
                }
                "==" if is_statement
                    && code
                        .find(part.clone(), &["=", "return", "if", "elif", "while"])
                        .is_none() =>
                {
                    proposals.replace(Likely, at..at + 1, "=");
                }
                _ => {}
            }
        }
    }
}
