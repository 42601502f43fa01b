//! The mazes in `saves/`, built into the program so that they go wherever it is installed.

use crate::format::{self, Document, Entry};
use crate::language::{Language, Message, message};

/// Each file, with its name and notes from the catalogue.
fn files() -> [(&'static str, Message, Message); 10] {
    [
        (
            include_str!("../../saves/lopsided.ron"),
            message!("example-lopsided"),
            message!("example-lopsided-notes"),
        ),
        (
            include_str!("../../saves/comb.ron"),
            message!("example-comb"),
            message!("example-comb-notes"),
        ),
        (
            include_str!("../../saves/ring-roads.ron"),
            message!("example-ring-roads"),
            message!("example-ring-roads-notes"),
        ),
        (
            include_str!("../../saves/open-room.ron"),
            message!("example-open-room"),
            message!("example-open-room-notes"),
        ),
        (
            include_str!("../../saves/pumpkin.ron"),
            message!("example-pumpkin"),
            message!("example-pumpkin-notes"),
        ),
        (
            include_str!("../../saves/island.ron"),
            message!("example-island"),
            message!("example-island-notes"),
        ),
        (
            include_str!("../../saves/longest-left.ron"),
            message!("example-longest-left"),
            message!("example-longest-left-notes"),
        ),
        (
            include_str!("../../saves/longest-both.ron"),
            message!("example-longest-both"),
            message!("example-longest-both-notes"),
        ),
        (
            include_str!("../../saves/longest-shortest.ron"),
            message!("example-longest-shortest"),
            message!("example-longest-shortest-notes"),
        ),
        (
            include_str!("../../saves/word.ron"),
            message!("example-word"),
            message!("example-word-notes"),
        ),
    ]
}

pub fn examples(language: Language) -> Document {
    let example = |(text, name, notes): (&str, Message, Message)| {
        let maze = format::read(text.as_bytes()).ok()?.document.mazes.pop()?.maze;
        Some(Entry { name: name.words(language), notes: notes.words(language), maze })
    };
    files().into_iter().filter_map(example).collect()
}

/// Says whether `document` is the one that the editor opens with.
pub fn are_the_examples(document: &Document) -> bool {
    Language::ALL.into_iter().any(|language| examples(language) == *document)
}

/// Says whether any maze of `document` is an unchanged example.
pub fn has_an_example(document: &Document) -> bool {
    let mut all = Language::ALL.into_iter().flat_map(|language| examples(language).mazes);
    all.any(|example| document.mazes.contains(&example))
}

/// Translates a document that holds nothing but unchanged examples. Any other gives `None`.
pub fn translated(document: &Document, from: Language, to: Language) -> Option<Document> {
    let (old, new) = (examples(from).mazes, examples(to).mazes);
    let twin = |entry| Some(new[old.iter().position(|example| example == entry)?].clone());
    document.mazes.iter().map(twin).collect()
}

#[test]
fn every_saved_example_is_offered_and_has_its_judge_text() {
    let mut found = 0;
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/saves")).unwrap() {
        let path = file.unwrap().path();
        if path.extension().unwrap() == "ron" {
            let document = format::read(&std::fs::read(&path).unwrap()).unwrap().document;
            assert!(examples(Language::English).mazes.contains(&document.mazes[0]), "{path:?}");
            let text = std::fs::read_to_string(path.with_extension("txt")).unwrap();
            assert_eq!(text, format::to_judge_text(&document));
            found += 1;
        }
    }
    assert_eq!(found, files().len());
}
