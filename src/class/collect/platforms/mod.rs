//! How each learning platform names what it hands a teacher.

mod blackboard;
mod brightspace;
mod canvas;
mod classroom;
mod gradescope;
mod moodle;
pub mod plain;

use super::node::Node;
use super::share::{DownloadLayout, Share};

/// The shares, if a platform laid out these entries of a folder called `name`.
/// Whatever else lies among them, such as work that came by email, is a share of its own.
pub fn recognise(name: &str, entries: &[Node]) -> Option<(DownloadLayout, Vec<Share>)> {
    let mut strays = Vec::new();
    let (layout, mut shares) = if entries.iter().any(moodle::is_entry) {
        (DownloadLayout::Moodle, moodle::shares(entries, &mut strays))
    } else if entries.iter().any(blackboard::is_entry) {
        (DownloadLayout::Blackboard, blackboard::shares(entries, &mut strays))
    } else if entries.iter().any(brightspace::is_entry) {
        (DownloadLayout::Brightspace, brightspace::shares(entries, &mut strays))
    } else if gradescope::is_export(entries) {
        (DownloadLayout::Gradescope, gradescope::shares(entries, &mut strays))
    } else if canvas::is_download(entries) {
        (DownloadLayout::Canvas, canvas::shares(entries, &mut strays))
    } else {
        let slug = classroom::slug(name, entries)?;
        (DownloadLayout::Classroom, classroom::shares(slug, entries, &mut strays))
    };
    shares.extend(plain::shares(&strays));
    Some((layout, shares))
}
