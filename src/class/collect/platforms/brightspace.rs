//! `USER-ASSIGNMENT - Full Name - Mar 9, 2026 1149 AM - FILE`, or that as a folder, for each attempt.

use std::collections::BTreeMap;

use crate::class::collect::node::Node;
use crate::class::collect::share::Share;
use crate::class::collect::times;
use crate::class::student::{Student, is_number};

/// Brightspace adds this list of the submissions.
const INDEX: &str = "index.html";

struct BrightspaceName<'a> {
    user: &'a str,
    name: &'a str,
    time: &'a str,
    files: Vec<Node>,
}

fn parse(node: &Node) -> Option<BrightspaceName<'_>> {
    let mut parts = node.name.splitn(4, " - ");
    let (user, assignment) = parts.next()?.split_once('-')?;
    let (name, time) = (parts.next()?.trim(), parts.next()?);
    let has_year = time.split([' ', ',']).any(|word| is_number(word) && word.len() == 4);
    if !is_number(user) || !is_number(assignment) || !has_year {
        return None;
    }
    let files = match parts.next() {
        Some(file) => vec![node.renamed(file)],
        None if node.is_folder() => node.children().to_vec(),
        None => return None,
    };
    Some(BrightspaceName { user, name, time, files })
}

pub fn is_entry(node: &Node) -> bool {
    parse(node).is_some()
}

pub fn shares(entries: &[Node], strays: &mut Vec<Node>) -> Vec<Share> {
    let mut by_user = BTreeMap::<_, Vec<_>>::new();
    for node in entries.iter().filter(|node| node.name != INDEX) {
        match parse(node) {
            Some(entry) => by_user.entry((entry.name, entry.user)).or_default().push(entry),
            None => strays.push(node.clone()),
        }
    }
    by_user.into_iter().map(|((name, user), entries)| share(name, user, entries)).collect()
}

fn share(name: &str, user: &str, entries: Vec<BrightspaceName>) -> Share {
    let cells = Vec::from_iter(entries.iter().map(|entry| with_colon(entry.time)));
    let readings = times::readings(&Vec::from_iter(cells.iter().map(String::as_str)));
    // If the times are in a language that we do not know, every attempt is part of the work.
    let times = readings.into_iter().next().unwrap_or(vec![None; entries.len()]);
    let last = times.iter().copied().max().flatten();
    let (mut latest, mut earlier, mut shown) = (Vec::new(), Vec::new(), "");
    for (entry, time) in entries.into_iter().zip(times) {
        if time == last {
            shown = entry.time;
            latest.extend(entry.files);
        } else {
            earlier.extend(entry.files);
        }
    }
    let mut share =
        Share::new(name, Student { aliases: vec![user.into()], ..Student::named(name) });
    share.time = last;
    share.add_latest(shown, latest, &earlier);
    share
}

/// A file's name cannot have a colon, so 1:05 is written 105.
fn with_colon(time: &str) -> String {
    let mut time = time.to_owned();
    let end = time.trim_end_matches(|c: char| !c.is_ascii_digit()).len();
    if let Some(minutes) = end.checked_sub(2).filter(|&at| time.is_char_boundary(at)) {
        time.insert(minutes, ':');
    }
    time
}
