//! One spelling for a name or a number, however a platform or a student wrote it.

use icu_normalizer::DecomposingNormalizerBorrowed;

/// Unicode does not count a stroke as an accent, but a login leaves it out all the same.
const STROKED: [(char, char); 5] = [('đ', 'd'), ('ħ', 'h'), ('ı', 'i'), ('ł', 'l'), ('ø', 'o')];
/// With more, it is no name.
const MOST_WORDS: usize = 16;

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

pub fn is_chinese(character: char) -> bool {
    matches!(character, '\u{3400}'..='\u{9FFF}' | '\u{20000}'..)
}

/// For a number, a login or an address. A spreadsheet may have dropped leading zeros.
pub fn key(text: &str) -> String {
    words(text).concat().trim_start_matches('0').into()
}

/// A name run together, with each of its words first: the family name may stand at either end.
pub fn rotations(name: &[String]) -> Vec<String> {
    (0..name.len()).map(|at| name[at..].concat() + &name[..at].concat()).collect()
}
