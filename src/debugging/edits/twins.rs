//! Names that come in pairs, and code that says the same of the other name.

use std::collections::BTreeSet;
use std::ops::Range;

use crate::syntax::{Brackets, TokenKind};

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

pub fn are_twins(name: &str, other: &str) -> bool {
    let (name, other) = (name.to_lowercase(), other.to_lowercase());
    let turns_into = |from: &str, to: &str| {
        name.match_indices(from)
            .any(|(at, _)| [&name[..at], to, &name[at + from.len()..]].concat() == other)
    };
    PAIRS.iter().any(|[a, b]| turns_into(a, b) || turns_into(b, a))
}

/// Returns the code with names turned into their twins: `y += dy[d]` for `x += dx[d]`. The versions
/// with the most names changed come first.
pub fn mirrors(code: &Brackets, range: Range<usize>) -> Vec<String> {
    let words = |range: Range<usize>| {
        range
            .filter(|&at| code.is(at, TokenKind::Word))
            .map(|at| code.text(at))
            .collect::<BTreeSet<_>>()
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
