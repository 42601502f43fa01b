//! Testing a program: its verdict, a small input that it fails on, and its partial marks.

mod files;
mod judge;
mod marks;
mod options;
mod report;
mod search;
mod shrink;
mod tester;
#[cfg(test)]
mod tests;

pub use files::FileUser;
pub use judge::{
    InputForm, Judge, JudgedRun, first_difference, how_it_ended, numbers_in, printed_lines,
    run_limits,
};
pub use marks::Marks;
pub use options::{MOST_MAZES_CHOICES, Options, Tests, USUAL_HINT_TIME, USUAL_MOST_MAZES};
pub use report::{
    EvidenceKind, Failure, Flaw, Headline, NamedMistake, PageDirection, ProgramWalk, Quote, Stray,
    Suspect, TestNote, TestReport, UncleanInput, Verdict, WalkEnd, WalkStep, Walks, cropped_line,
    unnumbered,
};
#[cfg(feature = "gui")]
pub use report::{WalkInks, draw_right_route, draw_ring, for_teacher};
pub use search::{OnProgress, Setback, search};
pub use shrink::shrink;
pub use tester::{Judged, MOST_TRIED, Rehearsal, judge_programs, rehearse};
