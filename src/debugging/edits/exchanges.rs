//! Edits that exchange two arguments, subscripts, rows of a table, or things that are read or printed.

use std::ops::Range;

use super::proposals::Likelihood::{Likely, Possible};
use super::proposals::Proposals;
use crate::syntax::Change;

/// In a longer list, only neighbours are exchanged.
const MOST_ITEMS: usize = 8;

pub fn propose(proposals: &mut Proposals) {
    let code = proposals.code;
    for expression in proposals.expressions() {
        let joins_text = code.level(expression.clone()).any(|at| code.text(at).starts_with('"'));
        let separators: &[&str] = if code.find(expression.clone(), &[","]).is_some() {
            &[",", "in"]
        } else if code.find(expression.clone(), &["<<", ">>"]).is_some() {
            &["<<", ">>"]
        } else if joins_text {
            &["+"]
        } else {
            continue;
        };
        let mut items = code.split(expression, separators);
        let is_fixed = |item: &Range<usize>| {
            let last = code.text_before(item.end);
            (item.len() == 1 && last.starts_with('"'))
                || matches!(last, "cin" | "cout" | "endl" | "' '" | "'\\n'")
        };
        items.retain(|item| !item.is_empty() && !is_fixed(item));
        for second in 1..items.len() {
            let earliest = if items.len() > MOST_ITEMS { second - 1 } else { 0 };
            for first in earliest..second {
                let likelihood = if first + 1 == second { Likely } else { Possible };
                let changes = exchange(proposals, items[first].clone(), items[second].clone());
                proposals.add(likelihood, changes);
            }
        }
    }
    for at in proposals.tokens().into_iter().filter(|&at| code.text(at) == "[") {
        if let Some(first) = code.inside(at).filter(|first| code.text(first.end + 1) == "[")
            && let Some(second) = code.inside(first.end + 1)
        {
            proposals.add(Likely, exchange(proposals, first, second));
        }
    }
}

/// Rows in braces change places item by item, since only an item can be switched while a program runs.
fn exchange(proposals: &Proposals, first: Range<usize>, second: Range<usize>) -> Vec<Change> {
    let code = proposals.code;
    let items = |row: Range<usize>| match code.inside(row.start) {
        Some(inside) if code.text(row.start) == "{" => code.split(inside, &[","]),
        _ => vec![row],
    };
    let pairs =
        items(first).into_iter().zip(items(second)).filter(|(a, b)| !a.is_empty() && !b.is_empty());
    let swap = |(a, b): (Range<usize>, Range<usize>)| {
        [proposals.change(a.clone(), code.written(b.clone())), proposals.change(b, code.written(a))]
    };
    pairs.flat_map(swap).collect()
}
