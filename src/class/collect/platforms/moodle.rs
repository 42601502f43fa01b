//! `Full Name_ID_assignsubmission_PLUGIN/...`, or flat with `_FILE` at the end.

use std::collections::BTreeMap;

use super::plain;
use crate::class::collect::html;
use crate::class::collect::node::Node;
use crate::class::collect::share::Share;
use crate::class::student::{PARTICIPANT_WORDS, Student, is_number};
use crate::language::Message;

struct MoodleName<'a> {
    name: &'a str,
    participant: &'a str,
    is_text_box: bool,
    /// Empty for a folder.
    file: &'a str,
}

fn parse(entry: &Node) -> Option<MoodleName<'_>> {
    let (who, what) = entry.name.split_once("_assignsubmission_")?;
    let (name, participant) = who.rsplit_once('_').filter(|(_, number)| is_number(number))?;
    let (plugin, file) = what.split_once('_').unwrap_or((what, ""));
    let is_text_box = plugin.starts_with("onlinetext");
    Some(MoodleName { name: name.trim_end_matches('_').trim(), participant, is_text_box, file })
}

pub fn is_entry(entry: &Node) -> bool {
    parse(entry).is_some()
}

pub fn shares(entries: &[Node], strays: &mut Vec<Node>) -> Vec<Share> {
    let mut shares = BTreeMap::new();
    for entry in entries {
        let Some(MoodleName { name, participant, is_text_box, file }) = parse(entry) else {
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
    let mut share = if PARTICIPANT_WORDS.contains(&name) {
        // Blind marking calls everyone so.
        Share::new(format!("{name} {participant}"), Student::default())
    } else {
        // Some schools put the student's number into the full name.
        Share::new(name, plain::student(name))
    };
    share.moodle_number = Some(participant.into());
    share.student.aliases.push(Student::participant_alias(participant));
    share
}
