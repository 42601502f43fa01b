//! Capitals and digits five pixels tall, for a word that has too few pixels for a real font.
//!
//! The pixels of a letter share sides, so a route can run through it without a bridge.

use crate::maze::{Area, Maze, Pos, Square};

const HEIGHT: usize = 5;
const CHARACTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!?-";
/// The five rows of all the letters, with a space between two letters.
const ROWS: [&str; HEIGHT] = [
    "### ###. ### ###. ### ### #### #.# ### ..# #.## #.. #...# #..# #### ### ####. #### ### ### #.# #...# #...# #...# #.# #### ### ##. ### ### #.# ### ### ### ### ### # ### ...",
    "#.# #.#. #.. #.## #.. #.. #... #.# .#. ..# ###. #.. ##.## ##.# #..# #.# #..#. #..# #.. .#. #.# #...# #.#.# ##.## #.# ..## #.# .#. ..# ..# #.# #.. #.. ..# #.# #.# # ..# ...",
    "### #### #.. #..# ### ### #.## ### .#. ..# ##.. #.. ##### #### #..# ### #..#. #### ### .#. #.# ##.## #.#.# .###. ### .##. #.# .#. ### ### ### ### ### ..# ### ### # .## ###",
    "#.# #..# #.. #.## #.. #.. #..# #.# .#. #.# ###. #.. #.#.# #.## #..# #.. #.##. #.#. ..# .#. #.# .###. ##### ##.## .#. ##.. #.# .#. #.. ..# ..# ..# #.# ..# #.# ..# . ... ...",
    "#.# #### ### ###. ### #.. #### #.# ### ### #.## ### #...# #..# #### #.. ##### #.## ### .#. ### ..#.. .#.#. #...# .#. #### ### ### ### ### ..# ### ### ..# ### ### # .#. ...",
];

fn letter(character: char) -> Option<Maze> {
    let index = CHARACTERS.find(character.to_ascii_uppercase())?;
    let rows: Option<Vec<_>> = ROWS.iter().map(|row| row.split(' ').nth(index)).collect();
    Maze::from_rows(&rows?).ok()
}

/// The lines as walls, centred, with `scale` pixels to a stroke and `gap` between letters. It is `None`
/// if a character is missing.
pub fn block_word(lines: &[Vec<char>], scale: usize, gap: usize) -> Option<Maze> {
    let letters_of =
        |line: &Vec<char>| line.iter().copied().map(letter).collect::<Option<Vec<_>>>();
    let lines = lines.iter().map(letters_of).collect::<Option<Vec<_>>>()?;
    let width_of =
        |line: &[Maze]| line.iter().map(|letter| letter.width() * scale + gap).sum::<usize>() - gap;
    let width = lines.iter().map(|line| width_of(line)).max()?;
    // Lines are farther apart than letters, so that bridges run along them.
    let pitch = HEIGHT * scale + gap + usize::from(gap > 1);
    let mut word = Maze::filled(width, (lines.len() - 1) * pitch + HEIGHT * scale, Square::Floor);
    for (index, line) in lines.iter().enumerate() {
        let mut corner = Pos::new(index * pitch, (width - width_of(line)) / 2);
        for letter in line {
            for Pos { row, col } in
                Area::of_size(letter.width() * scale, HEIGHT * scale).positions()
            {
                word.set(
                    Pos::new(corner.row + row, corner.col + col),
                    letter.get(Pos::new(row / scale, col / scale)),
                );
            }
            corner.col += letter.width() * scale + gap;
        }
    }
    Some(word)
}

#[test]
fn every_character_has_a_letter_of_its_own() {
    let letters: std::collections::BTreeSet<_> =
        CHARACTERS.chars().map(|it| letter(it).unwrap()).collect();
    // S is the same as 5.
    assert_eq!(letters.len(), CHARACTERS.len() - 1);
}
