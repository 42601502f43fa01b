//! What the fuzzers in `fuzz/` do with their bytes. Each panics only on a fault of ours.

use std::collections::{BTreeMap, BTreeSet};

use crate::class::collect::{Class, Download, Form};
use crate::class::returns::Gradebook;
use crate::class::student::{Directory, Roster};
use crate::format::{Document, read, to_judge_text, to_ron};
use crate::language::{Fact, Language};
use crate::marking::{Marking, Sheet};
use crate::maze::Maze;
use crate::sandbox::Task;
use crate::solve::Solver;
use crate::text::{Delimited, Spreadsheet, document_text};

/// Any file of mazes. Whatever is read must be solved, and survive both formats.
pub fn mazes(bytes: &[u8]) {
    let Ok(reading) = read(bytes) else { return };
    let document = reading.document;
    let grids =
        |document: Document| Vec::from_iter(document.mazes.into_iter().map(|entry| entry.maze));
    document.mazes.iter().for_each(|entry| _ = Solver::new().examine(&entry.maze));
    assert_eq!(
        read(to_ron(&document).as_bytes()).map(|again| again.document).as_ref(),
        Ok(&document)
    );
    assert_eq!(
        read(to_judge_text(&document).as_bytes()).map(|again| grids(again.document)),
        Ok(grids(document.clone()))
    );
}

/// A width, an enlargement and grey pixels. Checksums would keep random bytes from getting past the decoder.
pub fn pictures(bytes: &[u8]) {
    let [width, scale, greys @ ..] = bytes else { return };
    let (width, scale) = (usize::from(*width % 24) + 1, usize::from(*scale % 24) + 4);
    let size = [width * scale / 4, greys.len().min(600) / width * scale / 4];
    let grey =
        |index: usize| greys[index / size[0] * 4 / scale * width + index % size[0] * 4 / scale];
    let pixels: Vec<u8> = (0..size[0] * size[1]).flat_map(|index| [grey(index); 3]).collect();
    mazes(&crate::picture::png_of_pixels(size, &pixels).unwrap_or_default());
}

/// Any sheet of answers.
pub fn answers(bytes: &[u8]) {
    for sheet in [Sheet::read(bytes, 2, None), Sheet::exact(bytes, 2)].into_iter().flatten() {
        let marking = Marking::of(&[Maze::room(3, 3), Maze::room(4, 5)], sheet);
        marking.marks.iter().for_each(|mark| _ = mark.message().to_string());
        marking.doubts.iter().for_each(|doubt| assert!(!doubt.lines.is_empty()));
        assert_eq!(marking.surplus_lines().count(), marking.surplus.len());
    }
}

/// Any table, as a roster, as a form's export and as a gradebook.
pub fn rosters(bytes: &[u8]) {
    if let Ok(roster) = Roster::read(bytes, None) {
        assert_eq!(roster.students.len(), roster.standings.len());
        let students = Vec::from_iter(&roster.students);
        assert_eq!(Directory::new(&roster.students).pair_with(&students).len(), students.len());
    }
    let _ = Form::read(bytes, None);
    if let Ok(book) = Gradebook::read("book.csv".as_ref(), bytes, None)
        && let Ok(column) = book.column(Some("new"))
    {
        let _ = book.fill(&column, &[], 10.0, Language::English);
    }
}

/// Any CSV file or Office file. A CSV file with no cell changed must come back as it was.
pub fn tables(bytes: &[u8]) {
    let _ = (Spreadsheet::read(bytes, None), document_text(bytes, None));
    if let Ok(file) = Delimited::read(bytes, None) {
        assert_eq!(file.with_cells(&BTreeMap::new(), &[]), bytes);
    }
}

/// Any archive, as a class's download. No two of its students may have one key.
pub fn archives(bytes: &[u8]) {
    let saved = tempfile::NamedTempFile::with_suffix(".zip")
        .and_then(|file| std::fs::write(&file, bytes).map(|()| file));
    let Ok(file) = saved else { std::process::abort() };
    let download =
        Download { path: file.path(), others: &[], roster: None, owners: &[], encoding: None };
    if let Ok(class) = Class::open(download, &Task::default()) {
        let keys = BTreeSet::from_iter(class.hand_ins.iter().map(|hand_in| &hand_in.key));
        assert_eq!(keys.len(), class.hand_ins.len());
    }
}
