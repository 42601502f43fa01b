//! Source code as tokens, so that a comment or a string is never taken for code.

use std::ops::Range;

use super::source::SourceLanguage;

/// The longer of two that start alike comes first.
const OPERATORS: [&str; 24] = [
    "<<=", ">>=", "<=", ">=", "==", "!=", "&&", "||", "++", "--", "+=", "-=", "*=", "/=", "%=",
    "&=", "|=", "^=", "<<", ">>", "->", "::", "=>", "//",
];

/// These may stand right before a quote as part of its string, in either case.
const STRING_PREFIXES: [&str; 13] =
    ["r", "b", "f", "u", "l", "u8", "br", "rb", "fr", "rf", "lr", "ur", "u8r"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name or a keyword.
    Word,
    Number,
    /// A string or a character, with its quotes.
    Quoted,
    /// What follows `#include`, with its quotes or brackets.
    Header,
    Symbol,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceToken<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// The token starts on this line, counted from 1.
    pub line: usize,
    pub bytes: Range<usize>,
}

impl<'a> SourceToken<'a> {
    /// Returns a string or a header without its prefix and quotes. Escapes stay as they are.
    pub fn content(&self) -> &'a str {
        self.text.trim_start_matches(char::is_alphanumeric).trim_matches(['"', '\'', '<', '>'])
    }
}

/// Returns everything but comments and spaces. Any text will do: what is never closed ends with its
/// line or the file.
pub fn tokens(source: &str, language: SourceLanguage) -> Vec<SourceToken<'_>> {
    let mut tokens: Vec<SourceToken> = Vec::new();
    let (mut start, mut line) = (0, 1);
    while let Some(first) = source[start..].chars().next() {
        let rest = &source[start..];
        let follows_include =
            matches!(&tokens[..], [.., hash, word] if hash.text == "#" && word.text == "include");
        let (kind, length) = if first.is_whitespace() {
            (None, first.len_utf8())
        } else if let Some(length) = comment(rest, language) {
            (None, length)
        } else if follows_include && matches!(first, '<' | '"') {
            let length = through(rest, 1, if first == '<' { ">" } else { "\"" });
            (Some(TokenKind::Header), line_length(&rest[..length]))
        } else {
            let (kind, length) = token(rest, first, language);
            (Some(kind), length)
        };
        let (text, bytes) = (&rest[..length], start..start + length);
        tokens.extend(kind.map(|kind| SourceToken { kind, text, line, bytes }));
        line += text.matches('\n').count();
        start += length;
    }
    tokens
}

fn token(rest: &str, first: char, language: SourceLanguage) -> (TokenKind, usize) {
    if first.is_ascii_digit() {
        return (TokenKind::Number, number(rest));
    }
    let word = rest.find(|c: char| !c.is_alphanumeric() && !"_$".contains(c)).unwrap_or(rest.len());
    let (prefix, after) = rest.split_at(word);
    let may_be_string =
        word == 0 || STRING_PREFIXES.iter().any(|known| known.eq_ignore_ascii_case(prefix));
    if may_be_string && let Some(length) = quoted(after, prefix, language) {
        (TokenKind::Quoted, word + length)
    } else if word > 0 {
        (TokenKind::Word, word)
    } else {
        let operator = OPERATORS.iter().find(|operator| rest.starts_with(**operator));
        (TokenKind::Symbol, operator.map_or(first.len_utf8(), |operator| operator.len()))
    }
}

fn line_length(text: &str) -> usize {
    text.find(['\r', '\n']).unwrap_or(text.len())
}

/// Returns the length up to and including the first `end` after `skipped` bytes.
fn through(text: &str, skipped: usize, end: &str) -> usize {
    text[skipped..].find(end).map_or(text.len(), |at| skipped + at + end.len())
}

fn comment(rest: &str, language: SourceLanguage) -> Option<usize> {
    match language {
        SourceLanguage::Python => rest.starts_with('#').then(|| line_length(rest)),
        _ if rest.starts_with("//") => Some(line_length(rest)),
        _ if !rest.starts_with("/*") => None,
        SourceLanguage::Rust => Some(nested_comment(rest.as_bytes())),
        _ => Some(through(rest, 2, "*/")),
    }
}

