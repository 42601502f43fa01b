//! The one place where bytes become text.

use std::borrow::Cow;
use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use crate::language::{Fact, Message, facts, message};

/// The detector is slow, and learns nothing more after this much text that is not plain ASCII.
const BYTES_TO_GUESS_FROM: usize = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    pub const UTF_8: Self = Self(encoding_rs::UTF_8);

    /// Those that Windows saves text in, around the world.
    pub const COMMON: [Self; 13] = [
        Self(encoding_rs::GBK),
        Self(encoding_rs::BIG5),
        Self(encoding_rs::SHIFT_JIS),
        Self(encoding_rs::EUC_KR),
        Self(encoding_rs::WINDOWS_874),
        Self(encoding_rs::WINDOWS_1250),
        Self(encoding_rs::WINDOWS_1251),
        Self(encoding_rs::WINDOWS_1252),
        Self(encoding_rs::WINDOWS_1253),
        Self(encoding_rs::WINDOWS_1254),
        Self(encoding_rs::WINDOWS_1255),
        Self(encoding_rs::WINDOWS_1256),
        Self(encoding_rs::WINDOWS_1258),
    ];

    pub fn name(self) -> &'static str {
        self.0.name()
    }

    pub fn is_utf16(self) -> bool {
        [encoding_rs::UTF_16LE, encoding_rs::UTF_16BE].contains(&self.0)
    }

    /// A character that the encoding lacks is written as HTML writes it, as in `&#23398;`.
    pub fn encode(self, text: &str) -> Vec<u8> {
        if self.0 == encoding_rs::UTF_16LE {
            text.encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else if self.0 == encoding_rs::UTF_16BE {
            text.encode_utf16().flat_map(u16::to_be_bytes).collect()
        } else {
            self.0.encode(text).0.into_owned()
        }
    }
}

impl FromStr for Encoding {
    type Err = Message;

    fn from_str(name: &str) -> Result<Self, Message> {
        let encoding = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        encoding.map(Self).ok_or(message!("text-unknown-encoding"))
    }
}

/// An encoding that nothing in the file vouches for. The user must be told of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Guess(pub Encoding);

impl Fact for Guess {
    fn message(&self) -> Message {
        message!("text-guessed", encoding = self.0.name())
    }
}

pub struct Decoding<'a> {
    /// It has no byte order mark. A damaged part reads as U+FFFD.
    pub text: Cow<'a, str>,
    pub encoding: Encoding,
    pub guess: Option<Guess>,
    pub has_byte_order_mark: bool,
    is_damaged: bool,
}

/// `chosen` takes the place of a guess, so it leaves UTF-8 and files with a byte order mark alone.
/// Bytes that are given away become the text without a copy, if they are UTF-8.
pub fn decode<'a>(bytes: impl Into<Cow<'a, [u8]>>, chosen: Option<Encoding>) -> Decoding<'a> {
    let bytes = bytes.into();
    let has_byte_order_mark = encoding_rs::Encoding::for_bom(&bytes).is_some();
    let bytes = match as_utf8(bytes) {
        Ok(mut text) => {
            if has_byte_order_mark {
                text.to_mut().remove(0);
            }
            let encoding = Encoding::UTF_8;
            return Decoding {
                text,
                encoding,
                guess: None,
                has_byte_order_mark,
                is_damaged: false,
            };
        }
        Err(bytes) => bytes,
    };
    let Encoding(likeliest) = chosen.unwrap_or_else(|| detect(&bytes));
    // The library lets a byte order mark overrule the encoding that it is given.
    let (text, encoding, is_damaged) = likeliest.decode(&bytes);
    let encoding = Encoding(encoding);
    let guess = (chosen.is_none() && !has_byte_order_mark).then_some(Guess(encoding));
    Decoding { text: text.into_owned().into(), encoding, guess, has_byte_order_mark, is_damaged }
}

fn detect(bytes: &[u8]) -> Encoding {
    let end = encoding_rs::Encoding::ascii_valid_up_to(bytes) + BYTES_TO_GUESS_FROM;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end.min(bytes.len())], end >= bytes.len());
    Encoding(detector.guess(None, Utf8Detection::Deny))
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

facts! {
    /// Why a file is not plain text.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum NotText {
        OfficeFile => "read-office",
        PdfOrRtf => "read-pdf",
        Binary => "read-not-text",
        Damaged { line: usize, encoding: &'static str } => "text-damaged",
    }
}

/// Like [`decode`], for a file that might be anything.
pub fn read_text<'a>(
    bytes: impl Into<Cow<'a, [u8]>>,
    chosen: Option<Encoding>,
) -> Result<Decoding<'a>, NotText> {
    let bytes = bytes.into();
    if is_office_file(&bytes) {
        return Err(NotText::OfficeFile);
    }
    if bytes.starts_with(b"%PDF") || bytes.starts_with(b"{\\rtf") {
        return Err(NotText::PdfOrRtf);
    }
    if encoding_rs::Encoding::for_bom(&bytes).is_none() && is_binary(&bytes) {
        return Err(NotText::Binary);
    }
    let decoding = decode(bytes, chosen);
    if decoding.is_damaged {
        let line = decoding.text.lines().take_while(|line| !line.contains('\u{FFFD}')).count() + 1;
        return Err(NotText::Damaged { line, encoding: decoding.encoding.name() });
    }
    Ok(decoding)
}

/// Whether the bytes start as a zip archive does, or as Office's files did before 2007.
pub fn is_office_file(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0")
}

/// A picture or a program shows itself at once, by control codes that no one types.
fn is_binary(bytes: &[u8]) -> bool {
    let head = &bytes[..bytes.len().min(1 << 16)];
    head.contains(&0) && head.iter().any(|byte| (1..=8).contains(byte))
}
