//! Makes the faulty programs.

use std::fs;
use std::path::Path;
use std::sync::Mutex;

use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng as _;
use rayon::prelude::*;

use crate::edits::{self, Edit};
use crate::manifest::{self, FaultyProgram};
use crate::source::{SOLUTIONS, Solution};
use crate::trial::{Outcome, Suite};

/// Many edits are harmless. A kind gets this many tries before another is drawn.
const PLACES_PER_KIND: usize = 2;

pub fn programs(folder: &Path, seed: u64, count: usize) {
    let suite = &Suite::export();
    SOLUTIONS.par_iter().for_each(|solution| {
        let outcome = suite.try_on(solution, solution.text);
        assert_eq!(outcome, Outcome::Passes, "{} without any edit", solution.name);
    });

    let manifest = Mutex::new(manifest::create(folder));
    SOLUTIONS.par_iter().enumerate().for_each(|(place, solution)| {
        let mut maker = Maker { suite, solution, random: Random::new(seed, place), tried: vec![] };
        for (round, number) in (place..count).step_by(SOLUTIONS.len()).enumerate() {
            // Every third program, and not the same solutions in each round.
            let is_double = (round + place) % 3 == 2;
            let edits = if is_double { maker.two() } else { vec![maker.one(None)] };

            let (text, faults) = edits::apply(solution, &edits);
            let file = format!("{:03}/{}", number + 1, solution.name);
            let path = folder.join(&file);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
            println!("made {file}");
            let program = FaultyProgram { file, language: solution.language, faults };
            manifest::append(&mut manifest.lock().unwrap(), &program);
        }
    });
}

struct Maker<'a> {
    suite: &'a Suite,
    solution: &'static Solution,
    random: Random,
    /// No edit is used twice, so that no two programs are the same.
    tried: Vec<Edit>,
}

impl Maker<'_> {
    /// Returns an edit that fails by itself, on any line but `taken`.
    fn one(&mut self, taken: Option<usize>) -> Edit {
        let mut kinds = edits::by_kind(self.solution);
        while let Some(mut places) = self.random.take(&mut kinds) {
            places.retain(|edit| Some(edit.index) != taken && !self.tried.contains(edit));
            for _ in 0..PLACES_PER_KIND {
                let Some(edit) = self.random.take(&mut places) else { break };
                self.tried.push(edit.clone());
                if self.builds_and_fails(std::slice::from_ref(&edit)) {
                    return edit;
                }
            }
        }
        panic!("no edit makes {} build and fail", self.solution.name);
    }

    /// Returns two edits that fail apart and together.
    fn two(&mut self) -> Vec<Edit> {
        let first = self.one(None);
        loop {
            let both = vec![first.clone(), self.one(Some(first.index))];
            if self.builds_and_fails(&both) {
                return both;
            }
        }
    }

    fn builds_and_fails(&self, edits: &[Edit]) -> bool {
        let (text, _) = edits::apply(self.solution, edits);
        self.suite.try_on(self.solution, &text) == Outcome::Fails
    }
}

/// These choices are the same for the same seed.
struct Random(Pcg64);

impl Random {
    /// Each solution has its own stream, so that the order of the threads changes nothing.
    fn new(seed: u64, solution: usize) -> Self {
        Self(Pcg64::new(seed.into(), solution as u128))
    }

    /// Removes one of `items`, if any are left.
    fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        let index = self.0.next_u64().checked_rem(items.len() as u64)?;
        Some(items.swap_remove(index as usize))
    }
}
