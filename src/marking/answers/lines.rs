//! What each line of a sheet holds.

use super::header::Header;
use super::tokens::{
    FILLER_WORDS, Token, is_date, label, take_numbering, tidied, tokens, without_thousands,
};
use super::{Answer, Unreadable, plain_counts};
use crate::format::Quirks;
use crate::format::encoding::plain_characters;
use crate::language::excerpt;
use crate::solve::Counts;

pub enum Content {
    /// It has three counts, or names its maze.
    Whole(Answer),
    Broken(Answer),
    /// The numbers of a line that did not have three, each with that line.
    Loose(Vec<(usize, Option<usize>)>),
    Skipped(usize),
}

pub fn read(text: &str) -> impl Iterator<Item = Content> {
    let mut reader = Reader::default();
    let has_content =
        |(_, line): &(usize, &str)| line.chars().any(|c| c.is_alphanumeric() || c == '-');
    (1..).zip(text.lines()).filter(has_content).flat_map(move |(number, line)| {
        reader.take(number, &plain_characters(line, &mut Quirks::default()).to_lowercase());
        std::mem::take(&mut reader.found)
    })
}

#[derive(Default)]
struct Reader {
    /// In the line that was last taken.
    found: Vec<Content>,
    header: Option<Header>,
    /// From a line such as "Maze 2:", for the counts below it.
    heading: Option<usize>,
    /// Counts that came with their names, perhaps on several lines.
    named: [Option<Option<usize>>; 3],
}

impl Reader {
    fn push(
        &mut self,
        line: usize,
        text: &str,
        number: Option<usize>,
        counts: Result<Counts, Unreadable>,
    ) {
        let kind =
            if counts.is_ok() || number.is_some() { Content::Whole } else { Content::Broken };
        let number = number.or(self.heading.take());
        self.found.push(kind(Answer { line, text: excerpt(text, 80), number, counts }));
    }

    fn take(&mut self, line: usize, text: &str) {
        if text.len() < 2000
            && text.contains(char::is_alphabetic)
            && !text.contains(|c: char| c.is_ascii_digit())
            && let Some(header) = Header::of(text)
        {
            return self.header = Some(header);
        }
        if let Some((number, counts)) = self.header.as_ref().and_then(|header| header.read(text)) {
            return self.push(line, text, number, counts);
        }
        // Most lines are like this, and need none of the slow work below.
        if text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b' ' | b'-'))
            && let Some(Counts { left, right, shortest }) = plain_counts(text)
        {
            return self.push(line, text, None, Ok(self.in_order([left, right, shortest])));
        }
        let tidy = without_thousands(&tidied(text));
        let mut tokens = tokens(&tidy);
        if tokens.rsplit(|token| matches!(token, Token::Word(_))).next().is_some_and(is_date) {
            return self.found.push(Content::Skipped(line));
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
            return self.push(line, text, number, Err(Unreadable::Negative));
        };
        match values[..] {
            [] if number.is_some() && text.contains('?') => {
                self.push(line, text, number, Err(Unreadable::NoNumbers))
            }
            [] if number.is_some() && !has_words => self.heading = number,
            _ if values.iter().all(Option::is_none) && values.len() != 3 => {
                self.found.push(Content::Skipped(line))
            }
            [left, right, shortest] => {
                self.push(line, text, number, Ok(self.in_order([left, right, shortest])))
            }
            [Some(first), left, right, shortest] if number.is_none() => {
                self.push(line, text, Some(first), Ok(self.in_order([left, right, shortest])))
            }
            _ if has_words && number.is_none() => self.found.push(Content::Skipped(line)),
            _ => {
                let fault = Unreadable::NotThree { numbers: values.len() };
                self.found
                    .push(Content::Loose(values.into_iter().map(|value| (line, value)).collect()));
                self.push(line, text, number, Err(fault));
            }
        }
    }

    /// Counts that were named for one maze must not be finished by the next one's.
    fn give_up_on_named(&mut self, line: usize) {
        if std::mem::take(&mut self.named).iter().any(Option::is_some) {
            self.push(line - 1, "", None, Err(Unreadable::Incomplete));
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
}
