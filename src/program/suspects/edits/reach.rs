//! Dropping edits that use a variable where it is out of reach.
//!
//! GCC reports each unknown name only once in a function, so a switchboard would need a build for each.

use std::collections::HashSet;

use super::proposals::Edit;
use crate::runner::{Brackets, Change, Outline, TokenKind};

pub fn keep_those_in_reach(edits: &mut Vec<Edit>, outline: &Outline) {
    let variables = plain_variables(outline);
    let is_in_reach = |change: &Change| {
        let code = &outline.code;
        let place = code.tokens.partition_point(|token| token.bytes.start < change.bytes.start);
        let is_seen = |name: &str| {
            outline.declared.iter().any(|it| code.text(it.name) == name && it.is_seen_from(place))
        };
        let old_text = Brackets::new(&code.source[change.bytes.clone()], code.language);
        let new_text = Brackets::new(&change.text, code.language);
        let is_member = |at: usize| new_text.is_member(at) || (at == 0 && code.is_member(place));
        (0..new_text.tokens.len()).filter(|&at| !is_member(at)).all(|at| {
            let name = new_text.text(at);
            !variables.contains(name)
                || is_seen(name)
                || old_text.tokens.iter().any(|token| token.text == name)
        })
    };
    edits.retain(|edit| edit.rewrite.changes.iter().all(is_in_reach));
}

/// Names whose every use has a declaration that the outline knows.
fn plain_variables<'a>(outline: &Outline<'a>) -> HashSet<&'a str> {
    let code = &outline.code;
    let mut names: HashSet<_> = outline.declared.iter().map(|it| code.text(it.name)).collect();
    for at in outline.parts.iter().cloned().flatten() {
        if code.is(at, TokenKind::Word) && outline.declaration_of(at).is_none() {
            names.remove(code.text(at));
        }
    }
    names
}
