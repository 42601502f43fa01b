use crate::program::Findings;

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
