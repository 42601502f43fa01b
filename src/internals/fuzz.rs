//! What the fuzzers in `fuzz/` do with their bytes. Each panics only on a fault of ours.

use crate::format::{Document, read, to_judge_text, to_ron};
use crate::language::Fact;
use crate::marking::{Marking, Sheet};
use crate::maze::Maze;
use crate::solve::Solver;

/// Any file of mazes. Whatever is read must be solved, and survive both formats.
pub fn mazes(bytes: &[u8]) {
    let Ok(reading) = read(bytes) else { return };
    let document = reading.document;
    let grids =
        |document: Document| Vec::from_iter(document.mazes.into_iter().map(|entry| entry.maze));
    document.mazes.iter().for_each(|entry| _ = Solver::new().examine(&entry.maze));
    assert_eq!(
        read(to_ron(&document).as_bytes()).map(|again| again.document).as_ref(),
        Ok(&document)
    );
    assert_eq!(
        read(to_judge_text(&document).as_bytes()).map(|again| grids(again.document)),
        Ok(grids(document.clone()))
    );
}

/// A width, an enlargement and grey pixels. Checksums would keep random bytes from getting past the decoder.
pub fn pictures(bytes: &[u8]) {
    let [width, scale, greys @ ..] = bytes else { return };
    let (width, scale) = (usize::from(*width % 24) + 1, usize::from(*scale % 24) + 4);
    let size = [width * scale / 4, greys.len().min(600) / width * scale / 4];
    let grey =
        |index: usize| greys[index / size[0] * 4 / scale * width + index % size[0] * 4 / scale];
    let pixels: Vec<u8> = (0..size[0] * size[1]).flat_map(|index| [grey(index); 3]).collect();
    mazes(&crate::picture::png_of_pixels(size, &pixels, &[]).unwrap_or_default());
}

/// Any sheet of answers.
pub fn answers(bytes: &[u8]) {
    for sheet in [Sheet::read(bytes, 2, None), Sheet::exact(bytes, 2)].into_iter().flatten() {
        let marking = Marking::of(&[Maze::room(3, 3), Maze::room(4, 5)], sheet);
        marking.marks.iter().for_each(|mark| _ = mark.message().to_string());
        marking.doubts.iter().for_each(|doubt| assert!(!doubt.lines.is_empty()));
        assert_eq!(marking.surplus_lines().count(), marking.surplus.len());
    }
}
