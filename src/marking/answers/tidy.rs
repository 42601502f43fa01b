//! One spelling for a line, before it is split into tokens.

use crate::text::{Quirks, chinese_numerals, plain_characters};

/// In lower case, with ASCII for every digit, dash and bracket, and without what is ~~struck out~~.
pub fn plain(line: &str) -> String {
    if line.matches("~~").count() >= 2 && !line.contains("~~~") {
        return plain(&Vec::from_iter(line.split("~~").step_by(2)).join(" "));
    }
    if line.is_ascii() {
        return line.to_ascii_lowercase();
    }
    let mut plain = String::new();
    for character in plain_characters(line, &mut Quirks::default()).to_lowercase().chars() {
        match character {
            '①'..='⑳' => plain += &format!("{}) ", character as u32 - '①' as u32 + 1),
            '‐'..='―' | '−' => plain.push('-'),
            '【' => plain.push('['),
            '】' => plain.push(']'),
            _ => plain.push(character),
        }
    }
    if plain.contains('第') {
        for (number, numeral) in chinese_numerals() {
            for unit in ['题', '个', '组'] {
                plain = plain.replace(&format!("第{numeral}{unit}"), &format!("第{number}{unit}"));
            }
        }
    }
    plain
}

pub fn numbers_in(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

/// Drops the comma from "1,941" where something other than commas separates the counts.
pub fn without_thousands(line: &str) -> String {
    if !line.contains(',') {
        return line.into();
    }
    let is_gap = |c: char| c.is_whitespace() || ";\"|=:".contains(c);
    let is_grouped = |word: &str| {
        let word = word.trim_end_matches(|c| is_gap(c) || c == ',');
        word.split_once(',').is_some_and(|(high, low)| {
            (1..=3).contains(&high.len())
                && low.len() == 3
                && format!("{high}{low}").parse::<u32>().is_ok()
        })
    };
    let mut joined = String::new();
    for word in line.split_inclusive(is_gap) {
        if is_grouped(word) {
            joined += &word.replacen(',', "", 1);
        } else {
            joined += word;
        }
    }
    let numbers = numbers_in(&joined).count();
    let is_one_named_count = numbers == 1 && line.contains(char::is_alphabetic);
    if numbers >= 3 || is_one_named_count { joined } else { line.into() }
}

fn is_year(number: usize) -> bool {
    (1990..2100).contains(&number)
}

fn are_day_and_month(first: usize, second: usize) -> bool {
    (1..=12).contains(&first.min(second)) && first.max(second) <= 31
}

pub fn three_numbers(text: &str, separator: char) -> Option<[usize; 3]> {
    let mut parts = text.split(separator).map(|part| part.parse().ok());
    let numbers = [parts.next()??, parts.next()??, parts.next()??];
    parts.next().is_none().then_some(numbers)
}

fn has_year_month_and_day([first, second, third]: [usize; 3]) -> bool {
    (is_year(first) && are_day_and_month(second, third))
        || (is_year(third) && are_day_and_month(first, second))
}

/// "2026-12-25" or "25.12.2026", which nobody means as counts.
pub fn is_date(text: &str) -> bool {
    ['-', '/', '.']
        .into_iter()
        .filter_map(|separator| three_numbers(text, separator))
        .any(has_year_month_and_day)
}

/// "25/12/26" or "10:30:15", which may be counts too.
pub fn may_be_date_or_time(line: &str) -> bool {
    let line = line.trim();
    let is_short_date = |[first, second, third]: [usize; 3]| {
        (third < 100 && are_day_and_month(first, second))
            || (first < 100 && are_day_and_month(second, third))
    };
    ['-', '/', '.']
        .into_iter()
        .filter_map(|separator| three_numbers(line, separator))
        .any(is_short_date)
        || three_numbers(line, ':')
            .is_some_and(|[hour, minute, second]| hour < 24 && minute.max(second) < 60)
}

/// "2026 12 25": it fits a calendar, and no maze at all could have these counts.
pub fn is_spaced_date(numbers @ [left, right, shortest]: [usize; 3]) -> bool {
    let could_be_counts =
        shortest <= left.min(right) && left % 2 == shortest % 2 && right % 2 == shortest % 2;
    has_year_month_and_day(numbers) && !could_be_counts
}
