//! Edits for a number that is one off or too small, a sum that lacks its one, or the wrong square.

use std::collections::HashSet;
use std::ops::Range;

use super::proposals::Likelihood::{Likely, Possible, Remote};
use super::proposals::Proposals;
use crate::syntax::TokenKind;

/// Numbers up to this are steps and directions. Larger ones are sizes and limits.
const DIRECTIONS: i64 = 4;
const LONGEST_SIDE: i64 = 40;
/// These sizes are more than a side needs, and more than any queue or walk does.
const ROOMY_SIDE: i64 = 50;
const ROOMY_COUNT: i64 = 20_000;
const ARITHMETIC: [&str; 11] = ["-", "*", "%", "<", "<=", ">", ">=", "++", "--", "+=", "-="];

pub fn propose(proposals: &mut Proposals, squares: usize) {
    let (code, tokens) = (proposals.code, proposals.tokens());
    let sizes = proposals.outline.declared.iter().flat_map(|declared| declared.range.clone());
    let numbers: Vec<_> = sizes
        .chain(tokens.iter().copied())
        .filter_map(|at| Some((at, code.text(at).parse().ok()?)))
        .collect();
    grow(proposals, &numbers, squares);
    for &at in &tokens {
        if let Ok(number) = code.text(at).parse::<i32>() {
            let is_negative = code.text_before(at) == "-" && !proposals.follows_value(at - 1);
            let (start, sign) = if is_negative { (at - 1, -1) } else { (at, 1) };
            other_numbers(proposals, start..at + 1, sign * i64::from(number));
        } else if code.is(at, TokenKind::Quoted) {
            other_squares(proposals, at);
        }
    }
    one_more_or_less(proposals);
}

fn other_numbers(proposals: &mut Proposals, place: Range<usize>, number: i64) {
    let is_small = number.abs() <= DIRECTIONS;
    let is_subtracted = proposals.code.text_before(place.start) == "-";
    let near = if is_small { Likely } else { Remote };
    let mut others = vec![(near, number + 1), (near, number - 1)];
    if is_small {
        others.push((Likely, -number));
        others.extend([number - 2, number + 2].map(|other| (Possible, other)));
        others.extend((-1..=DIRECTIONS).map(|other| (Remote, other)));
    }
    for (likelihood, other) in others.into_iter().filter(|(_, other)| *other >= 0 || !is_subtracted)
    {
        proposals.replace(likelihood, place.clone(), other);
    }
}

/// Only a size that the failing input could outgrow is tried. A walk may enter each square four times.
fn grow(proposals: &mut Proposals, numbers: &[(usize, i64)], squares: usize) {
    let reach = (squares as i64 * DIRECTIONS).min(ROOMY_COUNT - 1);
    // A row of the largest maze needs one more place, for the end of its string.
    for &(at, size) in numbers.iter().filter(|it| it.1 == LONGEST_SIDE && it.1 <= reach) {
        if proposals.code.text(at + 1) == "]" && proposals.code.text(at + 2) != "[" {
            proposals.enlarge(Likely, &[at], size + 1);
        }
    }
    for &(at, size) in numbers.iter().filter(|(_, size)| (DIRECTIONS + 1..=reach).contains(size)) {
        let may_be_side = size < ROOMY_SIDE - DIRECTIONS;
        let alike: Vec<_> =
            numbers.iter().filter(|other| other.1 == size).map(|other| other.0).collect();
        if may_be_side && size * 2 <= squares as i64 {
            proposals.enlarge(Likely, &[at], ROOMY_SIDE);
            proposals.enlarge(Possible, &alike, ROOMY_SIDE);
        }
        let is_square =
            proposals.code.text(at + 2) == "[" || proposals.code.text(at.wrapping_sub(2)) == "]";
        let likelihood = if may_be_side || is_square { Possible } else { Likely };
        if !may_be_side {
            proposals.enlarge(likelihood, &alike, ROOMY_COUNT);
        }
        proposals.enlarge(likelihood, &[at], ROOMY_COUNT);
    }
}

fn other_squares(proposals: &mut Proposals, at: usize) {
    let token = &proposals.code.tokens[at];
    if ["#", ".", "S", "E", "s", "e", "*"].contains(&token.content()) {
        for square in ["#", ".", "S", "E"] {
            proposals.put(Likely, at, token.text.replace(token.content(), square));
        }
    }
}

/// Types are not known here, so a variable counts as a number if it is used as one somewhere.
fn one_more_or_less(proposals: &mut Proposals) {
    let code = proposals.code;
    let variables: Vec<_> =
        proposals.tokens().into_iter().filter_map(|at| variable(proposals, at)).collect();
    let is_used_as_number = |place: &Range<usize>| {
        let (before, after) = (code.text_before(place.start), code.text(place.end));
        let is_sum = |sign, other| sign == "+" && !code.is(other, TokenKind::Quoted);
        ARITHMETIC.contains(&before)
            || ARITHMETIC.contains(&after)
            || (before, after) == ("[", "]")
            || is_sum(after, place.end + 1)
            || (after == "=" && code.is(place.end + 1, TokenKind::Number))
    };
    // A search that calls itself counts its steps on the way back.
    let is_returned_call = |place: &Range<usize>| {
        code.text_before(place.start) == "return" && code.text(place.start + 1) == "("
    };
    let numbers = variables.iter().filter(|(it, _)| is_used_as_number(it) || is_returned_call(it));
    let numbers: HashSet<_> = numbers.map(|(_, shape)| *shape).collect();
    for (place, _) in variables.iter().filter(|(_, shape)| numbers.contains(shape)) {
        let (before, after) = (code.text_before(place.start), code.text(place.end));
        let is_changed = matches!(after, "=" | "+=" | "-=" | "++" | "--")
            || matches!(before, "&" | ">>" | "++" | "--");
        // In a sum, its last term is enough.
        if !is_changed && !matches!(after, "+" | "-") {
            let likelihood =
                if matches!(before, "[" | "(" | ",") && after != ")" { Remote } else { Possible };
            proposals.surround(likelihood, "", place.clone(), " + 1");
            proposals.surround(likelihood, "", place.clone(), " - 1");
        }
    }
    // A direction may never be brought back below four.
    for sum in proposals.expressions() {
        if code.find(sum.clone(), &["+", "-"]).is_some()
            && code.find(sum.clone(), &["%", ","]).is_none()
            && sum.len() <= 5
        {
            proposals.surround(Remote, "(", sum, ") % 4");
        }
    }
}

/// Returns where `a.b[i][j]` stands if it starts at `at`, with its last name and the number of
/// subscripts after that.
fn variable<'a>(proposals: &Proposals<'a>, at: usize) -> Option<(Range<usize>, (&'a str, usize))> {
    let code = proposals.code;
    let is_keyword_or_type = !proposals.follows_value(at + 1)
        || code.text_before(at) == "new"
        || (code.text(at + 1) == "<" && code.is_in_type(at + 1));
    if !code.is(at, TokenKind::Word) || code.is_member(at) || is_keyword_or_type {
        return None;
    }
    let (mut end, mut shape) = (at + 1, (code.text(at), 0));
    loop {
        match code.text(end) {
            "[" => (end, shape.1) = (code.inside(end)?.end + 1, shape.1 + 1),
            "." | "->" if code.is(end + 1, TokenKind::Word) => {
                (end, shape) = (end + 2, (code.text(end + 1), 0))
            }
            "(" => (end, shape.1) = (code.inside(end)?.end + 1, 0),
            _ => return Some((at..end, shape)),
        }
    }
}
