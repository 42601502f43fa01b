use std::borrow::Cow;

use crate::maze::{Maze, Square};
use crate::text::{Quirk, Quirks, plain_characters};

/// The bytes that are compared at a time: a whole number of vector registers, and few enough to count in a byte.
const BLOCK: usize = 224;
/// More numbers than this in a row are no count, size or answer.
pub const MOST_NUMBERS: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LexemeKind {
    /// The line is a count, a size, both, or an answer.
    Numbers(Vec<usize>),
    /// The line is all squares, or so nearly that the rest must be typing errors.
    Row,
    Prose,
}

/// A line, or part of one whose line breaks were lost.
#[derive(Clone, Debug)]
pub struct Lexeme<'a> {
    pub kind: LexemeKind,
    pub text: Cow<'a, str>,
    pub line: usize,
    /// The number of blank lines above the item.
    pub gap: usize,
}

pub struct Lexer<'a, 'q> {
    rest: &'a str,
    /// The number of the line last taken from `rest`.
    line: usize,
    /// A line that holds several items, and how much of it has been taken.
    run_on: (Cow<'a, str>, usize),
    peeked: Option<Lexeme<'a>>,
    pub quirks: &'q mut Quirks,
}

impl<'a, 'q> Lexer<'a, 'q> {
    pub fn new(text: &'a str, quirks: &'q mut Quirks) -> Self {
        if !text.ends_with('\n') {
            quirks.add(Quirk::NoFinalNewline);
        }
        Self { rest: text, line: 0, run_on: Default::default(), peeked: None, quirks }
    }

    pub fn peek(&mut self) -> Option<&Lexeme<'a>> {
        if self.peeked.is_none() {
            self.peeked = self.scan();
        }
        self.peeked.as_ref()
    }

