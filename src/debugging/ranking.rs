//! All evidence is weighed here, and each line gets one card.

use std::cmp::Reverse;

use crate::testing::{EvidenceKind, Suspect};

const MOST_SUSPECTS: usize = 6;
/// Each further kind of evidence for a line adds this share of its weight.
const SHARE_OF_FURTHER: u32 = 4;
/// Of several lines that one finding points at, each weighs this much less than the one before.
const STEP_DOWN: u32 = 5;

/// What was found. Its value is its weight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    OpensAFile = 130,
    /// The count line is skipped, or the height is read first.
    MisreadInput = 128,
    StrayOutput = 120,
    FirstStep = 118,
    /// An edit makes the program pass.
    Mend = 110,
    /// An edit of a table does. Many faults in the code can be made up for there.
    MendOfTable = 100,
    StaleLook = 96,
    /// An edit makes one count right on every maze.
    Cure = 92,
    Overrun = 86,
    Exception = 85,
    UnfinishedCount = 84,
    SuspectIdiom = 83,
    StopsEarly = 80,
    NeverReset = 78,
    WrongTurn = 76,
    Miscount = 72,
    /// A larger array makes the program pass, which may only hide why it was overrun.
    MoreRoom = 68,
    Warning = 66,
    /// An edit makes the program right on more mazes.
    Help = 62,
    LastSeen = 58,
    Caller = 45,
    /// Many programs that work have such a line, so it is shown only beside other evidence.
    MildWarning = 20,
}

impl Finding {
    /// Returns whether it explains a failure well enough to spare a build with sanitizers.
    pub fn is_enough(self) -> bool {
        matches!(
            self,
            Self::OpensAFile
                | Self::MisreadInput
                | Self::StrayOutput
                | Self::StopsEarly
                | Self::UnfinishedCount
        )
    }
}

#[derive(Clone)]
pub struct Clue {
    pub suspect: Suspect,
    pub finding: Finding,
    /// This many lines come before it among those of its finding.
    pub place: usize,
}

impl Clue {
    /// Returns a clue for each of `suspects`, which are in order of likelihood.
    pub fn all(finding: Finding, suspects: impl IntoIterator<Item = Suspect>) -> Vec<Self> {
        let mut clues = Vec::<Self>::new();
        for suspect in suspects {
            if !clues.iter().any(|other| other.suspect.quote.has_line_of(&suspect.quote)) {
                clues.push(Self { suspect, finding, place: clues.len() });
            }
        }
        clues
    }

    fn weight(&self) -> u32 {
        (self.finding as u32).saturating_sub(STEP_DOWN * self.place as u32)
    }
}

/// Returns a suspect for each line, the likeliest first.
pub fn rank(mut clues: Vec<Clue>) -> Vec<Suspect> {
    if clues.iter().all(|clue| clue.finding == Finding::MildWarning) {
        return Vec::new();
    }
    clues.sort_by_key(|clue| Reverse(clue.weight()));
    let mut lines = Vec::<Vec<Clue>>::new();
    for clue in clues {
        match lines.iter_mut().find(|line| line[0].suspect.quote.has_line_of(&clue.suspect.quote)) {
            Some(line) if line.iter().any(|it| it.suspect.evidence == clue.suspect.evidence) => {}
            Some(line) => line.push(clue),
            None => lines.push(vec![clue]),
        }
    }
    lines.sort_by_key(|line| {
        let further: u32 = line[1..].iter().map(Clue::weight).sum();
        Reverse(line[0].weight() + further / SHARE_OF_FURTHER)
    });
    lines.into_iter().take(MOST_SUSPECTS).map(card).collect()
}

/// The surest kind of evidence leads the card.
fn card(clues: Vec<Clue>) -> Suspect {
    let mut suspects: Vec<_> = clues.into_iter().map(|clue| clue.suspect).collect();
    suspects.sort_by_key(|suspect| suspect.evidence);
    let declaration = suspects.iter().find_map(|it| it.declaration.clone());
    let edit =
        suspects.iter().find(|it| it.evidence == EvidenceKind::Edit).and_then(|it| it.edit.clone());
    let first = suspects.remove(0);
    let further = suspects.into_iter().map(|it| (it.evidence, it.message)).collect();
    Suspect { declaration, edit, further, ..first }
}

#[test]
fn a_line_has_one_card_and_a_mild_warning_never_stands_alone() {
    use crate::syntax::SourceFile;
    use crate::testing::Quote;

    let file = SourceFile { name: "a.c".into(), text: "a\nb\nc\n".into() };
    let clue = |finding, evidence, line: usize| {
        Clue::all(finding, [Suspect::new(Quote::at(&file, 2 * line - 2), evidence, "seen".into())])
            .remove(0)
    };
    let mild = clue(Finding::MildWarning, EvidenceKind::Warning, 1);
    assert!(rank(vec![mild.clone()]).is_empty());
    let cards = rank(vec![
        mild,
        clue(Finding::Overrun, EvidenceKind::Sanitizer, 2),
        clue(Finding::WrongTurn, EvidenceKind::Walk, 3),
        clue(Finding::Help, EvidenceKind::Edit, 3),
    ]);
    let seen = Vec::from_iter(cards.iter().map(|it| (it.quote.line, it.further.len())));
    assert_eq!(seen, [(3, 1), (2, 0), (1, 0)]);
}
