//! A file, a folder or an archive for each student. Chaoxing's are named `NUMBER-NAME.zip`.

use std::collections::HashMap;

use crate::class::collect::archive::is_archive;
use crate::class::collect::node::Node;
use crate::class::collect::share::{DownloadLayout, Share};
use crate::class::student::{Student, is_id};

pub fn layout(entries: &[Node]) -> DownloadLayout {
    let is_chaoxing = |entry: &&Node| {
        let is_named = entry.name.split_once('-').is_some_and(|(number, _)| is_id(number));
        is_named && (is_archive(entry) || (entry.is_folder() && !entry.name.is_ascii()))
    };
    if 2 * entries.iter().filter(is_chaoxing).count() > entries.len() {
        DownloadLayout::Chaoxing
    } else {
        DownloadLayout::Plain
    }
}

/// Whether its name starts with a student's number.
pub fn is_numbered(entry: &Node) -> bool {
    entry.name.split(|c: char| !c.is_ascii_alphanumeric()).next().is_some_and(is_id)
}

pub fn shares(entries: &[Node]) -> Vec<Share> {
    let mut uses = HashMap::<&str, usize>::new();
    for entry in entries {
        *uses.entry(entry.stem()).or_default() += 1;
    }
    let of_entry = |entry: &Node| {
        let label = if uses[entry.stem()] == 1 { entry.stem() } else { &entry.name };
        let share = Share::new(label, student(entry.stem()));
        Share { is_loose: true, nodes: Some(vec![entry.clone()]), ..share }
    };
    entries.iter().map(of_entry).collect()
}

/// Reads text that someone chose freely. If one number stands in it, the other words are the name.
pub fn student(text: &str) -> Student {
    let mut ids = text.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| is_id(word));
    match (ids.next(), ids.next()) {
        (Some(id), None) => {
            let rest = text.replacen(id, " ", 1);
            let words = rest.split([' ', '_', '+', '(', ')']).map(|word| word.trim_matches('-'));
            let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
            Student { id: id.into(), name, aliases: Vec::new() }
        }
        _ => Student::named(text),
    }
}
