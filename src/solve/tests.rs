use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::fixtures::{drafts, maze, seeded, valid_mazes};
use crate::language::Fact;
use crate::maze::{Area, Direction, Maze, Pos, Square, Transform};

fn counts(maze: &Maze) -> Counts {
    Solver::new().counts(maze)
}

fn swapped(counts: Counts) -> Counts {
    Counts { left: counts.right, right: counts.left, ..counts }
}

fn squares(route: &Route) -> Vec<Pos> {
    route.steps().map(|step| step.pos).collect()
}

/// A tree of the maze's floor: walls replace the squares that would close a loop or are cut off.
fn without_loops(original: &Maze) -> Maze {
    let route = squares(&Solver::new().routes(original).unwrap()[2]);
    let mut kept: BTreeSet<_> = route.iter().copied().collect();
    let mut stack = route;
    while let Some(pos) = stack.pop() {
        for next in Direction::ALL.map(|way| pos.step(way)) {
            let touching = Direction::ALL.iter().filter(|&&way| kept.contains(&next.step(way)));
            if original.is_open(next) && touching.count() == 1 && kept.insert(next) {
                stack.push(next);
            }
        }
    }
    let square = |pos| if kept.contains(&pos) { original.get(pos) } else { Square::Wall };
    Maze::from_fn(original.width(), original.height(), square)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn rotating_changes_nothing_and_mirroring_swaps_the_hands(maze in valid_mazes()) {
        let before = counts(&maze);
        for turn in [Transform::RotateLeft, Transform::RotateRight] {
            prop_assert_eq!(counts(&maze.transformed(turn)), before);
        }
        for flip in [Transform::FlipHorizontal, Transform::FlipVertical] {
            prop_assert_eq!(counts(&maze.transformed(flip)), swapped(before));
        }
    }

    #[test]
    fn exchanging_the_ends_reverses_the_other_hands_route(maze in valid_mazes()) {
        let exchanged = maze.transformed(Transform::ExchangeEnds);
        prop_assert_eq!(counts(&exchanged), swapped(counts(&maze)));
        let [there, back] = [&maze, &exchanged].map(|maze| Solver::new().routes(maze).unwrap());
        for hand in 0..2 {
            let reversed: Vec<_> = squares(&back[1 - hand]).into_iter().rev().collect();
            prop_assert_eq!(squares(&there[hand]), reversed);
        }
    }

    #[test]
    fn the_shortest_is_shortest_and_all_share_a_parity(maze in valid_mazes()) {
        let [left, right, shortest] = RouteKind::ALL.map(|kind| counts(&maze).get(kind).unwrap());
        prop_assert!(shortest <= left && shortest <= right);
        prop_assert_eq!([left % 2, right % 2], [shortest % 2; 2]);
    }

    #[test]
    fn without_loops_the_hands_share_every_square_twice(maze in valid_mazes()) {
        let tree = without_loops(&maze);
        let open = tree.squares().iter().filter(|&&square| square != Square::Wall).count();
        prop_assert_eq!(counts(&tree).left.unwrap() + counts(&tree).right.unwrap(), 2 * open);
    }

    #[test]
    fn on_any_draft_routes_stay_on_the_floor_and_match_the_counts(
        mazes in prop::collection::vec(drafts(), 8),
    ) {
        let mut reused = Solver::new();
        for maze in mazes {
            let expected = counts(&maze);
            for (kind, route) in RouteKind::ALL.into_iter().zip(reused.routes(&maze).iter().flatten()) {
                prop_assert_eq!(route.arrives.then(|| route.squares()), expected.get(kind));
                prop_assert!(route.steps().all(|step| maze.is_open(step.pos)));
                let last = route.steps().last().unwrap().pos;
                prop_assert_eq!(maze.get(last) == Square::Exit, route.arrives);
            }
        }
    }
}

