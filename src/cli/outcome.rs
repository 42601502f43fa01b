/// How a command that could do its job ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    AllWell = 0,
    /// The thing examined has a broken rule, a wrong answer or a missed target.
    FallsShort = 1,
}

impl Outcome {
    pub fn well_if(is_well: bool) -> Self {
        if is_well { Self::AllWell } else { Self::FallsShort }
    }
}
