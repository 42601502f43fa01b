use crate::format::Entry;
use crate::language::{Language, Message, message};

/// What is printed above the maze at `index`. Only an answer key may give the answer away.
pub fn caption(entry: &Entry, index: usize, is_key: bool) -> Message {
    if !is_key && gives_answer_away(&entry.name) {
        message!("maze-number", number = index + 1)
    } else {
        entry.label(index)
    }
}

/// `generate` puts a maze's seed in its name and `design` its target, in the language of the day.
pub fn gives_answer_away(name: &str) -> bool {
    let numbers: Vec<_> =
        name.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).collect();
    let seeds = numbers.iter().map(|seed| message!("seed-in-name", seed));
    let targets = numbers
        .array_windows()
        .map(|[left, right, shortest]| message!("goal-exactly", left, right, shortest));
    seeds
        .chain(targets)
        .any(|phrase| Language::ALL.iter().any(|&language| name.contains(&phrase.words(language))))
}
