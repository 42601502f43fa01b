//! The mazes in `saves/`, built into the program so that they go wherever it is installed.

use crate::format::{self, Document, Entry};
use crate::language::{Language, Message};

macro_rules! saved {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../saves/", $name, ".ron")))),*]
    };
}

/// Each file's name and text. The catalogue has its words, as `example-NAME` and `example-NAME-notes`.
const FILES: [(&str, &str); 11] = saved! {
    "lopsided" "comb" "ring-roads" "open-room" "pumpkin" "island"
    "longest-left" "longest-both" "longest-shortest" "word" "hidden-word"
};

pub fn examples(language: Language) -> Document {
    let example = |(name, text): (&str, &str)| {
        let words = |end| Some(Message::named(format!("example-{name}{end}"))?.words(language));
        let saved = format::read(text.as_bytes()).ok()?.document.mazes.pop()?;
        Some(Entry { name: words("")?, notes: words("-notes")?, ..saved })
    };
    FILES.into_iter().filter_map(example).collect()
}

pub fn official_sample() -> Document {
    let sample = format::read(include_bytes!("../../examples/mazes.txt"));
    sample.map(|sample| sample.document).unwrap_or_default()
}

/// Says whether `document` is the one that the editor opens with.
pub fn are_the_examples(document: &Document) -> bool {
    document.title.is_empty()
        && Language::ALL.into_iter().any(|language| examples(language).mazes == document.mazes)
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
    let mazes = document.mazes.iter().map(twin).collect::<Option<_>>()?;
    Some(Document { mazes, ..document.clone() })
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
    assert_eq!(found, FILES.len());
}
