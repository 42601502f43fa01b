//! Giving each share to a student on the roster. What is not sure is left to the teacher.

use std::collections::{BTreeSet, HashSet};

use serde::{Deserialize, Serialize};

use super::archive::is_archive;
use super::node::Node;
use super::share::Share;
use crate::class::file_names::Namer;
use crate::class::student::{Directory, Match, Roster, Student, StudentKey, team_members};
use crate::language::{Message, excerpt, message};
use crate::syntax::SourceLanguage;

const MOST_NAMED: usize = 5;

/// The teacher's word on whose work a part of the download is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Owner {
    /// It is `None` if this was saved in version 1, which knew the work by its label alone.
    pub sender: Option<StudentKey>,
    pub label: String,
    /// An empty one says that it is nobody on the roster, and is to be graded all the same.
    pub student: Student,
    /// It is that of the work that the teacher saw. Versions 1 and 2 did not keep it.
    #[serde(default)]
    pub fingerprint: Option<String>,
}

impl Owner {
    pub fn is_for(&self, sender: &StudentKey, label: &str) -> bool {
        self.sender.as_ref().map_or(self.label == label, |own| own == sender)
    }
}

/// Returns the shares in the roster's order, with an empty one for each student who has none,
/// and then the rest.
pub fn with_roster(
    shares: Vec<Share>,
    roster: &Roster,
    directory: &Directory,
    owners: &[Owner],
) -> Vec<Share> {
    let shares =
        Vec::from_iter(shares.into_iter().flat_map(|share| for_each_member(share, roster)));
    let owner = |share: &Share| owners.iter().find(|it| it.is_for(&share.sender, &share.label));
    let matches = directory.find_all(&Vec::from_iter(shares.iter().map(|share| &share.student)));
    let mut labels = Namer::default();
    shares.iter().for_each(|share| _ = labels.take(&share.label));
    let mut claims = vec![Vec::new(); directory.students.len()];
    let (mut unmatched, mut maybe_present) = (Vec::new(), BTreeSet::new());
    for (mut share, mut found) in shares.into_iter().zip(matches) {
        if let Some(owner) = owner(&share) {
            share.doubt = None;
            if owner.student == Student::default() {
                unmatched.push(share);
                continue;
            }
            match directory.find(&owner.student) {
                // The teacher chose from another roster.
                Match::Nobody => {}
                chosen => found = chosen,
            }
        }
        let doubt = match found {
            Match::Sure(place, _) => {
                claims[place].push(share);
                continue;
            }
            Match::Doubtful(doubt) => {
                maybe_present.extend(doubt.candidates());
                directory.in_words(&doubt, &share.student)
            }
            Match::Nobody => unknown(&share.student),
        };
        share.doubt.get_or_insert(doubt);
        unmatched.push(share);
    }

    let mut matched = Vec::new();
    for (place, (&student, claims)) in directory.students.iter().zip(claims).enumerate() {
        let may_have_work = claims.len() > 1 || maybe_present.contains(&place);
        let counted = settle(student, claims, |share| owner(share).is_some(), &mut unmatched);
        let mut share = counted.unwrap_or_else(|| Share {
            label: free_label(student, &mut labels),
            notes: Vec::from_iter(may_have_work.then(|| message!("collect-maybe-present"))),
            ..Share::default()
        });
        let told = std::mem::replace(&mut share.student, student.clone());
        share.student.learn_from(&told);
        share.is_late |= share.nodes.is_some() && roster.standings[place].is_late;
        matched.push(Share { roster_index: Some(place), ..share });
    }
    matched.extend(unmatched);
    matched
}

/// A team's share becomes a share for each of its members. Any other stays as it is.
fn for_each_member(share: Share, roster: &Roster) -> Vec<Share> {
    let members = team_members(&share.student, &roster.standings);
    if members.is_empty() {
        return vec![share];
    }
    let copy = |place: usize| {
        let student = roster.students[place].clone();
        let label = format!("{} ({})", student.number_and_name(), share.label);
        let team = Some(share.label.clone());
        Share { label, sender: student.sender_key(), student, team, ..share.clone() }
    };
    members.into_iter().map(copy).collect()
}

fn unknown(told: &Student) -> Message {
    let is_blind = told.participant().is_some() && told.name.is_empty();
    if is_blind { message!("collect-anonymous") } else { message!("collect-not-on-roster") }
}

/// Returns the one share that counts for a student. Any others go to `unmatched`.
fn settle(
    student: &Student,
    mut claims: Vec<Share>,
    is_chosen: impl Fn(&Share) -> bool,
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
    let chosen: Vec<_> = (0..claims.len()).filter(|&at| is_chosen(&claims[at])).collect();
    let counted = if let [at] = chosen[..] { Some(claims.remove(at)) } else { None };
    let doubt = message!("collect-rivals", labels, student);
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
    shares.iter().all(|share| share.is_loose)
        && kinds.len() == nodes.len()
        && nodes.iter().filter(may_be_program).count() <= 1
}

/// Makes a label for a student who has no part in the download.
fn free_label(student: &Student, labels: &mut Namer) -> String {
    if !student.name.is_empty() && labels.take(&student.name) {
        return student.name.clone();
    }
    let both = student.number_and_name();
    labels.take_first(|count| if count == 1 { both.clone() } else { format!("{both} ({count})") })
}
