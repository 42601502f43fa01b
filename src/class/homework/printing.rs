//! The sheets and the key.

use super::OwnMazes;
use super::setting::{Homework, Questions};
use crate::class::student::Student;
use crate::disk::system_fonts;
use crate::format::{Document, Entry};
use crate::language::{Language, Message, message};
use crate::parallel::spread;
use crate::picture::{Handout, KeyRow, PageSetup, Typesetter, gives_answer_away, key_pages};
use crate::solve::{RouteKind, Solver};
use crate::text::csv_bytes;

pub struct PrintedHomework {
    pub all_sheets: Vec<u8>,
    /// They are in the order of the students.
    pub own_sheets: Vec<Vec<u8>>,
    pub key: Vec<u8>,
    pub key_table: Vec<u8>,
    pub warnings: Vec<Message>,
}

pub fn print(
    homework: &Homework,
    setup: PageSetup,
    language: Language,
) -> Result<PrintedHomework, Message> {
    let sheets = &homework.assignment.sheets;
    let rows = key_rows(sheets);
    let documents: Vec<_> =
        sheets.iter().map(|sheet| document(&homework.questions, sheet)).collect();
    let handouts: Vec<_> = documents
        .iter()
        .zip(&rows)
        .map(|(document, row)| Handout {
            document,
            owner: Some(&row.owner),
            preface: "",
            routes: [false; 3],
            setup,
            language,
        })
        .collect();
    let first = handouts.first().ok_or(message!("roster-empty"))?;

    let title = first.document.title.as_str();
    let mut texts: Vec<_> = rows.iter().map(|row| row.owner.as_str()).chain([title]).collect();
    texts.extend(first.document.mazes.iter().flat_map(|entry| [entry.name.as_str(), &entry.notes]));
    let typesetter = Typesetter::for_texts(&texts, system_fonts);

    // The whole class comes first, as it takes as long as all the others together.
    let bundles: Vec<_> = [&handouts[..]].into_iter().chain(handouts.chunks(1)).collect();
    let pdfs = spread(&bundles, |bundle| {
        typesetter.pdf(bundle.iter().flat_map(|handout| handout.pages()))
    });
    let mut own_sheets = pdfs.into_iter().collect::<Result<Vec<_>, _>>()?;
    let all_sheets = own_sheets.remove(0);
    let key = typesetter.pdf(key_pages(title, &rows, setup.paper, language))?;

    let mut warnings = first.warnings();
    warnings.extend(typesetter.unset(&texts).map(|texts| message!("assign-no-font", texts)));
    Ok(PrintedHomework {
        all_sheets,
        own_sheets,
        key,
        key_table: key_table(sheets, &rows),
        warnings,
    })
}

fn document(questions: &Questions, sheet: &OwnMazes) -> Document {
    let mut document = Document::from_iter(sheet.mazes.iter().cloned());
    if let Questions::Like(models) = questions {
        document.title.clone_from(&models.title);
        for (index, (entry, model)) in document.mazes.iter_mut().zip(&models.mazes).enumerate() {
            entry.name = numbered_name(model, index);
            entry.notes.clone_from(&model.notes);
        }
    }
    document
}

/// Answers are handed in by number. A seed or a target is the model's, and untrue of a variant.
fn numbered_name(model: &Entry, index: usize) -> String {
    if model.name.trim().is_empty() || gives_answer_away(&model.name) {
        String::new()
    } else {
        format!("{}. {}", index + 1, model.name)
    }
}

fn key_rows(sheets: &[OwnMazes]) -> Vec<KeyRow> {
    let mut solver = Solver::new();
    let row = |OwnMazes { student, mazes }: &OwnMazes| KeyRow {
        owner: student.number_and_name(),
        answers: mazes.iter().map(|maze| solver.counts(maze)).collect(),
    };
    sheets.iter().map(row).collect()
}

/// Its headings are English whatever the language, since scripts read them.
fn key_table(sheets: &[OwnMazes], rows: &[KeyRow]) -> Vec<u8> {
    let mut headings = vec!["id".to_owned(), "name".to_owned()];
    for number in 1..=sheets.first().map_or(0, |sheet| sheet.mazes.len()) {
        headings.extend(["left", "right", "shortest"].map(|kind| format!("maze {number} {kind}")));
    }
    let mut table = vec![headings];
    for (sheet, row) in sheets.iter().zip(rows) {
        let Student { id, name, .. } = sheet.student.clone();
        let counts = row
            .answers
            .iter()
            .flat_map(|counts| RouteKind::ALL.map(|kind| counts.text(kind).to_string()));
        table.push([id, name].into_iter().chain(counts).collect());
    }
    csv_bytes(table)
}
