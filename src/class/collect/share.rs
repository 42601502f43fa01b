//! One student's part of a download, before it is unpacked.

use std::collections::{HashMap, HashSet};

use chrono::NaiveDateTime;

use super::node::Node;
use super::pasted::program_in;
use crate::class::file_names::Namer;
use crate::class::student::{Student, StudentKey, distinct_keys};
use crate::language::{Message, facts, message};

facts! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum DownloadLayout {
        Moodle => "collect-layout-moodle",
        Canvas => "collect-layout-canvas",
        Blackboard => "collect-layout-blackboard",
        Brightspace => "collect-layout-brightspace",
        Chaoxing => "collect-layout-chaoxing",
        Classroom => "collect-layout-classroom",
        Gradescope => "collect-layout-gradescope",
        Form => "collect-layout-form",
        Plain => "collect-layout-plain",
    }
}

/// Something of a student's that is not among their files, and so is not graded.
#[derive(Clone, Debug)]
pub struct Leftover {
    /// The clause says where it is.
    pub place: Message,
    /// It is `None` if it is anything but prose and numbers.
    pub text: Option<String>,
}

impl Leftover {
    pub fn of_text(place: Message, text: &str) -> Self {
        Self { place, text: program_in(text).is_none().then(|| text.into()) }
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
    /// When it was handed in, if the download says.
    pub time: Option<NaiveDateTime>,
    pub moodle_number: Option<String>,
    /// Why part of it could not be read.
    pub trouble: Option<Message>,
    pub doubt: Option<Message>,
    pub notes: Vec<Message>,
    pub leftovers: Vec<Leftover>,
    /// The team whose work it is, which each member has a copy of.
    pub team: Option<String>,
}

impl Share {
    pub fn new(label: impl Into<String>, student: Student) -> Self {
        Self { label: label.into(), student, nodes: Some(Vec::new()), ..Self::default() }
    }

    pub fn add(&mut self, nodes: impl IntoIterator<Item = Node>) {
        self.nodes.get_or_insert_default().extend(nodes);
    }

    /// Notes something that could not be opened or was passed over.
    pub fn leave_out(&mut self, place: Message) {
        self.notes.push(place.clone());
        self.leftovers.push(Leftover { place, text: None });
    }

    /// Adds the files of the attempt at `time`. It replaces the `earlier` files, but one of a kind
    /// that was not sent again may still be part of the work.
    pub fn add_latest(&mut self, time: &str, latest: Vec<Node>, earlier: &[Node]) {
        if !earlier.is_empty() {
            self.notes.push(message!("collect-latest-attempt", time));
        }
        let mut kinds: HashSet<_> = latest.iter().map(Node::extension).collect();
        for node in earlier.iter().filter(|node| kinds.insert(node.extension())) {
            self.leave_out(message!("collect-only-earlier", file = node.shown()));
        }
        self.add(latest);
    }
}

/// Gives each share a label and a sender of its own. The labels of namesakes get their numbers,
/// which do not depend on their order. Failing that, they are counted.
pub fn tell_apart(shares: &mut [Share]) {
    let mut uses = HashMap::<String, usize>::new();
    for share in shares.iter() {
        *uses.entry(share.label.clone()).or_default() += 1;
    }
    let mut namer = Namer::default();
    uses.keys().for_each(|label| _ = namer.take(label));
    for share in shares.iter_mut().filter(|share| uses[&share.label] > 1) {
        let Student { id, aliases, .. } = share.student.clone();
        let numbers = [id].into_iter().chain(share.student.participant()).chain(aliases);
        let marked = |mark: String| format!("{} ({mark})", share.label);
        let mut labels = numbers.filter(|mark| !mark.is_empty()).map(marked);
        let numbered = labels.find(|label| namer.take(label));
        share.label =
            numbered.unwrap_or_else(|| namer.take_first(|count| marked(count.to_string())));
    }
    let senders =
        distinct_keys(shares.iter().map(|it| (it.student.sender_key(), &*it.label)).collect());
    for (share, sender) in shares.iter_mut().zip(senders) {
        share.sender = sender;
    }
}
