//! What a set of mazes would catch, and which of its mazes add nothing.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use crate::format::Entry;
use crate::language::{Fact, Language, Message, message, say};
use crate::marking::{Case, Mistake, MistakeForm, random_mazes, suite};
use crate::maze::{Direction, Maze, Size, Square, Transform};
use crate::solve::{Markers, RouteKind, Solver};

const MOST_BROKEN_NAMED: usize = 5;
const MOST_RANDOM_BATCHES: u64 = 100;

/// Something that a strong set does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Need {
    Catch(MistakeForm),
    Have(MazeShape),
}

impl Need {
    fn mistake(self) -> Option<Mistake> {
        if let Self::Catch(form) = self { Some(form.mistake) } else { None }
    }

    fn is_met_by(self, case: &Case) -> bool {
        match self {
            Self::Catch(form) => form.is_caught_by(case),
            Self::Have(shape) => shape.fits(case),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Catch {
    pub mistake: Mistake,
    /// The index of the first maze that catches the mistake.
    pub by: usize,
    /// This is false if some ways of making the mistake get through, such as a bound that is wrong
    /// on another side.
    pub is_complete: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Coverage {
    pub caught: Vec<Catch>,
    pub missed: Vec<Mistake>,
    /// The number of mazes that break a rule, and so catch nothing.
    pub broken: usize,
    /// The indices of the first few broken mazes.
    pub first_broken: Vec<usize>,
    gaps: Vec<Need>,
}

impl Coverage {
    pub fn of<'a>(mazes: impl IntoIterator<Item = &'a Maze>) -> Self {
        let forms = Mistake::ALL.into_iter().flat_map(Mistake::forms).map(Need::Catch);
        Self::against(forms.chain(MazeShape::all().map(Need::Have)).collect(), mazes)
    }

    /// The members of `mistakes` whose first form some maze catches.
    pub fn caught_among<'a>(
        mistakes: &[Mistake],
        mazes: impl IntoIterator<Item = &'a Maze>,
    ) -> Vec<Mistake> {
        let needs =
            mistakes.iter().flat_map(|mistake| mistake.forms().first().copied()).map(Need::Catch);
        Self::against(needs.collect(), mazes).caught.iter().map(|catch| catch.mistake).collect()
    }

    fn against<'a>(gaps: Vec<Need>, mazes: impl IntoIterator<Item = &'a Maze>) -> Self {
        let mut coverage = Self { gaps, ..Self::default() };
        let (mut solver, mut previous, mut tried) = (Solver::new(), None, HashSet::new());
        let mut catchers = Vec::new();
        for (index, maze) in mazes.into_iter().enumerate() {
            let report = solver.inspect(maze);
            if !report.breaches.is_empty() {
                if coverage.broken < MOST_BROKEN_NAMED {
                    coverage.first_broken.push(index);
                }
                coverage.broken += 1;
                continue;
            }
            let before = previous.replace(maze);
            // Trying every mistake is slow, and long files repeat themselves.
            if tried.insert((before, maze)) {
                let case =
                    Case { previous: before.cloned(), maze: maze.clone(), right: report.counts };
                let met = coverage.gaps.extract_if(.., |need| need.is_met_by(&case));
                catchers.extend(met.filter_map(|need| Some((need.mistake()?, index))));
            }
        }
        for mistake in Mistake::ALL {
            let is_complete = coverage.gaps.iter().all(|need| need.mistake() != Some(mistake));
            match catchers.iter().find(|&&(caught, _)| caught == mistake) {
                Some(&(_, by)) => coverage.caught.push(Catch { mistake, by, is_complete }),
                None => coverage.missed.push(mistake),
            }
        }
        coverage
    }

    pub fn is_complete(&self) -> bool {
        self.gaps.is_empty()
    }

    /// The shapes that no maze has.
    pub fn lacks(&self) -> Vec<MazeShape> {
        let shape = |need: &Need| if let Need::Have(shape) = need { Some(*shape) } else { None };
        self.gaps.iter().filter_map(shape).collect()
    }
}

impl Catch {
    /// Says which maze catches the mistake. `mistake` is its id or its name.
    pub fn worded(self, mistake: impl Into<Message>) -> Message {
        let (mistake, maze) = (mistake.into(), self.by + 1);
        if self.is_complete {
            message!("coverage-caught", mistake, maze)
        } else {
            message!("coverage-partly-caught", mistake, maze)
        }
    }
}

/// Returns mazes that close the gaps when added after `mazes`, each named for what it does. None
/// repeats another, even rotated or mirrored.
pub fn fill<'a>(
    mazes: impl Iterator<Item = &'a Maze>,
    coverage: &Coverage,
    language: Language,
) -> Vec<Entry> {
    let (gaps, families) = (coverage.gaps.clone(), mazes.map(family).collect());
    let mut filler = Filler { gaps, families, added: Vec::new(), language };
    filler.take_from(&Vec::from_iter(suite::grids().cloned()));
    // The suite shows some faults on each side only by turning one maze round.
    for seed in 0..MOST_RANDOM_BATCHES {
        if !filler.gaps.is_empty() {
            filler.take_from(&random_mazes::batch(seed, suite::SQUARES_A_FILE, 8));
        }
    }
    filler.added
}

