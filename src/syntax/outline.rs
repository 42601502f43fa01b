//! The statements, functions and declarations of a source file. Every range here counts tokens.

use std::ops::Range;

use super::code::Code;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotKind {
    /// A statement includes its semicolon.
    Statement,
    Expression,
    /// This is the first value of something static, which C must know while it compiles.
    StaticValue,
}

/// A slot is code that can be replaced by a choice that is made while the program runs.
#[derive(Clone, Debug)]
pub struct CodeSlot {
    pub range: Range<usize>,
    pub kind: SlotKind,
}

pub struct Declared {
    pub name: usize,
    /// It runs from the name to the end of the array's sizes.
    pub range: Range<usize>,
    /// This is the type that all names of the declaration share.
    pub kind: Range<usize>,
    /// This many stars stand before the name.
    pub pointers: usize,
    /// This is the block that the declaration is in.
    pub scope: Range<usize>,
    pub is_parameter: bool,
}

impl Declared {
    pub fn is_seen_from(&self, at: usize) -> bool {
        self.name <= at && self.scope.contains(&at)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatementKind {
    Plain,
    Declaration,
    /// It returns, throws, or leaves a loop.
    Jump,
    Branch,
    Loop,
}

/// A statement that is run, so not one that only declares something outside a function.
pub struct Statement {
    pub kind: StatementKind,
    /// It includes the statements inside it, and Java's label before it.
    pub range: Range<usize>,
    /// This is the part that is in no inner statement, such as a loop's heading.
    pub head: Range<usize>,
    /// This is the test of a loop, unless it always holds or declares a variable.
    pub test: Option<Range<usize>>,
    /// This is the index of the branch or loop that it is in.
    pub parent: Option<usize>,
    pub function: Option<usize>,
    pub seat: Seat,
}

/// The seat of a statement says how another can be put before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    InBlock,
    /// It is the whole body of a branch or loop, so the two need braces.
    Alone,
    /// Nothing can be, or the parser did not understand it.
    Fixed,
}

pub struct Function {
    pub name: usize,
    pub parameters: Range<usize>,
    /// It includes the braces.
    pub body: Range<usize>,
    /// It is false if nothing may be put at the start of the body.
    pub can_be_extended: bool,
}

pub struct Outline<'a> {
    pub code: Code<'a>,
    /// The parts are the code that computes something: statements, conditions and first values. They
    /// are in order.
    pub parts: Vec<Range<usize>>,
    /// The slots are in order, and none is inside another. Python has none.
    pub slots: Vec<CodeSlot>,
    pub declared: Vec<Declared>,
    /// A statement comes before those inside it.
    pub statements: Vec<Statement>,
    pub functions: Vec<Function>,
    /// These are the two sides of each `a in b` of Python.
    pub memberships: Vec<[Range<usize>; 2]>,
}

impl Outline<'_> {
    /// Returns where the name at `at` was declared, if that is plain.
    pub fn declaration_of(&self, at: usize) -> Option<&Declared> {
        let namesakes =
            self.declared.iter().filter(|it| self.code.text(it.name) == self.code.text(at));
        if self.code.is_member(at) {
            return namesakes.min_by_key(|it| it.name);
        }
        namesakes.filter(|it| it.is_seen_from(at)).max_by_key(|it| it.name)
    }
}
