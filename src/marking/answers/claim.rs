//! A line, or a few, that may be an answer.

use super::answer::{Given, Unreadable};
use super::tokens::Value;

/// The wording of bare numbers and of rows in a table, which says nothing about a line.
pub const NO_WORDING: u64 = 0;

/// How much a claim looks like an answer. A weaker one counts only for a maze that the stronger leave open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    /// Counts and nothing else.
    Sure,
    /// Counts with a remark after them, or with one left out.
    Likely,
    /// "?" and the like.
    Skipped,
    /// Numbers, but not three.
    Broken,
    /// An example, or counts in a sentence. It never counts beside stronger ones, but it can raise a doubt.
    Possible,
}

#[derive(Clone, Copy, Debug)]
pub struct Claim {
    pub line: usize,
    pub last_line: usize,
    /// The maze that it says it is for.
    pub number: Option<usize>,
    pub given: Result<Given, Unreadable>,
    pub strength: Strength,
    /// The same for lines that differ only in their numbers.
    pub wording: u64,
}

impl Claim {
    pub fn new(
        line: usize,
        number: Option<usize>,
        given: Result<Given, Unreadable>,
        strength: Strength,
    ) -> Self {
        Self { line, last_line: line, number, given, strength, wording: NO_WORDING }
    }

    /// Of left, right and shortest, with nothing else on the line.
    pub fn of(line: usize, number: Option<usize>, values: [Value; 3]) -> Self {
        let is_missing = values.map(|value| value == Value::Missing);
        let given = if values.contains(&Value::Negative) {
            Err(Unreadable::Negative)
        } else if is_missing == [true; 3] {
            Err(Unreadable::NoNumbers)
        } else {
            Ok(Given { counts: values.map(Value::number).into(), is_missing })
        };
        let strength = match values.iter().filter_map(|value| value.number()).count() {
            3 => Strength::Sure,
            0 => Strength::Skipped,
            _ => Strength::Likely,
        };
        Self::new(line, number, given, strength)
    }

    pub fn at_most(self, strength: Strength) -> Self {
        Self { strength: self.strength.max(strength), ..self }
    }
}
