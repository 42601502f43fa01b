//! Solving a file's mazes on all cores while it is being read, without keeping them.

use std::collections::BTreeSet;
use std::sync::mpsc;
use std::sync::mpsc::SyncSender;

use rayon::prelude::*;

use crate::format::{Decoded, Refusal, Source};
use crate::maze::Maze;
use crate::solve::{Counts, Inspection, Markers, RouteKind, Rule, Solver, breaches};

/// A thread takes this many squares at a time, which is enough to outweigh handing them over.
const BATCH_SQUARES: usize = 1 << 17;
/// Besides its own squares, a maze costs as much as this many.
const SQUARES_A_MAZE: usize = 32;

/// What is kept of some neighbouring mazes.
#[derive(Default)]
struct Batch {
    /// These take a quarter of the room of [`Counts`]. A count that does not exist is 0.
    counts: Vec<[u32; 3]>,
    broken_rules: BTreeSet<Rule>,
}

impl Batch {
    fn of(mazes: &[Maze], solver: &mut Solver) -> Self {
        let mut batch = Self { counts: Vec::with_capacity(mazes.len()), ..Self::default() };
        for maze in mazes {
            let Inspection { counts, breaches } = solver.inspect(maze);
            batch.counts.push(RouteKind::ALL.map(|kind| counts.get(kind).unwrap_or(0) as u32));
            batch.broken_rules.extend(breaches.iter().map(|breach| breach.rule));
        }
        batch
    }
}

/// A file that is known to be readable to its end, and its mazes' counts.
pub struct SolvedFile<'a> {
    file: &'a Decoded<'a>,
    pub source: Source,
    batches: Vec<Batch>,
}

impl<'a> SolvedFile<'a> {
    pub fn of(file: &'a Decoded<'a>) -> Result<Self, Refusal> {
        let (sender, receiver) = mpsc::sync_channel(2);
        let mut solved = Vec::new();
        let source = rayon::in_place_scope(|scope| {
            scope.spawn(|_| {
                let numbered = receiver.into_iter().enumerate().par_bridge();
                let solve = |solver: &mut Solver, (number, mazes): (usize, Vec<Maze>)| {
                    (number, Batch::of(&mazes, solver))
                };
                solved = numbered.map_init(Solver::new, solve).collect();
            });
            read_in_batches(file, sender)
        })?;
        solved.sort_unstable_by_key(|&(number, _)| number);
        Ok(Self { file, source, batches: solved.into_iter().map(|(_, batch)| batch).collect() })
    }

    pub fn counts(&self) -> impl Iterator<Item = Counts> {
        let unpacked =
            |counts: &[u32; 3]| counts.map(|count| (count > 0).then_some(count as usize)).into();
        self.batches.iter().flat_map(|batch| &batch.counts).map(unpacked)
    }

    pub fn breaks(&self, is_wanted: impl Fn(Rule) -> bool) -> bool {
        self.batches.iter().flat_map(|batch| &batch.broken_rules).copied().any(is_wanted)
    }

    /// Gives `visit` each maze's index, its counts and its breaches of the wanted rules, until that fails.
    /// Breaches could outgrow the file, so they are not kept: the file is read again if it has any.
    pub fn each_inspection<E>(
        &self,
        is_wanted: impl Fn(Rule) -> bool,
        mut visit: impl FnMut(usize, Inspection) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut rest = self.counts().enumerate();
        if !self.breaks(&is_wanted) {
            return rest.try_for_each(|(index, counts)| {
                visit(index, Inspection { counts, breaches: Vec::new() })
            });
        }
        let mut result = Ok(());
        // The file was read once, so it cannot be refused now.
        let _ = self.file.read_each(&mut |entry| {
            if result.is_ok()
                && let Some((index, counts)) = rest.next()
            {
                let mut breaches =
                    breaches(&entry.maze, &Markers::of(&entry.maze), counts.shortest.is_some());
                breaches.retain(|breach| is_wanted(breach.rule));
                result = visit(index, Inspection { counts, breaches });
            }
        });
        result
    }
}

fn read_in_batches(file: &Decoded, solvers: SyncSender<Vec<Maze>>) -> Result<Source, Refusal> {
    let (mut mazes, mut squares) = (Vec::new(), 0);
    // Sending fails only after a solver has panicked, which the scope passes on.
    let source = file.read_each(&mut |entry| {
        squares += entry.maze.squares().len() + SQUARES_A_MAZE;
        mazes.push(entry.maze);
        if squares >= BATCH_SQUARES {
            let _ = solvers.send(std::mem::take(&mut mazes));
            squares = 0;
        }
    });
    let _ = solvers.send(mazes);
    source
}
