//! One line of answers, as words and numbers.

/// Words for each count. A single letter counts only as a whole word.
const LABELS: [&[&str]; 3] =
    [&["left", "左", "l"], &["right", "右", "r"], &["short", "最短", "bfs", "min", "s"]];
pub const NUMBERING_WORDS: [&str; 15] = [
    "problem", "answer", "exercise", "task", "图", "答案", "case", "maze", "test", "no", "q",
    "question", "第", "迷宫", "题",
];
pub const FILLER_WORDS: [&str; 10] =
    ["and", "hand", "step", "steps", "squares", "path", "route", "步", "格", "题"];

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Word(String),
    /// `None` is a dash, for a count that does not exist. With the character that follows it.
    Value(Option<usize>, char),
    /// A negative number, or a fraction.
    Unfit,
}

impl Token {
    fn names_a_count(&self) -> bool {
        matches!(self, Self::Word(word) if label(word).is_some())
    }

    fn is_numbering_word(&self) -> bool {
        matches!(self, Self::Word(word) if NUMBERING_WORDS.contains(&word.as_str()))
    }
}

pub fn label(word: &str) -> Option<usize> {
    LABELS.iter().position(|names| {
        names.iter().any(|name| if name.len() == 1 { word == *name } else { word.contains(name) })
    })
}

pub fn tokens(line: &str) -> Vec<Token> {
    let (mut tokens, mut rest, mut before) = (Vec::new(), line, ' ');
    let is_gap = |c: char| c.is_whitespace() || ",;:=|\"".contains(c);
    while let Some(first) = rest.chars().next() {
        let span =
            |text: &str, fits: fn(char) -> bool| text.find(|c| !fits(c)).unwrap_or(text.len());
        let mut length = first.len_utf8();
        let after = |length: usize| rest[length..].chars().next().unwrap_or(' ');
        if first.is_ascii_digit() {
            length = span(rest, |c| c.is_ascii_digit());
            let value = rest[..length].parse().unwrap_or(usize::MAX);
            let decimals = rest[length..]
                .strip_prefix('.')
                .map_or("", |tail| &tail[..span(tail, |c| c.is_ascii_digit())]);
            // "1.37 5 5" is numbering without its space.
            let is_whole = !decimals.is_empty() && decimals.bytes().all(|digit| digit == b'0');
            length += if is_whole { decimals.len() + 1 } else { 0 };
            tokens.push(Token::Value(Some(value), after(length)));
        } else if first.is_alphabetic() {
            length = span(rest, char::is_alphabetic);
            tokens.push(Token::Word(rest[..length].to_owned()));
        } else if first == '-' && is_gap(before) && after(1).is_ascii_digit() {
            length += span(&rest[1..], |c| c.is_ascii_digit());
            tokens.push(Token::Unfit);
        } else if first == '-' && is_gap(before) && is_gap(after(1)) {
            tokens.push(Token::Value(None, ' '));
        }
        (before, rest) = (rest[..length].chars().next_back().unwrap_or(' '), &rest[length..]);
    }
    // Beside three numbers, a dash is a bullet or a separator.
    if tokens.iter().filter(|token| matches!(token, Token::Value(Some(_), _))).count() >= 3 {
        tokens.retain(|token| !matches!(token, Token::Value(None, _)));
    }
    tokens
}

/// Drops the comma from "1,941" where something other than commas separates the counts.
pub fn without_thousands(line: &str) -> String {
    let is_gap = |c: char| c.is_whitespace() || ";\"|".contains(c);
    let is_grouped = |word: &str| {
        let word = word.trim_end_matches(|c| is_gap(c) || c == ',');
        word.split_once(',').is_some_and(|(high, low)| {
            (1..=3).contains(&high.len())
                && low.len() == 3
                && format!("{high}{low}").parse::<u32>().is_ok()
        })
    };
    let joined: String = line
        .split_inclusive(is_gap)
        .map(|word| if is_grouped(word) { word.replacen(',', "", 1) } else { word.into() })
        .collect();
    let numbers = tokens(&joined).iter().filter(|token| matches!(token, Token::Value(..))).count();
    if numbers >= 3 { joined } else { line.into() }
}

/// Takes "Case #1:", "1." and the like off the front of a line.
pub fn take_numbering(tokens: &mut Vec<Token>, line: &str) -> Option<usize> {
    let place = tokens.iter().position(|token| !matches!(token, Token::Word(_)))?;
    let Token::Value(Some(number), mark) = tokens[place] else { return None };

    let values = tokens.iter().filter(|token| matches!(token, Token::Value(..))).count();
    let follows_word = tokens[..place].last().is_some_and(Token::is_numbering_word);
    let is_marked = place == 0
        && ":.)]、".contains(mark)
        && (line.matches(mark).count() == 1 || tokens.len() > 3);
    let is_before_names = values == 4
        && !tokens[..place].iter().any(Token::names_a_count)
        && tokens.iter().filter(|token| token.names_a_count()).count() == 3;
    (follows_word || is_marked || is_before_names).then(|| {
        tokens.drain(..=place);
        number
    })
}

/// A line with its numbering in digits, and without bullets, dashes between words and asides in brackets.
pub fn tidied(line: &str) -> String {
    let mut line = line.trim_start().to_owned();
    let numerals = "①②③④⑤⑥⑦⑧⑨⑩".chars().zip("一二三四五六七八九十".chars());
    let has_numerals = !line.is_ascii();
    for (number, (circled, numeral)) in (1..).zip(numerals).take_while(|_| has_numerals) {
        line = line
            .replace(circled, &format!("{number}) "))
            .replace(&format!("第{numeral}题"), &format!("第{number}题"));
    }
    if let Some((before, rest)) = line.split_once('(')
        && let Some((aside, after)) = rest.split_once(')')
        && before.contains(|c: char| c.is_ascii_digit())
        && aside.contains(char::is_alphabetic)
        && !tokens(aside).iter().any(Token::names_a_count)
    {
        // "37 5 5 (maze 1)" says which maze it is for.
        let is_numbering =
            matches!(&tokens(aside)[..], [word, Token::Value(..)] if word.is_numbering_word());
        line = if is_numbering {
            format!("{aside}: {before}{after}")
        } else {
            format!("{before}{after}")
        };
    }
    let pieces: Vec<_> = line.split_inclusive(' ').collect();
    let begins = |index: usize, fits: fn(char) -> bool| {
        pieces.get(index).is_some_and(|piece| piece.starts_with(fits))
    };
    let is_bullet = |index: usize| index == 0 && begins(1, char::is_alphabetic);
    let is_link = |index: usize| {
        index > 0
            && begins(index - 1, char::is_alphabetic)
            && begins(index + 1, |c| c.is_ascii_digit())
    };
    (0..pieces.len())
        .filter(|&index| pieces[index] != "- " || !(is_bullet(index) || is_link(index)))
        .map(|index| pieces[index])
        .collect()
}

/// Whether three numbers are a date or a time of day.
pub fn is_date(tokens: &[Token]) -> bool {
    let [
        Token::Value(Some(first), mark),
        Token::Value(Some(second), next),
        Token::Value(Some(third), _),
        ..,
    ] = *tokens
    else {
        return false;
    };
    let (is_year, is_day) =
        (|number| (1990..2200).contains(&number), |number| (1..=31).contains(&number));
    match mark {
        '-' | '/' | '.' => {
            is_day(second)
                && ((is_year(first) && is_day(third)) || (is_day(first) && is_year(third)))
        }
        ':' => next == ':' && tokens.len() == 3 && first < 24 && second < 60 && third < 60,
        _ => false,
    }
}
