use crate::language::facts;

facts! {
    /// Something that a save would not keep.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Loss {
        Title => "loss-title",
        Names => "loss-names",
        Notes => "loss-notes",
        Comments => "loss-comments",
        UnknownFields { fields: Vec<String> } => "loss-unknown-fields",
        StrayText { line: usize, text: String } => "loss-stray-text",
    }
}
