//! The one built-in set of tests, for checking programs and for export.
//! Its names go only into packages, which are in English.

use std::collections::HashSet;
use std::sync::LazyLock;

use crate::format::{self, Entry};
use crate::generate::design::{snake, thicket};
use crate::generate::{Random, Recipe, Style};
use crate::language::{Fact, facts};
use crate::maze::{Direction, Maze, Pos, Square, Transform};

/// A slow Python solution gets through this many squares in about a tenth of a second.
pub const SQUARES_A_FILE: usize = 12_000;

/// The statement promises no more in one input.
pub const MAZES_A_FILE: usize = 200;

facts! {
    /// A topic says what a group is about. A judge's subtasks are made of these.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
    pub enum Topic {
        Small => "topic-small",
        LoopsAndRooms => "topic-loops-and-rooms",
        Many => "topic-many",
        Largest => "topic-largest",
    }
}

impl Topic {
    pub const ALL: [Self; 4] = [Self::Small, Self::LoopsAndRooms, Self::Many, Self::Largest];
}

/// These mazes go to a program together, in this order.
pub struct SuiteGroup {
    pub name: &'static str,
    pub topic: Topic,
    pub mazes: Vec<Entry>,
}

impl SuiteGroup {
    pub fn grids(&self) -> Vec<Maze> {
        self.mazes.iter().map(|entry| entry.maze.clone()).collect()
    }
}

/// Small mazes come first, so that the first failure is already easy to read.
pub static SUITE: LazyLock<Vec<SuiteGroup>> = LazyLock::new(|| {
    let mut random = Random::new(3083);
    let rooms = [6, 9, 16, 40].map(|side| rooms(side, side)).concat();
    let longest_queues = longest_queues();
    let (widest, with_repeats) = longest_queues.split_at(3);
    [
        ("first steps", Topic::Small, first_steps()),
        ("the smallest mazes", Topic::Small, smallest()),
        ("routes that a search can get wrong", Topic::Small, traps()),
        ("every pair of sides", Topic::Small, pairs_of_sides(&mut random)),
        ("slivers", Topic::Largest, slivers(&mut random)),
        ("loops and pockets", Topic::LoopsAndRooms, loops_and_pockets(&mut random)),
        ("a small maze after a large one", Topic::Many, after_large()),
        ("open rooms and wide searches", Topic::LoopsAndRooms, [&rooms, widest].concat()),
        ("the largest mazes", Topic::Largest, [&largest(&mut random), with_repeats].concat()),
        ("the longest counts", Topic::Largest, longest()),
        ("what an earlier maze leaves behind", Topic::Many, leftovers()),
        ("every width and every height", Topic::Many, corridors()),
        ("as many mazes as a file may have", Topic::Many, crowd(&mut random)),
    ]
    .map(|(name, topic, mazes)| SuiteGroup { name, topic, mazes })
    .into()
});

pub fn grids() -> impl Iterator<Item = &'static Maze> {
    SUITE.iter().flat_map(|group| &group.mazes).map(|entry| &entry.maze)
}

pub fn squares_in(mazes: &[Maze]) -> usize {
    mazes.iter().map(|maze| maze.squares().len()).sum()
}

/// Each first maze leaves something just outside the second.
pub fn leftover_pairs() -> Vec<Vec<Maze>> {
    let pair = |pair: &[Entry]| pair.iter().map(|entry| entry.maze.clone()).collect();
    leftovers().chunks(2).map(pair).collect()
}

#[allow(clippy::expect_used, reason = "the rows are constants, and tests read them all")]
pub fn drawn(rows: &str) -> Maze {
    rows.parse().expect("the rows make a maze")
}

fn each_way_up((name, rows): (&str, &str)) -> Vec<Entry> {
    drawn(rows).turns().map(|maze| Entry::named(name, maze)).collect()
}

fn first_steps() -> Vec<Entry> {
    vec![
        Entry::named("A dead end on one side", drawn("#S## #..# #E##")),
        Entry::named("Two ways round", drawn("#S### #...# #.#.# #...# #E###")),
    ]
}

fn smallest() -> Vec<Entry> {
    let shapes = [
        ("3x3, straight across", "#S# #.# #E#"),
        ("3x3, round a corner", "#S# #.E ###"),
        ("3x3, round the other corner", "#S# E.# ###"),
    ];
    let mut mazes = shapes.map(each_way_up).concat();
    // Without it, a program that always prints "3 3 3" would pass this test.
    mazes.push(Entry::named("3x4, straight down", drawn("#S# #.# #.# #E#")));
    mazes
}

