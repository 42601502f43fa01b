//! What is done to RON before it is parsed.

use std::borrow::Cow;

/// Says whether the text opens a struct and its first field, as `(version:` does.
pub fn is_ron(text: &str) -> bool {
    let is_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let start = skip_blanks(text);
    let Some(body) = skip_blanks(start.trim_start_matches(is_name)).strip_prefix('(') else {
        return start.starts_with("#![");
    };
    let body = skip_blanks(body);
    let after_field = skip_blanks(body.trim_start_matches(is_name));
    // A title can look alike: "(Due: Friday)".
    let is_ours = || ["mazes", "rows", "version"].iter().any(|field| text.contains(field));
    after_field.is_empty() || (after_field.starts_with(':') && is_ours())
}

/// Says whether the text is an `assignment.ron`, which holds a whole class's mazes and is no document.
pub fn is_assignment(text: &str) -> bool {
    let body = skip_blanks(text).strip_prefix("ClassAssignment");
    body.is_some_and(|body| skip_blanks(body).starts_with('('))
}

fn skip_blanks(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let end = match text.as_bytes() {
            [b'/', b'/', ..] => text.find(['\n', '\r']),
            [b'/', b'*', ..] => text[2..].find("*/").map(|end| end + 4),
            _ => return text,
        };
        text = end.map_or("", |end| &text[end..]);
    }
}

/// Undoes what web pages and input methods do to the text outside strings,
/// and says whether there are comments.
pub fn mended(text: Cow<'_, str>) -> (Cow<'_, str>, bool) {
    let (mut plain, mut copied, mut has_comments) = (String::new(), 0, false);
    let mut at = 0;
    while let Some(character) = text[at..].chars().next() {
        let rest = &text[at..];
        let length = match character {
            '"' => string_length(rest),
            '/' => {
                has_comments = true;
                let end = if rest.starts_with("/*") {
                    rest.find("*/").map(|end| end + 2)
                } else {
                    rest.find(['\n', '\r'])
                };
                end.unwrap_or(rest.len())
            }
            _ => character.len_utf8(),
        };
        let replacement = match character {
            '\r' if !rest.starts_with("\r\n") => Some('\n'),
            '\x1A' | '\u{A0}' | '\u{3000}' => Some(' '),
            '，' => Some(','),
            '：' => Some(':'),
            _ => None,
        };
        if let Some(replacement) = replacement {
            plain.push_str(&text[copied..at]);
            plain.push(replacement);
            copied = at + length;
        }
        at += length;
    }
    (if copied == 0 { text } else { (plain + &text[copied..]).into() }, has_comments)
}

/// The length of the string that `text` opens with, in bytes and with its quotes.
fn string_length(text: &str) -> usize {
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((index, byte)) = bytes.next() {
        match byte {
            b'"' => return index + 1,
            b'\\' => _ = bytes.next(),
            _ => {}
        }
    }
    text.len()
}
