//! Answers as students write them.

mod header;
mod tokens;

use header::Header;
use tokens::{
    FILLER_WORDS, Token, is_date, label, take_numbering, tidied, tokens, without_thousands,
};

use crate::format::ReadError;
use crate::format::encoding::{Quirks, decode, plain_characters, plain_lines};
use crate::solve::Counts;
use crate::words::{counted, excerpt};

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
        let tidy = without_thousands(&tidied(text));
        let mut tokens = tokens(&tidy);
        if tokens.rsplit(|token| matches!(token, Token::Word(_))).next().is_some_and(is_date) {
            return self.sheet.skipped.push(line);
        }
        let number = take_numbering(&mut tokens, &tidy);
        if number.is_some() {
            self.give_up_on_named(line);
        }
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
        match values[..] {
            [] if number.is_some() && text.contains('?') => {
                self.push(line, text, number, Err("it has no numbers".into()))
            }
            [] if number.is_some() && !has_words => self.heading = number,
            _ if values.iter().all(Option::is_none) && values.len() != 3 => {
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

    /// Counts that were named for one maze must not be finished by the next one's.
    fn give_up_on_named(&mut self, line: usize) {
        if std::mem::take(&mut self.named).iter().any(Option::is_some) {
            self.push(line - 1, "", None, Err("not all three counts are given".into()));
        }
    }

    /// A header gives the order even where the rows do not line up with it.
    fn in_order(&self, values: [Option<usize>; 3]) -> Counts {
        let columns = self.header.as_ref().map_or([0, 1, 2], |header| header.counts);
        columns.map(|column| values[columns.iter().filter(|&&other| other < column).count()]).into()
    }

    /// Takes counts that each stand by their name. Returns whether the line was of that kind.
    fn take_named(&mut self, tokens: &[Token]) -> bool {
        let (mut found, mut pending) = (Vec::new(), Vec::new());
        // In "37 left, 5 right" the names come after.
        let mut ordered: Vec<_> = tokens.iter().collect();
        if matches!(tokens.first(), Some(Token::Value(..))) {
            ordered.reverse();
        }
        for token in ordered {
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
        } else if self.has_whole_lines {
            // Above whole answers, a lone number is a student's number or the count of mazes.
            let is_lone = |answer: &&Answer| {
                answer.number.is_none()
                    && answer.text.bytes().all(|byte| byte.is_ascii_digit())
                    && !answer.text.is_empty()
            };
            let lone = self.sheet.answers.iter().take_while(is_lone).count();
            self.sheet.skipped.extend(self.sheet.answers.drain(..lone).map(|answer| answer.line));
            self.sheet.skipped.sort_unstable();
        }
        self.sheet
    }
}
