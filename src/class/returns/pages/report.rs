//! The whole class on one page, for the teacher alone.

use askama::Template;

use super::account::Account;
use super::masthead::Masthead;
use super::overview::{self, Bar};
use crate::class::grading::similarity::{self, Pair};
use crate::class::grading::{Grade, tally};
use crate::class::returns::wording::{teacher_notes, who};
use crate::language::{Language, Message, message, say, without_controls};

/// The other pairs are only named, under each student.
const MOST_PAIRS_SHOWN: usize = 30;
const MOST_LINES_SHOWN: usize = 400;
const LONGEST_LINE_SHOWN: usize = 200;

#[derive(Template)]
#[template(path = "report.html")]
struct ReportPage<'a> {
    language: &'static str,
    title: String,
    homework: String,
    totals: String,
    charts: Vec<Chart>,
    headings: [String; 5],
    students: Vec<ReportRow<'a>>,
    alike_heading: String,
    alike_caution: String,
    pairs: Vec<SideBySide>,
}

struct Chart {
    heading: String,
    caption: String,
    /// Each bar has its label, its students, and its length in percent.
    bars: Vec<(String, usize, usize)>,
}

struct ReportRow<'a> {
    who: String,
    late: String,
    score: String,
    verdict_id: &'static str,
    verdict: String,
    mistakes: String,
    summary: String,
    notes: Vec<String>,
    account: Account<'a>,
}

struct SideBySide {
    heading: String,
    sides: [Vec<ComparedFile>; 2],
}

struct ComparedFile {
    heading: String,
    /// Each line comes with whether the other program has it too.
    lines: Vec<(String, bool)>,
}

pub fn report(masthead: &Masthead, grades: &[Grade], points: f64, language: Language) -> String {
    let mut charts = Vec::new();
    if let Some(averages) = overview::averages(grades, points) {
        let bars = overview::spread_of_scores(grades, points);
        charts.push(chart(message!("report-scores"), averages, &bars, language));
    }
    let mistakes = overview::commonest_mistakes(grades);
    if !mistakes.is_empty() {
        charts.push(chart(message!("report-mistakes"), "".into(), &mistakes, language));
    }
    let totals = Message::clauses([tally(grades)].into_iter().chain(overview::unscored(grades)));
    let headings = [
        message!("heading-student"),
        message!("report-score"),
        message!("heading-verdict"),
        message!("heading-mistake"),
        message!("heading-detail"),
    ];
    let students = overview::failures_first(grades).into_iter();
    let pairs = similarity::pairs(grades);
    let shown = &pairs[..pairs.len().min(MOST_PAIRS_SHOWN)];
    let page = ReportPage {
        language: language.tag(),
        title: say!(language, "report-title"),
        homework: masthead.line(language),
        totals: totals.words(language),
        charts,
        headings: headings.map(|heading| heading.words(language)),
        students: students.map(|grade| student(grade, points, language)).collect(),
        alike_heading: say!(language, "report-alike", shown = shown.len(), pairs = pairs.len()),
        alike_caution: say!(language, "report-alike-caution"),
        pairs: shown.iter().map(|pair| side_by_side(pair, grades, language)).collect(),
    };
    without_controls(&page.to_string())
}

fn chart(heading: Message, caption: Message, bars: &[Bar], language: Language) -> Chart {
    let most = bars.iter().map(|bar| bar.students).fold(1, usize::max);
    let drawn =
        |bar: &Bar| (bar.label.words(language), bar.students, (100 * bar.students).div_ceil(most));
    Chart {
        heading: heading.words(language),
        caption: caption.words(language),
        bars: bars.iter().map(drawn).collect(),
    }
}

fn student(grade: &Grade, points: f64, language: Language) -> ReportRow<'_> {
    let findings = &grade.findings;
    let mut notes = teacher_notes(grade, points);
    if !grade.similar_to.is_empty() {
        notes.push(message!("report-similar-to", students = Message::series(&grade.similar_to)));
    }
    ReportRow {
        who: who(grade),
        late: if grade.hand_in.is_late { say!(language, "report-late") } else { String::new() },
        score: grade.score(points).map(|score| score.to_string()).unwrap_or_default(),
        verdict_id: findings.verdict.id(),
        verdict: say!(language, findings.verdict),
        mistakes: say!(language, Message::series(findings.mistakes())),
        summary: say!(language, findings.headline),
        notes: notes.into_iter().map(|note| say!(language, Message::sentence(note))).collect(),
        account: Account::for_teacher(grade, points, language),
    }
}

fn side_by_side(pair: &Pair, grades: &[Grade], language: Language) -> SideBySide {
    let [first, second] = pair.students.map(|index| &grades[index]);
    SideBySide {
        heading: say!(
            language,
            "report-pair",
            first = who(first),
            second = who(second),
            percent = pair.percent
        ),
        sides: [listings(first, second, language), listings(second, first, language)],
    }
}

fn listings(own: &Grade, other: &Grade, language: Language) -> Vec<ComparedFile> {
    let sources = &own.findings.sources;
    let shared_lines = similarity::shared_lines(sources, &other.findings.sources);
    let mut listings = Vec::new();
    for (source, shared) in sources.iter().zip(shared_lines) {
        let line = |(number, text): (usize, &str)| {
            (text.chars().take(LONGEST_LINE_SHOWN).collect(), shared.contains(&number))
        };
        let mut lines: Vec<_> = (1..=MOST_LINES_SHOWN).zip(source.text.lines()).map(line).collect();
        if source.text.lines().count() > MOST_LINES_SHOWN {
            lines.push(("…".into(), false));
        }
        listings.push(ComparedFile {
            heading: say!(language, Message::about(who(own), &source.name)),
            lines,
        });
    }
    listings
}
