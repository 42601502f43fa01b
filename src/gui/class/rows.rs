//! Which students the table lists, and in what order.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::class::grading::Grade;
use crate::language::{Language, Message, facts, say};
use crate::testing::{Verdict, for_teacher, unnumbered};

facts! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum GradeColumn {
        #[default]
        Number => "table-number",
        Student => "heading-student",
        Score => "table-score",
        Verdict => "heading-verdict",
        Flags => "table-flags",
        Mistake => "heading-mistake",
        Detail => "heading-detail",
    }
}

impl GradeColumn {
    pub const ALL: [Self; 7] = {
        use GradeColumn::*;
        [Number, Student, Score, Verdict, Flags, Mistake, Detail]
    };

    pub fn text(self, grade: &Grade, points: f64, language: Language) -> String {
        let findings = &grade.findings;
        match self {
            Self::Number => grade.hand_in.student.id.clone(),
            Self::Student => name(grade).into(),
            Self::Score => grade.score(points).map(|it| it.to_string()).unwrap_or_default(),
            Self::Verdict => say!(language, findings.verdict),
            Self::Flags => say!(language, Message::series(flags(grade))),
            Self::Mistake => say!(language, Message::series(findings.mistakes())),
            Self::Detail if grade.is_set_aside() => say!(language, "ruling-set-aside"),
            Self::Detail if grade.correct.is_some() => {
                say!(language, for_teacher((&findings.headline).into()))
            }
            Self::Detail => say!(language, for_teacher(unnumbered((&findings.headline).into()))),
        }
    }
}

/// The download's own label stands until it is known whose work it is.
pub fn name(grade: &Grade) -> &str {
    let hand_in = &grade.hand_in;
    let is_known = !hand_in.student.name.is_empty() && hand_in.doubt.is_none();
    if is_known { &hand_in.student.name } else { &hand_in.label }
}

facts! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub enum Filter {
        #[default]
        Everyone => "filter-everyone",
        ToCheck => "filter-to-check",
        Failed => "filter-failed",
        Accepted => "verdict-accepted",
        Missing => "verdict-missing",
        Late => "filter-late",
        Alike => "filter-alike",
        Overridden => "filter-overridden",
    }
}

impl Filter {
    pub const ALL: [Self; 8] = {
        use Filter::*;
        [Everyone, ToCheck, Failed, Accepted, Missing, Late, Alike, Overridden]
    };

    pub fn admits(self, grade: &Grade) -> bool {
        let verdict = grade.findings.verdict;
        let is_undecided = matches!(verdict, Verdict::NeedsReview | Verdict::NotGraded);
        match self {
            Self::Everyone => true,
            Self::ToCheck => grade.is_waiting(),
            Self::Failed => {
                !is_undecided && !matches!(verdict, Verdict::Accepted | Verdict::Missing)
            }
            Self::Accepted => verdict == Verdict::Accepted,
            Self::Missing => verdict == Verdict::Missing,
            Self::Late => grade.hand_in.is_late,
            Self::Alike => !grade.similar_to.is_empty(),
            Self::Overridden => grade
                .holding_decision()
                .is_some_and(|it| it.share.is_some() || !it.comment.is_empty()),
        }
    }

    pub fn count(self, grades: &[Grade]) -> usize {
        grades.iter().filter(|grade| self.admits(grade)).count()
    }
}

/// What the verdict does not tell.
pub fn flags(grade: &Grade) -> impl Iterator<Item = Filter> {
    let all = [Filter::ToCheck, Filter::Late, Filter::Alike, Filter::Overridden];
    all.into_iter().filter(|flag| flag.admits(grade))
}

#[derive(Debug, PartialEq)]
pub enum ListedRow {
    Heading {
        title: String,
        students: usize,
    },
    /// The index of their grade.
    Student(usize),
}

#[derive(Clone, Default, PartialEq)]
pub struct Query {
    pub search: String,
    pub filter: Filter,
    pub is_grouped: bool,
    pub sorted_by: GradeColumn,
    pub is_reversed: bool,
}

impl Query {
    pub fn rows(&self, grades: &[Grade], points: f64, language: Language) -> Vec<ListedRow> {
        let text = |column: GradeColumn, grade| column.text(grade, points, language);
        let sought = self.search.trim().to_lowercase();
        let is_listed = |&index: &usize| {
            let grade = &grades[index];
            let cells = GradeColumn::ALL.into_iter().map(|column| text(column, grade));
            let mut texts = cells.chain([grade.hand_in.label.clone()]);
            self.filter.admits(grade) && texts.any(|text| text.to_lowercase().contains(&sought))
        };
        let mut order: Vec<_> = (0..grades.len()).filter(is_listed).collect();
        order.sort_by_cached_key(|&index| {
            let (grade, cell) = (&grades[index], text(self.sorted_by, &grades[index]));
            (self.rank(grade, &cell), cell.to_lowercase(), name(grade).to_lowercase())
        });
        if self.is_reversed {
            order.reverse();
        }
        if self.is_grouped {
            grouped(&order, grades, language)
        } else {
            order.into_iter().map(ListedRow::Student).collect()
        }
    }

    /// What is compared before the cell's text.
    fn rank(&self, grade: &Grade, cell: &str) -> Option<usize> {
        match self.sorted_by {
            // So that 9 comes before 10.
            GradeColumn::Number => Some(cell.len()),
            GradeColumn::Score => grade.score(1e6).map(|millionths| millionths as usize),
            GradeColumn::Verdict => Some(grade.findings.verdict as usize),
            _ => Some(usize::from(cell.is_empty())),
        }
    }
}

/// The commonest mistake first. Those with no known mistake follow, by their verdicts.
fn grouped(order: &[usize], grades: &[Grade], language: Language) -> Vec<ListedRow> {
    let mut groups = BTreeMap::<String, Vec<usize>>::new();
    for &index in order {
        let findings = &grades[index].findings;
        let title = match findings.mistakes() {
            mistakes if mistakes.is_empty() => say!(language, findings.verdict),
            mistakes => say!(language, Message::series(mistakes)),
        };
        groups.entry(title).or_default().push(index);
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(_, members)| {
        let findings = &grades[members[0]].findings;
        let is_accepted = findings.verdict == Verdict::Accepted;
        (is_accepted, findings.mistakes().is_empty(), Reverse(members.len()))
    });
    let mut rows = Vec::new();
    for (title, members) in groups {
        rows.push(ListedRow::Heading { title, students: members.len() });
        rows.extend(members.into_iter().map(ListedRow::Student));
    }
    rows
}
