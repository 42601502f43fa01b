//! Small pieces of English for messages.

use std::fmt::Display;

/// "1 maze", "2 mazes".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// Someone else's text, cut to `most` characters on one line, with nothing that a terminal obeys.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut short: String = characters.by_ref().take(most).collect();
    if characters.next().is_some() {
        short.push('…');
    }
    short
}

/// A message in the command line's style, with a capital and a full stop.
pub fn sentence(message: &str) -> String {
    let mut characters = message.trim_end_matches('.').chars();
    characters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(characters)
        .chain(['.'])
        .collect()
}

/// The first `most` lines of someone else's text, with nothing that a terminal obeys.
pub fn printable(text: &str, most: usize) -> String {
    let plain = |line: &str| {
        line.chars()
            .take(200)
            .map(|c| if c.is_control() && c != '\t' { '\u{FFFD}' } else { c })
            .collect()
    };
    let mut lines: Vec<String> = text.trim_end().lines().take(most + 1).map(plain).collect();
    if let Some(extra) = lines.get_mut(most) {
        *extra = "…".into();
    }
    lines.join("\n")
}
