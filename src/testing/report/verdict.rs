//! A verdict, the headline that says what happened, and the notes that go with them.

use crate::language::{Fact, Message, facts};
use crate::sandbox::Crash;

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
        /// In a class, the submission could not be judged.
        NotGraded => "verdict-not-graded",
        /// In a class, a person must decide.
        NeedsReview => "verdict-needs-review",
        /// In a class, a student on the roster handed in nothing.
        Missing => "verdict-missing",
    }
}

impl Verdict {
    pub fn id(self) -> &'static str {
        self.message().id_after("verdict-")
    }
}

facts! {
    /// A headline says in one clause what happened to a submission. Mazes and lines are counted from 1.
    #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    pub enum Headline {
        Passed { mazes: usize } => "summary-passed",
        DoesNotCompile => "summary-no-compile",
        CompileError { error: String } => "summary-compile-error",
        NoMainFunction => "summary-no-main-function",
        NoMainClass => "summary-no-main-class",
        BuildTooCostly => "summary-build-too-costly",
        WrongCounts { maze: usize, detail: Message } => "about-maze",
        /// It names a known mistake, and how that showed.
        Explained { cause: Message, symptom: Message } => "summary-explained",
        NothingPrinted => "summary-nothing-printed",
        WrongNumbers { maze: usize, given: String, expected: String } => "summary-wrong-numbers",
        TooFewNumbers { line: usize, numbers: usize } => "summary-too-few-numbers",
        NotThreeNumbers { line: usize } => "summary-not-three-numbers",
        WrongLineCount { lines: usize, mazes: usize } => "summary-line-count",
        ExitCode { code: i32 } => "summary-exit-code",
        ExitWithError { code: i32, error: String } => "summary-exit-error",
        RightButExitCode { code: i32 } => "summary-right-but-exit-code",
        Crashed { crash: Crash } => "summary-crashed",
        OutOfTime { seconds: String } => "summary-out-of-time",
        GoesRound => "summary-goes-round",
        TooSlow { mazes: usize, seconds: u64 } => "summary-too-slow",
        OutOfMemory { megabytes: u64 } => "summary-out-of-memory",
        TooMuchOutput => "summary-too-much-output",

        // The rest occur only in a class.
        SheetRight { correct: usize, total: usize } => "mark-score",
        SheetWrong { correct: usize, total: usize, maze: usize, mark: Message } => "summary-sheet-wrong",
        OnlyKnownMazes => "summary-only-known-mazes",
        FailsOnHiddenMazes => "summary-fails-on-hidden-mazes",
        NoOwnMazes => "summary-no-own-mazes",
        NothingHandedIn => "summary-nothing-handed-in",
        Stopped => "summary-stopped",
        NoFile => "summary-no-file",
        NeitherProgramNorSheet => "summary-neither-program-nor-sheet",
        NotAProgram => "summary-not-a-program",
        CouldNotJudge { error: Message } => "just-the-error",
    }
}

facts! {
    /// A note is something worth knowing about a submission. It never changes the verdict.
    #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    pub enum TestNote {
        MissingReturn => "remark-missing-return",
        ReadsFile { file: String } => "remark-reads-file",
        WritesFile { file: String } => "remark-writes-file",
        MissesFile { file: String } => "remark-misses-file",
        NamesFile { file: String } => "remark-names-file",
        FragileReading { forms: Vec<UncleanInput> } => "remark-fragile-reading",
        Sanitizer { finding: String } => "remark-sanitizer",
        NoSanitizers => "remark-no-sanitizers",
        Backtracks => "remark-backtracks",
        NotRepeatable => "remark-not-repeatable",
        PassesAlone { maze: usize } => "remark-passes-alone",
        LeftOver { maze: usize } => "remark-left-over",
        ChosenFile { files: usize, file: String } => "remark-chosen-file",
        ChosenProgram { programs: usize, file: String } => "remark-chosen-program",
        AlsoTried { file: String, verdict: Verdict } => "remark-also-tried",
        Slow { mazes: usize, seconds: String } => "remark-slow",
        OnlyOnWindows { headers: Vec<String> } => "remark-only-on-windows",
        SurplusAnswers { answers: usize } => "remark-surplus-answers",
    }
}

facts! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    pub enum UncleanInput {
        WindowsLineEnds => "remark-crlf",
        TrailingBlanks => "quirk-trailing-blanks",
    }
}
