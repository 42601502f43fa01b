use super::cases::TestFile;
use super::coverage::{Catch, MazeShape};
use super::*;
use crate::fixtures::maze;
use crate::format::Document;
use crate::language::Language;
use crate::marking::random_mazes;
use crate::marking::{Mistake, suite};
use crate::maze::{Maze, Transform};

#[test]
fn the_suite_has_no_gaps() {
    let coverage = Coverage::of(suite::grids());
    assert!(coverage.is_complete(), "{coverage:?}");
}

#[test]
fn a_weak_set_is_shown_up_and_filled_with_few_mazes() {
    let mut mazes = vec![maze("#S# #.# #E#"), maze("##### #...# #.#.# #S#E#")];
    let coverage = Coverage::of(&mazes);
    assert!(coverage.missed.contains(&Mistake::HandsSwapped));
    assert!(coverage.lacks().contains(&MazeShape::Size(40, 40)));
    let partly = Catch { mistake: Mistake::WalksOutside, by: 1, is_complete: false };
    assert!(coverage.caught.contains(&partly));
    let added = fill(mazes.iter(), &coverage, Language::English);
    assert!(added.len() <= 25 && added[0].name.starts_with("Catches "), "{}", added.len());
    mazes.extend(added.into_iter().map(|entry| entry.maze));
    let filled = Coverage::of(&mazes);
    assert!(filled.is_complete() && fill(mazes.iter(), &filled, Language::English).is_empty());
}

#[test]
fn filling_closes_every_gap_and_adds_no_duplicate() {
    let tiny = vec![maze("#S# #.# #E#"), maze("#S# #.E ###"), maze("#E# #.# #.# #S#")];
    let suite_in_part = suite::grids().step_by(9).cloned().collect();
    for mut mazes in [Vec::new(), tiny, random_mazes::batch(7, 3000, 40), suite_in_part] {
        let own = mazes.len();
        let added = fill(mazes.iter(), &Coverage::of(&mazes), Language::English);
        mazes.extend(added.into_iter().map(|entry| entry.maze));
        assert!(Coverage::of(&mazes).is_complete(), "{own}");
        assert!(duplicates(mazes.iter()).all(|duplicate| duplicate.index < own), "{own}");
    }
}

#[test]
fn no_test_is_passed_by_answering_3_3_3() {
    let tiny = || maze("#S# #.# #E#").turns();
    let own = Document::from_iter(tiny().chain((4..9).map(|it| Maze::room(it, 5))).chain(tiny()));
    for files in [cases::of_suite(true), cases::of_mazes(&own.mazes, 13)] {
        assert!(files.len() > 1);
        assert!(files.iter().all(|file| file.answers().lines().any(|line| line != "3 3 3")));
    }
}

#[test]
fn duplicates_are_found_under_rotation_and_mirroring() {
    let first = maze("#S### #...# #.#.E #####");
    let turned = first.transformed(Transform::RotateLeft).transformed(Transform::FlipVertical);
    let mazes = [first.clone(), Maze::room(5, 4), turned.clone(), first, turned];
    let found: Vec<_> = duplicates(mazes.iter()).map(|it| (it.index, it.of, it.is_exact)).collect();
    assert_eq!(found, [(2, 0, false), (3, 0, true), (4, 2, true)]);
}

#[test]
fn files_hold_several_mazes_and_stay_small() {
    let mazes =
        Document::from_iter((0..200).map(|index| Maze::room(40 - index % 7, 40 - index / 7)));
    let files = cases::of_mazes(&mazes.mazes, 1);
    assert!(files.iter().all(|file| file.mazes.len() > 1 && file.input().len() < 30_000));
    assert!(files.iter().flat_map(TestFile::grids).eq(mazes.grids().cloned()));
}

#[test]
fn a_document_is_split_in_order_with_no_maze_on_its_own() {
    for (mazes, files) in [(1, 1), (3, 1), (4, 2), (10, 5), (30, 10), (100, 13)] {
        let document =
            Document::from_iter((0..mazes).map(|index| Maze::room(3 + index % 5, 3 + index / 5)));
        let split = cases::of_mazes(&document.mazes, 13);
        assert!(split.len() <= files && split.len() * 4 > files * 3, "{mazes}: {}", split.len());
        assert!(mazes == 1 || split.iter().all(|file| file.mazes.len() > 1));
        assert!(split.iter().flat_map(|file| file.grids()).eq(document.grids().cloned()));
    }
}

#[test]
fn filled_mazes_still_catch_leftovers_once_they_are_split() {
    for rooms in 0..8 {
        let mut document = Document::from_iter((0..rooms).map(|index| Maze::room(4 + index, 4)));
        let added = fill(document.grids(), &Coverage::of(document.grids()), Language::English);
        document.mazes.extend(added);
        let catches =
            |file: &TestFile| !Coverage::of(&file.grids()).missed.contains(&Mistake::PreviousMaze);
        assert!(cases::of_mazes(&document.mazes, 13).iter().any(catches), "{rooms}");
    }
}
