use std::time::Duration;

use proptest::prelude::*;

use super::design::{BaseMaze, Design, DesignSearch, Goal, Start, snake, thicket};
use super::*;
use crate::fixtures::{drafts, maze, seeded, valid_mazes};
use crate::language::{Language, message};
use crate::maze::{Area, Direction, Drawing, Mask, Maze, Pos, Size, Square};
use crate::solve::{Counts, Difficulty, Markers, RouteKind, Solver, Survey};

fn obeys_rules(maze: &Maze) -> bool {
    Solver::new().inspect(maze).first_flaw().is_none()
}

fn counts(maze: &Maze) -> Counts {
    Solver::new().counts(maze)
}

fn figures(maze: &Maze) -> (usize, usize, usize) {
    let Survey { figures, distances, .. } =
        Survey::of(maze, Markers::of(maze).starts[0], None, &mut Solver::new());
    let is_reached = |pos: Pos| maze.contains(pos) && distances[maze.index(pos)] > 0;
    let reached = maze.area().positions().filter(|&pos| is_reached(pos));
    let passages = reached
        .flat_map(|pos| [pos.shifted(1, 0), pos.shifted(0, 1)])
        .filter(|&pos| is_reached(pos))
        .count();
    (passages + 1 - figures.reachable, figures.dead_ends, figures.unreachable)
}

fn growing(width: usize, height: usize, style: Style, seed: u64) -> Growing {
    Growing { recipe: Recipe::new(width, height, style), points: None, seed }
}

/// A few blobs, each as its centre and its radius in hundredths of the grid.
fn blobs(count: std::ops::Range<usize>, largest: usize) -> impl Strategy<Value = Vec<[usize; 3]>> {
    prop::collection::vec([0..100_usize, 0..100, 5..largest], count)
}

fn mask_of(area: Area, blobs: &[[usize; 3]]) -> Mask {
    Mask::of(area, |Pos { row, col }| {
        let (y, x) = ((100 * row + 50) / area.height(), (100 * col + 50) / area.width());
        blobs.iter().any(|&[down, across, radius]| {
            y.abs_diff(down).pow(2) + x.abs_diff(across).pow(2) <= radius.pow(2)
        })
    })
}

fn walked(maze: &Maze, kind: RouteKind) -> Mask {
    let mut walked = Mask::empty(maze.area());
    Solver::new().routes(maze).unwrap()[kind as usize]
        .steps()
        .for_each(|step| walked.set(step.pos, true));
    walked
}

fn check(recipe: Recipe, seed: u64) {
    let maze = recipe.make(&mut Random::new(seed));
    assert!(obeys_rules(&maze) && figures(&maze).2 == 0, "{recipe:?} {maze:?}");
    assert_eq!((maze.width(), maze.height()), (recipe.width, recipe.height));
    for side in Direction::ALL {
        let is_open = |door: Pos| maze.is_open(door.step(side.opposite()));
        assert!(maze.doors_on(side).any(is_open), "double wall: {maze:?}");
    }
    let (start, exit) = Markers::of(&maze).ends().unwrap();
    assert!(recipe.start_side.is_none_or(|side| maze.side_of(start) == Some(side)));
    assert!(recipe.exit_side.is_none_or(|side| maze.side_of(exit) == Some(side)));
}

