use crate::language::{Message, message};
use crate::program::{Findings, Verdict};

#[derive(Clone, Debug)]
pub struct Grade {
    pub student: String,
    pub file: String,
    pub findings: Findings,
    /// Mazes right and mazes set, for an answer sheet.
    pub score: Option<(usize, usize)>,
    /// Whether the fault is ours, such as a missing compiler.
    pub is_our_fault: bool,
}

pub fn tally(grades: &[Grade]) -> Message {
    let accepted =
        grades.iter().filter(|grade| grade.findings.verdict == Verdict::Accepted).count();
    message!("class-tally", accepted, total = grades.len())
}
