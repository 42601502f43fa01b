//! Whole classes with known scores, handed in as people do.

use std::path::Path;

use proptest::prelude::*;
use proptest::strategy::ValueTree as _;
use proptest::test_runner::TestRunner;

use super::{Grade, GradingRequest, Reuse, grade_class};
use crate::class::homework::{ClassFiles, Homework};
use crate::fixtures::seeded;
use crate::sandbox::Task;
use crate::testing::Verdict;

const KEY: [[usize; 3]; 3] = [[23, 15, 13], [61, 25, 15], [21, 71, 17]];
const NAMES: [&str; 8] = ["A", "B", "C", "D", "É", "F", "G", "H"];
const LINES: [&str; 8] = [
    "{l} {r} {s}",
    "{n}. {l}, {r}, {s}",
    "Maze {n}: left {l}, right {r}, shortest {s}",
    "第{n}题：左手{l}　右手{r}　最短{s}",
    "Maze {n}\nRight: {r}\nLeft: {l}\nShortest: {s}\n",
    "({n}) S={s} L={l} R={r}",
    "Left __{l}__ Right __{r}__ Shortest __{s}__",
    "{n}\t{l}\t{r}\t{s}",
];
const TITLES: [&str; 6] = [
    "",
    "Homework 3",
    "Student ID 0240099",
    "2026-12-20",
    "算法 第3次作业",
    "Took about 40 minutes",
];
const FILES: [&str; 5] = ["answers.txt", "hw3.txt", "作业.txt", "work/final (1).md", "a.csv"];
/// The first few are what a typed hand-in ordinarily has beside it.
const EXTRAS: [(&str, &str); 9] = [
    ("Thumbs.db", "?"),
    ("notes.txt", "The second one was hard."),
    ("__MACOSX/._a.txt", "?"),
    ("empty.txt", ""),
    ("IMG_0413.jpg", "?"),
    ("old answers.txt", "1 1 1\n3 3 3\n5 5 5"),
    ("draft.txt", "23 15 11"),
    ("scratch.py", "n = int(input())"),
    ("more.rar", "Rar!"),
];
const ORDINARY_EXTRAS: usize = 4;

#[derive(Clone, Debug)]
struct Habits {
    /// Each count is right, wrong or blank.
    slips: [[Option<bool>; 3]; 3],
    line: &'static str,
    title: &'static str,
    file: &'static str,
    extra: Option<(&'static str, &'static str)>,
    naming: usize,
}

fn habits(extras: &'static [(&'static str, &'static str)]) -> impl Strategy<Value = Habits> {
    use prop::array::uniform3;
    use prop::sample::select;

    let slip = prop_oneof![16 => Just(Some(true)), 3 => Just(Some(false)), 1 => Just(None)];
    let layout = (select(&LINES[..]), select(&TITLES[..]), select(&FILES[..]));
    (uniform3(uniform3(slip)), layout, prop::option::of(select(extras)), 0..4_usize).prop_map(
        |(slips, (line, title, file), extra, naming)| Habits {
            slips,
            line,
            title,
            file,
            extra,
            naming,
        },
    )
}

impl Habits {
    fn count(&self, maze: usize, kind: usize) -> String {
        match self.slips[maze][kind] {
            Some(is_right) => (KEY[maze][kind] + if is_right { 0 } else { 2 }).to_string(),
            None => "?".into(),
        }
    }

    fn right(&self) -> f64 {
        self.slips.as_flattened().iter().filter(|&&it| it == Some(true)).count() as f64
    }

    fn sheet(&self) -> String {
        let line = |maze: usize| {
            let line = self.line.replace("{n}", &(maze + 1).to_string());
            let names = ["{l}", "{r}", "{s}"].into_iter().enumerate();
            names.fold(line, |line, (kind, name)| line.replace(name, &self.count(maze, kind)))
        };
        format!("{}\n{}\n", self.title, [0, 1, 2].map(line).join("\n"))
    }
}

fn id(student: usize) -> String {
    format!("0{}", 240_001 + student)
}

fn name(student: usize) -> String {
    format!("Student {}{}", NAMES[student % 8], "x".repeat(student / 8))
}

fn write(path: &Path, text: &str) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, text).unwrap();
}

