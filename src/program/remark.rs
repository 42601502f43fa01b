use super::Verdict;
use crate::language::facts;

facts! {
    /// Something worth knowing about a submission, which never changes its verdict.
    #[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
    pub enum Remark {
        MissingReturn => "remark-missing-return",
        ReadsFile { file: String } => "remark-reads-file",
        WritesFile { file: String } => "remark-writes-file",
        MissesFile { file: String } => "remark-misses-file",
        NamesFile { file: String } => "remark-names-file",
        FragileReading { forms: Vec<UncleanInput> } => "remark-fragile-reading",
        Sanitizer { finding: String } => "remark-sanitizer",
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
