use super::*;
use crate::class::samples::{decided, marked, missing};

const CANVAS: &str =
    "Student,ID,SIS User ID,SIS Login ID,Section,Notes,hw2 (41),hw3 (42),Final Score
,,,,,,Manual Posting,,
    Points Possible,,,,,,10.00,30.00,(read only)
\"A, Student\",5000,0240001,sa,CS,\"two\nlines\u{200C}\",9,,=1+1
\"B, Student\",5001,0240002,sb,CS, x ,9,,
\"B, Student\",5002,0240003,sc,CS,,9,,
";

fn book(text: impl AsRef<[u8]>) -> Result<Gradebook, Message> {
    Gradebook::read(Path::new("book.csv"), text.as_ref(), None)
}

fn fill(text: impl AsRef<[u8]>, title: Option<&str>, grades: &[Grade]) -> Result<Filled, Message> {
    let book = book(text)?;
    book.fill(&book.column(title)?, grades, 100.0, Language::English)
}

fn text(filled: &Filled) -> &str {
    str::from_utf8(&filled.bytes).unwrap()
}

fn warns(filled: &Filled, words: &str) -> bool {
    filled.warnings.iter().any(|warning| warning.to_string().contains(words))
}

/// Of the three students in [`CANVAS`].
fn scores(filled: &Filled) -> [String; 3] {
    let cells = Delimited::read(&filled.bytes, None).unwrap().table;
    [3, 4, 5].map(|row| cells.get(row, 5).into())
}

fn with_alias(mut grade: Grade, alias: &str) -> Grade {
    grade.hand_in.student.aliases.push(alias.into());
    grade
}

#[test]
fn a_canvas_copy_has_only_the_students_and_our_column_with_scores_out_of_its_points() {
    let grades = [marked("0240001", "Student A", 2), missing("0240002", "Student B")];
    let copy = "Student,ID,SIS User ID,SIS Login ID,Section,hw3 (42)\n,,,,,\n    Points Possible,,,,,30.00
\"A, Student\",5000,0240001,sa,CS,20\n\"B, Student\",5001,0240002,sb,CS,\n\"B, Student\",5002,0240003,sc,CS,\n";
    let as_excel_saves = |text: &str| format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
    for [original, copy] in [[CANVAS, copy].map(String::from), [CANVAS, copy].map(as_excel_saves)] {
        for title in [None, Some("HW3"), Some("hw3 (42)")] {
            let filled = fill(&original, title, &grades).unwrap();
            assert_eq!(text(&filled), copy);
            assert!(filled.is_complete && filled.warnings.is_empty());
        }
    }
}

#[test]
fn canvas_s_points_are_found_whatever_their_row_is_called() {
    for name in ["", "Puntos posibles"] {
        let headings = "Student,ID,SIS User ID,Section,hw3 (42)\n,,,,Manual Posting";
        let book = format!("{headings}\n{name},,,,30\n,5000,0240001,CS,\n");
        let filled = fill(&book, Some("hw3"), &[marked("0240001", "Student A", 2)]).unwrap();
        assert!(text(&filled).ends_with(",5000,0240001,CS,20\n"), "{}", text(&filled));
    }
}

#[test]
fn the_mark_of_a_student_without_an_id_is_not_taken_for_canvas_s_points() {
    let book = "Student,ID,SIS User ID,Section,hw3 (42)\nStudent B,,,CS,12\n,5000,0240001,CS,\n";
    let filled = fill(book, Some("hw3"), &[marked("0240001", "Student A", 2)]).unwrap();
    assert!(text(&filled).ends_with(",5000,0240001,CS,66.67\n"), "{}", text(&filled));
}

#[test]
fn a_row_is_found_by_a_number_a_login_or_a_name() {
    for grade in [
        marked("240001", "学生甲", 3),
        with_alias(marked("", "Anonymous", 3), "5000"),
        with_alias(marked("77", "学生甲", 3), "SA"),
        marked("77", "student a", 3),
        marked("", "astudent", 3),
        marked("", "Stüdent Á", 3),
        marked("", "0240001-学生甲", 3),
    ] {
        let filled = fill(CANVAS, None, std::slice::from_ref(&grade)).unwrap();
        assert_eq!(scores(&filled), ["30", "", ""], "{:?}", grade.hand_in);
    }
}

#[test]
fn no_score_goes_to_a_namesake() {
    let first = marked("0240003", "Student B", 1);
    // The first has left the course, and the second could be either of two.
    for grades in [
        [first.clone(), marked("0240009", "Student A", 3)],
        [marked("", "Student A", 1), marked("", "Student B", 3)],
    ] {
        let filled = fill(CANVAS, None, &grades).unwrap();
        assert!(!scores(&filled).contains(&"30".into()));
        assert!(!filled.is_complete && warns(&filled, &grades[1].hand_in.label));
    }
    let filled = fill(CANVAS, None, &[first, marked("", "Student B", 3)]).unwrap();
    assert_eq!(scores(&filled), ["", "", "10"]);
    assert!(warns(&fill(CANVAS, None, &[marked("", "Student A", 3)]).unwrap(), "by name alone"));
}

#[test]
fn an_old_score_is_replaced_aloud_and_an_excuse_stays() {
    let grades = [marked("0240001", "Student A", 3), marked("0240002", "Student B", 3)];
    for mark in ["EX", "N/A"] {
        let filled =
            fill(CANVAS.replace(" x ,9", &format!(" x ,{mark}")), Some("hw2"), &grades).unwrap();
        assert_eq!(scores(&filled), ["10", mark, "9"]);
        assert!(warns(&filled, "replaced: 0240001") && warns(&filled, "excused"));
    }
}

