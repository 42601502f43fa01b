//! Breaking text into lines, without the font at hand.

/// An estimate of a character's width, as a share of the font's size.
pub fn ems(character: char) -> f32 {
    match character {
        'A'..='Z' => 0.75,
        _ if character.is_ascii() => 0.58,
        _ => 1.0,
    }
}

/// The lines of `text` when each has room for `width` ems.
pub fn wrapped(text: &str, width: f32) -> impl Iterator<Item = &str> {
    text.trim().lines().flat_map(move |paragraph| {
        let mut rest = Some(paragraph.trim());
        std::iter::from_fn(move || {
            let text = rest?;
            let (line, after) = text.split_at(first_line_length(text, width));
            rest = Some(after.trim_start()).filter(|after| !after.is_empty());
            Some(line.trim_end())
        })
    })
}

/// The length in bytes of the first line of `text`. A line ends at a space or before a Chinese
/// character, and within a word only if it must.
fn first_line_length(text: &str, width: f32) -> usize {
    let (mut used, mut last_break) = (0.0, None);
    for (index, character) in text.char_indices() {
        let may_begin_line = matches!(character, ' ' | '\u{3040}'..='\u{9FFF}');
        if may_begin_line && index > 0 {
            last_break = Some(index);
        }
        used += ems(character);
        if used > width && index > 0 {
            return last_break.unwrap_or(index);
        }
    }
    text.len()
}

#[test]
fn lines_break_between_words_and_never_before_a_stop() {
    let lines = |text| wrapped(text, 4.0).collect::<Vec<_>>();
    assert_eq!(
        lines("go to the exit\n\nunbreakable"),
        ["go to", "the", "exit", "", "unbrea", "kable"]
    );
    assert_eq!(lines("左手扶墙。走"), ["左手扶", "墙。走"]);
    assert!(lines(" \n").is_empty());
}
