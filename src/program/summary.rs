use crate::language::{Message, facts};
use crate::marking::Difference;
use crate::runner::Crash;

facts! {
    /// What happened to a submission, in one clause. Mazes and lines are counted from 1.
    #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    pub enum Summary {
        Passed { mazes: usize } => "summary-passed",
        DoesNotCompile => "summary-no-compile",
        CompileError { error: String } => "summary-compile-error",
        NoMainClass => "summary-no-main-class",
        BuildTooCostly => "summary-build-too-costly",
        WrongCounts { maze: usize, detail: Difference } => "about-maze",
        /// A known mistake, and how it showed.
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
        TooSlow { mazes: usize, seconds: u64 } => "summary-too-slow",
        OutOfMemory { megabytes: u64 } => "summary-out-of-memory",
        TooMuchOutput => "summary-too-much-output",

        // Only in a class.
        SheetRight { correct: usize, total: usize } => "mark-score",
        SheetWrong { correct: usize, total: usize, maze: usize, mark: Message } => "summary-sheet-wrong",
        FixedOutput => "summary-fixed-output",
        NoOwnMazes => "summary-no-own-mazes",
        NothingHandedIn => "summary-nothing-handed-in",
        Stopped => "summary-stopped",
        NoFile => "summary-no-file",
        NeitherProgramNorSheet => "summary-neither-program-nor-sheet",
        NotAProgram => "summary-not-a-program",
        CouldNotJudge { error: Message } => "just-the-error",
    }
}
