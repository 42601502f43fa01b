//! A list of mazes that may be millions long.

use std::fmt;
use std::ops::{Index, IndexMut, Range};
use std::sync::{Arc, OnceLock};

use super::Entry;
use super::pack::Pack;
use crate::maze::Maze;

/// A page is full at about this many bytes, unpacked.
const PAGE_BYTES: usize = 1 << 16;
/// What an unpacked entry costs besides its squares and words.
const ENTRY_BYTES: usize = 160;
/// Fewer to a page are large enough for that cost not to matter.
const FEWEST_PACKED: usize = 8;

#[derive(Clone)]
enum Page {
    Loose(Vec<Entry>),
    /// With its entries, once one of them has been borrowed.
    Packed(Pack, OnceLock<Vec<Entry>>),
}

impl Page {
    fn len(&self) -> usize {
        match self {
            Self::Loose(entries) => entries.len(),
            Self::Packed(pack, _) => pack.len(),
        }
    }

    fn copied(&self) -> Vec<Entry> {
        match self {
            Self::Loose(entries) => entries.clone(),
            Self::Packed(pack, _) => pack.unpacked(),
        }
    }

    fn borrowed(&self) -> &[Entry] {
        match self {
            Self::Loose(entries) => entries,
            Self::Packed(pack, entries) => entries.get_or_init(|| pack.unpacked()),
        }
    }

    fn loosened(&mut self) -> &mut Vec<Entry> {
        match self {
            Self::Loose(entries) => entries,
            Self::Packed(..) => {
                *self = Self::Loose(self.copied());
                self.loosened()
            }
        }
    }
}

/// A `Vec<Entry>` would take ten times the memory of a file of tiny mazes. This takes about as
/// much as the file, and its clones share that.
///
/// Indexing keeps a page unpacked for good, so go through many with [`Self::iter`].
#[derive(Clone, Default)]
pub struct Entries {
    /// Each after the index of its first entry. None is empty.
    pages: Vec<(usize, Arc<Page>)>,
    /// Of the last page, while it is being filled.
    pushed_bytes: usize,
}

impl Entries {
    pub fn len(&self) -> usize {
        self.pages.last().map_or(0, |(first, page)| first + page.len())
    }

    pub fn is_empty(&self) -> bool {
        self.pages.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = Entry> + Clone {
        self.pages.iter().flat_map(|(_, page)| page.copied())
    }

    pub fn grids(&self) -> impl Iterator<Item = Maze> + Clone {
        self.iter().map(|entry| entry.maze)
    }

    /// Those with a name or notes, found without unpacking the rest.
    pub fn with_words(&self) -> impl Iterator<Item = Entry> {
        let is_bare = |page: &Page| matches!(page, Page::Packed(pack, _) if !pack.has_words());
        let pages = self.pages.iter().filter(move |(_, page)| !is_bare(page));
        pages.flat_map(|(_, page)| page.copied()).filter(Entry::has_words)
    }

    /// Returns whether that filled a page, which is a good time to look at the memory left.
    pub fn push(&mut self, entry: Entry) -> bool {
        if self.pushed_bytes == 0 {
            self.pages.push((self.len(), Arc::new(Page::Loose(Vec::new()))));
        }
        self.pushed_bytes +=
            entry.maze.squares().len() + entry.name.len() + entry.notes.len() + ENTRY_BYTES;
        let last = self.pages.len() - 1;
        let page = Arc::make_mut(&mut self.pages[last].1);
        page.loosened().push(entry);
        if self.pushed_bytes < PAGE_BYTES {
            return false;
        }
        if page.len() >= FEWEST_PACKED {
            *page = Page::Packed(Pack::of(page.borrowed()), OnceLock::new());
        }
        self.pushed_bytes = 0;
        true
    }

    pub fn append(&mut self, other: Self) {
        let before = self.len();
        self.pages.extend(other.pages.into_iter().map(|(first, page)| (before + first, page)));
        self.pushed_bytes = 0;
    }

    /// Takes away the entries from `index` on.
    fn split_off(&mut self, index: usize) -> Self {
        let later = self.pages.split_off(self.pages.partition_point(|&(first, _)| first < index));
        let mut tail = Self::default();
        if let Some((first, page)) = self.pages.last_mut()
            && index < *first + page.len()
        {
            let rest = Arc::make_mut(page).loosened().split_off(index - *first);
            tail.pages.push((0, Arc::new(Page::Loose(rest))));
        }
        tail.pages.extend(later.into_iter().map(|(first, page)| (first - index, page)));
        self.pushed_bytes = 0;
        tail
    }

    pub fn insert(&mut self, index: usize, entries: Self) {
        let tail = self.split_off(index);
        self.append(entries);
        self.append(tail);
    }

    pub fn remove(&mut self, range: Range<usize>) -> Self {
        let tail = self.split_off(range.end);
        let removed = self.split_off(range.start);
        self.append(tail);
        removed
    }

    pub fn slice(&self, range: Range<usize>) -> Self {
        self.clone().remove(range)
    }

    fn page_of(&self, index: usize) -> usize {
        self.pages.partition_point(|&(first, _)| first <= index) - 1
    }
}

impl Index<usize> for Entries {
    type Output = Entry;

