use std::collections::HashSet;

use super::*;
use crate::class::student::{Roster, Student};
use crate::format::Document;
use crate::generate::{Recipe, Style};
use crate::language::{Language, Message};
use crate::maze::Maze;
use crate::solve::{RouteKind, Solver};

fn class(students: usize) -> Roster {
    let student = |number| Student { id: format!("{number:04}"), ..Student::default() };
    Roster::of((0..students).map(student).collect())
}

fn new(width: usize, height: usize, style: Style, count: usize) -> Questions {
    Questions::New { recipe: Recipe::new(width, height, style), count }
}

/// An assignment with its notes.
type Set = (Assignment, Vec<Message>);

fn set(questions: Questions, roster: &Roster, seed: u64) -> Set {
    Assignment::set(questions, roster, Details::default(), Printing::default(), seed).unwrap()
}

fn usual() -> Questions {
    let recipe = Recipe { loops: USUAL_LOOPS, ..Recipe::new(15, 11, Style::Backtracker) };
    Questions::New { recipe, count: Questions::USUAL_COUNT }
}

/// Checks the rules and the medians, and returns all of each student's counts.
fn fair_answers(assignment: &Assignment) -> Vec<Vec<usize>> {
    let mut solver = Solver::new();
    let mut solve = |maze: &Maze| {
        let inspection = solver.inspect(maze);
        assert!(inspection.first_flaw().is_none(), "{maze}");
        RouteKind::ALL.map(|kind| inspection.counts.get(kind).unwrap())
    };
    let sheets = assignment.members.iter();
    let answers: Vec<Vec<_>> =
        sheets.map(|it| it.mazes.iter().flat_map(&mut solve).collect()).collect();
    for column in 0..answers[0].len() {
        let mut counts: Vec<_> = answers.iter().map(|sheet| sheet[column]).collect();
        counts.sort_unstable();
        let median = (counts[(counts.len() - 1) / 2] + counts[counts.len() / 2]) as f64 / 2.0;
        let is_fair = |&count: &usize| (count as f64 - median).abs() <= 0.15 * median + 1e-9;
        assert!(counts.iter().all(is_fair), "{counts:?}");
    }
    answers
}

fn different_answers((assignment, notes): &Set) -> usize {
    let different = fair_answers(assignment).iter().collect::<HashSet<_>>().len();
    let is_told = notes.iter().any(|note| note.to_string().contains("do not allow different"));
    assert_eq!(is_told, different < assignment.members.len());
    different
}

#[test]
fn no_count_follows_from_the_others_and_a_copier_earns_little() {
    for seed in [1, 2] {
        let sheets = fair_answers(&set(usual(), &class(30), seed).0);
        for maze in 0..Questions::USUAL_COUNT {
            let counts = || sheets.iter().map(|sheet| sheet.as_chunks::<3>().0[maze]);
            let sums: HashSet<_> = counts().map(|[left, right, _]| left + right).collect();
            assert!(sums.len() >= 8, "{sums:?}");
            assert!(
                counts().all(|[left, right, shortest]| left != right && shortest < left.min(right))
            );
        }
        let pairs = (0..30).flat_map(|one| (0..one).map(move |other| (one, other)));
        let alike = |(one, other): (usize, usize)| {
            sheets[one].iter().zip(&sheets[other]).filter(|(own, copied)| own == copied).count()
        };
        let luck = pairs.clone().map(alike).sum::<usize>() as f64 / (9 * pairs.count()) as f64;
        assert!(luck < 0.1, "{luck}");
    }
}

#[test]
fn a_newcomer_gets_like_mazes_and_someone_who_returns_gets_their_own_back() {
    let folder = tempfile::tempdir().unwrap();
    let (first, _) = set(usual(), &class(12), 1);
    let (mut homework, _) = Homework::create(first.clone(), folder.path(), &[]).unwrap();
    let mut roster = class(14);
    roster.standings[3].is_dropped = true;
    let notes = Message::clauses(homework.follow(&roster, Language::English).unwrap());
    assert_eq!(notes.to_string(), "added: 0012, 0013; dropped: 0003");
    homework.follow(&class(14), Language::English).unwrap();

    let now = Homework::open(folder.path()).unwrap().assignment;
    assert!(first.members.iter().zip(&now.members).all(|(old, new)| old.mazes == new.mazes));
    let answers = |mazes: &[Maze]| Vec::from_iter(mazes.iter().map(|it| Solver::new().counts(it)));
    assert_eq!(now.members.iter().map(|it| answers(&it.mazes)).collect::<HashSet<_>>().len(), 14);
    for (new, old) in answers(&now.members[13].mazes).iter().zip(answers(&now.members[0].mazes)) {
        assert!(new.left.unwrap().abs_diff(old.left.unwrap()) * 100 <= 36 * old.left.unwrap());
    }
}

#[test]
fn a_due_date_is_read_in_one_way_or_refused() {
    let read = |text: &str| text.parse::<Due>().ok().map(String::from);
    for (text, due) in [
        ("2027/3/5", "2027-03-05"),
        ("2027年3月5日 18:30", "2027-03-05 18:30"),
        ("15 March 2027", "2027-03-15"),
        ("2027-03-05 00:00", "2027-03-05 00:00"),
    ] {
        assert_eq!(read(text).as_deref(), Some(due));
    }
    for text in ["03/05/2027", "Friday", "2027-02-30", "2027-03-05 25:00", "15/3/27"] {
        assert_eq!(read(text), None, "{text}");
    }
}

#[test]
fn every_style_gives_fair_sheets_with_answers_and_mazes_of_their_own() {
    for (seed, style) in (0..).zip(Style::ALL) {
        let homework = set(new(15, 11, style, 2), &class(30), seed);
        assert_eq!(different_answers(&homework), 30, "{style:?}");
        let first_mazes: HashSet<_> = homework.0.members.iter().map(|it| &it.mazes[0]).collect();
        assert_eq!(first_mazes.len(), 30, "{style:?}");
    }
}

#[test]
fn one_maze_is_enough_for_a_class_of_any_size() {
    for students in [1, 2, 3, 120] {
        let homework = set(new(21, 15, Style::Backtracker, 1), &class(students), 1);
        assert_eq!(different_answers(&homework), students);
    }
}

#[test]
fn tiny_mazes_stay_fair_though_answers_must_repeat() {
    for side in [3, 4, 5] {
        let homework = set(new(side, side, Style::Prim, 2), &class(30), 1);
        assert!(different_answers(&homework) < 30);
    }
}

#[test]
fn variants_resemble_the_teachers_maze() {
    let model = Recipe::new(21, 15, Style::Kruskal).make(&mut crate::generate::Random::new(5));
    let questions = Questions::Like(Document::from_iter([model.clone()]));
    let homework = set(questions, &class(40), 1);
    assert_eq!(different_answers(&homework), 40);
    for sheet in &homework.0.members {
        assert!(sheet.mazes[0].differences(&model).count() < model.squares().len() / 5);
    }
}

const VERSION_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/inputs/saved/assignment-1.ron");

#[test]
fn the_first_version_of_the_file_opens() {
    let sheets =
        Assignment::read(&std::fs::read(VERSION_1).unwrap(), None).unwrap().unwrap().0.members;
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
