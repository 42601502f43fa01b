use super::Format;

/// What kind of file some mazes came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// One that can also be written.
    Own(Format),
    /// Another program's, which a save must never replace.
    Foreign,
}

/// All that is learned of a file besides its mazes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    pub origin: Origin,
    pub title: String,
    pub note: Option<String>,
    /// What the file holds that the document does not, so that overwriting it can warn.
    pub left_out: Vec<String>,
}