#[test]
fn drafts_get_the_counts_that_exist() {
    for (rows, expected) in [
        ("##S#### #.....# #.....# #..E..# #.....# #.....# #######", "- - 5"),
        ("#S### #.#.# ###E#", "- - -"),
        ("#S### #...S #E###", "- - -"),
        ("#S# ### #E#", "- - -"),
        ("SE", "2 2 2"),
        // From inside, S faces north, its first open neighbour.
        ("##### ##.## #.S.E #####", "7 3 3"),
    ] {
        assert_eq!(counts(&maze(rows)).to_string(), expected, "{rows}");
    }
}

#[test]
fn each_rule_is_reported_on_its_square() {
    let broken = |rows| {
        let report = Solver::new().inspect(&maze(rows));
        let places = report.breaches.iter().map(|v| (v.rule, v.at.map(|p| (p.row, p.col))));
        places.collect::<Vec<_>>()
    };
    assert_eq!(broken("#S# E.# ###"), []);
    assert_eq!(broken("#SE# #..# ####"), [(Rule::Apart, Some((0, 2)))]);
    assert_eq!(broken("#S## #... #E##"), [(Rule::ClosedBorder, Some((1, 3)))]);
    assert_eq!(broken("#S## #.E# ####"), [(Rule::OnBorder, Some((1, 2)))]);
    assert_eq!(broken("#S# #.# ###"), [(Rule::OneExit, None)]);
    let (starts, corner) = ([Some((0, 1)), Some((1, 2))], Some((2, 2)));
    assert_eq!(broken("#S# #.S #E#"), starts.map(|at| (Rule::OneStart, at)));
    assert_eq!(broken("#S# #.# ##E"), [(Rule::NotCorner, corner), (Rule::Reachable, corner)]);
    assert_eq!(Solver::new().inspect(&Maze::room(40, 40)).breaches, []);
    assert_eq!(Solver::new().inspect(&Maze::room(41, 3)).breaches[0].rule, Rule::Size);
}

#[test]
fn a_window_finds_the_same_steps_as_the_whole_walk() {
    let [left, ..] = Solver::new().routes(&Maze::room(900, 700)).unwrap();
    let window = Area { top: 0, left: 500, bottom: 300, right: 900 };
    let expected: Vec<_> = left.steps().filter(|step| window.contains(step.pos)).collect();
    assert_eq!(expected.len(), 697);
    assert_eq!(left.steps_within(window).collect::<Vec<_>>(), expected);
}

