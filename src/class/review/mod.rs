//! What the teacher has decided about a class, kept in a file beside its download.
//! Every version that was ever written must stay readable.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::collect::{HandIn, Owner};
use super::student::{Directory, Match, Student, StudentKey};
use crate::disk::file;
use crate::language::{Message, message};
use crate::text::decode;

const VERSION: u32 = 2;

/// The teacher's own score and words for one student.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Decision {
    /// This share of full marks takes the place of what was earned.
    pub share: Option<f64>,
    pub comment: String,
    /// Whether the work is no longer what the teacher saw.
    pub is_outdated: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    version: u32,
    #[serde(default)]
    pub owners: Vec<Owner>,
    #[serde(default)]
    decisions: Vec<SavedDecision>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SavedDecision {
    /// Version 1 had no keys.
    key: Option<StudentKey>,
    /// It finds them when their key changes, as when a roster is added. It is empty if the work
    /// had no sure owner.
    student: Student,
    /// The label and the fingerprint of the work that the teacher saw.
    label: String,
    fingerprint: String,
    /// It is a share of full marks, so that it holds for any number of points.
    share: Option<f64>,
    comment: String,
}

impl Default for Review {
    fn default() -> Self {
        Self { version: VERSION, owners: Vec::new(), decisions: Vec::new() }
    }
}

impl Review {
    /// Beside the download and never in it, where a student could have put one.
    pub fn path(download: &Path) -> PathBuf {
        let whole = download.canonicalize().unwrap_or_else(|_| download.into());
        whole.with_added_extension("review.json")
    }

    /// It is empty if nothing has been decided yet.
    pub fn open(download: &Path) -> Result<Self, Message> {
        let path = Self::path(download);
        if !path.exists() {
            return Ok(Self::default());
        }
        let review = file::load(&path).and_then(|bytes| Self::read(&bytes));
        review.map_err(|cause| file::cannot_read(&path, cause))
    }

    fn read(bytes: &[u8]) -> Result<Self, Message> {
        #[derive(Deserialize)]
        struct ReviewVersion {
            version: u32,
        }

        let damaged = |error: serde_json::Error| message!("review-damaged", line = error.line());
        let text = decode(bytes, None).text;
        let review: Self =
            match serde_json::from_str::<ReviewVersion>(&text).map_err(damaged)?.version {
                ..=1 => serde_json::from_str::<FirstVersion>(&text).map_err(damaged)?.migrated(),
                VERSION => serde_json::from_str(&text).map_err(damaged)?,
                _ => return Err(message!("review-too-new")),
            };
        for saved in &review.decisions {
            if saved.share.is_some_and(|share| !(0.0..=1.0).contains(&share)) {
                return Err(message!("review-bad-share", student = saved.label));
            }
        }
        Ok(review)
    }

    /// Changes what is saved now, which keeps what another window has decided meanwhile.
    pub fn update(download: &Path, change: impl FnOnce(&mut Self)) -> Result<Self, Message> {
        let (mut review, path) = (Self::open(download)?, Self::path(download));
        change(&mut review);
        let bytes = serde_json::to_vec_pretty(&review).map_err(std::io::Error::from)?;
        file::save(&path, &bytes).map_err(|cause| file::cannot_write(&path, cause))?;
        Ok(review)
    }

    /// Decides on the work of `class[index]` as it is now. An empty decision removes the old one.
    pub fn decide(&mut self, class: &[&HandIn], index: usize, share: Option<f64>, comment: String) {
        if let Some(old) = self.attach(class)[index] {
            self.decisions.remove(old);
        }
        if share.is_some() || !comment.is_empty() {
            let hand_in = class[index];
            self.decisions.push(SavedDecision {
                key: Some(hand_in.key.clone()),
                student: hand_in.sure_student().cloned().unwrap_or_default(),
                label: hand_in.label.clone(),
                fingerprint: hand_in.fingerprint.clone(),
                share,
                comment,
            });
        }
    }

    /// Says whose work a hand-in is. `None` leaves that to be found again.
    pub fn set_owner(&mut self, hand_in: &HandIn, student: Option<Student>) {
        let HandIn { sender, label, .. } = hand_in;
        self.owners.retain(|owner| !owner.is_for(sender, label));
        if let Some(student) = student {
            self.owners.push(Owner { sender: Some(sender.clone()), label: label.clone(), student });
        }
    }

