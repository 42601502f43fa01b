use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::table::{HEADINGS, WORKBOOK_AUTHOR, is_workbook};

/// What every page has near its top, in any language. The first release wrote only the policy.
const PAGE_MARKS: [&str; 2] = [
    r#"<meta name="generator" content="cornmaze">"#,
    r#"content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">"#,
];

/// Whether a file is a table, a report or a feedback page from an earlier run.
pub fn is_ours(path: &Path) -> bool {
    let Ok(file) = File::open(path) else { return false };
    if is_workbook(path) {
        return is_our_workbook(file);
    }
    let head = head(file, 400);
    let is_table =
        head.trim_start_matches('\u{FEFF}').split(',').take(2).eq(HEADINGS.into_iter().take(2));
    is_table || PAGE_MARKS.iter().any(|mark| head.contains(mark))
}

fn is_our_workbook(file: File) -> bool {
    let Ok(mut archive) = zip::ZipArchive::new(file) else { return false };
    let Ok(properties) = archive.by_name("docProps/core.xml") else { return false };
    head(properties, 4000).contains(&format!("<dc:creator>{WORKBOOK_AUTHOR}<"))
}

fn head(file: impl Read, most_bytes: u64) -> String {
    let mut head = Vec::new();
    let _ = file.take(most_bytes).read_to_end(&mut head);
    String::from_utf8_lossy(&head).into_owned()
}
