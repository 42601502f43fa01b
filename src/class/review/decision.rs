//! What the teacher has decided about one student's work.

use serde::{Deserialize, Serialize};

use crate::solve::Counts;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Decision {
    /// This share of full marks takes the place of what was earned. It holds for any number of points.
    pub share: Option<f64>,
    pub comment: String,
    /// The counts that the teacher read on paper, for each maze. One that is `None` was left blank.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answers: Option<Vec<Counts>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choice: Option<WorkChoice>,
    /// The teacher has looked at the evidence, and what was marked is to count.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub accepts_marks: bool,
    /// It takes the place of what the download and the due date say.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_late: Option<bool>,
    /// It is no student's work.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_set_aside: bool,
    /// Whether the work is no longer what the teacher saw. Then nothing here counts.
    #[serde(skip)]
    pub is_outdated: bool,
}

/// Which of a student's work counts.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct WorkChoice {
    /// The fingerprint of one of its versions.
    pub version: String,
    /// The path of one file in that version. Without it, the likeliest counts.
    pub file: Option<String>,
}

/// One change to a decision. It leaves the rest alone, which another window may have changed.
#[derive(Clone, Debug, PartialEq)]
pub enum Ruling {
    Score(Option<f64>),
    Comment(String),
    Answers(Option<Vec<Counts>>),
    Choice(Option<WorkChoice>),
    AcceptMarks,
    Late(bool),
    SetAside,
    /// The decision holds for the work as it is now.
    Renew,
    Replace(Decision),
}

impl Decision {
    /// Returns whether the decision is now about the work that the teacher sees.
    pub(super) fn obey(&mut self, ruling: Ruling) -> bool {
        let is_remark = matches!(ruling, Ruling::Comment(_) | Ruling::Late(_));
        if self.is_outdated && !is_remark && ruling != Ruling::Renew {
            let Self { comment, is_late, .. } = std::mem::take(self);
            *self = Self { comment, is_late, ..Self::default() };
        }
        match ruling {
            Ruling::Score(share) => self.share = share,
            Ruling::Comment(comment) => self.comment = comment,
            // The newer judgement stands, or the teacher would see no change.
            Ruling::Answers(answers) => (self.answers, self.share) = (answers, None),
            Ruling::Choice(choice) => {
                (self.choice, self.answers, self.share) = (choice, None, None);
                self.accepts_marks = false;
            }
            Ruling::AcceptMarks => self.accepts_marks = true,
            Ruling::Late(is_late) => self.is_late = Some(is_late),
            Ruling::SetAside => self.is_set_aside = true,
            Ruling::Renew => {}
            Ruling::Replace(decision) => *self = decision,
        }
        !(std::mem::take(&mut self.is_outdated) && is_remark)
    }
}
