//! A page for each student, which shows no one else.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use askama::Template;

use super::account::Account;
use super::masthead::Masthead;
use crate::class::file_names::file_stems;
use crate::class::grading::Grade;
use crate::class::own_files::is_ours;
use crate::class::returns::wording::{
    comment, is_for_teacher_alone, is_overruled, score_out_of, who,
};
use crate::class::student::Student;
use crate::disk::file;
use crate::language::{Language, Message, message, say, without_controls};
use crate::package::write_zip;
use crate::parallel::spread;
use crate::testing::Verdict;

const MOST_NAMED: usize = 10;

#[derive(Template)]
#[template(path = "feedback.html")]
struct FeedbackPage<'a> {
    language: &'static str,
    title: String,
    homework: String,
    /// It is left out unless there was work to mark.
    series: Option<&'a str>,
    score: Option<String>,
    verdict_id: &'static str,
    verdict: String,
    remarks: Vec<String>,
    comment_heading: String,
    comment: Option<&'a str>,
    account: Account<'a>,
}

pub fn page(masthead: &Masthead, grade: &Grade, points: f64, language: Language) -> String {
    let mut remarks = Vec::new();
    if grade.hand_in.is_late {
        remarks.push(say!(language, "feedback-late"));
    }
    if is_overruled(grade) {
        remarks.push(say!(language, "feedback-overruled"));
    }
    // A student whose work the teacher has marked need not hear that it needed review.
    let is_settled = is_overruled(grade) && is_for_teacher_alone(grade);
    let page = FeedbackPage {
        language: language.tag(),
        title: say!(language, "feedback-title", student = who(grade)),
        homework: masthead.line(language),
        series: masthead.series.as_deref().filter(|_| !is_blank(grade)),
        score: score_out_of(grade, points),
        verdict_id: grade.findings.verdict.id(),
        verdict: if is_settled { String::new() } else { say!(language, grade.findings.verdict) },
        remarks,
        comment_heading: say!(language, "feedback-comment"),
        comment: comment(grade),
        account: Account::for_student(grade, points, language),
    };
    without_controls(&page.to_string())
}

fn is_blank(grade: &Grade) -> bool {
    grade.findings.verdict == Verdict::Missing && grade.holding_decision().is_none()
}

pub fn is_zip(path: &Path) -> bool {
    file::extension(path) == "zip" && !path.is_dir()
}

/// Writes a folder of pages, or a zip of them. Returns what the teacher should check.
pub fn write_feedback(
    path: &Path,
    masthead: &Masthead,
    grades: &[Grade],
    points: f64,
    language: Language,
) -> Result<Vec<Message>, Message> {
    let grades: Vec<_> = grades.iter().filter(|grade| !grade.is_set_aside()).collect();
    let page = |grade: &Grade| page(masthead, grade, points, language);
    let waiting = grades.iter().filter(|grade| grade.is_waiting() && grade.score(1.0).is_none());
    let pages = waiting.count();
    let mut warnings = Vec::from_iter((pages > 0).then(|| message!("feedback-unscored", pages)));
    if is_zip(path) {
        warnings.extend(write_as_zip(path, &grades, &page)?);
    } else {
        warnings.extend(write_as_folder(path, masthead, &grades, &page)?);
    }
    Ok(warnings)
}

type Writer<'a> = &'a (dyn Fn(&Grade) -> String + Sync);

fn page_names(grades: &[&Grade]) -> Vec<String> {
    file_stems(grades.iter().map(|grade| who(grade))).into_iter().map(|it| it + ".html").collect()
}

