//! Answers as students write them.

use crate::format::ReadError;
use crate::format::encoding::{Quirks, decode, plain_characters, plain_lines};
use crate::solve::Counts;
use crate::words::{counted, excerpt};

/// Words for each count. A single letter counts only as a whole word.
const LABELS: [&[&str]; 3] =
    [&["left", "左", "l"], &["right", "右", "r"], &["short", "最短", "bfs", "min", "s"]];
const NUMBERING_WORDS: [&str; 9] =
    ["case", "maze", "test", "no", "q", "question", "第", "迷宫", "题"];
const FILLER_WORDS: [&str; 10] =
    ["and", "hand", "step", "steps", "squares", "path", "route", "步", "格", "题"];

/// What was given for one maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Answer {
    pub line: usize,
    pub text: String,
    /// The maze that the line says it is for.
    pub number: Option<usize>,
    /// Or why there are none.
    pub counts: Result<Counts, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pub answers: Vec<Answer>,
    /// The lines that were taken for titles and the like.
    pub skipped: Vec<usize>,
}

/// With `is_exact`, every line up to the last must be three numbers as a judge would have them.
///
/// # Errors
/// If the bytes are not text.
pub fn read_answers(bytes: &[u8], is_exact: bool) -> Result<Sheet, ReadError> {
    if is_exact {
        return Ok(exact(&String::from_utf8_lossy(bytes)));
    }
    let mut quirks = Quirks::default();
    let text = plain_lines(decode(bytes, &mut quirks)?, &mut quirks);
    let mut reader = Reader::default();
    for (number, line) in (1..)
        .zip(text.lines())
        .filter(|(_, line)| line.chars().any(|c| c.is_alphanumeric() || c == '-'))
    {
        reader.take(number, &plain_characters(line, &mut quirks).to_lowercase());
    }
    Ok(reader.finish())
}

fn exact(text: &str) -> Sheet {
    let answer = |(line, text): (usize, &str)| {
        let counts = plain_counts(text).filter(|counts| counts.to_string() == text.trim_end());
        let counts = counts
            .ok_or_else(|| "a judge takes only three numbers with one space between them".into());
        Answer { line, text: excerpt(text, 80), number: None, counts }
    };
    Sheet { answers: (1..).zip(text.trim_end().lines()).map(answer).collect(), skipped: Vec::new() }
}

/// Three counts and nothing else.
pub(super) fn plain_counts(line: &str) -> Option<Counts> {
    let count = |word: &str| if word == "-" { Some(None) } else { word.parse().ok().map(Some) };
    let counts: [Option<usize>; 3] =
        line.split_whitespace().take(4).map(count).collect::<Option<Vec<_>>>()?.try_into().ok()?;
    Some(counts.into())
}

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Word(String),
    /// `None` is a dash, for a count that does not exist. With the character that follows it.
    Value(Option<usize>, char),
    /// A negative number, or a fraction.
    Unfit,
}

fn label(word: &str) -> Option<usize> {
    LABELS.iter().position(|names| {
        names.iter().any(|name| if name.len() == 1 { word == *name } else { word.contains(name) })
    })
}

fn tokens(line: &str) -> Vec<Token> {
    let (mut tokens, mut rest, mut before) = (Vec::new(), line, ' ');
    let is_gap = |c: char| c.is_whitespace() || ",;:=|\"".contains(c);
    while let Some(first) = rest.chars().next() {
        let span =
            |text: &str, fits: fn(char) -> bool| text.find(|c| !fits(c)).unwrap_or(text.len());
        let mut length = first.len_utf8();
        let after = |length: usize| rest[length..].chars().next().unwrap_or(' ');
        if first.is_ascii_digit() {
            length = span(rest, |c| c.is_ascii_digit());
            let value = rest[..length].parse().unwrap_or(usize::MAX);
            let decimals = rest[length..]
                .strip_prefix('.')
                .map_or("", |tail| &tail[..span(tail, |c| c.is_ascii_digit())]);
            // "1.37 5 5" is numbering without its space.
            let is_whole = !decimals.is_empty() && decimals.bytes().all(|digit| digit == b'0');
            length += if is_whole { decimals.len() + 1 } else { 0 };
            tokens.push(Token::Value(Some(value), after(length)));
        } else if first.is_alphabetic() {
            length = span(rest, char::is_alphabetic);
            tokens.push(Token::Word(rest[..length].to_owned()));
        } else if first == '-' && is_gap(before) && after(1).is_ascii_digit() {
            length += span(&rest[1..], |c| c.is_ascii_digit());
            tokens.push(Token::Unfit);
        } else if first == '-' && is_gap(before) && is_gap(after(1)) {
            tokens.push(Token::Value(None, ' '));
        }
        (before, rest) = (rest[..length].chars().next_back().unwrap_or(' '), &rest[length..]);
    }
    // Beside three numbers, a dash is a bullet or a separator.
    if tokens.iter().filter(|token| matches!(token, Token::Value(Some(_), _))).count() >= 3 {
        tokens.retain(|token| !matches!(token, Token::Value(None, _)));
    }
    tokens
}

