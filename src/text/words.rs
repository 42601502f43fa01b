//! Small questions about words, which readers of many kinds ask.

pub fn is_chinese(character: char) -> bool {
    matches!(character, '\u{3400}'..='\u{9FFF}' | '\u{20000}'..)
}

/// `words` have spaces between them.
pub fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// Returns each number from 1 to 10, with its Chinese numeral.
pub fn chinese_numerals() -> impl Iterator<Item = (usize, char)> {
    (1..).zip("一二三四五六七八九十".chars())
}