#[test]
fn an_unknown_title_adds_a_column() {
    let filled = fill(CANVAS, Some("hw4"), &[marked("0240001", "Student A", 3)]).unwrap();
    for end in ["Section,hw4\n", "Possible,,,,,100\n", "sa,CS,100\n", "sc,CS,\n"] {
        assert!(text(&filled).contains(end), "{}", text(&filled));
    }
    assert!(warns(&filled, "new assignment"));
}

#[test]
fn the_teacher_hears_which_rows_moodle_will_ignore_and_who_was_late() {
    let grades = [marked("", "Student A", 3), marked("", "Student B", 3)];
    let english = "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed
Participant 1,Student A,Submitted for grading - 2 hours late,,10,Yes\nParticipant 2,Student B,Submitted,4,10,No";
    let filled = fill(english, None, &grades).unwrap();
    assert!(warns(&filled, "changed: Student B") && warns(&filled, "late: Student A"));
    assert!(!warns(&filled, "tick"));
    let chinese = "标识符,全名,成绩,最高分\n参与人1,Student A,,10\n参与人2,Student B,4,10";
    assert!(warns(&fill(chinese, None, &grades).unwrap(), "recently: Student B"));
}

#[test]
fn a_worksheet_is_filled_in_whatever_its_language() {
    let grades = [with_alias(marked("", "", 2), "Participant 700")];
    let chinese =
        "标识符,全名,状态,成绩,最高分,上次修改（评分）\n参与人700,学生 甲,已提交,,10.00,-\n";
    let german = "ID;Name;Status;Bewertung;Bestwertung;Geändert\nTeilnehmer/in700;A;-;;10,00;-\n";
    let filled = |bytes: &[u8]| text(&fill(bytes, None, &grades).unwrap()).to_owned();
    assert_eq!(filled(german.as_bytes()), german.replace(";;", ";6,67;"));
    assert!(filled(chinese.replace("10.00", "１０").as_bytes()).contains(",6.67,"));
    let gbk = |text: &str| encoding_rs::GBK.encode(text).0.into_owned();
    let copy = fill(gbk(chinese), None, &grades).unwrap();
    assert!(copy.bytes == gbk(&chinese.replace(",,", ",6.67,")) && warns(&copy, "GBK"));
    assert!(
        filled(b"Identifier,Grade,Last modified (grade)\nParticipant 700,,-").contains("66.67")
    );
}

#[test]
fn a_worksheet_may_have_lines_above_its_headings_and_its_columns_in_any_order() {
    let grades = [marked("", "Student A", 3)];
    let said = "1 of 1 correct.";
    for (before, after) in [
        (
            "Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 1,Student A,,10.00,\n",
            format!("Participant 1,Student A,10,10.00,{said}\n"),
        ),
        (
            "Feedback comments,Maximum Grade,Full name,Identifier,Grade\n,10.00,Student A,Participant 1,\n",
            format!("{said},10.00,Student A,Participant 1,10\n"),
        ),
    ] {
        for above in ["", "Week 3,,,,\n\n", "sep=,\n"] {
            let filled = fill([above, before].concat(), None, &grades).unwrap();
            let headings = before.lines().next().unwrap();
            assert_eq!(text(&filled), format!("{above}{headings}\n{after}"));
            assert_eq!(warns(&filled, "headings first"), !above.is_empty());
        }
    }
}

#[test]
fn comments_go_only_into_empty_cells() {
    let worksheet = "Identifier,Full name,Grade,Maximum Grade,Feedback comments\n\
                     Participant 1,Student A,,10.00,\nParticipant 2,Student B,,10.00,Mine\n";
    let mut grades = [marked("", "Student A", 2), marked("", "Student B", 3)];
    grades[0].decision = decided(Some(0.8), "Use <queue>\u{1B}\\");
    let filled = fill(worksheet, None, &grades).unwrap();
    assert!(text(&filled).contains("Student A,8,10.00,"), "{}", text(&filled));
    assert!(
        text(&filled).ends_with("Use &lt;queue> &#92;\nParticipant 2,Student B,10,10.00,Mine\n")
    );
    assert!(warns(&filled, "comment"));
}

#[test]
fn what_cannot_be_filled_in_is_refused_with_its_cause() {
    let two_empty = CANVAS.replace(",9,", ",,");
    let same_titles = CANVAS.replace("hw2", "hw3");
    for (text, title, cause) in [
        (two_empty.as_str(), None, "hw2 (41), hw3 (42)"),
        (&same_titles, Some("hw3"), "hw3 (41), hw3 (42)"),
        (CANVAS, Some("final score"), "not an assignment"),
        (CANVAS, None, "no row for any"),
        ("Student,ID,Section\nA,1,CS", None, "no assignment"),
        ("Identifier,Grade,Scale\nParticipant 1,,\"Bad\nGood\"", None, "scale"),
        ("Identifier,Grade,Maximum Grade\nParticipant 1,,#REF!", None, "has no number"),
        ("ID,Name\n1,Student Z", None, "neither"),
        ("", None, "neither"),
        ("PK\x03\x04", None, "CSV"),
    ] {
        let error = fill(text, title, &[marked("", "Student Z", 3)]).err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
