use std::fs::File;
use std::io::Read as _;
use std::path::Path;

use super::table::HEADINGS;

/// What every report has near its top, in any language. The first release wrote only the policy.
const REPORT_MARKS: [&str; 2] = [
    r#"<meta name="generator" content="cornmaze">"#,
    r#"content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">"#,
];

/// Whether a file is a table or a report from an earlier run.
pub fn is_ours(path: &Path) -> bool {
    let mut head = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(400).read_to_end(&mut head));
    let head = String::from_utf8_lossy(&head);
    let is_table =
        head.trim_start_matches('\u{FEFF}').split(',').take(2).eq(HEADINGS.into_iter().take(2));
    is_table || REPORT_MARKS.iter().any(|mark| head.contains(mark))
}
