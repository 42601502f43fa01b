//! Trying small edits until the program passes.
//!
//! Most edits are sifted on a switchboard, which is quick. Only the survivors, and the edits that
//! cannot be switched, are built and tested like any program.

mod search;
mod sieve;

use search::{Found, MendSearch};
use sieve::Improvement;

use super::debuggee::Debuggee;
use super::edits::{EditKind, ProposedEdit, edits};
use super::ranking::{Clue, Finding};
use crate::language::{Message, message};
use crate::marking::squares_in;
use crate::maze::Maze;
use crate::syntax::{Rewrite, SourceFile, rewritten};
use crate::testing::{EvidenceKind, Judge, Quote, Suspect, cropped_line};

/// Returns the lines where an edit makes the program pass, or else cures a part of it. Lines with
/// `known` clues are tried first.
pub fn mended_lines(debuggee: &Debuggee, failing: &[Maze], known: &[Clue]) -> Vec<Clue> {
    let sources = debuggee.sources;
    let mut edits = edits(sources, debuggee.language, squares_in(failing));
    let overrun =
        known.iter().find(|it| matches!(it.finding, Finding::Overrun | Finding::Exception));
    // A ring never runs out of room by itself, so a larger one would only hide why it was overrun.
    edits.retain(|edit| edit.kind != EditKind::LargerRing || overrun.is_none());
    let known: Vec<_> = known
        .iter()
        .flat_map(|it| it.suspect.declaration.iter().chain([&it.suspect.quote]))
        .collect();
    let is_known = |ProposedEdit { rewrite, .. }: &ProposedEdit| {
        let quote = Quote::at(&sources[rewrite.file], rewrite.start());
        known.iter().any(|other| other.has_line_of(&quote))
    };
    edits.sort_by_cached_key(|edit| (edit.likelihood, !is_known(edit)));

    let task = debuggee.judge.task.within(debuggee.options.hint_time);
    let debuggee = Debuggee { judge: Judge { task: &task, ..debuggee.judge }, ..*debuggee };
    let Found { mends, improvements } = MendSearch::new(&debuggee, &edits, failing).found();
    let rewrites = |set: &[usize]| set.iter().map(|&it| &edits[it].rewrite).collect::<Vec<_>>();
    let mut clues = Vec::new();
    for (place, mend) in mends.iter().enumerate() {
        let finding = match edits[mend[0]].kind {
            EditKind::MoreRoom if overrun.is_some() => Finding::MoreRoom,
            EditKind::InTable => Finding::MendOfTable,
            _ => Finding::Mend,
        };
        let suspects = suspects(sources, &rewrites(mend), None);
        clues.extend(suspects.into_iter().map(|suspect| Clue { suspect, finding, place }));
    }
    for (place, Improvement { edits, cured }) in
        improvements.iter().enumerate().filter(|_| mends.is_empty())
    {
        let (finding, message) = match cured {
            Some(kind) => (Finding::Cure, message!("edit-cures", count = kind.in_sentence())),
            None => (Finding::Help, message!("edit-helps")),
        };
        let suspects = suspects(sources, &rewrites(edits), Some(message));
        // Only an edit that makes the program pass is offered as a fix.
        clues.extend(suspects.into_iter().map(|it| Clue {
            suspect: Suspect { edit: None, ..it },
            finding,
            place,
        }));
    }
    clues
}

/// Returns a suspect for each line that the edits change. Without a `message`, they mend the program.
fn suspects(sources: &[SourceFile], mend: &[&Rewrite], message: Option<Message>) -> Vec<Suspect> {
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
        let message = message.clone().unwrap_or_else(|| match others.len() {
            0 => message!("edit-mends"),
            count => message!("edit-mends-together", count, lines = others.join(", ")),
        });
        let is_dropped = matches!(edited.as_str(), ";" | "pass");
        let edit = Some(if is_dropped { String::new() } else { edited.clone() });
        Suspect { edit, ..Suspect::new(quote.clone(), EvidenceKind::Edit, message) }
    };
    lines.iter().map(suspect).collect()
}
