use super::cases::TestFile;
use super::*;
use crate::fixtures::maze;
use crate::format::Document;
use crate::language::Language;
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
    assert!(
        coverage.missed.contains(&Mistake::HandsSwapped)
            && coverage.lacks().contains(&shapes::MazeShape::Size(40, 40))
    );
    assert!(coverage.caught.contains(&coverage::Catch {
        mistake: Mistake::WalksOutside,
        by: 1,
        is_complete: false
    }));
    let added = fill(&coverage, Language::English);
    assert!(added.len() <= 25 && added[0].name.starts_with("Catches "), "{}", added.len());
    mazes.extend(added.into_iter().map(|entry| entry.maze));
    assert!(
        Coverage::of(&mazes).is_complete()
            && fill(&Coverage::of(&mazes), Language::English).is_empty()
    );
}

#[test]
fn duplicates_are_found_under_rotation_and_mirroring() {
    let first = maze("#S### #...# #.#.E #####");
    let turned = first.transformed(Transform::RotateLeft).transformed(Transform::FlipVertical);
    let found: Vec<_> =
        duplicates([first.clone(), Maze::room(5, 4), turned.clone(), first, turned].iter())
            .collect();
    assert_eq!(
        found,
        [
            Duplicate { index: 2, of: 0, is_exact: false },
            Duplicate { index: 3, of: 0, is_exact: true },
            Duplicate { index: 4, of: 2, is_exact: true }
        ]
    );
}

#[test]
fn files_hold_several_mazes_and_stay_small() {
    let mazes =
        Document::from_iter((0..200).map(|index| Maze::room(40 - index % 7, 40 - index / 7)));
    let files = cases::of_mazes(&mazes.mazes, 1);
    assert!(files.iter().all(|file| file.mazes.len() > 1 && file.input().len() < 30_000));
    assert_eq!(
        files.iter().flat_map(|file| file.grids()).collect::<Vec<_>>(),
        mazes.grids().cloned().collect::<Vec<_>>()
    );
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
        document.mazes.extend(fill(&Coverage::of(document.grids()), Language::English));
        let catches =
            |file: &TestFile| !Coverage::of(&file.grids()).missed.contains(&Mistake::PreviousMaze);
        assert!(cases::of_mazes(&document.mazes, 13).iter().any(catches), "{rooms}");
    }
}
