//! `submission_N/` folders, and a `submission_metadata.yml` that says whose they are.

use std::collections::{BTreeMap, HashMap};

use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::TScalarStyle;

use crate::class::collect::node::Node;
use crate::class::collect::share::Share;
use crate::class::student::{Student, is_number};
use crate::language::{Message, message};

const METADATA: &str = "submission_metadata.yml";

#[derive(Default)]
struct Record {
    /// A group has several.
    submitters: Vec<Student>,
    created: String,
}

pub fn is_export(entries: &[Node]) -> bool {
    entries.iter().any(|entry| entry.name == METADATA)
}

pub fn shares(entries: &[Node], strays: &mut Vec<Node>) -> Vec<Share> {
    let (metadata, entries): (Vec<_>, Vec<_>) = entries.iter().partition(|it| it.name == METADATA);
    let (records, doubt) = match metadata[0].text().and_then(|text| records(&text)) {
        Ok(records) => (records, message!("collect-no-submitter", file = METADATA)),
        Err(cause) => (HashMap::new(), Message::about(METADATA, cause)),
    };
    let (mut shares, mut attempts) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for entry in entries {
        let number = entry.name.strip_prefix("submission_").filter(|number| is_number(number));
        match records.get(&entry.name).filter(|record| !record.submitters.is_empty()) {
            Some(record) => {
                let order = (&record.created, number.and_then(|it| it.parse::<u64>().ok()));
                for student in &record.submitters {
                    // The name comes first, so that the class is listed in its order.
                    attempts
                        .entry((&student.name, student.key()))
                        .or_default()
                        .push((order, student, entry));
                }
            }
            None if number.is_some() => {
                let share = share(&Student::default(), entry);
                shares.push(Share { doubt: Some(doubt.clone()), ..share });
            }
            None => strays.push(entry.clone()),
        }
    }
    for attempts in attempts.values() {
        let Some((_, student, entry)) = attempts.iter().max_by_key(|(order, ..)| order) else {
            continue;
        };
        let mut share = share(student, entry);
        if attempts.len() > 1 {
            share.notes.push(message!("collect-latest-attempt", time = entry.shown()));
        }
        shares.push(share);
    }
    shares
}

fn share(student: &Student, entry: &Node) -> Share {
    let label = if student.name.is_empty() { &entry.name } else { &student.name };
    Share { nodes: Some(vec![entry.clone()]), ..Share::new(label, student.clone()) }
}

/// An open mapping or sequence.
enum Level {
    BeforeKey,
    AfterKey(String),
    Sequence,
}

/// From the parser's events, since a loaded document would make a number of `0240001`.
fn records(yaml: &str) -> Result<HashMap<String, Record>, Message> {
    use Level::{AfterKey, BeforeKey, Sequence};

    let (mut parser, mut levels) = (Parser::new_from_str(yaml), Vec::new());
    let mut records = HashMap::<String, Record>::new();
    loop {
        let (event, _) = parser
            .next_token()
            .map_err(|error| message!("collect-bad-metadata", line = error.marker().line()))?;
        match (event, &mut levels[..]) {
            (Event::StreamEnd, _) => return Ok(records),
            (Event::Scalar(key, ..), [.., level @ BeforeKey]) => {
                *level = AfterKey(key.trim_start_matches(':').into());
                continue;
            }
            (Event::MappingStart(..), open) => {
                if let [AfterKey(folder), AfterKey(list), Sequence] = open
                    && list == "submitters"
                {
                    records.entry(folder.clone()).or_default().submitters.push(Student::default());
                }
                levels.push(BeforeKey);
                continue;
            }
            (Event::SequenceStart(..), _) => {
                levels.push(Sequence);
                continue;
            }
            (Event::MappingEnd | Event::SequenceEnd, _) => _ = levels.pop(),
            (Event::Scalar(value, TScalarStyle::Plain, ..), _)
                if ["", "~", "null"].contains(&value.as_str()) => {}
            (Event::Scalar(value, ..), [AfterKey(folder), below @ ..]) => {
                records.entry(folder.clone()).or_default().set(below, value);
            }
            _ => {}
        }
        // A value has ended.
        if let Some(level @ AfterKey(_)) = levels.last_mut() {
            *level = BeforeKey;
        }
    }
}

impl Record {
    fn set(&mut self, levels: &[Level], value: String) {
        use Level::{AfterKey, Sequence};

        match (levels, self.submitters.last_mut()) {
            ([AfterKey(key)], _) if key == "created_at" => self.created = value,
            ([AfterKey(list), Sequence, AfterKey(key)], Some(student)) if list == "submitters" => {
                match key.as_str() {
                    "name" => student.name = value,
                    "sid" => student.id = value,
                    "email" => student.aliases.push(value),
                    _ => {}
                }
            }
            _ => {}
        }
    }
}
