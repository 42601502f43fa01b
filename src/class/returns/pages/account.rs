//! How one student did, in words that they may read themselves.

use askama::Template;

use super::paper::WrongMazes;
use crate::class::grading::{Grade, two_places};
use crate::class::returns::wording::{is_for_teacher_alone, student_summary};
use crate::format::{Entry, judge_text};
use crate::language::{Language, Message, message, say};
use crate::picture::sheet_svg;
use crate::testing::{Failure, Quote, Suspect, TestReport, Walks};

const MOST_MAZES_DRAWN: usize = 4;
const MOST_CHARACTERS_QUOTED: usize = 4000;

/// It is part of a feedback page, and of the report.
#[derive(Template, Default)]
#[template(path = "account.html")]
pub struct Account<'a> {
    file: &'a str,
    build: String,
    /// It says how a program is scored.
    rule: Option<String>,
    /// These add up to the score.
    marks: Vec<String>,
    paper: Option<WrongMazes>,
    sentences: Vec<String>,
    /// The failing mazes, as SVG.
    picture: Option<String>,
    /// The walk that goes wrong has a heading, a picture as SVG, and a key to that.
    walk: Option<(String, String, String)>,
    /// Each text follows its heading.
    texts: Vec<(String, String)>,
    suspects_heading: String,
    /// Each line comes with its evidence in words.
    suspects: Vec<(Quote, String)>,
    messages_heading: String,
    messages: String,
}

impl<'a> Account<'a> {
    pub fn for_student(grade: &'a Grade, points: f64, language: Language) -> Self {
        if is_for_teacher_alone(grade) {
            let sentence = say!(language, Message::sentence(student_summary(grade)));
            return Self { sentences: vec![sentence], ..Self::default() };
        }
        Self::of(grade, &grade.findings.for_student(), points, language)
    }

    pub fn for_teacher(grade: &'a Grade, points: f64, language: Language) -> Self {
        Self::of(grade, &grade.findings, points, language)
    }

    fn of(grade: &'a Grade, findings: &TestReport, points: f64, language: Language) -> Self {
        let mut marks = grade.sum_lines(points);
        if let Some(earned) = grade.earned().filter(|_| !marks.is_empty()) {
            let (earned, points) = (two_places(earned * points).to_string(), points.to_string());
            marks.push(message!("score-total", earned, points));
        }
        if let Some(paper) = WrongMazes::of(grade, language) {
            let note = |note| say!(language, Message::sentence(message!("findings-note", note)));
            return Self {
                file: &grade.file,
                marks: marks.iter().map(|mark| mark.words(language)).collect(),
                paper: Some(paper),
                sentences: findings.notes.iter().map(note).collect(),
                ..Self::default()
            };
        }
        let is_scored_program = !marks.is_empty();
        let rule = grade.marks.filter(|_| is_scored_program).map(|it| it.out_of);
        let mut sentences: Vec<_> = findings.sentences();
        sentences.extend(findings.walks.iter().flat_map(Walks::sentences));
        sentences.extend(
            findings.further_notes().map(|note| Message::sentence(message!("findings-note", note))),
        );
        Self {
            file: &grade.file,
            build: findings
                .recipe
                .as_ref()
                .map(|recipe| say!(language, recipe))
                .unwrap_or_default(),
            rule: rule.map(|mazes| say!(language, "score-unseen", mazes)),
            marks: marks.iter().map(|mark| mark.words(language)).collect(),
            paper: None,
            sentences: sentences.iter().map(|sentence| sentence.words(language)).collect(),
            picture: findings.failure.as_ref().map(|failure| picture(failure, language)),
            walk: findings.walks.as_ref().and_then(|walks| walk_picture(walks, language)),
            texts: findings.failure.iter().flat_map(|failure| texts(failure, language)).collect(),
            suspects_heading: say!(language, "heading-suspects"),
            suspects: findings
                .suspects
                .iter()
                .map(|it| (it.quote.clone(), evidence(it, language)))
                .collect(),
            messages_heading: say!(language, "heading-messages"),
            messages: findings.messages.clone(),
        }
    }
}

fn evidence(suspect: &Suspect, language: Language) -> String {
    say!(language, Message::sentence(Message::clauses(suspect.reasons())))
}

fn walk_picture(walks: &Walks, language: Language) -> Option<(String, String, String)> {
    let walk = walks.telling().filter(|walk| walk.is_at_fault)?;
    let heading = say!(language, "heading-walk", route = walk.kind);
    Some((heading, walk.svg(&walks.maze), say!(language, "walk-key")))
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
