//! Telling what we wrote from what a student handed in.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::disk::{file, folder};

/// A grades file starts with these headings.
pub const FIRST_HEADINGS: [&str; 2] = ["student", "verdict"];
pub const WORKBOOK_AUTHOR: &str = "cornmaze";
/// Every page has this near its top, in any language.
const PAGE_MARK: &str = r#"<meta name="generator" content="cornmaze">"#;

pub fn is_workbook(path: &Path) -> bool {
    file::extension(path) == "xlsx"
}

/// Whether it is a grades file, a report or a feedback page from an earlier run, or a folder or a zip of them.
pub fn is_ours(path: &Path) -> bool {
    if path.is_dir() {
        let entries = folder::entries(path).unwrap_or_default();
        return !entries.is_empty() && entries.iter().all(|it| it.is_file() && is_ours(it));
    }
    // Opening a pipe would wait for ever.
    if !path.is_file() {
        return false;
    }
    let Ok(file) = File::open(path) else { return false };
    if is_workbook(path) {
        return is_our_workbook(file);
    }
    if file::extension(path) == "zip" {
        return is_our_zip(file);
    }
    let head = head(file, 400);
    let is_table = head.trim_start_matches('\u{FEFF}').split(',').take(2).eq(FIRST_HEADINGS);
    is_table || head.contains(PAGE_MARK)
}

fn is_our_workbook(file: File) -> bool {
    let Ok(mut archive) = zip::ZipArchive::new(file) else { return false };
    let Ok(properties) = archive.by_name("docProps/core.xml") else { return false };
    head(properties, 4000).contains(&format!("<dc:creator>{WORKBOOK_AUTHOR}<"))
}

fn is_our_zip(file: File) -> bool {
    let Ok(mut archive) = zip::ZipArchive::new(file) else { return false };
    let mut entries = 0..archive.len();
    let is_page = |index| archive.by_index(index).is_ok_and(|it| head(it, 400).contains(PAGE_MARK));
    !entries.is_empty() && entries.all(is_page)
}

fn head(file: impl Read, most_bytes: u64) -> String {
    let mut head = Vec::new();
    let _ = file.take(most_bytes).read_to_end(&mut head);
    String::from_utf8_lossy(&head).into_owned()
}
