//! A class's grades as files. Names and output come from students, so they are always made harmless.

use std::fmt::Write as _;
use std::io::Read as _;

use super::Grade;
use crate::format::Entry;
use crate::picture::{escaped, sheet_svg};
use crate::program::Verdict;
use crate::words::sentence;

const MOST_MAZES_DRAWN: usize = 4;

/// With a byte order mark, without which Excel garbles Chinese.
pub fn csv(grades: &[Grade]) -> anyhow::Result<Vec<u8>> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from("\u{FEFF}"));
    writer.write_record([
        "student",
        "verdict",
        "correct",
        "total",
        "diagnosis",
        "detail",
        "notes",
        "file",
        "build",
    ])?;
    for Grade { student, file, findings, score, .. } in grades {
        let (correct, total) = score
            .map(|(correct, total)| (correct.to_string(), total.to_string()))
            .unwrap_or_default();
        let (diagnosis, notes) = (findings.diagnosis().join(" "), findings.notes.join("; "));
        let cells = [
            student,
            findings.verdict.id(),
            &correct,
            &total,
            &diagnosis,
            &findings.summary,
            &notes,
            file,
            &findings.recipe,
        ];
        writer.write_record(cells.map(never_a_formula))?;
    }
    Ok(writer.into_inner()?)
}

/// Whether a file is a table or a report from an earlier run.
pub fn is_ours(path: &std::path::Path) -> bool {
    let mut head = Vec::new();
    let _ = std::fs::File::open(path).and_then(|file| file.take(400).read_to_end(&mut head));
    let head = String::from_utf8_lossy(&head);
    head.trim_start_matches('\u{FEFF}').starts_with("student,verdict,")
        || head.contains("<title>Grades</title>")
}

fn never_a_formula(cell: &str) -> String {
    let is_formula = cell.starts_with(['\t', '\r', '\n'])
        || cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{cell}", if is_formula { "'" } else { "" })
}

pub fn tally(grades: &[Grade]) -> String {
    let accepted =
        grades.iter().filter(|grade| grade.findings.verdict == Verdict::Accepted).count();
    format!("{accepted} of {} accepted", grades.len())
}

/// One page that loads nothing else.
pub fn html(grades: &[Grade]) -> String {
    let mut page = format!(
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'; img-src data:\">\n\
         <meta name=\"viewport\" content=\"width=device-width\"><title>Grades</title>\n<style>\n{}</style></head><body>\n\
         <h1>Grades</h1><p>{}</p>\n<table><tr><th>Student</th><th>Verdict</th><th>Diagnosis</th><th>Detail</th></tr>\n",
        include_str!("../../assets/report.css"),
        tally(grades),
    );
    for (index, grade) in grades.iter().enumerate() {
        let (student, summary) = (escaped(&grade.student), escaped(&grade.findings.summary));
        let (verdict, diagnosis) =
            (badge(grade.findings.verdict), grade.findings.diagnosis().join(", "));
        let _ = writeln!(
            page,
            "<tr><td><a href=\"#s{index}\">{student}</a></td><td>{verdict}</td><td>{diagnosis}</td><td>{summary}</td></tr>"
        );
    }
    page.push_str("</table>\n");
    for (index, grade) in grades.iter().enumerate() {
        let _ = section(&mut page, index, grade);
    }
    page + "</body></html>\n"
}

fn badge(verdict: Verdict) -> String {
    format!("<span class=\"verdict {}\">{}</span>", verdict.id(), verdict.label())
}

fn section(
    page: &mut String,
    index: usize,
    Grade { student, file, findings, .. }: &Grade,
) -> std::fmt::Result {
    writeln!(
        page,
        "<section id=\"s{index}\"><h2>{} {}</h2>",
        escaped(student),
        badge(findings.verdict)
    )?;
    writeln!(page, "<p class=\"weak\">{} &nbsp; {}</p>", escaped(file), escaped(&findings.recipe))?;
    let notes = findings.notes.iter().map(|note| format!("Note: {note}."));
    for line in [sentence(&findings.summary)].into_iter().chain(findings.explanation()).chain(notes)
    {
        writeln!(page, "<p>{}</p>", escaped(&line))?;
    }
    if let Some(failure) = &findings.failure {
        let shown = &failure.mazes
            [(failure.culprit + 1).saturating_sub(MOST_MAZES_DRAWN)..=failure.culprit];
        let entries: Vec<_> = shown.iter().cloned().map(Entry::from).collect();
        writeln!(page, "<div class=\"failure\">{}", sheet_svg(&entries, true))?;
        let input = crate::format::judge_text(&failure.mazes);
        for (title, text) in
            [("Input", &input), ("Expected", &failure.expected), ("Given", &failure.output)]
        {
            writeln!(
                page,
                "<div><h3>{title}</h3><pre>{}</pre></div>",
                escaped(&text.chars().take(4000).collect::<String>())
            )?;
        }
        writeln!(page, "</div>")?;
    }
    if !findings.messages.trim().is_empty() {
        writeln!(page, "<h3>Messages</h3><pre>{}</pre>", escaped(&findings.messages))?;
    }
    writeln!(page, "</section>")
}
