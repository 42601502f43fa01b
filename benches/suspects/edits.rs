//! Lists the edits that a solution allows, and applies them.

use crate::manifest::Fault;
use crate::slips::{Change, KINDS, Slip};
use crate::source::{Line, Solution};

#[derive(Clone, PartialEq)]
pub struct Edit {
    kind: &'static str,
    /// This is the line of the sound solution, counted from 0.
    pub index: usize,
    change: Change,
}

/// Returns every possible edit, in one list for each kind.
pub fn by_kind(solution: &'static Solution) -> Vec<Vec<Edit>> {
    let numbered = solution.text.lines().enumerate();
    let lines: Vec<_> = numbered.map(|(index, text)| Line::new(solution, index, text)).collect();
    let mut kinds = Vec::new();
    for (kind, slip) in &KINDS {
        let mut edits = Vec::new();
        for (previous, line) in lines.iter().zip(&lines[1..]) {
            let changes: Vec<_> = match slip {
                Slip::AtToken(slip) => {
                    let texts = (0..line.tokens.len()).flat_map(|at| slip(line, at));
                    texts.map(Change::Replace).collect()
                }
                Slip::WholeLine(slip) => slip(previous, line).into_iter().collect(),
            };
            edits.extend(changes.into_iter().map(|change| Edit {
                kind,
                index: line.index,
                change,
            }));
        }
        kinds.push(edits);
    }
    kinds
}

/// Returns the faulty text, and where the edits are in it. No two edits may share a line.
pub fn apply(solution: &'static Solution, edits: &[Edit]) -> (String, Vec<Fault>) {
    let (mut lines, mut faults) = (Vec::new(), Vec::new());
    for (index, text) in solution.text.lines().enumerate() {
        let Some(edit) = edits.iter().find(|edit| edit.index == index) else {
            lines.push(text.to_owned());
            continue;
        };
        let line = lines.len() + 1;
        let (before, after) = match &edit.change {
            Change::Replace(new) => {
                lines.push(new.clone());
                (text.trim(), new.trim())
            }
            Change::InsertBefore(new) => {
                lines.push(format!("{}{new}", Line::new(solution, index, text).indent()));
                lines.push(text.to_owned());
                ("", new.as_str())
            }
            Change::Remove => (text.trim(), ""),
        };
        let kind = edit.kind.into();
        faults.push(Fault { kind, line, before: before.into(), after: after.into() });
    }
    (lines.join("\n") + "\n", faults)
}
