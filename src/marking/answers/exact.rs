//! Answers as a judge reads them.

use super::answer::{Answer, Given, Unreadable, plain_counts};
use crate::language::excerpt;

/// Every line up to the last is an answer.
pub fn answers(bytes: &[u8]) -> Vec<Answer> {
    let utf16 = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, _, 0, ..] => Some(encoding_rs::UTF_16LE),
        [0xFE, 0xFF, ..] | [0, 1..=255, 0, ..] => Some(encoding_rs::UTF_16BE),
        _ => None,
    };
    let text = match utf16 {
        Some(encoding) => encoding.decode(bytes).0,
        None => String::from_utf8_lossy(bytes),
    };
    let answer = |(line, text): (usize, &str)| {
        let given = if utf16.is_some() {
            Err(Unreadable::Utf16)
        } else if text.starts_with('\u{FEFF}') {
            Err(Unreadable::ByteOrderMark)
        } else {
            plain_counts(text)
                .filter(|counts| counts.to_string() == text.trim_end())
                .map(|counts| Given { counts, is_missing: [false; 3] })
                .ok_or(Unreadable::NotAsAJudgeWants)
        };
        Answer { line, text: excerpt(text.trim_start_matches('\u{FEFF}'), 80), given }
    };
    (1..).zip(text.trim_end().lines()).map(answer).collect()
}
