//! Edits that put one variable for another.

use std::collections::BTreeSet;

use super::proposals::Likelihood::{self, Likely, Possible, Remote};
use super::proposals::Proposals;
use super::twins::are_twins;
use crate::syntax::{Declared, TokenKind};

/// This many variables with unlike names are tried in a name's place. More would take too long.
const MOST_STRANGERS: usize = 12;

pub fn propose(proposals: &mut Proposals) {
    let (outline, code) = (proposals.outline, proposals.code);
    let mut words = proposals.tokens();
    words.retain(|&at| code.is(at, TokenKind::Word));
    // Functions, macros and all of Python's names have no declaration.
    let shape = |at: usize| (code.is_member(at), code.text(at + 1) == "(");
    let undeclared: BTreeSet<_> = words
        .iter()
        .filter(|&&at| outline.declaration_of(at).is_none())
        .map(|&at| (code.text(at), shape(at)))
        .collect();
    for at in words {
        let name = code.text(at);
        let Some(own) = outline.declaration_of(at) else {
            for (other, _) in undeclared.iter().filter(|other| other.1 == shape(at)) {
                match likeness(name, other) {
                    Likely => proposals.replace(Likely, at..at + 1, other),
                    Possible if proposals.is_python() => {
                        proposals.replace(Possible, at..at + 1, other)
                    }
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
        let mut others: Vec<_> = outline
            .declared
            .iter()
            .filter(is_in_reach)
            .filter(|other| type_of(proposals, other) == own_type)
            .collect();
        others.sort_by_key(|other| other.name.abs_diff(own.name));
        for (nearness, other) in others.iter().map(|other| code.text(other.name)).enumerate() {
            let likelihood = likeness(name, other);
            if likelihood != Remote || nearness < MOST_STRANGERS {
                proposals.replace(likelihood, at..at + 1, other);
            }
        }
    }
}

/// Returns the words of its type, and how many subscripts follow its name.
fn type_of<'a>(proposals: &Proposals<'a>, declared: &Declared) -> (Vec<&'a str>, usize) {
    let code = proposals.code;
    let words = declared.kind.clone().map(|at| code.text(at));
    let words =
        words.filter(|word| !["static", "const", "final", "private", "public", "&"].contains(word));
    (words.collect(), code.level(declared.range.clone()).count())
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
        others.into_iter().for_each(|other| proposals.replace(Remote, at..at + 1, other));
    }
}

/// A variable cannot be used inside its own first value.
fn is_in_first_value(proposals: &Proposals, declared: &Declared, at: usize) -> bool {
    let code = proposals.code;
    code.text(declared.range.end) == "=" && code.find(declared.range.end..at, &[",", ";"]).is_none()
}
