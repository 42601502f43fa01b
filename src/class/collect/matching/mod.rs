//! Matching shares to the roster. What is not sure is left to the teacher.

mod directory;
mod words;

use std::collections::{BTreeMap, HashMap, HashSet};

pub use directory::Directory;
use directory::{Found, Places};

use super::archive::is_archive;
use super::node::Node;
use super::share::Share;
use crate::class::Student;
use crate::language::{Message, excerpt, message};
use crate::syntax::SourceLanguage;

const MOST_NAMED: usize = 5;

/// The shares in the roster's order, with an empty one for each student who has none, and then the rest.
pub fn with_roster(
    shares: Vec<Share>,
    directory: &Directory,
    decisions: &BTreeMap<String, String>,
) -> Vec<Share> {
    let common = common_words(&shares);
    let mut labels: HashSet<_> = shares.iter().map(|share| share.label.clone()).collect();
    let mut claims = vec![Vec::new(); directory.students.len()];
    let (mut unmatched, mut maybe_present) = (Vec::new(), Places::new());
    for mut share in shares {
        let found = match decisions.get(&share.label) {
            Some(decision) if decision.is_empty() => {
                unmatched.push(Share { doubt: None, ..share });
                continue;
            }
            Some(decision) => {
                share.doubt = None;
                decided(decision, &share, directory)
            }
            None => directory.find(&share, &common),
        };
        let named = |place: usize| called(&directory.students[place]);
        let (doubt, candidates) = match found {
            Found::Surely(place) => {
                claims[place].push(share);
                continue;
            }
            Found::Conflict(numbered, other) => (
                message!("collect-conflict", numbered = named(numbered), named = named(other)),
                Places::from([numbered, other]),
            ),
            Found::OtherNumber(place) => {
                let id = excerpt(&share.student.id, 40);
                (
                    message!("collect-other-number", student = named(place), id),
                    Places::from([place]),
                )
            }
            Found::Perhaps(places) if places.is_empty() => (unknown(&share), places),
            Found::Perhaps(places) => {
                let students = Message::series(places.iter().take(MOST_NAMED).map(|&it| named(it)));
                (message!("collect-perhaps", students), places)
            }
        };
        share.doubt.get_or_insert(doubt);
        unmatched.push(share);
        maybe_present.extend(candidates);
    }

    let mut matched = Vec::new();
    for (place, (student, claims)) in directory.students.iter().zip(claims).enumerate() {
        if claims.len() > 1 {
            maybe_present.insert(place);
        }
        let mut share = settle(student, claims, decisions, &mut unmatched).unwrap_or_else(|| {
            let mut share = Share { label: free_label(student, &mut labels), ..Share::default() };
            if maybe_present.contains(&place) {
                share.notes.push(message!("collect-maybe-present"));
            }
            share
        });
        share.student = with_aliases(student, &share.student);
        matched.push(Share { roster_index: Some(place), ..share });
    }
    matched.extend(unmatched);
    matched
}

/// The words that more than half of the labels have.
fn common_words(shares: &[Share]) -> Vec<String> {
    let mut uses = HashMap::<String, usize>::new();
    for share in shares {
        for word in HashSet::<_>::from_iter(words::words(&share.label)) {
            *uses.entry(word).or_default() += 1;
        }
    }
    uses.retain(|_, uses| *uses > 2 && 2 * *uses > shares.len());
    uses.into_keys().collect()
}

fn decided(decision: &str, share: &Share, directory: &Directory) -> Found {
    let is_meant = |place: &usize| {
        let Student { id, name, .. } = &directory.students[*place];
        decision == if id.is_empty() { name } else { id }
    };
    match (0..directory.students.len()).filter(is_meant).collect::<Vec<_>>()[..] {
        [place] => Found::Surely(place),
        // It was made with another roster.
        [] => directory.find(share, &[]),
        ref namesakes => Found::Perhaps(namesakes.iter().copied().collect()),
    }
}

fn unknown(share: &Share) -> Message {
    let is_blind = share.participant.is_some() && share.student.name.is_empty();
    if is_blind { message!("collect-anonymous") } else { message!("collect-not-on-roster") }
}

/// The one share that counts for a student. Any others go to `unmatched`.
fn settle(
    student: &Student,
    mut claims: Vec<Share>,
    decisions: &BTreeMap<String, String>,
    unmatched: &mut Vec<Share>,
) -> Option<Share> {
    if claims.len() < 2 {
        return claims.pop();
    }
    if are_parts_of_one(&claims) {
        return claims.into_iter().reduce(|mut whole, part| {
            whole.add(part.nodes.into_iter().flatten());
            whole
        });
    }
    let labels: Vec<_> = claims.iter().take(MOST_NAMED).map(|it| excerpt(&it.label, 80)).collect();
    let chosen: Vec<_> =
        (0..claims.len()).filter(|&at| decisions.contains_key(&claims[at].label)).collect();
    let counted = if let [at] = chosen[..] { Some(claims.remove(at)) } else { None };
    let doubt = message!("collect-rivals", labels, student = called(student));
    unmatched.extend(claims.into_iter().map(|share| Share { doubt: Some(doubt.clone()), ..share }));
    counted
}

/// Loose files of different kinds, such as a program and its report, are not rival versions.
fn are_parts_of_one(shares: &[Share]) -> bool {
    let nodes: Vec<&Node> = shares.iter().flat_map(|share| share.nodes.iter().flatten()).collect();
    let may_be_program = |node: &&&Node| {
        node.is_folder()
            || is_archive(node)
            || SourceLanguage::of_path(node.name.as_ref()).is_some()
    };
    let kinds: HashSet<_> = nodes.iter().map(|node| node.extension()).collect();
    shares.iter().all(|share| share.is_free_text && share.participant.is_none())
        && kinds.len() == nodes.len()
        && nodes.iter().filter(may_be_program).count() <= 1
}

fn called(student: &Student) -> String {
    excerpt(&format!("{} {}", student.id, student.name), 80)
}

/// For a student who has no part in the download.
fn free_label(student: &Student, taken: &mut HashSet<String>) -> String {
    let both = format!("{} {}", student.id, student.name).trim().to_owned();
    let counted = (2_usize..).map(|count| format!("{both} ({count})"));
    let mut labels = [student.name.clone(), both.clone()].into_iter().chain(counted);
    labels.find(|label| !label.is_empty() && taken.insert(label.clone())).unwrap_or_default()
}

/// The roster's student, with whatever more the download tells.
fn with_aliases(listed: &Student, told: &Student) -> Student {
    let mut student = listed.clone();
    for alias in [&told.id].into_iter().chain(&told.aliases) {
        if !alias.is_empty() && *alias != student.id && !student.aliases.contains(alias) {
            student.aliases.push(alias.clone());
        }
    }
    student
}
