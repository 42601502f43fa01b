use super::feedback::page;
use super::overview::{averages, commonest_mistakes, spread_of_scores};
use super::*;
use crate::class::grading::Grade;
use crate::class::samples::{decided, marked, missing};
use crate::language::Language::{self, English};
use crate::language::Message;
use crate::syntax::SourceFile;
use crate::testing::{Headline, TestReport, Verdict};

fn class() -> Vec<Grade> {
    let mut broken = marked("4", "Student D", 0);
    broken.findings.verdict = Verdict::CompileError;
    let (right, wrong) = (marked("1", "Student A", 3), marked("3", "Student C", 2));
    vec![right, missing("2", "Student B"), wrong, broken, marked("5", "Student E", 1)]
}

#[test]
fn the_overview_counts_only_those_with_a_score() {
    let mut grades = class();
    let words = averages(&grades, 30.0).unwrap().to_string();
    assert!(words.starts_with("4 scores out of 30: mean 15, median 15, lowest 0"), "{words}");
    grades[4].decision = decided(Some(0.7), "");
    let bars = spread_of_scores(&grades, 3.0).into_iter().filter(|bar| bar.students == 1);
    let labels: Vec<_> = bars.map(|bar| bar.label.to_string()).collect();
    assert_eq!(labels, ["3", "2.1–2.4", "1.8–2.1", "0–0.3"]);
    let mistakes = commonest_mistakes(&grades);
    assert_eq!(Vec::from_iter(mistakes.iter().map(|bar| bar.students)), [2, 1]);
    assert!(averages(&grades[1..2], 30.0).is_none());
}

#[test]
fn the_report_leads_with_the_overview_and_puts_failures_first() {
    let html = report(&Masthead::default(), &class(), 100.0, English);
    let order = [
        "Scores",
        "Commonest mistakes",
        "Student D",
        "Student E",
        "Student C",
        "Student B",
        "Student A",
    ];
    assert!(order.map(|words| html.find(words).unwrap()).is_sorted(), "{html}");
}

#[test]
fn the_report_shows_alike_programs_as_text() {
    let text =
        include_str!("../../../../tests/programs/sound/plain.cpp").to_owned() + "// </pre><script>";
    let mut grades = class();
    for index in [0, 2] {
        grades[index].findings.sources =
            vec![SourceFile { name: "<b>.cpp".into(), text: text.clone() }];
    }
    let html = report(&Masthead::default(), &grades, 100.0, English);
    assert!(html.contains("1 Student A and 3 Student C: 100%") && html.contains("<mark>int bfs"));
    assert!(!html.contains("<script") && !html.contains("<b>"));
}

#[test]
fn a_feedback_page_names_no_one_else() {
    let classmate = Message::from("Student Z");
    let mut copied = marked("1", "Student <A>", 2);
    copied.similar_to.push("Student Z".into());
    copied.cautions.push(classmate.clone());
    copied.hand_in.notes.push(classmate.clone());
    copied.decision = decided(None, "See <me>");
    let mut doubtful = missing("9", "Student Z");
    doubtful.hand_in.label = "hw3".into();
    doubtful.hand_in.doubt = Some(classmate.clone());
    doubtful.findings =
        TestReport::new(Verdict::NeedsReview, Headline::CouldNotJudge { error: classmate });
    for grade in [&copied, &doubtful] {
        for language in Language::ALL {
            assert!(!page(&Masthead::default(), grade, 10.0, language).contains("Student Z"));
            assert!(
                report(&Masthead::default(), std::slice::from_ref(grade), 10.0, language)
                    .contains("Student Z")
            );
        }
    }
    let html = page(&Masthead::default(), &copied, 10.0, English);
    for words in ["Student &#60;A&#62;", "6.67 / 10", "See &#60;me&#62;", "Shortest: 0 of 1"] {
        assert!(html.contains(words), "{words}: {html}");
    }
}

#[test]
fn feedback_replaces_only_our_own_pages_and_tells_of_old_ones() {
    let scratch = tempfile::tempdir().unwrap();
    let (folder, grades) = (scratch.path().join("pages"), class());
    let masthead = Masthead::default();
    let write = |grades| write_feedback(&folder, &masthead, grades, 10.0, English);
    assert_eq!(write(&grades), Ok(Vec::new()));
    assert_eq!(write(&grades), Ok(Vec::new()));
    assert!(write(&grades[1..]).unwrap()[0].to_string().contains("1-Student-A.html"));

    let taken = folder.join("3-Student-C.html");
    std::fs::write(&taken, "mine").unwrap();
    assert!(write(&grades).is_err());
    assert_eq!(std::fs::read(taken).unwrap(), b"mine");
}
