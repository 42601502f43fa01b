//! Marks are taken away only on evidence. A loose end is something of a student's that was not
//! read, not used or only guessed at, and that could have earned what they lost.
//!
//! The right counts decide here whether a person is asked. They never decide a score.

use std::collections::BTreeSet;

use super::Grade;
use super::contents::Contents;
use super::sheet::SheetFile;
use crate::disk::file;
use crate::language::{Message, excerpt, message};
use crate::marking::{Mark, Marking, numbers_by_line};
use crate::solve::RouteKind;
use crate::syntax::SourceLanguage;
use crate::testing::{MOST_TRIED, Verdict};
use crate::toolchain::Submission;

const MOST_NAMED: usize = 8;

/// Leaves a grade to the teacher if it loses a point and has a loose end.
pub fn settle(grade: &mut Grade) {
    let is_accepted = grade.findings.verdict == Verdict::Accepted;
    if grade.loose_ends.is_empty() || grade.is_our_fault || is_accepted {
        return;
    }
    let things = Message::clauses(grade.loose_ends.iter().take(MOST_NAMED));
    let things = message!("loose-look", things);
    let why = match grade.earned() {
        Some(share) => {
            let (percent, result) = ((100.0 * share).round() as usize, &grade.findings.headline);
            message!("loose-ends", things, percent, result)
        }
        None if grade.findings.verdict == Verdict::NeedsReview => {
            Message::clauses([Message::from(&grade.findings.headline), things])
        }
        None => things,
    };
    grade.leave_to_teacher(why);
}

pub fn of_program(grade: &Grade, contents: &Contents) -> Vec<Message> {
    let unread = grade.hand_in.leftovers.iter().filter(|leftover| leftover.text.is_none());
    let mut ends = Vec::from_iter(unread.map(|leftover| leftover.place.clone()));
    ends.extend(contents.unbuilt.iter().chain(&contents.unread).cloned());
    if contents.programs.len() > MOST_TRIED {
        ends.push(message!("loose-untried", programs = contents.programs.len() - MOST_TRIED));
    }
    if grade.findings.verdict == Verdict::CompileError {
        ends.extend(contents.spare_sources.iter().map(|file| message!("loose-source", file)));
        if SourceLanguage::of_path(grade.file.as_ref()).is_none() {
            ends.push(message!("loose-code-in-text", file = excerpt(&grade.file, 120)));
        }
    }
    ends
}

/// `counted` is the sheet that `marking` is of, if there is one.
pub fn of_sheet(
    grade: &Grade,
    contents: &Contents,
    counted: Option<&SheetFile>,
    marking: &Marking,
) -> Vec<Message> {
    let mut ends = [&contents.unread[..], &contents.unbuilt].concat();
    let scripts = contents.programs.iter().filter(|program| program.reads_input());
    let names = scripts.filter_map(Submission::path).map(file::name);
    ends.extend(names.map(|name| message!("loose-program", file = excerpt(&name, 120))));

    let lost = lost_counts(marking);
    let has_lost_count = |text: &str| numbers_by_line(text).iter().any(|it| lost.contains(&it.1));
    for leftover in &grade.hand_in.leftovers {
        if leftover.text.as_deref().is_none_or(has_lost_count) {
            ends.push(leftover.place.clone());
        }
    }
    let has_blank =
        marking.marks.iter().any(|mark| RouteKind::ALL.into_iter().any(|kind| !mark.has(kind)));
    for other in &contents.documents {
        let file = excerpt(&other.name, 120);
        if other.document.has_pictures && has_blank {
            ends.push(message!("loose-pictures-in", file));
        }
        let may_have_earned = match counted {
            Some(counted) if std::ptr::eq(counted, other) => false,
            // A copy of the sheet may have a correction beside its answers.
            Some(counted) if have_same_answers(counted, other) => {
                !lines_with_unused_counts(other, &lost).is_empty()
            }
            _ => !other.is_copy_of_mazes() && has_lost_count(&other.document.text),
        };
        if may_have_earned {
            ends.push(message!("loose-other-file", file));
        }
    }
    if let Some(counted) = counted.filter(|_| !marking.needs_review()) {
        let file = excerpt(&counted.name, 120);
        ends.extend(in_sheet(counted, marking, &lost).map(|end| Message::about(&file, end)));
    }
    ends
}

/// The right values of the counts that earned nothing.
fn lost_counts(marking: &Marking) -> BTreeSet<usize> {
    let of_mark = |mark: &Mark| {
        RouteKind::ALL.map(|kind| mark.expected.get(kind).filter(|_| !mark.has_right(kind)))
    };
    marking.marks.iter().flat_map(of_mark).flatten().collect()
}

fn have_same_answers(one: &SheetFile, other: &SheetFile) -> bool {
    let answers = |file: &SheetFile| {
        Vec::from_iter(file.sheet.by_maze.iter().map(|answer| Some(answer.as_ref()?.given)))
    };
    answers(one) == answers(other)
}

fn given_counts(mark: &Mark) -> impl Iterator<Item = usize> {
    RouteKind::ALL.into_iter().filter_map(|kind| mark.given()?.get(kind))
}

/// The ways in which our reading of a sheet may have cost a count.
fn in_sheet(
    file: &SheetFile,
    marking: &Marking,
    lost: &BTreeSet<usize>,
) -> impl Iterator<Item = Message> {
    let wrong = || (1_usize..).zip(&marking.marks).filter(|(_, mark)| !mark.is_correct());
    let lines = lines_with_unused_counts(file, lost);
    let unused = (!lines.is_empty()).then(|| message!("loose-lines", count = lines.len(), lines));
    let misplaced = wrong().find_map(|(maze, mark)| {
        let (other, _) = wrong().find(|(_, other)| mark.complete() == Some(other.expected))?;
        Some(message!("loose-misplaced", maze, other))
    });
    // In another encoding, the words that give the counts' order might have been understood.
    let is_out_of_order =
        |(_, mark): (usize, &Mark)| given_counts(mark).any(|it| lost.contains(&it));
    let guess = file.document.guess.filter(|_| wrong().any(is_out_of_order));
    [unused, misplaced, guess.map(Message::from)].into_iter().flatten()
}

/// The lines on which a lost count stands, but was not taken as an answer.
fn lines_with_unused_counts(file: &SheetFile, lost: &BTreeSet<usize>) -> Vec<usize> {
    let mut written = numbers_by_line(&file.document.text);
    written.retain(|(_, number)| lost.contains(number));
    for (maze, answer) in (1..).zip(&file.sheet.by_maze) {
        let Some(answer) = answer else { continue };
        let given = answer.given.map(|given| given.counts).unwrap_or_default();
        // An answer starts on its line and may go on below it. The maze's number may stand above.
        let counts =
            RouteKind::ALL.into_iter().filter_map(|kind| Some((answer.line, given.get(kind)?)));
        for (first_line, used) in counts.chain([(answer.line - 1, maze)]) {
            let is_it = |&(line, number): &(usize, usize)| line >= first_line && number == used;
            if let Some(place) = written.iter().position(is_it) {
                written.remove(place);
            }
        }
    }
    let lines = BTreeSet::from_iter(written.into_iter().map(|(line, _)| line));
    lines.into_iter().take(MOST_NAMED).collect()
}
