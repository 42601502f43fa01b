use crate::language::facts;

facts! {
    /// A way in which a file differs from what a judge is given.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Quirk {
        Encoding { name: &'static str } => "quirk-encoding",
        ByteOrderMark => "quirk-byte-order-mark",
        WindowsLineEnds => "quirk-crlf",
        UnusualLineEnds => "quirk-line-ends",
        InvisibleCharacters => "quirk-invisible",
        Ellipsis => "quirk-ellipsis",
        FullWidthCharacters => "quirk-full-width",
        UnusualSpaces => "quirk-spaces",
        NoFinalNewline => "quirk-no-final-newline",
        BlankLines => "quirk-blank-lines",
        Indentation => "quirk-indentation",
        TrailingBlanks => "quirk-trailing-blanks",
        UnusualNumbers => "quirk-numbers",
        LostLineBreaks => "quirk-lost-line-breaks",
        Title => "quirk-title",
        OtherText => "quirk-other-text",
        NoSizes => "quirk-no-sizes",
        JoinedFiles => "quirk-joined-files",
        NoCountLine => "quirk-no-count",
        SpacedSquares => "quirk-spaced-squares",
        SpacedSquaresAndBlankFloor => "quirk-spaced-and-blank-floor",
        BlankFloor => "quirk-blank-floor",
        LowerCase => "quirk-lower-case",
    }
}

/// Each once, in the order in which they were met.
#[derive(Clone, Debug, Default)]
pub struct Quirks(pub Vec<Quirk>);

impl Quirks {
    pub fn add(&mut self, quirk: Quirk) {
        if !self.0.contains(&quirk) {
            self.0.push(quirk);
        }
    }
}
