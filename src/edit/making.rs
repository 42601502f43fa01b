//! New mazes from what a designer asks for, in the window or on the command line.

use std::ops::RangeInclusive;

use crate::format::Entry;
use crate::generate::{Growing, Grown, Random, Recipe, hidden_pixels, steered};
use crate::language::{Language, Message, message, say};
use crate::maze::{MAX_SIDE, Size, Square};
use crate::picture::{Motif, Placing};
use crate::solve::{Difficulty, RouteKind, Solver};

/// Without a size, a plain maze at each level has these sides.
const SIDES_BY_LEVEL: [usize; 5] = [15, 21, 27, 35, 39];
const PLAIN_SIZE: Size = Size { width: 21, height: 15 };
/// This is the largest odd size that the judge takes.
const MOTIF_SIZE: Size = Size { width: 39, height: 39 };
const HIDDEN_SIZE: Size = Size { width: 81, height: 81 };
const MOST_LEVELS_LISTED: usize = 20;

/// What a word or a picture is used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MotifUse {
    /// It stands among the corridors as walls.
    Walls,
    /// The corridors fill its shape.
    Shape,
    /// This route covers it.
    Hidden(RouteKind),
}

impl MotifUse {
    pub fn usual_placing(self, motif: &Motif) -> Placing {
        if self == Self::Walls { motif.usual_placing() } else { Placing::default() }
    }

    /// A size at which the motif can be made out.
    pub fn usual_size(self, motif: &Motif) -> Size {
        let Self::Hidden(kind) = self else { return MOTIF_SIZE };
        let Some(Size { width, height }) = motif.good_pixels(stroke(kind)) else {
            return HIDDEN_SIZE;
        };
        let squares = 4 / stroke(kind);
        let (width, height) = (width.max(height), height + 4 * stroke(kind));
        Size {
            width: (squares * width + 1).min(MAX_SIDE),
            height: (squares * height + 1).min(MAX_SIDE),
        }
    }
}

/// The pixels across the thinnest stroke that a route can cover, going there and back.
fn stroke(kind: RouteKind) -> usize {
    if kind == RouteKind::Shortest { 1 } else { 2 }
}

#[derive(Clone, Copy)]
pub struct Subject<'a> {
    pub motif: &'a Motif,
    pub usage: MotifUse,
    pub placing: Placing,
    /// The word, or the picture's name.
    pub name: &'a str,
}

/// A series of mazes to make.
pub struct Order<'a> {
    pub recipe: Recipe,
    /// Whether plain mazes take their size from their difficulty, and not from the recipe.
    pub is_sized_by_level: bool,
    pub subject: Option<Subject<'a>>,
    /// The difficulty rises through these levels.
    pub levels: Option<RangeInclusive<usize>>,
    pub seed: u64,
    pub count: usize,
}

pub struct Made {
    pub mazes: Vec<Entry>,
    /// What did not come out as it was asked for.
    pub notes: Vec<Message>,
}

pub fn usual_plain_size(level: Option<usize>) -> Size {
    level.map_or(PLAIN_SIZE, |level| Size {
        width: SIDES_BY_LEVEL[level - 1],
        height: SIDES_BY_LEVEL[level - 1],
    })
}

/// Says so if a maze is not at the level that it was made for.
pub fn missed_level(entry: &Entry, wanted: usize) -> Option<Message> {
    let level = Difficulty::of(&entry.maze, &mut Solver::new())?.level();
    if level < wanted {
        Some(message!("make-too-easy", level, wanted))
    } else {
        (level > wanted).then(|| message!("make-too-hard", level, wanted))
    }
}

/// Lists the levels of the first few mazes.
pub fn levels_of(mazes: &[Entry]) -> Message {
    let mut solver = Solver::new();
    let levels = mazes
        .iter()
        .filter_map(|entry| Difficulty::of(&entry.maze, &mut solver))
        .map(Difficulty::level);
    message!("make-levels", levels = Message::first_of(levels, MOST_LEVELS_LISTED))
}

