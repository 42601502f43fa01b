//! JSON that is printed as it is made, since a list may have millions of items.

use std::fmt::Write as _;

use serde::Serialize;

use crate::solve::Violation;

/// Adds to a list that is being made in parts. The comma before its first item must be taken off.
pub fn add_item(part: &mut String, item: &impl Serialize) {
    let _ = write!(part, ",\n  {}", serde_json::to_string(item).unwrap_or_default());
}

#[derive(Serialize)]
pub struct Broken<'a> {
    rule: &'static str,
    maze: usize,
    row: Option<usize>,
    column: Option<usize>,
    message: &'a str,
}

impl<'a> Broken<'a> {
    pub fn of(index: usize, violation: &'a Violation) -> Self {
        Self {
            rule: violation.rule.id(),
            maze: index + 1,
            row: violation.at.map(|pos| pos.row + 1),
            column: violation.at.map(|pos| pos.col + 1),
            message: &violation.message,
        }
    }
}
