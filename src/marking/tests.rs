use std::collections::{HashSet, VecDeque};
use std::convert::Infallible;

use proptest::prelude::*;

use super::mistakes::Case;
use super::*;
use crate::fixtures::{maze, seeded};
use crate::language::Fact;
use crate::maze::{Direction, Maze, Spot};
use crate::solve::{Markers, RouteKind, Solver};

fn read(text: &str, mazes: usize) -> Vec<String> {
    let sheet = Sheet::read(text.as_bytes(), mazes, None).unwrap();
    assert_eq!(sheet.doubts, [], "{text}");
    sheet
        .by_maze
        .into_iter()
        .flatten()
        .map(|answer| {
            answer
                .given
                .map_or_else(|why| why.message().to_string(), |given| given.counts.to_string())
        })
        .collect()
}

#[test]
fn answers_are_read_as_students_write_them() {
    for text in [
        "37 5 5\n1941 17 9\n",
        "37，5，5\r\n１９４１、17、9",
        "37、5、5\n1,941 17 9\n",
        "Case #1: 37 5 5\nCase #2: 1941, 17, 9.",
        "1. 37 5 5\n2.1941 17 9",
        "(1) 37/5/5\n2、1941 - 17 - 9",
        "Homework 3\n张三 2024001\n2026-12-25\n\n第1题：37 5 5\n第2题：1941 17 9",
        "maze,shortest,left,right,width\n1,5,37,5,8\n2,9.0,\"1,941\",17,9\n",
        "序号;左手;右手;最短\n1;37;5;5\n2;1941;17;9\n;;;\n",
        "| Name | Left hand | Right hand | Shortest |\n|---|---|---|---|\n| Week 1 | 37 | 5 | 5 |\n| b | 1941 | 17 | 9 |",
        "right left shortest\n1: 5 37 5\n2: 17 1941 9",
        "Maze 1: right=5 left=37 shortest=5\nMaze 2:\nLeft hand: 1941\nRight hand: 17\nShortest path: 9 steps",
        "37\n5\n5\n1941\n17\n9\n",
        "37 5 5 1941 17 9",
        "20230101\nDate: 25.12.2026\n37 5 5\n1941 17 9\nSubmitted 10:30:15",
        "Maze 1 (8x8)\n- left: 37\n- right: 5\n- shortest: 5\nLeft - 1941\nRight - 17\nShortest - 9",
        "Problem 1: L=37 R=5 S=5\n图2：左1941 右17 最短9",
        "1 left 37 right 5 shortest 5\n2. 1941 left, 17 right, 9 shortest",
        "37 5 5 (maze 1)\nMaze 2: 1941 17 9 (I first got 35)",
        "- 37 5 5\n- 1941 17 9 (I think)",
        "1\t37\t5\t5\n2\t1941\t17\t9",
    ] {
        assert_eq!(read(text, 2), ["37 5 5", "1941 17 9"], "{text}");
    }
    assert_eq!(
        read("Case 1: 37 5\n1 2 -1\n- - 5", 3),
        ["it has 2 numbers, not 3", "a count cannot be negative", "- - 5"]
    );
}

#[test]
fn all_the_numbers_may_be_on_one_very_long_line() {
    let answers = read(&format!("{}1, 2, 3", "37 5 5 ".repeat(160_000)), 160_001);
    assert_eq!((answers.len(), answers[160_000].as_str()), (160_001, "1 2 3"));
    assert_eq!(
        read(&format!("{}\n1 2 3{}", "title ".repeat(150_000), " ".repeat(1 << 20)), 1),
        ["1 2 3"]
    );
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn any_text_can_be_marked(text in "([0-9]{1,3}|[-,.:;|\" \n#、)]|left|r|shortest|case|第|é){0,30}", is_exact: bool) {
        let sheet = if is_exact { Sheet::exact(text.as_bytes(), 1) } else { Sheet::read(text.as_bytes(), 1, None) };
        let marking = Marking::of(&[maze("#S# #.# #E#")], sheet.unwrap());
        prop_assert_eq!((marking.marks.len(), marking.surplus_lines().count()), (1, marking.surplus.len()));
    }
}

const OUTSIDE: &str = "##### #...# #.#.# #S#E#";
const RING: &str = "#S#### #....# #.##.# #....# #.#### #..### #E####";

fn marked(mazes: &[&str], text: &str) -> Marking {
    Marking::of(
        &mazes.iter().map(|rows| maze(rows)).collect::<Vec<_>>(),
        Sheet::read(text.as_bytes(), mazes.len(), None).unwrap(),
    )
}

#[test]
fn numbering_places_answers_and_missing_and_surplus_lines_are_named() {
    let marking = marked(&[OUTSIDE, RING], "2) 15 7 7\n3) 1 1 1");
    assert_eq!(
        (marking.marks[0].message().to_string().as_str(), marking.correct()),
        ("the answer is missing", 1)
    );
    assert_eq!(
        marking.surplus_lines().map(|line| line.to_string()).collect::<Vec<_>>(),
        ["line 2 (\"3) 1 1 1\") is surplus: there are 2 mazes"]
    );
}

