use std::collections::HashSet;

use super::*;
use crate::format::Document;
use crate::generate::{Recipe, Style};
use crate::solve::{RouteKind, Solver};

fn class(students: usize) -> Roster {
    let student = |number| Student { id: format!("{number:04}"), ..Student::default() };
    Roster::of((0..students).map(student).collect())
}

fn new(width: usize, height: usize, style: Style, count: usize) -> Questions {
    Questions::New { recipe: Recipe::new(width, height, style), count }
}

/// Checks the rules and the medians, and returns how many different sets of answers there are.
fn different_answers(homework: &Homework) -> usize {
    let mut solver = Solver::new();
    let mut solve = |maze: &Maze| {
        let inspection = solver.inspect(maze);
        assert!(inspection.first_flaw().is_none(), "{maze}");
        RouteKind::ALL.map(|kind| inspection.counts.get(kind).unwrap())
    };
    let sheets = homework.assignment.sheets.iter();
    let answers: Vec<Vec<_>> =
        sheets.map(|it| it.mazes.iter().flat_map(&mut solve).collect()).collect();
    for column in 0..answers[0].len() {
        let mut counts: Vec<_> = answers.iter().map(|sheet| sheet[column]).collect();
        counts.sort_unstable();
        let median = (counts[(counts.len() - 1) / 2] + counts[counts.len() / 2]) as f64 / 2.0;
        let is_fair = |&count: &usize| (count as f64 - median).abs() <= 0.15 * median + 1e-9;
        assert!(counts.iter().all(is_fair), "{counts:?}");
    }
    let different = answers.iter().collect::<HashSet<_>>().len();
    assert_eq!(different, homework.different);
    different
}

#[test]
fn every_style_gives_fair_sheets_with_answers_and_mazes_of_their_own() {
    for (seed, style) in (0..).zip(Style::ALL) {
        let homework = Homework::set(new(15, 11, style, 2), &class(30), seed).unwrap();
        assert_eq!(different_answers(&homework), 30, "{style:?}");
        let first_mazes: HashSet<_> =
            homework.assignment.sheets.iter().map(|it| &it.mazes[0]).collect();
        assert_eq!(first_mazes.len(), 30, "{style:?}");
    }
}

#[test]
fn one_maze_is_enough_for_a_class_of_any_size() {
    for students in [1, 2, 3, 120] {
        let homework =
            Homework::set(new(21, 15, Style::Backtracker, 1), &class(students), 1).unwrap();
        assert_eq!(different_answers(&homework), students);
    }
}

#[test]
fn tiny_mazes_stay_fair_though_answers_must_repeat() {
    for side in [3, 4, 5] {
        let homework = Homework::set(new(side, side, Style::Prim, 2), &class(30), 1).unwrap();
        assert!(different_answers(&homework) < 30);
    }
}

#[test]
fn variants_resemble_the_teachers_maze() {
    let model = Recipe::new(21, 15, Style::Kruskal).make(&mut crate::generate::Random::new(5));
    let questions = Questions::Like(Document::from_iter([model.clone()]));
    let homework = Homework::set(questions, &class(40), 1).unwrap();
    assert_eq!(different_answers(&homework), 40);
    for sheet in &homework.assignment.sheets {
        assert!(sheet.mazes[0].differences(&model).count() < model.squares().len() / 5);
    }
}

const VERSION_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs/saved/assignment-1.ron");

#[test]
fn the_first_version_of_the_file_opens() {
    let sheets =
        Assignment::read(&std::fs::read(VERSION_1).unwrap(), None).unwrap().unwrap().0.sheets;
    let student = Student {
        id: "0240002".into(),
        name: "学生乙".into(),
        aliases: vec!["b@example.org".into()],
    };
    assert_eq!((sheets.len(), &sheets[1].student), (2, &student));
    assert_eq!(Solver::new().counts(&sheets[1].mazes[0]).to_string(), "5 9 5");
}

#[test]
fn a_file_is_an_assignment_or_ordinary_mazes_or_refused_with_its_cause() {
    let open = |text: &str| Assignment::read(text.as_bytes(), None);
    assert!(open(include_str!("../../../saves/comb.ron")).unwrap().is_none());
    let saved = std::fs::read_to_string(VERSION_1).unwrap();
    for (old, new, cause) in [
        ("version: 1", "version: 99", "99"),
        ("#E###", "#####", "0240002 学生乙: maze 1"),
        ("sheets: [", "sheets: ", "line"),
    ] {
        let error = open(&saved.replace(old, new)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
