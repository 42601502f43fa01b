//! The mazes inside our own PNG and SVG files, as RON.
//!
//! They carry a digest of the drawing, since another program may change that and keep the rest.

use std::io::Cursor;

use base64::Engine as _;
use base64::engine::general_purpose::STANDARD as BASE64;
use sha1_smol::Sha1;

use super::{Document, to_ron};

/// The keyword of the PNG text chunk that holds the mazes.
pub const PNG_KEYWORD: &str = "cornmaze";
const SVG_OPENING: &str = "<metadata id=\"cornmaze\">";
const SVG_CLOSING: &str = "</metadata>";

/// What to keep beside `drawing`: its digest, a line break, and the RON.
pub fn packed(document: &Document, drawing: &[u8]) -> String {
    // The RON may be as large as any file, so it is not copied.
    let mut text = to_ron(document);
    text.insert_str(0, &format!("{}\n", Sha1::from(drawing).digest()));
    text
}

fn unpacked(text: &str, drawing: &[u8]) -> Option<String> {
    let (digest, ron) = text.split_once('\n')?;
    (digest == Sha1::from(drawing).digest().to_string()).then(|| ron.into())
}

/// The RON inside a PNG, if the drawing is unchanged. `samples` are the picture's decoded pixels.
pub fn in_png(bytes: &[u8], samples: &[u8]) -> Option<String> {
    let reader = png::Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    // A viewer may turn the picture by adding a note.
    if reader.info().exif_metadata.is_some() {
        return None;
    }
    let mut chunk = reader.info().utf8_text.iter().find(|it| it.keyword == PNG_KEYWORD)?.clone();
    chunk.decompress_text_with_limit(super::MAX_BYTES as usize).ok()?;
    unpacked(&chunk.get_text().ok()?, samples)
}

/// The digest leaves white space out, since line ends may change on the way.
fn without_spaces(parts: [&str; 2]) -> Vec<u8> {
    parts.into_iter().flat_map(str::bytes).filter(|byte| !byte.is_ascii_whitespace()).collect()
}

/// Puts `document` inside `svg`, which is a whole element. Base64 keeps any name from being taken for markup.
pub fn into_svg(document: &Document, svg: &str) -> String {
    let (drawing, end) = svg.split_at(svg.rfind("</svg>").unwrap_or(svg.len()));
    let text = BASE64.encode(packed(document, &without_spaces([drawing, end])));
    format!("{drawing}{SVG_OPENING}{text}{SVG_CLOSING}\n{end}")
}

pub fn in_svg(svg: &str) -> Option<String> {
    let (drawing, rest) = svg.rsplit_once(SVG_OPENING)?;
    let (text, end) = rest.split_once(SVG_CLOSING)?;
    unpacked(&String::from_utf8(BASE64.decode(text).ok()?).ok()?, &without_spaces([drawing, end]))
}
