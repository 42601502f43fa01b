//! A class's grades as CSV.

use super::Grade;
use crate::language::{Language, Message, say};

/// In English whatever the language, since scripts read them.
pub const HEADINGS: [&str; 9] =
    ["student", "verdict", "correct", "total", "diagnosis", "detail", "notes", "file", "build"];

/// With a byte order mark, without which Excel garbles Chinese.
pub fn table(grades: &[Grade], language: Language) -> Vec<u8> {
    let mut bytes = Vec::from("\u{FEFF}");
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut bytes);
    let rows = grades.iter().map(|grade| cells(grade, language).map(never_a_formula));
    for row in [HEADINGS.map(String::from)].into_iter().chain(rows) {
        // Rows of equal length always go into memory.
        let _ = writer.write_record(row);
    }
    drop(writer);
    bytes
}

fn cells(
    Grade { hand_in, file, findings, correct, .. }: &Grade,
    language: Language,
) -> [String; 9] {
    let (correct, total) = correct
        .map(|(correct, total)| (correct.to_string(), total.to_string()))
        .unwrap_or_default();
    [
        hand_in.label.clone(),
        findings.verdict.id().into(),
        correct,
        total,
        findings.diagnosis().join(" "),
        say!(language, findings.summary),
        say!(language, Message::clauses(&findings.notes)),
        file.clone(),
        findings.recipe.as_ref().map(|recipe| say!(language, recipe)).unwrap_or_default(),
    ]
}

fn never_a_formula(cell: String) -> String {
    let is_formula = cell.starts_with(['\t', '\r', '\n'])
        || cell.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    if is_formula { format!("'{cell}") } else { cell }
}
