//! Mazes whose counts are close to one another's, but not the same.

use std::collections::{HashMap, HashSet};

use super::connect::any_inside;
use super::{Random, Recipe};
use crate::maze::{Maze, Square};
use crate::solve::Solver;

/// A count may be this many percent from the class's median.
const LEEWAY_PERCENT: usize = 15;
/// This many mazes are made to learn what is usual for a recipe.
const SAMPLES: usize = 100;
/// This many new mazes are tried for each student. About one new maze in twenty has the right counts.
const NEW_MAZES_EACH: usize = 60;
/// This many changes are tried for each student. A change costs much less than a new maze.
const CHANGES_EACH: usize = 300;
/// A small class gets the tries of one this large.
const LEAST_EFFORT: usize = 30;
const MOST_CHANGES_AT_ONCE: usize = 3;

/// A maze's counts: left, right and shortest.
pub type AnswerCounts = [usize; 3];

#[derive(Clone, Debug)]
pub struct MazeVariant {
    pub maze: Maze,
    pub answer: AnswerCounts,
}

/// Different mazes with one answer. There is at least one.
pub struct AnswerGroup {
    pub answer: AnswerCounts,
    pub mazes: Vec<Maze>,
}

/// What a class may be given for one question. There is at least one group.
pub struct Variants {
    centre: AnswerCounts,
    students: usize,
    groups: Vec<AnswerGroup>,
    group_of: HashMap<AnswerCounts, usize>,
    solver: Solver,
}

pub fn is_near(answer: AnswerCounts, centre: AnswerCounts) -> bool {
    (0..3).all(|kind| 100 * answer[kind].abs_diff(centre[kind]) <= LEEWAY_PERCENT * centre[kind])
}

fn answer_of(maze: &Maze, solver: &mut Solver) -> Option<AnswerCounts> {
    let counts = solver.counts(maze);
    Some([counts.left?, counts.right?, counts.shortest?])
}

impl Variants {
    /// Makes variants of `model` by changing a few squares, so that they still look like it. The
    /// model must obey the rules.
    pub fn like(model: &Maze, students: usize, random: &mut Random) -> Self {
        let mut variants = Self::only(model, students);
        variants.add_changed(variants.plenty(), random);
        variants
    }

    /// Makes new mazes from a recipe. Squares are changed only if the style has fewer than
    /// `least_answers` answers.
    pub fn of_recipe(
        recipe: &Recipe,
        students: usize,
        least_answers: usize,
        random: &mut Random,
    ) -> Self {
        let mut variants = Self::only(&most_usual(recipe, random), students);
        for _ in 0..NEW_MAZES_EACH * students.max(LEAST_EFFORT) {
            if variants.groups.len() >= variants.plenty() {
                break;
            }
            variants.offer(recipe.make(random));
        }
        variants.add_changed(least_answers.min(variants.plenty()), random);
        variants
    }

    fn only(model: &Maze, students: usize) -> Self {
        let mut solver = Solver::new();
        let answer = answer_of(model, &mut solver).unwrap_or_default();
        let groups = vec![AnswerGroup { answer, mazes: vec![model.clone()] }];
        Self { centre: answer, students, groups, group_of: [(answer, 0)].into(), solver }
    }

    /// With answers to spare, those at the edge of the leeway are not needed.
    fn plenty(&self) -> usize {
        2 * self.students
    }

    fn add_changed(&mut self, answers: usize, random: &mut Random) {
        for _ in 0..CHANGES_EACH * self.students.max(LEAST_EFFORT) {
            if self.groups.len() >= answers {
                break;
            }
            let mazes = &self.groups[random.below(self.groups.len())].mazes;
            let maze = changed(&mazes[random.below(mazes.len())], random);
            self.offer(maze);
        }
    }

    fn offer(&mut self, maze: Maze) {
        let Some(answer) = answer_of(&maze, &mut self.solver) else { return };
        let group = self.group_of.get(&answer).copied();
        let has_room = group.is_none_or(|group| {
            let mazes = &self.groups[group].mazes;
            mazes.len() * self.groups.len() < self.plenty() && !mazes.contains(&maze)
        });
        if !has_room
            || !is_near(answer, self.centre)
            || self.solver.inspect(&maze).first_flaw().is_some()
        {
            return;
        }
        match group {
            Some(group) => self.groups[group].mazes.push(maze),
            None => {
                self.group_of.insert(answer, self.groups.len());
                self.groups.push(AnswerGroup { answer, mazes: vec![maze] });
            }
        }
    }

    /// The groups, with those nearest to the model's counts first.
    pub(super) fn into_groups(self) -> Vec<AnswerGroup> {
        let Self { centre, mut groups, .. } = self;
        let permille = |group: &AnswerGroup, kind: usize| {
            1000 * group.answer[kind].abs_diff(centre[kind]) / centre[kind].max(1)
        };
        groups.sort_by_key(|group| (0..3).map(|kind| permille(group, kind)).max());
        groups
    }
}

/// The sample that has the most different answers near its own.
fn most_usual(recipe: &Recipe, random: &mut Random) -> Maze {
    let mut solver = Solver::new();
    let make = |seed| recipe.make(&mut Random::new(seed));
    let samples: Vec<_> = (0..SAMPLES)
        .map(|_| random.seed())
        .filter_map(|seed| Some((seed, answer_of(&make(seed), &mut solver)?)))
        .collect();
    let answers: HashSet<_> = samples.iter().map(|&(_, answer)| answer).collect();
    let neighbours = |centre| answers.iter().filter(|&&other| is_near(other, centre)).count();
    let best = samples.iter().max_by_key(|&&(_, answer)| neighbours(answer));
    make(best.map_or(0, |&(seed, _)| seed))
}

/// A copy of `maze` with a few random changes. It may break a rule.
fn changed(maze: &Maze, random: &mut Random) -> Maze {
    let mut maze = maze.clone();
    for _ in 0..random.between(1, MOST_CHANGES_AT_ONCE) {
        if random.percent(15) {
            slide_door(&mut maze, random);
        } else {
            let pos = any_inside(&maze, random);
            maze.set(pos, maze.get(pos).inverted());
        }
    }
    maze
}

/// Moves S or E to another place on its side.
fn slide_door(maze: &mut Maze, random: &mut Random) {
    let marker = random.one_of([Square::Start, Square::Exit]);
    let Some(from) = maze.find(marker).next() else { return };
    let Some(side) = maze.side_of(from) else { return };
    let free: Vec<_> = maze.doors_on(side).filter(|&door| !maze.is_open(door)).collect();
    if let Some(to) = random.pick(&free) {
        maze.set(from, Square::Wall);
        maze.set(to, marker);
    }
}

/// Another maze with the same answer and not among `taken`, if a few tries find one.
pub fn lookalike(group: &AnswerGroup, taken: &HashSet<Maze>, random: &mut Random) -> Option<Maze> {
    let mut solver = Solver::new();
    (0..CHANGES_EACH).find_map(|_| {
        let maze = changed(&group.mazes[random.below(group.mazes.len())], random);
        let will_do = answer_of(&maze, &mut solver) == Some(group.answer)
            && !taken.contains(&maze)
            && solver.inspect(&maze).first_flaw().is_none();
        will_do.then_some(maze)
    })
}