    pub fn has_owner(&self, hand_in: &HandIn) -> bool {
        self.owners.iter().any(|owner| owner.is_for(&hand_in.sender, &hand_in.label))
    }

    /// Returns each hand-in's decision, and a warning if some are for no one in the class.
    /// Those stay in the file.
    pub fn decisions(&self, class: &[&HandIn]) -> (Vec<Option<Decision>>, Option<Message>) {
        let attached = self.attach(class);
        let decision = |(hand_in, place): (&&HandIn, &Option<usize>)| {
            let SavedDecision { share, comment, fingerprint, .. } = &self.decisions[(*place)?];
            let is_outdated = *fingerprint != hand_in.fingerprint;
            Some(Decision { share: *share, comment: comment.clone(), is_outdated })
        };
        let unused: Vec<_> =
            (0..self.decisions.len()).filter(|&place| !attached.contains(&Some(place))).collect();
        let warning = unused.first().map(|&first| {
            message!("review-unused", rulings = unused.len(), first = self.decisions[first].label)
        });
        (class.iter().zip(&attached).map(decision).collect(), warning)
    }

    /// For each hand-in, the place of its decision. A surer way of finding one goes first.
    fn attach(&self, class: &[&HandIn]) -> Vec<Option<usize>> {
        let nobody = Student::default();
        let students = class.iter().map(|hand_in| hand_in.sure_student().unwrap_or(&nobody));
        let directory = Directory::new(students);
        let by_label = |saved: &SavedDecision| {
            let index = class.iter().position(|hand_in| hand_in.label == saved.label)?;
            (!saved.student.contradicts(&class[index].student)).then_some(index)
        };
        let same_work = |saved: &SavedDecision| {
            by_label(saved).filter(|&index| class[index].fingerprint == saved.fingerprint)
        };
        let same_key = |saved: &SavedDecision| {
            class.iter().position(|hand_in| Some(&hand_in.key) == saved.key.as_ref())
        };
        let same_student = |saved: &SavedDecision| match directory.find(&saved.student) {
            Match::Sure(index, _) if !saved.student.contradicts(&class[index].student) => {
                Some(index)
            }
            _ => None,
        };
        // A label is all that version 1 knew of some work. A bare name could be a namesake's.
        let same_telling_label = |saved: &SavedDecision| {
            let is_bare_name = |index: usize| directory.students[index].name == saved.label;
            by_label(saved).filter(|&index| saved.key.is_none() && !is_bare_name(index))
        };
        type Way<'a> = &'a dyn Fn(&SavedDecision) -> Option<usize>;
        let ways: [Way; 4] = [&same_work, &same_key, &same_student, &same_telling_label];

        let mut attached = vec![None; class.len()];
        let mut waiting: Vec<_> = (0..self.decisions.len()).collect();
        for way in ways {
            waiting.retain(|&place| match way(&self.decisions[place]) {
                Some(index) => {
                    // If the student has a surer decision already, this one is left unused.
                    attached[index].get_or_insert(place);
                    false
                }
                None => true,
            });
        }
        attached
    }
}

/// Version 1 kept everything under the label of the work.
#[derive(Deserialize)]
struct FirstVersion {
    /// Each value is a student's number, or their name if they have none.
    #[serde(default)]
    matches: BTreeMap<String, String>,
    #[serde(default)]
    rulings: BTreeMap<String, FirstVersionRuling>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct FirstVersionRuling {
    share: Option<f64>,
    comment: String,
    /// Their number.
    student: String,
    fingerprint: String,
}

impl FirstVersion {
    fn migrated(self) -> Review {
        let owner =
            |(label, student)| Owner { sender: None, label, student: Student::named(student) };
        let decision = |(label, ruling): (String, FirstVersionRuling)| {
            let FirstVersionRuling { share, comment, student: id, fingerprint } = ruling;
            let student = Student { id, ..Student::named(&label) };
            let key = (!student.id.is_empty()).then(|| student.key());
            SavedDecision { key, student, label, fingerprint, share, comment }
        };
        Review {
            version: VERSION,
            owners: self.matches.into_iter().map(owner).collect(),
            decisions: self.rulings.into_iter().map(decision).collect(),
        }
    }
}

#[cfg(test)]
mod tests;
