//! One student's part of a download, before it is unpacked.

use std::collections::{HashMap, HashSet};

use super::node::Node;
use crate::class::student::{Student, StudentKey, distinct_keys};
use crate::language::{Message, facts};

facts! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum DownloadLayout {
        Moodle => "collect-layout-moodle",
        Canvas => "collect-layout-canvas",
        Blackboard => "collect-layout-blackboard",
        Chaoxing => "collect-layout-chaoxing",
        Classroom => "collect-layout-classroom",
        Gradescope => "collect-layout-gradescope",
        Form => "collect-layout-form",
        Plain => "collect-layout-plain",
    }
}

#[derive(Clone, Default)]
pub struct Share {
    pub label: String,
    /// It stands for whoever the download says that this is from, whatever the roster says.
    pub sender: StudentKey,
    /// It has as much as the download tells, until it is matched to the roster.
    pub student: Student,
    /// Whether it is a file or a folder that no platform has named.
    pub is_loose: bool,
    pub roster_index: Option<usize>,
    /// It is `None` for a student who handed in nothing.
    pub nodes: Option<Vec<Node>>,
    pub is_late: bool,
    /// Why part of it could not be read.
    pub trouble: Option<Message>,
    pub doubt: Option<Message>,
    pub notes: Vec<Message>,
}

impl Share {
    pub fn new(label: impl Into<String>, student: Student) -> Self {
        Self { label: label.into(), student, nodes: Some(Vec::new()), ..Self::default() }
    }

    pub fn add(&mut self, nodes: impl IntoIterator<Item = Node>) {
        self.nodes.get_or_insert_default().extend(nodes);
    }
}

/// Gives each share a label and a sender of its own. The labels of namesakes get their numbers,
/// which do not depend on their order. Failing that, they are counted.
pub fn tell_apart(shares: &mut [Share]) {
    let mut uses = HashMap::<String, usize>::new();
    for share in shares.iter() {
        *uses.entry(share.label.clone()).or_default() += 1;
    }
    let mut taken: HashSet<_> = uses.keys().cloned().collect();
    for share in shares.iter_mut().filter(|share| uses[&share.label] > 1) {
        let Student { id, aliases, .. } = share.student.clone();
        let numbers = [id].into_iter().chain(share.student.participant()).chain(aliases);
        let counts = (1_usize..).map(|count| count.to_string());
        let marks = numbers.filter(|mark| !mark.is_empty()).chain(counts);
        let mut labels = marks.map(|mark| format!("{} ({mark})", share.label));
        share.label = labels.find(|label| taken.insert(label.clone())).unwrap_or_default();
    }
    let senders =
        distinct_keys(shares.iter().map(|it| (it.student.sender_key(), &*it.label)).collect());
    for (share, sender) in shares.iter_mut().zip(senders) {
        share.sender = sender;
    }
}
