//! What the teacher has decided about a class, kept in a file beside its download.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::{Grade, HandIn, Ruling, Student};
use crate::disk::file;
use crate::language::{Message, message};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    version: u32,
    /// For a hand-in's label, the [`match_key`] of the student whose work it is.
    #[serde(default)]
    pub matches: BTreeMap<String, String>,
    /// By the hand-in's label.
    #[serde(default)]
    rulings: BTreeMap<String, SavedRuling>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct SavedRuling {
    /// Of full marks, so that it holds for any number of points.
    share: Option<f64>,
    comment: String,
    /// Their number. It finds them when their label changes, as when missing work arrives.
    student: String,
    /// Of the work that the teacher saw.
    fingerprint: String,
}

/// What stands for a student in [`Review::matches`].
pub fn match_key(student: &Student) -> &str {
    if student.id.is_empty() { &student.name } else { &student.id }
}

impl Default for Review {
    fn default() -> Self {
        Self { version: VERSION, matches: BTreeMap::new(), rulings: BTreeMap::new() }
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
        struct Versioned {
            version: u32,
        }

        let damaged = |error: serde_json::Error| message!("review-damaged", line = error.line());
        let text = crate::text::decode(bytes, None).text;
        if serde_json::from_str::<Versioned>(&text).map_err(damaged)?.version > VERSION {
            return Err(message!("review-too-new"));
        }
        let review: Self = serde_json::from_str(&text).map_err(damaged)?;
        for (student, saved) in &review.rulings {
            if saved.share.is_some_and(|share| !(0.0..=1.0).contains(&share)) {
                return Err(message!("review-bad-share", student));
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

    /// Rules on the work of `grades[index]` as it is now. An empty ruling removes the old one.
    pub fn rule(&mut self, grades: &[Grade], index: usize, ruling: Ruling) {
        let Grade { hand_in, fingerprint, .. } = &grades[index];
        if let Some(old_label) = self.label_of(hand_in, &labels(grades)).cloned() {
            self.rulings.remove(&old_label);
        }
        if ruling != Ruling::default() {
            let saved = SavedRuling {
                share: ruling.share,
                comment: ruling.comment,
                student: hand_in.student.id.clone(),
                fingerprint: fingerprint.clone(),
            };
            self.rulings.insert(hand_in.label.clone(), saved);
        }
    }

    /// Gives each grade its ruling, with a caution if the work has changed since.
    /// Returns a warning if some rulings are for no one in the class. They stay in the file.
    pub fn apply(&self, grades: &mut [Grade]) -> Option<Message> {
        let (present, changed) = (labels(grades), message!("review-work-changed"));
        let mut unused: Vec<_> = self.rulings.keys().collect();
        for grade in grades {
            grade.ruling = None;
            grade.cautions.retain(|caution| *caution != changed);
            let Some(label) = self.label_of(&grade.hand_in, &present) else { continue };
            unused.retain(|other| *other != label);
            let saved = &self.rulings[label];
            grade.ruling = Some(Ruling { share: saved.share, comment: saved.comment.clone() });
            if saved.fingerprint != grade.fingerprint {
                grade.cautions.push(changed.clone());
            }
        }
        let first = *unused.first()?;
        Some(message!("review-unused", rulings = unused.len(), first))
    }

    /// Whether [`Self::apply`] found that the work is not what the teacher ruled on.
    pub fn is_outdated(grade: &Grade) -> bool {
        grade.cautions.contains(&message!("review-work-changed"))
    }

    /// The label that their ruling is kept under.
    fn label_of(&self, hand_in: &HandIn, present: &HashSet<String>) -> Option<&String> {
        if let Some((label, _)) = self.rulings.get_key_value(&hand_in.label) {
            return Some(label);
        }
        let id = &hand_in.student.id;
        if id.is_empty() || hand_in.doubt.is_some() {
            return None;
        }
        let mut rulings = self.rulings.iter();
        let moved = rulings.find(|(label, it)| it.student == *id && !present.contains(*label));
        moved.map(|(label, _)| label)
    }
}

fn labels(grades: &[Grade]) -> HashSet<String> {
    grades.iter().map(|grade| grade.hand_in.label.clone()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::class::Work;
    use crate::testing::{Headline, TestReport, Verdict};

    fn grade(label: &str, id: &str, fingerprint: &str) -> Grade {
        let hand_in = HandIn {
            label: label.into(),
            student: Student { id: id.into(), ..Student::default() },
            roster_index: None,
            is_late: false,
            work: Work::Missing,
            doubt: None,
            notes: Vec::new(),
        };
        let findings = TestReport::new(Verdict::Missing, Headline::NothingHandedIn);
        Grade { fingerprint: fingerprint.into(), ..Grade::new(&hand_in, findings) }
    }

    fn half() -> Ruling {
        Ruling { share: Some(0.5), comment: "Seen in class".into() }
    }

    #[test]
    fn the_first_version_still_opens() {
        let review = Review::read(include_bytes!("../../tests/inputs/review/1.json")).unwrap();
        let mut grades = [grade("Student A", "0240001", "abc"), grade("学生乙", "", "def")];
        assert_eq!(review.apply(&mut grades), None);
        assert_eq!(grades[0].ruling, Some(half()));
        assert_eq!((grades[0].score(10.0), grades[1].score(10.0)), (Some(5.0), None));
        assert!(!grades.iter().any(Review::is_outdated));
        assert_eq!(review.matches["hw3-final"], "0240003");
    }

    #[test]
    fn a_ruling_follows_its_student_and_is_marked_until_it_is_made_again() {
        let mut review = Review::default();
        review.rule(&[grade("Student A", "01", "")], 0, half());
        let mut grades = [grade("b", "02", "x"), grade("studenta", "01", "arrived")];
        for _ in 0..2 {
            assert_eq!(review.apply(&mut grades), None);
        }
        assert_eq!((&grades[0].ruling, &grades[1].ruling), (&None, &Some(half())));
        assert!(Review::is_outdated(&grades[1]) && grades[1].cautions.len() == 1);

        review.rule(&grades, 1, half());
        assert_eq!(review.apply(&mut grades), None);
        assert!(grades[1].cautions.is_empty());
        assert!(review.apply(&mut grades[..1]).unwrap().to_string().contains("studenta"));

        review.rule(&grades, 1, Ruling::default());
        assert_eq!(review, Review::default());
    }

    #[test]
    fn updates_add_up_and_never_replace_a_file_that_cannot_be_read() {
        let folder = tempfile::tempdir().unwrap();
        let download = folder.path().join("week3.zip");
        let grades = [grade("a", "", "1"), grade("b", "", "2")];
        let rule = |index| Review::update(&download, |it| it.rule(&grades, index, half()));
        rule(0).unwrap();
        rule(1).unwrap();
        assert_eq!(Review::open(&download).unwrap().rulings.len(), 2);

        let path = folder.path().join("week3.zip.review.json");
        for (text, cause) in [
            ("{\n\"version\": 1,", "line 2"),
            (r#"{"version": 2, "rulings": []}"#, "newer"),
            (r#"{"version": 1, "rulings": {"a": {"share": 85}}}"#, "between 0 and 1"),
        ] {
            std::fs::write(&path, text).unwrap();
            let error = rule(0).unwrap_err().to_string();
            assert!(error.contains(cause) && error.contains("week3.zip.review.json"), "{error}");
            assert_eq!(std::fs::read_to_string(&path).unwrap(), text);
        }
    }
}
