//! One spelling for a name or a number, however a platform or a student wrote it.

use icu_normalizer::DecomposingNormalizerBorrowed;

use crate::text::is_chinese;

/// Unicode does not count a stroke as an accent, but a login leaves it out all the same.
const STROKED: [(char, char); 5] = [('đ', 'd'), ('ħ', 'h'), ('ı', 'i'), ('ł', 'l'), ('ø', 'o')];
/// Text with more words than this is no name.
const MOST_WORDS: usize = 16;
/// Shorter numbers are more often a week, a year or the problem's.
const FEWEST_DIGITS_IN_AN_ID: usize = 5;

/// Runs of letters, of digits or of Chinese, in lower case and without accents.
pub fn words(text: &str) -> Vec<String> {
    let text = DecomposingNormalizerBorrowed::new_nfkd().normalize(text).to_lowercase();
    let is_accent = |c: &char| ('\u{300}'..='\u{36F}').contains(c);
    let characters: Vec<_> = text.chars().filter(|c| !is_accent(c)).map(without_stroke).collect();
    let kind = |c: &char| (c.is_alphanumeric(), c.is_ascii_digit(), is_chinese(*c));
    let runs = characters.chunk_by(|a, b| kind(a) == kind(b));
    runs.filter(|run| run[0].is_alphanumeric()).take(MOST_WORDS).map(String::from_iter).collect()
}

fn without_stroke(letter: char) -> char {
    STROKED.iter().find(|(stroked, _)| *stroked == letter).map_or(letter, |&(_, plain)| plain)
}

/// A number, a login or a name run together. A spreadsheet may have dropped leading zeros.
pub fn spelling(text: &str) -> String {
    words(text).concat().trim_start_matches('0').into()
}

/// A name run together, with each of its words first: the family name may stand at either end.
pub fn rotations(name: &[String]) -> Vec<String> {
    (0..name.len()).map(|at| name[at..].concat() + &name[..at].concat()).collect()
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether it looks like a student's number, which may have a letter or two.
pub fn is_id(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    digits >= FEWEST_DIGITS_IN_AN_ID && word.len() - digits <= 2
}