fn nested_comment(rest: &[u8]) -> usize {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 && at < rest.len() {
        match &rest[at..] {
            [b'/', b'*', ..] => (depth, at) = (depth + 1, at + 2),
            [b'*', b'/', ..] => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    at
}

/// Returns a number's length, with its suffix, its fraction and separators such as those of `1'000`.
fn number(rest: &str) -> usize {
    let mut at = 0;
    loop {
        match &rest.as_bytes()[at..] {
            [b'.' | b'\'', next, ..] if next.is_ascii_digit() => at += 1,
            [byte, ..] if byte.is_ascii_alphanumeric() || *byte == b'_' => at += 1,
            _ => return at,
        }
    }
}

/// Returns the length of the string or character that `rest` starts with, if it does.
fn quoted(rest: &str, prefix: &str, language: SourceLanguage) -> Option<usize> {
    use SourceLanguage::{C, Cpp, Java, Python, Rust};

    if language == Rust && prefix.ends_with('r') {
        let hashes = rest.len() - rest.trim_start_matches('#').len();
        let end = format!("\"{}", &rest[..hashes]);
        return rest[hashes..].starts_with('"').then(|| through(rest, hashes + 1, &end));
    }
    let quote = rest.get(..1).filter(|quote| ["\"", "'"].contains(quote))?;
    let is_triple = rest.starts_with(&quote.repeat(3));
    match (language, quote) {
        (C | Cpp, "\"") if prefix.ends_with('R') => {
            let bracket = rest.find('(')?;
            Some(through(rest, bracket, &format!("){}\"", &rest[1..bracket])))
        }
        (Python | Java, _) if is_triple => Some(escaped(rest, &rest[..3], true)),
        // This quote starts a lifetime or a label.
        (Rust, "'") if !rest.starts_with("'\\") && rest.chars().nth(2) != Some('\'') => None,
        _ => Some(escaped(rest, quote, language == Rust)),
    }
}

fn escaped(rest: &str, quote: &str, spans_lines: bool) -> usize {
    let mut at = quote.len();
    loop {
        match &rest.as_bytes()[at..] {
            [] => return at,
            [b'\n', ..] if !spans_lines => return at,
            [b'\\', b'\r', b'\n', ..] => at += 3,
            [b'\\', _, ..] => at += 2,
            bytes if bytes.starts_with(quote.as_bytes()) => return at + quote.len(),
            _ => at += 1,
        }
    }
}

#[cfg(test)]
mod tests {
    use SourceLanguage::{Cpp, Java, Python, Rust};

    use super::*;

    #[test]
    fn comments_and_strings_are_not_code() {
        for (language, source, expected) in [
            (Cpp, "# include <a//b.h>\n/* x */a<=1'000// y", "#|include|<a//b.h>|a|<=|1'000"),
            (Cpp, r#"'"' "\"//" R"x()")x" z"#, r#"'"'|"\"//"|R"x()")x"|z"#),
            (Cpp, "#error don't\nint", "#|error|don|'t|int"),
            (Java, "\"\"\"\n\"a\"\n\"\"\" b", "\"\"\"\n\"a\"\n\"\"\"|b"),
            (Python, "a//2 # b\nf'#' '''\n'c'''", "a|//|2|f'#'|'''\n'c'''"),
            (Rust, "/* /* */ */&'a 'b' 0..2 r#\"\"\"#", "&|'|a|'b'|0|.|.|2|r#\"\"\"#"),
        ] {
            let texts: Vec<_> = tokens(source, language).iter().map(|token| token.text).collect();
            assert_eq!(texts.join("|"), expected);
        }
    }

    proptest::proptest! {
        #[test]
        fn any_text_has_tokens_that_know_their_place(source in "([ \n\"'\\\\/*#(<rR1迷]|include){0,30}") {
            for language in [Cpp, Java, Python, Rust] {
                for token in tokens(&source, language) {
                    assert_eq!(&source[token.bytes.clone()], token.text);
                    assert_eq!(source[..token.bytes.start].split('\n').count(), token.line);
                }
            }
        }
    }
}