#[test]
fn an_answer_goes_to_the_maze_that_it_names() {
    for text in [
        "第二题：15 7 7",
        "② 15 7 7",
        "Maze #,Left,Right,Shortest\n2,15,7,7",
        "1. ?\n15 7 7",
        "Maze 1\nleft: 7\nright: 7\nMaze 2\nshortest: 7\nleft: 15\nright: 7",
    ] {
        let marks = marked(&[OUTSIDE, RING], text).marks;
        assert!(marks[0].complete().is_none() && marks[1].is_correct(), "{text}");
    }
}

#[test]
fn a_mistake_is_named_only_if_it_gives_every_number() {
    let diagnosis = |text| marked(&[OUTSIDE, RING], text).diagnosis.ids();
    assert_eq!(diagnosis("7 7 7\n7 15 7"), ["hands-swapped"]);
    assert_eq!(diagnosis("6 6 6\n14 6 6"), ["counts-moves"]);
    assert_eq!(diagnosis("7 7 7\n14 7 7"), ["distinct-squares"]);
    assert_eq!(diagnosis("7 7 3\n15 7 7"), ["manhattan"]);
    assert_eq!(diagnosis("7 7 7\n15 7 13"), ["depth-first-shortest"]);
    assert_eq!(diagnosis("7 7 5\n15 7 7"), ["walks-outside", "diagonal-moves"]);
    assert_eq!(diagnosis("6 6 6\n6 14 6"), ["hands-swapped", "counts-moves"]);
    assert_eq!(diagnosis("6 6 6\n15 7 7"), [""; 0]);
    assert_eq!(diagnosis("7 7 7\n99 7 7"), [""; 0]);
}

#[test]
fn trials_tell_apart_mistakes_that_fit_one_maze() {
    let pool: Vec<_> = suite::grids().filter(|maze| maze.squares().len() <= 100).cloned().collect();
    for mistake in [Mistake::WalksOutside, Mistake::DiagonalMoves] {
        let mut diagnosis = marked(&[OUTSIDE], "7 7 5").diagnosis;
        let program = |maze: &Maze| {
            let case = Case::all([maze]).next().unwrap();
            Ok::<_, Infallible>(mistake.forms()[0].answer(&case, case.right))
        };
        diagnosis.put_to_test(&pool, program).unwrap();
        assert_eq!(diagnosis.mistakes(), [mistake]);
    }
}

#[test]
fn a_comparison_marks_where_the_routes_part() {
    let comparison = marked(&[RING], "7 15 7").diagnosis.comparison(&maze(RING), None).unwrap();
    assert_eq!(
        (comparison.kind, comparison.parting, comparison.mistaken.len()),
        (RouteKind::Left, Spot { row: 1, col: 1 }, 7)
    );
}

#[test]
fn the_suite_and_the_random_mazes_obey_every_rule() {
    let random = (0..20).flat_map(|seed| random_mazes::batch(seed, 5000, 40));
    for maze in suite::grids().cloned().chain(random) {
        assert_eq!(Solver::new().inspect(&maze).breaches, [], "{maze:?}");
    }
    assert_eq!(
        suite::SUITE.iter().map(|group| group.mazes.len()).collect::<Vec<_>>(),
        [2, 13, 24, 16, 8, 10, 8, 11, 6, 6, 16, 146, suite::MAZES_A_FILE]
    );
}

/// Returns the most squares that a breadth-first search has in its queue at once, and how many it
/// puts there in all. With `has_repeats`, a square is marked only when it leaves the queue.
fn queue_sizes(maze: &Maze, has_repeats: bool) -> [usize; 2] {
    let (start, exit) = Markers::of(maze).ends().unwrap();
    let (mut queue, mut marked) = (VecDeque::from([start]), HashSet::from([start]));
    let (mut longest, mut all) = (1, 1);
    while let Some(here) = queue.pop_front().filter(|&here| here != exit) {
        if has_repeats && here != start && !marked.insert(here) {
            continue;
        }
        for next in Direction::ALL.map(|way| here.step(way)) {
            if maze.is_open(next) && !marked.contains(&next) {
                marked.extend((!has_repeats).then_some(next));
                queue.push_back(next);
                (longest, all) = (longest.max(queue.len()), all + 1);
            }
        }
    }
    [longest, all]
}

#[test]
fn the_suite_strains_every_capacity_that_a_program_may_guess() {
    let most = |size: &dyn Fn(&Maze) -> Option<usize>| suite::grids().filter_map(size).max();
    let queues = [(false, 0), (false, 1), (true, 0), (true, 1)];
    let queues =
        queues.map(|(repeats, which)| most(&|maze| Some(queue_sizes(maze, repeats)[which])));
    assert_eq!(queues, [222, 1446, 449, 2815].map(Some));
    // A walk that calls itself goes as deep as its count, and a search as deep as it has squares.
    let counts = RouteKind::ALL.map(|kind| most(&|maze| Solver::new().counts(maze).get(kind)));
    assert_eq!(counts, [1963, 1963, 920].map(Some));
}
