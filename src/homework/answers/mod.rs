//! Answers as students write them.
//!
//! `tokens` splits a line, `header` knows tables, and `lines` says what each line holds.
//! Here the sheet as a whole decides which of those are answers.

mod header;
mod lines;
mod tokens;

use std::borrow::Cow;

use lines::Found;

use crate::format::ReadError;
use crate::format::encoding::{Quirks, decode, plain_lines};
use crate::memory;
use crate::solve::Counts;
use crate::words::{excerpt, listed};

const MOST_SKIPPED_NAMED: usize = 10;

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

impl Answer {
    fn is_lone_number(&self) -> bool {
        self.number.is_none()
            && !self.text.is_empty()
            && self.text.bytes().all(|byte| byte.is_ascii_digit())
    }
}

#[derive(Clone, Copy, Debug)]
enum Layout {
    Exact,
    /// An answer to a line, after this many lone numbers.
    Lines {
        lone: usize,
    },
    /// A number to a line, or all of them on one.
    Regrouped,
}

/// It keeps only the text, which is a tenth of the size of the answers in it.
#[derive(Clone, Debug)]
pub struct Sheet {
    text: String,
    layout: Layout,
    /// The first lines that were taken for titles and the like.
    skipped: Vec<usize>,
}

impl Sheet {
    /// With `is_exact`, every line up to the last must be three numbers as a judge would have them.
    ///
    /// # Errors
    /// If the bytes are not text.
    pub fn read(bytes: Vec<u8>, is_exact: bool) -> Result<Self, ReadError> {
        if is_exact {
            return Ok(Self {
                text: memory::lossy_text(bytes)?,
                layout: Layout::Exact,
                skipped: Vec::new(),
            });
        }
        let mut quirks = Quirks::default();
        let text = plain_lines(decode(bytes, &mut quirks)?, &mut quirks).map(Cow::into_owned)?;
        let (layout, skipped) = survey(&text);
        Ok(Self { text, layout, skipped })
    }

    pub fn answers(&self) -> Box<dyn Iterator<Item = Answer> + '_> {
        let found = lines::read(&self.text);
        match self.layout {
            Layout::Exact => Box::new((1..).zip(self.text.trim_end().lines()).map(exact)),
            Layout::Lines { lone } => Box::new(found.filter_map(Found::answer).skip(lone)),
            Layout::Regrouped => {
                let mut numbers = found.filter_map(Found::loose).flatten();
                Box::new(std::iter::from_fn(move || {
                    let (line, left) = numbers.next()?;
                    let counts = Counts::from([left, numbers.next()?.1, numbers.next()?.1]);
                    Some(Answer {
                        line,
                        text: counts.to_string(),
                        number: None,
                        counts: Ok(counts),
                    })
                }))
            }
        }
    }

    pub fn note(&self) -> Option<String> {
        let lines = if self.skipped.len() == 1 { "line" } else { "lines" };
        (!self.skipped.is_empty())
            .then(|| format!("{lines} {} held no answer", listed(&self.skipped)))
    }
}

/// The layout of a sheet, and the first lines that it skips.
fn survey(text: &str) -> (Layout, Vec<usize>) {
    let (mut answers, mut lone, mut loose, mut has_whole_lines) = (0, 0, 0, false);
    let (mut skipped, mut lone_lines) = (Vec::new(), Vec::new());
    let name = |lines: &mut Vec<usize>, line| {
        lines.extend((lines.len() < MOST_SKIPPED_NAMED).then_some(line))
    };
    for found in lines::read(text) {
        match found {
            Found::Skipped(line) => name(&mut skipped, line),
            Found::Loose(numbers) => loose += numbers.count(),
            Found::Whole(_) | Found::Broken(_) => {
                has_whole_lines |= matches!(found, Found::Whole(_));
                if let Some(answer) =
                    found.answer().filter(|answer| lone == answers && answer.is_lone_number())
                {
                    name(&mut lone_lines, answer.line);
                    lone += 1;
                }
                answers += 1;
            }
        }
    }
    if has_whole_lines {
        // Above whole answers, a lone number is a student's number or the count of mazes.
        skipped.extend(lone_lines);
        skipped.sort_unstable();
        skipped.truncate(MOST_SKIPPED_NAMED);
        (Layout::Lines { lone }, skipped)
    } else if loose > 0 && loose.is_multiple_of(3) && [1, loose].contains(&answers) {
        (Layout::Regrouped, skipped)
    } else {
        (Layout::Lines { lone: 0 }, skipped)
    }
}

fn exact((line, text): (usize, &str)) -> Answer {
    let counts = plain_counts(text)
        .filter(|counts| counts.to_string() == text.trim_end())
        .ok_or_else(|| "a judge takes only three numbers with one space between them".into());
    Answer { line, text: excerpt(text, 80), number: None, counts }
}

/// Three counts and nothing else.
pub(super) fn plain_counts(line: &str) -> Option<Counts> {
    let mut words = line.split_whitespace();
    let mut count = || match words.next()? {
        "-" => Some(None),
        word => word.parse().ok().map(Some),
    };
    let counts = Counts::from([count()?, count()?, count()?]);
    words.next().is_none().then_some(counts)
}
