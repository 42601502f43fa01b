//! Working on several mazes of the list at once.

use super::{Editor, Patch};
use crate::format::{Document, Entry};
use crate::solve::{Difficulty, RouteKind, Solver};

/// How a click on a row changes the selection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choosing {
    Only,
    Toggle,
    /// The click adds all the rows from the current one to this one.
    Through,
}

/// The mazes that a command applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Scope {
    Current,
    Chosen,
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SortKey {
    Count(RouteKind),
    Difficulty,
}

/// The order with the smallest value first, or the largest if they are in that order already.
pub fn sorted_order(document: &Document, key: SortKey) -> Vec<usize> {
    let mut solver = Solver::new();
    let value = |maze| match key {
        SortKey::Count(kind) => solver.count(maze, kind),
        SortKey::Difficulty => Difficulty::of(maze, &mut solver).map(|it| it.points),
    };
    let counts: Vec<_> = document.grids().map(value).collect();
    let mut order: Vec<_> = (0..counts.len()).collect();
    // Mazes with no count go last either way.
    order.sort_by_key(|&index| counts[index].unwrap_or(usize::MAX));
    if order.is_sorted() {
        order.sort_by_key(|&index| std::cmp::Reverse(counts[index]));
    }
    order
}

impl Editor {
    pub fn has_chosen_several(&self) -> bool {
        self.chosen.len() > 1 && self.chosen.contains(&self.stamp().maze)
    }

    pub fn is_chosen(&self, index: usize) -> bool {
        index == self.current()
            || (self.has_chosen_several() && self.chosen.contains(&self.stamps()[index].maze))
    }

    /// The indices of the chosen mazes, in order. The current maze is always one of them.
    pub fn chosen(&self) -> Vec<usize> {
        if !self.has_chosen_several() {
            return vec![self.current()];
        }
        (0..self.stamps().len()).filter(|&index| self.is_chosen(index)).collect()
    }

    pub fn choose(&mut self, index: usize, how: Choosing) {
        let (index, mut chosen) = (index.min(self.stamps().len() - 1), self.chosen());
        match how {
            Choosing::Only => chosen = vec![index],
            Choosing::Toggle if chosen.len() > 1 && chosen.contains(&index) => {
                chosen.retain(|&other| other != index)
            }
            Choosing::Toggle => chosen.push(index),
            Choosing::Through => {
                chosen.extend(self.current().min(index)..=self.current().max(index))
            }
        }
        if chosen.contains(&index) {
            self.select(index);
        }
        self.choose_exactly(&chosen);
    }

    /// Chooses just these mazes. The current maze stays current if it is among them.
    pub fn choose_exactly(&mut self, indices: &[usize]) {
        let Some(&first) = indices.first() else { return };
        self.select(if indices.contains(&self.current()) { self.current() } else { first });
        self.chosen = indices.iter().map(|&index| self.stamps()[index].maze).collect();
    }

    pub fn copy_of(&self, scope: Scope) -> Document {
        let indices = match scope {
            Scope::Current => vec![self.current()],
            Scope::Chosen => self.chosen(),
            Scope::All => return self.document().clone(),
        };
        let Document { title, judge, book, is_quiz, mazes } = self.document();
        let mazes = indices.into_iter().map(|index| mazes[index].clone()).collect();
        Document {
            title: title.clone(),
            judge: judge.clone(),
            book: book.clone(),
            is_quiz: *is_quiz,
            mazes,
        }
    }

    fn others(&self) -> Vec<usize> {
        (0..self.stamps().len()).filter(|&index| !self.is_chosen(index)).collect()
    }

    pub fn arrange(&mut self, order: Vec<usize>) {
        if !order.is_sorted() {
            self.change(Patch::Arrange { order });
        }
    }

    /// Puts the chosen mazes together in the gap above the row `before`.
    pub fn move_chosen(&mut self, before: usize) {
        let mut order = self.others();
        let gap = order.partition_point(|&index| index < before);
        order.splice(gap..gap, self.chosen());
        self.arrange(order);
    }

    /// Removes the chosen mazes, unless that would leave the document with none.
    pub fn remove_chosen(&mut self) {
        let (chosen, mut order) = (self.chosen(), self.others());
        if order.is_empty() {
            return;
        }
        order.splice(chosen[0]..chosen[0], chosen.iter().copied());
        if !order.is_sorted() {
            self.add(Patch::Arrange { order });
        }
        self.change(Patch::Remove { index: chosen[0], count: chosen.len() });
    }

    /// Puts mazes after the last chosen one.
    pub fn insert(&mut self, entries: Vec<Entry>) {
        if !entries.is_empty()
            && let Some(last) = self.chosen().last()
        {
            self.change(Patch::Insert { index: last + 1, entries });
        }
    }
}