fn traps() -> Vec<Entry> {
    let shapes = [
        ("The way round outside is shorter", "##### #...# #.#.# #S#E#"),
        (
            "The way round the corner outside is shorter",
            "###### #....# #.##.# #.##.# #.##.E #.#### #...## ###S##",
        ),
        (
            "A short cut that no hand takes",
            "####### #.....# #.#.#.# S.....E #.#.#.# #.....# #######",
        ),
        ("A step off one side would land on E", "##### #...S E.#.# #####"),
        ("A step off the other side would land on E", "##### #...E S.#.# #####"),
        ("A side passage beside a straight run", "##S#### #.....# ##.##.# #.....E ##.#### #######"),
    ];
    let mut mazes = shapes.map(each_way_up).concat();
    // Growing sizes leave the squares beyond each maze untouched, as they are in a fresh process.
    mazes.sort_by_key(|entry| (entry.maze.height(), entry.maze.width()));
    mazes
}

fn pairs_of_sides(random: &mut Random) -> Vec<Entry> {
    let pairs =
        Direction::ALL.into_iter().flat_map(|start| Direction::ALL.map(|exit| (start, exit)));
    let maze = |(start, exit): (Direction, Direction)| {
        let recipe = Recipe::new(random.between(7, 12), random.between(7, 12), Style::Kruskal);
        let name = format!("S on the {}, E on the {}", start.side_name(), exit.side_name());
        let recipe = Recipe { loops: 15, start_side: Some(start), exit_side: Some(exit), ..recipe };
        Entry::named(&name, recipe.make(random))
    };
    pairs.map(maze).collect()
}

fn slivers(random: &mut Random) -> Vec<Entry> {
    let sizes = [(40, 3), (3, 40), (40, 5), (5, 40)];
    let both = |(width, height)| {
        [
            Entry::named("A sliver, end to end", Maze::room(width, height)),
            Entry::named("A sliver", Recipe::new(width, height, Style::Prim).make(random)),
        ]
    };
    sizes.into_iter().flat_map(both).collect()
}

fn loops_and_pockets(random: &mut Random) -> Vec<Entry> {
    let pocket = drawn("###S##### #.......# #.#####.# #.#...#.# #.#####.# #.......E #########");
    let looped = Style::ALL.map(|style| {
        let plain = Recipe::new(random.between(9, 20), random.between(9, 20), style);
        let maze = Recipe { loops: 25, ..plain }.make(random);
        Entry::named(format!("{} with loops", style.message()), maze)
    });
    [Entry::named("A sealed pocket", pocket)].into_iter().chain(looped).collect()
}

fn after_large() -> Vec<Entry> {
    let rows = "####### #.....# #.###.# #.#.#.# #.#.#.# #S###E#";
    let small = each_way_up(("A small maze where floor was before", rows));
    let large = |side| Entry::named("A room that leaves floor behind", Maze::room(side, 25 - side));
    (12..).zip(small).flat_map(|(side, small)| [large(side), small]).collect()
}

/// One room is crossed from corner to corner, and one from the middle of a side, where a search's
/// frontier is widest.
fn rooms(width: usize, height: usize) -> [Entry; 2] {
    let mut middle = Maze::room(width, height);
    middle.set(Pos::new(1, 0), Square::Wall);
    middle.set(Pos::new(0, width / 2), Square::Start);
    [Maze::room(width, height), middle].map(|maze| Entry::named("An open room", maze))
}

fn largest(random: &mut Random) -> Vec<Entry> {
    let styles = [Style::Backtracker, Style::Wilson, Style::Spiral, Style::Scattered];
    let maze = |(style, side): (Style, Direction)| {
        let recipe = Recipe { start_side: Some(side), ..Recipe::new(40, 40, style) };
        Entry::named(format!("{}, 40x40", style.message()), recipe.make(random))
    };
    styles.into_iter().zip(Direction::ALL).map(maze).collect()
}