impl Order<'_> {
    /// Names and notes are in `language`.
    pub fn make(&self, language: Language) -> Result<Made, Message> {
        self.recipe.check_series(self.count)?;
        let mut made = match self.subject {
            Some(subject) => self.with_subject(subject, language)?,
            None => self.plain(language),
        };
        if let Some(levels) = &self.levels {
            let mut solver = Solver::new();
            if levels.start() < levels.end() {
                // The names are numbered, so they keep their places.
                let names: Vec<_> = made.mazes.iter().map(|entry| entry.name.clone()).collect();
                made.mazes.sort_by_cached_key(|entry| Difficulty::of(&entry.maze, &mut solver));
                made.mazes.iter_mut().zip(names).for_each(|(entry, name)| entry.name = name);
            }
            let last_level = if self.count > 1 { *levels.end() } else { *levels.start() };
            let ends = [
                made.mazes.last().zip(Some(last_level)),
                made.mazes.first().zip(Some(*levels.start())),
            ];
            made.notes.extend(
                ends.into_iter().flatten().find_map(|(entry, level)| missed_level(entry, level)),
            );
        }
        Ok(made)
    }

    fn growing(&self, index: usize) -> Growing {
        let points = self.levels.as_ref().map(|levels| Difficulty::aim(levels, index, self.count));
        Growing { recipe: self.recipe, points, seed: self.seed.wrapping_add(index as u64) }
    }

    fn plain(&self, language: Language) -> Made {
        let (mut mazes, repeats) = self.recipe.series(self.seed, self.count, language);
        for (index, entry) in mazes.iter_mut().enumerate() {
            let Growing { points: Some(points), seed, .. } = self.growing(index) else { break };
            let mut random = Random::new(seed);
            if self.is_sized_by_level {
                let Size { width, height } =
                    usual_plain_size(Some(Difficulty { points, wrong_turns: 0 }.level()));
                entry.maze = Recipe { width, height, ..self.recipe }.make(&mut random);
            }
            entry.maze = steered(entry.maze.clone(), points, &mut random);
        }
        let note =
            (repeats > 0).then(|| message!("generate-repeats", different = mazes.len() - repeats));
        Made { mazes, notes: note.into_iter().collect() }
    }

    fn with_subject(&self, subject: Subject, language: Language) -> Result<Made, Message> {
        let Subject { motif, usage, placing, name } = subject;
        let size = Size { width: self.recipe.width, height: self.recipe.height };
        let (growings, no_room) =
            ((0..self.count).map(|index| self.growing(index)), message!("motif-no-room", size));
        let named = |Grown { maze, drawing }| Entry { drawing, ..Entry::named(name, maze) };
        let mut notes = Vec::new();
        let mazes: Result<Vec<_>, Message> = match usage {
            MotifUse::Walls => {
                let placed = motif.place(size, placing)?;
                notes.extend((!placed.is_legible).then(|| message!("motif-cramped")));
                Ok(growings
                    .map(|growing| named(growing.around_motif(&placed.walls, placed.at)))
                    .collect())
            }
            MotifUse::Shape => {
                let [shape, features] = motif.shape(size, placing).ok_or(no_room)?;
                growings.map(|growing| growing.in_shape(&shape, &features).map(named)).collect()
            }
            MotifUse::Hidden(kind) => {
                let (picture, is_legible) = motif
                    .hidden(hidden_pixels(size, kind), stroke(kind), placing)
                    .ok_or(no_room)?;
                notes.extend(
                    (!is_legible)
                        .then(|| message!("make-hidden-cramped", size = usage.usual_size(motif))),
                );
                growings
                    .map(|growing| {
                        Ok(hiding(growing.hiding(&picture, kind)?, motif, kind, language))
                    })
                    .collect()
            }
        };
        let mazes = mazes?;
        notes.extend(
            mazes
                .iter()
                .any(|entry| !self.has_its_sides(entry))
                .then(|| message!("make-doors-moved")),
        );
        Ok(Made { mazes, notes })
    }

    fn has_its_sides(&self, Entry { maze, .. }: &Entry) -> bool {
        maze.markers().all(|(pos, marker)| {
            let wanted = if marker == Square::Start {
                self.recipe.start_side
            } else {
                self.recipe.exit_side
            };
            wanted.is_none() || maze.side_of(pos) == wanted
        })
    }
}

/// A maze that hides something says how to find it, but not what it is.
fn hiding(
    Grown { maze, drawing }: Grown,
    motif: &Motif,
    kind: RouteKind,
    language: Language,
) -> Entry {
    let name = match motif {
        Motif::Word { .. } => say!(language, "hidden-word"),
        _ => say!(language, "hidden-picture"),
    };
    let notes = match kind {
        RouteKind::Left => say!(language, "hidden-in-left"),
        RouteKind::Right => say!(language, "hidden-in-right"),
        RouteKind::Shortest => say!(language, "hidden-in-shortest"),
    };
    Entry { notes, drawing, picture_route: Some(kind), ..Entry::named(name, maze) }
}
