use super::{Decoded, Entries, Entry, ReadError, Source};
use crate::memory;

/// What the commands and the window hold in place of the library's `Document`, so as to stay small.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collection {
    pub title: String,
    pub mazes: Entries,
}

impl Collection {
    /// Adds the title and the mazes of a file. After an error, it has the mazes that came before.
    pub fn take_in(&mut self, file: &Decoded) -> Result<Source, ReadError> {
        let mut room = Ok(());
        let source = file.read_each(&mut |entry| {
            if room.is_ok() && self.mazes.push(entry) {
                room = memory::check_room(crate::maze::MAX_SIDE.pow(2));
            }
        });
        room?;
        let source = source?;
        if !self.title.is_empty() && !source.title.is_empty() {
            self.title.push('\n');
        }
        self.title.push_str(&source.title);
        Ok(source)
    }
}

impl From<Entries> for Collection {
    fn from(mazes: Entries) -> Self {
        Self { title: String::new(), mazes }
    }
}

impl<T: Into<Entry>> FromIterator<T> for Collection {
    fn from_iter<I: IntoIterator<Item = T>>(mazes: I) -> Self {
        Entries::from_iter(mazes).into()
    }
}
