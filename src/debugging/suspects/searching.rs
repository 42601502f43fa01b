//! The lines that a search for the shortest route points at, where it has stayed inside the grid.

use super::inquiry::Inquiry;
use crate::debugging::ranking::{Clue, Finding};
use crate::debugging::walks::FollowedWalk;
use crate::language::message;
use crate::syntax::StatementKind;
use crate::testing::WalkEnd;

/// A search takes its newest square with one of these, and so goes deep first. An empty token
/// stands for any.
const NEWEST: [&[&str]; 6] = [
    &["back", "("],
    &["top", "("],
    &["pop_back", "("],
    &["pollLast", "("],
    &["removeLast", "("],
    &["=", "", ".", "pop", "(", ")"],
];

/// A search adds a square to its list with one of these.
const ADDING: [&str; 6] = ["push", "push_back", "emplace", "add", "offer", "append"];

pub fn clues(inquiry: Inquiry, followed: &FollowedWalk) -> Vec<Clue> {
    let (log, walk) = (inquiry.log(), &followed.walk);
    let span = &log.spans[followed.span];
    let mut statements: Vec<_> =
        log.moments[span.moments.clone()].iter().map(|it| it.statement).collect();
    if followed.goes_deep_first && walk.ends == WalkEnd::Exit {
        let fits = |run: &[String], newest: &[&str]| {
            run.iter().zip(newest).all(|(a, b)| b.is_empty() || a == b)
        };
        let takes_newest = |it: &usize| {
            let tokens = &inquiry.statement(*it).tokens;
            NEWEST.iter().any(|newest| tokens.windows(newest.len()).any(|run| fits(run, newest)))
        };
        statements.retain(takes_newest);
        return inquiry.walk_clues(
            Finding::SuspectIdiom,
            message!("clue-takes-newest"),
            statements,
        );
    }
    if !span.has_ended && log.is_full {
        // It takes the same squares again and again, so the test before it adds one lets too many through.
        let adds = |it: &usize| {
            inquiry.statement(*it).has_any(&ADDING) && inquiry.statement(*it).parent.is_some()
        };
        let adding = statements.iter().rev().take(100).copied().find(adds);
        let lines = adding.into_iter().flat_map(|it| inquiry.chart().ancestry(it).take(2));
        return inquiry.walk_clues(
            Finding::WrongTurn,
            message!("clue-search-repeats"),
            lines.collect(),
        );
    }
    if walk.ends != WalkEnd::Stopped {
        return Vec::new();
    }
    // It did not reach the goal, so one of its tests turned a good square away.
    statements.reverse();
    statements.retain(|&it| {
        let statement = inquiry.statement(it);
        let tests = statement.kind == StatementKind::Branch || statement.has("return");
        tests && statement.has_any(&["<", "<=", ">", ">=", "!", "not", "!="])
    });
    inquiry.walk_clues(Finding::LastSeen, message!("clue-search-stops"), statements)
}
