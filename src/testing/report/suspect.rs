//! A line of the student's source that may be at fault, with the reason for thinking so.

use crate::language::{Fact, Message, excerpt, facts};
use crate::syntax::{Mention, SourceFile};

/// A line with more characters than this is cropped around the place that matters.
const MOST_QUOTED: usize = 100;

facts! {
    /// The surest kind comes first.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
    pub enum EvidenceKind {
        Output => "evidence-output",
        Edit => "evidence-edit",
        Sanitizer => "evidence-sanitizer",
        Trace => "evidence-trace",
        Warning => "evidence-warning",
        Walk => "evidence-walk",
    }
}

impl EvidenceKind {
    pub fn id(self) -> &'static str {
        self.message().id_after("evidence-")
    }
}

/// A line of the student's own source.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Quote {
    /// This is the file's [`SourceFile::name`].
    pub file: String,
    /// Lines are counted from 1.
    pub line: usize,
    /// The evidence points at this byte of the file. If it names no column, this is where the line starts.
    pub offset: usize,
    /// The line's text is cropped, and fit for a terminal.
    pub text: String,
}

impl Quote {
    pub fn at(file: &SourceFile, offset: usize) -> Self {
        let line = file.text[..offset].matches('\n').count() + 1;
        Self { file: file.name.clone(), line, offset, text: cropped_line(&file.text, offset) }
    }

    pub fn mentioned(mention: Mention, sources: &[SourceFile]) -> Option<Self> {
        Some(Self::at(&sources[mention.file], mention.offset(sources)?))
    }

    pub fn has_line_of(&self, other: &Self) -> bool {
        self.file == other.file && self.line == other.line
    }
}

/// Returns the line of `text` that holds the byte `offset`.
pub fn cropped_line(text: &str, offset: usize) -> String {
    let before = text[..offset].rsplit('\n').next().unwrap_or("").trim_start();
    let after = text[offset..].split('\n').next().unwrap_or("").trim_end();
    let room_before = MOST_QUOTED - after.chars().count().min(MOST_QUOTED / 2);
    let skipped = before.chars().count().saturating_sub(room_before);
    let kept: String = before.chars().skip(skipped).chain(after.chars()).collect();
    let start = if skipped > 0 { "…" } else { "" };
    format!("{start}{}", excerpt(&kept, MOST_QUOTED))
}

/// A line that may be at fault.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Suspect {
    pub quote: Quote,
    pub evidence: EvidenceKind,
    /// This clause says what was seen. It never gives the edit away.
    pub message: Message,
    /// This is the other evidence for the same line.
    #[serde(default)]
    pub further: Vec<(EvidenceKind, Message)>,
    /// The array that was overrun is declared here.
    pub declaration: Option<Quote>,
    /// This is the line after the edit that mends it, or empty if the line goes. It is shown only
    /// on request.
    pub edit: Option<String>,
}

impl Suspect {
    pub fn new(quote: Quote, evidence: EvidenceKind, message: Message) -> Self {
        Self { quote, evidence, message, further: Vec::new(), declaration: None, edit: None }
    }

    fn all_evidence(&self) -> impl Iterator<Item = (EvidenceKind, &Message)> {
        let further = self.further.iter().map(|(evidence, message)| (*evidence, message));
        std::iter::once((self.evidence, &self.message)).chain(further)
    }

    /// Returns a clause for each piece of evidence, which starts with its kind.
    pub fn reasons(&self) -> impl Iterator<Item = Message> {
        self.all_evidence().map(|(evidence, message)| Message::about(evidence, message))
    }

    /// Returns the suspect with only the evidence that can tell nothing of the input, if it has any.
    pub(super) fn without_runs(&self) -> Option<Self> {
        let mut kept = self
            .all_evidence()
            .filter(|it| matches!(it.0, EvidenceKind::Edit | EvidenceKind::Warning));
        let (evidence, message) = kept.next()?;
        let further = kept.map(|(evidence, message)| (evidence, message.clone())).collect();
        Some(Self { evidence, message: message.clone(), further, ..self.clone() })
    }
}

#[test]
fn a_long_line_is_cropped_around_the_place() {
    let text = format!("a\n{}HERE{}\nb", "迷".repeat(300), "y".repeat(300));
    let quoted = cropped_line(&text, text.find('H').unwrap());
    assert!(
        quoted.starts_with("…迷") && quoted.contains("迷HEREy") && quoted.chars().count() < 110
    );
    assert_eq!(cropped_line("a\n  b = 1;\r\nc", 4), "b = 1;");
}
