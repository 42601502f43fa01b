//! `Full Name_ID_assignsubmission_PLUGIN/...`, or flat with `_FILE` at the end.

use std::collections::BTreeMap;

use super::names::is_number;
use super::plain;
use crate::class::Student;
use crate::class::collect::html;
use crate::class::collect::node::Node;
use crate::class::collect::share::Share;
use crate::language::Message;

/// What blind marking calls everyone.
const ANONYMOUS: [&str; 3] = ["Participant", "参与者", "參與者"];

struct Entry<'a> {
    name: &'a str,
    participant: &'a str,
    is_text_box: bool,
    /// Empty for a folder.
    file: &'a str,
}

fn parse(entry: &Node) -> Option<Entry<'_>> {
    let (who, what) = entry.name.split_once("_assignsubmission_")?;
    let (name, participant) = who.rsplit_once('_').filter(|(_, number)| is_number(number))?;
    let (plugin, file) = what.split_once('_').unwrap_or((what, ""));
    let is_text_box = plugin.starts_with("onlinetext");
    Some(Entry { name: name.trim_end_matches('_').trim(), participant, is_text_box, file })
}

pub fn is_entry(entry: &Node) -> bool {
    parse(entry).is_some()
}

pub fn shares(entries: &[Node], strays: &mut Vec<Node>) -> Vec<Share> {
    let mut shares = BTreeMap::new();
    for entry in entries {
        let Some(Entry { name, participant, is_text_box, file }) = parse(entry) else {
            strays.push(entry.clone());
            continue;
        };
        let share = shares.entry((name, participant)).or_insert_with(|| share(name, participant));
        let nodes = match file {
            _ if entry.is_folder() => entry.children().to_vec(),
            "" => vec![entry.clone()],
            file => vec![entry.renamed(file)],
        };
        for node in nodes {
            if is_text_box && node.extension() == "html" {
                match node.text() {
                    Ok(page) => share.add([html::text_box(&node, &page)]),
                    Err(cause) => share.trouble = Some(Message::about(node.shown(), cause)),
                }
            } else {
                share.add([node]);
            }
        }
    }
    shares.into_values().collect()
}

fn share(name: &str, participant: &str) -> Share {
    // Some schools put the student's number into the full name.
    let share = if ANONYMOUS.contains(&name) {
        Share::new(format!("{name} {participant}"), Student::default())
    } else {
        plain::share(name)
    };
    Share { participant: Some(participant.into()), ..share }
}
