//! Solving a file's mazes on all cores while it is being read, without keeping them.

use std::collections::BTreeMap;
use std::sync::{Mutex, mpsc};

use anyhow::Context as _;

use super::input::print_note;
use crate::format::{Decoded, ReadError, Source};
use crate::maze::Maze;
use crate::solve::{Report, Solver};

/// Work for one thread at a time, in squares: enough to outweigh handing it over.
const BATCH_SQUARES: usize = 1 << 17;
const MOST_THREADS: usize = 8;
const FEWEST_BYTES_HELD: usize = 8 << 20;

/// What is to be printed of some neighbouring mazes.
#[derive(Default)]
pub struct Part {
    pub mazes: usize,
    pub results: String,
    /// A line each, for standard error.
    pub faults: String,
}

/// `record` adds a maze's index and report to a part, and `print` gets the parts in order.
/// It gets none until the whole file is known to be readable.
pub fn examine_each(
    name: &str,
    file: &Decoded,
    record: impl Fn(&mut Part, usize, &Report) + Sync,
    mut print: impl FnMut(Part) -> anyhow::Result<()>,
) -> anyhow::Result<Source> {
    let accept = |read: Result<Source, ReadError>| {
        read.inspect(|source| print_note(name, source)).with_context(|| name.to_owned())
    };
    let (mut held, mut bytes, mut accepted) = (Vec::new(), 0, None);
    let read = in_parallel(file, record, |part| {
        bytes += part.results.len() + part.faults.len();
        held.push(part);
        // Rather than hold more, read ahead to the end.
        if accepted.is_none() && bytes > FEWEST_BYTES_HELD.max(file.len() / 2) {
            accepted = Some(accept(file.read_each(&mut drop))?);
        }
        if accepted.is_some() { held.drain(..).try_for_each(&mut print) } else { Ok(()) }
    })?;
    let source = accepted.map_or_else(|| accept(read), Ok)?;
    held.into_iter().try_for_each(print).map(|()| source)
}

/// The outer error is `deliver`'s, after which the rest of the file is passed over.
fn in_parallel(
    file: &Decoded,
    record: impl Fn(&mut Part, usize, &Report) + Sync,
    mut deliver: impl FnMut(Part) -> anyhow::Result<()>,
) -> anyhow::Result<Result<Source, ReadError>> {
    let (finished, parts) = mpsc::channel();
    let examine = |solver: &mut Solver, (first, mazes): (usize, Vec<Maze>)| {
        let mut part = Part { mazes: mazes.len(), ..Part::default() };
        for (index, maze) in (first..).zip(&mazes) {
            record(&mut part, index, &solver.examine(maze));
        }
        // Freed by the thread that made them, the mazes need no lock on its memory.
        let _ = finished.send((first, part, mazes));
    };
    let (mut early, mut next) = (BTreeMap::new(), 0);
    let mut deliver_in_order = || {
        early.extend(parts.try_iter().map(|(first, part, _)| (first, part)));
        while let Some(part) = early.remove(&next) {
            next += part.mazes;
            deliver(part)?;
        }
        anyhow::Ok(())
    };
    let helpers = crate::parallel::cores().min(MOST_THREADS) - 1;
    let (sender, receiver) = mpsc::sync_channel(2 * helpers);
    let (receiver, mut delivered) = (Mutex::new(receiver), Ok(()));
    let read = std::thread::scope(|scope| {
        for _ in 0..helpers {
            scope.spawn(|| {
                let mut solver = Solver::new();
                while let Some(batch) = receiver.lock().ok().and_then(|queue| queue.recv().ok()) {
                    examine(&mut solver, batch);
                }
            });
        }
        let (mut solver, mut batch, mut first, mut squares) = (Solver::new(), Vec::new(), 0, 0);
        let read = file.read_each(&mut |entry| {
            if delivered.is_err() {
                return;
            }
            squares += entry.maze.squares().len() + size_of::<Maze>();
            batch.push(entry.maze);
            if squares < BATCH_SQUARES {
                return;
            }
            let full = (first, std::mem::take(&mut batch));
            first += full.1.len();
            // Huge mazes stay on this thread, so that only one solver grows to their size.
            if std::mem::take(&mut squares) > 8 * BATCH_SQUARES {
                examine(&mut solver, full);
            } else if let Err(mpsc::TrySendError::Full(full)) = sender.try_send(full) {
                examine(&mut solver, full);
            }
            delivered = deliver_in_order();
        });
        drop(sender);
        examine(&mut solver, (first, batch));
        read
    });
    delivered.and_then(|()| deliver_in_order()).map(|()| read)
}
