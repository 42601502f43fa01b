//! Answers as students write them.
//!
//! `tokens` splits a line, `header` knows tables, and `lines` says what each line holds.
//! Here the sheet as a whole decides which of those are answers.

mod answer;
mod header;
mod lines;
mod tokens;

pub use answer::{Answer, Unreadable, answer_text, plain_counts};
use lines::Content;

use crate::format::Quirks;
use crate::format::Refusal;
use crate::format::encoding::{decode, plain_lines};
use crate::language::{Message, excerpt, message};
use crate::solve::Counts;

const MOST_SKIPPED_NAMED: usize = 10;

#[derive(Clone, Debug)]
pub struct Sheet {
    pub answers: Vec<Answer>,
    /// The first lines that were taken for titles and the like.
    skipped: Vec<usize>,
}

impl Sheet {
    /// With `is_exact`, every line up to the last must be three numbers as a judge would have them.
    ///
    /// # Errors
    /// If the bytes are not text.
    pub fn read(bytes: &[u8], is_exact: bool) -> Result<Self, Refusal> {
        if is_exact {
            let text = String::from_utf8_lossy(bytes);
            let answers = (1..).zip(text.trim_end().lines()).map(exact).collect();
            return Ok(Self { answers, skipped: Vec::new() });
        }
        let mut quirks = Quirks::default();
        let text = plain_lines(decode(bytes, &mut quirks)?, &mut quirks);
        let (mut answers, mut loose, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
        let mut has_whole_lines = false;
        for found in lines::read(&text) {
            has_whole_lines |= matches!(found, Content::Whole(_));
            match found {
                Content::Skipped(line) => skipped.push(line),
                Content::Loose(numbers) => loose.extend(numbers),
                Content::Whole(answer) | Content::Broken(answer) => answers.push(answer),
            }
        }
        if has_whole_lines {
            // Above whole answers, a lone number is a student's number or the count of mazes.
            let lone = answers.iter().take_while(|answer| answer.is_lone_number()).count();
            skipped.extend(answers.drain(..lone).map(|answer| answer.line));
        } else if !loose.is_empty()
            && loose.len().is_multiple_of(3)
            && [1, loose.len()].contains(&answers.len())
        {
            answers = loose.chunks(3).map(regrouped).collect();
        }
        skipped.sort_unstable();
        skipped.truncate(MOST_SKIPPED_NAMED);
        Ok(Self { answers, skipped })
    }

    pub fn note(&self) -> Option<Message> {
        (!self.skipped.is_empty()).then(|| {
            message!("sheet-skipped-lines", count = self.skipped.len(), lines = self.skipped)
        })
    }
}

/// Three numbers from a sheet that has one to a line, or all of them on one.
fn regrouped(numbers: &[(usize, Option<usize>)]) -> Answer {
    let counts = Counts::from([0, 1, 2].map(|index| numbers[index].1));
    Answer { line: numbers[0].0, text: counts.to_string(), number: None, counts: Ok(counts) }
}

fn exact((line, text): (usize, &str)) -> Answer {
    let counts = plain_counts(text)
        .filter(|counts| counts.to_string() == text.trim_end())
        .ok_or(Unreadable::NotAsAJudgeWants);
    Answer { line, text: excerpt(text, 80), number: None, counts }
}