/// Writes a folder for each student, named by a platform or by the student.
fn write_folders(download: &Path, class: &[Habits], is_moodle: bool) {
    for (student, habits) in class.iter().enumerate() {
        let (id, name) = (id(student), name(student));
        let folder = download.join(match habits.naming {
            _ if is_moodle => format!("{name}_{}_assignsubmission_file", 700 + student),
            0 => format!("{id}-{name}"),
            1 => format!("hw3_{}", &id[1..]),
            2 => name.to_lowercase().replace(' ', "_").replace('é', "e"),
            _ => format!("{} Student ({id})", &name["Student ".len()..]),
        });
        write(&folder.join(habits.file), &habits.sheet());
        habits.extra.iter().for_each(|(file, text)| write(&folder.join(file), text));
    }
}

/// Writes a form with its columns in this order, and an earlier try by every other student.
fn write_form(path: &Path, class: &[Habits], order: &[usize]) {
    let mut headings =
        Vec::from(["Timestamp", "Student ID", "Name", "Any comments?"].map(String::from));
    for maze in 1..=3 {
        headings
            .extend(["left", "right", "shortest"].map(|it| format!("Maze {maze} {it} (1 point)")));
    }
    let mut rows = vec![headings];
    for (student, habits) in class.iter().enumerate().rev() {
        let who = |time: &str| vec![time.into(), id(student), name(student), habits.title.into()];
        rows.push(
            [who("1/2/2027 9:00"), Vec::from_iter((0..9).map(|at| habits.count(at / 3, at % 3)))]
                .concat(),
        );
        if student.is_multiple_of(2) {
            rows.push([who("12/30/2026 18:00"), vec!["3".into(); 9]].concat());
        }
    }
    let line =
        |row: &Vec<String>| Vec::from_iter(order.iter().map(|&at| &*row[at])).join(",") + "\n";
    write(path, &String::from_iter(rows.iter().map(line)));
}

/// Returns how many go to review. Everyone else must have their own score.
fn check(class: &[Habits], write_download: impl FnOnce(&Path)) -> usize {
    let place = tempfile::tempdir().unwrap();
    let [download, roster] = ["class.csv", "roster.csv"].map(|name| place.path().join(name));
    write_download(&download);
    let rows = (0..class.len()).map(|student| format!("{},{}\n", id(student), name(student)));
    write(&roster, &format!("ID,Name\n{}", String::from_iter(rows)));
    let homework = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/inputs/sheets/mazes.txt");
    let files =
        ClassFiles { download, roster: Some(roster), mazes: Some(homework), ..Default::default() };
    let request = GradingRequest {
        homework: Homework::of_download(&files).unwrap().0,
        explains: false,
        allows_unconfined: false,
        reuse: Reuse::SavedMarks,
    };
    let grades = grade_class(request, &Task::default(), &|_| {}).unwrap().grades;

    assert_eq!(grades.len(), class.len(), "{:#?}", grades.last().map(|it| &it.hand_in));
    let is_reviewed = |grade: &Grade| grade.findings.verdict == Verdict::NeedsReview;
    for (grade, habits) in grades.iter().zip(class).filter(|(grade, _)| !is_reviewed(grade)) {
        assert_eq!(
            grade.score(9.0),
            Some(habits.right()),
            "{habits:?}\n{:?}",
            grade.findings.headline
        );
    }
    grades.iter().filter(|grade| is_reviewed(grade)).count()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn each_student_keeps_their_score_or_goes_to_review(
        class in prop::collection::vec(habits(&EXTRAS), 8),
        order in Just(Vec::from_iter(0..13)).prop_shuffle(),
        is_moodle: bool,
    ) {
        check(&class, |download| write_folders(download, &class, is_moodle));
        prop_assert_eq!(check(&class, |download| write_form(download, &class, &order)), 0);
    }
}

#[test]
fn few_ordinary_typed_sheets_go_to_review() {
    let classes = prop::collection::vec(habits(&EXTRAS[..ORDINARY_EXTRAS]), 120);
    let class = classes.new_tree(&mut TestRunner::new(seeded(1))).unwrap().current();
    let reviewed = check(&class, |download| write_folders(download, &class, false));
    assert!(reviewed <= 6, "{reviewed}");
}
