//! `lastfirst_[LATE_]USERID_FILEID_FILE`, or `lastfirst_USERID_text.html`.

use std::collections::{BTreeMap, HashMap};

use crate::class::collect::html;
use crate::class::collect::node::Node;
use crate::class::collect::share::Share;
use crate::class::student::{Student, is_number};
use crate::language::Message;
use crate::syntax::SourceLanguage;
use crate::toolchain::is_header;

const TEXT_BOX: &str = "text.html";
/// Anonymous work has it in place of a name.
const ANONYMOUS: &str = "anon";
const MOST_SOURCES_SEARCHED: usize = 20;

struct CanvasName<'a> {
    node: &'a Node,
    name: &'a str,
    is_late: bool,
    user: &'a str,
    /// A text box has none.
    upload: Option<u64>,
    file: &'a str,
}

fn parse(node: &Node) -> Option<CanvasName<'_>> {
    if let Some(rest) = node.name.strip_prefix("LATE_anon_") {
        return parse_after(node, ANONYMOUS, rest).map(|it| CanvasName { is_late: true, ..it });
    }
    // A name may hold `_` too.
    let mut ends = node.name.match_indices('_').map(|(at, _)| at);
    ends.find_map(|end| parse_after(node, &node.name[..end], &node.name[end + 1..]))
}

fn parse_after<'a>(node: &'a Node, name: &'a str, rest: &'a str) -> Option<CanvasName<'a>> {
    let after_late = rest.strip_prefix("LATE_").or(rest.strip_prefix("late_"));
    let (user, rest) = after_late.unwrap_or(rest).split_once('_')?;
    let (upload, file) = match rest {
        TEXT_BOX | "link.html" => (None, rest),
        _ => rest.split_once('_').and_then(|(id, file)| Some((Some(id.parse().ok()?), file)))?,
    };
    let starts_with_number = name.split('_').next().is_some_and(is_number);
    let is_name = !starts_with_number && !name.contains(|c: char| c.is_uppercase() || c == ' ');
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
    by_user.into_iter().map(|((name, user), entries)| share(name, user, &entries)).collect()
}

fn share(name: &str, user: &str, entries: &[CanvasName]) -> Share {
    let student = Student { aliases: vec![user.into()], ..Student::default() };
    let mut share = match name {
        ANONYMOUS | "" => Share::new(format!("{name}_{user}"), student),
        _ => Share::new(name, Student { name: name.into(), ..student }),
    };
    for (entry, file) in entries.iter().zip(own_names(entries)) {
        share.is_late |= entry.is_late;
        if entry.upload.is_none() && entry.file == TEXT_BOX {
            match entry.node.text() {
                Ok(page) => share.add([html::text_box(entry.node, below_heading(&page))]),
                Err(cause) => share.trouble = Some(Message::about(TEXT_BOX, cause)),
            }
        } else {
            share.add([entry.node.renamed(&file)]);
        }
    }
    share
}

/// Canvas heads its page with the assignment's title and the student's name.
fn below_heading(page: &str) -> &str {
    match page.split_once("</h1>") {
        Some((top, rest)) if top.contains("</title>") => rest,
        _ => page,
    }
}

/// A name that the student has used before gains an ending. It is taken off again, unless two files
/// would then have one name, or their code asks for the file with it.
fn own_names(entries: &[CanvasName]) -> Vec<String> {
    let mut uses = HashMap::<String, usize>::new();
    for entry in entries {
        *uses.entry(without_ending(entry.file)).or_default() += 1;
    }
    let is_included = |file: &str| {
        let is_source = |entry: &&CanvasName| {
            let node = entry.node;
            SourceLanguage::of_path(node.name.as_ref()).is_some() || is_header(node.name.as_ref())
        };
        let mut sources = entries.iter().filter(is_source).take(MOST_SOURCES_SEARCHED);
        sources.any(|it| it.node.text().is_ok_and(|text| text.contains(&format!("{file}\""))))
    };
    let own_name = |entry: &CanvasName| {
        let plain = without_ending(entry.file);
        let is_renamed = plain != entry.file && uses[&plain] == 1 && !is_included(entry.file);
        if is_renamed { plain } else { entry.file.into() }
    };
    entries.iter().map(own_name).collect()
}

/// The ending is `-1` to `-7`, and from then on a UUID.
fn without_ending(file: &str) -> String {
    const UUID: usize = "-1b4e28ba-2fa1-41d2-883f-0016d3cca427".len();

    let (stem, extension) = file.split_at(file.rfind('.').unwrap_or(file.len()));
    let is_uuid =
        |end: &str| end.strip_prefix('-').is_some_and(|id| uuid::Uuid::try_parse(id).is_ok());
    let is_count = |count: &str| is_number(count) && count.len() <= 2 && !count.starts_with('0');
    let before_uuid =
        stem.split_at_checked(stem.len().saturating_sub(UUID)).filter(|it| is_uuid(it.1));
    match before_uuid.or(stem.rsplit_once('-').filter(|it| is_count(it.1))) {
        Some((first, _)) => format!("{first}{extension}"),
        None => file.into(),
    }
}
