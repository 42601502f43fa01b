//! Gathering the edits to one file. Every range here counts tokens.

use std::collections::HashSet;
use std::ops::Range;

use crate::syntax::{Change, Code, Outline, Rewrite, SlotKind, SourceLanguage, TokenKind};

pub const JOINS: [&str; 4] = ["&&", "||", "and", "or"];

const ENDS: [&str; 12] =
    [";", ":", "?", "=", "+=", "-=", "return", "if", "elif", "else", "while", "for"];

/// An expression may follow any of these words.
const LEADING_WORDS: [&str; 11] =
    ["return", "if", "elif", "while", "else", "in", "and", "or", "not", "case", "yield"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likelihood {
    Likely,
    Possible,
    Remote,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditKind {
    InCode,
    /// It changes an item of a table outside any function.
    InTable,
    /// It raises a size or a limit.
    MoreRoom,
    /// It raises a size that indices are also taken modulo.
    LargerRing,
}

#[derive(Clone, Debug)]
pub struct ProposedEdit {
    pub rewrite: Rewrite,
    pub likelihood: Likelihood,
    pub kind: EditKind,
}

pub struct Proposals<'a> {
    pub outline: &'a Outline<'a>,
    pub code: &'a Code<'a>,
    file: usize,
    edits: Vec<ProposedEdit>,
}

impl<'a> Proposals<'a> {
    pub fn new(outline: &'a Outline<'a>, file: usize) -> Self {
        Self { outline, code: &outline.code, file, edits: Vec::new() }
    }

    pub fn is_python(&self) -> bool {
        self.code.language == SourceLanguage::Python
    }

    /// Returns the tokens that take part in computing something.
    pub fn tokens(&self) -> Vec<usize> {
        let tokens = self.outline.parts.iter().cloned().flatten();
        tokens.filter(|&at| !self.code.is_in_type(at)).collect()
    }

    /// Returns all that is inside a pair of brackets, and each side of a statement without its keyword.
    pub fn expressions(&self) -> Vec<Range<usize>> {
        let insides = self.tokens().into_iter().filter_map(|at| self.code.inside(at));
        let mut expressions = Vec::new();
        for whole in self.outline.parts.iter().cloned().chain(insides) {
            expressions.extend(self.code.split(whole, &ENDS));
        }
        expressions.retain(|expression| !expression.is_empty());
        expressions
    }

    /// Returns what an `if` or a `while` tests, and any tests that are joined. None has an empty test.
    pub fn conditions(&self) -> Vec<Range<usize>> {
        let code = self.code;
        let mut conditions = self.expressions();
        conditions.retain(|expression| {
            let tests = code.split(expression.clone(), &JOINS);
            let keyword = expression.start.wrapping_sub(if self.is_python() { 1 } else { 2 });
            let is_condition =
                tests.len() > 1 || matches!(code.text(keyword), "if" | "elif" | "while");
            is_condition
                && !tests.iter().any(Range::is_empty)
                && code.find(expression.clone(), &[","]).is_none()
        });
        conditions
    }

    /// Returns the statements that have no other inside, in order.
    pub fn statements(&self) -> Vec<Range<usize>> {
        if self.is_python() {
            let parts = self.outline.parts.iter().cloned();
            return parts.filter(|part| self.code.find(part.clone(), &[":"]).is_none()).collect();
        }
        let slots = self.outline.slots.iter().filter(|slot| slot.kind == SlotKind::Statement);
        slots.map(|slot| slot.range.clone()).collect()
    }

    pub fn negation(&self) -> &'static str {
        if self.is_python() { "not " } else { "!" }
    }

    pub fn truth(&self) -> &'static str {
        match self.code.language {
            SourceLanguage::Python => "True",
            SourceLanguage::Java => "true",
            _ => "1",
        }
    }

    /// Returns whether the token at `at` comes after a value, as the minus of `a - 1` does.
    pub fn follows_value(&self, at: usize) -> bool {
        let before = self.code.text_before(at);
        let is_symbol = self.code.is(at.wrapping_sub(1), TokenKind::Symbol);
        at > 0 && (matches!(before, ")" | "]") || !(is_symbol || LEADING_WORDS.contains(&before)))
    }

    pub fn change(&self, range: Range<usize>, text: impl ToString) -> Change {
        Change { bytes: self.code.bytes(range), text: text.to_string() }
    }

    pub fn replace(&mut self, likelihood: Likelihood, range: Range<usize>, text: impl ToString) {
        self.add(likelihood, vec![self.change(range, text)]);
    }

    /// Puts `text` in place of the one token at `at`.
    pub fn put(&mut self, likelihood: Likelihood, at: usize, text: impl ToString) {
        self.replace(likelihood, at..at + 1, text);
    }

    pub fn surround(&mut self, chance: Likelihood, before: &str, range: Range<usize>, after: &str) {
        let inside = self.code.written(range.clone());
        self.replace(chance, range, format!("{before}{inside}{after}"));
    }

    pub fn add_before(&mut self, likelihood: Likelihood, statement: Range<usize>, added: &str) {
        let is_in_block =
            self.is_python() || matches!(self.code.text_before(statement.start), ";" | "{" | "}");
        let (opening, closing) = if is_in_block { ("", "") } else { ("{ ", " }") };
        self.surround(likelihood, &format!("{opening}{added}; "), statement, closing);
    }

    pub fn add(&mut self, likelihood: Likelihood, mut changes: Vec<Change>) {
        changes.retain(|change| self.code.source[change.bytes.clone()] != change.text);
        changes.sort_by_key(|change| change.bytes.start);
        let are_apart = changes.windows(2).all(|pair| pair[0].bytes.end <= pair[1].bytes.start);
        if are_apart && !changes.is_empty() {
            let slots = &self.outline.slots;
            let slot = slots.partition_point(|it| {
                self.code.bytes(it.range.clone()).end <= changes[0].bytes.start
            });
            let is_in_table = slots.get(slot).is_some_and(|it| it.kind == SlotKind::StaticValue);
            let kind = if is_in_table { EditKind::InTable } else { EditKind::InCode };
            let rewrite = Rewrite { file: self.file, changes };
            self.edits.push(ProposedEdit { rewrite, likelihood, kind });
        }
    }

    /// Puts the number `size` in place of each of the tokens at `places`.
    pub fn enlarge(&mut self, likelihood: Likelihood, places: &[usize], size: i64) {
        let code = self.code;
        // A constant's name stands before its value, with or without a sign between them.
        let name = |at: usize| code.text_before(at - usize::from(code.text_before(at) == "="));
        let is_ring = places
            .iter()
            .any(|&at| [name(at), code.text(at)].iter().any(|it| code.has(&format!("% {it}"))));
        let before = self.edits.len();
        self.add(likelihood, places.iter().map(|&at| self.change(at..at + 1, size)).collect());
        for edit in &mut self.edits[before..] {
            edit.kind = if is_ring { EditKind::LargerRing } else { EditKind::MoreRoom };
        }
    }

    pub fn into_edits(mut self) -> Vec<ProposedEdit> {
        let mut seen = HashSet::new();
        self.edits.sort_by_key(|edit| edit.likelihood);
        self.edits.retain(|edit| seen.insert(edit.rewrite.clone()));
        self.edits
    }
}
