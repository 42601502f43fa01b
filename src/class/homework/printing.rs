//! The worksheets and the key.

use super::assignment::{Assignment, Member, Printing};
use crate::class::student::Student;
use crate::disk::system_fonts;
use crate::format::Document;
use crate::language::{Message, message, say};
use crate::parallel::spread;
use crate::picture::{Handout, KeyRow, Typesetter, key_pages};
use crate::solve::{RouteKind, Solver};
use crate::text::csv_bytes;

pub struct PrintedHomework {
    pub all_sheets: Vec<u8>,
    /// Each worksheet follows the place of its member.
    pub own_sheets: Vec<(usize, Vec<u8>)>,
    pub key: Vec<u8>,
    pub key_table: Vec<u8>,
    pub warnings: Vec<Message>,
}

/// Only the members for whom `needs_own` holds get a file of their own.
pub fn print(
    assignment: &Assignment,
    printing: &Printing,
    needs_own: &dyn Fn(&Member) -> bool,
) -> Result<PrintedHomework, Message> {
    let (&Printing { setup, language, has_routes, .. }, details) = (printing, &assignment.details);
    let has_sheet = |(_, it): &(usize, &Member)| !it.standing.is_dropped && !it.mazes.is_empty();
    let (places, members): (Vec<_>, Vec<_>) =
        assignment.members.iter().enumerate().filter(has_sheet).unzip();
    let rows = key_rows(&members);
    let due = details.due.map(|due| say!(language, Message::sentence(due)));
    let preface = format!("{}\n{}", due.unwrap_or_default(), details.instructions);
    let documents: Vec<_> =
        members.iter().map(|member| document(&details.title, printing, member)).collect();
    let handouts: Vec<_> = documents
        .iter()
        .zip(&rows)
        .map(|(document, row)| Handout {
            document,
            owner: Some(&row.owner),
            preface: &preface,
            routes: [false; 3],
            setup,
            look: Default::default(),
            language,
        })
        .collect();
    let first = handouts.first().ok_or(message!("roster-empty"))?;

    let mut texts = vec![details.title.as_str(), &preface];
    texts.extend(rows.iter().map(|row| row.owner.as_str()));
    texts.extend(printing.captions.iter().flat_map(|(name, notes)| [name.as_str(), notes]));
    let typesetter = Typesetter::for_texts(&texts, system_fonts);

    // The whole class comes first, as it takes as long as all the others together.
    let wanted: Vec<_> = (0..members.len()).filter(|&place| needs_own(members[place])).collect();
    let own = wanted.iter().map(|&place| &handouts[place..=place]);
    let bundles: Vec<_> = [&handouts[..]].into_iter().chain(own).collect();
    let pdfs = spread(&bundles, |bundle| {
        typesetter.pdf(bundle.iter().flat_map(|handout| handout.pages()))
    });
    let mut pdfs = pdfs.into_iter().collect::<Result<Vec<_>, _>>()?;
    let all_sheets = pdfs.remove(0);
    let own_sheets = wanted.iter().map(|&place| places[place]).zip(pdfs).collect();

    // A key has no place for a name but its title.
    let with_routes = members.iter().zip(&rows).filter(|_| has_routes);
    let solved: Vec<_> = with_routes.map(|(it, row)| document(&row.owner, printing, it)).collect();
    let routes = solved.iter().flat_map(|document| {
        Handout { document, owner: None, preface: "", routes: [true; 3], ..*first }.pages()
    });
    let table = key_pages(&details.title, &rows, setup.paper, language);
    let key = typesetter.pdf(table.chain(routes))?;

    let mut warnings = first.warnings();
    warnings.extend(typesetter.unset(&texts).map(|texts| message!("assign-no-font", texts)));
    let key_table = key_table(&members, &rows);
    Ok(PrintedHomework { all_sheets, own_sheets, key, key_table, warnings })
}

fn document(title: &str, printing: &Printing, member: &Member) -> Document {
    let mut document = Document::from_iter(member.mazes.iter().cloned());
    document.title = title.into();
    for (entry, caption) in document.mazes.iter_mut().zip(&printing.captions) {
        (entry.name, entry.notes) = caption.clone();
    }
    document
}

fn key_rows(members: &[&Member]) -> Vec<KeyRow> {
    let mut solver = Solver::new();
    let row = |member: &&Member| KeyRow {
        owner: member.student.number_and_name(),
        answers: member.mazes.iter().map(|maze| solver.counts(maze)).collect(),
    };
    members.iter().map(row).collect()
}

/// Its headings are English whatever the language, since scripts read them.
fn key_table(sheets: &[&Member], rows: &[KeyRow]) -> Vec<u8> {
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
