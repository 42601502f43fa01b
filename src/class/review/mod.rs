//! What the teacher has decided about a class. Every version that was ever written must stay readable.

mod decision;
mod rubric;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::path::Path;
use std::sync::LazyLock;

pub use decision::{Decision, Ruling, WorkChoice};
pub use rubric::Rubric;
use serde::{Deserialize, Serialize};

use super::collect::{HandIn, Owner, Work};
use super::student::{Directory, Match, Student, StudentKey};
use crate::disk::file;
use crate::language::{Message, message};
use crate::text::decode;

const VERSION: u32 = 3;
/// It stands for the empty fingerprint in a file from before version 3.
const OLD_AND_EMPTY: &str = "unread";
/// No work has this fingerprint.
const OTHER_WORK: &str = "other";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Review {
    version: u32,
    pub rubric: Rubric,
    pub owners: Vec<Owner>,
    decisions: Vec<SavedDecision>,
    /// The ids of the downloads and files that were added by mistake.
    pub left_out: BTreeSet<String>,
    /// Each stands for another review file whose decisions were taken over.
    adopted: BTreeSet<String>,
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
    /// A decision that was written by hand may have none, and then holds for any work.
    fingerprint: Option<String>,
    #[serde(flatten)]
    decision: Decision,
}

impl SavedDecision {
    fn is_about(&self, hand_in: &HandIn) -> bool {
        match self.fingerprint.as_deref() {
            None => true,
            // Before version 3, work that could not be opened had no fingerprint.
            Some(OLD_AND_EMPTY) => !matches!(hand_in.work, Work::Files(_)),
            Some(fingerprint) => fingerprint == hand_in.fingerprint,
        }
    }

    fn seen_beside(&self, hand_in: &HandIn) -> Decision {
        Decision { is_outdated: !self.is_about(hand_in), ..self.decision.clone() }
    }
}

impl Default for Review {
    fn default() -> Self {
        let (rubric, owners, decisions, left_out, adopted) = Default::default();
        Self { version: VERSION, rubric, owners, decisions, left_out, adopted }
    }
}

