//! Other people's text, made fit to show.

/// Someone else's text, cut to `most` characters on one line, with nothing that a terminal obeys.
pub fn excerpt(text: &str, most: usize) -> String {
    let mut characters = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut short: String = characters.by_ref().take(most).collect();
    if characters.next().is_some() {
        short.push('…');
    }
    short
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
