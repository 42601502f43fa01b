//! Trying small edits until the program passes.
//!
//! Most edits are sifted on a switchboard, which is quick. Only the survivors, and the edits that
//! cannot be switched, are built and tested like any program.

mod search;
mod sieve;

use search::MendSearch;

use super::debuggee::Debuggee;
use super::edits::{ProposedEdit, edits};
use crate::language::message;
use crate::marking::squares_in;
use crate::maze::Maze;
use crate::syntax::{Rewrite, SourceFile, rewritten};
use crate::testing::{EvidenceKind, Judge, Quote, Suspect, cropped_line};

/// Returns the lines where an edit makes the program pass. `known` suspects are tried first.
pub fn mended_lines(debuggee: &Debuggee, failing: &[Maze], known: &[Suspect]) -> Vec<Suspect> {
    let sources = debuggee.sources;
    let mut edits = edits(sources, debuggee.language, squares_in(failing));
    let known: Vec<_> =
        known.iter().flat_map(|it| it.declaration.iter().chain([&it.quote])).collect();
    let is_known = |ProposedEdit { rewrite, .. }: &ProposedEdit| {
        let quote = Quote::at(&sources[rewrite.file], rewrite.start());
        known.iter().any(|other| other.has_line_of(&quote))
    };
    edits.sort_by_cached_key(|edit| (edit.likelihood, !is_known(edit)));

    let task = debuggee.judge.task.within(debuggee.options.hint_time);
    let debuggee = Debuggee { judge: Judge { task: &task, ..debuggee.judge }, ..*debuggee };
    let mends = MendSearch::new(&debuggee, &edits, failing).mends();
    let rewrites =
        |mend: &[usize]| mend.iter().map(|&number| &edits[number].rewrite).collect::<Vec<_>>();
    mends.iter().flat_map(|mend| suspects(sources, &rewrites(mend))).collect()
}

/// Returns a suspect for each line that the mend changes.
fn suspects(sources: &[SourceFile], mend: &[&Rewrite]) -> Vec<Suspect> {
    let texts = rewritten(sources, mend);
    let changes = mend.iter().flat_map(|it| it.changes.iter().map(|change| (it.file, change)));
    let changes: Vec<_> = changes.collect();
    let mut lines = Vec::<(Quote, String)>::new();
    for &(file, change) in &changes {
        let quote = Quote::at(&sources[file], change.bytes.start);
        let earlier = changes
            .iter()
            .filter(|other| other.0 == file && other.1.bytes.start < change.bytes.start);
        let new_start = earlier.fold(change.bytes.start, |start, (_, other)| {
            start + other.text.len() - other.bytes.len()
        });
        let edited = cropped_line(&texts[file], new_start);

        if !lines.iter().any(|(other, _)| other.has_line_of(&quote)) {
            // A quotation has no margin, so it would hide an edit to the margin.
            let margin = if edited == quote.text { change.text.as_str() } else { "" };
            lines.push((quote, format!("{margin}{edited}")));
        }
    }
    let suspect = |(quote, edited): &(Quote, String)| {
        let others =
            lines.iter().filter(|other| other.0 != *quote).map(|other| other.0.line.to_string());
        let others: Vec<_> = others.collect();
        let message = match others.len() {
            0 => message!("edit-mends"),
            count => message!("edit-mends-together", count, lines = others.join(", ")),
        };
        let is_dropped = matches!(edited.as_str(), ";" | "pass");
        let edit = Some(if is_dropped { String::new() } else { edited.clone() });
        Suspect { edit, ..Suspect::new(quote.clone(), EvidenceKind::Edit, message) }
    };
    lines.iter().map(suspect).collect()
}