impl Review {
    /// It is empty if nothing has been decided yet.
    pub fn open(path: &Path) -> Result<Self, Message> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let review = file::load(path).and_then(|bytes| Self::read(&bytes));
        review.map_err(|cause| file::cannot_read(path, cause))
    }

    fn read(bytes: &[u8]) -> Result<Self, Message> {
        #[derive(Deserialize)]
        struct ReviewVersion {
            version: u32,
        }

        let damaged = |error: serde_json::Error| message!("review-damaged", line = error.line());
        let text = decode(bytes, None).text;
        let version = serde_json::from_str::<ReviewVersion>(&text).map_err(damaged)?.version;
        let mut review: Self = match version {
            ..=1 => serde_json::from_str::<FirstVersion>(&text).map_err(damaged)?.migrated(),
            2..=VERSION => serde_json::from_str(&text).map_err(damaged)?,
            _ => return Err(message!("review-too-new")),
        };
        for saved in &mut review.decisions {
            if saved.decision.share.is_some_and(|share| !(0.0..=1.0).contains(&share)) {
                return Err(message!("review-bad-share", student = saved.label));
            }
            if version < 3 && saved.fingerprint.as_deref() == Some("") {
                saved.fingerprint = Some(OLD_AND_EMPTY.into());
            }
        }
        review.rubric.check()?;
        Ok(Self { version: VERSION, ..review })
    }

    /// Changes what is saved now, which keeps what another window has decided meanwhile.
    pub fn update(path: &Path, change: impl FnOnce(&mut Self)) -> Result<Self, Message> {
        let _lock = file::lock(path.parent().unwrap_or(path));
        let before = Self::open(path)?;
        let mut review = before.clone();
        change(&mut review);
        review.rubric.check()?;
        if review != before {
            let bytes = serde_json::to_vec_pretty(&review).map_err(std::io::Error::from)?;
            file::save_named(path, &bytes)?;
        }
        Ok(review)
    }

    /// Decides on the work of `class[index]`. A decision that is left empty is removed.
    pub fn decide(&mut self, class: &[&HandIn], index: usize, ruling: Ruling) {
        let hand_in = class[index];
        let old = self.attach(class)[index].map(|place| self.decisions.remove(place));
        let mut decision = old.as_ref().map(|old| old.seen_beside(hand_in)).unwrap_or_default();
        let fingerprint = match decision.obey(ruling) {
            true => Some(hand_in.fingerprint.clone()),
            false => old.and_then(|old| old.fingerprint),
        };
        if decision != Decision::default() {
            self.decisions.push(SavedDecision {
                key: Some(hand_in.key.clone()),
                student: hand_in.sure_student().cloned().unwrap_or_default(),
                label: hand_in.label.clone(),
                fingerprint,
                decision,
            });
        }
    }

    /// Says whose work a hand-in is. `None` leaves that to be found again.
    pub fn set_owner(&mut self, hand_in: &HandIn, student: Option<Student>) {
        let HandIn { sender, label, .. } = hand_in;
        self.owners.retain(|owner| !owner.is_for(sender, label));
        self.owners.extend(student.map(|student| Owner {
            sender: Some(sender.clone()),
            label: label.clone(),
            student,
            fingerprint: Some(hand_in.sent_fingerprint().into()),
        }));
    }

    pub fn owner(&self, hand_in: &HandIn) -> Option<&Owner> {
        let is_for_it = |owner: &&Owner| owner.is_for(&hand_in.sender, &hand_in.label);
        self.owners.iter().find(is_for_it).filter(|_| !hand_in.is_missing())
    }

    /// Whether the teacher said whose it is, and other work has come under its name since.
    pub fn is_owner_outdated(&self, hand_in: &HandIn) -> bool {
        let seen = self.owner(hand_in).and_then(|owner| owner.fingerprint.as_deref());
        seen.is_some_and(|seen| seen != hand_in.sent_fingerprint())
    }

    /// Returns each hand-in's decision, and a warning if some are for no one in the class.
    /// Those stay in the file.
    pub fn decisions(&self, class: &[&HandIn]) -> (Vec<Option<Decision>>, Option<Message>) {
        let attached = self.attach(class);
        let decision = |(hand_in, place): (&&HandIn, &Option<usize>)| {
            Some(self.decisions[(*place)?].seen_beside(hand_in))
        };
        let used: HashSet<_> = attached.iter().flatten().collect();
        let unused: Vec<_> = (0..self.decisions.len()).filter(|it| !used.contains(it)).collect();
        let warning = unused.first().map(|&first| {
            message!("review-unused", rulings = unused.len(), first = self.decisions[first].label)
        });
        (class.iter().zip(&attached).map(decision).collect(), warning)
    }

    /// The choices of work, in a form that changes whenever they might mean something else.
    pub fn choices(&self) -> BTreeSet<String> {
        let text = |saved: &SavedDecision| {
            let WorkChoice { version, file } = saved.decision.choice.as_ref()?;
            Some(format!("{:?} {:?} {version} {file:?}", saved.key, saved.fingerprint))
        };
        self.decisions.iter().filter_map(text).collect()
    }

    /// A download may have the name of last week's. A decision about work then shows that by its
    /// fingerprint, but one about no work does not. So those hold only if the others do, or if the
    /// file was saved after the download came.
    pub fn doubt_unless_about(&mut self, class: &[&HandIn], is_saved_later: bool) {
        let attached = class.iter().zip(self.attach(class));
        let mut about_work = attached.filter(|(hand_in, _)| matches!(hand_in.work, Work::Files(_)));
        let holds = |(hand_in, place): (&&HandIn, Option<usize>)| {
            place.is_some_and(|place| self.decisions[place].is_about(hand_in))
        };
        if !is_saved_later && !about_work.any(holds) {
            for saved in &mut self.decisions {
                if matches!(saved.fingerprint.as_deref(), Some("" | OLD_AND_EMPTY)) {
                    saved.fingerprint = Some(OTHER_WORK.into());
                }
            }
        }
    }

    /// Takes over what `other` decides and this does not, unless a file of this `digest` has been
    /// taken over before.
    pub fn adopt(&mut self, other: Self, digest: String, class: &[&HandIn]) {
        if !self.adopted.insert(digest) {
            return;
        }
        let both = self.attach(class).into_iter().zip(other.attach(class));
        let decided: HashSet<_> = both.filter_map(|(own, theirs)| own.and(theirs)).collect();
        let others = other.decisions.into_iter().enumerate();
        self.decisions.extend(others.filter(|(at, _)| !decided.contains(at)).map(|(_, it)| it));
        self.owners.extend(other.owners);
    }

    /// For each hand-in, the place of its decision. A surer way of finding one goes first.
    fn attach(&self, class: &[&HandIn]) -> Vec<Option<usize>> {
        let nobody = Student::default();
        let students = class.iter().map(|hand_in| hand_in.sure_student().unwrap_or(&nobody));
        // Most decisions are found without it.
        let directory = LazyLock::new(|| Directory::new(students));
        let labels: HashMap<_, _> = class.iter().map(|it| &it.label).zip(0_usize..).collect();
        let keys: HashMap<_, _> = class.iter().map(|it| &it.key).zip(0_usize..).collect();
        let by_label = |saved: &SavedDecision| {
            let index = *labels.get(&saved.label)?;
            let student = &class[index].student;
            (saved.student == *student || !saved.student.contradicts(student)).then_some(index)
        };
        let same_work = |saved: &SavedDecision| {
            by_label(saved).filter(|&at| saved.fingerprint.is_some() && saved.is_about(class[at]))
        };
        let same_key = |saved: &SavedDecision| keys.get(saved.key.as_ref()?).copied();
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
    fingerprint: Option<String>,
}

impl FirstVersion {
    fn migrated(self) -> Review {
        let owner = |(label, student)| Owner {
            sender: None,
            label,
            student: Student::named(student),
            fingerprint: None,
        };
        let decision = |(label, ruling): (String, FirstVersionRuling)| {
            let FirstVersionRuling { share, comment, student: id, fingerprint } = ruling;
            let student = Student { id, ..Student::named(&label) };
            let key = (!student.id.is_empty()).then(|| student.key());
            let decision = Decision { share, comment, ..Decision::default() };
            SavedDecision { key, student, label, fingerprint, decision }
        };
        Review {
            owners: self.matches.into_iter().map(owner).collect(),
            decisions: self.rulings.into_iter().map(decision).collect(),
            ..Review::default()
        }
    }
}

#[cfg(test)]
mod tests;