    fn index(&self, index: usize) -> &Entry {
        let (first, page) = &self.pages[self.page_of(index)];
        &page.borrowed()[index - first]
    }
}

impl IndexMut<usize> for Entries {
    fn index_mut(&mut self, index: usize) -> &mut Entry {
        let page = self.page_of(index);
        let (first, page) = &mut self.pages[page];
        &mut Arc::make_mut(page).loosened()[index - *first]
    }
}

impl<T: Into<Entry>> FromIterator<T> for Entries {
    fn from_iter<I: IntoIterator<Item = T>>(mazes: I) -> Self {
        let mut entries = Self::default();
        for maze in mazes {
            entries.push(maze.into());
        }
        entries
    }
}

impl PartialEq for Entries {
    fn eq(&self, other: &Self) -> bool {
        self.iter().eq(other.iter())
    }
}

impl fmt::Debug for Entries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;
    use crate::testing::seeded;

    /// Stretches with words, stretches without, and mazes too large to pack.
    fn entry(number: usize) -> Entry {
        let side = if number % 700 < 2 { 300 } else { 3 + number % 5 };
        let word =
            |text: &str| if number / 500 == 1 { format!("{text}{number}") } else { "".into() };
        Entry {
            name: word("迷宫"), notes: word("note"), maze: Maze::room(side, 3 + number % 211)
        }
    }

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn it_behaves_as_a_vec_and_leaves_its_clones_alone(edits: [(bool, Index, Index); 8]) {
            let original: Vec<_> = (0..1500).map(entry).collect();
            let (mut plain, mut paged) = (original.clone(), Entries::from_iter(original.clone()));
            let snapshot = paged.clone();
            for (number, (removes, from, length)) in edits.into_iter().enumerate() {
                let from = from.index(plain.len() + 1);
                let range = from..from + length.index(plain.len() - from + 1);
                prop_assert!(paged.slice(range.clone()).iter().eq(plain[range.clone()].to_vec()));
                if removes {
                    prop_assert!(paged.remove(range.clone()).iter().eq(plain.drain(range)));
                } else {
                    paged.insert(from, range.clone().map(entry).collect());
                    plain.splice(from..from, range.map(entry));
                }
                paged.push(entry(number));
                plain.push(entry(number));
                prop_assert_eq!(&paged[from], &plain[from]);
                paged[from].name.push('!');
                plain[from].name.push('!');
                prop_assert!(paged.len() == plain.len() && paged.iter().eq(plain.clone()));
            }
            prop_assert!(paged.with_words().eq(plain.into_iter().filter(Entry::has_words)));
            prop_assert!(snapshot.iter().eq(original));
        }
    }
}