/// In each pair, the first maze leaves something in a program's array, just below the second's S.
const LEFTOVERS: [(&str, [&str; 2]); 4] = [
    ("An old E lies next to S", ["#S# #.# #.# #E#", "#E# #.# #S#"]),
    (
        "Old floor leads from S to an old E",
        ["#S# #.# #.# #.# #.# #.# #.# #E#", "#E# #.# #.# #.# #.# #S#"],
    ),
    (
        "Old floor leads round from S to E",
        ["#S### #...# #...# #...# #...# ###E#", "##### #...# #.#.# #S#E#"],
    ),
    ("An old S lies outside", ["#E### #...# #...# #...# ###S#", "#S## #..# #E##"]),
];

/// Each pair comes again with rows for columns, which puts what is left on the right.
fn leftovers() -> Vec<Entry> {
    let below = LEFTOVERS.into_iter().flat_map(|(name, pair)| pair.map(|rows| (name, drawn(rows))));
    let right = below.clone().map(|(name, maze)| (name, transposed(&maze)));
    below.chain(right).map(|(name, maze)| Entry::named(name, maze)).collect()
}

fn transposed(maze: &Maze) -> Maze {
    maze.transformed(Transform::RotateRight).transformed(Transform::FlipHorizontal)
}

/// A step outside the grid can land on E at one width alone, which depends on the program's arrays.
fn corridors() -> Vec<Entry> {
    let across = (4..40).map(|width| Maze::room(width, 3));
    let down = across.clone().map(|maze| maze.transformed(Transform::RotateRight));
    let straight = across.chain(down).map(|maze| Entry::named("A straight corridor", maze));
    straight.chain(starts_along_the_edge()).collect()
}

/// A step back from S can overwrite another variable at one place alone.
fn starts_along_the_edge() -> impl Iterator<Item = Entry> {
    let on_top = (4..=40).map(|width| {
        let mut maze = Maze::room(width, 3);
        maze.set(Pos::new(1, width - 1), Square::Wall);
        maze.set(Pos::new(1, 0), Square::Exit);
        maze.set(Pos::new(0, width - 2), Square::Start);
        maze
    });
    let on_left = on_top.clone().map(|maze| transposed(&maze));
    on_top.chain(on_left).map(|maze| Entry::named("S at each place on the edge", maze))
}

/// These small mazes, all different, catch programs that keep only so many answers or so much of
/// anything else.
fn crowd(random: &mut Random) -> Vec<Entry> {
    let (mut mazes, mut seen) = (Vec::new(), HashSet::new());
    while mazes.len() < MAZES_A_FILE {
        let style =
            random.one_of([Style::Scattered, Style::Scattered, Style::Prim, Style::Backtracker]);
        let recipe = Recipe {
            loops: random.one_of([0, 30]),
            start_side: Some(random.one_of(Direction::ALL)),
            exit_side: Some(random.one_of(Direction::ALL)),
            ..Recipe::new(random.between(3, 10), random.between(3, 10), style)
        };
        if recipe.has_room() {
            let maze = recipe.make(random);
            if seen.insert(maze.clone()) {
                mazes.push(Entry::named("One of many", maze));
            }
        }
    }
    mazes
}

/// These were found by annealing. In the first three, a search's queue holds 222 squares at once.
/// In the last two it holds 449, if a square is marked only when it leaves the queue. Each E lies
/// where a queue that overflows is likeliest to lose the way to it.
fn longest_queues() -> Vec<Entry> {
    let mazes = saved(include_str!("../../assets/suite/longest-queues.txt"));
    mazes.into_iter().map(|maze| Entry::named("A search that branches widely", maze)).collect()
}

fn saved(text: &str) -> Vec<Maze> {
    let entries = format::read(text.as_bytes()).into_iter().flat_map(|it| it.document.mazes);
    entries.map(|entry| entry.maze).collect()
}

fn longest() -> Vec<Entry> {
    let left = saved(include_str!("../../saves/longest-left.ron"));
    let right = left.iter().map(|maze| maze.transformed(Transform::FlipHorizontal)).collect();
    let records = [
        ("A near-record left hand", left),
        ("Near-record for both hands", saved(include_str!("../../saves/longest-both.ron"))),
        ("A near-record shortest route", saved(include_str!("../../saves/longest-shortest.ron"))),
        ("A near-record right hand", right),
        ("Dead ends everywhere", vec![thicket(40, 40, 1).transformed(Transform::FlipHorizontal)]),
        ("One long corridor", vec![snake(40, 39, 1).transformed(Transform::FlipVertical)]),
    ];
    records.into_iter().filter_map(|(name, mut it)| Some(Entry::named(name, it.pop()?))).collect()
}
