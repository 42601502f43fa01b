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
/// Each student gets the best of this many answers.
const ANSWERS_COMPARED: usize = 300;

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
    /// Classmates have these answers already.
    taken: Vec<AnswerCounts>,
    groups: Vec<AnswerGroup>,
    group_of: HashMap<AnswerCounts, usize>,
    solver: Solver,
}

fn is_near(answer: AnswerCounts, centre: AnswerCounts) -> bool {
    (0..3).all(|kind| 100 * answer[kind].abs_diff(centre[kind]) <= LEEWAY_PERCENT * centre[kind])
}

/// Whether one count could be copied from another.
fn has_equal_counts([left, right, shortest]: AnswerCounts) -> bool {
    left == right || shortest == left.min(right)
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
        variants.add_new(recipe, random);
        variants.add_changed(least_answers.min(variants.plenty()), random);
        variants
    }

    /// Makes mazes for `students` who join the `classmates` that have theirs. There is at least one
    /// classmate, and their mazes obey the rules.
    pub fn beside(
        classmates: &[&Maze],
        recipe: Option<&Recipe>,
        students: usize,
        random: &mut Random,
    ) -> Self {
        let mut solver = Solver::new();
        let answer = |maze: &&Maze| answer_of(maze, &mut solver).unwrap_or_default();
        let taken: Vec<_> = classmates.iter().map(answer).collect();
        let [centre, _] = middles(&taken);
        let most_central = (0..taken.len()).min_by_key(|&place| distance(taken[place], centre));
        let only = Self::only(classmates[most_central.unwrap_or(0)], students + taken.len());
        let mut variants = Self { centre, taken, ..only };
        if let Some(recipe) = recipe {
            variants.add_new(recipe, random);
        }
        if recipe.is_none() || variants.groups.len() <= students {
            variants.add_changed(variants.plenty(), random);
        }
        variants
    }

    fn add_new(&mut self, recipe: &Recipe, random: &mut Random) {
        for _ in 0..NEW_MAZES_EACH * self.students.max(LEAST_EFFORT) {
            if self.groups.len() >= self.plenty() {
                break;
            }
            let mut maze = recipe.make(random);
            self.offer(maze.clone());
            // Most styles put both doors on odd squares, which leaves only every other count.
            slide_door(&mut maze, random);
            self.offer(maze);
        }
    }

    fn only(model: &Maze, students: usize) -> Self {
        let mut solver = Solver::new();
        let answer = answer_of(model, &mut solver).unwrap_or_default();
        let groups = vec![AnswerGroup { answer, mazes: vec![model.clone()] }];
        let (taken, group_of) = (Vec::new(), [(answer, 0)].into());
        Self { centre: answer, students, taken, groups, group_of, solver }
    }

    /// With answers to spare, each student can have counts that few others have.
    fn plenty(&self) -> usize {
        4 * self.students.max(LEAST_EFFORT)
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
        let gives_more_away = has_equal_counts(answer) && !has_equal_counts(self.centre);
        let is_wanted = has_room && is_near(answer, self.centre) && !gives_more_away;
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
}

/// How far the farthest of an answer's counts is from `centre`, in thousandths.
fn distance(answer: AnswerCounts, centre: AnswerCounts) -> usize {
    let permille = |kind: usize| 1000 * answer[kind].abs_diff(centre[kind]) / centre[kind].max(1);
    permille(0).max(permille(1)).max(permille(2))
}

/// The medians of each count. An even class has two middles, and an odd one has the same twice.
fn middles(answers: &[AnswerCounts]) -> [AnswerCounts; 2] {
    let sorted = [0, 1, 2].map(|kind| {
        let mut counts: Vec<_> = answers.iter().map(|answer| answer[kind]).collect();
        counts.sort_unstable();
        counts
    });
    [(answers.len() - 1) / 2, answers.len() / 2].map(|at| sorted.each_ref().map(|it| it[at]))
}

