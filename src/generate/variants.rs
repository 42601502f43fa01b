//! Mazes whose counts are close to one another's, but not the same, and sharing them out fairly among a class.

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
struct AnswerGroup {
    answer: AnswerCounts,
    mazes: Vec<Maze>,
}

/// What a class may be given for one question. There is at least one group.
pub struct Variants {
    centre: AnswerCounts,
    students: usize,
    groups: Vec<AnswerGroup>,
    group_of: HashMap<AnswerCounts, usize>,
    solver: Solver,
}

fn is_near(answer: AnswerCounts, centre: AnswerCounts) -> bool {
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
        let is_wanted = has_room && is_near(answer, self.centre);
        if !is_wanted || self.solver.inspect(&maze).first_flaw().is_some() {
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
    fn into_groups(self) -> Vec<AnswerGroup> {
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
fn lookalike(group: &AnswerGroup, taken: &HashSet<Maze>, random: &mut Random) -> Option<Maze> {
    let mut solver = Solver::new();
    (0..CHANGES_EACH).find_map(|_| {
        let maze = changed(&group.mazes[random.below(group.mazes.len())], random);
        let will_do = answer_of(&maze, &mut solver) == Some(group.answer)
            && !taken.contains(&maze)
            && solver.inspect(&maze).first_flaw().is_none();
        will_do.then_some(maze)
    })
}

/// This many exchanges are tried to part one sheet from its twin.
const EXCHANGES_EACH: usize = 200;

/// A variant for each student, with every count near the class's median.
/// Answers repeat only when they run out, and then evenly.
pub fn deal(variants: Variants, students: usize, random: &mut Random) -> Vec<MazeVariant> {
    let mut groups = variants.into_groups();
    while let Some(outlier) = last_outlier(&groups, students) {
        groups.remove(outlier);
    }
    let (mut dealt, mut taken) = (Vec::new(), HashSet::new());
    for turn in 0..students {
        let group = &groups[turn % groups.len()];
        let unused = group.mazes.iter().find(|maze| !taken.contains(*maze)).cloned();
        let maze = unused.or_else(|| lookalike(group, &taken, random));
        let maze = maze.unwrap_or_else(|| group.mazes[random.below(group.mazes.len())].clone());
        taken.insert(maze.clone());
        dealt.push(MazeVariant { maze, answer: group.answer });
    }
    random.shuffle(&mut dealt);
    dealt
}

/// A group that would be too far from the median, if the groups were dealt in turn.
fn last_outlier(groups: &[AnswerGroup], students: usize) -> Option<usize> {
    let sorted = [0, 1, 2].map(|kind| {
        let mut counts: Vec<_> =
            groups.iter().cycle().take(students).map(|it| it.answer[kind]).collect();
        counts.sort_unstable();
        counts
    });
    // An even class has two middles. What is near both is near the median, however that is defined.
    let middles = [students.checked_sub(1)? / 2, students / 2]
        .map(|middle| sorted.each_ref().map(|counts| counts[middle]));
    let is_outlier =
        |group: &AnswerGroup| middles.iter().any(|&middle| !is_near(group.answer, middle));
    groups.iter().take(students).rposition(is_outlier)
}

/// Has students exchange mazes until their sheets' answers differ. Each question has a variant for
/// each student. Returns how many different sets of answers there are.
pub fn separate(questions: &mut [Vec<MazeVariant>], random: &mut Random) -> usize {
    let students = questions.first().map_or(0, Vec::len);
    let mut holders = HashMap::<Vec<AnswerCounts>, usize>::new();
    for student in 0..students {
        *holders.entry(answers(questions, student)).or_default() += 1;
    }
    for student in 0..students {
        for _ in 0..EXCHANGES_EACH {
            if questions.len() == 1 || holders[&answers(questions, student)] == 1 {
                break;
            }
            let (question, pair) =
                (random.below(questions.len()), [student, random.below(students)]);
            let different = holders.len();
            exchange(questions, question, pair, &mut holders);
            if holders.len() < different {
                exchange(questions, question, pair, &mut holders);
            }
        }
    }
    holders.len()
}

fn answers(questions: &[Vec<MazeVariant>], student: usize) -> Vec<AnswerCounts> {
    questions.iter().map(|variants| variants[student].answer).collect()
}

/// Has a pair of students exchange one question. `holders` counts the students who have each set of answers.
fn exchange(
    questions: &mut [Vec<MazeVariant>],
    question: usize,
    pair: [usize; 2],
    holders: &mut HashMap<Vec<AnswerCounts>, usize>,
) {
    if pair[0] == pair[1] {
        return;
    }
    for student in pair {
        let old = answers(questions, student);
        if let Some(count @ 2..) = holders.remove(&old) {
            holders.insert(old, count - 1);
        }
    }
    questions[question].swap(pair[0], pair[1]);
    for student in pair {
        *holders.entry(answers(questions, student)).or_default() += 1;
    }
}
