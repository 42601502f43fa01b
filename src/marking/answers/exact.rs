//! Answers as a judge reads them.

use super::answer::{Answer, Given, Unreadable, plain_counts};
use crate::language::excerpt;
use crate::text::decode;

/// Every line up to the last is an answer.
pub fn answers(bytes: &[u8]) -> Vec<Answer> {
    let decoding = decode(bytes, None);
    // Without its byte order mark, UTF-16 shows as a NUL beside each digit.
    let is_utf16 = decoding.encoding.is_utf16() || decoding.text.contains('\0');
    let text = decoding.text.replace('\0', "");
    let answer = |(line, text): (usize, &str)| {
        let given = if is_utf16 {
            Err(Unreadable::Utf16)
        } else if line == 1 && decoding.has_byte_order_mark {
            Err(Unreadable::ByteOrderMark)
        } else {
            plain_counts(text)
                .filter(|counts| counts.to_string() == text.trim_end())
                .map(|counts| Given { counts, is_missing: [false; 3] })
                .ok_or(Unreadable::NotAsAJudgeWants)
        };
        Answer { line, text: excerpt(text, 80), given }
    };
    (1..).zip(text.trim_end().lines()).map(answer).collect()
}
