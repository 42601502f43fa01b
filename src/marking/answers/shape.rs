//! What one line looks like. Whether it is an answer is for the whole sheet to say.

use super::claim::Claim;
use super::tokens::Value;

/// Headings of one sheet share this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct HeadingStyle {
    pub has_prose: bool,
    /// The place of its numbering word, if it has one.
    pub word: Option<usize>,
}

/// Some of a maze's counts, each by its name.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub number: Option<usize>,
    pub values: [Option<Value>; 3],
    pub has_prose: bool,
    pub wording: u64,
}

#[derive(Clone, Debug)]
pub enum Shape {
    Empty,
    Prose,
    /// "Example:".
    ExampleFollows,
    /// "Maze 2", or a title such as "Exercise 2".
    Heading(usize, HeadingStyle),
    /// One number, or many, and nothing else.
    Numbers(Vec<Value>),
    /// The name of a count, and then that count for several mazes.
    Series(usize, Vec<Value>),
    Part(Part),
    Claim(Claim),
}

/// What the whole sheet tells about each line.
#[derive(Clone, Copy)]
pub struct Context {
    pub mazes: usize,
    /// Whether most lines are four bare numbers, of which the first is the maze's.
    pub is_four_wide: bool,
    /// Where left, right and shortest are among three bare counts.
    pub order: [usize; 3],
}
