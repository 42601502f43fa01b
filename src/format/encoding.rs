//! From bytes in any common encoding to text with plain characters and line ends.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, GBK, WINDOWS_1252};

use super::{Cause, Quirk, Quirks, Refusal};

/// The detector is slow, and learns nothing more after this much text that is not plain ASCII.
const BYTES_TO_GUESS_FROM: usize = 1 << 20;

/// Bytes that are given away become the text without a copy, if they are UTF-8.
pub fn decode<'a>(
    bytes: impl Into<Cow<'a, [u8]>>,
    quirks: &mut Quirks,
) -> Result<Cow<'a, str>, Refusal> {
    let bytes = bytes.into();
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(Refusal::new(Cause::OfficeFile));
    }
    if bytes.starts_with(b"%PDF") || bytes.starts_with(b"{\\rtf") {
        return Err(Refusal::new(Cause::PdfOrRtf));
    }
    let mut text = as_utf8(bytes).or_else(|bytes| transcoded(&bytes, quirks).map(Cow::Owned))?;
    if text.starts_with('\u{FEFF}') {
        quirks.add(Quirk::ByteOrderMark);
        text.to_mut().remove(0);
    }
    if any_byte(&text, |byte| byte == 0) {
        if any_byte(&text, |byte| (1..=8).contains(&byte)) {
            return Err(Refusal::new(Cause::NotText));
        }
        quirks.add(Quirk::InvisibleCharacters);
        text = text.replace('\0', "").into();
    }
    Ok(text)
}

fn transcoded(bytes: &[u8], quirks: &mut Quirks) -> Result<String, Refusal> {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + BYTES_TO_GUESS_FROM);
    let sample = &bytes[..end];
    let guess = encoding_of_symbols(sample).unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(sample, end == bytes.len());
        detector.guess(None, Utf8Detection::Deny)
    });
    // A byte order mark overrules the guess.
    let (text, encoding, is_damaged) = guess.decode(bytes);
    if is_damaged {
        let line = text.lines().take_while(|line| !line.contains('\u{FFFD}')).count() + 1;
        return Err(Refusal::at(line, Cause::DamagedText { encoding: encoding.name() }));
    }
    quirks.add(Quirk::Encoding { name: encoding.name() });
    Ok(text.into_owned())
}

/// The detector judges by words, and takes a row of `＃` or `…` for Polish or Russian.
/// So a line that is nothing but the symbols of mazes and answers speaks for itself.
fn encoding_of_symbols(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_symbol = |c: char| c.is_ascii() || ('─'..='◿').contains(&c);
    let lines = bytes.split(|byte| b"\r\n".contains(byte)).filter(|line| !line.is_ascii());
    [GBK, WINDOWS_1252].into_iter().find(|encoding| {
        lines.clone().any(|line| {
            plain_characters(&encoding.decode(line).0, &mut Quirks::default())
                .chars()
                .all(is_symbol)
        })
    })
}

/// Testing a block without branches is several times faster than stopping at each byte.
fn any_byte(text: &str, is_wanted: impl Fn(u8) -> bool) -> bool {
    text.as_bytes()
        .chunks(4096)
        .any(|block| block.iter().fold(false, |any, &byte| any | is_wanted(byte)))
}

/// Gives the bytes back if they are not UTF-8.
fn as_utf8(bytes: Cow<[u8]>) -> Result<Cow<str>, Cow<[u8]>> {
    match bytes {
        Cow::Borrowed(slice) => str::from_utf8(slice).map(Cow::from).map_err(|_| bytes),
        Cow::Owned(vec) => {
            String::from_utf8(vec).map(Cow::from).map_err(|error| error.into_bytes().into())
        }
    }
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
            '\x1A' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => {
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
