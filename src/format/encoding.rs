//! From bytes in any common encoding to text with plain characters and line ends.

use std::borrow::Cow;

use encoding_rs::{DecoderResult, Encoding, GB18030, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ReadError;

/// The ways in which a file differs from what a judge is given, each named once.
#[derive(Clone, Debug, Default)]
pub struct Quirks(Vec<&'static str>);

impl Quirks {
    pub fn add(&mut self, quirk: &'static str) {
        if !self.0.contains(&quirk) {
            self.0.push(quirk);
        }
    }

    pub fn names(&self) -> &[&'static str] {
        &self.0
    }
}

/// Decodes UTF-8, UTF-16, GBK or Windows-1252.
pub fn decode<'a>(
    bytes: impl Into<Cow<'a, [u8]>>,
    quirks: &mut Quirks,
) -> Result<Cow<'a, str>, ReadError> {
    let bytes = bytes.into();
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        let advice = "this is an Office file or a zip archive; save it as plain text or CSV";
        return Err(ReadError::new(advice));
    }
    if bytes.starts_with(b"%PDF") || bytes.starts_with(b"{\\rtf") {
        return Err(ReadError::new("this is a PDF or RTF document; save it as plain text"));
    }
    let declared = Encoding::for_bom(&bytes).or_else(|| Some((unmarked_utf16(&bytes)?, 0)));
    let text = if let Some((encoding, mark)) = declared {
        quirks.add(if encoding == UTF_8 { "a byte order mark" } else { "UTF-16 encoding" });
        transcoded(encoding, &bytes[mark..])?.into()
    } else {
        as_utf8(bytes).or_else(|bytes| {
            let (encoding, quirk) = if is_gbk(&bytes) {
                (GB18030, "GBK encoding")
            } else {
                (WINDOWS_1252, "Windows-1252 encoding")
            };
            quirks.add(quirk);
            transcoded(encoding, &bytes).map(Cow::Owned)
        })?
    };
    if any_byte(text.trim_end_matches('\0'), |byte| byte == 0) {
        return Err(ReadError::new("this is not a text file, or its encoding is not known"));
    }
    Ok(text)
}

/// Testing a block without branches is several times faster than stopping at each byte.
fn any_byte(text: &str, is_wanted: impl Fn(u8) -> bool) -> bool {
    text.as_bytes()
        .chunks(4096)
        .any(|block| block.iter().fold(false, |any, &byte| any | is_wanted(byte)))
}

/// Mostly-ASCII text in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let head = &bytes[..bytes.len().min(1024)];
    let zeros = |parity| head.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > head.len() / 8 + 4 * even => Some(UTF_16LE),
        (even, odd) if even > head.len() / 8 + 4 * odd => Some(UTF_16BE),
        _ => None,
    }
}

/// An accent before a letter is also valid GBK, but everyday Chinese has two high bytes together.
fn is_gbk(bytes: &[u8]) -> bool {
    bytes.windows(2).any(|pair| pair[0] > 0xA0 && pair[1] > 0xA0)
        && in_pieces(GB18030, bytes, |_| {})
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

/// The text is measured first, since a decoder reserves three times the bytes to be safe.
fn transcoded(encoding: &'static Encoding, bytes: &[u8]) -> Result<String, ReadError> {
    let (mut length, mut line) = (0, 1);
    let is_whole = in_pieces(encoding, bytes, |piece| {
        length += piece.len();
        line += piece.bytes().filter(|&byte| byte == b'\n').count();
    });
    if !is_whole {
        return Err(ReadError::at(line, format!("the text is not valid {}", encoding.name())));
    }
    let mut text = String::with_capacity(length);
    in_pieces(encoding, bytes, |piece| text.push_str(piece));
    Ok(text)
}

/// Decodes up to the first damage. Returns whether there was none.
fn in_pieces(encoding: &'static Encoding, mut bytes: &[u8], mut take: impl FnMut(&str)) -> bool {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut piece = String::with_capacity(1 << 14);
    loop {
        let (result, read) = decoder.decode_to_string_without_replacement(bytes, &mut piece, true);
        take(&piece);
        if result != DecoderResult::OutputFull {
            return result == DecoderResult::InputEmpty;
        }
        piece.clear();
        bytes = &bytes[read..];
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
            '\r' if characters.peek() == Some(&'\n') => quirks.add("Windows line ends"),
            '\r' | '\x0B' | '\x0C' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
                quirks.add("unusual line ends");
                plain.push('\n');
            }
            '\0' | '\x1A' | '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => {
                quirks.add("invisible characters");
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
                quirks.add("… for three dots");
                plain.push_str("...");
            }
            '！'..='～' | '。' => {
                quirks.add("full-width characters");
                let ascii = u32::from(character).checked_sub(0xFEE0).and_then(char::from_u32);
                plain.push(ascii.unwrap_or('.'));
            }
            _ if !character.is_ascii() && character.is_whitespace() => {
                quirks.add("unusual spaces");
                plain.push(' ');
            }
            _ => plain.push(character),
        }
    }
    Cow::Owned(plain)
}