/// Drops the comma from "1,941" where something other than commas separates the counts.
fn without_thousands(line: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || ";\"|".contains(c);
    let is_grouped = |word: &str| {
        let word = word.trim_end_matches(|c| is_gap(c) || c == ',');
        word.split_once(',').is_some_and(|(high, low)| {
            (1..=3).contains(&high.len())
                && low.len() == 3
                && format!("{high}{low}").parse::<u32>().is_ok()
        })
    };
    let joined: String = line
        .split_inclusive(is_gap)
        .map(|word| if is_grouped(word) { word.replacen(',', "", 1) } else { word.into() })
        .collect();
    let numbers = tokens(&joined).iter().filter(|token| matches!(token, Token::Value(..))).count();
    if numbers >= 3 { joined } else { line.into() }
}

fn cells(line: &str, separator: u8) -> Vec<String> {
    if separator == b' ' {
        return line.replace(" hand", "").split_whitespace().map(String::from).collect();
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(separator)
        .from_reader(line.as_bytes());
    reader
        .records()
        .flatten()
        .take(1)
        .flat_map(|record| record.iter().map(String::from).collect::<Vec<_>>())
        .collect()
}

/// The columns of a table.
struct Header {
    separator: u8,
    width: usize,
    counts: [usize; 3],
    number: Option<usize>,
}

impl Header {
    fn of(line: &str) -> Option<Self> {
        [b',', b';', b'\t', b'|', b' '].into_iter().find_map(|separator| {
            let cells = cells(line, separator);
            let names = |cell: &String, kind| matches!(&tokens(cell)[..], [Token::Word(word), ..] if label(word) == Some(kind));
            let [left, right, shortest] = [0, 1, 2].map(|kind| cells.iter().position(|cell| names(cell, kind)));
            let is_numbering = |cell: &String| NUMBERING_WORDS.iter().chain(&["#", "id", "序号", "题号", "编号"]).any(|word| cell.trim().trim_end_matches('.') == *word);
            Some(Self { separator, width: cells.len(), counts: [left?, right?, shortest?], number: cells.iter().position(is_numbering) })
        })
    }

    fn read(&self, line: &str) -> Option<(Option<usize>, Result<Counts, String>)> {
        let cells = Some(cells(line, self.separator)).filter(|cells| cells.len() == self.width)?;
        let value = |column: usize| match tokens(&cells[column].replace(',', ""))[..] {
            [Token::Value(value, _)] | [Token::Word(_), Token::Value(value, _)] => Some(value),
            _ => None,
        };
        let counts = match self.counts.map(value) {
            [Some(left), Some(right), Some(shortest)] => Ok([left, right, shortest].into()),
            _ if line.contains(|c: char| c.is_ascii_digit()) => {
                Err("a cell is empty or is not a count".into())
            }
            _ => return None,
        };
        Some((self.number.and_then(value).flatten(), counts))
    }
}

#[derive(Default)]
struct Reader {
    sheet: Sheet,
    header: Option<Header>,
    /// From a line such as "Maze 2:", for the counts below it.
    heading: Option<usize>,
    /// Counts that came with their names, perhaps on several lines.
    named: [Option<Option<usize>>; 3],
    /// Every number, and whether any line had exactly three.
    loose: Vec<(usize, Option<usize>)>,
    has_whole_lines: bool,
}

impl Reader {
    fn push(
        &mut self,
        line: usize,
        text: &str,
        number: Option<usize>,
        counts: Result<Counts, String>,
    ) {
        self.has_whole_lines |= counts.is_ok() || number.is_some();
        self.sheet.answers.push(Answer {
            line,
            text: excerpt(text, 80),
            number: number.or(self.heading.take()),
            counts,
        });
    }

    fn take(&mut self, line: usize, text: &str) {
        if text.len() < 2000
            && !text.contains(|c: char| c.is_ascii_digit())
            && let Some(header) = Header::of(text)
        {
            return self.header = Some(header);
        }
        if let Some((number, counts)) = self.header.as_ref().and_then(|header| header.read(text)) {
            return self.push(line, text, number, counts);
        }
        let mut tokens = tokens(&without_thousands(text));
        let number = take_numbering(&mut tokens, text);
        if self.take_named(&tokens) {
            self.heading = number.or(self.heading);
            if let [Some(left), Some(right), Some(shortest)] = self.named {
                self.named = [None; 3];
                self.push(line, text, None, Ok([left, right, shortest].into()));
            }
            return;
        }
        tokens.retain(
            |token| !matches!(token, Token::Word(word) if FILLER_WORDS.contains(&word.as_str())),
        );
        let tail = tokens
            .rsplit(|token| matches!(token, Token::Word(_)))
            .find(|run| !run.is_empty())
            .unwrap_or(&[]);
        let has_words = tail.len() < tokens.len();
        let values = tail
            .iter()
            .map(|token| if let Token::Value(value, _) = token { Some(*value) } else { None });
        let Some(values) = values.collect::<Option<Vec<_>>>() else {
            return self.push(line, text, number, Err("a count cannot be negative".into()));
        };
        let is_date = matches!(
            tail,
            [Token::Value(Some(1900..2200), '-' | '/' | '.'), Token::Value(Some(1..=12), _), _, ..]
        );
        match values[..] {
            [] if number.is_some() && !has_words => self.heading = number,
            _ if is_date || values.iter().all(Option::is_none) && values.len() != 3 => {
                self.sheet.skipped.push(line)
            }
            [left, right, shortest] => {
                self.push(line, text, number, Ok(self.in_order([left, right, shortest])))
            }
            [Some(first), left, right, shortest] if number.is_none() => {
                self.push(line, text, Some(first), Ok(self.in_order([left, right, shortest])))
            }
            _ if has_words && number.is_none() => self.sheet.skipped.push(line),
            _ => {
                self.loose.extend(values.iter().map(|&value| (line, value)));
                self.push(
                    line,
                    text,
                    number,
                    Err(format!("it has {}, not 3", counted(values.len(), "number"))),
                );
            }
        }
    }

    /// A header gives the order even where the rows do not line up with it.
    fn in_order(&self, values: [Option<usize>; 3]) -> Counts {
        let columns = self.header.as_ref().map_or([0, 1, 2], |header| header.counts);
        columns.map(|column| values[columns.iter().filter(|&&other| other < column).count()]).into()
    }

    /// Takes counts that each follow their name. Returns whether the line was of that kind.
    fn take_named(&mut self, tokens: &[Token]) -> bool {
        let (mut found, mut pending) = (Vec::new(), Vec::new());
        for token in tokens {
            match token {
                Token::Word(word) => pending.extend(label(word)),
                Token::Value(value, _) if pending.len() == 1 => {
                    found.extend(pending.pop().map(|kind| (kind, *value)))
                }
                _ => return false,
            }
        }
        found.iter().for_each(|&(kind, value)| self.named[kind] = Some(value));
        !found.is_empty()
    }

    fn finish(mut self) -> Sheet {
        // A number to a line, or all of them on one.
        let is_regrouped =
            self.sheet.answers.len() == 1 || self.sheet.answers.len() == self.loose.len();
        if !self.has_whole_lines
            && is_regrouped
            && !self.loose.is_empty()
            && self.loose.len().is_multiple_of(3)
        {
            let answer = |&[(line, left), (_, right), (_, shortest)]: &[(usize, Option<usize>);
                               3]| {
                let counts = Counts::from([left, right, shortest]);
                Answer { line, text: counts.to_string(), number: None, counts: Ok(counts) }
            };
            self.sheet.answers = self.loose.as_chunks().0.iter().map(answer).collect();
        }
        self.sheet
    }
}

/// Takes "Case #1:", "1." and the like off the front of a line.
fn take_numbering(tokens: &mut Vec<Token>, line: &str) -> Option<usize> {
    let place = tokens.iter().position(|token| !matches!(token, Token::Word(_)))?;
    let Token::Value(Some(number), mark) = tokens[place] else { return None };
    let follows_word = matches!(tokens[..place].last(), Some(Token::Word(word)) if NUMBERING_WORDS.contains(&word.as_str()));
    let is_marked = place == 0
        && ":.)]、".contains(mark)
        && (line.matches(mark).count() == 1 || tokens.len() > 3);
    (follows_word || is_marked).then(|| {
        tokens.drain(..=place);
        number
    })
}
