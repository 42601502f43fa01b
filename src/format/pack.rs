use super::Entry;
use crate::maze::{Maze, Square};

/// Entries end to end, in no more memory than their text takes.
#[derive(Clone, Debug)]
pub struct Pack {
    /// Each width and height.
    sizes: Vec<[u16; 2]>,
    squares: Vec<Square>,
    /// Where each name and its notes end in `words`. Empty if that is.
    word_ends: Vec<[u32; 2]>,
    words: String,
}

impl Pack {
    pub fn of(entries: &[Entry]) -> Self {
        let size = |entry: &Entry| [entry.maze.width() as u16, entry.maze.height() as u16];
        let grids: Vec<_> = entries.iter().map(|entry| entry.maze.squares()).collect();
        let (mut words, mut word_ends) = (String::new(), Vec::new());
        if entries.iter().any(Entry::has_words) {
            let mut add = |text: &String| {
                words.push_str(text);
                words.len() as u32
            };
            word_ends = entries.iter().map(|entry| [add(&entry.name), add(&entry.notes)]).collect();
            words.shrink_to_fit();
        }
        Self {
            sizes: entries.iter().map(size).collect(),
            squares: grids.concat(),
            word_ends,
            words,
        }
    }

    pub fn len(&self) -> usize {
        self.sizes.len()
    }

    pub fn has_words(&self) -> bool {
        !self.words.is_empty()
    }

    pub fn unpacked(&self) -> Vec<Entry> {
        let (mut squares, mut words_taken) = (&self.squares[..], 0);
        let entry = |(index, size): (usize, &[u16; 2])| {
            let [width, height] = size.map(usize::from);
            let own = squares.split_off(..width * height).unwrap_or_default();
            let [name, notes] = self.word_ends.get(index).unwrap_or(&[0; 2]).map(|end| {
                let start = std::mem::replace(&mut words_taken, end as usize);
                self.words[start..words_taken].to_owned()
            });
            Entry { name, notes, maze: Maze::from_squares(width, own.to_vec()) }
        };
        self.sizes.iter().enumerate().map(entry).collect()
    }
}
