//! The ways in which typed text differs from what a judge is given, and undoing the commonest.

use std::borrow::Cow;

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

/// It holds each quirk once, in the order in which they were met.
#[derive(Clone, Debug, Default)]
pub struct Quirks(pub Vec<Quirk>);

impl Quirks {
    pub fn add(&mut self, quirk: Quirk) {
        if !self.0.contains(&quirk) {
            self.0.push(quirk);
        }
    }
}

/// The text with [`plain_lines`] and [`plain_characters`], for a reader that reports no quirks.
pub fn plain(text: &str) -> String {
    let quirks = &mut Quirks::default();
    plain_characters(&plain_lines(text.into(), quirks), quirks).into_owned()
}

/// Makes every line end `\n`, and drops characters that take no space.
pub fn plain_lines<'a>(text: Cow<'a, str>, quirks: &mut Quirks) -> Cow<'a, str> {
    if !any_byte(&text, |byte| !(b' '..=b'~').contains(&byte) & (byte != b'\n')) {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\r' if characters.peek() == Some(&'\n') => quirks.add(Quirk::WindowsLineEnds),
            '\r' | '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
                quirks.add(Quirk::UnusualLineEnds);
                plain.push('\n');
            }
            '\0' | '\x1A' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => {
                quirks.add(Quirk::InvisibleCharacters);
            }
            _ => plain.push(character),
        }
    }
    Cow::Owned(plain)
}

/// Undoes what input methods and word processors do to ASCII.
pub fn plain_characters<'a>(line: &'a str, quirks: &mut Quirks) -> Cow<'a, str> {
    if line.is_ascii() {
        return Cow::Borrowed(line);
    }
    let mut plain = String::with_capacity(line.len());
    for character in line.chars() {
        match character {
            '…' => {
                quirks.add(Quirk::Ellipsis);
                plain.push_str("...");
            }
            '！'..='～' | '。' => {
                quirks.add(Quirk::FullWidthCharacters);
                let ascii = u32::from(character).checked_sub(0xFEE0).and_then(char::from_u32);
                plain.push(ascii.unwrap_or('.'));
            }
            _ if !character.is_ascii() && character.is_whitespace() => {
                quirks.add(Quirk::UnusualSpaces);
                plain.push(' ');
            }
            _ => plain.push(character),
        }
    }
    Cow::Owned(plain)
}

/// Testing a block without branches is several times faster than stopping at each byte.
fn any_byte(text: &str, is_wanted: impl Fn(u8) -> bool) -> bool {
    text.as_bytes()
        .chunks(4096)
        .any(|block| block.iter().fold(false, |any, &byte| any | is_wanted(byte)))
}