/// Makes the folder if need be, and replaces no file that is not ours.
fn write_as_folder(
    folder: &Path,
    masthead: &Masthead,
    grades: &[&Grade],
    page: Writer,
) -> Result<Vec<Message>, Message> {
    let paths: Vec<PathBuf> = page_names(grades).iter().map(|name| folder.join(name)).collect();
    if let Some(path) = paths.iter().find(|path| path.exists() && !is_ours(path)) {
        return Err(file::cannot_write(path, message!("feedback-not-ours")));
    }
    fs::create_dir_all(folder).map_err(|cause| file::cannot_write(folder, cause))?;
    let mark = masthead.series.as_ref().map(|series| format!(r#"data-marked="{series}""#));
    let is_finished = |path: &Path| {
        mark.as_ref().is_some_and(|mark| fs::read_to_string(path).is_ok_and(|it| it.contains(mark)))
    };
    let (kept, jobs): (Vec<_>, Vec<_>) =
        grades.iter().zip(&paths).partition(|(grade, path)| is_blank(grade) && is_finished(path));
    let saved = spread(&jobs, |&(grade, path)| file::save_named(path, page(grade).as_bytes()));
    saved.into_iter().collect::<Result<(), _>>()?;

    let students = Message::first_of(kept.iter().map(|(grade, _)| who(grade)), MOST_NAMED);
    let kept = (!kept.is_empty()).then(|| message!("feedback-kept", students));
    // Pages from an earlier run might be sent by mistake.
    let written: HashSet<_> = paths.iter().collect();
    let mut left = crate::disk::folder::entries(folder)?;
    left.retain(|path| !written.contains(path) && is_feedback(path));
    let left = left.first().map(|first| message!("feedback-left-over", pages = left.len(), first));
    Ok(kept.into_iter().chain(left).collect())
}

/// Moodle gives each file to the student or the team whose number is in its folder's name. It passes
/// over a file outside such a folder.
fn write_as_zip(path: &Path, grades: &[&Grade], page: Writer) -> Result<Option<Message>, Message> {
    let is_from_moodle = grades.iter().any(|grade| grade.hand_in.moodle_number.is_some());
    // Where teams hand in, Moodle would take a student's own number for a team's.
    let has_teams = grades.iter().any(|grade| grade.hand_in.team.is_some());
    let number = |grade: &Grade| {
        let listed = || grade.hand_in.student.participant().filter(|_| !has_teams);
        grade.hand_in.moodle_number.clone().or_else(listed)
    };
    let shared_page = |grade: &&Grade| {
        let Some(team) = &grade.hand_in.team else { return page(grade) };
        let mut grade = Grade::clone(grade);
        grade.hand_in.student = Student::named(team);
        page(&grade)
    };
    let pages = spread(grades, shared_page);
    let mut pages_for = HashMap::<_, HashSet<_>>::new();
    for (grade, page) in grades.iter().zip(&pages) {
        pages_for.entry(number(grade)).or_default().insert(page);
    }

    let (mut entries, mut sent, mut unsent) = (Vec::new(), HashSet::new(), Vec::new());
    for ((grade, shared), name) in grades.iter().zip(&pages).zip(page_names(grades)) {
        // Members of a team with different scores or comments must not see each other's.
        match number(grade).filter(|number| pages_for[&Some(number.clone())].len() == 1) {
            Some(number) if !sent.insert(number.clone()) => {}
            Some(number) => {
                let owner = grade.hand_in.team.clone().unwrap_or_else(|| who(grade));
                let owner = file_stems([owner].into_iter()).concat().replace('_', "-");
                let name = format!("{owner}_{number}_assignsubmission_file_/feedback.html");
                entries.push((name, shared.clone()));
            }
            None => {
                unsent.extend((!is_blank(grade)).then(|| who(grade)));
                entries.push((name, page(grade)));
            }
        }
    }
    let zipped = file::draft(path).and_then(|draft| {
        write_zip(draft, |add| {
            entries.iter().try_for_each(|(name, page)| add(name, page.as_bytes()))
        })
    });
    zipped
        .and_then(|draft| file::finish(path, draft))
        .map_err(|cause| file::cannot_write(path, cause))?;
    let students = Message::first_of(&unsent, MOST_NAMED);
    Ok((is_from_moodle && !unsent.is_empty())
        .then(|| message!("feedback-not-for-moodle", students)))
}

fn is_feedback(path: &Path) -> bool {
    is_ours(path)
        && fs::read_to_string(path).is_ok_and(|page| page.contains(r#"<body class="feedback">"#))
}