#[test]
fn each_fix_makes_the_least_change() {
    for (rule, before, after) in [
        (Rule::ClosedBorder, "#S.# ...E #.##", "#S## #..E ####"),
        (Rule::OnBorder, "#S### #...# #..E# #...# #####", "#S### #...# #...E #...# #####"),
        (Rule::NotCorner, "#S### #..## ####E", "#S### #..## ##E##"),
        (Rule::Apart, "#SE## #...# #####", "#S#E# #...# #####"),
        (Rule::OneStart, "#S## #SSE ####", "#S## #..E ####"),
        (Rule::OneExit, "#S## #..# ##.#", "#S## #..# ##E#"),
        (
            Rule::Reachable,
            "####### S.###.E #.###.# #..#..# #######",
            "####### S.###.E #.###.# #.....# #######",
        ),
    ] {
        assert_eq!(fixed(&maze(before), rule), Some(maze(after)), "{rule:?}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn fixing_rule_after_rule_makes_any_draft_valid(mut maze in drafts()) {
        for _ in 0..8 {
            let report = Solver::new().inspect(&maze);
            maze = report.breaches.iter().find_map(|fault| fixed(&maze, fault.rule)).unwrap_or(maze);
        }
        let is_too_small = maze.width().min(maze.height()) < 3;
        prop_assert!(is_too_small || Solver::new().inspect(&maze).breaches.is_empty(), "{:?}", maze);
    }
}

#[test]
fn a_study_counts_what_can_be_reached() {
    let maze = maze("#S##### #...#.# #.#.### #.....# #E#####");
    let (mut solver, start) = (Solver::new(), Pos::new(0, 1));
    let routes = solver.routes(&maze).unwrap();
    let Survey { figures, visits, distances, .. } =
        Survey::of(&maze, start, Some(&routes), &mut solver);
    assert_eq!(figures.dead_ends, 1);
    assert_eq!((figures.reachable, figures.unreachable, figures.touched), (12, 1, [11, 5, 5]));
    let at = maze.index(Pos::new(3, 4));
    assert_eq!((RouteKind::ALL.map(|kind| visits[at].by(kind)), distances[at]), ([2, 0, 0], 7));
    let why =
        |index| Reason::of(&maze, RouteKind::Left, routes[0].step(index)).message().to_string();
    assert!(why(1).contains("turns left") && why(2).contains("straight on"));
    assert!(why(3).contains("turns right") && why(7).contains("dead end"));
    assert_eq!(why(99), "It is on E, after 13 squares.");
}

#[test]
fn a_frontier_wider_than_the_queue_loses_nothing() {
    let (room, middle) = (Maze::room(1301, 1301), Pos::new(650, 650));
    let distances = Solver::new().distances(&room, middle);
    let distance = |pos| distances[room.index(pos)] as usize;
    assert!(room.inside().positions().all(|pos| distance(pos) == pos.distance(middle) + 1));
}

#[test]
fn a_search_is_played_from_s_to_e_and_then_traced_back() {
    use super::exploration::{Moment, SearchOrder};

    let ring = maze("#S### #...# #.#.# #...# #E###");
    let ends = Markers::of(&ring).ends().unwrap();
    let search = Exploration::of(&ring, ends, SearchOrder::BreadthFirst);
    let waiting = |now| {
        let squares = search.waiting(now).into_iter();
        squares.map(|it| (it.pos.row, it.pos.col, it.count)).collect::<Vec<_>>()
    };
    assert_eq!((waiting(0), waiting(2)), (vec![(0, 1, 1)], vec![(1, 2, 3), (2, 1, 3)]));
    assert_eq!(search.moment(2), Moment::Takes { place: Pos::new(1, 1), added: 2, next: 3 });
    assert_eq!((search.moment(9), search.traced(9).count()), (Moment::TakesExit { count: 5 }, 0));
    assert_eq!((search.moment(10), search.traced(10).count()), (Moment::Traces { count: 4 }, 2));
    assert_eq!(search.moment(search.moves()), Moment::FoundShortest { count: 5, taken: 9 });
    assert_eq!(search.traced(search.moves()).count(), 5);

    let long_way = maze("#S### #...E #.#.# #...# #####");
    let search = Exploration::of(
        &long_way,
        Markers::of(&long_way).ends().unwrap(),
        exploration::SearchOrder::DepthFirst,
    );
    assert_eq!(search.moment(search.moves()), Moment::FoundAny { count: 9, taken: 9 });
}

#[test]
fn each_flip_has_the_counts_of_the_maze_that_it_would_make() {
    let flips = Flips::of(&maze("#S### #...# #.#.# #...# #E###"));
    let at = |row, col| flips.at(Pos::new(row, col)).map(|counts| counts.to_string());
    assert_eq!([at(2, 1), at(1, 1), at(0, 0)], [Some("9 9 9".into()), Some("- - -".into()), None]);
}

#[test]
fn the_search_that_is_played_traces_the_shortest_route_that_is_drawn() {
    let ring = maze("###S### #.....# #.###.# #.###.# #.....# ###E###");
    let room = maze("####### S.....# #.....# #.....# #####E#");
    for maze in [ring, room] {
        let search = Exploration::of(
            &maze,
            Markers::of(&maze).ends().unwrap(),
            exploration::SearchOrder::BreadthFirst,
        );
        let [.., shortest] = Solver::new().routes(&maze).unwrap();
        assert!(search.traced(search.moves()).eq(shortest.steps()));
    }
}
