//! One student's part of a download, before it is unpacked.

use std::collections::{HashMap, HashSet};

use super::node::Node;
use crate::class::Student;
use crate::language::{Message, facts};

facts! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Layout {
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
    /// As much as the download tells, until it is matched to the roster.
    pub student: Student,
    /// Whether the label is a file's name, in which a name or a number may stand among other words.
    pub is_free_text: bool,
    /// Moodle's number, which must never be taken for a student's.
    pub participant: Option<String>,
    pub roster_index: Option<usize>,
    /// `None` for a student who handed in nothing.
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

/// Namesakes get their numbers, which do not depend on their order. Failing that, they are counted.
pub fn tell_labels_apart(shares: &mut [Share]) {
    let mut uses = HashMap::<String, usize>::new();
    for share in shares.iter() {
        *uses.entry(share.label.clone()).or_default() += 1;
    }
    let mut taken: HashSet<_> = uses.keys().cloned().collect();
    for share in shares.iter_mut().filter(|share| uses[&share.label] > 1) {
        let numbers = [&share.student.id].into_iter().chain(&share.participant);
        let marks = numbers.chain(&share.student.aliases).filter(|mark| !mark.is_empty()).cloned();
        let counts = (1_usize..).map(|count| count.to_string());
        let mut labels = marks.chain(counts).map(|mark| format!("{} ({mark})", share.label));
        share.label = labels.find(|label| taken.insert(label.clone())).unwrap_or_default();
    }
}
