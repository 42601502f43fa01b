use crate::generate::{Random, Recipe, Style};
use crate::maze::{Direction, Maze};

/// Each maze counts for this many squares more, since a program may clear its whole arrays for each.
const SQUARES_A_START: usize = 100;

/// Valid mazes of about `squares` squares in all, and at least two. The same seed gives the same ones.
pub fn batch(seed: u64, squares: usize, longest_side: usize) -> Vec<Maze> {
    let mut random = Random::new(seed);
    // Most faults show on small mazes, and those are quickest to try.
    let longest = random.one_of([6, 8, 8, 12, 20, 40]).min(longest_side);
    let (mut mazes, mut total) = (Vec::new(), 0);
    while total < squares || mazes.len() < 2 {
        let (width, height) = (random.between(3, longest), random.between(3, longest));
        let loops = random.one_of([0, 0, 15, 50]);
        let [start_side, exit_side] = [(); 2].map(|()| Some(random.one_of(Direction::ALL)));
        let style = if random.percent(40) { Style::Scattered } else { random.one_of(Style::ALL) };
        let recipe = Recipe { width, height, style, loops, start_side, exit_side };
        if recipe.has_room() {
            mazes.push(recipe.make(&mut random));
            total += width * height + SQUARES_A_START;
        }
    }
    mazes
}