struct Filler {
    gaps: Vec<Need>,
    /// Each maze of the set, old or added, has its [`family`] here.
    families: HashSet<Maze>,
    added: Vec<Entry>,
    language: Language,
}

/// A maze, perhaps after another, with the gaps that it would close.
#[derive(Clone)]
struct Offer {
    case: Case,
    closes: Vec<Need>,
    families: Vec<Maze>,
}

impl Offer {
    /// A maze that needs the one before it costs two. In a tie, the smaller maze wins.
    fn worth(&self) -> (usize, Reverse<usize>) {
        (2 * self.closes.len() / self.families.len(), Reverse(self.case.maze.squares().len()))
    }
}

impl Filler {
    /// Adds what helps from `pool`. Whichever closes most gaps is taken first.
    fn take_from(&mut self, pool: &[Maze]) {
        let offer = |case: Case| {
            let closes = self.gaps.iter().copied().filter(|need| need.is_met_by(&case)).collect();
            let families = case.previous.iter().chain([&case.maze]).map(family).collect();
            Offer { case, closes, families }
        };
        let cases: Vec<_> = Case::all(pool).collect();
        let mut offers: Vec<_> =
            cases.clone().into_iter().map(Case::alone).chain(cases).map(offer).collect();
        offers.retain(|offer| !matches!(&offer.families[..], [first, second] if first == second));
        loop {
            offers.retain_mut(|Offer { closes, families, .. }| {
                closes.retain(|need| self.gaps.contains(need));
                !closes.is_empty() && families.iter().all(|it| !self.families.contains(it))
            });
            let Some(best) = offers.iter().max_by_key(|offer| offer.worth()) else { return };
            self.add(best.clone());
        }
    }

    fn add(&mut self, Offer { case, closes, families }: Offer) {
        if let Some(maze) = case.previous {
            self.added.push(Entry::named(say!(self.language, "filler-leaves-squares"), maze));
        }
        self.added.push(Entry::named(purpose(&closes).words(self.language), case.maze));
        self.gaps.retain(|need| !closes.contains(need));
        self.families.extend(families);
    }
}

fn purpose(met: &[Need]) -> Message {
    let (mut mistakes, mut shapes) = (Vec::new(), Vec::new());
    for need in met {
        match need {
            Need::Catch(form) => mistakes.push(form.mistake),
            Need::Have(shape) => shapes.push(shape),
        }
    }
    mistakes.dedup();
    if mistakes.is_empty() {
        message!("filler-covers", shapes = Message::clauses(shapes))
    } else {
        message!("filler-catches", mistakes = Message::series(mistakes))
    }
}

/// A maze that repeats an earlier one, perhaps rotated or mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Duplicate {
    pub index: usize,
    pub of: usize,
    /// This is false if the copy is rotated or mirrored.
    pub is_exact: bool,
}

