//! A page for each student, which shows no one else.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use askama::Template;

use super::account::Account;
use crate::class::file_names::file_stems;
use crate::class::grading::Grade;
use crate::class::own_files::is_ours;
use crate::class::returns::wording::{comment, is_overruled, score_out_of, who};
use crate::disk::file;
use crate::language::{Language, Message, message, say, without_controls};
use crate::parallel::spread;

#[derive(Template)]
#[template(path = "feedback.html")]
struct FeedbackPage<'a> {
    language: &'static str,
    title: String,
    score: Option<String>,
    verdict_id: &'static str,
    verdict: String,
    remarks: Vec<String>,
    comment_heading: String,
    comment: Option<&'a str>,
    account: Account<'a>,
}

pub fn page(grade: &Grade, points: f64, language: Language) -> String {
    let mut remarks = Vec::new();
    if grade.hand_in.is_late {
        remarks.push(say!(language, "feedback-late"));
    }
    if is_overruled(grade) {
        remarks.push(say!(language, "feedback-overruled"));
    }
    let page = FeedbackPage {
        language: language.tag(),
        title: say!(language, "feedback-title", student = who(grade)),
        score: score_out_of(grade, points),
        verdict_id: grade.findings.verdict.id(),
        verdict: say!(language, grade.findings.verdict),
        remarks,
        comment_heading: say!(language, "feedback-comment"),
        comment: comment(grade),
        account: Account::for_student(grade, points, language),
    };
    without_controls(&page.to_string())
}

/// Makes the folder if need be, and replaces no file that is not ours. Returns a warning if the
/// folder also has pages from an earlier run, which might be sent by mistake.
pub fn write_feedback(
    folder: &Path,
    grades: &[Grade],
    points: f64,
    language: Language,
) -> Result<Option<Message>, Message> {
    let stems = file_stems(grades.iter().map(who));
    let paths: Vec<PathBuf> =
        stems.iter().map(|stem| folder.join(format!("{stem}.html"))).collect();
    if let Some(path) = paths.iter().find(|path| path.exists() && !is_ours(path)) {
        return Err(file::cannot_write(path, message!("feedback-not-ours")));
    }
    fs::create_dir_all(folder).map_err(|cause| file::cannot_write(folder, cause))?;
    let jobs: Vec<_> = grades.iter().zip(&paths).collect();
    let saved = spread(&jobs, |&(grade, path)| {
        let page = page(grade, points, language);
        file::save(path, page.as_bytes()).map_err(|cause| file::cannot_write(path, cause))
    });
    saved.into_iter().collect::<Result<(), _>>()?;

    let written: HashSet<_> = paths.iter().collect();
    let mut left = crate::disk::folder::entries(folder)?;
    left.retain(|path| !written.contains(path) && is_feedback(path));
    Ok(left.first().map(|first| message!("feedback-left-over", pages = left.len(), first)))
}

fn is_feedback(path: &Path) -> bool {
    is_ours(path)
        && fs::read_to_string(path).is_ok_and(|page| page.contains(r#"<body class="feedback">"#))
}
