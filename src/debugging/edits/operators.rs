//! Edits that put one operator, or one word of the language, for another, and edits to conditions.

use super::proposals::Likelihood::{Likely, Possible, Remote};
use super::proposals::{JOINS, Proposals};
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
const COMPARISONS: [&str; 9] = ["<", "<=", ">", ">=", "==", "!=", "in", "is", "not"];

/// Either of a pair is mistaken for the other.
fn confused_words(language: SourceLanguage) -> Vec<[&'static str; 2]> {
    let in_any = [["min", "max"], ["break", "continue"], ["true", "false"], ["++", "--"]];
    let own: &[_] = match language {
        SourceLanguage::Python => &[
            ["True", "False"],
            ["pop", "popleft"],
            ["append", "appendleft"],
            ["if", "while"],
            ["if", "elif"],
            ["any", "all"],
            ["/", "//"],
            ["%", "//"],
        ],
        SourceLanguage::Java => &[
            ["print", "println"],
            ["poll", "pollLast"],
            ["poll", "peek"],
            ["pollFirst", "pollLast"],
            ["removeFirst", "removeLast"],
            ["addFirst", "addLast"],
            ["push", "add"],
            ["next", "nextLine"],
        ],
        _ => &[["front", "back"], ["push_front", "push_back"], ["pop_front", "pop_back"]],
    };
    [&in_any, own].concat()
}

pub fn propose(proposals: &mut Proposals) {
    let code = proposals.code;
    for at in proposals.tokens() {
        let text = code.text(at);
        if let Some((_, likely, possible)) = BETWEEN_VALUES.iter().find(|row| row.0 == text)
            && (proposals.follows_value(at) || matches!(code.text_before(at), "++" | "--"))
            && !joins_text(proposals, at)
        {
            for (likelihood, others) in [(Likely, likely), (Possible, possible)] {
                others.split_whitespace().for_each(|new| proposals.put(likelihood, at, new));
            }
        }
        // The student may have a variable called `front` or `min`.
        if proposals.outline.declaration_of(at).is_none() {
            for pair in confused_words(code.language).iter().filter(|pair| pair.contains(&text)) {
                pair.iter().for_each(|new| proposals.put(Likely, at, new));
            }
        }
        match text {
            "!" | "not" => proposals.put(Likely, at, ""),
            "in" if proposals.is_python() => proposals.put(Likely, at, "not in"),
            "is" if proposals.is_python() => proposals.put(Likely, at, "is not"),
            "-" if !proposals.follows_value(at) => proposals.put(Likely, at, ""),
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
        let turned = [code.text(first + 1), code.text(first)].concat();
        proposals.replace(Likely, first..first + 2, turned);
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
        let uses_a_value =
            code.find(part.clone(), &["=", "return", "if", "elif", "while"]).is_some();
        for at in part.clone() {
            match code.text(at) {
                "=" if is_condition => proposals.put(Likely, at, "=="),
                "=" if is_statement => {
                    // A step looks like `x += dx[d]`.
                    let is_step = code.text(at + 2) == "[" && at == part.start + 1;
                    proposals.put(if is_step { Likely } else { Possible }, at, "+=");
                    proposals.put(Remote, at, "-=");
                }
                "==" if is_statement && !uses_a_value => proposals.put(Likely, at, "="),
                _ => {}
            }
        }
    }
}

/// A test may be turned round, be one too many, or be grouped with the wrong neighbour.
pub fn conditions(proposals: &mut Proposals) {
    let code = proposals.code;
    for expression in proposals.conditions() {
        let tests = code.split(expression.clone(), &JOINS);
        for test in &tests {
            if code.find(test.clone(), &COMPARISONS).is_none() && code.text(test.start) != "!" {
                proposals.surround(Likely, proposals.negation(), test.clone(), "");
            }
        }
        let has = |joins| code.find(expression.clone(), joins).is_some();
        let is_mixed = has(&["&&", "and"]) && has(&["||", "or"]);
        for (index, pair) in tests.windows(2).enumerate() {
            let both = pair[0].start..pair[1].end;
            let [first, second] = [&pair[0], &pair[1]].map(|test| code.written(test.clone()));
            proposals.replace(Remote, both.clone(), first);
            proposals.replace(Remote, both.clone(), second);
            // A square is often read before its place is checked.
            let join = code.text(pair[0].end);
            proposals.replace(Possible, both, format!("{second} {join} {first}"));
            for last in tests[index + 1..].iter().filter(|_| is_mixed) {
                proposals.surround(Likely, "(", pair[0].start..last.end, ")");
            }
        }
    }
}