impl Fact for Duplicate {
    fn message(&self) -> Message {
        let (maze, original) = (self.index + 1, self.of + 1);
        if self.is_exact {
            message!("coverage-exact-duplicate", maze, original)
        } else {
            message!("coverage-turned-duplicate", maze, original)
        }
    }
}

/// The least of a maze's eight turns and mirror images, which they all share.
fn family(maze: &Maze) -> Maze {
    let mirrored = maze.transformed(Transform::FlipHorizontal);
    maze.clone().turns().chain(mirrored.turns()).fold(maze.clone(), Ord::min)
}

pub fn duplicates<'a>(mazes: impl Iterator<Item = &'a Maze>) -> impl Iterator<Item = Duplicate> {
    let (mut first_same, mut first_alike) = (HashMap::new(), HashMap::new());
    mazes.enumerate().filter_map(move |(index, maze)| {
        let same = *first_same.entry(maze).or_insert(index);
        if same != index {
            return Some(Duplicate { index, of: same, is_exact: true });
        }
        let alike = *first_alike.entry(family(maze)).or_insert(index);
        (alike != index).then_some(Duplicate { index, of: alike, is_exact: false })
    })
}

/// A long route has at least these counts. They are beyond what a loop-free maze of straight
/// corridors gives, so arrays sized by habit overflow.
const LONG: [usize; 3] = [1700, 1700, 800];
/// An open room has sides of at least this many squares.
const SMALLEST_OPEN_ROOM: usize = 16;

/// A kind of maze that a strong set of tests has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MazeShape {
    Sides(Direction, Direction),
    RoundACorner,
    Size(usize, usize),
    OpenRoom,
    Long(RouteKind),
    SmallAfterLarge,
}

impl MazeShape {
    pub fn all() -> impl Iterator<Item = Self> {
        let exits = |start| Direction::ALL.map(|exit| Self::Sides(start, exit));
        let sides = Direction::ALL.into_iter().flat_map(exits);
        let sizes =
            [(3, 3), (40, 3), (3, 40), (40, 40)].map(|(width, height)| Self::Size(width, height));
        let others = [Self::RoundACorner, Self::OpenRoom, Self::SmallAfterLarge];
        sides.chain(sizes).chain(RouteKind::ALL.map(Self::Long)).chain(others)
    }

    pub fn fits(self, Case { maze, previous, right }: &Case) -> bool {
        let ends = || Markers::of(maze).ends();
        match self {
            Self::Sides(from, to) => ends().is_some_and(|(start, exit)| {
                (maze.side_of(start), maze.side_of(exit)) == (Some(from), Some(to))
            }),
            Self::RoundACorner => ends().is_some_and(|(start, exit)| {
                start.row.abs_diff(exit.row) == 1 && start.col.abs_diff(exit.col) == 1
            }),
            Self::Size(width, height) => (maze.width(), maze.height()) == (width, height),
            Self::OpenRoom => {
                maze.width().min(maze.height()) >= SMALLEST_OPEN_ROOM
                    && maze.inside().positions().all(|pos| maze.get(pos) == Square::Floor)
            }
            Self::Long(kind) => right.get(kind) >= Some(LONG[kind as usize]),
            Self::SmallAfterLarge => previous.as_ref().is_some_and(|large| {
                large.width() > maze.width() + 1 && large.height() > maze.height() + 1
            }),
        }
    }
}

impl Fact for MazeShape {
    fn message(&self) -> Message {
        match *self {
            Self::Sides(start, exit) => {
                message!("lack-sides", start = start.side_name(), exit = exit.side_name())
            }
            Self::RoundACorner => message!("lack-round-a-corner"),
            Self::Size(width, height) => Size { width, height }.message(),
            Self::OpenRoom => message!("lack-open-room"),
            Self::Long(kind) => {
                message!("lack-long-route", route = kind.in_sentence(), least = LONG[kind as usize])
            }
            Self::SmallAfterLarge => message!("lack-small-after-large"),
        }
    }
}
