//! A class's grades as one web page that loads nothing else.

use askama::Template;

use super::{Grade, tally};
use crate::format::{Entry, judge_text};
use crate::language::{Language, Message, message, say};
use crate::picture::sheet_svg;
use crate::program::{Failure, Quote, Suspect};

const MOST_MAZES_DRAWN: usize = 4;
const MOST_CHARACTERS_QUOTED: usize = 4000;

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    language: &'static str,
    title: String,
    tally: String,
    headings: [String; 4],
    students: Vec<Student<'a>>,
}

struct Student<'a> {
    grade: &'a Grade,
    verdict: String,
    mistakes: String,
    summary: String,
    build: String,
    sentences: Vec<String>,
    /// SVG.
    picture: Option<String>,
    /// Each with its heading.
    texts: Vec<(String, String)>,
    messages_heading: String,
    suspects_heading: String,
    /// Each with its evidence in words.
    suspects: Vec<(&'a Quote, String)>,
}

pub fn report(grades: &[Grade], language: Language) -> String {
    let page = Page {
        language: language.tag(),
        title: say!(language, "report-title"),
        tally: say!(language, tally(grades)),
        headings: column_headings().map(|heading| heading.words(language)),
        students: grades.iter().map(|grade| student(grade, language)).collect(),
    };
    page.to_string()
}

/// Of the list of grades, in the report and in the window.
pub fn column_headings() -> [Message; 4] {
    [
        message!("heading-student"),
        message!("heading-verdict"),
        message!("heading-mistake"),
        message!("heading-detail"),
    ]
}

fn student(grade: &Grade, language: Language) -> Student<'_> {
    let findings = &grade.findings;
    let mut sentences = vec![Message::sentence(&findings.summary)];
    sentences.extend(findings.explanation());
    sentences.extend(
        findings.notes.iter().map(|note| Message::sentence(message!("findings-note", note))),
    );
    Student {
        grade,
        verdict: say!(language, findings.verdict),
        mistakes: say!(language, Message::series(findings.mistakes())),
        summary: say!(language, findings.summary),
        build: findings.recipe.as_ref().map(|recipe| say!(language, recipe)).unwrap_or_default(),
        sentences: sentences.iter().map(|sentence| sentence.words(language)).collect(),
        picture: findings.failure.as_ref().map(|failure| picture(failure, language)),
        texts: findings.failure.iter().flat_map(|failure| texts(failure, language)).collect(),
        messages_heading: say!(language, "heading-messages"),
        suspects_heading: say!(language, "heading-suspects"),
        suspects: findings.suspects.iter().map(|it| (&it.quote, evidence(it, language))).collect(),
    }
}

fn evidence(suspect: &Suspect, language: Language) -> String {
    say!(language, Message::sentence(Message::about(suspect.evidence, &suspect.message)))
}

fn picture(failure: &Failure, language: Language) -> String {
    let first = (failure.culprit + 1).saturating_sub(MOST_MAZES_DRAWN);
    let entries: Vec<_> =
        failure.mazes[first..=failure.culprit].iter().cloned().map(Entry::from).collect();
    sheet_svg(&entries, language)
}

fn texts(failure: &Failure, language: Language) -> [(String, String); 3] {
    let cropped = |text: &str| text.chars().take(MOST_CHARACTERS_QUOTED).collect();
    [
        (say!(language, "heading-input"), cropped(&judge_text(&failure.mazes))),
        (say!(language, "heading-expected"), cropped(&failure.expected)),
        (say!(language, "heading-output"), cropped(&failure.output)),
    ]
}
