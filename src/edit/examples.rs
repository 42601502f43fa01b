//! The mazes in `saves/`, built into the program so that they go wherever it is installed.

use std::sync::LazyLock;

use crate::format::{self, Document};

const FILES: [&str; 9] = [
    include_str!("../../saves/lopsided.ron"),
    include_str!("../../saves/comb.ron"),
    include_str!("../../saves/ring-roads.ron"),
    include_str!("../../saves/open-room.ron"),
    include_str!("../../saves/pumpkin.ron"),
    include_str!("../../saves/island.ron"),
    include_str!("../../saves/longest-left.ron"),
    include_str!("../../saves/longest-both.ron"),
    include_str!("../../saves/longest-shortest.ron"),
];

pub static EXAMPLES: LazyLock<Document> = LazyLock::new(|| {
    FILES
        .iter()
        .flat_map(|text| format::read(text.as_bytes()))
        .flat_map(|read| read.document.mazes)
        .collect()
});

#[test]
fn every_saved_example_is_offered_and_has_its_judge_text() {
    let mut found = 0;
    for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/saves")).unwrap() {
        let path = file.unwrap().path();
        if path.extension().unwrap() == "ron" {
            let document = format::read(&std::fs::read(&path).unwrap()).unwrap().document;
            assert!(EXAMPLES.mazes.iter().any(|entry| *entry == document.mazes[0]), "{path:?}");
            let text = std::fs::read_to_string(path.with_extension("txt")).unwrap();
            assert_eq!(text, format::to_judge_text(&document));
            found += 1;
        }
    }
    assert_eq!(found, FILES.len());
}
