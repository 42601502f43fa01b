//! What the names of entries are made of.

/// Shorter ones are more often a week, a year or the problem's.
const FEWEST_DIGITS_IN_AN_ID: usize = 5;

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A student's number, which may have a letter or two.
pub fn is_id(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    digits >= FEWEST_DIGITS_IN_AN_ID && word.len() - digits <= 2
}
