//! A student, and the key that stands for them.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::words::{is_number, spelling, words};
use crate::language::{Fact, Message, excerpt};
use crate::text::is_chinese;

/// No roster and no download may have more.
pub const MOST_STUDENTS: usize = 10_000;

/// Moodle puts one of these before its own number for a student, as in "Participant 701".
pub const PARTICIPANT_WORDS: [&str; 5] =
    ["Participant", "参与人", "参与者", "參與者", "Teilnehmer/in"];

/// Someone on a roster or in a gradebook, or as much of them as a download tells.
/// Any part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Student {
    /// Their number. It is text, and is shown with its leading zeros.
    pub id: String,
    pub name: String,
    /// What else stands for them: an address, a login, or a platform's own number.
    pub aliases: Vec<String>,
}

/// It is the same for a student every week, however their number or their name is written.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct StudentKey(String);

/// The kinds of text other than a name that stand for a student, the surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum HandleKind {
    StudentNumber,
    Participant,
    PlatformNumber,
    Address,
    Login,
}

/// A number, an address or a login, in its one spelling.
pub(super) type Handle = (HandleKind, String);

impl Student {
    pub fn named(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// Puts a name together from its parts. A Chinese family name comes first.
    pub fn full_name(given: &str, family: &str) -> String {
        if given.contains(is_chinese) && family.contains(is_chinese) {
            format!("{family}{given}")
        } else {
            format!("{given} {family}").trim().into()
        }
    }

    /// The alias for Moodle's own number, which must never be taken for a student's number.
    pub fn participant_alias(number: &str) -> String {
        format!("{} {number}", PARTICIPANT_WORDS[0])
    }

    pub fn participant(&self) -> Option<String> {
        let mut handles = self.handles().into_iter();
        handles.find(|(kind, _)| *kind == HandleKind::Participant).map(|(_, number)| number)
    }

    /// Moodle gives out its numbers anew for each assignment.
    pub fn forget_participant(&mut self) {
        let is_number = |alias: &String| {
            Self { aliases: vec![alias.clone()], ..Self::default() }.participant().is_some()
        };
        if !self.number_and_name().is_empty() {
            self.aliases.retain(|alias| !is_number(alias));
        }
    }

    /// Canvas lists this stand-in, through whom a teacher sees the course as students do.
    pub fn is_test_student(&self) -> bool {
        ["Student, Test", "Test Student", "测验学生", "测试学生"].contains(&self.name.as_str())
    }

    pub fn number_and_name(&self) -> String {
        format!("{} {}", self.id, self.name).trim().into()
    }

    /// It is made from the surest thing that is known of them.
    pub fn key(&self) -> StudentKey {
        match self.handles().into_iter().min_by_key(|&(kind, _)| kind) {
            Some((kind, text)) => StudentKey(format!("{}:{text}", kind.word())),
            None => StudentKey(format!("name:{}", spelling(&self.name))),
        }
    }

    /// The key of someone who has typed their own number. Their name is part of it, so that a
    /// slip in the number never makes them one with a classmate.
    pub fn sender_key(&self) -> StudentKey {
        self.key().with(&spelling(&self.name))
    }

    /// Takes on whatever more another record of the same student knows.
    pub fn learn_from(&mut self, other: &Self) {
        for alias in [&other.id].into_iter().chain(&other.aliases) {
            if !alias.is_empty() && *alias != self.id && !self.aliases.contains(alias) {
                self.aliases.push(alias.clone());
            }
        }
    }

    /// Whether the two have a number, an address or a login of the same kind, and it differs.
    pub fn contradicts(&self, other: &Self) -> bool {
        self.handles().iter().any(|&(kind, _)| self.differs_in(kind, other))
    }

    pub(super) fn differs_in(&self, kind: HandleKind, other: &Self) -> bool {
        let [mut own, mut theirs] = [self, other].map(Self::handles);
        own.retain(|handle| handle.0 == kind);
        theirs.retain(|handle| handle.0 == kind);
        !own.is_empty() && !theirs.is_empty() && !own.iter().any(|handle| theirs.contains(handle))
    }

    pub(super) fn handles(&self) -> Vec<Handle> {
        let mut handles = Vec::new();
        for (place, text) in [&self.id].into_iter().chain(&self.aliases).enumerate() {
            let text = text.trim();
            let number = PARTICIPANT_WORDS.iter().find_map(|word| text.strip_prefix(word));
            if let Some(number) = number.map(str::trim).filter(|number| is_number(number)) {
                handles.push((HandleKind::Participant, number.into()));
            } else if let Some((login, _)) = text.split_once('@') {
                handles.push((HandleKind::Address, text.to_lowercase()));
                handles.push((HandleKind::Login, spelling(login)));
            } else if place == 0 {
                handles.push((HandleKind::StudentNumber, spelling(text)));
            } else if is_number(text) {
                handles.push((HandleKind::PlatformNumber, spelling(text)));
            } else {
                handles.push((HandleKind::Login, spelling(text)));
            }
        }
        handles.retain(|(_, text)| !text.is_empty());
        handles
    }

    pub(super) fn name_words(&self) -> Vec<String> {
        words(&self.name)
    }
}

impl Fact for Student {
    fn message(&self) -> Message {
        Message::Text(excerpt(&self.number_and_name(), 80))
    }
}

impl HandleKind {
    /// Keys are saved, so these words must stay.
    fn word(self) -> &'static str {
        match self {
            Self::StudentNumber => "id",
            Self::Participant => "participant",
            Self::PlatformNumber => "user",
            Self::Address => "address",
            Self::Login => "login",
        }
    }
}

impl StudentKey {
    /// A narrower key, for one of several who share this one.
    pub fn with(&self, detail: &str) -> Self {
        Self(format!("{}/{detail}", self.0))
    }
}

/// Each key that several share is narrowed by the detail beside it, which must differ.
pub fn distinct_keys(keys: Vec<(StudentKey, &str)>) -> Vec<StudentKey> {
    let mut uses = HashMap::<&StudentKey, usize>::new();
    for (key, _) in &keys {
        *uses.entry(key).or_default() += 1;
    }
    let distinct = |(key, detail): &(StudentKey, &str)| {
        if uses[key] > 1 { key.with(detail) } else { key.clone() }
    };
    keys.iter().map(distinct).collect()
}
