use crate::language::facts;

facts! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
    pub enum Verdict {
        Accepted => "verdict-accepted",
        WrongAnswer => "verdict-wrong-answer",
        TimeLimit => "verdict-time-limit",
        MemoryLimit => "verdict-memory-limit",
        OutputLimit => "verdict-output-limit",
        RuntimeError => "verdict-runtime-error",
        CompileError => "verdict-compile-error",
        /// Only in a class: we could not judge it.
        NotGraded => "verdict-not-graded",
        /// Only in a class: a person must decide.
        NeedsReview => "verdict-needs-review",
        /// Only in a class: on the roster, with nothing handed in.
        Missing => "verdict-missing",
    }
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::RuntimeError => "runtime-error",
            Self::CompileError => "compile-error",
            Self::NotGraded => "not-graded",
            Self::NeedsReview => "needs-review",
            Self::Missing => "missing",
        }
    }
}
