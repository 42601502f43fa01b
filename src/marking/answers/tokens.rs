//! One line, as words, values and marks.

use super::tidy::{is_date, without_thousands};
use super::words::{Word, chinese_words, meaning};
use crate::text::is_chinese;

/// What stands in the place of one count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Number(usize),
    /// For a count that does not exist.
    Dash,
    /// A question mark, a blank, an empty cell or a spreadsheet's error.
    Missing,
    Negative,
}

impl Value {
    pub fn number(self) -> Option<usize> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Word(Word),
    Value(Value),
    /// Punctuation that may close a maze's number.
    Mark(char),
}

impl Token {
    pub fn value(&self) -> Option<Value> {
        if let Self::Value(value) = *self { Some(value) } else { None }
    }

    pub fn label(&self) -> Option<usize> {
        if let Self::Word(Word::Label(kind)) = *self { Some(kind) } else { None }
    }

    pub fn is_prose(&self) -> bool {
        matches!(self, Self::Word(Word::Prose | Word::Example))
    }
}

const NOT_COUNTS: [&str; 10] =
    ["#div/0!", "#n/a", "#name?", "#null!", "#num!", "#ref!", "#value!", "#error!", "n/a", "nan"];

fn span(text: &str, fits: impl Fn(char) -> bool) -> &str {
    &text[..text.find(|c| !fits(c)).unwrap_or(text.len())]
}

fn is_letter(character: char) -> bool {
    character.is_alphabetic() && !is_chinese(character)
}

/// `line` is [plain](super::tidy::plain).
pub fn tokens(line: &str) -> Vec<Token> {
    let line = without_thousands(line);
    let is_gap = |c: char| c.is_whitespace() || ",;:=|\"、".contains(c);
    let (mut tokens, mut rest, mut before) = (Vec::new(), line.trim_matches([',', ';', '\t']), ' ');
    while let Some(first) = rest.chars().next() {
        let errors = if first == '#' || first == 'n' { &NOT_COUNTS[..] } else { &[] };
        let error = errors.iter().find_map(|error| rest.strip_prefix(error));
        let length = if let Some(after) = error.filter(|after| !after.starts_with(is_letter)) {
            tokens.push(Token::Value(Value::Missing));
            rest.len() - after.len()
        } else if first.is_ascii_digit() {
            push_number(rest, &mut tokens)
        } else if is_chinese(first) {
            let run = span(rest, is_chinese);
            tokens.extend(chinese_words(run).into_iter().map(Token::Word));
            run.len()
        } else if is_letter(first) {
            push_word(rest, &mut tokens)
        } else if first == '-' {
            let dashes = span(rest, |c| c == '-').len();
            let digits = span(&rest[dashes..], |c| c.is_ascii_digit()).len();
            if is_gap(before) && dashes == 1 && digits > 0 {
                tokens.push(Token::Value(Value::Negative));
                dashes + digits
            } else {
                if is_gap(before) && rest[dashes..].chars().next().is_none_or(is_gap) {
                    tokens.push(Token::Value(Value::Dash));
                }
                dashes
            }
        } else if first == '_' {
            let line = span(rest, |c| c == '_').len();
            let sides = [before, rest[line..].chars().next().unwrap_or(' ')];
            // A line to write on is blank unless a number stands on it. Two `_` may mark bold text.
            let is_line = line > 2 || (line == 2 && sides.into_iter().all(is_gap));
            if is_line && !sides.iter().any(char::is_ascii_digit) {
                tokens.push(Token::Value(Value::Missing));
            }
            line
        } else if first == '?' {
            tokens.push(Token::Value(Value::Missing));
            span(rest, |c| c == '?').len()
        } else {
            if first == before && ",;\t".contains(first) {
                tokens.push(Token::Value(Value::Missing));
            } else if ":.()[]、".contains(first) {
                tokens.push(Token::Mark(first));
            }
            first.len_utf8()
        };
        (before, rest) = (rest[..length].chars().next_back().unwrap_or(' '), &rest[length..]);
    }
    tokens
}

/// Returns the bytes that it took, as does [`push_word`].
fn push_number(text: &str, tokens: &mut Vec<Token>) -> usize {
    const LONGEST_DATE: usize = "2026-12-25".len();
    let is_in_date = |byte: &u8| byte.is_ascii_digit() || b"-/.".contains(byte);
    let run = text.bytes().take(LONGEST_DATE + 1).take_while(is_in_date).count();
    if is_date(text[..run].trim_end_matches('.')) {
        tokens.push(Token::Word(Word::Prose));
        return span(text, |c| c.is_ascii_digit() || "-/.: ".contains(c)).len();
    }
    let digits = span(text, |c| c.is_ascii_digit());
    let after = &text[digits.len()..];
    let suffix = span(after, is_letter);
    // As in "3rd" and "8x8".
    if !suffix.is_empty() && matches!(meaning(suffix), Word::Prose | Word::Skip) {
        tokens.push(Token::Word(Word::Prose));
        return span(text, |c| is_letter(c) || c.is_ascii_digit()).len();
    }
    tokens.push(Token::Value(Value::Number(digits.parse().unwrap_or(usize::MAX))));
    let decimals = after.strip_prefix('.').map_or("", |tail| span(tail, |c| c.is_ascii_digit()));
    let is_whole = !decimals.is_empty() && decimals.bytes().all(|digit| digit == b'0');
    digits.len() + if is_whole { decimals.len() + 1 } else { 0 }
}

fn push_word(text: &str, tokens: &mut Vec<Token>) -> usize {
    let word = span(text, |c| is_letter(c) || c == '\'' || c == '’');
    let is_initial = word.len() == 1 && text[1..].starts_with('.');
    let meaning = if is_initial { Word::Prose } else { meaning(word) };
    tokens.push(Token::Word(meaning));
    // The digits of "hw3" are part of the name, unlike those of "L37" and "Q1".
    let name =
        if meaning == Word::Prose { span(&text[word.len()..], |c| c.is_ascii_digit()) } else { "" };
    word.len() + name.len()
}

/// Drops remarks in brackets. One such as "(maze 1)" moves to the front.
pub fn without_asides(tokens: Vec<Token>) -> Vec<Token> {
    let (mut kept, mut opened) = (Vec::with_capacity(tokens.len()), None);
    let mut numbering = Vec::new();
    for token in tokens {
        match (token, opened) {
            (Token::Mark('(' | '['), _) => opened = Some(kept.len()),
            (Token::Mark(')' | ']'), Some(start)) => {
                opened = None;
                match &kept[start..] {
                    [Token::Word(Word::Numbering(_)), Token::Value(_)] if start > 0 => {
                        numbering = kept.split_off(start);
                        numbering.push(Token::Mark(':'));
                    }
                    aside if aside.contains(&Token::Word(Word::Example)) => {}
                    aside if start > 0 && aside.iter().any(Token::is_prose) => kept.truncate(start),
                    _ => kept.push(token),
                }
            }
            _ => kept.push(token),
        }
    }
    kept.splice(..0, numbering);
    kept
}
