use std::io;
use std::path::Path;
use std::sync::{Mutex, mpsc};

use anyhow::Context as _;

use super::output;
use crate::format::{self, Reading, Source, file};
use crate::maze::Maze;
use crate::solve::{Report, Solver};

/// Work for one thread at a time, in squares: enough to outweigh handing it over.
const BATCH_SQUARES: usize = 1 << 17;

/// The bytes of a file or of standard input, and what to call them in messages.
pub struct Input {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Input {
    pub fn load(path: &Path) -> anyhow::Result<Self> {
        let (name, bytes) = if path.as_os_str() == "-" {
            ("standard input".to_owned(), file::load_stream(io::stdin().lock(), 0))
        } else {
            (path.display().to_string(), file::load(path))
        };
        Ok(Self { bytes: bytes.with_context(|| format!("cannot read {name}"))?, name })
    }

    /// The mazes. If there is a note on how they were read, it is printed.
    pub fn reading(&self) -> anyhow::Result<Reading> {
        let reading = format::read(&self.bytes).with_context(|| self.name.clone())?;
        self.print_note(&reading.source);
        Ok(reading)
    }

    pub fn mazes(&self) -> anyhow::Result<Vec<Maze>> {
        Ok(self.reading()?.document.grids())
    }

    pub fn print_note(&self, source: &Source) {
        if let Some(note) = &source.note {
            output::note(format_args!("{}: {note}", self.name));
        }
    }

    /// Examines the mazes on all cores while they are being read, without keeping them.
    /// `record` adds a maze's index and report to a part of the result; the parts come back in order.
    pub fn examine_each<Part: Default + Send>(
        &self,
        record: impl Fn(&mut Part, usize, &Report) + Sync,
    ) -> anyhow::Result<(Vec<Part>, Source)> {
        let parts = Mutex::new(Vec::new());
        let examine = |solver: &mut Solver, (first, mazes): (usize, Vec<Maze>)| {
            let mut part = Part::default();
            for (index, maze) in (first..).zip(&mazes) {
                record(&mut part, index, &solver.examine(maze));
            }
            parts.lock().unwrap_or_else(|poisoned| poisoned.into_inner()).push((first, part));
        };
        let helpers = crate::cores().min(8) - 1;
        let (sender, receiver) = mpsc::sync_channel(2 * helpers);
        let receiver = Mutex::new(receiver);
        let source = std::thread::scope(|scope| {
            for _ in 0..helpers {
                scope.spawn(|| {
                    let mut solver = Solver::new();
                    while let Some(batch) = receiver.lock().ok().and_then(|queue| queue.recv().ok())
                    {
                        examine(&mut solver, batch);
                    }
                });
            }
            let (mut solver, mut batch, mut first, mut squares) = (Solver::new(), Vec::new(), 0, 0);
            let source = format::read_each(&self.bytes, &mut |entry| {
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
            });
            drop(sender);
            examine(&mut solver, (first, batch));
            source
        });
        let source = source.with_context(|| self.name.clone())?;
        let mut parts = parts.into_inner().unwrap_or_else(|poisoned| poisoned.into_inner());
        parts.sort_by_key(|&(first, _)| first);
        Ok((parts.into_iter().map(|(_, part)| part).collect(), source))
    }
}
