//! `lastfirst_[LATE_]USERID_FILEID_FILE`, or `lastfirst_USERID_text.html`.

use std::collections::BTreeMap;

use crate::class::collect::html;
use crate::class::collect::node::Node;
use crate::class::collect::share::Share;
use crate::class::student::{Student, is_number};
use crate::language::{Message, message};
use crate::syntax::SourceLanguage;

const TEXT_BOX: &str = "text.html";
/// Anonymous work has it in place of a name.
const ANONYMOUS: &str = "anon";

struct CanvasName<'a> {
    node: &'a Node,
    name: &'a str,
    is_late: bool,
    user: &'a str,
    /// A later upload has a higher one. A text box has none.
    upload: Option<u64>,
    file: &'a str,
}

fn parse(node: &Node) -> Option<CanvasName<'_>> {
    let (name, rest) = node.name.split_once('_')?;
    let after_late = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_"));
    let (user, rest) = after_late.unwrap_or(rest).split_once('_')?;
    let (upload, file) = match rest {
        TEXT_BOX | "link.html" => (None, rest),
        _ => rest.split_once('_').and_then(|(id, file)| Some((Some(id.parse().ok()?), file)))?,
    };
    let is_name = !is_number(name) && !name.contains(|c: char| c.is_uppercase() || c == ' ');
    let is_user = (is_number(user) && !user.starts_with('0')) || name == ANONYMOUS;
    let is_late = after_late.is_some();
    (is_name && is_user).then_some(CanvasName { node, name, is_late, user, upload, file })
}

/// People name files in this way by chance, so most must fit, and no two may be the same upload.
pub fn is_download(entries: &[Node]) -> bool {
    let parsed: Vec<_> = entries.iter().filter_map(parse).collect();
    let mut owners = BTreeMap::new();
    let mut names = BTreeMap::new();
    let is_consistent = parsed.iter().all(|CanvasName { name, user, upload, .. }| {
        *names.entry(user).or_insert(name) == name
            && upload.is_none_or(|upload| *owners.entry(upload).or_insert(user) == user)
    });
    is_consistent && !parsed.is_empty() && 2 * parsed.len() >= entries.len()
}

pub fn shares(entries: &[Node], strays: &mut Vec<Node>) -> Vec<Share> {
    let mut by_user = BTreeMap::<_, Vec<_>>::new();
    for node in entries {
        match parse(node) {
            Some(entry) => by_user.entry((entry.name, entry.user)).or_default().push(entry),
            None => strays.push(node.clone()),
        }
    }
    by_user.into_iter().map(|((name, user), entries)| share(name, user, entries)).collect()
}

fn share(name: &str, user: &str, mut entries: Vec<CanvasName>) -> Share {
    let student = Student { aliases: vec![user.into()], ..Student::default() };
    let mut share = match name {
        ANONYMOUS | "" => Share::new(format!("{name}_{user}"), student),
        _ => Share::new(name, Student { name: name.into(), ..student }),
    };
    entries.sort_by_key(|entry| entry.upload);
    let mut files = BTreeMap::new();
    for entry in &entries {
        share.is_late |= entry.is_late;
        if entry.upload.is_none() && entry.file == TEXT_BOX {
            match entry.node.text() {
                Ok(page) => share.add([html::text_box(entry.node, below_heading(&page))]),
                Err(cause) => share.trouble = Some(Message::about(TEXT_BOX, cause)),
            }
        } else if let Some(earlier) = files.insert(own_name(entry, &entries), entry) {
            let file = earlier.node.renamed(earlier.file).shown();
            share.notes.push(message!("collect-earlier-upload", file));
        }
    }
    share.add(files.iter().map(|(name, entry)| entry.node.renamed(name)));
    share
}

/// Canvas heads its page with the assignment's title and the student's name.
fn below_heading(page: &str) -> &str {
    match page.split_once("</h1>") {
        Some((top, rest)) if top.contains("</title>") => rest,
        _ => page,
    }
}

/// Without the `-1` that a file gains when it is sent again, unless their code asks for it so.
fn own_name(entry: &CanvasName, all: &[CanvasName]) -> String {
    let (stem, extension) = entry.file.split_at(entry.file.rfind('.').unwrap_or(entry.file.len()));
    let is_count = |count: &str| is_number(count) && count.len() <= 2 && !count.starts_with('0');
    let includes_it = |other: &CanvasName| {
        let is_source = SourceLanguage::of_path(other.file.as_ref()).is_some()
            || other.node.extension().starts_with('h');
        is_source && other.node.text().is_ok_and(|text| text.contains(&format!("{}\"", entry.file)))
    };
    match stem.rsplit_once('-') {
        Some((first, count)) if is_count(count) && !all.iter().any(includes_it) => {
            format!("{first}{extension}")
        }
        _ => entry.file.into(),
    }
}
