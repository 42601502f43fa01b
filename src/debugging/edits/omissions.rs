//! Edits that add a forgotten test or statement, where the code around it shows what it would be.

use std::ops::Range;

use super::names::mirrors;
use super::proposals::Likelihood::{Likely, Possible};
use super::proposals::{JOINS, Proposals};
use crate::syntax::{Declared, TokenKind};

/// A square that a test let through is marked within this many statements.
const NEARBY: usize = 4;

pub fn propose(proposals: &mut Proposals) {
    let statements = proposals.statements();
    for condition in proposals.conditions() {
        other_axis(proposals, condition.clone());
        let following = &statements[statements.partition_point(|it| it.start < condition.end)..];
        let following = &following[..following.len().min(NEARBY)];
        unchecked_mark(proposals, condition.clone(), following);
        unset_mark(proposals, condition, following);
    }
    for (index, statement) in statements.iter().enumerate() {
        let around = &statements[index.saturating_sub(1)..statements.len().min(index + 2)];
        let is_there =
            |text: &String| around.iter().any(|it| proposals.code.written(it.clone()) == text);
        let mirrors = mirrors(proposals.code, statement.clone());
        if proposals.code.find(statement.clone(), &["=", "+=", "-="]).is_some()
            && !mirrors.iter().any(is_there)
        {
            for mirror in mirrors.iter().take(2) {
                proposals.add_before(Possible, statement.clone(), mirror.trim_end_matches(';'));
            }
        }
    }
    counters(proposals, &statements);
    clearings(proposals, &statements);
}

fn joins(proposals: &Proposals) -> [&'static str; 2] {
    if proposals.is_python() { [" and ", " or "] } else { [" && ", " || "] }
}

/// Adds a test of the column where only the row is tested.
fn other_axis(proposals: &mut Proposals, condition: Range<usize>) {
    let code = proposals.code;
    let (whole, joins) = (code.written(condition.clone()), joins(proposals));
    for test in code.split(condition, &JOINS) {
        let mirrors = mirrors(code, test.clone());
        if !mirrors.iter().any(|mirror| whole.contains(mirror)) {
            for (mirror, join) in mirrors.iter().flat_map(|it| joins.map(|join| (it, join))) {
                proposals.surround(Possible, "", test.clone(), &format!("{join}{mirror}"));
            }
        }
    }
}

/// Adds a test of the mark, where a square is marked as seen but the mark is not looked at.
fn unchecked_mark(proposals: &mut Proposals, condition: Range<usize>, following: &[Range<usize>]) {
    let (code, [and, or]) = (proposals.code, joins(proposals));
    let not = proposals.negation();
    for statement in following {
        let (start, name) = (statement.start, code.text(statement.start));
        let mut tests = Vec::new();
        if let Some(sign) =
            code.find(statement.clone(), &["="]).filter(|_| code.text(start + 1) == "[")
        {
            let mark = code.written(start..sign);
            if code.written(condition.clone()).contains(mark) {
                continue;
            }
            tests.extend([format!("{and}{not}{mark}"), format!("{or}{mark}")]);
            tests.extend(["0", "-1"].iter().flat_map(|unset| {
                [format!("{and}{mark} == {unset}"), format!("{or}{mark} != {unset}")]
            }));
        }
        let bracket = if code.text(start + 1) == "." { start + 3 } else { start + 1 };
        let key = code.inside(bracket).filter(|it| !it.is_empty());
        match (key, code.text(start + 2)) {
            (Some(key), _) if proposals.is_python() => {
                let key = code.written(key);
                tests.push(format!(" and ({key}) not in {name}"));
                tests.push(format!(" or ({key}) in {name}"));
            }
            (Some(arguments), verb @ ("put" | "add" | "insert")) => {
                let ask = match verb {
                    "put" => "containsKey",
                    "add" => "contains",
                    _ => "count",
                };
                if let Some(key) =
                    code.split(arguments, &[","]).into_iter().find(|it| !it.is_empty())
                {
                    let has = format!("{name}.{ask}({})", code.written(key));
                    tests.extend([format!(" && !{has}"), format!(" || {has}")]);
                }
            }
            _ => {}
        }
        for test in tests {
            proposals.surround(Possible, "", condition.clone(), &test);
        }
    }
}

/// Adds the mark, where one is looked at but never made.
fn unset_mark(proposals: &mut Proposals, condition: Range<usize>, following: &[Range<usize>]) {
    let code = proposals.code;
    let is_leaving =
        |it: &&Range<usize>| matches!(code.text(it.start), "continue" | "return" | "break");
    let Some(next) = following.iter().find(|it| !is_leaving(it)) else { return };
    for test in code.split(condition, &JOINS) {
        let start = test.start + usize::from(matches!(code.text(test.start), "!" | "not"));
        let end =
            code.find(test.clone(), &["==", "!=", "<", ">", "<=", ">=", "in"]).unwrap_or(test.end);
        let added = if code.text(end) == "in" && end > start + 1 && end + 1 < test.end {
            let key = start..end - usize::from(code.text_before(end) == "not");
            format!("{}.add({})", code.written(end + 1..test.end), code.written(key))
        } else if start < end && code.text(start + 1) == "[" && !code.is(end + 1, TokenKind::Quoted)
        {
            format!("{} = {}", code.written(start..end), proposals.truth())
        } else {
            continue;
        };
        proposals.add_before(Possible, next.clone(), &added);
    }
}

/// Adds a step to a count that never changes, and a `pop` to a queue that is never shortened.
fn counters(proposals: &mut Proposals, statements: &[Range<usize>]) {
    let code = proposals.code;
    let uses = |name| (0..code.tokens.len()).filter(move |&at| code.text(at) == name);
    let is_stepped =
        |at: usize| matches!(code.text(at + 1), "++" | "+=") || code.text_before(at) == "++";
    for at in 0..code.tokens.len() {
        let name = code.text(at);
        let added = match (code.text(at + 1), code.text(at + 2)) {
            ("=", "0" | "1" | "2")
                if code.is(at, TokenKind::Word) && !uses(name).any(is_stepped) =>
            {
                format!("{name} += 1")
            }
            (".", "front" | "top")
                if !uses(name).any(|at| code.text(at + 2).starts_with("pop")) =>
            {
                format!("{name}.pop()")
            }
            _ => continue,
        };
        for statement in statements.iter().filter(|it| it.start > at).take(NEARBY + 2) {
            proposals.add_before(Possible, statement.clone(), &added);
        }
    }
}

/// Clears an array of C or C++ that would still hold the maze before.
fn clearings(proposals: &mut Proposals, statements: &[Range<usize>]) {
    let code = proposals.code;
    let is_bare_array =
        |it: &&Declared| code.text(it.name + 1) == "[" && code.text(it.range.end) != "=";
    let arrays = proposals.outline.declared.iter().filter(is_bare_array);
    for name in arrays.map(|it| code.text(it.name)).filter(|_| code.language.is_native()) {
        let is_cleared =
            |it: &Range<usize>| code.text(it.start) == "memset" && code.text(it.start + 2) == name;
        if let Some(first) = statements.iter().find(|it| code.text(it.start) == name)
            && !statements.iter().any(is_cleared)
        {
            for unset in [0, -1] {
                let clearing = format!("memset({name}, {unset}, sizeof {name})");
                proposals.add_before(Likely, first.clone(), &clearing);
            }
        }
    }
}
