//! How a class did as a whole.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::class::grading::{Grade, two_places};
use crate::language::{Message, message};
use crate::testing::Verdict;

const BANDS: usize = 10;

/// One bar of a chart.
pub struct Bar {
    pub label: Message,
    pub students: usize,
}

fn scores(grades: &[Grade], points: f64) -> Vec<f64> {
    let mut scores: Vec<_> = grades.iter().filter_map(|grade| grade.score(points)).collect();
    scores.sort_by(f64::total_cmp);
    scores
}

/// It is `None` if no one has a score.
pub fn averages(grades: &[Grade], points: f64) -> Option<Message> {
    let scores = scores(grades, points);
    let (lowest, highest, students) = (scores.first()?, scores.last()?, scores.len());
    Some(message!(
        "report-averages",
        students,
        points = points.to_string(),
        mean = two_places(scores.iter().sum::<f64>() / students as f64).to_string(),
        median = two_places(scores[(students - 1) / 2].midpoint(scores[students / 2])).to_string(),
        lowest = lowest.to_string(),
        highest = highest.to_string()
    ))
}

/// There is a bar for each tenth of the points, and one for full marks.
pub fn spread_of_scores(grades: &[Grade], points: f64) -> Vec<Bar> {
    let start = |band: usize| two_places(points * band as f64 / BANDS as f64);
    let mut students = [0; BANDS + 1];
    for score in scores(grades, points) {
        students[(0..=BANDS).rfind(|&band| start(band) <= score).unwrap_or(0)] += 1;
    }
    let label = |band| match band {
        BANDS => points.to_string(),
        _ => format!("{}–{}", start(band), start(band + 1)),
    };
    (0..=BANDS)
        .rev()
        .map(|band| Bar { label: Message::Text(label(band)), students: students[band] })
        .collect()
}

/// The commonest comes first. A failure with no named mistake counts under its verdict.
pub fn commonest_mistakes(grades: &[Grade]) -> Vec<Bar> {
    let mut bars = BTreeMap::<&str, Bar>::new();
    for findings in grades.iter().map(|grade| &grade.findings).filter(|it| has_failed(it.verdict)) {
        let mut names: BTreeMap<_, Message> =
            findings.mistakes().into_iter().map(|mistake| (mistake.id(), mistake.into())).collect();
        if names.is_empty() {
            let label = match findings.verdict {
                Verdict::WrongAnswer => message!("report-other-wrong-answer"),
                verdict => verdict.into(),
            };
            names.insert(findings.verdict.id(), label);
        }
        for (id, label) in names {
            bars.entry(id).or_insert(Bar { label, students: 0 }).students += 1;
        }
    }
    let mut bars: Vec<_> = bars.into_values().collect();
    bars.sort_by_key(|bar| Reverse(bar.students));
    bars
}

fn has_failed(verdict: Verdict) -> bool {
    !matches!(
        verdict,
        Verdict::Accepted | Verdict::Missing | Verdict::NeedsReview | Verdict::NotGraded
    )
}

/// First comes what waits for the teacher, then failures from the lowest score, the missing and the accepted.
pub fn failures_first(grades: &[Grade]) -> Vec<&Grade> {
    let rank = |grade: &Grade| match grade.findings.verdict {
        Verdict::NeedsReview | Verdict::NotGraded => 0,
        Verdict::Missing => 2,
        Verdict::Accepted => 3,
        _ => 1,
    };
    let score = |grade: &Grade| grade.score(100.0).unwrap_or(0.0);
    let mut sorted: Vec<_> = grades.iter().collect();
    sorted.sort_by(|a, b| rank(a).cmp(&rank(b)).then(score(a).total_cmp(&score(b))));
    sorted
}

/// Gives a clause such as "Missing: 2" for each verdict that has no score.
pub fn unscored(grades: &[Grade]) -> Vec<Message> {
    let count = |verdict: Verdict| {
        let is_counted = |it: &&Grade| {
            it.findings.verdict == verdict && it.score(1.0).is_none() && !it.is_set_aside()
        };
        let students = grades.iter().filter(is_counted).count();
        (students > 0).then(|| Message::about(verdict, students))
    };
    [Verdict::NeedsReview, Verdict::NotGraded, Verdict::Missing]
        .into_iter()
        .filter_map(count)
        .collect()
}
