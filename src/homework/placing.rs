//! Which answer goes with which maze.

use super::answers::{Answer, Sheet};

/// The mazes whose answers are gathered at a time, from a sheet that may have them in any order.
const WINDOW: usize = 1 << 20;

#[derive(Clone, Debug)]
pub struct Placing {
    pub sheet: Sheet,
    mazes: usize,
    /// What the sheet calls the first maze, if its numbers are to be trusted.
    first_number: Option<usize>,
    /// Whether no answer is for an earlier maze than the one above it.
    is_in_order: bool,
    pub answers: usize,
}

impl Placing {
    pub fn new(sheet: Sheet, mazes: usize) -> Self {
        let mut answers = 0;
        let mut numbers =
            sheet.answers().inspect(|_| answers += 1).filter_map(|answer| answer.number);
        // Numbers place the answers unless two share one. A table's may start at 0.
        let first_number = least_if_distinct(&mut numbers)
            .filter(|&first| first <= mazes)
            .map(|first| first.min(1));
        numbers.for_each(drop);
        let mut placing = Self { sheet, mazes, first_number, is_in_order: true, answers };
        placing.is_in_order =
            first_number.is_none() || placing.placed().map(|(place, _)| place).is_sorted();
        placing
    }

    /// Each answer, after the index of the maze that it is meant for.
    fn placed(&self) -> impl Iterator<Item = (usize, Answer)> {
        let mut next = 0;
        self.sheet.answers().map(move |answer| {
            let place =
                answer.number.zip(self.first_number).map_or(next, |(number, first)| number - first);
            next = place.saturating_add(1);
            (place, answer)
        })
    }

    /// For each maze in turn, the first answer that is meant for it.
    pub fn by_maze(&self) -> impl Iterator<Item = Option<Answer>> {
        self.in_windows(if self.is_in_order { 1 } else { WINDOW })
    }

    fn in_windows(&self, length: usize) -> impl Iterator<Item = Option<Answer>> {
        let mut unread = self.placed().peekable();
        (0..self.mazes).step_by(length).flat_map(move |first| {
            let places = first..self.mazes.min(first + length);
            let mut window = vec![None; places.len()];
            let keep =
                |(place, answer): (usize, Answer)| _ = window[place - first].get_or_insert(answer);
            let is_inside = |(place, _): &(usize, Answer)| places.contains(place);
            if self.is_in_order {
                std::iter::from_fn(|| unread.next_if(is_inside)).for_each(keep);
            } else {
                self.placed().filter(is_inside).for_each(keep);
            }
            window
        })
    }

    /// The answers that belong to no maze.
    pub fn surplus(&self) -> impl Iterator<Item = Answer> {
        let mut is_taken = vec![false; self.mazes];
        self.placed().filter_map(move |(place, answer)| {
            is_taken
                .get_mut(place)
                .is_none_or(|is_taken| std::mem::replace(is_taken, true))
                .then_some(answer)
        })
    }
}

fn least_if_distinct(numbers: impl Iterator<Item = usize>) -> Option<usize> {
    let are_distinct = |seen: &mut Vec<usize>| {
        seen.sort_unstable();
        seen.windows(2).all(|pair| pair[0] < pair[1])
    };
    let mut seen = Vec::new();
    for number in numbers {
        // Looking before each growth keeps a long run of repeats from filling the memory.
        if seen.len() == seen.capacity() && !are_distinct(&mut seen) {
            return None;
        }
        seen.push(number);
    }
    are_distinct(&mut seen).then(|| seen.first().copied())?
}

#[test]
fn answers_in_any_order_find_their_mazes_across_windows() {
    let text = "5: 5 5 5\n2: 2 2 2\n3 3 3\n1: 1 1 1\n7 7 7\n9: 9 9 9";
    let placing = Placing::new(Sheet::read(text.into(), false).unwrap(), 5);
    for length in [1, 2, WINDOW] {
        let lines: Vec<_> = placing.in_windows(length).map(|answer| Some(answer?.line)).collect();
        assert_eq!(lines, [Some(4), Some(2), Some(3), None, Some(1)]);
    }
    assert_eq!(placing.surplus().map(|answer| answer.line).collect::<Vec<_>>(), [5, 6]);
}
