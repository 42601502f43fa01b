//! Which answer goes with which maze.

use super::answers::Answer;

pub struct Matches {
    /// For each maze, the first answer that is meant for it.
    pub by_maze: Vec<Option<Answer>>,
    /// The answers that belong to no maze.
    pub surplus: Vec<Answer>,
}

pub fn match_answers(answers: Vec<Answer>, mazes: usize) -> Matches {
    let first_number = first_number(&answers, mazes);
    let mut matches = Matches { by_maze: vec![None; mazes], surplus: Vec::new() };
    let mut next = 0;
    for answer in answers {
        let place = match (answer.number, first_number) {
            (Some(number), Some(first)) => number - first,
            _ => next,
        };
        next = place.saturating_add(1);
        match matches.by_maze.get_mut(place) {
            Some(slot @ None) => *slot = Some(answer),
            _ => matches.surplus.push(answer),
        }
    }
    matches
}

/// What the sheet calls the first maze, which in a table may be 0. `None` if its numbers cannot be trusted.
fn first_number(answers: &[Answer], mazes: usize) -> Option<usize> {
    let mut numbers: Vec<_> = answers.iter().filter_map(|answer| answer.number).collect();
    numbers.sort_unstable();
    let are_distinct = numbers.windows(2).all(|pair| pair[0] < pair[1]);
    let least = *numbers.first()?;
    (are_distinct && least <= mazes).then_some(least.min(1))
}

#[test]
fn answers_in_any_order_find_their_mazes() {
    let text = "5: 5 5 5\n2: 2 2 2\n3 3 3\n1: 1 1 1\n7 7 7\n9: 9 9 9";
    let sheet = super::Sheet::read(text.as_bytes(), false).unwrap();
    let Matches { by_maze, surplus } = match_answers(sheet.answers, 5);
    let lines: Vec<_> = by_maze.into_iter().map(|answer| Some(answer?.line)).collect();
    assert_eq!(lines, [Some(4), Some(2), Some(3), None, Some(1)]);
    assert_eq!(surplus.iter().map(|answer| answer.line).collect::<Vec<_>>(), [5, 6]);
}
