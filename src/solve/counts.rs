use std::fmt;

use super::{Breach, RouteKind, Rule, Violation};
use crate::language::{Fact, Message};

/// The number of squares that each route stands on, with S, E and repeats. A count is `None` if its
/// route never reaches E.
///
/// It displays as a judge's answer line, with `-` for a count that does not exist.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
pub struct Counts {
    /// The count with the left hand on the wall.
    pub left: Option<usize>,
    /// The count with the right hand on the wall.
    pub right: Option<usize>,
    /// The fewest squares from S to E.
    pub shortest: Option<usize>,
}

impl Counts {
    pub(crate) fn get(self, kind: RouteKind) -> Option<usize> {
        match kind {
            RouteKind::Left => self.left,
            RouteKind::Right => self.right,
            RouteKind::Shortest => self.shortest,
        }
    }

    /// One count as it is printed.
    pub(crate) fn text(self, kind: RouteKind) -> impl fmt::Display {
        fmt::from_fn(move |f| match self.get(kind) {
            Some(count) => fmt::Display::fmt(&count, f),
            None => f.write_str("-"),
        })
    }
}

impl From<[Option<usize>; 3]> for Counts {
    fn from([left, right, shortest]: [Option<usize>; 3]) -> Self {
        Self { left, right, shortest }
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right, shortest] = RouteKind::ALL.map(|kind| self.text(kind));
        write!(f, "{left} {right} {shortest}")
    }
}

impl Fact for Counts {
    fn message(&self) -> Message {
        self.to_string().into()
    }
}

/// A maze's counts and the rules that it breaks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Report {
    /// Every count that exists.
    pub counts: Counts,
    /// The violations, in the order of [`Rule`]. Of many S or many E, the first 100 are listed.
    pub violations: Vec<Violation>,
}

/// A [`Report`] before it is put into words.
#[derive(Clone, Debug)]
pub struct Inspection {
    pub counts: Counts,
    pub breaches: Vec<Breach>,
}

impl Inspection {
    /// The first breach other than of the judge's limit on size.
    pub fn first_flaw(&self) -> Option<Breach> {
        self.breaches.iter().copied().find(|breach| breach.rule != Rule::Size)
    }
}
