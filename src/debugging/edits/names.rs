//! Edits that put one variable for another, and the names that come in pairs.

use std::collections::BTreeSet;
use std::ops::Range;

use super::proposals::Likelihood::{self, Likely, Possible, Remote};
use super::proposals::Proposals;
use crate::syntax::{Code, Declared, TokenKind};

/// This many variables with unlike names are tried in a name's place. More would take too long.
const MOST_STRANGERS: usize = 12;

/// These parts of names come in pairs, as in `sx` and `sy`, or `turnLeft` and `turnRight`.
const PAIRS: [[&str; 2]; 22] = [
    ["x", "y"],
    ["i", "j"],
    ["r", "c"],
    ["w", "h"],
    ["n", "m"],
    ["s", "e"],
    ["l", "r"],
    ["a", "b"],
    ["u", "v"],
    ["0", "1"],
    ["1", "2"],
    ["row", "col"],
    ["row", "column"],
    ["width", "height"],
    ["left", "right"],
    ["head", "tail"],
    ["front", "rear"],
    ["front", "back"],
    ["first", "second"],
    ["start", "end"],
    ["start", "exit"],
    ["start", "goal"],
];

const MOST_MIRRORS: usize = 8;

pub fn propose(proposals: &mut Proposals) {
    let (outline, code) = (proposals.outline, proposals.code);
    let mut words = proposals.tokens();
    words.retain(|&at| code.is(at, TokenKind::Word));
    // Functions, macros and all of Python's names have no declaration.
    let shape = |at: usize| (code.is_member(at), code.text(at + 1) == "(");
    let undeclared = words.iter().filter(|&&at| outline.declaration_of(at).is_none());
    let undeclared: BTreeSet<_> = undeclared.map(|&at| (code.text(at), shape(at))).collect();
    for at in words {
        let name = code.text(at);
        let Some(own) = outline.declaration_of(at) else {
            for (other, _) in undeclared.iter().filter(|other| other.1 == shape(at)) {
                match likeness(name, other) {
                    Likely => proposals.put(Likely, at, other),
                    Possible if proposals.is_python() => proposals.put(Possible, at, other),
                    _ => {}
                }
            }
            if proposals.is_python() && !proposals.follows_value(at) && shape(at) == (false, false)
            {
                neighbours(proposals, at);
            }
            continue;
        };
        let is_in_reach = |other: &&Declared| {
            if code.is_member(at) {
                other.scope == own.scope
            } else {
                other.is_seen_from(at) && !is_in_first_value(proposals, other, at)
            }
        };
        let own_type = type_of(proposals, own);
        let mut others: Vec<_> = outline.declared.iter().filter(is_in_reach).collect();
        others.retain(|other| type_of(proposals, other) == own_type);
        others.sort_by_key(|other| other.name.abs_diff(own.name));
        for (nearness, other) in others.iter().map(|other| code.text(other.name)).enumerate() {
            let likelihood = likeness(name, other);
            if likelihood != Remote || nearness < MOST_STRANGERS {
                proposals.put(likelihood, at, other);
            }
        }
    }
}

/// Returns the words of its type, and how many subscripts and stars its name has.
fn type_of<'a>(proposals: &Proposals<'a>, declared: &Declared) -> (Vec<&'a str>, usize) {
    let code = proposals.code;
    let words = declared.kind.clone().map(|at| code.text(at));
    let words =
        words.filter(|word| !["static", "const", "final", "private", "public", "&"].contains(word));
    (words.collect(), code.level(declared.range.clone()).count() + declared.pointers)
}

fn likeness(name: &str, other: &str) -> Likelihood {
    let (name, other) = (name.to_lowercase(), other.to_lowercase());

    let (short, long) = if name.len() < other.len() { (&name, &other) } else { (&other, &name) };
    let is_extended =
        long.len() == short.len() + 1 && (long.starts_with(short) || long.ends_with(short));
    let differences = name.bytes().zip(other.bytes()).filter(|(a, b)| a != b).count();
    if are_twins(&name, &other) {
        Likely
    } else if is_extended
        || long.ends_with(&format!("_{short}"))
        || (name.len() == other.len() && name.len() > 1 && differences == 1)
    {
        Possible
    } else {
        Remote
    }
}

/// Python declares nothing, so the variables that are used close by stand in for those in reach.
fn neighbours(proposals: &mut Proposals, at: usize) {
    const CLOSE: usize = 40;
    let code = proposals.code;
    let is_variable = |at: usize| {
        let has_sign =
            code.is(at + 1, TokenKind::Symbol) && !matches!(code.text(at + 1), "(" | "." | ":");
        code.is(at, TokenKind::Word) && !code.is_member(at) && has_sign
    };
    let is_alike = |&other: &usize| {
        is_variable(other) && (code.text(other + 1) == "[") == (code.text(at + 1) == "[")
    };
    if is_variable(at) {
        let others: BTreeSet<_> =
            (at.saturating_sub(CLOSE)..at).filter(is_alike).map(|other| code.text(other)).collect();
        others.into_iter().for_each(|other| proposals.put(Remote, at, other));
    }
}

/// A variable cannot be used inside its own first value.
fn is_in_first_value(proposals: &Proposals, declared: &Declared, at: usize) -> bool {
    let code = proposals.code;
    code.text(declared.range.end) == "=" && code.find(declared.range.end..at, &[",", ";"]).is_none()
}

fn are_twins(name: &str, other: &str) -> bool {
    let (name, other) = (name.to_lowercase(), other.to_lowercase());
    let turns_into = |from: &str, to: &str| {
        name.match_indices(from)
            .any(|(at, _)| [&name[..at], to, &name[at + from.len()..]].concat() == other)
    };
    PAIRS.iter().any(|[a, b]| turns_into(a, b) || turns_into(b, a))
}

/// Returns the code with names turned into their twins: `y += dy[d]` for `x += dx[d]`. The versions
/// with the most names changed come first.
pub fn mirrors(code: &Code, range: Range<usize>) -> Vec<String> {
    let words = |range: Range<usize>| {
        let words = range.filter(|&at| code.is(at, TokenKind::Word));
        words.map(|at| code.text(at)).collect::<BTreeSet<_>>()
    };
    let all_names = words(0..code.tokens.len());
    let mut renamings: Vec<Vec<(&str, &str)>> = vec![Vec::new()];
    for name in words(range.clone()) {
        let twins = all_names.iter().filter(|other| are_twins(name, other));
        let longer: Vec<_> = twins
            .flat_map(|twin| renamings.iter().map(move |it| [&it[..], &[(name, *twin)]].concat()))
            .collect();
        renamings.splice(0..0, longer);
        renamings.truncate(MOST_MIRRORS);
    }
    let renamed = |renaming: &Vec<(&str, &str)>| {
        let (mut text, mut copied) = (String::new(), code.bytes(range.clone()).start);
        for token in &code.tokens[range.clone()] {
            text += &code.source[copied..token.bytes.start];
            text += renaming.iter().find(|it| it.0 == token.text).map_or(token.text, |it| it.1);
            copied = token.bytes.end;
        }
        text
    };
    renamings.iter().filter(|it| !it.is_empty()).map(renamed).collect()
}
