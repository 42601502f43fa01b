//! What a set of mazes would catch.

use std::collections::HashMap;

use super::shapes::Shape;
use crate::format::Entry;
use crate::homework::{Case, Form, Mistake, suite};
use crate::maze::{Maze, Transform};
use crate::solve::Solver;

/// Something that a strong set does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Need {
    Catch(Form),
    Have(Shape),
}

impl Need {
    fn is_met_by(self, case: Case) -> bool {
        match self {
            Self::Catch(form) => form.is_caught_by(case),
            Self::Have(shape) => shape.fits(case),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Catch {
    pub mistake: Mistake,
    /// The index of the first maze that catches it.
    pub by: usize,
    /// False if some ways of making it get through, such as a bound that is wrong on another side.
    pub is_complete: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duplicate {
    pub index: usize,
    pub of: usize,
    /// False if it is rotated or mirrored.
    pub is_exact: bool,
}

#[derive(Clone, Debug)]
pub struct Coverage {
    pub caught: Vec<Catch>,
    pub missed: Vec<Mistake>,
    pub duplicates: Vec<Duplicate>,
    /// The indices of mazes that break a rule, and so catch nothing.
    pub broken: Vec<usize>,
    gaps: Vec<Need>,
}

impl Coverage {
    pub fn of(mazes: &[Maze]) -> Self {
        let mut solver = Solver::new();
        let (broken, valid): (Vec<_>, Vec<_>) = (0..mazes.len())
            .partition(|&index| !solver.examine(&mazes[index]).violations.is_empty());
        let cases = Case::all(valid.iter().map(|&index| &mazes[index]));
        let mut coverage = Self {
            caught: Vec::new(),
            missed: Vec::new(),
            duplicates: duplicates(mazes),
            broken,
            gaps: Vec::new(),
        };
        let mut first_to_meet = |need: Need| {
            let found = cases.iter().position(|&case| need.is_met_by(case));
            coverage.gaps.extend(found.is_none().then_some(need));
            found.map(|place| valid[place])
        };
        for mistake in Mistake::ALL {
            let catchers: Vec<_> =
                mistake.forms().map(|form| first_to_meet(Need::Catch(form))).collect();
            match catchers.iter().flatten().min() {
                Some(&by) => coverage.caught.push(Catch {
                    mistake,
                    by,
                    is_complete: !catchers.contains(&None),
                }),
                None => coverage.missed.push(mistake),
            }
        }
        Shape::all().for_each(|shape| _ = first_to_meet(Need::Have(shape)));
        coverage
    }

    pub fn is_complete(&self) -> bool {
        self.gaps.is_empty()
    }

    /// The shapes that no maze has.
    pub fn lacks(&self) -> Vec<String> {
        self.gaps
            .iter()
            .filter_map(
                |need| if let Need::Have(shape) = need { Some(shape.to_string()) } else { None },
            )
            .collect()
    }
}

impl Catch {
    pub fn describe(self) -> String {
        format!(
            "{} by maze {}{}",
            self.mistake.id(),
            self.by + 1,
            if self.is_complete { "" } else { ", but not in every form" }
        )
    }
}

impl Duplicate {
    pub fn describe(self) -> String {
        format!(
            "maze {} is maze {} {}",
            self.index + 1,
            self.of + 1,
            if self.is_exact { "again" } else { "rotated or mirrored" }
        )
    }
}

fn duplicates(mazes: &[Maze]) -> Vec<Duplicate> {
    let (mut exact, mut turned) = (HashMap::new(), HashMap::new());
    let duplicate = |(index, maze): (usize, &Maze)| {
        let turns = |maze: Maze| {
            std::iter::successors(Some(maze), |maze| Some(maze.transformed(Transform::RotateRight)))
                .take(4)
        };
        let least =
            turns(maze.clone()).chain(turns(maze.transformed(Transform::FlipHorizontal))).min()?;
        let (same, alike) =
            (*exact.entry(maze.clone()).or_insert(index), *turned.entry(least).or_insert(index));
        (alike != index).then_some(Duplicate {
            index,
            of: if same == index { alike } else { same },
            is_exact: same != index,
        })
    };
    mazes.iter().enumerate().filter_map(duplicate).collect()
}

/// Mazes from the suite that close the gaps when added at the end, each named for what it does.
/// Whichever closes most is taken first.
pub fn fill(coverage: &Coverage) -> Vec<Entry> {
    let cases = Case::all(suite::entries().map(|entry| &entry.maze));
    let alone = cases.iter().map(|&case| Case { previous: None, ..case });
    let meets = |case: Case| {
        coverage.gaps.iter().copied().filter(|need| need.is_met_by(case)).collect::<Vec<_>>()
    };
    let mut offers: Vec<_> =
        alone.chain(cases.iter().copied()).map(|case| (case, meets(case))).collect();
    let mut added = Vec::new();
    // A maze that needs the one before it costs two.
    let worth = |(case, met): &(Case, Vec<Need>)| {
        (
            met.len() * if case.previous.is_some() { 1 } else { 2 },
            usize::MAX - case.maze.squares().len(),
        )
    };
    while let Some((case, met)) =
        offers.iter().filter(|(_, met)| !met.is_empty()).max_by_key(|offer| worth(offer)).cloned()
    {
        added.extend(
            case.previous
                .map(|maze| Entry::named("Leaves squares behind for the next", maze.clone())),
        );
        added.push(Entry::named(purpose(&met), case.maze.clone()));
        offers.iter_mut().for_each(|(_, needs)| needs.retain(|need| !met.contains(need)));
    }
    added
}

fn purpose(met: &[Need]) -> String {
    let (mut mistakes, mut shapes) = (Vec::new(), Vec::new());
    for need in met {
        match need {
            Need::Catch(form) => mistakes.push(form.mistake.id()),
            Need::Have(shape) => shapes.push(shape.to_string()),
        }
    }
    mistakes.dedup();
    if mistakes.is_empty() {
        format!("Covers {}", shapes.join("; "))
    } else {
        format!("Catches {}", mistakes.join(", "))
    }
}
