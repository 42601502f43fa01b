//! What `grade` prints: a table for people, a line a student for scripts, or JSON.

use clap::builder::styling::{AnsiColor, Style};
use serde_json::json;
use unicode_width::{UnicodeWidthChar as _, UnicodeWidthStr as _};

use super::json::english;
use super::{languages, output};
use crate::class::grading::{Grade, GradedClass, head_count, tally};
use crate::class::returns::{comment, notes, who};
use crate::language::{Language, Message, excerpt, message, say};
use crate::testing::{Verdict, unnumbered};

const WIDEST_NAME: usize = 36;
const WIDEST_DETAIL: usize = 70;

pub fn print(grades: &[Grade], points: f64) -> Result<(), Message> {
    let language = languages::of_results();
    if output::is_for_people() {
        output::print(table(grades, points, language, output::has_colour()))?;
    } else {
        output::print(String::from_iter(grades.iter().map(|it| line(it, points, language))))?;
    }
    output::print_lines([tally(grades)])
}

fn line(grade: &Grade, points: f64, language: Language) -> String {
    let verdict = Message::about(grade.findings.verdict.id(), &grade.findings.headline);
    let line = excerpt(&say!(language, Message::about(&grade.hand_in.label, verdict)), 300);
    match grade.score(points) {
        Some(score) => format!("{line} [{score}/{points}]\n"),
        None => line + "\n",
    }
}

fn table(grades: &[Grade], points: f64, language: Language, has_colour: bool) -> String {
    let headings = [
        message!("heading-student"),
        message!("table-score"),
        message!("heading-verdict"),
        message!("heading-detail"),
    ];
    let mut rows = vec![(headings.map(|it| it.words(language)), Style::new())];
    for grade in grades {
        let findings = &grade.findings;
        let detail = match findings.mistakes() {
            mistakes if mistakes.is_empty() => unnumbered((&findings.headline).into()),
            mistakes => Message::series(mistakes),
        };
        let cells = [
            cropped(&who(grade), WIDEST_NAME),
            grade.score(points).map(|score| score.to_string()).unwrap_or_default(),
            say!(language, findings.verdict),
            cropped(&detail.words(language), WIDEST_DETAIL),
        ];
        rows.push((cells, colour(findings.verdict).on_default()));
    }
    let widths = [0, 1, 2].map(|at| rows.iter().map(|(cells, _)| cells[at].width()).max());
    let line = |([student, score, verdict, detail], style): &([String; 4], Style)| {
        let gap = |at: usize, cell: &str| " ".repeat(widths[at].unwrap_or(0) - cell.width());
        let [first, second, third] = [gap(0, student), gap(1, score), gap(2, verdict)];
        let style = if has_colour { *style } else { Style::new() };
        format!("{student}{first}  {second}{score}  {style}{verdict}{style:#}{third}  {detail}\n")
    };
    rows.iter().map(line).collect()
}

fn colour(verdict: Verdict) -> AnsiColor {
    match verdict {
        Verdict::Accepted => AnsiColor::Green,
        Verdict::NeedsReview | Verdict::NotGraded => AnsiColor::Yellow,
        Verdict::Missing => AnsiColor::BrightBlack,
        _ => AnsiColor::Red,
    }
}

/// Someone else's text, on one line of at most this many columns.
fn cropped(text: &str, columns: usize) -> String {
    let (text, mut used) = (excerpt(text, columns + 1), 0);
    if text.width() <= columns {
        return text;
    }
    let fits = |character: &char| {
        used += character.width().unwrap_or(0);
        used < columns
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

pub fn print_json(class: &GradedClass) -> Result<(), Message> {
    let (points, (accepted, total)) = (class.points(), head_count(&class.grades));
    let some = |text: &str| (!text.is_empty()).then(|| text.to_owned());
    let student = |grade: &Grade| {
        let Grade { hand_in, findings, .. } = grade;
        json!({
            "student": hand_in.label,
            "id": some(&hand_in.student.id),
            "name": some(&hand_in.student.name),
            "verdict": findings.verdict.id(),
            "score": grade.score(points),
            "late": hand_in.is_late,
            "correct": grade.correct.map(|(correct, _)| correct),
            "total": grade.correct.map(|(_, total)| total),
            "diagnosis": findings.diagnosis(),
            "detail": english(&findings.headline),
            "notes": Vec::from_iter(notes(grade, points).map(english)),
            "comment": comment(grade),
            "file": some(&grade.file),
            "build": findings.recipe.as_ref().map(english),
            "similar_to": grade.similar_to,
        })
    };
    super::json::print(&json!({
        "title": class.homework.title(),
        "due": class.homework.assignment.details.due,
        "points": points,
        "accepted": accepted,
        "total": total,
        "students": Vec::from_iter(class.grades.iter().map(student)),
    }))
}

#[test]
fn the_table_lines_up_wide_characters_and_colours_verdicts_in_words() {
    let missing = |label: &str| {
        let mut grade = Grade::default();
        grade.hand_in.label = label.into();
        grade
    };
    let grades = [missing("学生甲"), missing("Student\u{1B}[2J B"), missing(&"迷".repeat(40))];
    let plain = table(&grades, 10.0, Language::Chinese, false);
    let starts = plain.lines().skip(1).map(|line| line.split_once("未提交").unwrap().0.width());
    assert_eq!(Vec::from_iter(starts), [43; 3], "{plain}");
    assert!(!plain.contains('\u{1B}'));
    assert!(table(&grades, 10.0, Language::English, true).contains("\u{1B}[90mMissing\u{1B}[0m"));
}
