//! The mazes in `saves/`, built into the program so that they go wherever it is installed.

use crate::format::{self, Document, Entry};
use crate::language::{Language, Message, message};

macro_rules! saved {
    ($name:literal) => {
        include_str!(concat!("../../saves/", $name, ".ron"))
    };
}

/// Each file, with its name and notes from the catalogue.
fn files() -> [(&'static str, Message, Message); 10] {
    [
        (saved!("lopsided"), message!("example-lopsided"), message!("example-lopsided-notes")),
        (saved!("comb"), message!("example-comb"), message!("example-comb-notes")),
        (
            saved!("ring-roads"),
            message!("example-ring-roads"),
            message!("example-ring-roads-notes"),
        ),
        (saved!("open-room"), message!("example-open-room"), message!("example-open-room-notes")),
        (saved!("pumpkin"), message!("example-pumpkin"), message!("example-pumpkin-notes")),
        (saved!("island"), message!("example-island"), message!("example-island-notes")),
        (
            saved!("longest-left"),
            message!("example-longest-left"),
            message!("example-longest-left-notes"),
        ),
        (
            saved!("longest-both"),
            message!("example-longest-both"),
            message!("example-longest-both-notes"),
        ),
        (
            saved!("longest-shortest"),
            message!("example-longest-shortest"),
            message!("example-longest-shortest-notes"),
        ),
        (saved!("word"), message!("example-word"), message!("example-word-notes")),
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