/// A sample with many different answers near its own. A long shortest route is better, since the
/// leeway around it holds more numbers.
fn most_usual(recipe: &Recipe, random: &mut Random) -> Maze {
    let mut solver = Solver::new();
    let make = |seed| recipe.make(&mut Random::new(seed));
    let samples: Vec<_> = (0..SAMPLES)
        .map(|_| random.seed())
        .filter_map(|seed| Some((seed, answer_of(&make(seed), &mut solver)?)))
        .collect();
    let answers: HashSet<_> = samples.iter().map(|&(_, answer)| answer).collect();
    let neighbours = |centre| answers.iter().filter(|&&other| is_near(other, centre)).count();
    let merit = |answer: AnswerCounts| (!has_equal_counts(answer), neighbours(answer) * answer[2]);
    let best = samples.iter().max_by_key(|&&(_, answer)| merit(answer));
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

/// A variant for each student, with every count near the class's median and shared with as few
/// classmates as can be. Whole answers repeat only when they run out, and then evenly.
pub fn deal(variants: Variants, students: usize, random: &mut Random) -> Vec<MazeVariant> {
    let Variants { centre, mut groups, taken: earlier, .. } = variants;
    groups.sort_by_key(|group| distance(group.answer, centre));
    let mut chosen = choose(&groups, &earlier, students);
    // The median of a class that has its mazes already is the centre.
    while earlier.is_empty()
        && let Some((kind, count)) = worst_outlier(&groups, &chosen, centre)
    {
        groups.retain(|group| group.answer[kind] != count);
        chosen = choose(&groups, &earlier, students);
    }
    let (mut dealt, mut taken) = (Vec::new(), HashSet::new());
    for group in chosen.into_iter().map(|place| &groups[place]) {
        let unused = group.mazes.iter().find(|maze| !taken.contains(*maze)).cloned();
        let maze = unused.or_else(|| lookalike(group, &taken, random));
        let maze = maze.unwrap_or_else(|| group.mazes[random.below(group.mazes.len())].clone());
        taken.insert(maze.clone());
        dealt.push(MazeVariant { maze, answer: group.answer });
    }
    random.shuffle(&mut dealt);
    dealt
}

/// How many students have each number: as each count, and as the sum of the two hands.
struct Holders([Vec<usize>; 4]);

impl Holders {
    fn numbers([left, right, shortest]: AnswerCounts) -> [usize; 4] {
        [left, right, shortest, left + right]
    }

    fn add(&mut self, answer: AnswerCounts) {
        for (holders, number) in self.0.iter_mut().zip(Self::numbers(answer)) {
            holders.resize(holders.len().max(number + 1), 0);
            holders[number] += 1;
        }
    }

    fn coincidences(&self, answer: AnswerCounts) -> usize {
        let holders = self.0.iter().zip(Self::numbers(answer));
        holders.filter_map(|(holders, number)| holders.get(number)).sum()
    }
}

/// Returns the place of a group for each student. Classmates have the `earlier` answers.
fn choose(groups: &[AnswerGroup], earlier: &[AnswerCounts], students: usize) -> Vec<usize> {
    let mut holders = Holders(Default::default());
    earlier.iter().for_each(|&answer| holders.add(answer));
    let earlier: HashSet<_> = earlier.iter().collect();
    let mut unused: Vec<_> =
        (0..groups.len()).filter(|&place| !earlier.contains(&groups[place].answer)).collect();
    let mut chosen = Vec::new();
    for turn in 0..students {
        if unused.is_empty() {
            unused.extend(0..groups.len());
        }
        let first = if unused.len() > ANSWERS_COMPARED { turn * ANSWERS_COMPARED } else { 0 };
        let compared =
            (first..first + unused.len().min(ANSWERS_COMPARED)).map(|at| at % unused.len());
        let best = compared.min_by_key(|&at| {
            let answer = groups[unused[at]].answer;
            (has_equal_counts(answer), holders.coincidences(answer))
        });
        let place = unused.remove(best.unwrap_or(0));
        holders.add(groups[place].answer);
        chosen.push(place);
    }
    chosen
}

/// Of the chosen counts that are too far from the class's median, returns the one farthest from
/// `centre`, after its kind.
fn worst_outlier(
    groups: &[AnswerGroup],
    chosen: &[usize],
    centre: AnswerCounts,
) -> Option<(usize, usize)> {
    let answers: Vec<_> = chosen.iter().map(|&place| groups[place].answer).collect();
    // What is near both middles is near the median, however that is defined.
    let middles = (!answers.is_empty()).then(|| middles(&answers))?;
    let is_outlier = |&(kind, count): &(usize, usize)| {
        middles.iter().any(|middle| !is_near([count; 3], [middle[kind]; 3]))
    };
    let counts = answers.iter().flat_map(|answer| answer.iter().copied().enumerate());
    counts.filter(is_outlier).max_by_key(|&(kind, count)| distance([count; 3], [centre[kind]; 3]))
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
