//! A small edit to a copy of some source. The student's file is never written.

use std::ops::Range;

use super::source::SourceFile;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    pub bytes: Range<usize>,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rewrite {
    /// This is an index into the program's sources.
    pub file: usize,
    /// The changes are in order, and there is at least one.
    pub changes: Vec<Change>,
}

impl Rewrite {
    pub fn start(&self) -> usize {
        self.changes[0].bytes.start
    }

    /// Returns whether the two change the same place, so that only one can be made.
    pub fn clashes_with(&self, other: &Self) -> bool {
        let touch =
            |a: &Change, b: &Change| a.bytes.start <= b.bytes.end && b.bytes.start <= a.bytes.end;
        self.file == other.file
            && self.changes.iter().any(|a| other.changes.iter().any(|b| touch(a, b)))
    }
}

/// Returns that part of `text`, with those of `changes` made that lie inside it.
pub fn changed<'a>(
    text: &str,
    part: Range<usize>,
    changes: impl IntoIterator<Item = &'a Change>,
) -> String {
    let mut changes: Vec<_> = changes.into_iter().collect();
    changes.sort_by_key(|change| change.bytes.start);
    let (mut result, mut copied) = (String::new(), part.start);
    for Change { bytes, text: new } in changes {
        if bytes.start >= copied && bytes.end <= part.end {
            result += &text[copied..bytes.start];
            result += new;
            copied = bytes.end;
        }
    }
    result + &text[copied..part.end]
}

/// Returns the text of each of `sources` after `rewrites`.
pub fn rewritten(sources: &[SourceFile], rewrites: &[&Rewrite]) -> Vec<String> {
    let text = |(file, source): (usize, &SourceFile)| {
        let own = rewrites.iter().filter(|rewrite| rewrite.file == file);
        changed(&source.text, 0..source.text.len(), own.flat_map(|rewrite| &rewrite.changes))
    };
    sources.iter().enumerate().map(text).collect()
}