    pub fn take(&mut self) -> Option<Lexeme<'a>> {
        self.peeked.take().or_else(|| self.scan())
    }

    pub fn take_if(&mut self, wanted: impl FnOnce(&Lexeme<'a>) -> bool) -> Option<Lexeme<'a>> {
        if wanted(self.peek()?) { self.take() } else { None }
    }

    /// Takes the next lines if they are exactly the rows of a maze of this size, and no row follows.
    /// Nearly every maze is read this way, at the speed of a copy.
    pub fn take_clean_rows(&mut self, width: usize, height: usize) -> Option<Maze> {
        Maze::check_size(width, height).ok()?;
        if self.peeked.is_some() || self.run_on.1 < self.run_on.0.len() {
            return None;
        }
        let (block, after) = self.rest.split_at_checked((width + 1) * height)?;
        // Whole blocks convert several times faster than short rows do.
        let bytes = block.as_bytes();
        if bytes[width] != b'\n' {
            return None;
        }
        let mut squares: Vec<_> = bytes.iter().map(|&byte| Square::from_symbol(byte)).collect();
        let changed = |(squares, bytes): (&[Square], &[u8])| {
            let differs = squares.iter().zip(bytes).map(|(&square, &byte)| square as u8 != byte);
            usize::from(differs.fold(0_u8, |sum, differs| sum + u8::from(differs)))
        };
        // In a clean block, the line breaks are the only bytes that are not squares.
        let is_clean = after.bytes().next().is_none_or(|next| next.is_ascii_digit())
            && bytes[width..].iter().step_by(width + 1).all(|&byte| byte == b'\n')
            && squares.chunks(BLOCK).zip(bytes.chunks(BLOCK)).map(changed).sum::<usize>() == height;
        if !is_clean {
            return None;
        }
        (1..height).for_each(|row| {
            squares.copy_within(row * (width + 1)..row * (width + 1) + width, row * width)
        });
        squares.truncate(width * height);
        self.rest = after;
        self.line += height;
        Some(Maze::from_squares(width, squares))
    }

    fn scan(&mut self) -> Option<Lexeme<'a>> {
        if let Some(item) = self.scan_run_on() {
            return Some(item);
        }
        let mut gap = 0;
        while !self.rest.is_empty() {
            let (raw, rest) = self.rest.split_once('\n').unwrap_or((self.rest, ""));
            self.rest = rest;
            self.line += 1;
            let mut text = plain_characters(raw, self.quirks);
            if text.trim().is_empty() {
                self.quirks.add(Quirk::BlankLines);
                gap += 1;
                continue;
            }
            if text.starts_with([' ', '\t']) {
                self.quirks.add(Quirk::Indentation);
            }
            if text.ends_with([' ', '\t']) {
                self.quirks.add(Quirk::TrailingBlanks);
            }
            let kind = if let Some(numbers) = numbers(&text) {
                if !is_judge_spelling(text.trim(), numbers.len()) {
                    self.quirks.add(Quirk::UnusualNumbers);
                }
                LexemeKind::Numbers(numbers)
            } else if is_run_on(&text) {
                self.quirks.add(Quirk::LostLineBreaks);
                self.run_on = (text, 0);
                return self.scan_run_on();
            } else if is_row(&text) {
                LexemeKind::Row
            } else {
                // Prose keeps its own punctuation.
                text = raw.into();
                LexemeKind::Prose
            };
            return Some(Lexeme { kind, text, line: self.line, gap });
        }
        None
    }

    /// The next stretch of words of one kind.
    fn scan_run_on(&mut self) -> Option<Lexeme<'a>> {
        let (line, taken) = &mut self.run_on;
        let rest = line[*taken..].trim_start();
        let Some(first) = rest.split_whitespace().next() else {
            self.run_on = Default::default();
            return None;
        };
        let sort = WordSort::of(first);
        let mut after = rest;
        while let Some(word) = after.split_whitespace().next().filter(|&w| WordSort::of(w) == sort)
        {
            after = &after.trim_start()[word.len()..];
        }
        let text = &rest[..rest.len() - after.len()];
        *taken = line.len() - after.len();
        let kind = match sort {
            WordSort::Number => numbers(text).map_or(LexemeKind::Prose, LexemeKind::Numbers),
            WordSort::Squares => LexemeKind::Row,
            WordSort::Other => LexemeKind::Prose,
        };
        Some(Lexeme { kind, text: text.to_owned().into(), line: self.line, gap: 0 })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum WordSort {
    Number,
    Squares,
    Other,
}

impl WordSort {
    fn of(word: &str) -> Self {
        if word.chars().all(|c| c.is_ascii_digit() || is_number_separator(c)) {
            Self::Number
        } else if is_row(word) {
            Self::Squares
        } else {
            Self::Other
        }
    }
}

fn is_number_separator(character: char) -> bool {
    matches!(character, ' ' | '\t' | ',' | ';' | 'x' | 'X' | '×' | '*' | '、')
}

/// The numbers on a line that has a few and nothing else. One too large to hold becomes the largest.
fn numbers(text: &str) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    for word in text.split(is_number_separator).filter(|word| !word.is_empty()) {
        if numbers.len() == MOST_NUMBERS || !word.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        numbers.push(word.parse().unwrap_or(usize::MAX));
    }
    (!numbers.is_empty()).then_some(numbers)
}

fn is_judge_spelling(text: &str, numbers: usize) -> bool {
    let is_plain = |word: &str| {
        word.starts_with(|first| first != '0') && word.bytes().all(|byte| byte.is_ascii_digit())
    };
    numbers <= 2 && text.split(' ').all(is_plain)
}

pub fn is_square(character: char) -> bool {
    matches!(character, '#' | '.' | 'S' | 'E' | 's' | 'e')
}

/// Says whether a line is a Markdown heading or a comment.
pub fn is_heading(text: &str) -> bool {
    let words = text.trim().trim_start_matches('#');
    words.starts_with(' ')
        && !words.contains('#')
        && words.chars().any(|c| c != ' ' && !is_square(c))
}

fn is_row(text: &str) -> bool {
    let (mut squares, mut others, mut letters) = (0, 0, 0);
    for character in text.chars().filter(|c| !c.is_whitespace()) {
        if is_square(character) {
            squares += 1;
        } else {
            others += 1;
            letters += usize::from(character.is_alphabetic());
        }
    }
    others == 0 || (squares > others && letters < 2 && text.contains('#') && !is_heading(text))
}

/// Says whether a line has both a size and squares.
fn is_run_on(text: &str) -> bool {
    if !text.bytes().any(|byte| byte.is_ascii_digit()) || is_heading(text) {
        return false;
    }
    let of_sort = |sort| text.split_whitespace().filter(move |&word| WordSort::of(word) == sort);
    of_sort(WordSort::Number).filter_map(numbers).flatten().nth(1).is_some()
        && of_sort(WordSort::Squares).map(str::len).sum::<usize>() >= 3
}