#[test]
fn every_style_obeys_the_rules_at_every_small_size() {
    for style in Style::ALL {
        for Pos { row, col } in (Area { top: 3, left: 3, bottom: 13, right: 13 }).positions() {
            (0..3).for_each(|seed| check(Recipe::new(col, row, style), seed));
        }
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn every_recipe_obeys_the_rules(
        (width, height, loops, seed) in (3..45_usize, 3..45_usize, 0..=100_usize, any::<u64>()),
        style in prop::sample::select(&Style::ALL[..]),
        sides in prop::array::uniform2(prop::option::of(prop::sample::select(&Direction::ALL[..]))),
    ) {
        let recipe = Recipe { width, height, style, loops, start_side: sides[0], exit_side: sides[1] };
        prop_assume!(recipe.check().is_ok());
        check(recipe, seed);
    }

    #[test]
    fn generating_in_any_draft_gives_a_valid_maze(draft in drafts(), style in prop::sample::select(&Style::ALL[..])) {
        let drawing = Drawing::of(draft.area(), |pos| pos.row == 2 || pos.col == 4);
        let regions = [Region::Around(Vec::new()), Region::Selection(Area { top: 0, left: 1, bottom: 4, right: 7 })];
        for (region, grow) in regions.iter().flat_map(|region| [(region, Growing::fill as fn(_, _, _, _) -> _), (region, Growing::around_route)]) {
            match grow(growing(3, 3, style, 1), &draft, &drawing, region) {
                Ok(maze) => prop_assert!(obeys_rules(&maze), "{:?}", maze),
                Err(error) => prop_assert!(
                    draft.width().min(draft.height()) < 3 || [message!("make-no-sketch"), message!("make-no-room-to-grow")].contains(&error)
                ),
            }
        }
    }

    #[test]
    fn a_target_that_a_maze_has_is_never_called_impossible(maze in valid_mazes(), variant in 0..6_usize) {
        let (width, height) = (maze.width(), maze.height());
        for maze in [maze, snake(width, height, variant), thicket(width, height, variant)] {
            prop_assert!(obeys_rules(&maze), "{:?}", maze);
            let counts = RouteKind::ALL.map(|kind| Solver::new().count(&maze, kind).unwrap());
            prop_assert!(Goal::Exactly(counts.map(Some).into()).check(width, height).is_ok(), "{:?}", maze);
        }
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_maze_in_any_shape_keeps_the_rules_and_its_drawing(
        (width, height, seed) in (15..44_usize, 15..44_usize, any::<u64>()),
        (outline, features) in (blobs(1..4, 50), blobs(0..4, 12)),
        style in prop::sample::select(&Style::ALL[..]),
        points in prop::option::weighted(0.1, Just(20)),
    ) {
        let (area, growing) = (Area::of_size(width, height), Growing { points, ..growing(width, height, style, seed) });
        let (shape, features) = (mask_of(area, &outline), mask_of(area, &features));
        let Ok(Grown { maze, drawing }) = growing.in_shape(&shape, &features) else { return Err(TestCaseError::reject("too thin")) };
        prop_assert!(obeys_rules(&maze) && figures(&maze).2 == 0, "{:?}", maze);
        let body = Mask::of(area, |pos| shape.has(pos) && maze.inside().contains(pos) && !drawing.contains(pos));
        if !style.has_open_spaces() {
            let floor = Mask::of(area, |pos| maze.is_open(pos));
            let near = body.positions().filter(|&pos| floor.is_near(pos)).count();
            prop_assert!(100 * near >= 97 * body.count(), "not filled to its edge: {:?}", maze);
        }

        // The gates are there now, so growing again changes no square of the drawing.
        let again = Growing { seed: !seed, ..growing }.fill(&maze, &drawing, &Region::Around(body.positions().collect())).unwrap();
        prop_assert!(obeys_rules(&again), "{:?}", again);
        let changed = maze.differences(&again).filter(|&pos| drawing.contains(pos) && !maze.is_border(pos));
        prop_assert_eq!(changed.count(), 0, "{:?}{:?}", maze, again);
    }

    #[test]
    fn a_hidden_picture_is_what_its_route_covers(
        (width, height, seed) in (21..60_usize, 21..60_usize, any::<u64>()),
        picture in blobs(1..5, 35),
        kind in prop::sample::select(&RouteKind::ALL[..]),
        sides in prop::array::uniform2(prop::option::of(prop::sample::select(&Direction::ALL[..]))),
        (loops, points) in (prop::sample::select(&[0, 0, 30][..]), prop::option::weighted(0.05, Just(20))),
    ) {
        let pixels = hidden_pixels(Size { width, height }, kind);
        let picture = mask_of(Area::of_size(pixels.width, pixels.height), &picture);
        prop_assume!(picture.count() > 0);
        let recipe = Recipe { loops, start_side: sides[0], exit_side: sides[1], ..Recipe::new(width, height, Style::Backtracker) };
        let Grown { maze, drawing } = Growing { recipe, points, seed }.hiding(&picture, kind).unwrap();
        prop_assert!(obeys_rules(&maze) && figures(&maze).2 == 0, "{:?}", maze);
        let (walked, side) = (walked(&maze, kind), if kind == RouteKind::Shortest { 4 } else { 2 });
        prop_assert!(maze.inside().positions().all(|pos| walked.has(pos) == drawing.contains(pos)));
        let cells = maze.inside().positions().filter(|pos| pos.row % 2 == 1 && pos.col % 2 == 1);
        let (inked, blank): (Vec<_>, Vec<_>) = cells.partition(|pos| picture.has(Pos::new(pos.row / side, pos.col / side)));
        let covered = |cells: &[Pos]| cells.iter().filter(|&&pos| walked.has(pos)).count();
        prop_assert!(100 * covered(&inked) + 100 >= 97 * inked.len(), "{:?}", maze);
        // The rest of the route is bridges, and the ways to S and E.
        prop_assert!(covered(&blank) <= 2 * (width + height), "{:?}", maze);
    }
}

#[test]
fn a_sketch_becomes_the_shortest_route() {
    let (mut room, mut drawing) = (Maze::room(24, 19), Drawing::default());
    // It stops short of S and of E, and keeps to no lattice.
    for corners in [(2, 3), (2, 18), (7, 18), (7, 4), (12, 4), (12, 20), (15, 20)].array_windows() {
        let [from, to] = corners.map(|(row, col)| Pos::new(row, col));
        drawing.set(Area::spanning(from, to), true);
    }
    room.set(Pos::new(4, 9), Square::Wall);
    for seed in 0..6 {
        let mut growing =
            Growing { points: Some(10 * seed as usize), ..growing(3, 3, Style::Prim, seed) };
        growing.recipe.loops = 20 * (seed as usize % 2);
        let maze = growing.around_route(&room, &drawing, &Region::Around(Vec::new())).unwrap();
        let route = walked(&maze, RouteKind::Shortest);
        assert!(obeys_rules(&maze) && drawing.positions().all(|pos| route.has(pos)), "{maze:?}");
        assert!(skipped_squares(&maze, &drawing) == 0 && figures(&maze).1 > 8, "{maze:?}");
    }
}

#[test]
fn steering_reaches_each_level_and_keeps_a_maze_free_of_loops() {
    for (level, style) in Difficulty::LEVELS.zip(Style::ALL) {
        let mut random = Random::new(level as u64);
        let maze = Recipe::new(31, 31, style).make(&mut random);
        let maze = steered(maze, Difficulty::aim(&(level..=level), 0, 1), &mut random);
        assert_eq!(Difficulty::of(&maze, &mut Solver::new()).unwrap().level(), level);
        assert!(obeys_rules(&maze) && figures(&maze).0 == 0 && figures(&maze).2 == 0, "{maze:?}");
    }
}

#[test]
fn trees_have_loops_only_when_asked_and_styles_differ() {
    let made = |style, loops| {
        figures(&Recipe { loops, ..Recipe::new(40, 31, style) }.make(&mut Random::new(1)))
    };
    let is_tree = |style: &Style| ![Style::Caves, Style::Rooms, Style::Scattered].contains(style);
    for style in Style::ALL.into_iter().filter(is_tree) {
        assert!(made(style, 0).0 == 0 && made(style, 10).0 > 10, "{style:?}");
    }
    assert!(made(Style::Spiral, 0).1 < made(Style::Backtracker, 0).1);
    assert!(made(Style::Backtracker, 0).1 * 3 < made(Style::Prim, 0).1 * 2);
}

/// These must never change: people hand out seeds.
#[test]
fn a_seed_keeps_its_mazes() {
    let digests = Style::ALL.map(|style| {
        let (mazes, _) =
            Recipe { loops: 10, ..Recipe::new(22, 15, style) }.series(3083, 3, Language::English);
        let (cramped, _) = Recipe::new(4, 4, style).series(3083, 60, Language::English);
        let squares = mazes.iter().chain(&cramped).flat_map(|entry| entry.maze.squares().to_vec());
        squares.fold(0_u32, |digest, square| digest.wrapping_mul(31).wrapping_add(square as u32))
    });
    assert_eq!(
        digests,
        [
            3343528583, 2539305871, 2418417490, 847713892, 1949343492, 4157139815, 3864361661,
            133193533, 3191567238
        ]
    );
}

#[test]
fn a_series_repeats_only_when_the_size_allows_no_more() {
    assert_eq!(Recipe::new(3, 3, Style::Prim).series(1, 14, Language::English).1, 2);
    assert_eq!(Recipe::new(5, 5, Style::Spiral).series(1, 400, Language::English).1, 0);
}

#[test]
fn a_drawing_and_the_outside_of_a_selection_survive() {
    let mut room = Maze::room(25, 19);
    let face = maze("####### #.###.# ####### #.....# #######");
    let place = Area { top: 6, left: 8, bottom: 11, right: 15 };
    place.positions().for_each(|pos| room.set(pos, face.get(pos.shifted(-6, -8))));
    let drawing = Drawing::of_areas([place]);
    for style in Style::ALL {
        let fill = |region| growing(3, 3, style, 1).fill(&room, &drawing, &region).unwrap();
        let around = fill(Region::Around(Vec::new()));
        let halo = Area { top: 2, left: 3, bottom: 15, right: 20 };
        assert!(place.positions().all(|pos| around.get(pos) == room.get(pos)), "{around:?}");
        assert!(around.squares().iter().filter(|&&square| square == Square::Wall).count() > 140);
        let within = fill(Region::Selection(halo));
        assert!(room.differences(&within).all(|pos| halo.contains(pos) && !place.contains(pos)));
        assert_ne!(within, room);
    }
}

#[test]
fn the_constructions_alone_are_dense_at_any_size() {
    for (width, height) in [(40, 40), (23, 61), (100, 17)] {
        let floor = (width - 2) * (height - 2);
        assert!(counts(&snake(width, height, 1)).shortest.unwrap() * 100 > floor * 60);
        assert!(counts(&thicket(width, height, 1)).left.unwrap() * 100 > floor * 128);
    }
}

/// Each of these searches ends when it meets its goal. The clock is made up, so they go the same way on any machine.
fn design(goal: Goal, start: Start) -> (Maze, i64) {
    let design = Design { goal, start, time: Duration::from_secs(20), seed: 1 };
    design.check().unwrap();
    let (mut search, mut now) = (DesignSearch::new(design, 1), Duration::ZERO);
    while search.step(now) {
        now += Duration::from_millis(1);
    }
    let best = search.best().unwrap();
    assert!(obeys_rules(&best.maze));
    (best.maze.clone(), best.score)
}

#[test]
fn a_search_stops_at_the_ceiling() {
    for (goal, most) in [
        (Goal::Most(RouteKind::Left), 39),
        (Goal::Most(RouteKind::Right), 39),
        (Goal::Both, 21),
        (Goal::Most(RouteKind::Shortest), 19),
    ] {
        assert_eq!(design(goal, Start::Nothing { width: 7, height: 7 }).1, most, "{goal:?}");
    }
}

#[test]
fn a_search_in_a_selection_leaves_the_rest_alone() {
    let (room, area) = (Maze::room(11, 9), Area { top: 0, left: 3, bottom: 6, right: 9 });
    let (best, _) =
        design(exactly(33, 17, 17), Start::From(BaseMaze { area, ..room.clone().into() }));
    assert_eq!(counts(&best).to_string(), "33 17 17");
    assert!(room.differences(&best).all(|pos| area.contains(pos)));
}

fn exactly(left: usize, right: usize, shortest: usize) -> Goal {
    Goal::Exactly([left, right, shortest].map(Some).into())
}

fn flipped(maze: &Maze, squares: &[Pos]) -> Maze {
    let mut flipped = maze.clone();
    squares.iter().for_each(|&pos| flipped.set(pos, maze.get(pos).inverted()));
    flipped
}

/// Counts floor two squares wide, walls that touch only at a corner, and walls that stand alone.
fn blemishes(maze: &Maze) -> usize {
    let is_blemish = |&pos: &Pos| {
        let [a, b, c, d] = [(0, 0), (0, 1), (1, 0), (1, 1)]
            .map(|(down, right)| maze.is_open(pos.shifted(down, right)));
        (a && d && b == c) || (b && c && a == d) || (!a && maze.open_neighbours(pos) == 4)
    };
    maze.area().positions().filter(is_blemish).count()
}

#[test]
fn tuning_keeps_corridors_as_corridors() {
    let original = Recipe::new(21, 15, Style::Kruskal).make(&mut Random::new(2));
    let Counts { left, shortest, .. } = counts(&original);
    let wanted = [left.map(|left| left + 24), None, shortest.map(|shortest| shortest + 12)];
    let (tuned, score) = design(Goal::Exactly(wanted.into()), Start::From(original.into()));
    assert_eq!((score, blemishes(&tuned)), (0, 0), "{tuned:?}");
}

#[test]
fn tuning_costs_as_little_as_trying_every_pair_does() {
    let original = Recipe::new(9, 7, Style::Kruskal).make(&mut Random::new(5));
    let cost = |maze: &Maze| original.differences(maze).count() + 2 * blemishes(maze);
    let inside: Vec<_> = original.inside().positions().collect();
    let mut fewest = std::collections::BTreeMap::new();
    for (index, &first) in inside.iter().enumerate() {
        for flips in inside[..index].iter().map(|&second| vec![first, second]).chain([vec![first]])
        {
            let changed = flipped(&original, &flips);
            let counts = counts(&changed);
            if let Counts { left: Some(left), right: Some(right), shortest: Some(shortest) } =
                counts
            {
                let least = fewest.entry((left, right, shortest)).or_insert(usize::MAX);
                *least = cost(&changed).min(*least);
            }
        }
    }
    fewest.retain(|_, least| *least <= 3);
    assert!(fewest.len() > 15);
    for ((left, right, shortest), least) in fewest {
        let (tuned, score) =
            design(exactly(left, right, shortest), Start::From(original.clone().into()));
        let expected = if counts(&tuned) == counts(&original) { 0 } else { least };
        assert_eq!((score, cost(&tuned)), (0, expected));
    }
}

#[test]
fn tuning_keeps_off_locked_squares_and_answers_that_were_turned_down() {
    let room = Maze::room(7, 5);
    let goal = Goal::Exactly([Some(11), None, None].into());
    let (first, _) = design(goal, Start::From(room.clone().into()));
    let base = BaseMaze { unwanted: vec![first.clone()], ..room.clone().into() };
    let (second, score) = design(goal, Start::From(base));
    assert!(score == 0 && second != first && room.differences(&second).count() == 1);
    let (mut locked, top) = (Drawing::default(), Area { top: 0, left: 0, bottom: 2, right: 5 });
    locked.set(top, true);
    let (third, score) =
        design(goal, Start::From(BaseMaze { drawing: locked, ..room.clone().into() }));
    assert!(score == 0 && room.differences(&third).all(|pos| !top.contains(pos)), "{third:?}");
}

#[test]
fn a_target_that_the_doors_rule_out_is_refused_before_any_search() {
    let check = |goal| {
        let start = Start::From(Maze::room(11, 9).into());
        Design { goal, start, time: Duration::ZERO, seed: 1 }.check()
    };
    assert_eq!(check(exactly(34, 18, 18)), Err(message!("make-ends-odd")));
    assert_eq!(check(exactly(33, 17, 15)), Err(message!("make-ends-too-far", least = 17_usize)));
    assert_eq!(check(Goal::Exactly(Default::default())), Err(message!("make-no-count")));
}

#[test]
fn a_maze_around_a_letter_keeps_it_clear_ties_it_in_and_is_no_highway() {
    let is_stroke = |Pos { row, col }| !(4..14).contains(&row) || col < 4;
    let letter =
        Maze::from_fn(16, 18, |pos| if is_stroke(pos) { Square::Wall } else { Square::Floor });
    let at = Pos::new(11, 12);
    for (seed, style) in (0..).zip(Style::ALL) {
        let made = growing(40, 40, style, seed).around_motif(&letter, at).maze;
        assert!(obeys_rules(&made));
        let is_kept = |pos: Pos| made.get(pos.shifted(11, 12)) == letter.get(pos);
        assert!(letter.area().positions().all(is_kept), "{made:?}");
        let margin = Area { top: 10, left: 11, bottom: 30, right: 28 };
        let walls = margin.positions().filter(|&pos| !made.is_open(pos)).count();
        let ties =
            walls - letter.squares().iter().filter(|&&square| square == Square::Wall).count();
        assert!((1..12).contains(&ties), "{ties} in {made:?}");
        let (start, exit) = Markers::of(&made).ends().unwrap();
        let least = 2 * made.least_count(start, exit);
        assert!(counts(&made).shortest >= Some(least), "{style:?} {made:?}");
    }
}
