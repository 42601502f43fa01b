//! `TITLE_USER_attempt_YYYY-MM-DD-hh-mm-ss_FILE`, with a `.txt` receipt for each attempt.

use std::collections::BTreeMap;

use crate::class::collect::html;
use crate::class::collect::node::{Node, NodeKind};
use crate::class::collect::share::Share;
use crate::class::student::{Student, is_id};

const ATTEMPT: [&str; 2] = ["_attempt_", "_尝试_"];
const TIME: &str = "0000-00-00-00-00-00";
const TEXT_BOX_STARTS: [&str; 2] = ["\nSubmission Field:", "\n提交字段:"];
const TEXT_BOX_ENDS: [&str; 5] = ["\nComments:", "\nFiles:", "\n备注:", "\n注释:", "\n文件:"];
const TEXT_BOX_UNUSED: &str = "There is no student submission text";

struct BlackboardName<'a> {
    node: &'a Node,
    title_and_user: &'a str,
    time: &'a str,
    /// `None` for the receipt.
    file: Option<&'a str>,
}

fn parse(node: &Node) -> Option<BlackboardName<'_>> {
    let (title_and_user, rest) = ATTEMPT.iter().find_map(|word| node.name.split_once(word))?;
    let (time, rest) = rest.split_at_checked(TIME.len())?;
    let file = if rest == ".txt" { None } else { Some(rest.strip_prefix('_')?) };
    let is_time = time.replace(|c: char| c.is_ascii_digit(), "0") == TIME;
    is_time.then_some(BlackboardName { node, title_and_user, time, file })
}

pub fn is_entry(node: &Node) -> bool {
    parse(node).is_some()
}

pub fn shares(entries: &[Node], strays: &mut Vec<Node>) -> Vec<Share> {
    let mut by_user = BTreeMap::<_, Vec<_>>::new();
    for node in entries {
        match parse(node) {
            Some(entry) => by_user.entry(entry.title_and_user).or_default().push(entry),
            None => strays.push(node.clone()),
        }
    }
    // A title and a user may each hold `_`, so the title is what all have in common.
    let first = by_user.keys().next().copied().unwrap_or_default();
    let mut titles = first.rmatch_indices('_').map(|(at, _)| &first[..=at]);
    let title = titles.find(|title| by_user.keys().all(|other| other.starts_with(title)));
    let user_start = title.map_or(0, str::len);
    by_user.iter().map(|(both, entries)| share(&both[user_start..], entries)).collect()
}

fn share(user: &str, entries: &[BlackboardName]) -> Share {
    let latest = entries.iter().map(|entry| entry.time).max().unwrap_or_default();
    let (counted, earlier): (Vec<_>, Vec<_>) = entries.iter().partition(|it| it.time == latest);
    let receipt = counted.iter().find(|entry| entry.file.is_none());
    let receipt = receipt.and_then(|entry| entry.node.text().ok()).unwrap_or_default();

    let (name, user) = sender(&receipt).unwrap_or(("", user));
    let id = if is_id(user) { user } else { "" };
    let student = Student { id: id.into(), name: name.into(), aliases: vec![user.into()] };
    let mut share = Share::new(user, student);
    let files = |entries: &[&BlackboardName]| {
        Vec::from_iter(entries.iter().filter_map(|entry| Some(entry.node.renamed(entry.file?))))
    };
    let (day, clock) = latest.split_at("0000-00-00".len());
    let time = format!("{day} {}", clock[1..].replace('-', ":"));
    share.add_latest(&time, files(&counted), &files(&earlier));
    share.time = chrono::NaiveDateTime::parse_from_str(&time, "%F %T").ok();
    share.add(text_box(&receipt));
    share
}

/// From a receipt's first line, `Name: Student A (0240001)`.
fn sender(receipt: &str) -> Option<(&str, &str)> {
    let (_, who) = receipt.lines().next()?.split_once([':', '：'])?;
    let (name, user) = who.trim().strip_suffix(')')?.rsplit_once('(')?;
    (!user.is_empty()).then_some((name.trim(), user))
}

fn text_box(receipt: &str) -> Option<Node> {
    let (_, rest) = TEXT_BOX_STARTS.iter().find_map(|start| receipt.split_once(start))?;
    let end = TEXT_BOX_ENDS.iter().filter_map(|end| rest.find(end)).min().unwrap_or(rest.len());
    let typed = rest[..end].trim();
    if typed.starts_with(TEXT_BOX_UNUSED) {
        return None;
    }
    let text = if typed.starts_with('<') { html::text(typed) } else { typed.into() };
    Some(Node::new("submission.txt", NodeKind::TextBox(text)))
}
