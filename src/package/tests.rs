use std::collections::HashMap;

use super::*;
use crate::format::{Document, Entry};
use crate::language::Language;
use crate::marking::{Mistake, suite};
use crate::maze::{Maze, Transform};
use crate::testing::maze;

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
            && coverage.lacks().contains(&shapes::Shape::Size(40, 40))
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
    let files = cases::of_mazes(&mazes.mazes);
    assert!(files.iter().all(|file| file.mazes.len() > 1 && file.input().len() < 30_000));
    assert_eq!(
        files.iter().flat_map(|file| file.grids()).collect::<Vec<_>>(),
        mazes.grids().cloned().collect::<Vec<_>>()
    );
}

#[test]
fn a_title_stays_text_in_yaml_tex_and_html() {
    let title = "迷宫: \\input{x} 50% <b>\"@UUID@\"\nkey: 1".into();
    let settings = Settings { layout: Layout::Kattis, title, author: "a: b".into(), seconds: 2 };
    let (mazes, mut files) = ([Entry::from(Maze::room(4, 4))], HashMap::new());
    let mut keep = |path: &str, bytes: &[u8]| {
        files.insert(path.to_owned(), String::from_utf8_lossy(bytes).into_owned());
        Ok(())
    };
    Package::of(Some(&mazes), &settings).unwrap().write(&mut keep).unwrap();
    let has = |path: &str, text: &str| files[path].contains(text);
    assert!(
        has("problem.yaml", "name: \"迷宫: \\\\input{x} 50% <b>\\\"@UUID@\\\" key: 1\"\n")
            && has("problem.yaml", "author: \"a: b\"")
    );
    assert!(has(
        "problem_statement/problem.en.tex",
        "\\problemname{迷宫: \\textbackslash{}input\\{x\\} 50\\% "
    ));
    assert!(has("problem.html", "&#60;b&#62;") && has(".timelimit", "2"));
    assert!(!files.contains_key("submissions/wrong_answer/walks_outside.py"));
}

#[test]
fn the_statement_lets_the_doors_share_a_side_as_the_tests_do() {
    let text = statement::in_tex("");
    assert!(text.contains("never next to each other") && !text.contains("share a side"));
}
