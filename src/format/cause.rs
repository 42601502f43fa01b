use crate::language::{Message, facts};
use crate::maze::{ShapeError, Size};
use crate::text::NotText;

facts! {
    /// Why some bytes are not mazes. Mazes and rows are counted from 1.
    #[derive(Clone, Debug, PartialEq, Eq)]
    pub enum Cause {
        TooLarge => "read-too-large",
        Empty => "read-empty",
        DamagedText { encoding: &'static str } => "read-damaged-text",
        NotText { error: NotText } => "just-the-error",
        Shape { error: ShapeError } => "just-the-error",

        // Judge text.
        NoMaze => "read-no-maze",
        AnswersNotMazes => "read-answers",
        AllOnOneLine => "read-one-line",
        TooManyRows { maze: usize, limit: usize } => "read-too-many-rows",
        TooManyColumns { limit: usize } => "read-too-many-columns",
        TooManyNumbers { maze: usize } => "read-too-many-numbers",
        FewerMazes { promised: usize, found: usize } => "read-fewer-mazes",
        MoreMazes { promised: usize, found: usize } => "read-more-mazes",
        SizeWithoutRows => "read-size-without-rows",
        UnknownSquareInMaze { found: char, maze: usize } => "read-unknown-square-in-maze",
        HeightFirst { maze: usize, width: usize, height: usize } => "read-height-first",
        RowMissing { maze: usize, height: usize, rows: usize } => "read-row-missing",
        RowExtra { maze: usize, height: usize, rows: usize } => "read-row-extra",
        RowShort { row: usize, maze: usize, squares: usize, width: usize } => "read-row-short",
        RowLong { row: usize, maze: usize, squares: usize, width: usize } => "read-row-long",
        RowsMisaligned { maze: usize } => "read-rows-misaligned",

        // Other programs' files.
        UnreadForm { form: &'static str } => "read-unread-form",
        MarkupWithoutGrid { form: &'static str } => "read-markup-without-grid",
        Workbook { error: Message } => "just-the-error",
        WorkbookWithoutGrid => "read-workbook-without-grid",
        TiledUnread => "read-tiled",
        TooManySymbols { most: usize } => "read-too-many-symbols",
        RowUnlikeFirst { squares: usize, width: usize } => "read-row-unlike-first",
        WrongSize { stated: Size, found: Size } => "read-wrong-size",
        WrongMapSize { stated: Size, found: Size } => "read-wrong-map-size",
        PostsMisaligned => "read-posts-misaligned",

        // Symbols whose roles the user must give. Each `legend` is one that would do so.
        WallUnclear { symbols: Message, legend: String } => "read-wall-unclear",
        StartUnclear { symbols: Message, legend: String } => "read-start-unclear",
        SymbolUnclear { found: Message, legend: String } => "read-symbol-unclear",
        WallNotThere { symbols: Message } => "read-wall-not-there",
        ColoursUnclear { size: Size, doubt: Message } => "read-colours-unclear",

        // Pictures.
        PictureDamaged { detail: String } => "read-picture-damaged",
        PaletteDamaged => "read-palette-damaged",
        DecoderFailed => "read-decoder-failed",
        PictureTooLarge { width: usize, height: usize } => "read-picture-too-large",
        PictureBlank => "read-picture-blank",
        PictureWithoutGrid { size: Size } => "read-picture-without-grid",

        // RON.
        Assignment => "read-assignment",
        RonSyntax { detail: String } => "read-ron-syntax",
        RonCutShort => "read-ron-cut-short",
        RonWithoutMazes => "read-ron-no-mazes",
        VersionZero => "read-ron-version-zero",
        NewerVersion { version: u64, known: u64 } => "read-ron-newer",
        FieldMissing { field: &'static str } => "read-ron-field-missing",
        RowsMissing { maze: usize } => "read-ron-no-rows",
        ShapeOfMaze { maze: usize, detail: ShapeError } => "about-maze",
    }
}

impl Cause {
    /// Whether a legend or a grid from the user would settle it.
    pub fn is_question(&self) -> bool {
        matches!(
            self,
            Self::WallUnclear { .. }
                | Self::StartUnclear { .. }
                | Self::SymbolUnclear { .. }
                | Self::ColoursUnclear { .. }
                | Self::PictureWithoutGrid { .. }
        )
    }
}

impl From<ShapeError> for Cause {
    fn from(error: ShapeError) -> Self {
        Self::Shape { error }
    }
}
